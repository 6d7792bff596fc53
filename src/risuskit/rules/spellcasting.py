"""What Affront and Casting Call share: a cliché rolled against a number, and a spell landing."""

from collections.abc import Sequence

from risuskit.dice.ask import Ask
from risuskit.events import Term
from risuskit.events.magic import SPELL_CAST, SPELL_FIZZLES, SPELL_WORKING
from risuskit.parts.cliche import Contest
from risuskit.parts.effects import Effect
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.single import Attempt, tell_mishap
from risuskit.rules.core.rolls import succeeds
from risuskit.rules.effects import Bearer
from risuskit.rules.settings import Settings

SPELL = "the spell"
CASTING: Contest = "mental"
"""So Mind Control helps or hinders it, and wounds do not halve it."""


def _as_sum(terms: Sequence[Term]) -> str:
    signed = " ".join(f"{'-' if term.amount < 0 else '+'} {abs(term.amount)} ({term.label})" for term in terms)
    return signed.removeprefix("+ ")


def check_targets(targets: Sequence[Bearer]) -> None:
    for target in targets:
        if isinstance(target, Character):
            target.check_present()
            if target.dead:
                raise Refusal(f"{target.name} is dead.")


def roll_spell(
    ask: Ask, settings: Settings, attempt: Attempt, spell: Effect, terms: Sequence[Term], target: int
) -> tuple[Character, bool]:
    """The caster, having paid for any pump, and whether the roll was enough. A miss just fizzles."""
    roll = attempt.roll(settings, SPELL)
    [result] = ask.rolls([roll])
    cast = succeeds(result.value, target)
    ask.tell(
        SPELL_CAST if cast else SPELL_FIZZLES,
        attempt.character.who,
        spell=spell.name,
        total=result.value,
        tn=target,
        about=spell.id,
    )
    ask.tell(SPELL_WORKING, roll.who, terms=_as_sum(terms), tn=target)
    tell_mishap(ask, roll, result)
    return attempt.paid(ask), cast
