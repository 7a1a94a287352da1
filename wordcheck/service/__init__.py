"""The referee over HTTP. These names let another FastAPI application serve the same routes."""

from wordcheck.service.addresses import network_addresses, url_of
from wordcheck.service.files import add_page
from wordcheck.service.guard import Guard, as_host, is_allowed_host
from wordcheck.service.json_routes import JsonRoute
from wordcheck.service.loading import in_background
from wordcheck.service.packs import Packs
from wordcheck.service.routes import v1_routes
from wordcheck.service.server import listen, uvicorn_config

__all__ = [
    "Guard",
    "JsonRoute",
    "Packs",
    "add_page",
    "as_host",
    "in_background",
    "is_allowed_host",
    "listen",
    "network_addresses",
    "url_of",
    "uvicorn_config",
    "v1_routes",
]
