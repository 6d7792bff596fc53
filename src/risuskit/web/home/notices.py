"""What waits on the GM at the top of every page: players who ask for their old seats, and how the table is shared."""

from markupsafe import Markup
from starlette.requests import HTTPConnection

from risuskit.web.server.listening import Network
from risuskit.web.server.rendering import render
from risuskit.web.server.requests import caller_of


def draw_notices(request: HTTPConnection, network: Network | None) -> Markup:
    """With no `network`, it has only those who ask. The socket calls it for each message, so it reads no file."""
    caller = caller_of(request)
    claims, network = caller.hosted.waiting_claims(), network if caller.is_host else None
    offer, failure = (network.wifi_offer, network.tunnel_failure) if network else ("", "")
    if not (claims or offer or failure):
        return Markup()
    values = {"claims": claims[:1], "more": len(claims) - 1, "offer": offer, "failure": failure}
    return Markup(render("home/notices", base=caller.base, hosted=caller.hosted, **values))
