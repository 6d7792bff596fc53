"""Events as a GM would say them: the outcome, then its working, then the numbers that moved."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime

from risuskit import limits
from risuskit.dice.ask import Ask, Roll
from risuskit.dice.dealer import Dealer
from risuskit.dice.pool import Pool
from risuskit.dice.readings import FACES
from risuskit.events import Changed, Event, Fact, Happened, Rolled, Term, Who
from risuskit.events.keeping import WAITED
from risuskit.events.magic import LOOKED_UP
from risuskit.events.scenes import FINISHED, FINISHED_BY_ALL, LEFT_OUT, UNDECIDED
from risuskit.refusal import Refusal
from risuskit.wording.filing import filed, outcome_and_course
from risuskit.wording.phrases import event_kind, filled
from risuskit.wording.report import Line
from risuskit.wording.values import word_date

_LOOKED_UP = {kind.key for kind in LOOKED_UP.values()}
SUMMARIES = {WAITED.key, FINISHED.key, FINISHED_BY_ALL.key, UNDECIDED.key, *[kind.key for kind in LEFT_OUT.values()]}
"""These come first, since what leads up to them may be long."""


def word(events: Iterable[Event]) -> list[Line]:
    outcome, course = outcome_and_course(filed(list(events)))
    return _word([*outcome, *course])


def _word(events: Iterable[Event]) -> list[Line]:
    lines: list[Line] = []
    # A roll is made before its outcome is known, but reads better after it.
    held: list[Line] = []
    last: Event | None = None
    summaries = 0
    for event in events:
        if isinstance(event, Rolled):
            held.append(Line("working", word_roll(event)))
        else:
            line = _word_change(event, last, lines) if isinstance(event, Changed) else _word_happening(event)
            if isinstance(last, Rolled) and isinstance(event, Happened) and event.what in _LOOKED_UP:
                held[-1] = Line("working", f"{held[-1].text}. {line.text}", line.rule)
            elif held and line.kind == "warning":
                held.append(line)
            else:
                lines += [line, *held] if line.kind == "headline" else [*held, line]
                held = []
        if isinstance(event, Happened) and event.what in SUMMARIES:
            lines.insert(summaries, lines.pop(lines.index(line, summaries)))
            summaries += 1
        last = event
    return lines + held


def _word_happening(event: Happened) -> Line:
    phrase = event_kind(event.what).phrase
    return Line(phrase.style, filled(phrase, facts_of(event)), phrase.rule)


def facts_of(event: Happened) -> dict[str, Fact]:
    """All that an event's sentence may use, names included."""
    names = {"who": event.who.name} if event.who else {}
    if event.whom:
        names["whom"] = event.whom.name
    if event.others:
        names["others"] = ", ".join(one.name for one in event.others)
    if "date" in event.facts:
        names["date"] = word_date(datetime.fromisoformat(str(event.facts["date"])))
    return event.facts | names


def _word_change(event: Changed, last: Event | None, lines: list[Line]) -> Line:
    change = f"{event.what} {event.before} → {event.after}"
    if isinstance(last, Changed) and last.who == event.who:
        return Line("change", f"{lines.pop().text} · {change}")
    return Line("change", change if event.what == event.who.name else f"{event.who.name}: {change}")


def word_working(tell: Callable[[Ask], object]) -> list[Line]:
    """The lines of a working that rolls nothing, for a question that shows what play would."""
    ask = Dealer(lambda sides: sides)
    tell(ask)
    return word(ask.events)


def word_terms(terms: Sequence[Term]) -> str:
    first, *rest = terms
    return f"{first.label} {first.amount}" + "".join([f", {term.label} {term.amount:+}" for term in rest])


def word_pool(roll: Roll) -> str:
    """Words a roll that is yet to be made."""
    label, bonus = word_terms(roll.terms) if roll.terms else roll.purpose, f" {roll.plus:+}" if roll.plus else ""
    return f"{_owner(roll.who, roll.terms)}{label} → {roll.pool}{bonus}"


def word_roll(roll: Rolled) -> str:
    label = word_terms(roll.terms) if roll.terms else roll.purpose
    faces = " ".join(map(str, roll.faces[: limits.POOL]))
    if len(roll.faces) > limits.POOL:
        faces += " …"
    if roll.reading == "total":
        result = f"{faces} = {roll.value}" if len(roll.faces) > 1 else str(roll.value)
    elif roll.reading in ("all even", FACES):
        result = faces
    else:
        result = f"{faces}, {roll.reading} {roll.value}"
    bonus = f", and {roll.plus:+}" if roll.plus else ""
    return f"{_owner(roll.who, roll.terms)}{label} → {Pool(roll.count, roll.sides)}: {result}{bonus}"


def word_roller(roll: Rolled) -> str:
    return f"{f'{roll.who.name}, ' if roll.who else ''}{roll.purpose} ({Pool(roll.count, roll.sides)})"


def _owner(who: Who | None, terms: Sequence[Term]) -> str:
    """The roller's name as a prefix, or nothing where it is also the cliché, as it is for most monsters."""
    return f"{who.name}, " if who and not (terms and terms[0].label == who.name) else ""


def check_events(events: Iterable[Event]) -> None:
    """Refuses imported events that cannot be worded, or that could not have happened."""
    for event in events:
        if isinstance(event, Rolled) and not all(face in Pool(1, event.sides).faces for face in event.faces):
            raise Refusal("The journal has a die showing a face that it does not have.")
        if isinstance(event, Happened):
            try:
                _word_happening(event)
            except (KeyError, ValueError):
                raise Refusal(f'The journal has an event that cannot be read: "{event.what[:40]}".') from None
