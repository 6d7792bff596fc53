"""Finding a book's characters and scenes in a campaign that loaded them as an adventure, and so has no marks for them."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from risuskit.campaign.entities import Book, Loaded, Mark, MarkKind, Shelved
from risuskit.campaign.state import Campaign
from risuskit.commands.adventures.ledger import address_in, things_of
from risuskit.commands.adventures.shelf import sheet_from
from risuskit.readers.characters import name_of
from risuskit.readers.names import fold
from risuskit.readers.statblock.sheet import Sheet
from risuskit.rules.character import Character

_KINDS: dict[str, MarkKind] = {"cast": "character", "shelf": "shelved", "scene": "scene"}


class Earlier(NamedTuple):
    """One piece of an adventure, which is still in the campaign."""

    kind: MarkKind
    ids: tuple[int, ...]
    name: str
    """As it was loaded, and folded."""
    cliches: frozenset[str] = frozenset()


class EarlierLoad(NamedTuple):
    """The pieces that some suggestions are, by the suggestions' indexes."""

    characters: dict[int, Earlier]
    scenes: dict[int, Earlier]
    is_found: bool = False


def earlier_load(
    campaign: Campaign, book: Book, title: str, sheets: Mapping[int, Sheet], titles: Mapping[int, str]
) -> EarlierLoad:
    """Pairs suggestions with an adventure: the one paired before, or that has the title, or mostly the same people."""
    marks = [mark for mark in campaign.all(Mark).values() if mark.kind in _KINDS.values()]
    marked = {id: mark.book for mark in marks for id in mark.things}
    best, most = EarlierLoad({}, {}), (False, False, 0)
    for ledger in campaign.all(Loaded).values():
        pieces = list(_pieces_of(campaign, ledger))
        free = [one for one in pieces if marked.keys().isdisjoint(one.ids)]
        found = EarlierLoad(
            _characters([one for one in free if one.kind != "scene"], sheets), _scenes(free, titles), True
        )
        # Names such as Guard and Cellar are in many adventures, so only a character's clichés count as a sign.
        same = sum(one.cliches == _cliches(sheets[at]) for at, one in found.characters.items())
        was_paired = any(marked.get(id) == book.id for one in pieces for id in one.ids)
        likeness = (was_paired, fold(ledger.title) == fold(title), same)
        is_mostly_the_same = 2 * same > min(sum(one.kind != "scene" for one in pieces), len(sheets))
        if (any(likeness[:2]) or is_mostly_the_same) and likeness > most:
            best, most = found, likeness
    return best


def _pieces_of(campaign: Campaign, ledger: Loaded) -> Iterable[Earlier]:
    for key, piece in ledger.marks.items():
        address = address_in(key)
        if address.kind in _KINDS and (things := things_of(campaign, address.kind, piece)):
            first = things[0]
            source = sheet_from(first) if isinstance(first, Shelved) else first
            cliches = _cliches(source) if isinstance(source, Sheet | Character) else frozenset()
            yield Earlier(_KINDS[address.kind], piece.ids, address.name, cliches)


def _cliches(someone: Sheet | Character) -> frozenset[str]:
    return frozenset(fold(one.name) for one in someone.cliches)


def _characters(people: list[Earlier], sheets: Mapping[int, Sheet]) -> dict[int, Earlier]:
    """Pairs by name and clichés, and then by either, since the two finders may have read one of those differently."""
    pairs: dict[int, Earlier] = {}
    for needs_name, needs_cliches in ((True, True), (False, True), (True, False)):
        for at, sheet in sheets.items():
            name, cliches = fold(name_of(sheet)), _cliches(sheet)
            for one in people if at not in pairs else ():
                if (one.name == name or not needs_name) and (one.cliches == cliches or not needs_cliches):
                    pairs[at] = one
                    people.remove(one)
                    break
    return pairs


def _scenes(pieces: list[Earlier], titles: Mapping[int, str]) -> dict[int, Earlier]:
    scenes = {one.name: one for one in pieces if one.kind == "scene"}
    return {at: one for at, title in titles.items() if (one := scenes.pop(fold(title).removeprefix("the "), None))}
