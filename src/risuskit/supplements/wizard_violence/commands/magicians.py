"""Wards, spirits and harm, as the GM sets them."""

from typing import Annotated, Literal

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.roster import new_being
from risuskit.campaign.state import Campaign
from risuskit.commands.characters.free_names import FreeNames
from risuskit.commands.parsing.declare import Action, Opt, arg
from risuskit.commands.parsing.meanings import is_settled
from risuskit.commands.parsing.names import one_character, some_characters
from risuskit.commands.scenes.clock import pass_time
from risuskit.dice.ask import Choice
from risuskit.dice.dealer import Dealer
from risuskit.events.keeping import ADDED
from risuskit.parts.body import Body
from risuskit.parts.time import Duration
from risuskit.parts.wizardry import (
    HIGHEST_RANK,
    MOST_WARDS,
    TITLES,
    Build,
    Daimon,
    Fire,
    Obedience,
    Spirit,
    Ward,
    Wizardry,
)
from risuskit.readers.names import fold, match, tagged, tidy_name
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.character import Character
from risuskit.rules.core.teams import Team
from risuskit.supplements.wizard_violence.commands.spells import magician
from risuskit.supplements.wizard_violence.events import (
    HARMED,
    RANKED,
    RITES,
    SHADOW_FREED,
    SPIRIT_IS,
    WARD_LOWERED,
    WARDED,
)
from risuskit.supplements.wizard_violence.rules.grimoire import next_sunrise
from risuskit.supplements.wizard_violence.rules.harm import injury_roll
from risuskit.supplements.wizard_violence.rules.targets import check_harmable, free_shadow

OnOrOff = Literal["on", "off"]
_COMMANDED = {"none": "", "obeys": ", commanded", "mighty": ", commanded at double strength"}


def _named_or_new(campaign: Campaign, ask: Dealer, typed: str, wizardry: Wizardry) -> list[Character]:
    """Finds those named, or makes a GM's character on stage. "Imp" is new, although it begins "Impresario"."""
    names = [one.name for one in campaign.characters.values()] + [one.name for one in campaign.all(Team).values()]
    is_in_use = any(f" {fold(part)} " in f" {fold(name)} " for name in names for part in typed.split(" + "))
    if is_in_use or is_settled("character", typed) or wizardry == Wizardry():
        return some_characters(campaign, typed)
    campaign.check_room(1)
    name, _ = FreeNames(campaign, in_view=True).take(tidy_name(typed))
    body = Body() if campaign.settings.ironsides else None
    scenes = (campaign.staged,) if campaign.staged else None
    campaign.put(new := Character(campaign.new_id(), name, (), npc=True, scenes=scenes, body=body, wizardry=wizardry))
    ask.tell(ADDED, new.who)
    return [new]


class SetRank(Action, tag="wizard"):
    """Give someone a Rank, or make a new wizard by giving a new name.

    risus wizard Aleister 3
    """

    who: Annotated[str, arg("A character or group, or a new name.", "side")]
    rank: Annotated[int, arg("Their Rank, or 0 for no magician.", high=HIGHEST_RANK, hint="")]

    player = "who"
    edits_sheet = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        for character in _named_or_new(campaign, ask, self.who, Wizardry(self.rank)):
            campaign.put(character.with_wizardry(rank=self.rank))
            ask.tell(RANKED, character.who, rank=self.rank, title=TITLES[self.rank])


class SetWard(Action, tag="ward"):
    """Raise a ward, or change one that is up.

    risus ward Aleister "Salt circle"
    risus ward Aleister "Ward 1" --rename "Shield spell"
    """

    who: Annotated[str, arg("Whose.", "character", hint="")]
    name: Annotated[str, arg("The ward: one concrete defence.")]
    rename: Annotated[str, Opt("Its new name.")] = ""
    fractures: Annotated[int | None, Opt("How many it has.", high=limits.POOL, gm=True)] = None
    remove: Annotated[bool, Opt("Take it down.")] = False

    player = "who"
    edits_sheet = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        owner = one_character(campaign, self.who)
        wards = list(owner.wizardry.wards)
        if self.rename or self.remove or self.fractures is not None:
            at = match(self.name, [(ward.name, at) for at, ward in enumerate(wards)], "ward", owner.name)
            old = wards[at]
            ward = replace(
                old,
                name=tidy_name(self.rename or old.name),
                fractures=old.fractures if self.fractures is None else self.fractures,
            )
            wards[at : at + 1] = [] if self.remove else [ward]
        else:
            wards.append(ward := Ward(tidy_name(self.name)))
        limits.check(len(wards), MOST_WARDS, "wards")
        if len({fold(one.name) for one in wards}) < len(wards):
            raise Refusal(f"{owner.name} already has {ward.name}, and each ward is a different defence.")
        campaign.put(owner.with_wizardry(wards=tuple(wards)))
        ask.tell(WARD_LOWERED if self.remove else WARDED, owner.who, ward=ward.name)


