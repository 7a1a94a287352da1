"""Writes docs/cli.md from the commands' real help. A test notices when it is stale."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer

from wordrush.main import app

PAGE = Path(__file__).parents[2] / "docs" / "cli.md"


def commands(command: Any, path: str) -> Iterator[tuple[str, Any]]:
    yield path, command
    if hasattr(command, "list_commands"):
        for name in command.list_commands(None):
            child = command.get_command(None, name)
            if not child.hidden:
                yield from commands(child, f"{path} {name}")


def all_commands() -> list[tuple[str, Any]]:
    return list(commands(typer.main.get_command(app), "wordrush"))


def section(path: str, command: Any) -> str:
    context = typer.Context(command, info_name=path)
    usage = " ".join([path, *command.collect_usage_pieces(context)])
    parts = [f"## {path}", f"`{usage}`", re.sub(r"(?<!\n)\n(?!\n)", " ", command.help)]
    records = [record for each in command.params if (record := each.get_help_record(context))]
    if records:
        rows = [(f"`{name}`", " ".join(text.split())) for name, text in records]
        lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in rows]
        parts.append("\n".join(["| Argument | Meaning |", "| --- | --- |", *lines]))
    examples = re.findall(r"wordrush .*", command.epilog or "")
    return "\n\n".join([*parts, "```\n" + "\n".join(examples) + "\n```"] if examples else parts)


def page() -> str:
    heading = (
        "# Commands\n\nGenerated from each command's help by `scripts/generate/cli_reference.py`."
    )
    return "\n\n".join([heading, *(section(*each) for each in all_commands())]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
