"""Affront: building a spell from its aspects, and casting it."""

from math import isclose
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from risuskit.campaign.fights import take_turns_to_cast
from risuskit.campaign.standing import fight_around
from risuskit.campaign.state import Campaign
from risuskit.commands.declare import Action, Group, Opt
from risuskit.commands.effects import lasting
from risuskit.commands.free_names import FreeNames
from risuskit.commands.naming import bearers_named, effect_named, one_character
from risuskit.commands.spellcasting import Aimed, Caster, Length, Payload, PriceSpell, TermView, itemised
from risuskit.commands.tactics import Rolling
from risuskit.dice.ask import Roll
from risuskit.dice.dealer import Dealer
from risuskit.events import Term
from risuskit.limits import POOL
from risuskit.parts.effects import Effect
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.effects import Bearer, check_dispellable
from risuskit.rules.settings import Settings
from risuskit.supplements.affront.odds import affront_odds
from risuskit.supplements.affront.rules import resolving
from risuskit.supplements.affront.rules.backlash import MOST_AFFRONT
from risuskit.supplements.affront.rules.difficulty import (
    Aspects,
    Damage,
    Range,
    Time,
    band,
    damage_level,
    printed_working,
    working,
)
from risuskit.supplements.affront.rules.resolving import Resistance, Spell, can_resist, dispelling_strength
from risuskit.text.report import Chance, Line, Report, percent, possible
from risuskit.text.times import read_duration

_LASTS: dict[Time, str] = {"instant": "", "scene": "scene", "day": "1 day", "permanent": "lasting"}
_COVERS: dict[Length | None, Time] = {None: "instant", "scene": "scene", "timed": "day", "lasting": "permanent"}


