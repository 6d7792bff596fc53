"""The options that build a spell from its aspects, shared by casting it and pricing it."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from risuskit.campaign.standing import fight_around
from risuskit.campaign.state import Campaign
from risuskit.commands.core.tactics import Rolling
from risuskit.commands.magic.effects import lasting
from risuskit.commands.magic.spellcasting import Aimed, Length, Payload
from risuskit.commands.parsing.declare import Group, Opt
from risuskit.commands.parsing.names import bearers_named, effect_named
from risuskit.events import Term
from risuskit.limits import POOL
from risuskit.parts.effects import Effect
from risuskit.readers.times import read_duration
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.effects import Bearer, check_dispellable
from risuskit.rules.settings import Settings
from risuskit.supplements.affront.rules.difficulty import (
    MOST_AFFRONT,
    Aspects,
    Damage,
    Range,
    Time,
    damage_level,
    printed_working,
    working,
)
from risuskit.supplements.affront.rules.resolving import Resistance, Spell, can_resist, dispelling_strength

LASTS: dict[Time, str] = {"instant": "", "scene": "scene", "day": "1 day", "permanent": "lasting"}
_COVERS: dict[Length | None, Time] = {None: "instant", "scene": "scene", "timed": "day", "lasting": "permanent"}


class Design(Struct, frozen=True):
    range: Annotated[Range, Opt("How far it reaches.", hint="")] = "touch"
    time: Annotated[Time, Opt("How long it lasts.", hint="")] = "instant"
    delayed: Annotated[bool, Opt("It waits until the GM sets it off, or for the time in --after.")] = False
    after: Annotated[str, Opt("It is delayed by so long.")] = ""
    damage: Annotated[Damage | None, Opt("It takes 1, 2 or 3 dice from its target.")] = None
    transformation: Annotated[int, Opt("The GM's number for how much it changes.", high=POOL)] = 0
    detection: Annotated[int, Opt("The GM's number for how well hidden the thing is.", high=POOL)] = 0
    protection: Annotated[int, Opt("Dice of harm that it negates, in all.", high=POOL)] = 0
    summon: Annotated[int, Opt("The strength of what it summons or dispels.", high=POOL)] = 0
    lifts: Annotated[str, Opt("An effect or summoned being that it dispels or banishes.", "effect")] = ""
    distracted: Annotated[bool, Opt("It is cast in danger. In a fight it always is.", circumstance=True)] = False
    undistracted: Annotated[bool, Opt("The GM waives that for a casting in a fight.", gm=True, circumstance=True)] = (
        False
    )
    on_the_fly: Annotated[bool, Opt("It is made up on the spot.", circumstance=True)] = False
    concentration: Annotated[bool, Opt("An action is spent preparing it: in a fight, the round before.")] = False
    component: Annotated[bool, Opt("It consumes something.")] = False
    difficulty: Annotated[int | None, Opt("A printed difficulty, to use instead of the sum.", low=1, gm=True)] = None
    affront: Annotated[int, Opt("The dice with which the universe pushes back.", high=MOST_AFFRONT)] = 0
    resist: Annotated[bool, Opt("Its targets get a resistance roll.", gm=True)] = False
    resist_tn: Annotated[
        int | None, Opt("They resist against this number, instead of the difficulty.", low=1, gm=True)
    ] = None
    aimed: Annotated[Aimed, Group()] = Aimed()
    payload: Annotated[Payload, Group()] = Payload()
    foe: Annotated[Rolling, Group("foe-", "As --{}, for the resistance roll.", gm=True, circumstances=True)] = Rolling()

    def terms(self, settings: Settings) -> list[Term]:
        aspects = Aspects(
            range=self.range,
            time=max(self.time, _COVERS[self.aimed.length], key=list(LASTS).index),
            delayed=self.waits,
            damage=self.damage,
            harm=self.harm,
            strength=self.payload.dice,
            transformation=self.transformation,
            detection=self.detection,
            protection=self.protection,
            summon=self.summon,
            distracted=self.distracted,
            on_the_fly=self.on_the_fly,
            concentration=self.concentration,
            component=self.component,
        )
        if self.difficulty:
            return printed_working(aspects, settings.affront_bands, self.difficulty)
        return working(aspects, settings.affront_bands)

    def spell(self, settings: Settings) -> Spell:
        terms = self.terms(settings)
        resist_tn = self.resist_tn or sum(term.amount for term in terms)
        return Spell(
            terms=terms,
            affront=self.affront,
            resistance=Resistance(bool(self.resist or self.resist_tn), resist_tn, self.foe.tactic),
            harm=self.harm,
            instant=self.instant,
            delayed=self.waits,
            after=read_duration(self.after) if self.after else None,
        )

    @property
    def waits(self) -> bool:
        return self.delayed or bool(self.after)

    @property
    def summons(self) -> bool:
        return bool(self.summon) and not self.lifts

    @property
    def instant(self) -> bool:
        return self.time == "instant" and not self.aimed.lasts

    @property
    def harm(self) -> int:
        return damage_level(self.damage) if self.payload.harm is None else self.payload.harm

    @property
    def is_hostile(self) -> bool:
        """Whether the spell is meant to harm its targets now. A trap is not."""
        return (bool(self.harm) or self.payload.is_hostile) and not (self.waits or self.summons)

    def check(self, campaign: Campaign) -> None:
        """Refuses whatever is wrong with the spell itself, whoever casts it and however the dice fall."""
        lasting(campaign, self.aimed.lasts)
        if self.after:
            campaign.clock.after(read_duration(self.after))
        if (self.summon or self.lifts) and (self.harm or self.payload.modifies):
            raise Refusal("A spell that summons or dispels cannot also take or modify dice. Cast two spells.")
        if self.distracted and self.undistracted:
            raise Refusal("A caster is either distracted or undistracted, not both.")
        if self.lifts and self.waits:
            raise Refusal("A dispelling cannot be delayed.")
        self.payload.check_lasts(self.instant and not self.summons, "a --time")

    def sized_up(self, campaign: Campaign, caster: Character) -> "Design":
        """Fills in the design: a fight distracts, and a dispelling with no number is sized by what it lifts."""
        self.check(campaign)
        fighting = caster.id in campaign.characters and fight_around(campaign, caster) is not None
        lifted = [old for _, old in self.dispelled(campaign)]
        return replace(
            self,
            distracted=self.distracted or (fighting and not self.undistracted),
            summon=self.summon or (dispelling_strength(lifted) if lifted else 0),
        )

    def dispelled(self, campaign: Campaign) -> list[tuple[Bearer, Effect]]:
        borne = effect_named(campaign, self.lifts, self.aimed.on) if self.lifts else []
        for bearer, effect in borne:
            check_dispellable(bearer, effect)
        return borne

    def resisting(self, campaign: Campaign, caster: Character, spell: Spell) -> list[Character]:
        """Those who are sure to get a resistance roll."""
        if self.summons or not spell.resistance.granted:
            return []
        reached = [bearer for bearer, _ in self.dispelled(campaign)] or bearers_named(campaign, self.aimed.on)
        for one in reached:
            if isinstance(one, Character):
                one.check_unveiled()
        return [one for one in reached if can_resist(one, caster)]
