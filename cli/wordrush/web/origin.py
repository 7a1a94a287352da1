"""Checking the Origin of requests that come from a browser."""

from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from wordcheck.service import is_allowed_host
from wordcheck.service.json_routes import Json


class SameOrigin:
    """ASGI middleware. Another site's page may open no socket here, and post nothing."""

    def __init__(self, app: ASGIApp, hosts: Collection[str]) -> None:
        self._app, self._hosts = app, hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] != "lifespan" and not self._allows(Headers(scope=scope)):
            refusal = Json({"error": "Pages from another site may not call this server."}, 403)
            app = refusal if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send)

    def _allows(self, headers: Headers) -> bool:
        if "origin" not in headers:
            return True  # It is no browser.
        try:
            site = urlsplit(headers["origin"]).netloc.lower()
        except ValueError:
            return False
        # Any IP address will do as a Host, but not as an Origin.
        is_named = is_allowed_host(site, self._hosts) and not is_allowed_host(site, ())
        return bool(site) and (site == headers.get("host", "").lower() or is_named)
