"""After each command: the names that players see are those that there would be if nothing were hidden.

Whoever comes into view for the first time is numbered among those whom the players have met, and whatever is hidden
under that name makes way. From then on the name is theirs.
"""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from risuskit.campaign.meetings import is_known, last_seen, was_staged
from risuskit.campaign.state import Campaign
from risuskit.campaign.story import Acquaintance
from risuskit.campaign.teams import tidy_teams
from risuskit.commands.characters.free_names import FreeNames, Named, named_things, unmet
from risuskit.dice.dealer import Dealer
from risuskit.events import Event, Happened, Who
from risuskit.events.keeping import MAKES_WAY, RENUMBERED
from risuskit.parts.character import AskedName
from risuskit.readers.names import fold
from risuskit.rules.character import Character
from risuskit.rules.core.teams import Team

Before = Mapping[int, Character | None]


def settle_names(campaign: Campaign, ask: Dealer) -> None:
    changes, ended = campaign.changes(Character), was_staged(campaign)
    if not (changes or campaign.unseen) and ended == campaign.staged:
        return
    before: dict[int, Character | None] = {}
    for change in changes:
        if isinstance(change.before, Character) and change.after:
            before[change.before.id] = change.before
        elif isinstance(change.after, Character):
            before[change.after.id] = None
            campaign.put(replace(change.after, lent=None))  # a copy does not have its original's past
    if ended != campaign.staged:
        before = {**campaign.characters, **before}
    named = _note_asked_names(campaign, before)
    arrivals = _note_sightings(campaign, before, ended)
    if named or arrivals:
        told = dict(campaign.characters)
        _renumber(campaign, arrivals, in_view=True)
        _make_way(campaign, ask, arrivals)
        _renumber(campaign, _unmet_namesakes(campaign), in_view=False)
        _tell(campaign, ask, told, before)
    elif campaign.unseen:
        _make_way(campaign, ask, ())


def _note_asked_names(campaign: Campaign, before: Before) -> bool:
    """Stores the name asked for on each character just named, and returns whether there is any."""
    named = [
        campaign.characters[id] for id, old in before.items() if not old or old.name != campaign.characters[id].name
    ]
    campaign.put(*[_asked_as(one, campaign.asked_names.get(one.name)) for one in named])
    return bool(named)


def _asked_as(character: Character, asked: AskedName | None) -> Character:
    """Returns them with the name that was asked for, stored only where the name and group do not say it."""
    plain = replace(character, asked=None)
    return plain if asked in (None, plain.asked_name) else replace(character, asked=asked)


def _note_sightings(campaign: Campaign, before: Before, ended: int | None) -> list[int]:
    """Makes a record of those who have gone out of view without one, and returns those who have first come into it."""
    arrivals = []
    for id, old in before.items():
        was_known = is_known(campaign, old, ended) if old else id in campaign.all(Acquaintance)
        is_known_now = is_known(campaign, campaign.characters[id], campaign.staged)
        if old and was_known and not is_known_now:
            campaign.put(last_seen(campaign, old))
        elif is_known_now and not was_known:
            arrivals.append(id)
    return sorted(arrivals, key=campaign.rank)


def _renumber(campaign: Campaign, ids: Collection[int], *, in_view: bool) -> None:
    if not ids:
        return
    names = FreeNames(campaign, ids, in_view=True) if in_view else FreeNames(campaign.copy(), ids)
    for id in ids:
        old = campaign.characters[id]
        asked = old.asked_name
        name, group = names.take(asked.name, grouped=asked.grouped)
        is_as_typed = name == asked.name == old.name  # such as the Guard Captain, who stays one of the Guards
        new = old if is_as_typed else replace(old, name=name, group=group)
        campaign.put(_asked_as(new, None if in_view else asked))


def _unmet_namesakes(campaign: Campaign) -> list[int]:
    """Those whose name belongs to something that the players know of, or to someone who was made earlier."""
    hidden = unmet(campaign) & campaign.characters.keys()
    others = [one for one in named_things(campaign) if one.id not in hidden and _has_own_name(one)]
    taken, namesakes = {fold(one.name) for one in others}, []
    for one in campaign.characters.values():
        if one.id in hidden:
            if fold(one.name) in taken:
                namesakes.append(one.id)
            taken.add(fold(one.name))
    return namesakes


def _make_way(campaign: Campaign, ask: Dealer, arrivals: Collection[int]) -> None:
    """Renames to "Other NAME" what is hidden and cannot take a number: a site, a team, or what blocks a player."""
    hidden = campaign.unseen | (unmet(campaign) - campaign.characters.keys() if arrivals else set())
    changed = [one.after for one in campaign.changes() if isinstance(one.after, Named)]
    in_view = [*(changed if campaign.unseen else ()), *[campaign.characters[id] for id in arrivals]]
    taken = {fold(name) for one in in_view if one.id not in hidden for name in _names_of(one)}
    in_the_way = [
        one
        for one in named_things(campaign)
        if one.id in hidden and _has_own_name(one) and not taken.isdisjoint(map(fold, _names_of(one)))
    ]
    if not in_the_way:
        return
    # Someone who has been met is not numbered again when they return, so their new number must count nobody hidden.
    strangers = unmet(campaign)
    _rename_to_other(campaign, ask, [one for one in in_the_way if one.id not in strangers], in_view=True)
    _rename_to_other(campaign, ask, [one for one in in_the_way if one.id in strangers], in_view=False)
    _renumber(campaign, _unmet_namesakes(campaign), in_view=False)


def _rename_to_other(campaign: Campaign, ask: Dealer, in_the_way: list[Named], *, in_view: bool) -> None:
    names = FreeNames(campaign.copy(), in_view=in_view)  # a copy knows of everything
    for old in in_the_way:
        if isinstance(old, Character):
            name, group = names.take(f"Other {old.group or old.name}", grouped=bool(old.group))
            campaign.put(_asked_as(replace(old, name=name, group=group), old.asked_name))
        else:
            name, _ = names.take(f"Other {old.name}")
            campaign.put(replace(old, name=name))
        ask.tell(MAKES_WAY, old=old.name, new=name)


def _has_own_name(one: Named) -> bool:
    """Whether it has a name of its own. A team that was given none goes by its members'."""
    return not isinstance(one, Team) or one.standing


def _names_of(one: Named) -> list[str]:
    return [one.name, one.group] if isinstance(one, Character) and one.group else [one.name]


def _tell(campaign: Campaign, ask: Dealer, told: Mapping[int, Character], before: Before) -> None:
    """Puts the new names in the command's own events, and tells only the GM of the old."""
    renamed = {id: one.who for id, one in campaign.characters.items() if one.name != told[id].name}
    if not renamed:
        return
    ask.events[:] = [_with_names(event, renamed) for event in ask.events]
    said = {one.facts["new"] for one in MAKES_WAY.among(ask.events)}
    news = [id for id, who in renamed.items() if before.get(id, who) is not None and who.name not in said]
    if news:
        ask.tell(RENUMBERED, names=", ".join(f"{told[id].name} → {renamed[id].name}" for id in news))
    with ask.aside():
        tidy_teams(campaign, ask)


def _with_names(event: Event, renamed: Mapping[int, Who]) -> Event:
    event = replace(event, who=event.who and renamed.get(event.who.id, event.who))
    if not isinstance(event, Happened):
        return event
    others = tuple(renamed.get(one.id, one) for one in event.others)
    return replace(event, whom=event.whom and renamed.get(event.whom.id, event.whom), others=others)
