"""Where Wizard Violence takes a hand."""

from msgspec.structs import replace

from risuskit.campaign.hooks import Hooks
from risuskit.parts.wizardry import Spirit, Wizardry
from risuskit.rules.character import Character
from risuskit.supplements.wizard_violence import blows, sheet
from risuskit.supplements.wizard_violence.rules import grimoire, harm, resolving, spirits, tables


def _stand_in(veiled: Character, real: Character) -> Character:
    """Makes up numbers for a hidden magician or spirit. Anyone can tell one, but not how great a one."""
    return replace(veiled, wizardry=Wizardry(min(1, real.wizardry.rank), spirit=real.wizardry.spirit and Spirit(1)))


HOOKS = Hooks(
    healed=harm.made_whole,
    attack_again=blows.attack_again,
    before_round_ends=resolving.resolve_all,
    round_ends=lambda ask, character, fight: spirits.round_ends(ask, character),
    fight_ends=harm.after_the_fight,
    scene_ends=grimoire.walls_fall,
    numbers=sheet.numbers,
    fields=sheet.FIELDS,
    status=sheet.status,
    soundness=sheet.soundness,
    stand_in=_stand_in,
    tables=[tables.INJURY, tables.SPIRIT_INJURY, tables.AFTER_THE_FIGHT, tables.MISSILE, tables.MELEE, tables.OBJECT],
    unrolled_tables=[tables.MELEE],
)
