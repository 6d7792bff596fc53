"""Putting the chronicle together, from what one seat may see."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from risuskit.campaign.blobs import size_of_picture
from risuskit.campaign.character_views import CharacterView
from risuskit.campaign.maps import MapView
from risuskit.campaign.story_views import StoryView
from risuskit.paper.chronicle.inlining import fitted, styles_for
from risuskit.paper.prose import rendered
from risuskit.paper.templates import Templates
from risuskit.wording.phrases import counted
from risuskit.wording.values import word_day

FOR_A_CHAT = 8_000_000
"""Bytes. Pictures are reduced to keep a chronicle within this, and words are never cut."""
_LINK_REMOVED = "(link removed)"


class Contents(NamedTuple):
    title: str
    owner: str
    """The player whose own it is, if it is not everyone's."""
    heroes: Sequence[CharacterView]
    holders: Mapping[int, str]
    story: StoryView
    told: Mapping[int, Markup]
    """The story of each game night, by its number."""
    maps: Sequence[MapView]
    night: int | None
    """The one game night that it tells, if not all."""


class Chronicle(NamedTuple):
    """A finished page. `remarks` say what was done to make it fit a chat, and whether it does."""

    name: str
    """A name for its file."""
    html: str
    remarks: list[str]


@cache
def _templates() -> Templates:
    templates = Templates()
    templates.filters.update(prose=lambda text: Markup(rendered(text)), day=word_day, counted=counted)
    return templates


def write(contents: Contents, picture: Callable[[str], bytes | None], secrets: Collection[str]) -> Chronicle:
    """Writes the page. It holds none of the `secrets`, even where somebody has pasted their link into the game."""

    def found(names: Iterable[str]) -> dict[str, bytes]:
        return {name: data for name in dict.fromkeys(names) if name and (data := picture(name))}

    story = contents.story
    portraits = found([*[one.picture for one in contents.heroes], *[one.picture for one in story.people]])
    large = found([*[one.picture for one in story.handouts], *[one.picture for one in contents.maps]])
    # A picture's shape is part of the body, and its bytes are not, so the body's size says how much room they have.
    shapes = {name: size_of_picture(data) for name, data in (portraits | large).items()}
    body = _without_links(_render("body", shapes=shapes, **contents._asdict()), secrets)
    styles = styles_for(body)
    pictures, side = fitted(portraits, large, FOR_A_CHAT - len(body.encode()) - len(styles) - 2000)
    heading = f"{contents.title}, session {contents.night}" if contents.night else contents.title
    heading = _without_links(f"{heading} - {f'{contents.owner}’s ' if contents.owner else ''}chronicle", secrets)
    html = _render("page", heading=heading, styles=styles, body=Markup(body), pictures=pictures, shapes=shapes)
    remarks = [f"To suit a chat, its maps and handouts are reduced to {side} pixels."] if side else []
    if (size := len(html.encode())) > FOR_A_CHAT:
        less = "" if contents.night else " The chronicle of one session is smaller."
        remarks.append(f"It is {size / 1e6:.1f} MB, which some chats will not take. Nothing has been cut.{less}")
    return Chronicle(re.sub(r'[\\/:*?"<>|]', "-", heading) + ".html", html, remarks)


def _render(template: str, /, **values: object) -> str:
    return _templates().get_template(f"paper/chronicle/{template}.html").render(values)


def _without_links(html: str, secrets: Collection[str]) -> str:
    """Takes out each word that holds a secret or is a link with a key, and so the table's address with it."""
    if marks := [re.escape(mark) for mark in (*secrets, "/?key=") if mark and mark in html]:
        return re.sub(rf'(?<![^\s"<>])[^\s"<>]*?(?:{"|".join(marks)})[^\s"<>]*', _LINK_REMOVED, html)
    return html
