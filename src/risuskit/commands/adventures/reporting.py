"""Reporting a load, or the plan for one."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from risuskit.commands.adventures.plan import Item
from risuskit.dice.ask import Ask
from risuskit.events import prep as events
from risuskit.readers.names import shortened
from risuskit.wording.phrases import counted

_CONTEXT = 20
"""Letters to quote before the first that differs."""


def tell_plan(ask: Ask, title: str, items: Sequence[Item]) -> None:
    ask.tell(events.PREVIEWED, title=title)
    for item in items:
        if item.accepted is not False:
            _tell_item(ask, item)
    if not items:
        ask.tell(events.NOTHING_NEW)
    if any(item.is_question and item.accepted is None for item in items):
        ask.tell(events.HOW_TO_ANSWER)


def tell_load(ask: Ask, title: str, items: Sequence[Item], made: Mapping[str, int]) -> None:
    done = [one for one in items if one.accepted]
    waiting = [one for one in items if one.is_question and one.accepted is None]
    ask.tell(events.LOAD_WAITS if waiting and not done else events.LOADED, title=title)
    if new := [counted(count, noun) for noun, count in made.items() if count]:
        ask.tell(events.LOAD_ADDS, things=", ".join(new))
    removed = [one for one in done if one.step == "drop" and not one.part]
    updated = [one for one in done if one.step not in ("add", "restore", "removed") and one not in removed]
    left_out = [one for one in items if one.step == "removed" and not one.accepted]
    for kind, some in (
        (events.LOAD_UPDATES, updated),
        (events.LOAD_REMOVES, removed),
        (events.LOAD_LEAVES_OUT, left_out),
    ):
        if some:
            ask.tell(kind, things=shortened(", ".join(dict.fromkeys(one.name or f"the {one.noun}" for one in some))))
    for item in waiting:
        _tell_item(ask, item)
    if waiting or not done:
        ask.tell(events.HOW_TO_ANSWER if waiting else events.NOTHING_NEW)


def _tell_item(ask: Ask, item: Item) -> None:
    same = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(item.in_file, item.in_campaign, strict=False))))
    start = max(0, same - _CONTEXT) if same > 2 * _CONTEXT else 0
    in_file, in_campaign = (("…" if start else "") + shortened(one[start:]) for one in (item.in_file, item.in_campaign))
    ask.tell(
        events.PLAN_STEPS[item.step],
        code=item.code,
        thing=f"{item.noun} {item.name}".strip(),
        part=item.part or None,
        in_file=in_file or (None if item.step in ("add", "restore", "removed", "drop") else "nothing"),
        in_campaign=in_campaign or "nothing",
    )
