"""Ironsides §13: a character healing as time passes, and when they will be whole."""

from typing import NamedTuple

from msgspec.structs import replace

from risuskit.dice.ask import Ask, Roll
from risuskit.dice.enumeration import DefaultsAsk
from risuskit.dice.pool import Pool
from risuskit.dice.readings import Result
from risuskit.parts.body import ARMOUR, LIFE, SERIOUS, SWOON, Activity, Mending, is_seriously_wounded
from risuskit.parts.cliche import Contest
from risuskit.parts.time import DAY, HOUR, MINUTE, Clock, Span
from risuskit.rules.character import Character
from risuskit.rules.effects import expire, next_expiry
from risuskit.supplements.ironsides.events import BANDAGED, IS_WHOLE, MENDS, MUST_REST, OWES_REST, WAKES
from risuskit.supplements.ironsides.rules.recovery import mend, mended, time_to_heal, unit_of

_UNITS = (("days", DAY), ("hours", HOUR), ("minutes", MINUTE), ("seconds", 1))
_TASKS: tuple[Contest | None, ...] = (None, "physical", "mental")
"""An effect may change a Calling for one kind of task alone."""


def hurts(character: Character) -> dict[int, int]:
    """The points missing from each thing that heals."""
    body = character.body
    if body is None or character.dead:
        return {}
    missing = {cliche.id: len(cliche.lost) for cliche in character.healing_callings}
    missing |= {LIFE: body.full_life - body.life, ARMOUR: character.initial_armour - body.armour + body.fatigue}
    return {hurt: points for hurt, points in missing.items() if points > 0}


def hurt_name(character: Character, hurt: int) -> str:
    return {LIFE: "Life", ARMOUR: "Armour"}.get(hurt) or character.cliche(hurt).name


def mending_of(character: Character, hurt: int) -> Mending:
    return dict(character.need_body().mending).get(hurt) or Mending()


def with_mending(character: Character, changes: dict[int, Mending]) -> Character:
    mending = dict(character.need_body().mending) | changes
    return character.with_body(mending=tuple(sorted((hurt, one) for hurt, one in mending.items() if one != Mending())))


def take_stock(before: Character | None, after: Character, unit: int | None) -> Character:
    """Note what a change means for healing: what is now slowed, and what no longer needs tending."""
    if after.body is None:
        return after
    old, new = hurts(before) if before else {}, hurts(after)
    changes = {hurt: mended(mending) for hurt, mending in after.body.mending if hurt not in new}
    for hurt, points in new.items():
        mending = mending_of(after, hurt)
        if hurt == LIFE and is_seriously_wounded(after.body.life):
            changes[hurt] = replace(mending, slowed=True)
        elif hurt not in (LIFE, ARMOUR) and points > old.get(hurt, 0):
            slowest = max(unit or 0, mending.unit or 0) or None
            changes[hurt] = replace(mending, progress=0, unit=slowest, risen=mending.slowed)
    return _note_zeros(with_mending(after, changes) if changes else after)


def _note_zeros(character: Character) -> Character:
    """Marks each hurt Calling that has reached 0, by whatever cause, as needing rest and then slowed."""
    changes = {}
    for hurt in hurts(character).keys() - {LIFE, ARMOUR}:
        mending, cliche = mending_of(character, hurt), character.cliche(hurt)
        if all(character.level(cliche, task) for task in _TASKS):
            if mending.slowed and not mending.risen:
                changes[hurt] = replace(mending, risen=True)
        elif mending.risen or not mending.slowed:
            changes[hurt] = replace(mending, progress=0, slowed=True, risen=False, delay=None)
    return with_mending(character, changes) if changes else character


def exerted(character: Character, contest: Contest, calling: int | None = None) -> Character:
    """Discards progress toward healing: all of it after combat, or that of the Calling used in another contest."""
    if not character.body or not character.body.mending:
        return character
    spoilt = [
        pair for pair in character.body.mending if contest == "physical" or pair[0] == (calling or character.active.id)
    ]
    return with_mending(character, {hurt: replace(mending, progress=0) for hurt, mending in spoilt})


def stall(character: Character, unit: int | None) -> Character:
    """Stops the Calling in use from healing during a slow contest's round, which takes up its whole unit."""
    if not (unit and character.body):
        return character
    calling = character.active.id
    return with_mending(character, {calling: replace(mending_of(character, calling), stalled=unit)})


def settle_down(ask: Ask, character: Character) -> Character:
    """Readies a character for a wait: wounds are bound, and rests are rolled."""
    if character.body is None or character.dead:
        return character
    if character.body.bleeding:
        ask.tell(BANDAGED, character.who)
        character = character.with_body(bleeding=None)
    return roll_rests(ask, character)


def roll_rests(ask: Ask, character: Character) -> Character:
    """Rolls how long each Calling that has reached 0 must rest before it heals."""
    if character.dead:
        return character
    character = _note_zeros(character)
    for hurt, mending in character.need_body().mending:
        if mending.delay is None:
            name = hurt_name(character, hurt)
            units = ask.roll(character.who, f"rest before {name} heals", Pool(1)).value
            delay = units * unit_of(hurt, mending)
            _tell_delay(ask, character, hurt, delay, is_new=True)
            character = with_mending(character, {hurt: replace(mending, delay=delay)})
    return character


