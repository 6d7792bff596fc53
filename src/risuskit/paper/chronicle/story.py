"""A game night's story as HTML. There may be a hundred thousand lines, which is too many for a template."""

from collections.abc import Callable, Iterable
from html import escape

from markupsafe import Markup

from risuskit.campaign.journal import Entry
from risuskit.secrecy.sight import Sight
from risuskit.secrecy.skimming import BLANK, Skimmer
from risuskit.wording.retelling import Look, Passage, joined_up, passages_of, story_in

_SHAPES: dict[Look, tuple[str, str]] = {
    "scene": ('<h4 class="divider">{}', "</h4>"),
    "narration": ('<p class="aloud">', "</p>"),
    "speech": ("<p><b>{}</b> <q>", "</q></p>"),
    "remark": ('<p class="remark"><b>{}</b> ', "</p>"),
    "whisper": ('<p class="whisper"><b>{}</b> ', "</p>"),
    "handout": ('<p class="handed">{}', "</p>"),
    "test": ('<p class="deed"><i>', "</i> {}</p>"),
    "deed": ('<p class="deed">{}', "</p>"),
}
"""What goes before and after a passage's words. Its own text fills the braces."""


def storyteller(sight: Sight) -> Callable[[Iterable[Entry]], Markup]:
    """Returns a function that tells what the seat may know of some entries."""
    skimmer, shaped = Skimmer(sight, passages_of), dict[Passage, tuple[str, str]]()

    def tell(entries: Iterable[Entry]) -> Markup:
        told = (skimmer.read(entry, events) for entry in entries if (events := story_in(entry.events)))
        html = []
        for passage, lifted in joined_up(told):
            before, after = shaped.get(passage) or shaped.setdefault(passage, _shaped(passage))
            html.append(f"{before}{escape(lifted if passage.words == BLANK else passage.words, False)}{after}")
        return Markup("\n".join(html))

    return tell


def _shaped(passage: Passage) -> tuple[str, str]:
    before, after = _SHAPES["deed" if passage.look == "test" and not passage.words else passage.look]
    return before.format(escape(passage.text, False)), after.format(escape(passage.text, False))
