"""Malqû, the Banishing Ritual and the 9th Sigil."""

from typing import Annotated

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.fights import open_fight, take_turn
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, Group, Opt, Purposeful, arg
from risuskit.commands.parsing.names import all_named, item_named
from risuskit.dice.dealer import Dealer
from risuskit.parts.effects import Effect
from risuskit.parts.spell import STAR_TARGETS, DeclaredSpell, Deed, Element, SigilEffect
from risuskit.readers.names import tidy_name
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.character import Character
from risuskit.rules.random_tables import check_result
from risuskit.supplements.wizard_violence.commands.spells import (
    Contesting,
    Harm,
    Magician,
    Quick,
    Wards,
    declare,
    magician,
    wards_named,
)
from risuskit.supplements.wizard_violence.rules.grimoire import CARRIES, HAMPERS, begin_chant
from risuskit.supplements.wizard_violence.rules.tables import INJURY, OBJECT
from risuskit.supplements.wizard_violence.rules.targets import around, check_harmable, energy_of
from risuskit.wording.phrases import counted

Absent = Annotated[
    tuple[str, ...],
    Opt("Someone who is not there. Those in another scene or site never are.", "side", gm=True, repeatable=True),
]

_TITLES: dict[SigilEffect, str] = {
    "stars": "Shooting Stars",
    "earthquake": "an Earthquake",
    "hurricane": "a Hurricane",
    "waterspout": "a Waterspout",
    "elements": "Control Elements",
}
_MARKS: dict[SigilEffect, str] = {"earthquake": "Thrown down", "hurricane": "Blown away", "waterspout": "Borne aloft"}


def _present(campaign: Campaign, caster: Character, absent: tuple[str, ...]) -> list[Character]:
    """Returns those around the caster, who are nobody if the caster is off stage."""
    here = campaign.present() if campaign.is_present(caster) else []
    return around(here, caster, {one.id for one in all_named(campaign, absent)})


class Malqu(Purposeful, tag="malqu"):
    """The Malqû Ritual burns every curse off the magician. It needs no roll.

    risus malqu Aleister
    """

    caster: Magician
    quick: Quick = False

    player = "caster"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        caster = magician(campaign, self.caster)
        declare(campaign, ask, DeclaredSpell("malqu", "the Malqû Ritual", caster.id, (caster.id,)), quick=self.quick)


class Banish(Purposeful, tag="banish"):
    """The Banishing Ritual attacks every spirit and summoned being present, friend or foe.

    risus banish Aleister
    """

    caster: Magician
    absent: Absent = ()
    contesting: Annotated[Contesting, Group()] = Contesting()
    quick: Quick = False
    result: Harm = None

    player = "caster"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        caster = magician(campaign, self.caster)
        spirits = [one for one in _present(campaign, caster, self.absent) if energy_of(one) is not None]
        ids = tuple(one.id for one in spirits)
        spell = DeclaredSpell("banishing", "the Banishing Ritual", caster.id, ids, result=self.result or "")
        declare(campaign, ask, self.contesting.declared(spell, spirits), quick=self.quick, sweeping=True)


class Chant(Action, tag="chant"):
    """Begin the 9th Sigil, which takes d6 rounds to chant.

    risus chant Aleister
    """

    caster: Magician

    player = "caster"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        caster = magician(campaign, self.caster)
        if caster.wizardry.chant:
            raise Refusal(f"{caster.name} has a chant under way.", Remedy("{} counts it down.", "next"))
        if caster.wizardry.chant == 0:
            raise Refusal(f"{caster.name} has the Sigil ready.", Remedy("{} uses it.", "sigil"))
        open_fight(campaign, ask)
        if take_turn(campaign, ask, caster.id):
            campaign.put(begin_chant(ask, campaign.characters[caster.id]))


