"""Serving the files of a page, and the parts that all pages share."""

import zlib
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response

PARTS = Path(__file__).parent / "parts"
_KINDS = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # After an upgrade, a phone must not mix old files with new.
    "Cache-Control": "no-cache",
}


def add_page(api: FastAPI, folder: Path) -> None:
    """Serve the folder's index.html at /, its other files under its name, and /parts/."""
    files = {"/": ((folder / "index.html").read_bytes(), "text/html")}
    for root in (folder, PARTS):
        for path in root.rglob("*"):
            if kind := _KINDS.get(path.suffix):
                files[f"/{path.relative_to(root.parent).as_posix()}"] = (path.read_bytes(), kind)

    async def file(request: Request) -> Response:
        if (found := files.get(request.scope["path"])) is None:
            raise HTTPException(404)
        content, kind = found
        headers = _HEADERS | {"ETag": f'"{zlib.crc32(content):x}"'}
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return Response(status_code=304, headers=headers)
        return Response(content, headers=headers, media_type=kind)

    for route in ("/", f"/{folder.name}/{{file:path}}", f"/{PARTS.name}/{{file:path}}"):
        api.add_route(route, file, include_in_schema=False)
