"""The journal told as a story: scenes, talk and what came of things, with no dice, working or bookkeeping."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from risuskit import supplements
from risuskit.campaign.views import listed
from risuskit.events import (
    Event,
    EventKind,
    Happened,
    Rolled,
    Term,
    Who,
    evening,
    fights,
    keeping,
    magic,
    prep,
    scenes,
    story,
)
from risuskit.wording.events import facts_of
from risuskit.wording.phrases import can_be_said, event_kind, filled

Look = Literal["scene", "narration", "speech", "remark", "whisper", "handout", "test", "deed", "entrance", "clash"]


class Passage(NamedTuple):
    look: Look
    text: str = ""
    """Our sentence, or who is speaking."""
    words: str = ""
    """What somebody typed: their talk, or what a roll was for."""
    parties: tuple[Who, ...] = ()
    """Who enters, or who is fighting."""


_ROUTINE: tuple[EventKind[Any, Any], ...] = (
    evening.COUNTER_IS["table"],
    evening.COUNTER_REMOVED["table"],
    fights.ALL_HEALED,
    fights.HEALED,
    fights.DICE_LENT,
    fights.FIGHT_IS,
    fights.MAY_PLAY,
    story.NIGHT_BEGINS,
    story.NIGHT_ENDS,
    fights.PASSES,
    fights.ROLLS,
    fights.SITS_OUT,
    fights.TIE_AGAIN,
    fights.IS_BACK,
    *fights.TOOLS_ARE.values(),
    keeping.MAY_ADVANCE,
    keeping.REMOVED,
    keeping.RULE_SET,
    keeping.TITLED,
    keeping.WIELDS,
    magic.SCENE_ENDS,
    prep.HANDOUT_READS,
    story.RECAP_SHARED,
    scenes.FINISHED,
    scenes.FINISHED_BY_ALL,
)
"""Kinds that a log shows and a story does without. A supplement's `events` may list its own as `ROUTINE`."""
_WORTH_TELLING = {
    *(evening.ASKED.key, evening.CLOCK_FULL.key, scenes.PURPOSE.key, scenes.WALKS_ON.key),
    *(fights.EARNS_DIE.key, keeping.DIE_RAISES.key, keeping.DIE_STARTS.key),
}
"""Though their style, or their being about a sheet, says otherwise."""
_TESTS = {fights.SUCCEEDS.key: "succeeds", fights.FAILS.key: "fails"}
_EXCHANGES = {fights.HITS.key, fights.HITS_TEAM.key, fights.TIES.key}
_FALLS = {kind.key for kind in fights.BECOMES.values()}
_ENTRANCES = {kind.key for kind in (keeping.ADDED, keeping.REVEALED, scenes.COMES_ON, scenes.WALKS_ON)}
_FIGHT_ENDS = {fights.FIGHT_ENDS.key, fights.NAMED_FIGHT_ENDS.key}


@cache
def _routine() -> set[str]:
    theirs = [kind for one in supplements.installed() for kind in getattr(one.load("events"), "ROUTINE", ())]
    return {kind.key for kind in (*_ROUTINE, *theirs)}


@cache
def _working_of(key: str) -> frozenset[str] | None:
    """The facts of a kind that are only working if they are numbers, or None if the kind is no part of a story."""
    kind = event_kind(key)
    is_told = kind.seen not in ("gm", "holder", "sheet", "onlookers") and kind.part == "story"
    is_told = is_told and kind.phrase.style not in ("working", "warning", "aside") and key not in _routine()
    if not (is_told or key in _WORTH_TELLING):
        return None
    every = {*kind.plain, *kind.numbers, *kind.totals, "who", "whom", "others"}
    return frozenset(name for name in (*kind.numbers, *kind.totals) if can_be_said(kind.phrase, every - {name}))


def story_in(events: Sequence[Event]) -> list[Event]:
    """The events that a story needs, less their dice. It only takes away, so it may come before they are filtered."""
    kept: list[Event] = []
    rolls: list[Rolled] = []
    for event in events:
        if type(event) is Rolled:
            rolls.append(event)
        elif type(event) is Happened and (working := _working_of(event.what)) is not None:
            if event.what in _TESTS:
                kept += [_cliche_rolled(one) for one in rolls if one.terms and one.who == event.who][-1:]
            if working:
                facts = {name: one for name, one in event.facts.items() if name not in working or type(one) is str}
                event = replace(event, facts=facts)
            kept.append(event)
    return kept


