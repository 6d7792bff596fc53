"""What time brings the faithful: ingredients arrive, potions spoil, and borrowed Faith returns."""

from msgspec.structs import replace

from risuskit.dice.ask import Ask
from risuskit.parts.devotion import PendingIngredient
from risuskit.parts.time import WEEK, Span
from risuskit.rules.character import Character
from risuskit.supplements.faith.events import DELIVERED, LOAN_RETURNS, POTION_SPOILS
from risuskit.supplements.faith.rules.ingredients import stocked


def _batches_by(work: PendingIngredient, moment: int) -> int:
    batches = max(0, (moment - work.due) // WEEK + 1)
    return batches if work.more_weeks is None else min(batches, work.more_weeks + 1)


def next_delivery(character: Character, now: int, span: Span) -> int | None:
    """When work, spoilage or a loan is next due. Weekly work counts at its last batch, or a year takes 52 lines."""
    devotion = character.devotion
    moments = [
        *[work.due + WEEK * max(0, _batches_by(work, span.until) - 1) for work in devotion.works],
        *[potion.spoils for potion in devotion.potions],
        *[loan.until for loan in devotion.loans],
    ]
    return min(moments, default=None)


def take_deliveries(ask: Ask, character: Character, start: int, end: int, span: Span) -> Character:
    devotion = character.devotion
    if not (devotion.works or devotion.potions or devotion.loans):
        return character
    stores, works = devotion.ingredients, []
    for work in devotion.works:
        if batches := _batches_by(work, end):
            made = replace(work.makes, uses=work.makes.uses * batches)
            helper = work.worker.name if work.worker and work.worker.id != character.id else None
            ask.tell(DELIVERED, character.who, ingredient=made.name, uses=made.uses, by=helper)
            stores = stocked(stores, made)
        more_weeks = None if work.more_weeks is None else work.more_weeks - batches
        if more_weeks is None or more_weeks >= 0:
            works.append(replace(work, due=work.due + WEEK * batches, more_weeks=more_weeks))
    for potion in devotion.potions:
        if potion.spoils <= end:
            effect = potion.effect
            ask.tell(POTION_SPOILS, character.who, effect=effect.name, id=effect.id, about=effect.id)
    if any(loan.until <= end for loan in devotion.loans):
        ask.tell(LOAN_RETURNS, character.who)
    return character.with_devotion(
        ingredients=stores,
        works=tuple(works),
        potions=tuple(potion for potion in devotion.potions if potion.spoils > end),
        loans=tuple(loan for loan in devotion.loans if loan.until > end),
    )


def workers_of(character: Character) -> set[int]:
    return {work.worker.id for work in character.devotion.works if work.worker}


def without_worker(character: Character, worker: int) -> Character:
    works = tuple(work for work in character.devotion.works if not work.worker or work.worker.id != worker)
    return character if len(works) == len(character.devotion.works) else character.with_devotion(works=works)
