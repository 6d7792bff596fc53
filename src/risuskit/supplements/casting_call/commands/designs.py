"""Each kind of spell: its options, its five factors, and what it does to a target."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from risuskit.campaign.state import Campaign
from risuskit.commands.magic.effects import modified
from risuskit.commands.magic.spellcasting import Aimed, Payload
from risuskit.commands.parsing.declare import Group, Opt
from risuskit.dice.ask import Ask
from risuskit.dice.enumeration import DefaultsAsk
from risuskit.limits import POOL
from risuskit.parts.cliche import Contest
from risuskit.parts.effects import Effect
from risuskit.readers.names import either, fold, matches, tidy_name
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.losses import lose_in_or_out
from risuskit.rules.effects import Bearer, land, lay, soured
from risuskit.rules.settings import Settings
from risuskit.supplements.casting_call.events import TRANSMUTES
from risuskit.supplements.casting_call.rules import casting, spells
from risuskit.supplements.casting_call.rules.casting import Rebound, Spell, check_reach, lasts_a_melee
from risuskit.supplements.casting_call.rules.spells import (
    HIGHEST_RUNG,
    LASTING,
    MELEE,
    PERSONAL,
    RUNGS,
    TOUCH,
    Backlash,
    Factor,
    Factors,
    Shapeshift,
    Transmutation,
)


def _rungs(factor: Factor) -> Opt:
    return Opt(f"A number from 0 to {HIGHEST_RUNG}, or {either(list(RUNGS[factor]))}.", suggests=tuple(RUNGS[factor]))


Reach = Annotated[str, _rungs("reach")]
Scope = Annotated[str, _rungs("scope")]
Lasting = Annotated[str, _rungs("duration")]
Impact = Annotated[str, _rungs("impact")]
Changed = Annotated[str, Opt("The target's cliché.", "cliche", blank="their first")]


def rung(factor: Factor, typed: str, usually: int = 0) -> int:
    if not typed:
        return usually
    named = [*RUNGS[factor].items(), *[(str(number), number) for number in range(HIGHEST_RUNG + 1)]]
    found = {number for _, number in matches(typed.replace("color", "colour").partition("/")[0], named)}
    if len(found) != 1:
        raise Refusal(
            f'--{factor} is a number from 0 to {HIGHEST_RUNG}, or {either(list(RUNGS[factor]))}, not "{typed[:40]}".'
        )
    return found.pop()


def _meant_or(caster: Character, typed: str, casting: int) -> int:
    """The cliché that a curse was meant for, if its caster has one so named."""
    with suppress(Refusal):
        return modified(caster, typed) if typed else casting
    return casting


class Design(Struct, frozen=True, kw_only=True):
    reach: Reach = ""
    duration: Lasting = ""
    aimed: Annotated[Aimed, Group()] = Aimed()
    backlash: Annotated[
        Backlash | None, Opt("On a miss: dice lost, the spell turned on its caster, or tools lost.", gm=True)
    ] = None
    backlash_dice: Annotated[int, Opt("How many dice a backlash takes.", low=1, high=POOL, gm=True)] = 1
    tn: Annotated[int | None, Opt("A target number, to use instead of the sum.", low=1, gm=True)] = None

    title: ClassVar[str] = "Unnamed Spell"

    def factors(self, settings: Settings) -> Factors:
        return self.rungs(settings)._replace(stated=self.tn)

    def rungs(self, settings: Settings) -> Factors:
        raise TypeError("every design defines rungs")

    def land(self, ask: Ask, target: Bearer, effect: Effect, factors: Factors) -> Bearer:
        return target

    def turn(self, ask: Ask, caster: Character, effect: Effect, factors: Factors, rebound: Rebound) -> Bearer:
        """Turns the spell on its caster, never to help: a curse lands as meant, and anything else as a penalty."""
        return caster

    def spell(self, campaign: Campaign, factors: Factors, caster: Character, targets: Sequence[Bearer]) -> Spell:
        """Builds the spell. One that could not land is refused, whatever the dice would say."""
        for_a_melee = lasts_a_melee(factors) and not self.aimed.lasts
        effect = self.aimed.effect(campaign, caster, "casting call", self.title, "scene" if for_a_melee else "lasting")
        if for_a_melee:
            effect = replace(effect, melee=True)
        for target in targets:
            self.land(DefaultsAsk(), target, effect, factors)
        return Spell(factors, effect, self.land, self.turn, self.backlash, self.backlash_dice)

    @property
    def unfinished(self) -> bool:
        """Whether the design lacks something that casting needs, and that its price does not depend on."""
        return False

    @property
    def is_hostile(self) -> bool:
        """Whether the spell is plainly meant to harm its targets. A change of shape or of gear may be a favour."""
        return False

    def check_castable(self, campaign: Campaign, factors: Factors, caster: Character) -> None:
        """For a price: refuse what casting would, as far as the caster and the targets are known."""
        targets = self.aimed.known_targets(campaign, caster)
        if caster.id in campaign.characters:
            check_reach(factors, caster, self.aimed.targets(campaign, caster))
        self.spell(campaign.copy(), factors, caster, [] if self.unfinished else targets)

    def details(self) -> dict[str, int]:
        return {}

    def duration_rung(self, usually: int) -> int:
        """Returns the duration's rung, raised to cover a stated length. The GM tells the middle rungs apart."""
        chosen, length = rung("duration", self.duration, usually), self.aimed.length
        if length is None or (length == "timed" and chosen > MELEE):
            return chosen
        return max(chosen, MELEE if length == "scene" else LASTING)

    def reach_rung(self) -> int:
        return rung("reach", self.reach, TOUCH if self.aimed.on else PERSONAL)