def warn_of_rest_owed(ask: Ask, character: Character, span: Span) -> None:
    """Warns that a Calling which reached 0 never heals on the road, which is easy to miss in a long wait."""
    for hurt in hurts(character):
        mending = mending_of(character, hurt)
        if mending.delay and time_to_heal(hurt, mending, activity_of(character, span), 1) is None and mending.pace:
            _tell_delay(ask, character, hurt, mending.delay, is_new=False)


def _tell_delay(ask: Ask, character: Character, hurt: int, seconds: int, *, is_new: bool) -> None:
    unit, size = next((unit, size) for unit, size in _UNITS if not seconds % size)
    need = "mild exertion" if mending_of(character, hurt).swapped else "rest"
    ask.tell(
        MUST_REST if is_new else OWES_REST,
        character.who,
        about=None,
        others=(),
        hurt=hurt_name(character, hurt),
        need=need,
        **{unit: seconds // size},
    )


def activity_of(character: Character, span: Span) -> Activity:
    return "rest" if span.resting or character.helpless else character.need_body().activity


def next_recovery(character: Character, now: int, span: Span) -> int | None:
    """When something is next whole, or they wake, or stop being Seriously Wounded."""
    times = []
    for hurt, points in hurts(character).items():
        if hurt == LIFE:
            life = character.need_body().life
            points = min([points, *[mark + 1 - life for mark in (SWOON, SERIOUS) if life <= mark]])
        times.append(time_to_heal(hurt, mending_of(character, hurt), activity_of(character, span), points))
    return min((now + time for time in times if time is not None), default=None)


def recover(ask: Ask, character: Character, start: int, end: int, span: Span) -> Character:
    """Heal through a stretch that holds no `next_recovery` before its end."""
    before = character
    for hurt, missing in hurts(character).items():
        points, mending = mend(hurt, mending_of(character, hurt), activity_of(before, span), end - start)
        if points >= missing:
            points, mending = missing, mended(mending)
            ask.tell(IS_WHOLE, character.who, hurt=hurt_name(character, hurt))
        character = with_mending(_restored(character, hurt, points), {hurt: mending})
    if before.helpless and not character.helpless:
        ask.tell(WAKES, character.who)
    if before.seriously_wounded and not character.seriously_wounded:
        ask.tell(MENDS, character.who)
    return character


def _restored(character: Character, hurt: int, points: int) -> Character:
    body = character.need_body()
    if hurt == LIFE:
        return character.with_body(life=body.life + points)
    if hurt == ARMOUR:
        return character.with_body(
            armour=body.armour + max(0, points - body.fatigue), fatigue=max(0, body.fatigue - points)
        )
    return character.with_cliche(character.cliche(hurt).healed(points))


def nurses_of(character: Character) -> set[int]:
    return {id for _, one in character.body.mending for id in one.nurses} if character.body else set()


def without_nurse(character: Character, nurse: int) -> Character:
    tended = [(hurt, one) for hurt, one in character.body.mending if nurse in one.nurses] if character.body else []
    left = {hurt: replace(one, nurses=tuple(id for id in one.nurses if id != nurse)) for hurt, one in tended}
    return with_mending(character, left) if left else character


class Forecast(NamedTuple):
    """The fewest and most seconds from now until a hurt heals. They differ until a Calling at 0 rolls its rest."""

    soonest: int
    latest: int


class _Always(DefaultsAsk):
    def __init__(self, face: int) -> None:
        self._face = face

    def _next(self, roll: Roll) -> Result:
        return Result(self._face)


def forecast(character: Character, clock: Clock, *, resting: bool) -> dict[int, Forecast | None]:
    """Returns when each hurt will be healed, or None for one that never will be as things are."""
    if character.body is None:  # only the GM's word heals them
        return {cliche.id: None for cliche in character.healing_callings if cliche.lost}
    for effect in character.effects:
        if effect.scene and not effect.embodied:  # no healing is quicker than the end of the scene
            character = character.without_effect(effect)
    soonest, latest = (_healed_at(_Always(face), character, clock, resting) for face in (1, 6))
    return {hurt: Forecast(soonest[hurt], latest[hurt]) if hurt in latest else None for hurt in hurts(character)}


def _healed_at(ask: Ask, character: Character, clock: Clock, resting: bool) -> dict[int, int]:
    character, span, now = settle_down(ask, character), Span(clock, clock.now, resting), clock.now
    healed: dict[int, int] = {}
    while (due := next_recovery(character, now, span)) is not None:
        before, due = hurts(character), min(due, next_expiry(character, now, span) or due)
        character, now = roll_rests(ask, expire(ask, recover(ask, character, now, due, span), now, due, span)), due
        healed |= dict.fromkeys(before.keys() - hurts(character).keys(), now - clock.now)
    return healed
