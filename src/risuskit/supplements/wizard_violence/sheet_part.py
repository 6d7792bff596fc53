"""Wizard Violence's part of the sheet on the Play page: a magician's Rank, wards and rites, or a spirit's nature."""

from typing import NamedTuple

from risuskit.campaign.character_views import CharacterView
from risuskit.campaign.part_views import WizardView
from risuskit.parts.wizardry import HIGHEST_RANK
from risuskit.supplements.wizard_violence.sheet import word_spirit
from risuskit.web.forms.declared import SheetPart, Sitter
from risuskit.web.tags import tag


def is_magician(who: CharacterView) -> bool:
    return bool(who.wizardry and who.wizardry.rank)


def is_spirit(who: CharacterView) -> bool:
    return bool(who.wizardry and who.wizardry.spirit) or any(one.embodied for one in who.effects)


class _Magic(NamedTuple):
    wizard: WizardView
    ranks: dict[int, str]
    nature: list[str]
    """Of a spirit, in words."""
    commanders: list[str]
    """The tag of each magician whom the seat could have command this spirit."""
    sees_spirits: bool
    has_shadow: bool
    """Theirs is not yet free."""
    is_cursed: bool
    """By magic. A harm that the GM has laid by hand may be a sprain."""


def _master_of(who: CharacterView) -> int | None:
    spirit = who.wizardry.spirit if who.wizardry else None
    return spirit.daimon.master if spirit and spirit.daimon and not who.helpless else None


def _values(sitter: Sitter) -> _Magic | None:
    who = sitter.who
    if who.veiled or not (who.wizardry or "wizard-violence" in sitter.view.magic):
        return None
    wizard = who.wizardry or WizardView(0, "", [], 0, False, None, None)
    can_obey = is_spirit(who) and not who.helpless
    return _Magic(
        wizard,
        {rank: str(rank or "None") for rank in range(HIGHEST_RANK + 1)},
        word_spirit(wizard.spirit) if wizard.spirit else [],
        [tag(one) for one in sitter.helpers if is_magician(one)] if can_obey else [],
        any(map(is_spirit, sitter.others)),
        all(_master_of(one) != who.id for one in sitter.view.characters),
        any(one.curse and one.source for one in who.effects),
    )


PART = SheetPart("wizard_violence/sheet", _values)
