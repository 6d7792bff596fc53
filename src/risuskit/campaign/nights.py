"""Game nights, as commands see them. The journal's `night` entries say where each begins."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from risuskit.campaign.entities import Fight, Stage
from risuskit.campaign.state import Campaign
from risuskit.campaign.story import GameNight
from risuskit.dice.ask import Ask
from risuskit.events import Event, Happened, rollers_in
from risuskit.events.evening import NARRATES
from risuskit.events.keeping import ADDED
from risuskit.events.scenes import SCENE_BEGINS
from risuskit.events.story import NIGHT_REOPENS
from risuskit.refusal import Refusal


def night_numbered(campaign: Campaign, wanted: int = -1) -> GameNight:
    """Returns what is written of a game night, which may be nothing yet. -1 is the present one."""
    number = wanted if wanted > 0 else campaign.night + 1 + wanted
    if not 1 <= number <= campaign.night:
        raise Refusal(f"The sessions so far run from 1 to {campaign.night}, and -1 is the latest.")
    return campaign.all(GameNight).get(number) or GameNight(number)


def moves_the_story(campaign: Campaign, events: Sequence[Event], *, is_a_try: bool) -> bool:
    """Whether a scene or a fight began, or someone tried something, in view. Healing and advancing are neither."""
    rollers = [campaign.characters.get(id) for id in rollers_in(events)] if is_a_try else []
    return (
        any(one and not campaign.is_hidden(one) for one in rollers)
        or any(isinstance(one.after, Stage) and one.after.scene for one in campaign.changes(Stage))
        or any(isinstance(one.after, Fight) and not (one.before or one.after.secret) for one in campaign.changes(Fight))
    )


def is_unsettled(campaign: Campaign) -> bool:
    """Whether the night is opening or has ended, which `carry_on` may change."""
    night = campaign.all(GameNight).get(campaign.night)
    return night is not None and (night.opening or night.ended)


def carry_on(campaign: Campaign, ask: Ask, *, may_reopen: bool) -> None:
    """Play has gone on, so the night is past its opening. If it had ended, the end was too soon."""
    night = campaign.all(GameNight).get(campaign.night)
    if night and night.opening:
        campaign.put(replace(night, opening=False))
    elif night and night.ended and may_reopen:
        campaign.put(replace(night, ended=False))
        ask.tell(NIGHT_REOPENS, number=night.id)


def is_play(events: Sequence[Event], unseen: Collection[int] = ()) -> bool:
    """Whether a scene began, the GM narrated, or a character who is not `unseen` rolled. Dice that make one are prep."""
    kinds = {one.what for one in events if isinstance(one, Happened)}
    has_roll = bool(rollers_in(events).difference(unseen))
    return (has_roll and ADDED.key not in kinds) or not kinds.isdisjoint([SCENE_BEGINS.key, NARRATES.key])
