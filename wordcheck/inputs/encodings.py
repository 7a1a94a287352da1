"""Text from bytes as people save it: UTF-8 with or without a mark, UTF-16, or Windows-1252."""

import codecs

from wordcheck.errors import InputError, UserError

_BINARY_STARTS = (b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"\x89PNG", b"\xff\xd8")


def wide_encoding(head: bytes) -> str | None:
    """The UTF-16 or UTF-32 that a file starts in, if it does."""
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # With no mark, Latin text shows in every other byte being zero.
    even, odd = head[:200:2], head[1:200:2]
    for zeros, others, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if len(zeros) > 1 and zeros.count(0) > len(zeros) * 0.6 and 0 not in others:
            return encoding
    return None


def refuse_binary(head: bytes, name: str, error: type[UserError] = InputError) -> None:
    sample = head[:4096]
    controls = sum(sample.count(byte) for byte in (*range(9), *range(14, 26)))
    if sample.startswith(_BINARY_STARTS) or controls > max(2, len(sample) // 50):
        raise error(f"{name} is a binary file, not text. Save it as plain text or CSV.")


def decode_narrow(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def decode(data: bytes, name: str, error: type[UserError] = InputError) -> str:
    """A whole file's text, with every kind of line break as a newline."""
    if encoding := wide_encoding(data):
        text = data.decode(encoding, errors="replace")
    else:
        refuse_binary(data, name, error)
        text = decode_narrow(data)
    return text.replace("\r\n", "\n").replace("\r", "\n")