class Design(Struct, frozen=True):
    range: Annotated[Range, Opt("How far it reaches.", hint="")] = "touch"
    time: Annotated[Time, Opt("How long it lasts.", hint="")] = "instant"
    delayed: Annotated[bool, Opt("It waits for `trigger`, or for --after.")] = False
    after: Annotated[str, Opt("It is delayed by so long.")] = ""
    damage: Annotated[Damage | None, Opt("It takes 1, 2 or 3 dice from its target.")] = None
    transformation: Annotated[int, Opt("The GM's number for how much it changes.", high=POOL)] = 0
    detection: Annotated[int, Opt("The GM's number for how well hidden the thing is.", high=POOL)] = 0
    protection: Annotated[int, Opt("Dice of harm that it negates, in all.", high=POOL)] = 0
    summon: Annotated[int, Opt("The strength of what it summons, or with --lifts dispels.", high=POOL)] = 0
    lifts: Annotated[str, Opt("An effect or summoned being that it dispels or banishes.", "effect")] = ""
    distracted: Annotated[bool, Opt("It is cast in danger. In a fight it always is.")] = False
    undistracted: Annotated[bool, Opt("The GM waives that for a casting in a fight.", gm=True)] = False
    on_the_fly: Annotated[bool, Opt("It is made up on the spot.")] = False
    concentration: Annotated[bool, Opt("An action is spent preparing it: in a fight, the round before.")] = False
    component: Annotated[bool, Opt("It consumes something.")] = False
    difficulty: Annotated[int | None, Opt("A printed difficulty, to use instead of the sum.", low=1, gm=True)] = None
    affront: Annotated[int, Opt("The dice with which the universe pushes back.", high=MOST_AFFRONT)] = 0
    resist: Annotated[bool, Opt("Its targets get a resistance roll.", gm=True)] = False
    resist_tn: Annotated[int | None, Opt("They do, against this number instead of the difficulty.", low=1, gm=True)] = (
        None
    )
    aimed: Annotated[Aimed, Group()] = Aimed()
    payload: Annotated[Payload, Group()] = Payload()
    foe: Annotated[Rolling, Group("foe-", "As --{}, for the resistance roll.", gm=True)] = Rolling()

    def terms(self, settings: Settings) -> list[Term]:
        aspects = Aspects(
            range=self.range,
            time=max(self.time, _COVERS[self.aimed.length], key=list(_LASTS).index),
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

    def check(self, campaign: Campaign) -> None:
        """Whatever is wrong with the spell itself, whoever casts it and however the dice fall."""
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
        """A fight distracts its casters and, without the GM's number, a dispelling is sized by what it lifts."""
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


class CastAffront(Action, tag="affront"):
    """Cast a spell built from aspects.

    risus affront Merlin --name Fireball --on Troll --range ranged --damage maim --affront 2 --resist
    """

    rule_set = "Affront"
    priced_by = "spell affront"
    dice_order = "the spell, the caster's check, the Affront, the failure table, each resistance"

    caster: Caster
    design: Annotated[Design, Group()] = Design()

    player = "caster"
    builds = True

    def check_design(self, campaign: Campaign) -> None:
        self.design.check(campaign)

    def run(self, campaign: Campaign, ask: Dealer) -> dict[str, object]:
        magician = one_character(campaign, self.caster)
        turns = 2 if self.design.concentration else 1
        if not take_turns_to_cast(campaign, ask, magician, secret=self.design.aimed.secret, turns=turns):
            return {}
        design = self.design.sized_up(campaign, magician)
        attempt, targets = design.aimed.begin(campaign, self.caster)
        caster, spell = attempt.character, design.spell(campaign.settings)
        unnamed = "Summon Servant" if design.summons else "Unnamed Spell"
        effect = design.aimed.effect(campaign, caster, "affront", unnamed, _LASTS[design.time])
        left = resolving.protecting(effect, design.protection, instant=design.instant)
        fitted = [(target, design.payload.fitted(left, target)) for target in targets]
        dispelled = design.dispelled(campaign)
        if design.harm and not design.aimed.on:
            raise Refusal("Say who the spell harms, with --on.")
        works = resolving.cast(campaign, ask, spell, attempt, effect)
        if works and dispelled:
            for bearer, old in dispelled:
                resolving.dispel(campaign, ask, spell, caster, bearer, old)
        elif works and design.summons:
            name, _ = FreeNames(campaign).take(resolving.being_called(effect))
            being = replace(effect, dice=design.payload.strength or design.summon)
            resolving.summon(campaign, ask, spell, caster, being, name)
        elif works:
            for target, landing in fitted:
                resolving.strike(campaign, ask, spell, caster, target, landing)
        return {"difficulty": spell.difficulty, "band": band(spell.difficulty), "works": works}


def _first_resistance(
    campaign: Campaign, settings: Settings, design: Design, caster: Character
) -> tuple[Roll, int] | None:
    """The first resistance roll that play would make, and its number. Targets that play refuses are refused."""
    for target in design.aimed.known_targets(campaign, caster):
        design.payload.cliche_on(target)
    spell = design.spell(settings)
    resisting = design.resisting(campaign, caster, spell)
    rolls = [spell.resistance.attempt(one).roll(settings, "resistance") for one in resisting]
    return (rolls[0], spell.resistance.target_number) if rolls else None


class AffrontPrice(Struct, frozen=True):
    """A spell's difficulty, then its `AffrontOdds`."""

    difficulty: int
    by_aspects: int
    band: str
    terms: list[TermView]
    affront: int
    fizzles: float
    works: float
    tires: float
    fails: float
    lands: float

    def chances(self) -> list[Chance]:
        outcomes = possible(
            Chance("Works", self.works),
            Chance("Works, and tires", self.tires),
            Chance("Fizzles", self.fizzles),
            Chance("Backfires", self.fails, feared=True),
        )
        unresisted = isclose(self.lands, self.works + self.tires)
        return outcomes if unresisted else outcomes + possible(Chance("Gets past resistance", self.lands))


class PriceAffront(PriceSpell[AffrontPrice], tag="spell affront"):
    """A spell's difficulty and band, with the chance of each outcome.

    risus spell affront --range area --time scene --transformation 1 --concentration
    risus spell affront --range ranged --damage deadly --affront 2 --caster 3d6
    """

    rule_set = "Affront"

    design: Annotated[Design, Group()] = Design()

    def answer(self, campaign: Campaign) -> Report[AffrontPrice]:
        settings = self.under.settings(campaign)
        caster = self.magician(campaign, settings)
        design = self.design.sized_up(campaign, caster)
        terms = design.terms(settings)
        difficulty, (items, lines) = sum(term.amount for term in terms), itemised(terms)
        resistance = _first_resistance(campaign, settings, design, caster)
        odds = affront_odds(settings, design.aimed.attempt(caster), difficulty, design.affront, resistance)
        outcomes = {
            "works": odds.works,
            "works and tires": odds.tires,
            "backfires": odds.fails,
            "fizzles": odds.fizzles,
        }
        chances = ", ".join(f"{outcome} {percent(chance)}" for outcome, chance in outcomes.items() if chance)
        against = f"against Affront {design.affront}" if design.affront else "with no Affront"
        lines += [Line("working", f"{caster.name}, {against}: {chances}")]
        if resistance and (resister := resistance[0].who):
            lines.append(Line("working", f"It gets past {resister.name}'s resistance too: {percent(odds.lands)}"))
        elif (design.resist or design.resist_tn) and (design.aimed.on or design.summon):
            lines.append(Line("aside", "Nobody that it reaches gets a resistance roll."))
        elif design.resist or design.resist_tn:
            lines.append(Line("aside", "Name a target with --on for the chance of getting past their resistance."))
        by_aspects = sum(term.amount for term in replace(design, difficulty=None).terms(settings))
        also = f" (its aspects add up to {by_aspects})" if by_aspects != difficulty else ""
        data = AffrontPrice(difficulty, by_aspects, band(difficulty), items, design.affront, *odds)
        headline = Line("headline", f"Difficulty {difficulty}: {band(difficulty)}{also}")
        return Report(data, [headline, *lines], data.chances())