class Transmuting(Design, frozen=True):
    change: Annotated[Transmutation, Opt("How unlike the two things are.")]
    pounds: Annotated[float | None, Opt("Its weight.", hint="")] = None
    kilos: Annotated[float | None, Opt("Or its weight in kilograms.")] = None
    object_: Annotated[str, Opt("What is changed. It is noted on whoever or wherever --on names.", "gear")] = (
        "something"
    )
    into: Annotated[str, Opt("What it becomes.")] = "something else"

    title = "Transmutation"

    def rungs(self, settings: Settings) -> Factors:
        if (self.pounds is None) == (self.kilos is None):
            raise Refusal("Give the weight, in --pounds or in --kilos.")
        pounds = (self.kilos or 0) * spells.POUNDS_A_KILO if self.pounds is None else self.pounds
        reach, duration = rung("reach", self.reach, TOUCH), self.duration_rung(LASTING)
        return spells.transmutation(pounds, self.change, reach, duration, adds=settings.transmute_adds)

    def land(self, ask: Ask, target: Bearer, effect: Effect, factors: Factors) -> Bearer:
        old, new = tidy_name(self.object_), tidy_name(self.into)
        ask.tell(TRANSMUTES, target.who, old=old, new=new, about=effect.id)
        return lay(DefaultsAsk(), target, replace(effect, note=f"{old} is {new}", disables=self._gear_of(target)))

    def turn(self, ask: Ask, caster: Character, effect: Effect, factors: Factors, rebound: Rebound) -> Bearer:
        return lay(ask, caster, soured(effect, rebound.cliche))

    def _gear_of(self, target: Bearer) -> str:
        """Returns the target's gear that the object is, if any. It may be anything, so whole words must match."""
        words = set(fold(self.object_).split())
        gear = [item.name for item in target.gear] if isinstance(target, Character) else []
        fitting = [name for name in gear if words <= set(fold(name).split())]
        return min(fitting, key=len, default="")


class Shapeshifting(Design, frozen=True):
    change: Annotated[Shapeshift, Opt("How unlike the two shapes are.")]
    into: Annotated[str, Opt("What the cliché becomes.")] = ""
    cliche: Changed = ""

    title = "Shapeshift"

    @property
    def unfinished(self) -> bool:
        return not self.into

    def rungs(self, settings: Settings) -> Factors:
        return spells.shapeshifting(self.change, self.reach_rung(), self.duration_rung(MELEE))

    def details(self) -> dict[str, int]:
        return {"dice_lost": spells.SHAPES[self.change].dice_lost}

    def land(self, ask: Ask, target: Bearer, effect: Effect, factors: Factors) -> Bearer:
        id = modified(target, self.cliche)
        assert isinstance(target, Character)
        return self._shift(ask, target, id, effect)

    def _shift(self, ask: Ask, target: Character, id: int, effect: Effect) -> Character:
        if not self.into:
            raise Refusal("Say what the cliché becomes, with --into.")
        taken = [other.name for other in target.cliches + target.shaped if other.id != id]
        if fold(self.into) in map(fold, taken):
            raise Refusal(f"{target.name} already has a cliché called {self.into}.")
        return casting.shapeshift(ask, target, id, tidy_name(self.into), self.change, effect)

    def turn(self, ask: Ask, caster: Character, effect: Effect, factors: Factors, rebound: Rebound) -> Bearer:
        """Turns the shape on its caster. Only its cost lands if it is what they wanted, or would end another."""
        if not (rebound.wanted or any(one.shape for one in caster.effects)):
            with suppress(Refusal):
                return self._shift(ask, caster, _meant_or(caster, self.cliche, rebound.cliche), effect)
        return lay(ask, caster, soured(replace(effect, dice=spells.SHAPES[self.change].dice_lost), rebound.cliche))


