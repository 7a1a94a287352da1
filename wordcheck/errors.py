"""Mistakes that a user can mend. Each message names the cause and the fix."""


class UserError(Exception):
    """The base of every error that is shown as a message, with no traceback."""


class UnknownCategoryError(UserError, LookupError):
    """No pack goes by that name."""


class PackError(UserError):
    """A pack, or a user's differences to one, can't be read or written."""


class InputError(UserError, ValueError):
    """An argument, row or file is malformed or past a limit."""
