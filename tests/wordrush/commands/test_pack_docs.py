import re
import shlex
from pathlib import Path

from typer.testing import CliRunner

from wordrush.main import app

PAGE = (Path(__file__).parents[3] / "docs" / "packs.md").read_text(encoding="utf-8")


def test_the_walk_through_runs_as_it_is_written(tmp_path, monkeypatch):
    """Each line shown must be printed, in order; "..." stands for anything."""
    monkeypatch.chdir(tmp_path)
    for name, text in re.findall(r'```\w+ title="(.+?)"\n(.*?)```', PAGE, re.DOTALL):
        Path(name).write_text(text, encoding="utf-8")
    steps = "".join(re.findall(r"```console\n(.*?)```", PAGE, re.DOTALL)).split("$ wordrush ")[1:]
    assert len(steps) > 15
    for step in steps:
        command, *shown = step.splitlines()
        result = CliRunner().invoke(app, shlex.split(command))
        assert result.exit_code == ("Refused:" in step), (command, result.output)
        printed = iter(result.stdout.splitlines())
        for line in shown:
            pattern = ".*".join(map(re.escape, line.split("...")))
            assert any(re.fullmatch(pattern, each) for each in printed), (line, result.output)
