"""Reading and writing messages. Values are checked against the type hints of the game's classes."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import MISSING, fields
from enum import StrEnum
from functools import cache
from typing import Any, get_type_hints

from pydantic import TypeAdapter, ValidationError

from wordcheck.errors import UserError
from wordcheck.messages import Message
from wordrush.live.commands import Command
from wordrush.web import limits

Fields = dict[str, Any]


class Code(StrEnum):
    """What a client can act on in an error, whatever its sentence."""

    BAD_MESSAGE = "bad-message"
    TOO_FAST = "too-fast"
    NO_ROOM = "no-room"
    BAD_TOKEN = "bad-token"
    BAD_KEY = "bad-key"
    BAD_NAME = "bad-name"
    NAME_TAKEN = "name-taken"
    LOCKED = "locked"
    FULL = "full"
    NOT_JOINED = "not-joined"
    NOT_HOST = "not-host"
    STALE = "stale"
    REFUSED = "refused"
    REMOVED = "removed"
    REPLACED = "replaced"


class RoomError(UserError):
    def __init__(self, code: Code, message: Message | str) -> None:
        super().__init__(message)
        self.code = code


def error_reply(error: UserError, message_id: str | None = None) -> Fields:
    code = error.code if isinstance(error, RoomError) else Code.REFUSED
    reply = {"type": "error", "message": error.args[0], "code": code}
    return reply if message_id is None else reply | {"id": message_id}


def parse(text: str | None) -> Fields:
    """A frame's message, which has a `type` and may have an `id`. A binary frame has no text."""
    try:
        message = json.loads(text or "")
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict) or not isinstance(message.get("type"), str):
        raise _bad(Message("Send a text frame with one JSON object that has a `type`."))
    if len(field(message, "id", str | None, None) or "") > limits.ID_LENGTH:
        raise _bad(Message("An `id` has at most {most} characters.", most=limits.ID_LENGTH))
    return message


def field(message: Mapping[str, Any], name: str, hint: Any, default: Any = MISSING) -> Any:
    """One field's value, as the type `hint`. With no default, the field must be there."""
    if name not in message:
        if default is MISSING:
            raise _bad(Message("The field `{name}` is missing.", name=name))
        return default
    try:
        # Strict checks refuse "30" for a number. Only from JSON do they take a list for a tuple.
        value = _adapter(hint).validate_json(json.dumps(message[name]), strict=True)
    except ValidationError as error:
        raise _bad(f"`{name}`: {error.errors()[0]['msg']}.") from None
    except RecursionError:
        raise _bad(Message("`{name}` is nested too deeply.", name=name)) from None
    parts = value if isinstance(value, tuple) else (value,)
    if any(isinstance(part, str) and len(part) > limits.TEXT_LENGTH for part in parts):
        most = limits.TEXT_LENGTH
        raise _bad(Message("`{name}` has at most {most} characters.", name=name, most=most))
    return value


def given_fields(message: Mapping[str, Any], kind: type) -> Fields:
    """The values that `message` has for fields of the dataclass `kind`."""
    hints = hints_of(kind)
    return {name: field(message, name, hint) for name, hint in hints.items() if name in message}


def arguments_of(message: Mapping[str, Any], kind: type) -> Fields:
    """A command's own fields. Its seat and time are the server's to say."""
    return {
        each.name: field(message, each.name, hints_of(kind)[each.name], each.default)
        for each in fields(kind)
        if each.name not in ("seat", "at")
    }


@cache
def hints_of(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {each.name: hints[each.name] for each in fields(kind)}


@cache
def _adapter(hint: Any) -> TypeAdapter[Any]:
    return TypeAdapter(hint)


def _bad(message: Message | str) -> RoomError:
    return RoomError(Code.BAD_MESSAGE, message)


def _kinds_of(kind: type[Command]) -> Iterator[type[Command]]:
    for each in kind.__subclasses__():
        yield each
        yield from _kinds_of(each)


GAME_COMMANDS = {kind.name: kind for kind in _kinds_of(Command) if hasattr(kind, "name")}
"""Every command of a live game is a message of the same name."""


as_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def merged(*objects: str) -> str:
    """JSON objects as one, so that a part which many views share is written out only once.

    None may be empty, and no two may have a field in common.
    """
    return "{" + ",".join(each[1:-1] for each in objects) + "}"
