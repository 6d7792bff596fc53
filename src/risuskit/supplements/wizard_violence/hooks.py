"""Where Wizard Violence takes a hand, and its melee and missiles, which its commands and a played-out fight share."""

from msgspec.structs import replace

from risuskit.campaign.fights import assail
from risuskit.campaign.hooks import Hooks, Move
from risuskit.campaign.state import Campaign
from risuskit.dice.ask import Ask
from risuskit.parts.stance import Attack
from risuskit.parts.wizardry import Spirit, Wizardry
from risuskit.rules.character import Character
from risuskit.supplements.wizard_violence import sheet
from risuskit.supplements.wizard_violence.rules import grimoire, harm, resolving, spirits, tables


def _stand_in(veiled: Character, real: Character) -> Character:
    """Makes up numbers for a hidden magician or spirit. Anyone can tell one, but not how great a one."""
    return replace(veiled, wizardry=Wizardry(min(1, real.wizardry.rank), spirit=real.wizardry.spirit and Spirit(1)))


def trade_blows(campaign: Campaign, ask: Ask, first: Character, second: Character, result: str = "") -> None:
    """Plays a melee exchange, after which both fight on in this way. The first has taken their turn."""
    assail(campaign, second.id)
    first, second = spirits.melee(ask, campaign.settings, first, second, result)
    campaign.put(_after(first, Attack("melee", second.id)), _after(second, Attack("melee", first.id)))


def loose(campaign: Campaign, ask: Ask, shooter: Character, target: Character, result: str = "") -> None:
    """Plays a missile attack. The shooter must already have taken their turn."""
    assail(campaign, target.id)
    hail = campaign.fight.hail if campaign.fight else 0
    hurt = spirits.missile(ask, campaign.settings, shooter, target, hail, result)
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


HOOKS = Hooks(
    healed=harm.made_whole,
    attack_again=attack_again,
    before_round_ends=resolving.resolve_all,
    round_ends=lambda ask, character, fight: spirits.round_ends(ask, character),
    fight_ends=harm.after_the_fight,
    scene_ends=grimoire.walls_fall,
    numbers=sheet.numbers,
    fields=sheet.FIELDS,
    status=sheet.status,
    printed={"Wards": sheet.printed},
    particulars=sheet.particulars,
    soundness=sheet.soundness,
    stand_in=_stand_in,
    tables=[tables.INJURY, tables.SPIRIT_INJURY, tables.AFTER_THE_FIGHT, tables.MISSILE, tables.MELEE, tables.OBJECT],
    unrolled_tables=[tables.MELEE],
)
