"""Effects and a believer's stores, in words."""

from risuskit.campaign.magic_views import EffectView, StoresView
from risuskit.rules.faith.devotion import Ingredient
from risuskit.text.phrases.phrase import counted
from risuskit.text.times import word_date


def word_effect(effect: EffectView) -> str:
    details = []
    if effect.modifies and effect.full_dice:
        details.append(f"{effect.modifies} {'-' if effect.harmful else '+'}{effect.dice}")
    if effect.only:
        details.append(f"for {effect.only} tasks")
    for relief in effect.reliefs:
        some = f" for {relief.people:,} of its people" if relief.people else ""
        details.append(f"eased by {relief.dice}{some}" + (f" until {word_date(relief.ends)}" if relief.ends else ""))
    if effect.ends or effect.scene:
        details.append(f"until {word_date(effect.ends)}" if effect.ends else "for the scene")
    details += [effect.note] * bool(effect.note) + ["secret"] * effect.secret
    dice = f" ({effect.dice})" if effect.full_dice and not effect.modifies else ""
    return ", ".join(["summoned" if effect.embodied else effect.name + dice, *details])


def word_ingredient(ingredient: Ingredient) -> str:
    amount = f"{ingredient.uses} reusable" if ingredient.kind == "reusable" else counted(ingredient.uses, "use")
    bonus = f", Bonus {ingredient.bonus}" if ingredient.bonus else ""
    return f"{ingredient.name} ({'potent, ' * (ingredient.kind == 'potent')}{amount}{bonus})"


def word_stores(stores: StoresView) -> list[str]:
    return [
        *([counted(stores.shillings, "shilling")] if stores.shillings else []),
        *map(word_ingredient, stores.ingredients),
        *[
            f"potion of {potion.name} ({potion.dice}), {counted(potion.doses, 'dose')}, good until {word_date(potion.spoils)}"
            for potion in stores.potions
        ],
        *[
            f"{word_ingredient(work.makes)} due {word_date(work.due)}{', weekly' * work.weekly}"
            for work in stores.works
        ],
    ]
