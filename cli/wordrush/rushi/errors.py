"""What can be wrong with a position, a move or a record."""

from wordcheck.errors import InputError

_QUOTED_LENGTH = 40


class NotationError(InputError):
    """A position, move or record is malformed or impossible."""


class IllegalMoveError(InputError):
    """A well-formed move can't be played here."""


def quoted(text: str) -> str:
    """A piece of the user's input, short enough for a message."""
    return repr(text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "…")