def _cliche_rolled(roll: Rolled) -> Rolled:
    return replace(roll, count=0, faces=(), value=0, terms=(Term(roll.terms[0].label, 0),))


def passages_of(events: Sequence[Event]) -> list[Passage]:
    """Words what a seat sees of one entry's story. Of a fight's blows, only those that fell someone are told."""
    told = [one for one in events if isinstance(one, Happened)]
    cliches = {one.who: one.terms[0].label for one in events if isinstance(one, Rolled) and one.terms}
    last_blows = {one.whom: one for one in told if one.what in _EXCHANGES and one.what != fights.TIES.key}
    purpose = next((str(one.facts["text"]) for one in told if one.what == scenes.PURPOSE.key), "")
    passages, ends = list[Passage](), list[Passage]()
    for event in told:
        if event.what in _TESTS:
            passages.append(Passage("test", _word_test(event, cliches.get(event.who, "")), purpose))
        elif event.what in _EXCHANGES:
            passages.append(Passage("clash", parties=tuple(filter(None, (event.who, event.whom)))))
        elif event.what in _FALLS and (blow := last_blows.pop(event.who, None)):
            passages.append(Passage("deed", f"{_sentence(blow)} {_sentence(event)}"))
        elif event.what in _FIGHT_ENDS:  # who fell is stored after it
            ends += [Passage("deed", _sentence(event)), Passage("clash")]
        elif event.what != scenes.PURPOSE.key:
            passages.append(_passage(event))
    return passages + ends


def _sentence(event: Happened) -> str:
    return filled(event_kind(event.what).phrase, facts_of(event))


def _word_test(event: Happened, cliche: str) -> str:
    name = event.who.name if event.who else "The roll"
    return f"{name}{f', as {cliche},' if cliche not in ('', name) else ''} {_TESTS[event.what]}."


def _passage(event: Happened) -> Passage:
    facts, name = event.facts, event.who.name if event.who else ""
    words = str(facts.get("text", ""))
    match event.what:
        case scenes.SCENE_BEGINS.key:
            return Passage("scene", str(facts["title"]))
        case evening.NARRATES.key:
            return Passage("narration", words=words)
        case evening.SAYS.key:
            return Passage("speech", name, words)
        case evening.REMARKS.key:
            return Passage("remark", f"{facts['name']}, out of character", words)
        case evening.WHISPERS.key:
            return Passage("whisper", f"{name or facts['name']}, whispering to {facts['to']}", words)
        case prep.HANDED_OUT.key | keeping.NOTED.key:
            return Passage("handout", _sentence(event))
        case key if key in _ENTRANCES and event.who:
            return Passage("entrance", parties=(event.who,))
    return Passage("deed", _sentence(event))


def joined_up(told: Iterable[tuple[Sequence[Passage], str]]) -> Iterator[tuple[Passage, str]]:
    """Runs entries together, each with its lifted words. Those who enter together get one sentence, as does a pair who
    fight, however long. A clash of nobody ends the fight."""
    entering, fighting, last = dict[int, str](), set[int](), None
    for passages, words in told:
        for passage in passages:
            look = passage.look
            if look == "entrance":
                entering.update(passage.parties)
                continue
            if entering:
                yield _entrance(entering), ""
                entering = {}
            if look == "clash":
                if newcomers := [one.name for one in passage.parties if one.id not in fighting]:
                    yield Passage("deed", f"{listed(newcomers)} {'square off' if newcomers[1:] else 'joins in'}."), ""
                fighting = fighting | {one.id for one in passage.parties} if passage.parties else set()
            elif look != "handout" or passage != last:  # showing one again brings back the entry that first did
                fighting = set() if look == "scene" else fighting
                yield passage, words
            last = passage
    if entering:
        yield _entrance(entering), ""


def _entrance(entering: dict[int, str]) -> Passage:
    return Passage("deed", f"Enter {listed(list(entering.values()), most=None)}.")
