"""History and saved games, in SQLite."""

import sys
from importlib import import_module


def _import_sqlite_utils_alone() -> None:
    """Keep sqlite-utils from loading numpy and pandas, which are slow to import and not needed."""
    hidden = [name for name in ("numpy", "pandas") if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]  # None fails an import.
    try:
        import_module("sqlite_utils")
    finally:
        for name in hidden:
            del sys.modules[name]


_import_sqlite_utils_alone()
