"""How effects and the supplements' parts of a character look from outside."""

from datetime import datetime
from typing import ClassVar

from msgspec import Struct

from risuskit.parts.cliche import Contest
from risuskit.parts.devotion import Devotion, Ingredient
from risuskit.parts.effects import Effect
from risuskit.parts.time import Clock
from risuskit.parts.wizardry import TITLES, Build, Daimon, Obedience, Spirit, Ward, Wizardry
from risuskit.rules.character import Character
from risuskit.rules.effects import Bearer


class ReliefView(Struct, frozen=True):
    dice: int
    ends: datetime | None
    people: int | None


class EffectView(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    dice: int
    """Its strength now."""
    full_dice: int
    source: str
    harmful: bool
    modifies: str | None
    only: Contest | None
    ends: datetime | None
    scene: bool
    secret: bool
    embodied: bool
    """It is the summoned being itself."""
    reliefs: list[ReliefView]
    note: str
    negates: int
    """Dice of harm that it will still keep off."""
    hampers: int
    """Dice that it takes off each physical roll."""
    melee: bool
    """It ends with its bearer's next fight, if the scene has not ended first."""
    possesses: bool
    curse: bool

    held: ClassVar[bool] = False


class HeldEffectView(EffectView, frozen=True):
    """A delayed spell that has yet to go off. It has no field more, so that `--json` gives the two alike."""

    held = True


class PotionView(Struct, frozen=True):
    id: int
    name: str
    dice: int
    doses: int
    spoils: datetime


class WorkView(Struct, frozen=True):
    makes: Ingredient
    due: datetime
    by: str | None
    weekly: bool


class StoresView(Struct, frozen=True):
    shillings: int
    ingredients: list[Ingredient]
    potions: list[PotionView]
    works: list[WorkView]


class WizardView(Struct, frozen=True):
    rank: int
    title: str
    wards: list[Ward]
    injuries: int
    down: bool
    chant: int | None
    spirit: "SpiritView | None"


class SpiritView(Struct, frozen=True):
    energy: int
    evasion: int
    downs: int
    bound: bool
    build: Build
    mighty: bool
    daimon: Daimon | None
    dice_lost: int = 0
    """From its stand-in cliché."""
    obedience: Obedience = "none"


def _view_spirit(one: Spirit) -> SpiritView:
    lost = len(one.stand_in.lost)
    return SpiritView(
        one.energy, one.evasion, one.downs, one.bound, one.build, one.mighty, one.daimon, lost, one.obedience
    )


def view_wizardry(wizardry: Wizardry) -> WizardView | None:
    if wizardry == Wizardry():
        return None
    spirit = _view_spirit(wizardry.spirit) if wizardry.spirit else None
    rank = wizardry.rank
    return WizardView(
        rank, TITLES[rank], list(wizardry.wards), wizardry.injuries, wizardry.down, wizardry.chant, spirit
    )


def view_effect(bearer: Bearer, effect: Effect, clock: Clock) -> EffectView:
    def date(moment: int | None) -> datetime | None:
        return None if moment is None else clock.date(moment)

    view = HeldEffectView if effect.held else EffectView
    return view(
        id=effect.id,
        name=effect.name,
        dice=max(0, effect.strength - len(effect.lost)),
        full_dice=effect.dice,
        source=effect.source,
        curse=effect.is_curse_on(bearer.id),
        harmful=effect.harmful,
        modifies=bearer.cliche(effect.modifies).name if effect.modifies and isinstance(bearer, Character) else None,
        only=effect.only,
        ends=date(effect.ends),
        scene=effect.scene,
        secret=effect.secret,
        embodied=effect.embodied,
        reliefs=[ReliefView(relief.dice, date(relief.ends), relief.people) for relief in effect.reliefs],
        note=_note(bearer, effect),
        negates=effect.negates,
        hampers=effect.hampers,
        melee=effect.melee,
        possesses=effect.possesses,
    )


def _note(bearer: Bearer, effect: Effect) -> str:
    if effect.shape and effect.modifies and isinstance(bearer, Character):
        true = bearer.true_sheet().cliche(effect.modifies)
        return f"{true.name} {true.rating} is {effect.shape} {true.written(str(bearer.rating_in_shape(true)))}"
    return "waiting to go off" if effect.held else effect.note


def view_stores(devotion: Devotion, clock: Clock) -> StoresView | None:
    if not (devotion.shillings or devotion.ingredients or devotion.potions or devotion.works):
        return None
    return StoresView(
        devotion.shillings,
        list(devotion.ingredients),
        [
            PotionView(one.effect.id, one.effect.name, one.effect.dice, one.doses, clock.date(one.spoils))
            for one in devotion.potions
        ],
        [
            WorkView(work.makes, clock.date(work.due), work.worker.name if work.worker else None, work.more_weeks != 0)
            for work in devotion.works
        ],
    )
