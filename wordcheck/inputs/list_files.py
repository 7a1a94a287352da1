"""A file that holds a list of words: telling its format, and getting its items."""

import re
from functools import cached_property
from pathlib import Path
from typing import Any

from wordcheck.inputs.delimited import delimited_rows
from wordcheck.inputs.json_lists import JSON_START, json_items, parsed_json
from wordcheck.inputs.limits import most_separators, refuse_too_long, refuse_too_many
from wordcheck.inputs.lists import list_items, rows_items
from wordcheck.inputs.report import Report
from wordcheck.inputs.tables import Item, Layout, TableRow
from wordcheck.inputs.text_files import whole_text
from wordcheck.inputs.workbooks import workbook_rows


class ListFile:
    """Every format ends up as JSON values, a table's rows or plain text, and those become items.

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
        return named or bool(JSON_START.match(self.text))

    @cached_property
    def json(self) -> Any:
        return parsed_json(self.text, self._name)

    @cached_property
    def rows(self) -> list[TableRow]:
        """Empty if the file is no table."""
        if self.is_workbook:
            return workbook_rows(self._data, self._name, self._layout, self._report)
        refuse_too_long(self._bare_text, self._name)
        is_csv = self.suffix in (".csv", ".tsv")
        return delimited_rows(self._bare_text, self._layout, self._report, is_csv=is_csv)

    @cached_property
    def _bare_text(self) -> str:
        """Without the square brackets of a list as Python prints it."""
        printed = re.fullmatch(r"\s*\[([^][]*)\]\s*", self.text)
        return printed[1] if printed else self.text

    def items(self) -> list[Item]:
        if self.is_json:
            return json_items(self.json, self._name, self._layout, self._report)
        if self.rows or self.is_workbook:
            return rows_items(self.rows, self._layout, self._report)
        refuse_too_many(most_separators(self._bare_text), self._name)
        return list_items(self._bare_text, self._layout, self._report)
