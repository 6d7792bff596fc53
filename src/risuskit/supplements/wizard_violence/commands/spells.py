"""Spells at a target, commands to a spirit, and the blows that fall before either comes off."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from risuskit.campaign.fights import open_fight, take_turn, take_turn_to_cast_or_shoot
from risuskit.campaign.standing import fight_around
from risuskit.campaign.state import Campaign
from risuskit.commands.magic.effects import lasting
from risuskit.commands.magic.spellcasting import Payload
from risuskit.commands.parsing.declare import Group, Opt, Purposeful, arg
from risuskit.commands.parsing.meanings import pick
from risuskit.commands.parsing.names import one_character, some_characters
from risuskit.dice.dealer import Dealer
from risuskit.parts.effects import Effect
from risuskit.parts.spell import DeclaredSpell, Defence
from risuskit.readers.names import tidy_name
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.supplements.wizard_violence.events import SPELL_BEGUN
from risuskit.supplements.wizard_violence.hooks import loose, trade_blows
from risuskit.supplements.wizard_violence.rules.contests import QUESTIONS
from risuskit.supplements.wizard_violence.rules.resolving import resolve
from risuskit.supplements.wizard_violence.rules.targets import can_contest, check_magician, check_target, energy_of

Magician = Annotated[str, arg("The magician.", "character", hint="")]
Quick = Annotated[bool, Opt("It comes off at once, not at the end of the round.", gm=True)]
Wards = Annotated[
    tuple[str, ...],
    Opt("A ward that its owner puts forward.", gm=True, repeatable=True, blank="their first", circumstance=True),
]
Harm = Annotated[
    Literal["fine", "injury", "down"] | None, Opt("Take this instead of any Injury roll.", gm=True, circumstance=True)
]


def magician(campaign: Campaign, typed: str) -> Character:
    caster = one_character(campaign, typed)
    check_magician(caster)
    return caster


def wards_named(names: tuple[str, ...], owners: list[Character]) -> tuple[str, ...]:
    named = list(
        {ward.name: (ward.name, ward.name, ward.name) for owner in owners for ward in owner.wizardry.wards}.values()
    )
    return tuple(pick(name, named, "ward") for name in names)


def declare(campaign: Campaign, ask: Dealer, spell: DeclaredSpell, *, quick: bool, sweeping: bool = False) -> None:
    """Declares a spell. Outside a fight there is no round to wait for, so one that starts a fight resolves now."""
    caster = campaign.characters[spell.caster]
    is_hostile = spell.kind not in ("command", "malqu") and spell.deed != "block"
    victims = [campaign.characters[id] for id in spell.targets if is_hostile]
    was_fighting = fight_around(campaign, caster) is not None
    if not take_turn_to_cast_or_shoot(campaign, ask, caster, victims, sweeping=sweeping):
        return
    fight = campaign.fight
    if quick or not (fight and was_fighting):
        resolve(campaign, ask, spell)
    else:
        spell = replace(spell, rolled=ask.rolled_early(lambda trial: resolve(campaign.copy(), trial, spell)))
        campaign.put(replace(fight, spells=(*fight.spells, spell)))
        ask.tell(SPELL_BEGUN, campaign.characters[spell.caster].who, spell=spell.name)


class Contesting(Struct, frozen=True):
    counter: Annotated[
        bool, Opt("The target counters. Each of the three answers that is true gives them a die.", gm=True)
    ] = False
    opposite_nature: Annotated[bool, Opt("Their spell is of the opposite nature, as water to fire.", gm=True)] = False
    opposite_function: Annotated[bool, Opt("It has the opposite function, as banishing to summoning.", gm=True)] = False
    same: Annotated[bool, Opt("It has the same nature or function.", gm=True)] = False
    answers: Annotated[int | None, Opt("Or just how many of the three are so.", high=len(QUESTIONS), gm=True)] = None
    clash: Annotated[bool, Opt("The target meets it with a spell of their own.", gm=True)] = False
    unprepared: Annotated[bool, Opt("The target cannot contest it.", gm=True)] = False

    def defence(self) -> tuple[Defence | None, int | None]:
        answered = self.opposite_nature + self.opposite_function + self.same
        if answered and self.answers is not None:
            raise Refusal("Answer the Counter's questions one by one, or count them with --answers, but not both.")
        answers = self.answers if self.answers is not None else answered or None
        ways: dict[Defence, bool] = {
            "counter": self.counter or answers is not None,
            "clash": self.clash,
            "none": self.unprepared,
        }
        chosen = [way for way, given in ways.items() if given]
        if len(chosen) > 1:
            raise Refusal("A spell is countered, clashed with or uncontested, and only one of those.")
        return chosen[0] if chosen else None, answers

    def declared(self, spell: DeclaredSpell, targets: Sequence[Character]) -> DeclaredSpell:
        """Returns the spell as declared at its targets. Of many that it catches, only the magicians contest it."""
        defence, answers = self.defence()
        if defence in ("counter", "clash") and not any(map(can_contest, targets)):
            raise Refusal("Only a magician can counter or clash with a spell, and this one is aimed at none.")
        return replace(spell, defence=defence, answers=answers)


class Hex(Purposeful, tag="hex"):
    """Cast a spell at someone. It meets a ward or, with none left, a stand-in Injury roll.

    It starts a fight. In one that is under way, it comes off at the end of the round.

    risus hex Cultist --on Aleister --name Drowning --opposite-nature --same
    risus hex Aleister --on Cultist --clash --quick
    """

    dice_order = "the caster's, the Counter's or Clash's, then each Warding or Injury roll"

    caster: Magician
    on: Annotated[str, Opt("The target.", "side", hint="", walks_on=True)]
    name: Annotated[str, Opt("What the spell is called.", hint="")] = "a spell"
    contesting: Annotated[Contesting, Group(circumstances=True)] = Contesting()
    ward: Wards = ()
    quick: Quick = False
    curse: Annotated[
        str, Opt('Past the wards it leaves a curse, not an Injury roll: for a time, "scene" or "lasting".')
    ] = ""
    payload: Annotated[Payload, Group()] = Payload()
    result: Harm = None

    player = "caster"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        caster, targets = magician(campaign, self.caster), some_characters(campaign, self.on)
        defence, answers = self.contesting.defence()
        for target in targets:
            check_target(caster, target)
            if defence in ("counter", "clash"):
                check_magician(target)
        spell = DeclaredSpell(
            "hex",
            tidy_name(self.name),
            caster.id,
            tuple(target.id for target in targets),
            defence,
            answers,
            wards_named(self.ward, [caster, *targets]),
            self._curse(campaign, caster, targets),
            result=self.result or "",
        )
        declare(campaign, ask, spell, quick=self.quick)

    def _curse(self, campaign: Campaign, caster: Character, targets: list[Character]) -> Effect | None:
        if self.payload.harm or (self.payload != Payload() and not self.curse):
            raise Refusal("A hex harms by its Injury roll. Only one with --curse has a strength or modifies a cliché.")
        if not self.curse:
            return None
        ends, scene = lasting(campaign, self.curse)
        curse = Effect(
            campaign.new_id(), tidy_name(self.name), source="wizardry", caster=caster.who, ends=ends, scene=scene
        )
        first, *others = (replace(self.payload.fitted(curse, target), harmful=True) for target in targets)
        if any(other != first for other in others):
            raise Refusal("Curse those targets one at a time, since their clichés differ.")
        return first


class CommandSpirit(Purposeful, tag="command"):
    """Command a spirit, with 2d6 + Rank against its Energy.

    risus command Aleister --on Imp
    """

    caster: Magician
    on: Annotated[str, Opt("The spirit.", "character", hint="", walks_on=True)]
    quick: Quick = False

    player = "caster"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        caster, spirit = magician(campaign, self.caster), one_character(campaign, self.on)
        check_target(caster, spirit)
        if energy_of(spirit) is None:
            raise Refusal(f"{spirit.name} is no spirit.")
        declare(campaign, ask, DeclaredSpell("command", "a command", caster.id, (spirit.id,)), quick=self.quick)


def _engage(campaign: Campaign, ask: Dealer, names: tuple[str, str]) -> tuple[Character, Character] | None:
    """Both of them, unless the end of the round that this attack brings on leaves one unable."""
    first, second = (one_character(campaign, name) for name in names)
    first.check_standing()
    check_target(first, second)
    open_fight(campaign, ask)
    if not take_turn(campaign, ask, first.id, against=[second.id]):
        return None
    return campaign.characters[first.id], campaign.characters[second.id]


class Melee(Purposeful, tag="melee"):
    """Trade blows, on a stand-in table. A spirit rolls its Energy and a person 2d6.

    risus melee Imp Cultist
    """

    attacker: Annotated[str, arg("Who attacks.", "character", hint="", walks_on=True)]
    defender: Annotated[str, arg("Whom.", "character", hint="", walks_on=True)]
    result: Harm = None

    player = "attacker"
    repeatable = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        one_character(campaign, self.defender).check_standing()
        for name in (self.attacker, self.defender):
            one_character(campaign, name).check_grounded()
        if pair := _engage(campaign, ask, (self.attacker, self.defender)):
            trade_blows(campaign, ask, *pair, self.result or "")


class Missile(Purposeful, tag="missile"):
    """Shoot, on a stand-in table. It is d20 + the target's Evasion, and a hit is an Injury roll.

    risus missile Cultist Imp
    """

    attacker: Annotated[str, arg("Who shoots.", "character", hint="", walks_on=True)]
    defender: Annotated[str, arg("At whom.", "character", hint="", walks_on=True)]
    result: Annotated[
        Literal["miss", "hit", "fine", "injury", "down"] | None,
        Opt("Take this instead of rolling to hit or, for a hit, instead of the Injury roll too.", gm=True),
    ] = None

    player = "attacker"
    repeatable = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if pair := _engage(campaign, ask, (self.attacker, self.defender)):
            loose(campaign, ask, *pair, self.result or "")