class BodyControl(Design, frozen=True):
    by: Annotated[int, Opt("Dice to add, or with a minus to take away.", low=-POOL, high=POOL)]
    cliche: Changed = ""
    heal: Annotated[bool, Opt("Give back dice lost in that kind of contest, instead of adding any.")] = False

    title = "Body Control"
    task: ClassVar[Contest] = "physical"

    @property
    def is_hostile(self) -> bool:
        return self.by < 0

    def rungs(self, settings: Settings) -> Factors:
        if self.heal and self.by < 0:
            raise Refusal("Healing gives dice back, so --by cannot be negative.")
        return spells.control(self.by, self.reach_rung(), self.duration_rung(MELEE))

    def land(self, ask: Ask, target: Bearer, effect: Effect, factors: Factors) -> Bearer:
        id = modified(target, self.cliche)
        assert isinstance(target, Character)
        if not self.heal:
            return casting.control(ask, target, id, self.by, self.task, effect)
        worst = max(target.cliches, key=lambda cliche: cliche.lost.count(self.task))
        return casting.mend(ask, target, id if self.cliche else worst.id, self.by, self.task)

    def turn(self, ask: Ask, caster: Character, effect: Effect, factors: Factors, rebound: Rebound) -> Bearer:
        if self.heal:
            return lose_in_or_out(caster, rebound.cliche, self.by, self.task)
        if self.by > 0:
            return lay(ask, caster, soured(replace(effect, dice=self.by), rebound.cliche))
        return casting.control(ask, caster, _meant_or(caster, self.cliche, rebound.cliche), self.by, self.task, effect)


class MindControl(BodyControl, frozen=True):
    title = "Mind Control"
    task = "mental"


class Divining(Design, frozen=True):
    scope: Scope = ""
    impact: Impact = ""

    title = "Divination"

    def rungs(self, settings: Settings) -> Factors:
        scope, impact = rung("scope", self.scope), rung("impact", self.impact)
        return spells.divination(self.reach_rung(), scope, rung("duration", self.duration), impact)


class Weaving(Design, frozen=True):
    nature: Annotated[str, _rungs("nature")] = ""
    scope: Scope = ""
    impact: Impact = ""
    payload: Annotated[Payload, Group()] = Payload()

    @property
    def unfinished(self) -> bool:
        return bool(self.payload.harm) and not self.aimed.on

    @property
    def is_hostile(self) -> bool:
        return self.payload.is_hostile

    def rungs(self, settings: Settings) -> Factors:
        """Returns the five factors. As in Body Control, the scope is no less than the dice that it moves."""
        scope = max(rung("scope", self.scope), self.payload.dice + (self.payload.harm or 0))
        duration, nature = self.duration_rung(0), rung("nature", self.nature)
        return Factors(self.reach_rung(), scope, duration, nature, rung("impact", self.impact))

    def land(self, ask: Ask, target: Bearer, effect: Effect, factors: Factors) -> Bearer:
        instant = not (factors.duration or self.aimed.lasts)
        self.payload.check_lasts(instant, "a --duration")
        if self.payload.harm and not self.aimed.on:
            raise Refusal("Say who the spell harms, with --on.")
        return land(ask, target, self.payload.fitted(effect, target), self.payload.harm or 0, instant=instant)

    def turn(self, ask: Ask, caster: Character, effect: Effect, factors: Factors, rebound: Rebound) -> Bearer:
        payload = self.payload
        effect = replace(effect, dice=payload.dice, harmful=payload.harmful)
        if payload.harmful and payload.modifies:
            effect = replace(effect, modifies=_meant_or(caster, payload.modifies, rebound.cliche))
        elif not payload.harmful:
            effect = soured(effect, rebound.cliche)
        return land(ask, caster, effect, payload.harm or 0, instant=not factors.duration)
