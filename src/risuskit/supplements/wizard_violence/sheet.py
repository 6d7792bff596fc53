"""A magician or a spirit on a sheet: what is shown of them, and what can be set by hand."""

from collections.abc import Callable

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.character_views import CharacterView
from risuskit.campaign.part_views import SpiritView, WizardView, view_wizardry
from risuskit.commands.parsing.lines import amount, read_switch
from risuskit.events import Fact
from risuskit.parts.wizardry import HIGHEST_RANK, MOST_WARDS, Spirit, Ward
from risuskit.rules.character import Character
from risuskit.wording.phrases import counted


def numbers(character: Character) -> dict[str, Fact]:
    wizardry = character.wizardry
    of_a_spirit = {"Energy": wizardry.spirit.energy, "Times Down": wizardry.spirit.downs} if wizardry.spirit else {}
    return {"Rank": wizardry.rank, "Wards": len(wizardry.wards), "Injuries": wizardry.injuries, **of_a_spirit}


def soundness(character: Character) -> dict[str, bool]:
    rank, spirit = character.wizardry.rank, character.wizardry.spirit
    return {"Rank": 0 <= rank <= HIGHEST_RANK and (not spirit or 0 <= spirit.power <= limits.POOL)}


def status(character: Character) -> list[str]:
    return word_wizardry(wizard) if (wizard := view_wizardry(character.wizardry)) else []


def word_wizardry(wizard: WizardView) -> list[str]:
    """What Rank, Wards and Energy alone do not say."""
    wards = [
        f"{ward.name} ({counted(ward.fractures, 'fracture')})" if ward.fractures else ward.name for ward in wizard.wards
    ]
    facts = {
        wizard.title: wizard.rank,
        f"warded by {', '.join(wards)}": wards,
        f"Injuries {wizard.injuries}": wizard.injuries,
        f"chanting for {counted(wizard.chant or 0, 'more round')}": wizard.chant,
        "the Sigil is ready": wizard.chant == 0,
    }
    return [fact for fact, holds in facts.items() if holds] + (word_spirit(wizard.spirit) if wizard.spirit else [])


def word_spirit(spirit: SpiritView) -> list[str]:
    daimon = spirit.daimon
    facts = {
        "bound" if spirit.bound else "unbound": True,
        f"{spirit.build}, Evasion {spirit.evasion:+}": spirit.evasion,
        f"Down {counted(spirit.downs, 'time')}": spirit.downs,
        f"stand-in cliché at {spirit.energy - spirit.dice_lost}": spirit.dice_lost,
        "commanded": spirit.obedience != "none",
        "at double strength": spirit.mighty,
        "apart from its master": daimon and not daimon.connected,
        "in sight of a fire": daimon and daimon.fire == "present",
        "near a flame": daimon and daimon.fire == "near",
        "in darkness": daimon and daimon.dark,
        "under a light": daimon and daimon.lit,
    }
    return [fact for fact, holds in facts.items() if holds]


def _energy(character: Character, word: str) -> Character:
    spirit = character.wizardry.spirit or Spirit(0)
    power = spirit.power + amount("Energy", word, spirit.energy, limits.POOL) - spirit.energy
    return character.with_wizardry(spirit=replace(spirit, power=max(0, power)))


def _wards(character: Character, word: str) -> Character:
    wards = character.wizardry.wards
    count, names = amount("Wards", word, len(wards), MOST_WARDS), {ward.name for ward in wards}
    more = [Ward(name) for number in range(1, 2 * MOST_WARDS) if (name := f"Ward {number}") not in names]
    return character.with_wizardry(wards=(*wards, *more)[:count])


FIELDS: dict[str, Callable[[Character, str], Character]] = {
    "rank": lambda one, word: one.with_wizardry(rank=amount("Rank", word, one.wizardry.rank, HIGHEST_RANK)),
    "injuries": lambda one, word: one.with_wizardry(
        injuries=amount("Injuries", word, one.wizardry.injuries, limits.POOL)
    ),
    "down": lambda one, word: one.with_wizardry(down=read_switch(word), critical=False),
    "critical": lambda one, word: one.with_wizardry(down=read_switch(word), critical=read_switch(word)),
    "energy": _energy,
    "wards": _wards,
}


def printed(who: CharacterView) -> list[str]:
    wards = who.wizardry.wards if who.wizardry else []
    return [f"{ward.name} (fractures {ward.fractures})" if ward.fractures else ward.name for ward in wards]


def particulars(who: CharacterView) -> list[str]:
    if not (wizard := who.wizardry):
        return []
    return [
        *([f"Rank {wizard.rank}, {wizard.title}"] if wizard.rank else []),
        *([f"Energy {wizard.spirit.energy}", *word_spirit(wizard.spirit)] if wizard.spirit else []),
        *([f"Injuries {wizard.injuries}"] if wizard.injuries else []),
    ]
