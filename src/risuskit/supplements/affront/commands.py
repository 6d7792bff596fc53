"""Affront: building a spell from its aspects, and casting it."""

from math import isclose
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from risuskit.campaign.state import Campaign
from risuskit.campaign.summoning import new_being
from risuskit.commands.declare import Action, Group, Opt
from risuskit.commands.effects import lasting
from risuskit.commands.free_names import FreeNames
from risuskit.commands.naming import effect_named, one_character
from risuskit.commands.spellcasting import Aimed, Caster, Payload, PriceSpell, TermView, itemised
from risuskit.commands.tactics import Rolling
from risuskit.dice.ask import Choice
from risuskit.dice.dealer import Dealer
from risuskit.events import Term
from risuskit.events.magic import SUMMONED
from risuskit.limits import POOL
from risuskit.parts.effects import Effect, Held
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.single import Attempt
from risuskit.rules.effects import Bearer, hold, land, lift
from risuskit.rules.settings import Settings
from risuskit.rules.spellcasting import roll_spell
from risuskit.supplements.affront.odds import affront_odds
from risuskit.supplements.affront.rules.backlash import MOST_AFFRONT
from risuskit.supplements.affront.rules.casting import affront_check, resist
from risuskit.supplements.affront.rules.difficulty import Aspects, Damage, Range, Time, band, damage_level, working
from risuskit.text.report import Chance, Line, Report, percent, possible
from risuskit.text.times import read_duration

_LASTS: dict[Time, str] = {"instant": "", "scene": "scene", "day": "1 day", "permanent": "lasting"}


