"""Scripts, styles and pictures get their types, whatever the system calls them."""

import sys
from pathlib import Path

from risuskit import web

STATIC = Path(web.__file__).with_name("static")
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".txt": "text/plain"}
WITH_A_BAD_REGISTRY = """
import mimetypes, runpy
for suffix in (".js", ".css", ".svg"):
    mimetypes.add_type("text/plain", suffix)
runpy.run_module("risuskit", run_name="__main__", alter_sys=True)
"""


def test_every_static_file_has_its_type_where_the_registry_calls_them_plain_text(risus, duel, serve, client):
    risus.command = (sys.executable, "-c", WITH_A_BAD_REGISTRY)
    gm = client(serve().link)
    files = {f"static/{path.relative_to(STATIC).as_posix()}": path.suffix for path in STATIC.rglob("*.*")}
    sent = {address: gm.get(address).headers["content-type"].partition(";")[0] for address in files}
    assert sent == {address: TYPES[suffix] for address, suffix in files.items()}

    kept = gm.get("static/table.js", headers={"If-None-Match": gm.get("static/table.js").headers["etag"]})
    assert (kept.status_code, kept.headers["content-type"]) == (304, "text/javascript; charset=utf-8")
