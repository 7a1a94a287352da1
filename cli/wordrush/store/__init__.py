"""History and saved games, in SQLite."""

import sys
from importlib import import_module


def _import_sqlite_utils_alone() -> None:
    """It loads numpy and pandas if it finds them, which slows every start and serves us nothing."""
    hidden = [name for name in ("numpy", "pandas") if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]  # None fails an import.
    try:
        import_module("sqlite_utils")
    finally:
        for name in hidden:
            del sys.modules[name]


_import_sqlite_utils_alone()
