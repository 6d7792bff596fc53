"""Melee and missiles as the campaign plays them, for their commands and for a fight that is played out."""

from msgspec.structs import replace

from risuskit.campaign.fights import assail
from risuskit.campaign.hooks import Move
from risuskit.campaign.state import Campaign
from risuskit.dice.ask import Ask
from risuskit.parts.stance import Attack
from risuskit.rules.character import Character
from risuskit.supplements.wizard_violence.rules.spirits import melee, missile


def trade_blows(campaign: Campaign, ask: Ask, first: Character, second: Character, result: str = "") -> None:
    """Plays a melee exchange, after which both fight on in this way. The first has taken their turn."""
    assail(campaign, second.id)
    first, second = melee(ask, campaign.settings, first, second, result)
    campaign.put(_after(first, Attack("melee", second.id)), _after(second, Attack("melee", first.id)))


def loose(campaign: Campaign, ask: Ask, shooter: Character, target: Character, result: str = "") -> None:
    """Plays a missile attack. The shooter must already have taken their turn."""
    assail(campaign, target.id)
    hurt = missile(ask, campaign.settings, shooter, target, campaign.fight.hail if campaign.fight else 0, result)
    campaign.put(hurt, _after(shooter, Attack("missile", target.id)))


def _after(character: Character, attack: Attack) -> Character:
    return replace(character, stance=character.stance.after(attack))


def attack_again(campaign: Campaign, attacker: Character, target: Character) -> Move | None:
    """Repeats a missile, or a melee with a foe met in one or where either has no cliché. None leaves it to clichés."""
    way = attacker.stance.attack and attacker.stance.attack.way
    if target.untouchable or attacker.untouchable:
        return None
    if way == "missile":
        return lambda ask: loose(campaign, ask, attacker, target)
    is_suited = target.id in attacker.stance.targets or not (attacker.own_callings and target.own_callings)
    if way == "melee" and is_suited and not (attacker.aloft or target.aloft):
        return lambda ask: trade_blows(campaign, ask, attacker, target)
    return None
