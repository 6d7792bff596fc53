"""The host's own page: every campaign, and the ways to start another."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from risuskit import supplements
from risuskit.commands.keeping.settings import switches
from risuskit.readers.decoding import text_of_file
from risuskit.refusal import Refusal
from risuskit.table.demos import DEMOS, start_demo
from risuskit.table.table import Table
from risuskit.web.home.salvaging import salvage_routes
from risuskit.web.server.open_campaigns import OpenCampaigns
from risuskit.web.server.rendering import render
from risuskit.web.server.requests import app_of, base_of, form_of, in_thread

PRESETS = {
    "risus": ("Risus", "The second edition. Clichés, dice and not much else."),
    "risus-1.5": ("Risus 1.5", "The older edition, with no Lucky Shots."),
    "ironsides": ("Ironsides", "Grim history, with Life Points, armour, firearms and faith."),
}


class ListedCampaign(NamedTuple):
    key: str
    path: Path
    changed: str


def home_app(open_campaigns: OpenCampaigns) -> Starlette:
    async def page(request: Request) -> Response:
        if key := request.query_params.get("open"):
            return RedirectResponse(await _gm_link(open_campaigns, key), 303)
        campaigns = await in_thread(lambda: _listing(open_campaigns))
        about = {switch.name: switch.help for switch in switches()}
        values = {
            "current": open_campaigns.current.key,
            "folder": open_campaigns.folder,
            "presets": PRESETS,
            "demos": DEMOS,
        }
        values["magic"] = [(one.switch, one.title, about[one.switch]) for one in supplements.installed() if one.switch]
        return HTMLResponse(render("home/home", base=base_of(request), campaigns=campaigns, **values))

    async def make(name: str, maker: Callable[[Path], Table]) -> str:
        return await _gm_link(open_campaigns, await in_thread(lambda: open_campaigns.make(name, maker)))

    async def new(request: Request) -> Response:
        form = await form_of(request)
        rules: Any = form.get("rules", "risus")  # the table checks it
        magic = [one.switch for one in supplements.installed() if form.get(one.switch)]
        return RedirectResponse(await make(form.get("name", ""), lambda path: Table.new(path, rules, magic=magic)), 303)

    async def demo(request: Request) -> Response:
        name = (await form_of(request)).get("demo", "")
        if name not in DEMOS:
            raise Refusal("There is no such demo.")
        return RedirectResponse(await make(DEMOS[name].title, lambda path: start_demo(name, path)), 303)

    async def restore(request: Request) -> Response:
        """Restores a campaign, and returns its link. The body is the export itself, so nothing is spooled to disk."""
        data = await request.body()
        try:
            text = await in_thread(lambda: text_of_file("", data))
        except Refusal:
            raise Refusal("That is not an export. An export is a .json file, from a table's Seats page.") from None
        name = request.query_params.get("name", "").removesuffix(".json")
        return PlainTextResponse(await make(name, lambda path: Table.restore(text, path)), 201)

    posts = [Route(f"/{endpoint.__name__}", endpoint, methods=["POST"]) for endpoint in (new, demo, restore)]
    return app_of([Route("/", page), *posts, *salvage_routes(open_campaigns)])


async def _gm_link(open_campaigns: OpenCampaigns, key: str) -> str:
    async with open_campaigns.enter(key) as hosted:
        await in_thread(lambda: open_campaigns.note_opened(key))
        return hosted.link(await in_thread(lambda: hosted.table.link("gm")))


def _listing(open_campaigns: OpenCampaigns) -> list[ListedCampaign]:
    """Lists the campaigns, the latest first."""
    found = sorted(((_changed(path), key, path) for key, path in open_campaigns.campaigns().items()), reverse=True)
    return [
        ListedCampaign(key, path, time.strftime("%d %b %Y", time.localtime(when)).lstrip("0"))
        for when, key, path in found
    ]


def _changed(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:  # it has gone since it was listed
        return 0
