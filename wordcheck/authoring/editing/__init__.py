"""Saving, changing and deleting the user's packs, and their differences to shipped ones."""

from wordcheck.authoring.editing.changes import (
    add,
    delete,
    includers,
    is_shipped,
    own_path,
    remove,
    save,
    undo,
)
from wordcheck.authoring.editing.editor_copy import EditorCopy

__all__ = [
    "EditorCopy",
    "add",
    "delete",
    "includers",
    "is_shipped",
    "own_path",
    "remove",
    "save",
    "undo",
]
