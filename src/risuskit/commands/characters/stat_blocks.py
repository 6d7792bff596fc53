"""The characters that some stat blocks call for, each with a name of its own."""

from collections.abc import Callable

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.expansion import check_expansion, letters_in
from risuskit.campaign.hooks import CreationOptions, adapted, hooks_of
from risuskit.campaign.state import Campaign
from risuskit.commands.characters.free_names import FreeNames
from risuskit.dice.ask import Ask
from risuskit.readers.characters import character_of, ironsides_field, name_of
from risuskit.readers.statblock.sheet import Sheet
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.settings import Settings


def read_stat_blocks(
    text: str, names: FreeNames, new_id: Callable[[], int], settings: Settings | None
) -> list[tuple[Sheet, Character]]:
    """Reads sheets and makes their characters. With no settings, each is read under the rules that it needs."""
    from risuskit.readers.statblock.read import read_sheets  # a roll need not wait for the reader

    return characters_from(read_sheets(text), names, new_id, settings)


def characters_from(
    sheets: list[Sheet], names: FreeNames, new_id: Callable[[], int], settings: Settings | None
) -> list[tuple[Sheet, Character]]:
    joining: list[tuple[Sheet, bool]] = []
    for sheet in sheets:
        sidekicks = sheet.sidekicks if settings and settings.sidekicks else ()
        joining += [(sheet, False), *[(replace(one, count=sheet.count), True) for one in sidekicks]]
    limits.check(sum(sheet.count or 1 for sheet, _ in joining), limits.CHARACTERS, "characters in a campaign")
    originals = [(sheet, original_of(sheet, settings), is_sidekick) for sheet, is_sidekick in joining]
    check_expansion((sheet.count or 1) * letters_in(character) for sheet, character, _ in originals)
    cast, owners = [], list[int]()
    for sheet, character, is_sidekick in originals:
        ids = [new_id() for _ in range(sheet.count or 1)]
        for at, id in enumerate(ids):
            name, group = names.take(name_of(sheet), grouped=sheet.count is not None)
            owner = owners[at] if is_sidekick else None
            cast.append((sheet, replace(character, id=id, name=name, group=group, sidekick_of=owner)))
        owners = owners if is_sidekick else ids
    return cast


def original_of(sheet: Sheet, settings: Settings | None) -> Character:
    ironsides = settings.ironsides if settings else ironsides_field(sheet) is not None
    character = character_of(sheet, 0, ironsides=ironsides)
    return adapted(character, settings) if settings else character


def check_nothing_rolled(sheet: Sheet) -> None:
    """Refuses a player's stat block that states what the rules roll, or what only play takes away."""
    if "life" in sheet.numbers:
        raise Refusal("Life Points are rolled, not chosen. Leave them out, and say which Callings are physical.")
    if "energy" in sheet.numbers:
        raise Refusal("A spirit's Energy is the GM's to give. Leave it out.")
    for cliche in sheet.cliches:
        if cliche.current is not None or cliche.usable is not None:
            raise Refusal(f"Give {cliche.name} only its rating. What age or harm takes off it is for the dice to say.")


def joined(
    campaign: Campaign,
    ask: Ask,
    sheet: Sheet,
    character: Character,
    *,
    debilitated: bool = False,
    as_written: bool = False,
) -> Character:
    """Returns a new character with whatever the supplements give a newcomer."""
    creation = CreationOptions({field: number.full for field, number in sheet.numbers.items()}, debilitated, as_written)
    for hooks in hooks_of(character):
        character = hooks.joins(ask, character, creation, campaign.clock)
    return character if character.sidekick_of else replace(character, first_roll="to come")