class Design(Struct, frozen=True):
    range: Annotated[Range, Opt("How far it reaches.", hint="")] = "touch"
    time: Annotated[Time, Opt("How long it lasts.", hint="")] = "instant"
    delayed: Annotated[bool, Opt("It waits for `trigger`, or for --after.")] = False
    after: Annotated[str, Opt("It is delayed by so long.")] = ""
    damage: Annotated[Damage | None, Opt("It takes 1, 2 or 3 dice from its target.")] = None
    transformation: Annotated[int, Opt("The GM's number for how much it changes.", high=POOL)] = 0
    detection: Annotated[int, Opt("The GM's number for how well hidden the thing is.", high=POOL)] = 0
    protection: Annotated[int, Opt("The GM's number for how much it keeps off.", high=POOL)] = 0
    summon: Annotated[int, Opt("The strength of what it summons, or with --lifts dispels.", high=POOL)] = 0
    lifts: Annotated[str, Opt("An effect or summoned being that it dispels or banishes.", "effect")] = ""
    distracted: Annotated[bool, Opt("It is cast in combat or danger.")] = False
    on_the_fly: Annotated[bool, Opt("It is made up on the spot.")] = False
    concentration: Annotated[bool, Opt("An action is spent preparing it.")] = False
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
        aspects = Aspects(**{field: getattr(self, field) for field in Aspects.__struct_fields__})
        aspects = replace(aspects, delayed=self.waits)
        terms = working(aspects, settings.affront_bands)
        if not self.difficulty:
            return terms
        # A printed figure prices the spell, and not the circumstances in which it is cast.
        hindrances = working(Aspects(distracted=self.distracted, on_the_fly=self.on_the_fly), settings.affront_bands)[
            1:
        ]
        terms = working(replace(aspects, distracted=False, on_the_fly=False), settings.affront_bands)
        printed = self.difficulty - sum(term.amount for term in terms)
        return [*terms, *[Term("to make the printed figure", printed)] * bool(printed), *hindrances]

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
        if self.lifts and self.waits:
            raise Refusal("A dispelling cannot be delayed.")
        self.payload.check_lasts(self.instant and not self.summons, "a --time")

    def sized_up(self, campaign: Campaign) -> "Design":
        """Without the GM's number, a dispelling is as hard as the dice of what it lifts, and at least 1."""
        self.check(campaign)
        if self.summon or not self.lifts:
            return self
        return replace(self, summon=max(1, *[old.dice for _, old in effect_named(campaign, self.lifts, self.aimed.on)]))

    def resistance(self, target: Character) -> Attempt:
        return Attempt(target, self.foe.tactic(target), "other")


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
        design, settings = self.design.sized_up(campaign), campaign.settings
        attempt, targets = design.aimed.begin(campaign, self.caster)
        terms = design.terms(settings)
        difficulty = sum(term.amount for term in terms)
        unnamed = "Summon Servant" if design.summons else "Unnamed Spell"
        effect = design.aimed.effect(campaign, attempt.character, "affront", unnamed, _LASTS[design.time])
        fitted = [design.payload.fitted(effect, target) for target in targets]
        dispelled = effect_named(campaign, design.lifts, design.aimed.on) if design.lifts else []
        if design.harm and not design.aimed.on:
            raise Refusal("Say who the spell harms, with --on.")
        caster, works = roll_spell(ask, settings, attempt, effect, terms, difficulty)
        if works:
            caster, works = affront_check(
                ask, settings, caster, attempt.tactic.cliche_of(attempt.character).id, design.affront
            )
        campaign.put(caster)
        if works and dispelled:
            for bearer, old in dispelled:
                if bearer.id == caster.id or not self._resists(campaign, ask, bearer, difficulty):
                    campaign.put(lift(ask, campaign.bearer(bearer.id), old))
        elif works and design.summon:
            self._summon(campaign, ask, caster, replace(effect, dice=design.payload.strength or design.summon))
        elif works:
            for target, landing in zip(targets, fitted, strict=True):
                if target.id == caster.id or not self._resists(campaign, ask, target, difficulty):
                    campaign.put(self._landed(campaign, ask, campaign.bearer(target.id), landing))
        return {"difficulty": difficulty, "band": band(difficulty), "works": works}

    def _resists(self, campaign: Campaign, ask: Dealer, target: Bearer, difficulty: int) -> bool:
        design = self.design
        if not isinstance(target, Character) or target.helpless or not any(map(target.level, target.callings)):
            return False
        if not (design.resist or design.resist_tn or ask.choose(Choice(None, "resistance", ("no", "yes"), target.who))):
            return False
        target, resisted = resist(ask, campaign.settings, design.resistance(target), design.resist_tn or difficulty)
        campaign.put(target)
        return resisted

    def _landed(self, campaign: Campaign, ask: Dealer, target: Bearer, effect: Effect) -> Bearer:
        design = self.design
        harm, instant = design.harm, design.instant and not effect.embodied
        if not design.waits:
            return land(ask, target, effect, harm, instant=instant)
        due = campaign.clock.after(read_duration(design.after)) if design.after else None
        lasts = None if effect.ends is None else effect.ends - campaign.clock.now
        return hold(ask, target, replace(effect, ends=due, scene=False, held=Held(harm, instant, lasts, effect.scene)))

    def _summon(self, campaign: Campaign, ask: Dealer, caster: Character, effect: Effect) -> None:
        """Even an instant summoning leaves its being for the scene."""
        brief = self.design.instant
        being = new_being(
            campaign, caster, FreeNames(campaign).take(effect.name.removeprefix("Summon "))[0], secret=effect.secret
        )
        ask.tell(SUMMONED, being.who, caster.who, being="servant", about=effect.id)
        effect = replace(
            effect, name=effect.name.removeprefix("Summon "), embodied=True, secret=False, scene=effect.scene or brief
        )
        campaign.put(self._landed(campaign, ask, being, effect))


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
        design, settings = self.design.sized_up(campaign), self.under.settings(campaign)
        terms, caster = design.terms(settings), self.magician(campaign, settings)
        difficulty, (items, lines) = sum(term.amount for term in terms), itemised(terms)
        resistance = None
        if (design.resist or design.resist_tn) and design.aimed.on:
            target = one_character(campaign, design.aimed.on[0])
            resistance = (design.resistance(target).roll(settings, "resistance"), design.resist_tn or difficulty)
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
        if resistance:
            lines.append(Line("working", f"It gets past {design.aimed.on[0]}'s resistance too: {percent(odds.lands)}"))
        elif design.resist or design.resist_tn:
            lines.append(Line("aside", "Name a target with --on for the chance of getting past their resistance."))
        by_aspects = sum(term.amount for term in replace(design, difficulty=None).terms(settings))
        also = f" (its aspects add up to {by_aspects})" if by_aspects != difficulty else ""
        data = AffrontPrice(difficulty, by_aspects, band(difficulty), items, design.affront, *odds)
        headline = Line("headline", f"Difficulty {difficulty}: {band(difficulty)}{also}")
        return Report(data, [headline, *lines], data.chances())
