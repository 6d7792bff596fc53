"""A roll as it lands in the panel: the outcome that matters most to this seat, and what is likely to come next."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from risuskit.campaign.character_views import CharacterView
from risuskit.campaign.views import listed
from risuskit.commands.parsing.catalogue import find
from risuskit.commands.parsing.declare import Action
from risuskit.events import Happened, Who
from risuskit.events.evening import ANSWERED
from risuskit.events.fights import AIM_LANDS, MISHAP, PUMP_PAID
from risuskit.refusal import Refusal
from risuskit.table.prompts import Prompt
from risuskit.table.reply import LogEntry
from risuskit.table.seat_session import SeatSnapshot
from risuskit.web.play.log.account import Account, Passage, loses
from risuskit.web.play.log.outcomes import Outcome, Sentence, sentence_of
from risuskit.web.server.rendering import render_shared
from risuskit.wording.report import Line

_MOST_MISHAPS = 3
_LEFT_BY = {"mishap": MISHAP.key, "aim": AIM_LANDS.key}
"""By a follow-up's purpose, the event that gives rise to it."""


class Loss(NamedTuple):
    """A change as the result tells it. Dice that a cliché has lost are drawn as pips."""

    owner: int | None
    text: str
    pips: tuple[int, int, int] | None = None
    """The dice left, the dice in full, and their sides."""
    under: int | None = None
    """Where there are several outcomes: 0 if it follows from the lead, and from 1 for each of the rest."""
    is_out: bool = False


class Step(NamedTuple):
    """A button that opens the pad or, with an `action`, does that."""

    label: str
    first: int | None = None
    second: int | None = None
    action: str = ""
    is_likely: bool = True
    shows: str = ""
    """A pane that it opens instead."""


def draw_result(entry: LogEntry, account: Account, snapshot: SeatSnapshot, remarks: Sequence[Line] = ()) -> str:
    """Renders an entry that has dice. `remarks` are what the table adds for whoever gave the command."""
    title, lead = _lead(account)
    rest, passages = _around(lead, account)
    cast = {one.id: one for one in snapshot.view.characters}
    follow_ups = [one for one in snapshot.prompts if one.follows and one.follows == entry.number]
    losses = _losses(entry, account, cast, snapshot.mine, [lead, *rest] if rest else [])
    if lead and not lead.sides:  # such as a spell that needs no roll, but meets a ward
        lead = lead._replace(sides=lead.after[:1], after=lead.after[1:])
    asked = _asked_of(entry, follow_ups)
    passages = [one for one in passages if one.words not in asked]
    return render_shared(
        "play/log/result",
        stamp=entry.stamp,
        account=account,
        title=title,
        lead=lead and lead._replace(sides=tuple(sorted(lead.sides, key=lambda side: not side.is_mine))),
        rest=rest,
        passages=passages,
        lines=remarks,
        losses=losses,
        steps=_steps(entry, account, snapshot, cast),
        follow_ups=follow_ups,
        mishaps=_unasked_mishaps(entry, follow_ups) if snapshot.seat.role == "gm" else [],
        is_gm=snapshot.seat.role == "gm",
        secret=entry.number if entry.secret else None,
    )


def _asked_of(entry: LogEntry, follow_ups: list[Prompt]) -> list[Sentence]:
    """The sentences that leave something to the GM, where a question with buttons now says as much."""
    asked = {(_LEFT_BY.get(one.purpose), next(iter(one.about), None)) for one in follow_ups}
    return [sentence_of(one) for one in entry.events if isinstance(one, Happened) and (one.what, one.who) in asked]


def _unasked_mishaps(entry: LogEntry, follow_ups: list[Prompt]) -> list[Who]:
    """Those whose Mishap has no outcomes to choose from, and so is for the GM's own words."""
    asked = [who for one in follow_ups if _LEFT_BY.get(one.purpose) == MISHAP.key for who in one.about]
    unlucky = [one.who for one in MISHAP.among(entry.events) if one.who]
    return [who for who in dict.fromkeys(unlucky) if who not in asked][:_MOST_MISHAPS]


def _lead(account: Account) -> tuple[str, Outcome | None]:
    """The result's title, and the outcome that is drawn large. Several of one sort are told as equals."""
    outcomes = account.outcomes
    if not outcomes:
        return "", None
    own, sorts = [one for one in outcomes if one.is_mine], {one.sort for one in outcomes}
    if len(own) == 1:
        return own[0].title, own[0]
    if outcomes[1:] and sorts == {"test"}:
        passed = sum(one.is_success for one in outcomes)
        return f"{passed or 'None'} of {len(outcomes)} {'succeeds' if passed == 1 else 'succeed'}", None
    if outcomes[1:] and sorts == {"exchange"}:
        return f"{len(outcomes)} exchanges at once", None
    # Of several rolls to advance, the news is the one that earned a die.
    lead = next((one for one in outcomes if one.sort == "other" and one.is_success), outcomes[0])
    return lead.title, lead