class Sigil(Purposeful, tag="sigil"):
    """Choose an effect of the 9th Sigil, once its chant is done.

    Lightning is at once; the rest wait for the end of the round. An earthquake, and a hurricane or waterspout with
    no targets named, catch everyone present but the caster.

    risus sigil Aleister lightning --on Cultist
    risus sigil Aleister destroy --on Cultist --object dagger
    risus sigil Aleister elements --element water --does grab --on Cultist
    """

    caster: Magician
    effect: Annotated[SigilEffect, arg("The effect.", hint="")]
    on: Annotated[tuple[str, ...], Opt("A target.", "side", repeatable=True, hint="", walks_on=True)] = ()
    absent: Absent = ()
    object: Annotated[str, Opt("What to destroy: the target's gear, or with no target anything.")] = ""
    element: Annotated[Element | None, Opt("The element to control.")] = None
    does: Annotated[Deed, Opt("What it does. Blocking gives a ward for the scene.")] = "strike"
    contesting: Annotated[Contesting, Group()] = Contesting()
    ward: Wards = ()
    quick: Quick = False
    result: Annotated[
        str,
        Opt(
            "Take this instead of rolling on a stand-in table.", suggests=(*INJURY.outcomes, *OBJECT.outcomes), gm=True
        ),
    ] = ""

    player = "caster"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        caster = magician(campaign, self.caster)
        self._check_options()
        targets = self._targets(campaign, caster)
        thing = self._thing(targets)
        if (chant := caster.wizardry.chant) is None:
            raise Refusal(f"{caster.name} has not chanted the Sigil.", Remedy("{} begins it.", "chant"))
        if chant:
            rounds = counted(chant, "round")
            raise Refusal(f"{caster.name} has {rounds} still to chant.", Remedy("{} ends a round.", "next"))
        campaign.put(caster.with_wizardry(chant=None))
        spell = DeclaredSpell(
            self.effect,
            _TITLES.get(self.effect, self.effect.capitalize()),
            caster.id,
            tuple(target.id for target in targets),
            wards=wards_named(self.ward, [caster, *targets]),
            mark=self._mark(campaign, caster, thing),
            thing=thing,
            deed=self.does,
            result=self.result,
        )
        quick = self.quick or self.effect == "lightning"
        declare(campaign, ask, self.contesting.declared(spell, targets), quick=quick, sweeping=not self.on)

    def _mark(self, campaign: Campaign, caster: Character, thing: str) -> Effect | None:
        name = f"Held by {thing}" if (self.effect, self.does) == ("elements", "grab") else _MARKS.get(self.effect)
        if name is None:
            return None
        mark = Effect(campaign.new_id(), name, source="wizardry", caster=caster.who, scene=True)
        hampers = HAMPERS.get(self.effect, 0)
        return replace(mark, puts=CARRIES.get(self.effect), hampers=hampers, melee=bool(hampers))

    def _check_options(self) -> None:
        """Refuses bad options now, since a refusal at the end of the round would keep the round from ending."""
        if self.object and self.effect != "destroy":
            raise Refusal("Only destroy takes an --object.")
        if (self.element or self.does != "strike") and self.effect != "elements":
            raise Refusal("Only elements takes --element and --does.")
        if self.result:
            check_result(OBJECT if self.effect == "destroy" else INJURY, self.result)

    def _targets(self, campaign: Campaign, caster: Character) -> list[Character]:
        named = all_named(campaign, self.on)
        if self.effect in ("hail", "earthquake") and named:
            raise Refusal(f"The {self.effect} falls on everyone alike, so it takes no --on.")
        for target in named:
            check_harmable(target)
        if self.effect == "hail":
            return []
        if self.effect in _MARKS:
            return named or _present(campaign, caster, self.absent)
        if self.effect == "destroy" or (self.effect, self.does) == ("elements", "block"):
            named = named or [caster]
        if not named:
            raise Refusal("Say who it strikes, with --on.")
        most = STAR_TARGETS if self.effect == "stars" else 1
        noun = "targets" if most > 1 else "target"
        limits.check(len(named), most, f"{noun} for {_TITLES.get(self.effect, self.effect)}")
        return named

    def _thing(self, targets: list[Character]) -> str:
        if self.effect == "destroy":
            if not self.object:
                raise Refusal("Say what is to be destroyed, with --object.")
            if self.on:
                return item_named(targets[0], self.object).name
            name = tidy_name(self.object)
            return name if name.split()[0].lower() in ("a", "an", "the") else f"the {name}"
        if self.effect == "elements" and not self.element:
            raise Refusal("Say which of the four, with --element.")
        return self.element or ""
