"""JSON in and out: the limit on a body, and the status that each mistake gets."""

import json
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.types import Scope

from wordcheck.errors import InputError, PackError, UnknownCategoryError, UserError

MAX_BODY = 1_000_000


class TooLargeError(UserError):
    def __init__(self) -> None:
        super().__init__(f"The body is over 1 MB ({MAX_BODY:,} bytes). Send less at a time.")


class MalformedError(UserError):
    """The body is not JSON."""


class OwnerOnlyError(UserError):
    """A guest asked for something that only the owner may see."""


_STATUSES = {
    MalformedError: 400,
    OwnerOnlyError: 403,
    UnknownCategoryError: 404,
    PackError: 409,
    TooLargeError: 413,
}


class Json(JSONResponse):
    """In ASCII, as `check --json` prints it. UTF-8 could not echo half of a surrogate pair."""

    def render(self, content: object) -> bytes:
        return json.dumps(content).encode()


def error_reply(error: UserError) -> Json:
    message = str(error).replace("`wordrush categories`", "GET /v1/categories")
    return Json({"error": message}, _STATUSES.get(type(error), 422))


class JsonRoute(APIRoute):
    """A route that words its own errors, so that it replies the same in any application.

    A POST's endpoint is called as `endpoint(request, fields)`, with the JSON unchecked.
    FastAPI would read a body of any size, and `wordcheck.rows` already checks a row's fields.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = (
            self._call_with_json if "POST" in (self.methods or ()) else super().get_route_handler()
        )

        async def respond(request: Request) -> Response:
            try:
                return await handle(request)
            except UserError as error:
                return error_reply(error)
            except RequestValidationError as error:
                first = error.errors()[0]
                return error_reply(InputError(f"`{first['loc'][-1]}`: {first['msg']}."))
            except ClientDisconnect:
                return Response(status_code=400)  # Nobody is left to read it.

        return respond

    async def _call_with_json(self, request: Request) -> Response:
        reply = await self.endpoint(request, await read_json(request))
        return reply if isinstance(reply, Response) else Json(reply)


def declares_too_much(scope: Scope) -> bool:
    # Unlike int, float takes any number of digits.
    headers = scope["headers"]
    return any(name == b"content-length" and float(value) > MAX_BODY for name, value in headers)


async def read_body(request: Request) -> bytes:
    """Reading stops at the limit."""
    if declares_too_much(request.scope):
        raise TooLargeError
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY:
            raise TooLargeError
    return bytes(body)


async def read_json(request: Request) -> object:
    """The body as JSON, whatever its Content-Type says."""
    body = await read_body(request)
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
