"""What has become of each of a book's suggestions: it has a mark, or it reached the campaign another way, or it is open."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from risuskit.campaign.books import MarkView, view_book, view_mark
from risuskit.campaign.entities import Book, Loaded, Mark, MarkKind, Shelved
from risuskit.campaign.state import Campaign
from risuskit.commands.adventures.ledger import address_in, things_of
from risuskit.commands.adventures.shelf import sheet_from
from risuskit.commands.books.making import sheet_found
from risuskit.commands.books.marks import answers, of_kind
from risuskit.parts.places import Place
from risuskit.readers.book.suggestions import Findings, FoundCharacter
from risuskit.readers.characters import name_of
from risuskit.readers.names import fold, fold_title
from risuskit.readers.statblock.sheet import Sheet
from risuskit.refusal import Refusal
from risuskit.rules.character import Character

_KINDS: dict[str, MarkKind] = {"cast": "character", "shelf": "shelved", "scene": "scene"}


class Standing(NamedTuple):
    """The mark that answers each suggestion, in the order of the findings. An open one has None."""

    characters: list[MarkView | None]
    scenes: list[MarkView | None]
    implied: list[MarkView]
    """Those of them that are not stored, since their things were not taken from the book."""
    was_loaded: bool
    """Whether the campaign has the book as an adventure too, as format 3 made of a PDF."""


class _Unmarked(NamedTuple):
    """Something in the campaign that a suggestion may be. Its name and clichés are folded."""

    kind: MarkKind
    ids: tuple[int, ...]
    name: str
    cliches: frozenset[str]


def standing(campaign: Campaign, book: Book, findings: Findings) -> Standing:
    marks = view_book(campaign, book).marks
    characters = answers([one.places for one in findings.characters], of_kind(marks, "character"))
    scenes = answers([[one.place] for one in findings.scenes], of_kind(marks, "scene"))
    waiting = {at: one for at, one in enumerate(findings.characters) if not characters[at]}
    marked = {id: one.book for one in campaign.all(Mark).values() if one.kind in _KINDS.values() for id in one.things}
    loaded = _earlier_load(campaign, book, findings.title, waiting, marked)
    implied = []

    def imply(thing: _Unmarked, places: tuple[Place, ...]) -> MarkView | None:
        marked.update(dict.fromkeys(thing.ids, book.id))
        mark = view_mark(campaign, Mark(thing.ids[0], book.id, thing.kind, places, thing.ids))
        implied.extend([mark] if mark else [])
        return mark

    def pair(people: list[_Unmarked], among: Iterable[int]) -> None:
        for at, who in _pairs(people, {at: waiting[at] for at in among if at in waiting}).items():
            characters[at] = imply(who, waiting.pop(at).places)

    pair(loaded or [], waiting)
    titled, casts = {one.name: one for one in loaded or () if one.kind == "scene"}, _casts(campaign)
    for at, scene in enumerate(findings.scenes):
        if not scenes[at] and (known := titled.pop(fold_title(scene.title), None)):
            scenes[at] = imply(known, (scene.place,))
        # A scene's text holds its stat blocks, so its people may have been added from there.
        if (mark := scenes[at]) and mark.things:
            pair([one for one in casts[mark.things[0]] if marked.keys().isdisjoint(one.ids)], scene.cast)
    return Standing(characters, scenes, implied, loaded is not None)


def _earlier_load(
    campaign: Campaign, book: Book, title: str, waiting: Mapping[int, FoundCharacter], marked: Mapping[int, int]
) -> list[_Unmarked] | None:
    """Returns the unmarked pieces of the adventure that was paired before, or has the title, or mostly the same people."""
    sure = {at: one for at, one in waiting.items() if one.is_sure}
    best, most = None, (False, False, 0)
    for ledger in campaign.all(Loaded).values():
        pieces = list(_pieces_of(campaign, ledger))
        free = [one for one in pieces if marked.keys().isdisjoint(one.ids)]
        # Names such as Guard and Cellar are in many adventures, so only a character's clichés count as a sign.
        same = sum(one.cliches == _signs(sure[at])[1] for at, one in _pairs(free, sure).items())
        was_paired = any(marked.get(id) == book.id for one in pieces for id in one.ids)
        likeness = (was_paired, fold(ledger.title) in (fold(title), fold(book.title)), same)
        is_mostly_the_same = 2 * same > min(sum(one.kind != "scene" for one in pieces), len(sure))
        if (any(likeness[:2]) or is_mostly_the_same) and likeness > most:
            best, most = free, likeness
    return best


def _pieces_of(campaign: Campaign, ledger: Loaded) -> Iterator[_Unmarked]:
    """Yields an adventure's scenes and characters that are still there, with the names that they were loaded under."""
    for key, piece in ledger.marks.items():
        address = address_in(key)
        if address.kind in _KINDS and (things := things_of(campaign, address.kind, piece)):
            source = sheet_from(things[0]) if isinstance(things[0], Shelved) else things[0]
            cliches = _cliches(source) if isinstance(source, Sheet | Character) else frozenset()
            yield _Unmarked(_KINDS[address.kind], piece.ids, address.name, cliches)


def _casts(campaign: Campaign) -> defaultdict[int, list[_Unmarked]]:
    """Returns each scene's characters, with a group as one."""
    groups, casts = defaultdict[tuple[int, object], list[Character]](list), defaultdict[int, list[_Unmarked]](list)
    for who in campaign.characters.values():
        for scene in who.scenes or ():
            groups[scene, who.group or who.id].append(who)
    for (scene, _), members in groups.items():
        ids, first = tuple(one.id for one in members), members[0]
        casts[scene].append(_Unmarked("character", ids, fold(first.group or first.name), _cliches(first)))
    return casts


def _cliches(someone: Sheet | Character) -> frozenset[str]:
    return frozenset(fold(one.name) for one in someone.cliches)


@lru_cache(4096)
def _signs(found: FoundCharacter) -> tuple[str | None, frozenset[str] | None]:
    """Returns a suggestion's folded name and clichés, if it can be read."""
    with suppress(Refusal):
        return fold(name_of(sheet := sheet_found(found, None))), _cliches(sheet)
    return None, None


def _pairs(things: Iterable[_Unmarked], waiting: Mapping[int, FoundCharacter]) -> dict[int, _Unmarked]:
    """Pairs by name and clichés, and then by either, since one of those may have been read differently or changed."""
    left, pairs = dict.fromkeys(one for one in things if one.kind != "scene"), dict[int, _Unmarked]()
    # The doubts come last, so that `take-all`, which is sent none of their words, pairs the rest in the same way.
    for is_sure, signs in product((True, False), (slice(0, 2), slice(1, 2), slice(0, 1))):
        alike = defaultdict[object, list[_Unmarked]](list)
        for one in left:
            alike[(one.name, one.cliches)[signs]].append(one)
        for at, found in waiting.items() if left else ():
            if found.is_sure == is_sure and at not in pairs and (same := alike[_signs(found)[signs]]):
                pairs[at] = same.pop(0)
                del left[pairs[at]]
    return pairs
