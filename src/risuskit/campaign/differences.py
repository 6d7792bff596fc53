"""The numbers that a command moved, found by comparing characters, so that no rule has to report them."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from risuskit.campaign.entities import Change, Fight
from risuskit.campaign.fights import arrived
from risuskit.campaign.hooks import Hooks, hooks_of
from risuskit.events import Changed, Event, Fact, Happened
from risuskit.events.fights import AWAITS_GM, BECOMES, IS_BACK, MAY_PLAY
from risuskit.parts.cliche import STAND_IN, Contest
from risuskit.parts.effects import effect_id
from risuskit.rules.character import Character


def differences(changes: Iterable[Change], fight: Fight | None) -> Iterator[Event]:
    for change in changes:
        if isinstance(change.before, Character) and isinstance(change.after, Character):
            before, after = change.before, change.after
            if (effects := before.effects + after.effects) and any(effect.secret for effect in effects):
                as_they_seem = before.without_secret_effects(), after.without_secret_effects()
                yield from (replace(event, audience="gm") for event in _moved(before, after, fight))
                yield from (replace(event, audience="players") for event in _moved(*as_they_seem, fight))
            else:
                yield from _moved(before, after, fight)
            if before.counters != after.counters or before.gear != after.gear:
                yield from _counted(before, after)
            yield from _new_conditions(before, after)
        elif isinstance(change.after, Character) and change.after.awaits_gm:
            yield AWAITS_GM.event(change.after.who)


def _moved(before: Character, after: Character, fight: Fight | None) -> Iterator[Changed]:
    contest, each = fight.contest_of(after) if fight else None, hooks_of(before, after)
    who, old = after.who, _numbers(arrived(before, fight) if fight else before, contest, each, joined=True)
    rerated = {
        new.id
        for new in after.cliches
        if new is not (was := before.cliche(new.id)) and new.rating != was.rating and after.level(new) == new.dice
    }
    if after.stance.using != STAND_IN and before.cliche(STAND_IN).lost == after.cliche(STAND_IN).lost:
        old.pop(STAND_IN, None)  # it has only followed the Energy, which is told
    effects: dict[object, tuple[int, ...]] = {one.id: (id,) for one in after.callings if (id := effect_id(one))}
    for key, (what, value) in _numbers(after, contest, each, joined=after.stance.using is not None).items():
        if key in old and old[key][1] != value and key not in rerated:
            yield Changed(who, what, old[key][1], value, about=effects.get(key, ()))


def _counted(before: Character, after: Character) -> Iterator[Changed]:
    """Yields the changes to counters, and to gear that has a count."""
    old = {(one.id, one.name): one for one in before.counters}
    for new in after.counters:
        if (was := old.get((new.id, new.name))) and was.value != new.value:
            yield Changed(after.who, new.name, was.value, new.value, "gm" if was.secret or new.secret else "all")
    for had, has in zip(before.gear, after.gear, strict=True) if len(before.gear) == len(after.gear) else ():
        if had.name == has.name and had.count is not None and has.count not in (None, had.count):
            yield Changed(after.who, has.name, had.count, has.count)


def _new_conditions(before: Character, after: Character) -> Iterator[Happened]:
    if before.awaits_gm != after.awaits_gm and not after.dead:
        yield (AWAITS_GM if after.awaits_gm else MAY_PLAY).event(after.who)
    if before.awaits_gm or after.awaits_gm:
        before, after = replace(before, awaits_gm=False), replace(after, awaits_gm=False)
    if now := after.conditions:
        was = before.conditions
        yield from (BECOMES[condition].event(after.who) for condition in now if condition not in was)
    if before.out and not after.out and (before.helpless or after.stance.using is not None):
        yield IS_BACK.event(after.who)


def _numbers(
    character: Character, contest: Contest | None, each: list[Hooks], *, joined: bool
) -> dict[object, tuple[str, Fact]]:
    numbers: dict[object, tuple[str, Fact]] = {}
    for cliche in character.callings:
        if cliche.id > 0:
            numbers[cliche.id, "rating"] = (f"{cliche.name} rating", cliche.rating)
        numbers[cliche.id] = (cliche.name, character.level(cliche, contest))
    numbers["lucky"] = ("Lucky Shots", character.lucky_shots)
    for quest in character.quests:
        numbers["quest", quest.name] = ("Questing Dice", quest.dice)
    if joined:
        numbers["spare"] = ("Spare dice", character.stance.spare)
    for hooks in reversed(each):  # so that the body comes last, as in a stat block
        numbers |= {("supplement", label): (label, number) for label, number in hooks.numbers(character).items()}
    return numbers
