"""Writing a file so that a crash loses nothing, and cache files that show when they are damaged."""

import os
import zlib
from contextlib import suppress
from pathlib import Path

from wordcheck.errors import PackError


def write_atomically(path: Path, data: bytes) -> None:
    """Readers see the old file or the new one, never a part."""
    path = Path(os.path.realpath(path))
    if os.path.exists(path) and not path.is_file():  # noqa: PTH110
        raise PackError(f"Can't write {path}: it is a folder or a device. Name a file.")
    draft = path.with_name(f".{path.name[:40]}.{os.urandom(4).hex()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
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


def unwritable(path: Path, error: OSError) -> PackError:
    return PackError(
        f"Can't write {path}: {error.strerror}. Check the space and permissions there."
    )


def write_checked(path: Path, data: bytes) -> None:
    """Keep `data` behind its checksum. A cache that can't be written is only slower."""
    with suppress(PackError):
        write_atomically(path, zlib.crc32(data).to_bytes(4) + data)


def read_checked(path: Path) -> memoryview | None:
    """What `write_checked` kept, unless it is missing or damaged."""
    try:
        data = memoryview(path.read_bytes())
    except OSError:
        return None
    return data[4:] if len(data) > 4 and zlib.crc32(data[4:]) == int.from_bytes(data[:4]) else None
