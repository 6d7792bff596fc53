"""Scripts, styles and fonts: their types, how long a browser keeps them, and that nothing beside them is served."""

import re
import sys

from risuskit.web.server.assets import asset

TYPES = {
    "play/page.js": "text/javascript",
    "play/page.css": "text/css",
    "static/icon.svg": "image/svg+xml",
    "static/fonts/figtree-latin-wght-normal.woff2": "font/woff2",
}
WITH_A_BAD_REGISTRY = """
import mimetypes, runpy
for suffix in (".js", ".css", ".svg", ".woff2"):
    mimetypes.add_type("text/plain", suffix)
runpy.run_module("risuskit", run_name="__main__", alter_sys=True)
"""


def test_each_kind_of_file_has_its_type_where_the_registry_calls_them_plain_text(risus, duel, serve, client):
    risus.command = (sys.executable, "-c", WITH_A_BAD_REGISTRY)
    gm = client(serve().link)
    assert {path: gm.get(asset(path)).headers["content-type"].partition(";")[0] for path in TYPES} == TYPES


def test_a_file_is_kept_for_good_only_under_the_address_of_its_own_edition(gm):
    address = asset("play/page.js")
    assert "immutable" in gm.get(address).headers["cache-control"]
    assert gm.get(re.sub("/[0-9a-f]+/", "/0123456789/", address)).headers["cache-control"] == "no-store"


def test_the_code_and_templates_beside_them_are_not_served(gm):
    folder = asset("play/page.js").removesuffix("page.js")
    assert {gm.get(folder + name).status_code for name in ("page.py", "page.html", "%2e%2e/app.py")} == {404}
