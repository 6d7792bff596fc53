"""Casting Call, applied to whole characters."""

from msgspec.structs import replace

from risuskit.dice.ask import Ask
from risuskit.dice.every import Silent
from risuskit.parts.cliche import Contest
from risuskit.parts.effects import Effect
from risuskit.rules.character import Character
from risuskit.rules.combat.losses import rallied
from risuskit.rules.effects import lay, lift
from risuskit.supplements.casting_call.events import SHIFTS, SPELL_HEALS, SPELL_HEALS_NOTHING
from risuskit.supplements.casting_call.rules.spells import SHAPES, Shapeshift


def shapeshift(ask: Ask, target: Character, cliche_id: int, into: str, change: Shapeshift, effect: Effect) -> Character:
    """Lays a shape over the cliché until the effect ends. An earlier shape ends first."""
    for earlier in target.effects:
        if earlier.shape and earlier.modifies == cliche_id:
            target = lift(ask, target, earlier)
    cliche = target.cliche(cliche_id)
    ask.tell(SHIFTS, target.who, old=cliche.name, new=into, about=effect.id)
    lowered = SHAPES[change].dice_lost
    return lay(Silent(), target, replace(effect, harmful=True, shape=into, modifies=cliche_id, lowered=lowered))


def control(ask: Ask, target: Character, cliche_id: int, by: int, task: Contest, effect: Effect) -> Character:
    return lay(ask, target, replace(effect, dice=abs(by), harmful=by < 0, modifies=cliche_id, only=task))


def mend(ask: Ask, target: Character, cliche_id: int, dice: int, task: Contest) -> Character:
    """Gives back dice to a cliché, but only those lost in that kind of contest."""
    cliche = target.cliche(cliche_id)
    healed = cliche.healed(dice, task)
    regained = len(cliche.lost) - len(healed.lost)
    ask.tell(SPELL_HEALS if regained else SPELL_HEALS_NOTHING, target.who, dice=regained, task=task)
    return rallied(target.with_cliche(healed))
