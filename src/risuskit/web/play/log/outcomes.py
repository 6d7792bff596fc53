"""Pairs each roll in an entry with what it decided."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from risuskit.dice.pool import Pool
from risuskit.dice.readings import FACES, TOTAL
from risuskit.events import Event, Fact, Happened, Rolled, Who
from risuskit.events.evening import DRAWN, READ_AS
from risuskit.events.fights import EARNS_DIE, FAILS, HITS, HITS_TEAM, ROLLS, SUCCEEDS, TIE_AGAIN, TIES, WINS
from risuskit.events.magic import LOOKED_UP
from risuskit.readers.names import is_numbered
from risuskit.wording.events import facts_of, word_terms
from risuskit.wording.phrases import counted, event_kind, filled_pieces

_MOST_FACES = 40
_HELPING = "sixes"
_LOOKED_UP = {kind.key for kind in LOOKED_UP.values()}
_UNCOUNTED = (FACES, "all even")
"""Readings that come to no number."""


class Span(NamedTuple):
    text: str
    is_name: bool = False
    marks: int = 0
    """Its emphasis, as a `Run` has it."""
    is_private: bool = False


Sentence = tuple[Span, ...]
Sort = Literal["exchange", "contest", "test", "other"]
_SORTS: dict[str, Sort] = {
    HITS.key: "exchange",
    HITS_TEAM.key: "exchange",
    TIES.key: "exchange",
    WINS.key: "contest",
    SUCCEEDS.key: "test",
    FAILS.key: "test",
}
_SUCCESSES = (SUCCEEDS.key, EARNS_DIE.key)


class Throw(NamedTuple):
    """One handful of dice."""

    label: str
    faces: tuple[int, ...]
    """Empty when only a total was given."""
    sides: int
    unshown: int
    """How many more faces there were."""
    helps: bool
    """Only its sixes count."""
    note: str
    """How it is read, if it is not simply added up."""


class Side(NamedTuple):
    """All the dice behind one total: a character's own, and then their helpers'."""

    who: Who | None
    throws: tuple[Throw, ...]
    total: Fact | None
    is_mine: bool = False
    row: str = ""
    """What the total comes to, if it is looked up in a table."""

    @property
    def dice(self) -> int:
        return sum(len(throw.faces) for throw in self.throws)


class Outcome(NamedTuple):
    sort: Sort
    sentence: Sentence
    title: str
    """The same in a few words, said to the seat if it is theirs."""
    sides: tuple[Side, ...]
    """Those that the seat may see, in the order in which they rolled."""
    target: Fact | None = None
    after: tuple[Side, ...] = ()
    """Rolls that followed from it, such as damage."""
    is_mine: bool = False
    is_success: bool = False
    roller: str = ""
    """Who threw the dice, if they are no character's and the sentence does not say."""
    parties: tuple[Who, ...] = ()
    """Whoever it is between, seen rolling or not."""
    titled: tuple[Who, ...] = ()
    """Those of them whom the title names."""


def sentence_of(event: Happened, without: Collection[str] = ()) -> Sentence:
    facts = {name: fact for name, fact in facts_of(event).items() if name not in without}
    pieces = filled_pieces(event_kind(event.what).phrase, facts)
    spans = [span for text, name, fact in pieces for span in (Span(text), Span(fact, name in ("who", "whom")))]
    return tuple(span for span in spans if span.text)


