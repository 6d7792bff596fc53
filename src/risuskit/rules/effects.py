"""Laying effects, weakening them, and their ending."""

from typing import TypeVar, cast

from msgspec.structs import replace

from risuskit import limits
from risuskit.dice.ask import Ask
from risuskit.events.magic import (
    BEING_RELEASED,
    BEYOND_HARM,
    EFFECT_EASES,
    EFFECT_ENDS,
    EFFECT_LAID,
    EFFECT_RELEASED,
    EFFECT_RETURNS,
    EFFECT_SPARES,
    EFFECT_WEAKENS,
    SPELL_FINDS_NO_DICE,
    SPELL_HARMS,
)
from risuskit.parts.effects import Effect, Ending, Relief
from risuskit.parts.fields import FieldsOf
from risuskit.parts.sites import Site
from risuskit.parts.time import Span
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.character import Character
from risuskit.rules.combat.losses import lose_in_or_out, rallied
from risuskit.rules.combat.wounds import protect, show_loss

Bearer = Character | Site
B = TypeVar("B", bound=Bearer)


def lay(ask: Ask, bearer: B, effect: Effect) -> B:
    limits.check(len(bearer.effects) + 1, limits.CLICHES, "effects on one target")
    if effect.embodied:
        return replace(bearer, effects=(*bearer.effects, effect))
    cliche = bearer.cliche(effect.modifies).name if isinstance(bearer, Character) and effect.modifies else None
    change = f"{effect.change(effect.only):+}" if cliche else None
    dice = effect.dice if effect.dice and not cliche else None
    ask.tell(
        EFFECT_LAID,
        bearer.who,
        effect=effect.name,
        dice=dice,
        cliche=cliche,
        change=change,
        only=effect.only,
        about=effect.id,
    )
    laid = replace(bearer, effects=(*bearer.effects, effect))
    if effect.disables and isinstance(laid, Character) and isinstance(bearer, Character):
        return cast(B, laid.refitted(bearer))
    return laid


def soured(effect: Effect, cliche: int) -> Effect:
    """A boon that is turned on its caster: a penalty of the same size, on the cliché that cast it."""
    return Effect(
        effect.id,
        effect.name,
        max(1, effect.dice),
        source=effect.source,
        harmful=True,
        modifies=cliche,
        ends=effect.ends,
        scene=effect.scene,
        melee=effect.melee,
        secret=effect.secret,
    )


def land(ask: Ask, bearer: B, effect: Effect, harm: int, *, instant: bool) -> B:
    """Lands a spell: it takes any dice from the cliché in use and, unless it is instant, stays."""
    if harm and isinstance(bearer, Character) and bearer.untouchable:
        ask.tell(BEYOND_HARM, bearer.who, effect=effect.name, about=effect.id)
    elif harm and isinstance(bearer, Character) and bearer.helpless != "away" and bearer.dice_in_fight("physical"):
        bearer = cast(B, _harmed(ask, bearer, effect, harm))
    elif harm:
        ask.tell(SPELL_FINDS_NO_DICE, bearer.who, effect=effect.name, about=effect.id)
    return bearer if instant else lay(ask, bearer, effect)


def _harmed(ask: Ask, victim: Character, effect: Effect, harm: int) -> Character:
    victim, harm = protect(ask, victim, harm)
    if harm:
        dice = min(harm, victim.dice_in_fight("physical"))
        ask.tell(SPELL_HARMS, victim.who, effect=effect.name, dice=dice, about=effect.id)
    show_loss(ask, victim, harm, effect.id)
    return lose_in_or_out(victim, victim.active.id, harm, "physical")


def release(ask: Ask, bearer: B, effect: Effect, now: int) -> B:
    """Sets off a delayed spell, whose time starts now."""
    if not (held := effect.held):
        raise Refusal(f"{effect.name} is not waiting to go off.")
    ask.tell(BEING_RELEASED if effect.embodied else EFFECT_RELEASED, bearer.who, effect=effect.name, about=effect.id)
    live = replace(effect, held=None, scene=held.scene, ends=None if held.lasts is None else now + held.lasts)
    return land(ask, _without(bearer, effect), live, held.harm, instant=held.instant)


def _without(bearer: B, effect: Effect) -> B:
    return replace(bearer, effects=tuple(other for other in bearer.effects if other.id != effect.id))


def lift(ask: Ask, bearer: B, effect: Effect) -> B:
    if not effect.embodied:  # a being's coming and going are told of the being
        ask.tell(EFFECT_ENDS, bearer.who, effect=effect.name, about=effect.id)
    return cast(B, bearer.without_effect(effect)) if isinstance(bearer, Character) else _without(bearer, effect)


def lift_ending(ask: Ask, bearer: B, ending: Ending) -> B:
    for effect in bearer.effects:
        if effect.ends_with(ending):
            bearer = lift(ask, bearer, effect)
    return bearer


def check_dispellable(bearer: Bearer, effect: Effect) -> None:
    if effect.possesses:
        raise Refusal(
            f"No dispelling ends a possession: that takes Spiritual Combat, so attack {bearer.name} with a Faith.",
            Remedy("Or the GM can {} it.", "lift"),
        )


def exorcised(ask: Ask, host: Character) -> Character:
    """Returns the host without any possession whose spirit is beaten."""
    for effect in host.effects:
        if effect.possesses and len(effect.lost) >= effect.dice:
            host = rallied(lift(ask, host, effect))
    return host


def changed(bearer: B, effect: Effect, **changes: FieldsOf[Effect]) -> B:
    return replace(bearer, effects=tuple(replace(one, **changes) if one is effect else one for one in bearer.effects))


def outlasts(relief: Relief, effect: Effect) -> bool:
    return relief.ends is None or (effect.ends is not None and relief.ends >= effect.ends)


def weaken(ask: Ask, bearer: B, effect: Effect, relief: Relief) -> B:
    """Take dice off an effect: for good if the relief is as long and as wide as it is, else for a while or for some."""
    for_good = outlasts(relief, effect)
    if for_good and relief.people is None:
        if relief.dice >= effect.dice:
            return lift(ask, bearer, effect)
        ask.tell(EFFECT_WEAKENS, bearer.who, effect=effect.name, dice=effect.dice - relief.dice, about=effect.id)
        return changed(bearer, effect, dice=effect.dice - relief.dice)
    left = max(0, effect.strength - relief.dice)
    what = EFFECT_SPARES if for_good else EFFECT_EASES
    ask.tell(what, bearer.who, effect=effect.name, dice=left, people=relief.people, about=effect.id)
    return changed(bearer, effect, reliefs=(*effect.reliefs, replace(relief, ends=None) if for_good else relief))


def next_expiry(bearer: Bearer, now: int, span: Span) -> int | None:
    ends = [end for effect in bearer.effects for end in (effect.ends, *[relief.ends for relief in effect.reliefs])]
    return min((end for end in ends if end is not None), default=None)


def expire(ask: Ask, bearer: B, start: int, end: int, span: Span) -> B:
    for effect in bearer.effects:
        reliefs = tuple(relief for relief in effect.reliefs if relief.ends is None or relief.ends > end)
        if effect.ends is not None and effect.ends <= end:
            bearer = release(ask, bearer, effect, end) if effect.held else lift(ask, bearer, effect)
        elif reliefs != effect.reliefs:
            ask.tell(EFFECT_RETURNS, bearer.who, effect=effect.name, about=effect.id)
            bearer = changed(bearer, effect, reliefs=reliefs)
    return bearer
