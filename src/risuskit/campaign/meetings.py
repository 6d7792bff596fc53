"""After each command: whom the heroes have met, and how they last saw them.

Anyone but a walk-on is met by being in view while a scene is staged. A walk-on, and anyone at all between scenes, is
met by taking part in a roll that the players see, or by speaking. So a cast that is being prepared has met nobody.
"""

from collections.abc import Callable, Collection, Mapping, Sequence

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.entities import Change, Scene, Stage
from risuskit.campaign.state import Campaign
from risuskit.campaign.story import Acquaintance, GameNight
from risuskit.events import Event, concerned, rollers_in
from risuskit.events.story import NIGHT_BEGINS
from risuskit.rules.character import Character


def is_known(campaign: Campaign, character: Character, staged: int | None) -> bool:
    """Whether any player knows their name."""
    return character.hero or character.is_in_view(staged) or character.id in campaign.all(Acquaintance)


def was_staged(campaign: Campaign) -> int | None:
    """Returns the scene that was staged before this command."""
    for change in campaign.changes(Stage):
        return change.before.scene if isinstance(change.before, Stage) else None
    return campaign.staged


def last_seen(campaign: Campaign, character: Character) -> Acquaintance:
    """Returns their record, old or new, with what anyone can see of them now."""
    old = campaign.all(Acquaintance).get(character.id) or Acquaintance(character.id, character.name)
    seen = replace(old, name=character.name, group=character.group, picture=character.picture)
    return replace(seen, dead=character.dead, hero=character.hero, sheet=None)


def meet(campaign: Campaign, characters: Collection[Character], scene: Scene | None) -> None:
    """Notes that the heroes have met these characters, as they are given, unless they had already."""
    for one in characters:
        if not _has_met(campaign, one.id) and len(campaign.all(Acquaintance)) < limits.PEOPLE:
            campaign.put(replace(last_seen(campaign, one), where=scene.title if scene else "", night=campaign.night))


def note_meetings(campaign: Campaign, events: Sequence[Event], seen: Callable[[], Sequence[Event]]) -> None:
    """Brings the records up to date with a command. `seen` gives the events that every player sees of it."""
    changes, staged, ended = campaign.changes(Character), campaign.staged, was_staged(campaign)
    before = {one.before.id: one.before for one in changes if isinstance(one.before, Character)}
    touched = [one.after for one in changes if isinstance(one.after, Character)]
    is_a_break = (
        staged != ended or bool(NIGHT_BEGINS.among(events)) or any(map(_ends_night, campaign.changes(GameNight)))
    )
    if changes or is_a_break:
        _note_comings_and_goings(campaign, before, touched, ended, is_a_break=is_a_break)
    _meet_rollers(campaign, events, seen)
    for old in before.values():
        if old.id not in campaign.characters:
            _part_with(campaign, old)


def _note_comings_and_goings(
    campaign: Campaign,
    before: Mapping[int, Character],
    touched: list[Character],
    ended: int | None,
    *,
    is_a_break: bool,
) -> None:
    staged = campaign.staged
    earlier = {**campaign.characters, **before} if is_a_break else before
    made = {one.id for one in touched} - before.keys()
    were_in_view = [one for one in earlier.values() if one.id not in made and one.is_in_view(ended) and not one.hero]
    _meet_speakers(campaign, were_in_view, ended, is_a_break=is_a_break)

    in_view = [one for one in (campaign.present() if staged != ended else touched) if one.is_in_view(staged)]
    known = campaign.all(Acquaintance)
    campaign.put(*[last_seen(campaign, one) for one in in_view if one.id in known])
    if staged:
        meet(campaign, [one for one in in_view if not (one.hero or one.walk_on)], campaign.scene)


def _ends_night(change: Change) -> bool:
    was, now = (isinstance(one, GameNight) and one.ended for one in (change.before, change.after))
    return now and not was


def _has_met(campaign: Campaign, id: int) -> bool:
    known = campaign.all(Acquaintance).get(id)
    return known is not None and known.met


def _with_groups(characters: Mapping[int, Character], ids: Collection[int]) -> list[Character]:
    groups = {characters[id].group for id in ids} - {""}
    return [one for one in characters.values() if one.id in ids or one.group in groups]


def _meet_speakers(campaign: Campaign, were_in_view: list[Character], scene: int | None, *, is_a_break: bool) -> None:
    """Talk changes no entity, so the log is searched for it at a break in play, or as a stranger goes out of view."""
    strangers = {
        one.id: one
        for one in were_in_view
        if not _has_met(campaign, one.id)
        and (is_a_break or not ((now := campaign.characters.get(one.id)) and now.is_in_view(campaign.staged)))
    }
    if strangers:
        speakers = _with_groups(strangers, campaign.speakers(strangers.keys()))
        meet(campaign, speakers, campaign.all(Scene).get(scene or 0))


def _meet_rollers(campaign: Campaign, events: Sequence[Event], seen: Callable[[], Sequence[Event]]) -> None:
    def is_a_stranger(one: Character | None) -> bool:
        return one is not None and not (one.hero or _has_met(campaign, one.id)) and one.is_in_view(campaign.staged)

    if rollers_in(events) and (ids := {id for id in concerned(events) if is_a_stranger(campaign.characters.get(id))}):
        strangers = {one.id: one for one in campaign.characters.values() if is_a_stranger(one)}
        rollers = _with_groups(strangers, ids & concerned(seen()))
        meet(campaign, rollers, campaign.scene)


def _part_with(campaign: Campaign, gone: Character) -> None:
    """Keeps the sheet of someone who has left the campaign, or forgets them if they were never met."""
    known = campaign.all(Acquaintance).get(gone.id)
    if known and known.met and not gone.secret:
        campaign.put(replace(known, sheet=sheet_to_keep(gone), inferred=False))
    elif known:
        campaign.drop(known)


def sheet_to_keep(gone: Character) -> Character | None:
    """Returns the sheet of someone who could come back. A summoned being is nothing without its spell."""
    return None if gone.dead or gone.hero or gone.summoned or gone.wizardry.spirit else gone