def outcomes_of(events: Sequence[Event], heroes: Collection[int], *, roller: str, is_own: bool) -> dict[int, Outcome]:
    """Each outcome, by the place of its event. Dice that are no character's are the `roller`'s."""
    found: dict[int, Outcome] = {}
    held: list[tuple[Rolled, Side]] = []
    # Against a mob, one roll settles several exchanges.
    fighters: list[Side] = []
    drawn: tuple[Side, ...] = ()

    def follow_on(at: int, sides: Sequence[Side]) -> None:
        if sides and found:
            last = found[max(found)]
            found[max(found)] = last._replace(after=(*last.after, *sides))
        elif sides:
            found[at] = _bare_roll(sides, roller, is_own=is_own)

    for at, event in enumerate(events):
        if isinstance(event, Rolled):
            _hold(held, event, heroes)
        elif isinstance(event, Happened) and event.what in _LOOKED_UP and held and held[-1][0] is events[at - 1]:
            roll, side = held[-1]
            held[-1] = roll, _raised(side, event.facts.get("total"))._replace(row=str(event.facts.get("outcome", "")))
        elif isinstance(event, Happened) and "bonus" in event.facts and found:
            found[max(found)] = _with_bonus(found[max(found)], event.who, int(event.facts["bonus"]))
        elif isinstance(event, Happened) and event_kind(event.what).phrase.style == "headline":
            tries = [side for roll, side in held if roll.overt]
            is_opposed = _SORTS.get(event.what) in ("exchange", "contest")
            if tries or is_opposed:
                follow_on(at - 1, [side for roll, side in held if not roll.overt])
            sides, held = tries or [side for _, side in held], []
            if is_opposed:
                fighters = tries or fighters
                found[at] = _opposed(event, fighters, heroes)
                if not tries and found[at].sides == drawn:  # a mob whose dice are hidden, against the same roll
                    found[at] = found[at]._replace(sides=())
                drawn = found[at].sides or drawn
            elif sides and event.what == ROLLS.key:
                written = (one.facts["dice"] for one in events if isinstance(one, Happened) and one.what == READ_AS.key)
                whole = _joined(sides, event.facts.get("total"), next(written, None))
                found[at] = _bare_roll([whole], roller, is_own=is_own)
            elif event.what != TIE_AGAIN.key and (sides or event.what in _SORTS or _is_casting(event)):
                found[at] = _attempted(event, sides, heroes, roller)
    follow_on(len(events), [side for _, side in held])
    return found


def _is_casting(event: Happened) -> bool:
    """Whether it is a spell, which has an outcome even when nobody rolls."""
    return bool(event.who) and "spell" in event.facts


def _hold(held: list[tuple[Rolled, Side]], roll: Rolled, heroes: Collection[int]) -> None:
    helps = roll.reading == _HELPING and bool(held)
    name = roll.who.name if roll.who else ""
    label = word_terms(roll.terms) if roll.terms else roll.purpose if roll.who else str(Pool(roll.count, roll.sides))
    if roll.terms and is_numbered(name, (first := roll.terms[0]).label):
        # Goose 3, for the dice of Goose 2, would read as another goose.
        label = counted(first.amount, "die") + label.removeprefix(word_terms([first]))
    reading = "" if helps or roll.reading in (TOTAL.name, *_UNCOUNTED) else roll.reading.rstrip(":")
    note = " ".join(filter(None, [reading, f"{roll.plus:+}" if roll.plus else ""]))
    shown = roll.faces[:_MOST_FACES]
    throw = Throw(name if helps else label, shown, roll.sides, len(roll.faces) - len(shown), helps, note)
    total, is_mine = max(0, roll.value + roll.plus), bool(roll.who and roll.who.id in heroes)
    if helps:
        lead, side = held[-1]
        held[-1] = lead, Side(side.who, (*side.throws, throw), int(side.total or 0) + total, side.is_mine or is_mine)
    else:
        held.append((roll, Side(roll.who, (throw,), None if roll.reading in _UNCOUNTED else total, is_mine)))


def _joined(sides: Sequence[Side], total: Fact | None, written: Fact | None = None) -> Side:
    """Several handfuls as one, under the way that they were written."""
    first, *rest = [throw for side in sides for throw in side.throws]
    if written:
        first, rest = first._replace(label=str(written), note=""), [one._replace(label="", note="") for one in rest]
    return sides[0]._replace(throws=(first, *rest), total=total)


def _raised(side: Side, score: Fact | None) -> Side:
    """The side with its whole score, and a note of what was added to its dice."""
    if not (isinstance(score, int) and isinstance(side.total, int)) or score == side.total:
        return side
    *rest, last = side.throws
    return side._replace(throws=(*rest, last._replace(note=f"{last.note} {score - side.total:+}".strip())), total=score)


