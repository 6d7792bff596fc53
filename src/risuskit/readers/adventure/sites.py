"""A scene's site as an adventure writes it: `St Mary's (religion, 3 Trappings, 50 people, secret)`."""

import re
from html import unescape
from typing import get_args

from msgspec.structs import replace

from risuskit import limits
from risuskit.parts.cliche import Faith
from risuskit.parts.sites import MOST_PEOPLE, TRAPPINGS, USUAL_ORDER, Site
from risuskit.readers.names import tidy_name
from risuskit.refusal import Refusal

_DESCRIBED = re.compile(r"(.+) \(([^()]*)\)")
_COUNTED = re.compile(r"([0-9]{1,9}) (trappings?|people|person)")
_PLAIN = re.compile(r"[^\W_](?:[^\W_]|[ '’,-])*")


def read_site(text: str) -> Site | None:
    """Reads a site, with no id. Returns None if the text is a sentence, and so only prose."""
    text = text.strip()
    found = _DESCRIBED.fullmatch(text)
    written = (found[1] if found else text).strip("*_[] ")
    name = unescape(written)
    if not name or len(name) > limits.NAME or (not found and written.endswith((".", "!", "?"))):
        return None
    site = Site(0, tidy_name(name))
    words = [part.strip().lower() for part in found[2].split(",")] if found else []
    for word in words:
        if not (described := _with_word(site, word)):
            return None
        site = described
    if site.trappings and not site.faith:
        raise Refusal(f"The Trappings of {site.name} belong to a Faith. Say which, as in (religion, 2 Trappings).")
    is_uncounted = site.faith and not site.trappings and not any("trapping" in word for word in words)
    return replace(site, trappings=("ground",)) if is_uncounted else site


def _with_word(site: Site, word: str) -> Site | None:
    if word in get_args(Faith):
        return replace(site, **{"faith": word})
    if word in TRAPPINGS:
        return replace(site, **{"trappings": tuple(dict.fromkeys([*site.trappings, word]))})
    if word == "secret":
        return replace(site, secret=True)
    if not (counted := _COUNTED.fullmatch(word)):
        return None
    number = int(counted[1])
    if counted[2].startswith("trapping"):
        limits.check(number, len(TRAPPINGS), "Trappings at a site")
        return replace(site, trappings=USUAL_ORDER[:number])
    limits.check(number, MOST_PEOPLE, "people at a site")
    return replace(site, people=max(1, number))


def describe_site(site: Site) -> list[str]:
    """Words everything about a site but its name."""
    people = [f"{site.people} people"] if site.people > 1 else []
    faith = [site.faith, *(site.trappings or ["0 Trappings"])] if site.faith else []
    return [*faith, *people, *(["secret"] if site.secret else [])]


def write_site(site: Site) -> str:
    """Writes a site, and escapes anything in its name that could be read as markup or a sentence's end."""
    is_plain = _PLAIN.fullmatch(site.name)
    name = site.name if is_plain else re.sub(r"[^\w '’,-]|_", lambda found: f"&#{ord(found[0])};", site.name)
    return f"{name} ({', '.join(words)})" if (words := describe_site(site)) else name
