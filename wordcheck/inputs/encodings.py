"""Text from bytes as people save it: UTF-8, UTF-16, UTF-32, or one of the older code pages."""

import codecs
import io
import re
from typing import TYPE_CHECKING

from wordcheck.errors import InputError, UserError

if TYPE_CHECKING:
    from wordcheck.inputs.code_pages import CodePageGuess

_BINARY_STARTS = (b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"\x89PNG", b"\xff\xd8")
# Python's "surrogateescape" puts one of these in place of each byte that is not UTF-8.
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


class Decoder:
    """Decodes a file piece by piece, with every kind of line break as a newline.

    `start` is the file's first bytes. A line that is not UTF-8 is read in the code page that gives
    real words. This goes by the line, because a list that was pasted together may be part UTF-8.
    """

    def __init__(self, start: bytes, name: str, error: type[UserError] = InputError) -> None:
        wide = _wide_encoding(start)
        if not wide and _is_binary(start):
            raise error(f"{name} is a binary file, not text. Save it as plain text or CSV.")
        errors = "replace" if wide else "surrogateescape"
        characters = codecs.getincrementaldecoder(wide or "utf-8")(errors)
        self._decoder = io.IncrementalNewlineDecoder(characters, translate=True)
        self.guess: CodePageGuess | None = None
        """The code page, once a line has needed one."""

    def feed(self, data: bytes, *, final: bool) -> str:
        """The next piece of text. Pass its lines through `mended` once they are whole."""
        return self._decoder.decode(data, final)

    def mended(self, text: str) -> str:
        """Whole lines, with those that are not UTF-8 read again in their code page."""
        if not text.isascii() and _STRAY_BYTE.search(text):
            from wordcheck.inputs.code_pages import guess_code_page

            lines = text.split("\n")
            legacy = {
                at: line.encode(errors="surrogateescape")
                for at, line in enumerate(lines)
                if _STRAY_BYTE.search(line)
            }
            self.guess = guess_code_page(legacy.values(), self.guess)
            for at, line in legacy.items():
                lines[at] = line.decode(self.guess.encoding, errors="replace")
            text = "\n".join(lines)
        # Files that were joined together have a byte-order mark at the start of each part.
        return text.removeprefix("\ufeff").replace("\n\ufeff", "\n")

    def whole(self, data: bytes) -> str:
        return self.mended(self.feed(data, final=True))


def _wide_encoding(start: bytes) -> str | None:
    """The UTF-16 or UTF-32 that a file starts in, if it does."""
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # With no byte-order mark, Latin text in UTF-16 has a zero in every other byte.
    even, odd = start[:200:2], start[1:200:2]
    for zeros, others, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if len(zeros) > 1 and zeros.count(0) > len(zeros) * 0.6 and 0 not in others:
            return encoding
    return None


def _is_binary(start: bytes) -> bool:
    sample = start[:4096]
    controls = sum(sample.count(byte) for byte in (*range(9), *range(14, 26)))
    return sample.startswith(_BINARY_STARTS) or controls > max(2, len(sample) // 50)
