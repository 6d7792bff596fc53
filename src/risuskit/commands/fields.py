"""The values on a sheet that can be set by hand, other than clichés and effects."""

from collections.abc import Callable

from msgspec.structs import replace

from risuskit import limits
from risuskit.commands.parser import read_number
from risuskit.commands.tactics import quest_named
from risuskit.refusal import Refusal
from risuskit.rules.character import Character, Quest
from risuskit.rules.combat.losses import set_edge
from risuskit.rules.gear import Item
from risuskit.rules.ironsides.life import is_dead
from risuskit.rules.wizardry.wizard import HIGHEST_RANK, MOST_WARDS, Spirit, Ward
from risuskit.text.names import either


def read_switch(word: str) -> bool:
    if word.lower() not in ("on", "yes", "true", "off", "no", "false"):
        raise Refusal(f'That is on or off, not "{word[:40]}".')
    return word.lower() in ("on", "yes", "true")


def amount(what: str, word: str, now: int, high: int, low: int = 0) -> int:
    """A number, or with a sign the change to make."""
    if word.startswith("="):
        return read_number(word[1:], what, low, high, int)
    number = read_number(word, what, -limits.NUMBER, limits.NUMBER, int)
    return read_number(str(now + number if word[0] in "+-" else number), what, low, high, int)


def _lucky_shots(character: Character, word: str) -> Character:
    left = amount("Lucky Shots", word, character.lucky_shots, limits.POOL)
    return replace(character, lucky_shots=left, full_lucky_shots=max(left, character.full_lucky_shots))


def _full_lucky_shots(character: Character, word: str) -> Character:
    full = amount("Lucky Shots", word, character.full_lucky_shots, limits.POOL)
    return replace(character, lucky_shots=min(full, character.lucky_shots), full_lucky_shots=full)


def _life(character: Character, word: str) -> Character:
    body = character.need_body()
    life = amount("Life", word, body.life, limits.LIFE, -limits.LIFE)
    return replace(character.with_body(life=life, full_life=max(life, body.full_life)), dead=is_dead(life))


def _full_life(character: Character, word: str) -> Character:
    body = character.need_body()
    full = amount("Full Life", word, body.full_life, limits.LIFE, 1)
    return character.with_body(life=full if body.life == body.full_life else min(full, body.life), full_life=full)


def _armour(character: Character, word: str) -> Character:
    armour = amount("Armour", word, character.need_body().armour, limits.NUMBER)
    if armour > character.initial_armour:
        raise Refusal(f"{character.name} wears {character.initial_armour} of hard armour. `give` them another piece.")
    return character.with_body(armour=armour)


def _energy(character: Character, word: str) -> Character:
    spirit = character.wizardry.spirit or Spirit(0)
    power = spirit.power + amount("Energy", word, spirit.energy, limits.POOL) - spirit.energy
    return character.with_wizardry(spirit=replace(spirit, power=max(0, power)))


def _wards(character: Character, word: str) -> Character:
    wards = character.wizardry.wards
    count, names = amount("Wards", word, len(wards), MOST_WARDS), {ward.name for ward in wards}
    more = [Ward(name) for number in range(1, 2 * MOST_WARDS) if (name := f"Ward {number}") not in names]
    return character.with_wizardry(wards=(*wards, *more)[:count])


def _questing_dice(character: Character, word: str) -> Character:
    if len(character.quests) > 1:
        raise Refusal(f"Name the quest instead: {either([quest.name for quest in character.quests])}.")
    return set_quest(character, character.quests[quest_named(character, "")], word)


def set_quest(character: Character, quest: Quest, word: str) -> Character:
    dice = amount("Questing Dice", word, quest.dice, limits.POOL)
    changed = replace(quest, dice=dice, full_dice=max(dice, quest.full_dice))
    return replace(character, quests=tuple(changed if one is quest else one for one in character.quests))


def _soft_armour(character: Character, word: str) -> Character:
    """Only the best that is worn counts, so that is the one to change."""
    character.need_body()
    soft, worn = (
        amount("Soft armour", word, character.soft_armour, limits.POOL),
        [one for one in character.gear if one.ready and one.soft],
    )
    gear = [replace(one, soft=soft) if one in worn else one for one in character.gear]
    return replace(character, gear=(*gear, *[Item("Padding", soft=soft)] * bool(soft and not worn)))


def _spare_dice(character: Character, word: str) -> Character:
    """Lent dice are kept as far as they go, and the rest are for the situation."""
    spare = amount("Spare dice", word, character.stance.spare, limits.POOL)
    lent = min(spare, character.stance.lent)
    return set_edge(character.with_stance(lent=lent), spare - lent)


def _out(character: Character, word: str) -> Character:
    return character.with_stance(out=read_switch(word), using=character.active.id)


FIELDS: dict[str, Callable[[Character, str], Character]] = {
    "lucky-shots": _lucky_shots,
    "full-lucky-shots": _full_lucky_shots,
    "out": _out,
    "dead": lambda character, word: replace(character, dead=read_switch(word)),
    "description": lambda character, text: replace(character, description=text),
    "hooks": lambda character, text: replace(character, hooks=tuple(filter(None, map(str.strip, text.split(";"))))),
    "tale": lambda character, text: replace(character, tale=text),
    "tools": lambda character, text: replace(character, tools=text),
    "notes": lambda character, text: replace(character, notes=text),
    "rank": lambda one, word: one.with_wizardry(rank=amount("Rank", word, one.wizardry.rank, HIGHEST_RANK)),
    "injuries": lambda one, word: one.with_wizardry(
        injuries=amount("Injuries", word, one.wizardry.injuries, limits.POOL)
    ),
    "down": lambda one, word: one.with_wizardry(down=read_switch(word), critical=False),
    "critical": lambda one, word: one.with_wizardry(down=read_switch(word), critical=read_switch(word)),
    "energy": _energy,
    "wards": _wards,
    "questing-dice": _questing_dice,
    "spare-dice": _spare_dice,
    "soft-armour": _soft_armour,
    "life": _life,
    "full-life": _full_life,
    "armour": _armour,
    "purse": lambda one, word: one.with_devotion(
        shillings=amount("The purse", word, one.devotion.shillings, limits.NUMBER, -limits.NUMBER)
    ),
}
ALIASES = {"lp": "life", "lucky": "lucky-shots", "armor": "armour", "hook": "hooks", "shillings": "purse"}
