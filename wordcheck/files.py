"""Writing a file so that a crash loses nothing, and cache files that show when they are damaged."""

import os
import re
import time
import zlib
from contextlib import suppress
from pathlib import Path

from wordcheck.errors import PackError

_DRAFT = re.compile(r"\.(.+)\.[0-9a-f]{8}\.tmp")
_ABANDONED_SECONDS = 600


def write_atomically(path: Path, data: bytes) -> None:
    """Readers see the old file or the new one, never a part."""
    path = Path(os.path.realpath(path))
    if os.path.exists(path) and not path.is_file():  # noqa: PTH110
        raise PackError(f"Can't write {path}: it is a folder or a device. Name a file.")
    draft = path.with_name(f".{path.name[:40]}.{os.urandom(4).hex()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        delete_drafts(path.parent, of=path.name[:40])
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    except OSError as error:
        raise unwritable(path, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def delete_drafts(
    folder: Path, *, of: str | None = None, older_than: float | None = _ABANDONED_SECONDS
) -> None:
    """Deletes what `write_atomically` left when it was killed. A young draft may be in use."""
    with suppress(OSError):
        for name in os.listdir(folder):  # noqa: PTH208
            if (found := _DRAFT.fullmatch(name)) and of in (None, found[1]):
                draft = folder / name
                if older_than is None or time.time() - draft.stat().st_mtime > older_than:
                    draft.unlink()


def unwritable(path: Path, error: OSError) -> PackError:
    return PackError(
        f"Can't write {path}: {error.strerror}. Check the space and permissions there."
    )


def write_checked(path: Path, data: bytes) -> None:
    """Keep `data` behind its checksum. A cache that can't be written is only slower."""
    delete_drafts(path.parent)
    with suppress(PackError):
        write_atomically(path, zlib.crc32(data).to_bytes(4) + data)


def read_checked(path: Path) -> memoryview | None:
    """What `write_checked` kept, unless it is missing or damaged."""
    try:
        data = memoryview(path.read_bytes())
    except OSError:
        return None
    return data[4:] if len(data) > 4 and zlib.crc32(data[4:]) == int.from_bytes(data[:4]) else None
