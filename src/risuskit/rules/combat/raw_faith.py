"""Ironsides §15: Faith thrown into a physical fight is an inappropriate cliché, and burns away as it is used."""

from collections.abc import Iterable

from risuskit.dice.ask import Ask
from risuskit.events.fights import FAITH_DRAINS
from risuskit.parts.cliche import Cliche, Contest, Faith
from risuskit.parts.devotion import BORROWED, CurrentSite
from risuskit.rules.character import Character
from risuskit.rules.combat.losses import lose_dice

DRAIN_A_ROUND = 1


def is_raw_faith(character: Character, contest: Contest) -> bool:
    return contest == "physical" and character.active.faith is not None


def is_faith(cliche: Cliche) -> bool:
    """Whether a cliché is a Faith, their own or borrowed."""
    return cliche.faith is not None or cliche.id == BORROWED


def is_spiritual(character: Character, cliche: Cliche | None) -> bool:
    """Whether they bring a Faith to the contest, are a being that one made, or are possessed by one."""
    has_faith = cliche is not None and is_faith(cliche)
    return has_faith or character.summoned or character.possessor is not None


def starts_spiritual_combat(openers: Iterable[tuple[Character, Cliche | None]]) -> bool:
    """Whether a new pair's contest is spiritual, given each side's first fighter and their cliché."""
    return all(is_spiritual(character, cliche) for character, cliche in openers)


def draining(character: Character, contest: Contest, boosters: Iterable[int]) -> list[Cliche]:
    """The Faiths that they throw into an exchange, whether to fight with or to boost."""
    thrown = [character.active, *map(character.cliche, boosters)] if contest == "physical" else []
    return [cliche for cliche in thrown if cliche.faith]


def drain(ask: Ask, character: Character, contest: Contest, boosters: Iterable[int]) -> Character:
    """Drains the Faiths used in an exchange. It is paid once a round, however many exchanges that holds."""
    if character.stance.drained or not (faiths := draining(character, contest, boosters)):
        return character
    ask.tell(FAITH_DRAINS, character.who, dice=DRAIN_A_ROUND * len(faiths))
    for faith in faiths:
        character = lose_dice(character, faith.id, DRAIN_A_ROUND, contest, on_spare=faith.id == character.active.id)
    return character.with_stance(drained=True)


def hostile_penalty(footing: CurrentSite | None, faith: Faith) -> int:
    return footing.trappings // 2 if footing and footing.faith not in (None, faith) else 0


def site_dice(footing: CurrentSite | None, faith: Faith, *, spiritual_combat: bool) -> int:
    """What the ground adds to, or takes from, a roll of Faith."""
    at_home = footing.trappings if footing and footing.faith == faith and spiritual_combat else 0
    return at_home - hostile_penalty(footing, faith)
