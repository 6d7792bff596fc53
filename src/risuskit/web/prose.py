"""The GM's Markdown on a page, with its private parts marked and its buttons."""

import re
from collections.abc import Sequence
from functools import lru_cache
from textwrap import dedent
from typing import NamedTuple

from markupsafe import Markup, escape

from risuskit.commands.evening.drawing import DICE_IN_TEXT, NAMED
from risuskit.paper.prose import rendered
from risuskit.readers.privacy import CALLOUT, private_parts
from risuskit.web.mentions import Nameable, Names

_TARGET = r"\b(?:TN|[Tt]arget [Nn]umber)(?: of|:| ?=)? ?(?:\((\d{1,3})\)|(\d{1,3})\b)"
_MARKED = re.compile(f"{_TARGET}|{NAMED.pattern}|{DICE_IN_TEXT}")
_CLINGING = re.compile(r"(?:['’]s\b)?[.,;:!?)”’]{0,3}")
"""What follows a button, and must not be left to begin the next line."""
_SAYS_ONLY_ALOUD = r"(?i)(?:read.?(?:aloud|out)|box(?:ed)?.?text)\W*"
"""A callout's title that, marked as private, would seem to say so of the text below it."""
_POSTS = Markup('hx-target="#result" hx-sync="drop"')
_SECRETLY = Markup('title="Roll in secret. You can reveal the result." hx-vals=\'{"secret": "on"}\' ') + _POSTS
_ASIDE = re.compile("\ufdd0([0-9]+)\ufdd1|[\ufdd0\ufdd1]")
"""Stands for a private part within a line, while the line is rendered. Unicode keeps these two for such uses."""
_GM_ONLY = Markup('<small class="gm-only">GM only</small>')


class Prose(NamedTuple):
    html: Markup
    named: frozenset[Nameable]
    """What it has a button for."""


def prose(text: str) -> Markup:
    """A text to read, with its private parts marked. A player's text has had them taken out already."""
    return tappable(text, None).html


@lru_cache(256)
def tappable(text: str, things: tuple[Nameable, ...] | None) -> Prose:
    """The same, with a button for each of the `things` that it names, each roll and each open quotation."""
    text, taps = _ASIDE.sub("", text), None if things is None else _Taps(things)
    pieces, asides, run, at = list[str](), list[str](), "", 0
    for part in private_parts(text):
        run, at = run + text[at : part.start], part.end
        if part.kind in ("passage", "section") and text[part.start - 1 : part.start] in ("", "\n"):
            words = re.sub(rf"(?m)^([\s>]*){CALLOUT}(?:GM only$)?", r"\1", dedent(part.words))
            private = _rendered(words.removeprefix("GM only:"), taps, may_read_aloud=False)
            pieces += [_rendered(run, taps), f'<div class="private">{_GM_ONLY}{private}</div>']
            run = ""
        elif part.words and not (part.kind == "marker" and re.fullmatch(_SAYS_ONLY_ALOUD, part.words)):
            run += f"\ufdd0{len(asides)}\ufdd1"
            words = taps.added_to(part.words) if taps else part.words
            asides.append(Markup('<span class="private">{} {}</span>').format(_GM_ONLY, words))
    html = "".join([*pieces, _rendered(run + text[at:], taps)])
    # In a tag, such as a link's, an aside has no place.
    html = re.sub("<[^>]*>", lambda tag: _ASIDE.sub("", tag[0]), html) if asides else html
    html = _ASIDE.sub(lambda aside: asides[int(aside[1])] if aside[1] else "", html)
    return Prose(Markup(html), frozenset(taps.named if taps else ()))


class _Taps:
    """Makes the buttons of one text, and notes what they name."""

    def __init__(self, things: Sequence[Nameable]) -> None:
        self._names, self.named = Names(things), set[Nameable]()

    def added_to(self, text: str, *, is_aloud: bool = False) -> Markup:
        html, at = Markup(), 0
        for start, end, meant in self._longest(text):
            clinging = found[0] if (found := _CLINGING.match(text, end)) else ""
            if isinstance(meant, Nameable):
                button = self._named(text[start:end], meant)
            else:
                button = escape(meant[0]) if is_aloud and not meant[3] else self._marked(meant)
            shape = '{}<span class="clinging">{}{}</span>' if clinging and "<" in button else "{}{}{}"
            html += Markup(shape).format(text[at:start], button, clinging)
            at = end + len(clinging)
        return html + text[at:]

    def _longest(self, text: str) -> list[tuple[int, int, Nameable | re.Match[str]]]:
        """All that could be a button, in order. Of two that overlap, the longer is kept."""
        found: list[tuple[int, int, Nameable | re.Match[str]]] = [*self._names.find(text)]
        found += [(*one.span(), one) for one in _MARKED.finditer(text)]
        kept, taken = [], set[int]()
        for start, end, meant in sorted(found, key=lambda one: one[0] - one[1]):
            if taken.isdisjoint(range(start, end)):
                kept.append((start, end, meant))
                taken.update(range(start, end))
        return sorted(kept, key=lambda one: one[0])

    def _marked(self, found: re.Match[str]) -> Markup:
        bracketed, target, linked, dice = found.groups()
        if linked:
            return self._named(linked, thing) if (thing := self._names.linked(linked)) else escape(linked)
        if dice:
            return _button(dice, Markup('name="formula" value="{}" hx-post="do/throw" {}').format(dice, _SECRETLY))
        return _button(found[0], Markup('data-shows="call" data-tn="{}"').format(bracketed or target))

    def _named(self, words: str, thing: Nameable) -> Markup:
        self.named.add(thing)
        if thing.kind == "table":
            draws = Markup('name="table" value="{}" hx-post="do/draw" {}').format(thing.name, _SECRETLY)
            return _button(words, draws, after=Markup(" <small>(secret)</small>"))
        if thing.kind in ("note", "scene"):
            return _button(words, Markup('data-fold="fold-{}-{}"').format(thing.kind, thing.id))
        return _button(words, Markup('data-{}="{}"').format("pick" if thing.kind == "here" else "sheet", thing.id))


def _button(label: str, attributes: Markup, after: str = "") -> Markup:
    return Markup('<button class="inline" type="button" {}><b>{}</b>{}</button>').format(attributes, label, after)


def _rendered(text: str, taps: _Taps | None, *, may_read_aloud: bool = True) -> str:
    if not taps:
        return rendered(text)
    return rendered(
        text,
        lambda words, is_quoted: taps.added_to(words, is_aloud=is_quoted and may_read_aloud),
        lambda quoted: _read_aloud(quoted) if may_read_aloud else "",
    )


def _read_aloud(quoted: Sequence[str]) -> str:
    paragraphs = [words for one in quoted if (words := NAMED.sub(r"\1", _ASIDE.sub("", one)).strip())]
    button = Markup('<button class="aloud" name="text" value="{}" hx-post="do/talk" {}>Read aloud</button>')
    return button.format("\n".join(paragraphs), _POSTS) if paragraphs else ""
