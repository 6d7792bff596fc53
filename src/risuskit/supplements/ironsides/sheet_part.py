"""Ironsides' part of the sheet on the Play page: Life Points, armour, age and whatever is healing."""

from typing import NamedTuple

from risuskit.campaign.character_views import CharacterView
from risuskit.parts.body import ARMOUR, BASE_LIFE, HARDY_RATING, LIFE
from risuskit.supplements.ironsides.commands.outlook import Hurts, HurtView
from risuskit.web.forms.declared import SheetPart, Sitter
from risuskit.web.tags import tag


class _Body(NamedTuple):
    hurts: list[tuple[HurtView, str]]
    """Each with what `nurse` and `pace` call it."""
    nurse: str | None
    """Whom a player would send. It is blank for the GM, who chooses, and None if there is nobody."""
    is_unmarked: bool
    """No Calling is marked as physical, though one could add Life Points and the seat may mark it."""


def _is_hurt(who: CharacterView) -> bool:
    is_spent = any(one.current < one.usable for one in who.callings)
    return is_spent or who.life != who.full_life or who.armour != who.initial_armour


def _values(sitter: Sitter) -> _Body | None:
    who = sitter.who
    if who.activity is None:
        return None
    # Nothing heals in a fight, which is when the sheet is drawn most often.
    hurts = sitter.ask(Hurts(tag(who))) if _is_hurt(who) and not sitter.view.fight else None
    names = {LIFE: "life", ARMOUR: "armour"}
    nurse = "" if sitter.snapshot.seat.role == "gm" else next(map(tag, sitter.helpers), None)
    is_hardy = any(one.dice >= HARDY_RATING for one in who.cliches)
    return _Body(
        [(hurt, names.get(hurt.id, hurt.name)) for hurt in hurts or ()],
        nurse,
        is_hardy and not (who.physical or who.life_stated) and who.full_life == BASE_LIFE and sitter.can_be_built,
    )


PART = SheetPart("ironsides/sheet", _values)