class SetSpirit(Action, tag="spirit"):
    """Say what kind of spirit someone is, or make a new one by giving a new name and an Energy.

    risus spirit Imp --bound off --build quick
    """

    who: Annotated[str, arg("A character or group, or a new name.", "side")]
    energy: Annotated[int | None, Opt("Its Power, which is also its Energy.", low=1, high=limits.POOL)] = None
    bound: Annotated[OnOrOff | None, Opt("An unbound spirit's Energy changes every round.")] = None
    build: Annotated[Build | None, Opt("Quick takes its Energy off a shot at it, and big adds it.")] = None
    downs: Annotated[int | None, Opt("How often it has gone Down.", high=limits.POOL)] = None
    obedience: Annotated[Obedience | None, Opt("Whether it is under a command, or under a mighty one.")] = None

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        new = Wizardry(spirit=Spirit(self.energy) if self.energy else None)
        for character in _named_or_new(campaign, ask, self.who, new):
            if not (character.wizardry.spirit or self.energy):
                raise Refusal(f"{character.name} is no spirit. Give an --energy to make them one.")
            bound = None if self.bound is None else self.bound == "on"
            given = {"power": self.energy, "bound": bound, "build": self.build, "downs": self.downs}
            spirit = replace(
                character.wizardry.spirit or Spirit(1), **{k: v for k, v in given.items() if v is not None}
            )
            spirit = spirit.with_obedience(self.obedience) if self.obedience else spirit
            campaign.put(character.with_wizardry(spirit=spirit))
            nature = f"{'bound' if spirit.bound else 'unbound'}, {spirit.build}{_COMMANDED[spirit.obedience]}"
            ask.tell(SPIRIT_IS, character.who, nature=nature, energy=spirit.energy, evasion=f"{spirit.evasion:+}")


class FreeShadow(Action, tag="daimon"):
    """The rite that frees a magician's shadow. It takes from sunset to sunrise, so the GM is asked to let that pass.

    risus daimon Aleister
    """

    caster: Annotated[str, arg("The magician.", "character", hint="")]
    name: Annotated[str, Opt("What to call it.")] = ""
    earlier: Annotated[bool, Opt("It was done on an earlier night, so no time passes.", gm=True)] = False

    player = "caster"
    builds = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        master = magician(campaign, self.caster)
        if other := free_shadow(campaign.characters.values(), master):
            raise Refusal(f"{master.name} has only one shadow, and {other.name} is free already.")
        ask.tell(RITES["daimon"], master.who)
        if not (self.earlier or ask.choose(Choice(None, "the Daimon's night", ("yes", "earlier"), master.who))):
            pass_time(campaign, ask, Duration(next_sunrise(campaign.clock) - campaign.clock.now))
            master = magician(campaign, tagged(master.name, master.id))
        name, _ = FreeNames(campaign, in_view=True).take(tidy_name(self.name or "Shadow Daimon"))
        shadow = Wizardry(spirit=Spirit(1, build="quick", daimon=Daimon(master.id)))
        ask.tell(SHADOW_FREED, new_being(campaign, master, name, wizardry=shadow).who, master.who)


class SetShadow(Action, tag="shadow"):
    """Say how a Shadow Daimon stands to its master, to fire, and to light.

    risus shadow Daimon --fire near
    risus shadow Daimon --connected off --light on
    """

    who: Annotated[str, arg("The Daimon.", "character", hint="")]
    connected: Annotated[OnOrOff | None, Opt("Apart from its master, only light can harm it.")] = None
    fire: Annotated[Fire | None, Opt("While connected, its Energy is 1, 2 or 4.")] = None
    dark: Annotated[OnOrOff | None, Opt("Darkness takes 2 off a shot at it.")] = None
    light: Annotated[OnOrOff | None, Opt("Light flashed at it costs 1 Energy a round while it is apart.")] = None

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        shadow = one_character(campaign, self.who)
        spirit = shadow.wizardry.spirit
        if not (spirit and spirit.daimon):
            raise Refusal(f"{shadow.name} is not a Shadow Daimon.", Remedy("{} frees one.", "daimon"))
        shadow.check_able()
        switches = {"connected": self.connected, "dark": self.dark, "lit": self.light}
        daimon = replace(spirit.daimon, **{name: state == "on" for name, state in switches.items() if state})
        spirit = replace(spirit, daimon=replace(daimon, fire=self.fire or daimon.fire))
        campaign.put(shadow.with_wizardry(spirit=spirit))
        nature = "connected" if daimon.connected else "apart from its master"
        ask.tell(SPIRIT_IS, shadow.who, nature=nature, energy=spirit.energy, evasion=f"{spirit.evasion:+}")


class Injure(Action, tag="injure"):
    """Make a stand-in Injury roll for any other harm, or give the result from Fantasy Violence.

    risus injure Aleister --bonus 2
    risus injure Aleister --result down
    """

    who: Annotated[str, arg("A character, group or stat block.", "side", hint="", walks_on=True)]
    bonus: Annotated[int, Opt("Added to the roll.", low=-limits.POOL, high=limits.POOL)] = 0
    result: Annotated[Literal["fine", "injury", "down"] | None, Opt("Take this instead of rolling.")] = None

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        for victim in some_characters(campaign, self.who):
            check_harmable(victim)
            ask.tell(HARMED, victim.who)
            campaign.put(injury_roll(ask, campaign.settings, victim, self.bonus, self.result or ""))
