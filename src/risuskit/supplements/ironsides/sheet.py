"""The body on a sheet: what is shown of it, and what can be set by hand."""

from collections.abc import Iterator

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.character_views import CharacterView
from risuskit.commands.parsing.lines import amount
from risuskit.events import Fact
from risuskit.parts.body import is_dead
from risuskit.parts.gear import Item
from risuskit.parts.time import Clock
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.character import Character
from risuskit.supplements.ironsides.rules.healing import forecast, hurt_name


def numbers(character: Character) -> dict[str, Fact]:
    if not (body := character.body):
        return {}
    armour: dict[str, Fact] = {"Armour": body.armour}
    return armour | {"Life": body.life, "Full Life": body.full_life} if character.has_life else armour


def status(character: Character) -> list[str]:
    body = character.need_body()
    return [
        *{"rest": ["resting"], "mild": [], "strenuous": ["strenuous exertion"]}[body.activity],
        *(["tripped"] if character.stance.tripped else []),
        *(["a Bonus Die for a round"] if character.stance.advantage else []),
        *[f"has dropped {item.name}" for item in character.gear if item.fallen],
        *[f"{hurt_name(character, hurt)} is nursed" for hurt, mending in body.mending if mending.nurses],
        *[f"{hurt_name(character, hurt)} heals slowly" for hurt, mending in body.mending if mending.slowed],
        *([f"{body.age.name} level {body.age.level}"] if body.age and body.age.level else []),
    ]


def agenda(character: Character, clock: Clock) -> Iterator[tuple[int, str]]:
    """Yields what is due to the character. It lists birthdays, but never what they bring: that is secret."""
    for hurt, when in forecast(character, clock, resting=False).items():
        if when:
            whole = "whole" if when.soonest == when.latest else "whole at the latest"
            yield clock.now + when.latest, f"{character.name}'s {hurt_name(character, hurt)} is {whole}"
    age = character.need_body().age
    if age and age.years is not None and not character.dead:
        yield age.birthday, f"{character.name} turns {age.years + 1}"


def soundness(character: Character) -> dict[str, bool]:
    body, attack = character.need_body(), character.stance.attack
    shot = attack.shot if attack else None
    return {
        "last shot": not shot or (shot.range >= 0 and 0 <= shot.larger <= 20 and 0 <= shot.smaller <= 20),
        "rounds": min(character.stance.tripped, character.stance.advantage) >= 0,
        "armour": 0 <= body.armour <= character.initial_armour <= 5 and body.fatigue >= 0,
        "Life Points": body.life <= body.full_life <= 2 * limits.LIFE,
        "healing": all(min(one.pace, one.stalled) >= 0 and (one.unit or 1) > 0 for _, one in body.mending),
    }


def _life(character: Character, word: str) -> Character:
    body = character.need_body()
    life = amount("Life", word, body.life, limits.LIFE, -limits.LIFE)
    stated = body.life_stated or life > body.full_life
    character = character.with_body(life=life, full_life=max(life, body.full_life), life_stated=stated)
    return replace(character, dead=is_dead(life))


def _full_life(character: Character, word: str) -> Character:
    body = character.need_body()
    full = amount("Full Life", word, body.full_life, limits.LIFE, 1)
    life = full if body.life == body.full_life else min(full, body.life)
    return character.with_body(life=life, full_life=full, life_stated=True)


def _armour(character: Character, word: str) -> Character:
    armour = amount("Armour", word, character.need_body().armour, limits.NUMBER)
    if armour > character.initial_armour:
        raise Refusal(
            f"{character.name} wears {character.initial_armour} of hard armour.",
            Remedy("{} them another piece.", "give"),
        )
    return character.with_body(armour=armour, fatigue=0)


def _soft_armour(character: Character, word: str) -> Character:
    """Sets their soft armour on every soft piece that is worn, since only the best counts, or else adds Padding."""
    character.need_body()
    soft, worn = (
        amount("Soft armour", word, character.soft_armour, limits.POOL),
        [one for one in character.gear if one.ready and one.soft],
    )
    gear = [replace(one, soft=soft) if one in worn else one for one in character.gear]
    if soft and not worn:
        gear.append(Item("Padding", soft=soft))
    return replace(character, gear=tuple(gear))


FIELDS = {"soft-armour": _soft_armour, "life": _life, "full-life": _full_life, "armour": _armour}


def particulars(who: CharacterView) -> list[str]:
    facts = {f"aged {who.age}": who.age, f"Age level {who.age_level}": who.age_level}
    return [fact for fact, holds in facts.items() if holds]
