"""Where a user's packs, rulings, history and saved games live."""

import os
from pathlib import Path


def user_home() -> Path:
    """The user's folder, which need not exist yet."""
    if chosen := os.environ.get("WORDRUSH_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("wordrush", appauthor=False)
