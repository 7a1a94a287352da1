"""Finding every message in the source: the calls in Python, and the pages' module of words."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog

ROOT = Path(__file__).parents[2]
PAGE_WORDS = ROOT / "wordcheck/service/parts/messages.js"
CALLS = ("Message", "tr")
# The module of words is one object of plain strings. Babel's JavaScript lexer is not public.
_TOKEN = re.compile(
    r"""//.*|/\*(?s:.*?)\*/|(?P<brace>[{}])|(?P<name>\w+):"""
    r"""|(?P<text>"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
)

Template = str | tuple[str, str]


def source_messages() -> Catalog:
    """A page's message has its name as its context."""
    template = Catalog()
    for path in sorted([*ROOT.glob("wordcheck/**/*.py"), *ROOT.glob("cli/**/*.py")]):
        place = path.relative_to(ROOT).as_posix()
        for found in python_templates(path.read_text(encoding="utf-8"), place):
            template.add(found, locations=[(place, 0)])
    for name, found in page_templates(PAGE_WORDS.read_text(encoding="utf-8")).items():
        template.add(found, context=name)
    return template


def python_templates(source: str, place: str) -> Iterator[Template]:
    """Babel's own extractor would take `Message("{a}", a="text")` for a plural."""
    if not any(f"{name}(" in source for name in CALLS):
        return
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        if getattr(call.func, "id", "") not in CALLS:
            continue
        texts = [str(each.value) for each in call.args if isinstance(each, ast.Constant)]
        if texts:
            yield (texts[0], texts[1]) if len(texts) > 1 else texts[0]
        # A template that is passed on was extracted where it was written.
        elif not ast.unparse(call.args[0]).endswith("template"):
            raise SystemExit(f"{place}, line {call.lineno}: write the template as a literal.")


def page_templates(source: str) -> dict[str, Template]:
    """Reads `name: "text"` and `name: { one: "text", other: "texts" }`."""
    found: dict[str, list[str]] = {}
    depth, name = 0, ""
    for token in _TOKEN.finditer(source):
        if token["brace"]:
            depth += 1 if token["brace"] == "{" else -1
        elif token["name"] and depth == 1:
            name = token["name"]
        elif token["text"] and depth:
            found.setdefault(name, []).append(ast.literal_eval(token["text"]))
    return {
        name: (texts[0], texts[-1]) if len(texts) > 1 else texts[0] for name, texts in found.items()
    }
