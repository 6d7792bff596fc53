"""What someone is told when the gate does not let them in."""

from base64 import b64encode
from hashlib import sha256

from markupsafe import Markup
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response

from risuskit.web.server.rendering import render
from risuskit.web.server.requests import wants_page

NO_SEAT = (
    "This link does not open a table. It may have been renewed or removed: ask the GM for a new one. "
    "Or the campaign's file may have been moved."
)
NO_KEY = (
    "This address works only in the browser that first opened it. Go back to that browser, or ask the GM for your own "
    "link, which is on their Players page. If you have not joined yet, open the invitation here."
)
NO_HOME = "This link no longer opens your campaigns. Start Risuskit again, and it opens them in your browser."
WRONG_PORT = (
    "This tunnel or proxy leads to the wrong port. The GM finds the right one under Invite, then Somewhere else. "
    "A proxy that stays in place needs `risus serve --url`."
)
WRONG_NAME = "This table does not go by that name. The GM gives it one under Invite, then Somewhere else."

_LOOK_AGAIN_SECONDS = 10
"""Each look at a campaign that is not there counts as a bad link, so they must not come often."""
_STYLE = (
    ":root { color-scheme: light dark; --grid: light-dark(#ebe2cd, #202c29); font: 1rem/1.5 system-ui, sans-serif }"
    "body { margin: 14px; color: light-dark(#2b2733, #eeeadd); overflow-wrap: break-word; background:"
    " linear-gradient(var(--grid) 1px, transparent 0) 0 0 / 22px 22px,"
    " linear-gradient(90deg, var(--grid) 1px, transparent 0) 0 0 / 22px 22px, light-dark(#f3ecdc, #1b2523) }"
    "main { max-width: 24rem; margin: 14vh auto; padding: 22px; background: light-dark(#fffef9, #283431); text-align: center;"
    " border: 1px solid light-dark(#e2dac7, #3c4b47); border-radius: 14px 7px 12px 8px; box-shadow: 2px 3px 0 #0002 }"
    "h1 { margin: 0; font: 700 1.5rem/1.3 ui-rounded, system-ui, sans-serif }"
    "svg { height: 4.5rem; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round }"
)
_POLICY = f"default-src 'none'; style-src 'sha256-{b64encode(sha256(_STYLE.encode()).digest()).decode()}'; frame-ancestors 'none'"


class Denied(Exception):
    def __init__(self, status: int, reason: str, *, may_pass: bool = False) -> None:
        self.status, self.reason = status, reason
        self.may_pass = may_pass
        """The campaign could not be opened, so the link may yet prove good."""

    def response_to(self, request: HTTPConnection) -> Response:
        headers = {"retry-after": "1"} if self.status == 429 else {}
        if "/api/" in request.scope["path"]:
            return JSONResponse({"error": self.reason}, self.status, headers)
        headers |= {"refresh": str(_LOOK_AGAIN_SECONDS)} if self.may_pass else {}
        if not wants_page(request):
            return PlainTextResponse(self.reason, self.status, headers)
        return notice_page("No way in", self.reason, self.status, **headers)


def notice_page(title: str, text: str, status: int = 200, **headers: str) -> Response:
    """A page for someone who has no seat."""
    page = render("home/denied", title=title, reason=text, style=Markup(_STYLE))
    return HTMLResponse(page, status, headers | {"content-security-policy": _POLICY})
