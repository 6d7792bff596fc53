"""The Salvage button, for the host and for a campaign's GM, and the page that says what it saved."""

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Route

from risuskit.refusal import Refusal
from risuskit.web.server.open_campaigns import OpenCampaigns
from risuskit.web.server.rendering import render
from risuskit.web.server.requests import base_of, caller_of, campaign_of, in_thread


def salvage_routes(open_campaigns: OpenCampaigns) -> list[BaseRoute]:
    async def salvage(request: Request) -> Response:
        """Salvages a damaged campaign, and redirects, so that reloading never makes another copy."""
        key = _permitted(request)
        await in_thread(lambda: open_campaigns.salvage(key))
        return RedirectResponse(f"{base_of(request)}salvaged?campaign={key}", 303)

    async def salvaged(request: Request) -> Response:
        copy, base = open_campaigns.salvaged.get(_permitted(request)), base_of(request)
        if copy is None:
            return RedirectResponse(base, 303)
        home: str | None = base
        link = f"{base}?open={copy.key}"
        if "caller" in request.scope:
            # The copy has the same seats, so the GM's own secret opens it and nothing new is given away.
            caller = caller_of(request)
            home, link = caller.home, f"/at/{copy.key}/{caller.seat.id}/?key={caller.seat.secret}"
        return HTMLResponse(render("home/salvaged", base=base, copy=copy, link=link, home=home))

    return [Route("/salvage", salvage, methods=["POST"]), Route("/salvaged", salvaged)]


def _permitted(request: Request) -> str:
    if "caller" in request.scope and not caller_of(request).seat.is_gm:
        raise Refusal("Only the GM can salvage a campaign.")
    return campaign_of(request)
