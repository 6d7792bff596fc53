"""The host's own page: every campaign, and the ways to start another."""

import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from risuskit import limits, supplements
from risuskit.commands.keeping.settings import switches
from risuskit.commands.keeping.title import SetTitle
from risuskit.commands.parsing.catalogue import checked
from risuskit.hosting.workers import Workers
from risuskit.readers.decoding import ENCODINGS, text_of_file
from risuskit.refusal import Refusal
from risuskit.table.demos import DEMOS, start_demo
from risuskit.table.table import Table
from risuskit.web.home.players import require_seat_manager
from risuskit.web.home.salvaging import salvage_routes
from risuskit.web.server.open_campaigns import OpenCampaigns
from risuskit.web.server.rendering import render
from risuskit.web.server.requests import app_of, base_of, campaign_of, form_of, in_thread, seat_request_of

PRESETS = {
    "risus": ("Risus", "The second edition. Clichés, dice and not much else."),
    "risus-1.5": ("Risus 1.5", "The older edition, with no Lucky Shots."),
    "ironsides": ("Ironsides", "Grim history, with Life Points, armour, firearms and faith."),
}
_GUESSED = "That was read as {}. If its letters look wrong, save it as UTF-8 and bring it in again."


class ListedCampaign(NamedTuple):
    key: str
    path: Path
    title: str
    changed: str
    away: bool
    has_namesake: bool
    """Another has the same title, as a restored or salvaged copy does, so its file's name tells them apart."""


def home_app(open_campaigns: OpenCampaigns) -> Starlette:
    async def page(request: Request) -> Response:
        if key := request.query_params.get("open"):
            return RedirectResponse(await _gm_link(open_campaigns, key), 303)
        campaigns = await in_thread(lambda: _listing(open_campaigns))
        about = {switch.name: switch.help for switch in switches()}
        values = {
            "current": await in_thread(open_campaigns.current),
            "longest": limits.NAME,
            "folder": open_campaigns.folder,
            "presets": PRESETS,
            "demos": DEMOS,
        }
        values["magic"] = [(one.switch, one.title, about[one.switch]) for one in supplements.installed() if one.switch]
        return HTMLResponse(render("home/campaigns", base=base_of(request), campaigns=campaigns, **values))

    async def make(name: str, maker: Callable[[Path], Table]) -> str:
        return await _gm_link(open_campaigns, await in_thread(lambda: open_campaigns.make(name, maker)))

    async def new(request: Request) -> Response:
        form = await form_of(request)
        rules: Any = form.get("rules", "risus")  # the table checks it
        magic = [one.switch for one in supplements.installed() if form.get(one.switch)]
        name = form.get("name", "")
        return RedirectResponse(await make(name, lambda path: Table.new(path, rules, magic=magic, title=name)), 303)

    async def demo(request: Request) -> Response:
        name = (await form_of(request)).get("demo", "")
        if name not in DEMOS:
            raise Refusal("There is no such demo.")
        return RedirectResponse(await make(DEMOS[name].title, lambda path: start_demo(name, path)), 303)

    async def restore(request: Request) -> Response:
        """Restores a campaign, and returns its link. The body is the export itself, so nothing is spooled to disk."""
        data, name = await request.body(), request.query_params.get("name", "")
        if name.lower().endswith(".risus"):
            raise Refusal(
                f"That is a campaign, not an export. Copy it into {open_campaigns.folder}, and it is listed here."
            )
        try:
            text, guess = await in_thread(lambda: text_of_file("", data))
        except Refusal:
            raise Refusal(
                "That is not a Risuskit export. An export is the .json file from a table's Players page."
            ) from None
        link = await make(name.removesuffix(".json"), lambda path: Table.restore(text, path))
        return PlainTextResponse(link, 201, {"Risus-Warning": _GUESSED.format(ENCODINGS[guess])} if guess else None)

    async def rename(request: Request) -> Response:
        command = checked(SetTitle((await form_of(request)).get("name", "")))
        async with open_campaigns.enter(campaign_of(request)) as hosted:
            await in_thread(lambda: hosted.table.run(command))
            await hosted.acted()
        return RedirectResponse(base_of(request), 303)

    async def put_away(request: Request) -> Response:
        key, away = campaign_of(request), "back" not in await form_of(request)
        if key not in await in_thread(open_campaigns.campaigns):
            raise Refusal("That campaign is no longer here.")
        open_campaigns.put_away(key, away=away)
        return RedirectResponse(base_of(request), 303)

    posts = [
        Route(f"/{endpoint.__name__}", endpoint, methods=["POST"])
        for endpoint in (new, demo, restore, rename, put_away)
    ]
    return app_of([Route("/", page), *posts, *salvage_routes(open_campaigns)])


def way_home(workers: Workers) -> Route:
    """Campaigns, in a GM's menu: the host's list or, for a browser that may not have it, how to get there."""

    async def campaigns(request: Request) -> Response:
        if home := require_seat_manager(request).home:
            return RedirectResponse(home, 303)
        seat_request = await seat_request_of(request, workers)
        return HTMLResponse(await in_thread(lambda: seat_request.render("home/elsewhere", base=seat_request.base)))

    return Route("/campaigns", campaigns)


async def _gm_link(open_campaigns: OpenCampaigns, key: str) -> str:
    async with open_campaigns.enter(key) as hosted:
        open_campaigns.note_played(key)
        return hosted.link(await in_thread(lambda: hosted.table.link("gm")))


def _listing(open_campaigns: OpenCampaigns) -> list[ListedCampaign]:
    """Lists the campaigns, the latest first."""
    found = sorted(((_changed(path), key, path) for key, path in open_campaigns.campaigns().items()), reverse=True)
    titles, away = {key: Table.title_at(path) for _, key, path in found}, open_campaigns.away()
    uses = Counter(titles.values())
    return [
        ListedCampaign(
            key,
            path,
            titles[key],
            changed=time.strftime("%d %b %Y", time.localtime(when)).lstrip("0"),
            away=key in away,
            has_namesake=uses[titles[key]] > 1,
        )
        for when, key, path in found
    ]


def _changed(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:  # it has gone since it was listed
        return 0
