"""The scripts, styles and pictures that pages load."""

import os
from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
}


class Assets(StaticFiles):
    """Static files with types of our own. Some Windows registries call a script text, which no browser runs."""

    def __init__(self) -> None:
        super().__init__(packages=[("risuskit.web", "static")])

    def file_response(
        self, full_path: str | os.PathLike[str], stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        kind = _TYPES.get(Path(full_path).suffix, "application/octet-stream")
        # Also on "not modified", which corrects a copy that the browser kept under the wrong type.
        response.headers["content-type"] = kind
        return response
