"""Users' files, read in one way for every command.

`read_batch` streams the rows of a batch, and `ListFile` gives the items of a word list. Both stand
on the same reading of encodings (`encodings`, `text_files`), separators and quotes (`cells`),
headings (`headings`) and numbering (`markers`).
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordcheck.inputs.batch import read_batch
    from wordcheck.inputs.batch_groups import Groups
    from wordcheck.inputs.layout import Layout
    from wordcheck.inputs.limits import read_limited
    from wordcheck.inputs.list_files import ListFile
    from wordcheck.inputs.report import Action, Item, Report, quoted

__all__ = [
    "Action",
    "Groups",
    "Item",
    "Layout",
    "ListFile",
    "Report",
    "quoted",
    "read_batch",
    "read_limited",
]

_MODULES = {
    "Action": "report",
    "Groups": "batch_groups",
    "Item": "report",
    "Layout": "layout",
    "ListFile": "list_files",
    "Report": "report",
    "quoted": "report",
    "read_batch": "batch",
    "read_limited": "limits",
}

if not TYPE_CHECKING:
    # A verdict decodes packs through this package, and must not wait for the other readers to load.
    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(name)
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
