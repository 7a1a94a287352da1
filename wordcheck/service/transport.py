"""JSON in and out: the limit on a body, and the status that each mistake gets."""

import json
from collections.abc import Awaitable, Callable, Mapping

from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from wordcheck.errors import PackError, UnknownCategoryError, UserError

MAX_BODY = 1_000_000

Handler = Callable[[object], Awaitable[object]]


class TooLargeError(UserError):
    def __init__(self) -> None:
        super().__init__(f"The body is over 1 MB ({MAX_BODY:,} bytes). Send less at a time.")


class MalformedError(UserError):
    """The body is not JSON."""


_STATUSES = {MalformedError: 400, UnknownCategoryError: 404, PackError: 409, TooLargeError: 413}


class Json(JSONResponse):
    """In ASCII, as `check --json` prints: half a surrogate pair can be echoed no other way."""

    def render(self, content: object) -> bytes:
        return json.dumps(content).encode()


def refusal(error: UserError) -> Json:
    message = str(error).replace("`wordrush categories`", "GET /v1/categories")
    return Json({"error": message}, _STATUSES.get(type(error), 422))


class JsonPosts:
    """Answers a POST to one of `handlers` itself, and hands the rest to `app`.

    FastAPI's way to a route costs more than a verdict does, and would read a body of any size.
    """

    def __init__(self, app: ASGIApp, handlers: Mapping[str, Handler]) -> None:
        self._app = app
        self._handlers = handlers

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        respond = self._app
        if scope["type"] == "http":
            try:
                _check_declared_size(scope)
                if scope["method"] == "POST" and (handler := self._handlers.get(scope["path"])):
                    respond = Json(await handler(_parsed(await _body(receive))))
            except UserError as error:
                respond = refusal(error)
            except ClientDisconnect:
                return
        await respond(scope, receive, send)


def _check_declared_size(scope: Scope) -> None:
    for name, value in scope["headers"]:
        # Unlike int, float takes any number of digits.
        if name == b"content-length" and float(value) > MAX_BODY:
            raise TooLargeError


async def _body(receive: Receive) -> bytearray:
    body = bytearray()
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        body += message.get("body", b"")
        if len(body) > MAX_BODY:
            raise TooLargeError
        if not message.get("more_body"):
            return body


def _parsed(body: bytearray) -> object:
    try:
        return json.loads(body)
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at character {error.pos + 1}"
    except UnicodeDecodeError:
        cause = "it is not UTF-8"
    except RecursionError:
        cause = "it is nested too deeply"
    except ValueError:
        cause = "a number is too long"
    raise MalformedError(f"The body is not valid JSON ({cause}). Send one JSON object.")
