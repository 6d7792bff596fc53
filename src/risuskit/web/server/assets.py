"""The scripts, styles and fonts that pages load. They lie beside the code of the page that they belong to."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from risuskit.paper import templates

_FOLDERS = (Path(__file__).parents[1], templates.FOLDER)
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
}
"""Our own, since some Windows registries call a script text, which no browser runs."""


@cache
def _files() -> dict[str, bytes]:
    found = [(folder, one) for folder in _FOLDERS for one in folder.rglob("*") if one.suffix in _TYPES]
    return {one.relative_to(folder).as_posix(): one.read_bytes() for folder, one in found}


@cache
def _edition() -> str:
    return sha256(b"".join(content for _, content in sorted(_files().items()))).hexdigest()[:10]


def asset(path: str) -> str:
    """A file's address under a seat's. It changes whenever any file does, so a browser need never ask twice."""
    if path not in _files():
        raise FileNotFoundError(path)
    return f"assets/{_edition()}/{path}"


async def _serve(request: Request) -> Response:
    path = request.path_params["path"]
    if path not in _files():
        raise HTTPException(404)
    is_current = request.path_params["edition"] == _edition()
    headers = {"cache-control": "private, max-age=31536000, immutable"} if is_current else {}
    return Response(_files()[path], headers=headers, media_type=_TYPES[Path(path).suffix])


ASSETS = Route("/assets/{edition}/{path:path}", _serve)
