"""Rolls that wear nobody down: against a target number, and single actions."""

from typing import NamedTuple

from msgspec.structs import replace

from risuskit.dice.ask import Ask, Roll
from risuskit.dice.readings import Result
from risuskit.events import Who
from risuskit.events.fights import FAILS, GOLIATH, MISHAP, ROLLS, SUCCEEDS, TIE_AGAIN, WINS
from risuskit.parts.cliche import Cliche, Contest
from risuskit.parts.devotion import BORROWED
from risuskit.parts.gear import Use
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.pools import roll_for
from risuskit.rules.combat.raw_faith import is_faith, starts_spiritual_combat
from risuskit.rules.combat.tactic import Tactic, check, pay
from risuskit.rules.core.rolls import beats, succeeds
from risuskit.rules.settings import Settings


class Attempt(NamedTuple):
    """One character about to roll alone."""

    character: Character
    tactic: Tactic
    contest: Contest = "physical"

    def roll(self, settings: Settings, purpose: str, *, lent: int = 0, use: Use | None = None) -> Roll:
        self.character.check_able()
        check(self.character, self.tactic, settings, self.contest, lent + self.character.stance.edge)
        return roll_for(self.character, self.tactic, settings, self.contest, purpose, lent=lent, use=use)

    def check_not_borrowed(self) -> None:
        if BORROWED in (self.tactic.cliche_of(self.character).id, *self.tactic.boost):
            raise Refusal("Borrowed Faith serves only to resist, to dispel, and in Spiritual Combat.")

    def paid(self, ask: Ask) -> Character:
        character, tactic, contest = self
        fighting = character.stance.using is not None
        return pay(ask, character, tactic, tactic.cliche_of(character).id, contest, fighting=fighting)


def usual_cliche(character: Character, contest: Contest | None = None) -> Cliche:
    """What is rolled against a target number when no cliché is named: the one in use, unless that is a Faith."""
    return character.active if not is_faith(character.active) else character.first_without_faith(contest)


def attempt_task(character: Character, tactic: Tactic, contest: Contest = "physical") -> Attempt:
    """An attempt against a target number."""
    if tactic.using is None:
        tactic = replace(tactic, using=usual_cliche(character, contest).id)
    return Attempt(character, tactic, contest)


def contending(
    first: tuple[Character, Tactic], second: tuple[Character, Tactic], contest: Contest | None
) -> tuple[Attempt, Attempt]:
    """The two attempts of a single action. Unless its kind is stated, it is spiritual where a combat would be."""
    if contest is None:
        openers = [(character, tactic.brought_by(character)) for character, tactic in (first, second)]
        contest = "spiritual" if starts_spiritual_combat(openers) else "physical"
    if contest == "spiritual":
        first, second = ((one, replace(tactic, using=tactic.brought_by(one).id)) for one, tactic in (first, second))
    return Attempt(*first, contest), Attempt(*second, contest)


def against_target(ask: Ask, roll: Roll, target: int | None) -> Result:
    [result] = ask.rolls([roll])
    tell_total(ask, roll.who, result.value, target)
    tell_mishap(ask, roll, result)
    return result


def tell_total(ask: Ask, who: Who | None, total: int, target: int | None) -> None:
    if target is None:
        ask.tell(ROLLS, who, total=total)
    else:
        ask.tell(SUCCEEDS if succeeds(total, target) else FAILS, who, total=total, tn=target)


def single_action_rolls(settings: Settings, first: Attempt, second: Attempt, lent: int) -> list[Roll]:
    """Builds both rolls of a single action. Lent dice count here, but never against a target number."""
    if first.character.id == second.character.id:
        raise Refusal(f"{first.character.name} needs someone else to contend with.")
    if (first.tactic.pump or second.tactic.pump) and not settings.pump_single_actions:
        raise Refusal("Under these rules a single action cannot be pumped.")
    return [attempt.roll(settings, "contest", lent=lent, use="melee") for attempt in (first, second)]


def single_action(ask: Ask, settings: Settings, first: Attempt, second: Attempt, lent: int = 0) -> bool:
    """Plays a single action, and returns whether the first wins."""
    rolls = single_action_rolls(settings, first, second, lent)
    dice = [roll.pool.dice for roll in rolls]
    while True:
        mine, theirs = results = ask.rolls(rolls)
        lead = mine.value - theirs.value
        won = beats(lead, dice[0], dice[1], goliath=settings.goliath)
        if won or beats(-lead, dice[1], dice[0], goliath=settings.goliath):
            break
        ask.tell(TIE_AGAIN, first.character.who, second.character.who, total=mine.value)
    winner, loser = (first.character, second.character) if won else (second.character, first.character)
    ask.tell(WINS, winner.who, loser.who, high=max(results).value, low=min(results).value)
    if not lead:
        ask.tell(GOLIATH, winner.who)
    for roll, result in zip(rolls, results, strict=True):
        tell_mishap(ask, roll, result)
    return won


def tell_mishap(ask: Ask, roll: Roll, result: Result) -> None:
    if result.mishap:
        ask.tell(MISHAP, roll.who)
