"""Whether someone can take part in an exchange without anything being chosen for them."""

from contextlib import suppress
from typing import Literal

from risuskit.parts.cliche import Contest
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.side import Side, is_within_reach, ready
from risuskit.rules.combat.tactic import Tactic
from risuskit.rules.settings import Settings

Hindrance = Literal["aloft", "untouchable", "no-tools", "no-dice"]


def fit_to_fight(character: Character, settings: Settings, contest: Contest) -> Character | None:
    """Returns them with the cliché in use taken up, or else the first that they can roll, or None."""
    for using in (None, *[cliche.id for cliche in character.fighting_callings]):
        with suppress(Refusal):
            return ready(Side((character,), tactics=((character.id, Tactic(using)),)), settings, contest).members[0]
    return None


def hindrance(character: Character, contest: Contest) -> Hindrance:
    """Why someone is not fit to fight."""
    if not is_within_reach(character, contest):
        return "aloft"
    if character.untouchable:
        return "untouchable"
    with_dice = [cliche for cliche in character.fighting_callings if character.level(cliche, contest)]
    return "no-tools" if any(cliche.tools == "essential" for cliche in with_dice) else "no-dice"
