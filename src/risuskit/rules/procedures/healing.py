"""Healing by the GM's word, which is the only kind that core Risus has."""

from msgspec.structs import replace

from risuskit.rules.character import Character
from risuskit.rules.combat.losses import rallied


def made_whole(character: Character) -> Character:
    for cliche in (*character.cliches, *character.healing_callings):
        character = character.with_cliche(replace(cliche, lost=(), regained=0))
    if body := character.body:
        character = character.with_body(
            life=max(body.life, body.full_life), armour=character.initial_armour, bleeding=None
        )
    wizardry, spirit = character.wizardry, character.wizardry.spirit
    if spirit:
        daimon = spirit.daimon and replace(spirit.daimon, burnt=0)
        spirit = replace(spirit, downs=0, daimon=daimon)
    character = replace(character, wizardry=replace(wizardry, injuries=0, down=False, critical=False, spirit=spirit))
    return rallied(character)
