"""A file that holds a list of words: telling its format, and getting its items."""

import re
from functools import cached_property
from pathlib import Path
from typing import Any

from wordcheck.errors import InputError
from wordcheck.inputs.anki import anki_items, is_anki
from wordcheck.inputs.delimited import delimited_rows, with_rows_on_lines
from wordcheck.inputs.json_lists import JSON_START, json_items, parsed_json
from wordcheck.inputs.layout import NONE, Layout, TableRow
from wordcheck.inputs.limits import most_separators, refuse_too_long, refuse_too_many
from wordcheck.inputs.lists import list_items, rows_items
from wordcheck.inputs.markdown import TABLE_RULE, markdown_items
from wordcheck.inputs.report import Item, Report
from wordcheck.inputs.text_files import whole_text
from wordcheck.inputs.workbooks import workbook_rows
from wordcheck.inputs.yaml_lists import YAML_START, parsed_yaml

_MOST_MARKUP = 2_000_000


class ListFile:
    """A format that declares its structure is read by its own rules, and the rest by their look.

    Each step is worked out when it is first asked for, so a caller can look at the text or the
    rows, see that they are an exported pack, and go no further.
    """

    def __init__(self, data: bytes, name: str, layout: Layout, report: Report) -> None:
        self._data, self._name, self._layout, self._report = data, name, layout, report
        self.suffix = Path(name).suffix.lower()
        self.is_workbook = data.startswith(b"PK\x03\x04")

    @cached_property
    def text(self) -> str:
        """Empty for a workbook."""
        if self.is_workbook:
            return ""
        return whole_text(self._data, self._name, self._layout.encoding, self._report)

    @property
    def is_json(self) -> bool:
        named = self.suffix in (".json", ".jsonl") and not self.is_workbook
        return not self._is_laid_out and (named or bool(JSON_START.match(self.text)))

    @property
    def _is_laid_out(self) -> bool:
        """Whether the user has named a separator, which overrules what the file looks like."""
        return bool(self._layout.separator or self._layout.row_separator)

    @cached_property
    def _format(self) -> str:
        """Anki, YAML or Markdown, if the file is one of those."""
        if is_anki(self.text):
            return "Anki"
        if self.is_workbook or self._is_laid_out:
            return ""
        if self.suffix in (".md", ".markdown") or TABLE_RULE.search(self.text):
            return "Markdown"
        return "YAML" if self.suffix in (".yaml", ".yml") or YAML_START.search(self.text) else ""

    @cached_property
    def json(self) -> Any:
        return parsed_json(self.text, self._name)

    @cached_property
    def rows(self) -> list[TableRow]:
        """Empty if the file is no table."""
        if self.is_workbook:
            return workbook_rows(self._data, self._name, self._layout, self._report)
        refuse_too_long(self._bare_text, self._name)
        if self._format:
            return []
        is_csv = self.suffix in (".csv", ".tsv")
        return delimited_rows(self._bare_text, self._layout, self._report, is_csv=is_csv)

    @cached_property
    def _bare_text(self) -> str:
        """With a row on each line, and without the brackets of a list as Python prints it."""
        printed = re.fullmatch(r"\s*\[([^][]*)\]\s*", self.text)
        text = printed[1] if printed else self.text
        return text if self._format else with_rows_on_lines(text, self._layout, self._report)

    def items(self) -> list[Item]:
        items = self._items()
        if (self._layout.meanings or "").lower() == NONE:
            return [item._replace(meaning="") for item in items]
        return items

    def _items(self) -> list[Item]:
        if self.is_json:
            return json_items(self.json, self._name, self._layout, self._report)
        if self.rows or self.is_workbook:
            return rows_items(self.rows, self._layout, self._report)
        if self._format == "Anki":
            return anki_items(self.text, self._layout, self._report)
        if self._format and len(self.text) > _MOST_MARKUP:
            raise InputError(
                f"{self._name} is over the limit of 2 MB of {self._format}. Save it as CSV."
            )
        if self._format == "Markdown":
            return markdown_items(self.text, self._layout, self._report)
        if self._format == "YAML":
            return json_items(
                parsed_yaml(self.text, self._name), self._name, self._layout, self._report
            )
        refuse_too_many(most_separators(self._bare_text), self._name)
        return list_items(self._bare_text, self._layout, self._report)
