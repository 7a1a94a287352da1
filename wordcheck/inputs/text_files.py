"""A user's text file, either as a stream of lines or whole."""

import io
import re
from collections.abc import Callable, Iterator
from itertools import chain

from wordcheck.errors import InputError
from wordcheck.inputs.code_pages import CodePageGuess
from wordcheck.inputs.encodings import Decoder
from wordcheck.inputs.report import Report, quoted
from wordcheck.text import either

MAX_LINE = 1_000_000
_PIECE_BYTES = 65_536
_HEAD_LINES = 20
# Text copied from a chat comes between ``` fences, and DOS programs end a file with Ctrl-Z.
_WRAPPING = re.compile(r"^```\w*[ \t]*$|\x1a+$", re.MULTILINE)
_DOCUMENT_START = re.compile(r"\s*(?:\{\\rtf|<\?xml|<!doctype html|<html)", re.IGNORECASE)

NumberedLines = Iterator[tuple[int, str]]


def stream_lines(
    stream: io.BufferedIOBase, name: str, note: Callable[[str], None]
) -> tuple[list[str], NumberedLines]:
    """The file's first lines, by which to tell its layout, and then all its lines from line 1.

    The first lines are only those that have arrived, so a pipe never has to send more than one.
    A line over `MAX_LINE` is cut just past it, which keeps memory flat.
    """
    pieces = _pieces(stream, name, note)
    arrived: list[str] = []
    begun = ""
    for lines, begun in pieces:  # noqa: B007
        arrived += lines
        if len(arrived) >= _HEAD_LINES or any(map(str.strip, lines)):
            break
    # A file's last line may have no line break, so a line that has only begun is evidence too.
    head = [*arrived[:_HEAD_LINES], begun.encode(errors="replace").decode()][:_HEAD_LINES]
    rest = (line for lines, _ in pieces for line in lines)
    _refuse_document("\n".join(head), name)
    return head, enumerate(chain(arrived, rest), 1)


def _pieces(
    stream: io.BufferedIOBase, name: str, note: Callable[[str], None]
) -> Iterator[tuple[list[str], str]]:
    """The whole lines that each read of the stream brings, and the start of the next line."""
    data = stream.read1(_PIECE_BYTES)
    # It takes four bytes to tell UTF-32 from UTF-16.
    while len(data) < 4 and b"\n" not in data and (more := stream.read1(_PIECE_BYTES)):
        data += more
    decoder = Decoder(data, name)
    unfinished, told = "", ""
    while True:
        text = unfinished + decoder.feed(data, final=not data)
        if not data and text.strip("\ufeff"):
            text = text.removesuffix("\n") + "\n"
        whole, newline, unfinished = text.rpartition("\n")
        unfinished = unfinished[: MAX_LINE + 2]
        if newline:
            lines = _WRAPPING.sub("", decoder.mended(whole)).split("\n")
            if (guess := decoder.guess) and guess.worth_telling and guess.encoding != told:
                told = guess.encoding
                note(f"{_encoding_note(guess, name)} Saving it as UTF-8 leaves no doubt.")
            yield lines, unfinished
        if not data:
            return
        data = stream.read1(_PIECE_BYTES)


def whole_text(data: bytes, name: str, encoding: str | None, report: Report) -> str:
    """A file's text, in `encoding` if the user named one. Garbled text is refused."""
    if encoding:
        try:
            data = data.decode(encoding).encode()
        except (LookupError, ValueError):
            raise InputError(
                f"{name} can't be read as {quoted(encoding)}. Try utf-8, cp1251 or cp1250."
            ) from None
    decoder = Decoder(data, name)
    text = _WRAPPING.sub("", decoder.whole(data))
    if (guess := decoder.guess) and guess.likely:
        raise InputError(
            f"{_encoding_note(guess, name)} Save it as UTF-8, or name its encoding, "
            f"like --encoding {guess.likely[0]}."
        )
    if guess and guess.worth_telling:
        report.note(f"{_encoding_note(guess, name)} --encoding names another.")
    _refuse_document(text, name)
    return re.sub("[\v\f\x85\u2028\u2029]", "\n", text.replace("\ufeff", ""))


def _encoding_note(guess: CodePageGuess, name: str) -> str:
    example = quoted(guess.example())
    if guess.likely:
        likely = either(list(guess.likely))
        return f"{name} is not UTF-8, and has garbled text such as {example}. It may be {likely}."
    return f"{name} was read as {guess.encoding}, which gives {example}."


def _refuse_document(start: str, name: str) -> None:
    if _DOCUMENT_START.match(start):
        raise InputError(f"{name} is a formatted document. Save it as plain text or CSV.")