def _around(lead: Outcome | None, account: Account) -> tuple[list[Outcome | Passage], list[Passage]]:
    """The other outcomes, and the passages. Those that lead from one outcome to the next keep their places."""
    parts = [one for one in account.parts if isinstance(one, Outcome) or one.look not in ("round", "scene")]
    places = [at for at, one in enumerate(parts) if isinstance(one, Outcome)]
    start, end = (places[0], places[-1] + 1) if places else (0, 0)
    rest = [one for one in parts[start:end] if one is not lead]
    if end - start == len(places):
        rest.sort(key=lambda one: isinstance(one, Outcome) and not one.is_mine)
    return rest, [one for one in (*parts[:start], *parts[end:]) if isinstance(one, Passage)]


def _losses(
    entry: LogEntry,
    account: Account,
    cast: dict[int, CharacterView],
    mine: list[int],
    drawn: Sequence[Outcome | Passage | None],
) -> list[Loss]:
    losses: list[Loss] = []
    pumped = {one.who: one.facts.get("dice") for one in PUMP_PAID.among(entry.events)}
    casters = [who for one in account.outcomes if one.sort != "exchange" for who in one.parties[:1]]
    out = {one.who for one in account.changes if one.is_out}
    for change in account.changes:
        if account.is_sweeping and change.lost and not change.what and change.who in out:
            continue  # the line that they are out says more
        under = next((at for at, one in enumerate(drawn) if one is account.parts[change.under]), None)
        who = cast.get(change.who.id) if change.who else None
        if who is None:
            losses.append(Loss(None, account.in_words(change)))
        elif change.lost > 0 and (cliche := next((one for one in who.cliches if one.name == change.what), None)):
            pips = change.left, max(cliche.usable, change.left + change.lost), cliche.sides
            verb = "spend" if cliche.faith and change.who in casters else "lose"
            text, names = (
                loses("" if mine == [who.id] else who.name, change.lost, verb),
                {one.name for one in who.cliches},
            )
            if sum(one.who == change.who and one.what in names for one in account.changes) > 1:  # as with a booster
                text = f"{text.removesuffix('.')} of {cliche.name}."
            elif pumped.get(change.who) == change.lost:  # or a winner would seem to have been hit
                text = f"{text.removesuffix('.')} to the pump."
            losses.append(Loss(who.id, text, pips))
        elif change.is_out:
            # It says more than the loss of the last die does, so it takes that line and its pips.
            last = losses.pop() if losses and losses[-1].owner == who.id and losses[-1].pips else None
            text = "You are out of the fight." if mine == [who.id] else change.text
            losses.append(Loss(who.id, text, last.pips if last else None, is_out=True))
        else:
            is_named = bool(losses) and (losses[-1].owner, losses[-1].under) == (who.id, under)
            losses.append(Loss(who.id, change.in_words(is_plain=is_named)))
        losses[-1] = losses[-1]._replace(under=under)
    if account.is_sweeping and len(others := [one for one in losses if one.is_out and [one.owner] != mine]) > 1:
        fallen = listed([who.name for who in cast.values() if any(one.owner == who.id for one in others)])
        losses = [*[one for one in losses if one not in others], Loss(None, f"{fallen} are out of the fight.")]
    return losses


def _steps(entry: LogEntry, account: Account, snapshot: SeatSnapshot, cast: dict[int, CharacterView]) -> list[Step]:
    """What the seat is likely to do next. The likeliest comes last."""
    fight, turn, is_gm = snapshot.view.fight, snapshot.turn, snapshot.seat.role == "gm"
    exchange = next((one for one in account.outcomes if one.sort == "exchange"), None)
    rollers = {who.id for one in account.outcomes for who in (*one.parties, *[side.who for side in one.sides]) if who}
    label = "Again" if rollers or exchange else "Roll again"
    again = [Step(label, action="roll-again", is_likely=bool(exchange))] if _is_repeatable(entry) else []
    if again and entry.verb == "ask":
        if ANSWERED.among(entry.events):
            return [Step("Prompt words instead", action="oracle-words", is_likely=False), *again]
        return [Step("Yes or no instead", action="oracle-yes-no", is_likely=False), *again]
    if entry.own and entry.command.startswith("advance") and snapshot.advancing:
        return [Step(f"On to {snapshot.advancing[0].name}", shows="advancing")]
    if fight and fight.victory and is_gm and (rollers or not account.outcomes):
        return [Step("End the fight", action="end")]
    if not (fight and (exchange or rollers.intersection(fight.acted))):
        return again
    pair = [who for one in exchange.parties if (who := cast.get(one.id)) and not who.out] if exchange else []
    is_over = fight.victory or (exchange and len(pair) < 2)
    steps = [] if is_over or (turn.waiting_for and not is_gm) else again
    foe = next((one for one in pair if not (one.is_with_heroes or one.hero)), None)
    if is_gm:
        if foe and not is_over and foe.id not in fight.acted:
            steps.append(Step(f"{foe.name} strikes back", foe.id, next(one.id for one in pair if one is not foe)))
        if fight.to_act:
            steps.append(Step(f"Next: {cast[fight.to_act[0]].name}", fight.to_act[0], foe.id if foe else None))
    elif foe and (own := [one for one in pair if one.id in turn.yours]):
        steps.append(Step("Strike back", own[0].id, foe.id))
    return steps


def _is_repeatable(entry: LogEntry) -> bool:
    """Whether it is this seat's, and what `again` would repeat."""
    with suppress(Refusal):
        kind, _ = find(entry.command.split()[:2])
        return entry.own and issubclass(kind, Action) and kind.repeatable
    return False
