"""What a printed sheet says of a character."""

from collections.abc import Sequence

from risuskit.campaign.character_views import CharacterView
from risuskit.campaign.hooks import all_hooks
from risuskit.parts.gear import Item
from risuskit.wording.values import word_effect

_LINE, _LINES = 55, 10
"""About the letters in a line of half a page, and the lines that look well there."""


def particulars(one: CharacterView, holder: str | None) -> list[str]:
    """What goes under the name."""
    said = [
        holder and f"played by {holder}",
        one.title,
        *[words for hooks in all_hooks() for words in hooks.particulars(one)],
        *one.conditions,
    ]
    return [str(words) for words in said if words]


def parts(one: CharacterView) -> list[tuple[str, Sequence[str]]]:
    """The headings between tools and gear, each with its lines."""
    return [
        *[(title, lines_of(one)) for hooks in all_hooks() for title, lines_of in hooks.printed.items()],
        ("Spells", [spell.name for spell in one.spells]),
        ("Effects", [word_effect(effect) for effect in one.effects]),
        ("Sidekicks", [": ".join(pair) for pair in zip(one.sidekicks, one.sidekick_cliches, strict=True)]),
    ]


def gear_of(one: CharacterView) -> list[tuple[Item, list[str]]]:
    """Each piece of gear, and what there is to say of it besides how many there are."""
    listed = []
    for item in one.gear:
        numbers = {"Bonus": item.bonus, "Wound": item.wound, "Shock": item.shock, "Soft": item.soft}
        details = [f"{name} {number}" for name, number in numbers.items() if number]
        details += [f"for {cliche.name}" for cliche in one.cliches if cliche.id == item.serves]
        marks = {"long arm": item.long_arm, "rifled": item.rifled, item.note: bool(item.note)}
        marks["dropped" if item.fallen else "stowed"] = not item.ready
        listed.append((item, details + [mark for mark, holds in marks.items() if holds]))
    return listed


def is_long(texts: Sequence[str]) -> bool:
    return sum(len(line) // _LINE + 1 for text in texts for line in text.splitlines()) > _LINES


def takes_a_page(one: CharacterView) -> bool:
    """A hero's sheet is handed to their player. Anyone else shares a page, if half its width is enough."""
    return one.hero or is_long(
        [one.description, one.notes, *one.plain_texts().values(), *(item.name for item in one.gear)]
    )
