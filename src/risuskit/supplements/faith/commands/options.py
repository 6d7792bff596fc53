"""The options that describe a casting, shared by pricing it, invoking it and dispelling with it."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Opt
from risuskit.commands.parsing.names import cliche_named
from risuskit.parts.cliche import Cliche, Faith
from risuskit.parts.devotion import Potion
from risuskit.parts.sites import TRAPPINGS, Trapping
from risuskit.readers.names import fold
from risuskit.readers.times import read_duration
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.character import Character
from risuskit.supplements.faith.rules.casting import Bent, Casting
from risuskit.supplements.faith.rules.faiths import FAITHS, faiths_of
from risuskit.supplements.faith.rules.tables import A_FEW_HOURS


class Spending(Struct, frozen=True):
    spend: Annotated[int | None, Opt("Dice of Faith to use up.", high=limits.POOL, hint="")] = None
    using: Annotated[str, Opt("Which Faith, for a Sorcerer who has two.", "cliche", faiths=True)] = ""
    targets: Annotated[
        int | None, Opt("How many people it reaches.", low=1, blank="as many as are named", lead=",")
    ] = None
    duration: Annotated[str, Opt("How long it lasts.", blank="a few hours")] = ""
    benevolent: Annotated[bool, Opt("It does plain good, which costs a witch two dice.")] = False
    harmful: Annotated[bool, Opt("It harms or weakens, which costs a priest two dice.")] = False
    sting: Annotated[bool, Opt("It looks like a boon but hides a harm, which costs a witch nothing.")] = False
    trapping: Annotated[
        tuple[Trapping, ...],
        Opt(
            "A Trapping, for a die. Ingredients come from the stores.",
            repeatable=True,
            circumstance=("company", "ground"),
        ),
    ] = ()
    trappings: Annotated[
        int,
        Opt("Or just how many there are in all. The fourth is ingredients.", high=len(TRAPPINGS), circumstance=True),
    ] = 0
    undisturbed: Annotated[
        bool, Opt("It may be made although the caster was attacked in this round.", gm=True, circumstance=True)
    ] = False

    def casting(self, faith: Faith, targets: int = 1) -> Casting:
        bents: dict[Bent, bool] = {"benevolent": self.benevolent, "harmful": self.harmful, "stinging": self.sting}
        chosen = [bent for bent, given in bents.items() if given]
        if len(chosen) > 1:
            raise Refusal("Choose one of --benevolent, --harmful and --sting.")
        if self.spend is None:
            raise Refusal("Say how many dice of Faith to use up, with --spend.")
        return Casting(
            faith,
            self.spend,
            self.targets or targets,
            read_duration(self.duration) if self.duration else A_FEW_HOURS,
            chosen[0] if chosen else None,
            trappings=frozenset(self.trapping),
            trappings_counted=self.trappings,
        )


class Shaping(Struct, frozen=True):
    modifies: Annotated[bool, Opt("It raises or lowers a Calling instead of standing alone, for a die.")] = False
    calling: Annotated[str, Opt("The Calling that it modifies.", "cliche", blank="each target's first")] = ""
    agent: Annotated[bool, Opt("It is a being with a will of its own, for a die.")] = False
    homunculus: Annotated[bool, Opt("It is a Sorcerer's homunculus, for two.")] = False
    shelf_life: Annotated[str, Opt("It is a witch's potion, which keeps so long.")] = ""

    def shaped(self, casting: Casting) -> Casting:
        return replace(
            casting,
            modifies=self.modifies or bool(self.calling),
            being="homunculus" if self.homunculus else "agent" if self.agent else None,
            shelf_life=read_duration(self.shelf_life) if self.shelf_life else None,
        )


def need_faith(campaign: Campaign) -> None:
    if not campaign.settings.faith:
        raise Refusal("This campaign has no Faith.", Remedy("{} brings it in.", "rule", ("faith", "on")))


def faith_of(character: Character, typed: str = "", *, agents: bool = False) -> tuple[Cliche, Faith]:
    """The Faith named, else their first. With `agents`, a summoned being's one Calling serves as its maker's Faith."""
    for effect in character.effects if agents else ():
        if effect.embodied and effect.calling and effect.source in FAITHS:
            return effect.calling, FAITHS[effect.source]
    for cliche in [cliche_named(character, typed)] if typed else faiths_of(character):
        if cliche.faith:
            return cliche, cliche.faith
    raise Refusal(
        f"{character.name} needs a Calling of Religion, Sorcery or Witchcraft for that.",
        Remedy("{} marks one.", "faith"),
    )


def potions_by_name(campaign: Campaign, holders: Sequence[Character]) -> list[tuple[str, tuple[Character, Potion]]]:
    """Lists potions by name. Of namesakes it has the first holder's, and of theirs the soonest to spoil."""
    named: dict[str, tuple[str, tuple[Character, Potion]]] = {}
    for holder in holders:
        for potion in sorted(holder.devotion.potions, key=lambda one: one.spoils):
            if campaign.unseen.isdisjoint((holder.id, potion.effect.id)):
                named.setdefault(fold(potion.effect.name), (potion.effect.name, (holder, potion)))
    return list(named.values())