def _with_bonus(outcome: Outcome, who: Who | None, bonus: int) -> Outcome:
    """Adds a duellist's bonus to their dice, where the scores that hold it are hidden with the foe's numbers."""
    sides = [
        _raised(side, side.total + bonus)
        if side.who == who and isinstance(side.total, int) and not side.throws[-1].note.endswith(f"{bonus:+}")
        else side
        for side in outcome.sides
    ]
    return outcome._replace(sides=tuple(sides))


def _bare_roll(sides: Sequence[Side], roller: str, *, is_own: bool) -> Outcome:
    first = sides[0]
    name, is_mine = (first.who.name, first.is_mine) if first.who else (roller, is_own)
    sentence = (Span(name, is_name=True), Span(" rolls "), Span(first.throws[0].label), Span("."))
    title = f"{'You roll' if is_mine else f'{name} rolls'} {first.throws[0].label}"
    first = first._replace(throws=(first.throws[0]._replace(label=""), *first.throws[1:]))
    return Outcome("other", sentence, title, (first,), after=tuple(sides[1:]), is_mine=is_mine)


def _opposed(event: Happened, rolled: Sequence[Side], heroes: Collection[int]) -> Outcome:
    assert event.who
    assert event.whom
    facts, sort = event.facts, _SORTS[event.what]
    totals = {event.who: facts.get("high", facts.get("total")), event.whom: facts.get("low", facts.get("total"))}
    sides = tuple(side._replace(total=totals[side.who] or side.total) for side in rolled if side.who in totals)
    mine = {*heroes, *[side.who.id for side in sides if side.who and side.is_mine]}
    won, lost = event.who.id in mine, event.whom.id in mine
    what = " the exchange" if sort == "exchange" else ""
    if event.what == TIES.key:
        title = "A tie" if won != lost else f"{event.who.name} and {event.whom.name} tie"
    elif won != lost:
        title = f"You win{what}!" if won else f"You lose{what}"
    else:
        title = f"{event.who.name} wins{what}"
    sentence = sentence_of(event, event_kind(event.what).totals)
    parties = event.who, event.whom
    titled = () if won != lost else parties if event.what == TIES.key else parties[:1]
    return Outcome(sort, sentence, title, sides, is_mine=won or lost, parties=parties, titled=titled)


def _attempted(event: Happened, sides: Sequence[Side], heroes: Collection[int], roller: str) -> Outcome:
    """The outcome of a roll against a target number, or of any other that has a sentence of its own."""
    kind, facts = event_kind(event.what), event.facts
    if "tn" in facts and sides and len({side.who for side in sides}) == 1:
        sides = [_joined(sides, facts.get("total"))]
    elif len(sides) > (1 if event.what == DRAWN.key else 2) and not any(
        side.who for side in sides
    ):  # a table that draws from others
        sides = [_joined(sides, None)]
    elif event.whom and len(sides) == len(kind.numbers) == 2:  # a duel, whose scores may have more in them than dice
        scored = dict(zip((event.who, event.whom), map(facts.get, kind.numbers), strict=True))
        sides = [_raised(side, scored.get(side.who)) for side in sides]
    # The sentence leaves out a score that stands beside the dice.
    drawn = [*[side.total for side in sides], facts.get("tn")]
    scores = [name for name in (*kind.totals, *kind.numbers) if name in facts and facts[name] in drawn]
    sentence = sentence_of(event, scores if sides and len(scores) == 2 else ["sheet"])
    is_mine = any(one.id in heroes for one in (event.who, event.whom) if one)
    title, is_success = "".join(span.text for span in sentence).removesuffix("."), event.what in _SUCCESSES
    if event.what in _SORTS and event.who:
        verb = "succeeds" if is_success else "fails"
        sentence = (Span(event.who.name, is_name=True), Span(f" {verb}."))
        title = ("You succeed!" if is_success else "You fail") if is_mine else f"{event.who.name} {verb}"
    sort = _SORTS.get(event.what, "other")
    outcome = Outcome(sort, sentence, title, tuple(sides), facts.get("tn"), is_mine=is_mine, is_success=is_success)
    parties = tuple(filter(None, (event.who, event.whom)))
    outcome = outcome._replace(parties=parties, titled=parties)
    return outcome if event.who or any(side.who for side in sides) else outcome._replace(roller=roller)
