"""The supplements, each in a folder of its own. This list is the one place where the core names them."""

from types import ModuleType

from risuskit.supplements.affront.manifest import AFFRONT
from risuskit.supplements.casting_call.manifest import CASTING_CALL
from risuskit.supplements.faith.manifest import FAITH
from risuskit.supplements.ironsides.manifest import IRONSIDES
from risuskit.supplements.manifest import Manifest, SpellKind
from risuskit.supplements.wizard_violence.manifest import WIZARD_VIOLENCE

__all__ = ["SUPPLEMENTS", "Manifest", "SpellKind", "installed"]

SUPPLEMENTS: tuple[Manifest, ...] = (IRONSIDES, FAITH, AFFRONT, CASTING_CALL, WIZARD_VIOLENCE)
"""Their hooks run in this order, which decides the order of the dice."""


def installed() -> tuple[Manifest, ...]:
    return SUPPLEMENTS


def people_of(preset: str) -> ModuleType | None:
    """Returns the module with the bestiary and the ideas for clichés that come with a preset, if any do."""
    return next((one.load("people") for one in installed() if one.has_people and one.preset == preset), None)
