"""Events of format 1, given the ids by which they are now kept from players. It went by names."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec import convert
from msgspec.structs import replace

from risuskit.campaign.aftermath import effects_of
from risuskit.campaign.state import Campaign
from risuskit.events import Changed, Event, Happened, Rolled, Who, concerned
from risuskit.parts.effects import Effect
from risuskit.parts.sites import Site
from risuskit.parts.spell import Spell
from risuskit.rules.core.teams import Team
from risuskit.store.format_1.old import Values

_SUBJECTS_FROM = {
    **dict.fromkeys(["range", "smaller", "dividers"], "shot-"),
    **dict.fromkeys(["looked-up-text", "looked-up-stand-in", "looked-up-house", "row-text"], "melee-"),
    "nobody-present": "works-spell",
}
"""These named nobody. They are about whoever is in the last event whose kind begins so."""


class NameContext(NamedTuple):
    """What the names in one command's events could mean."""

    before: Campaign
    after: Campaign
    note_ids: Mapping[int, int]
    namesakes: Mapping[int, Sequence[int]]
    secret_effects: Collection[Effect]
    """Those that are secret today. Format 1 hid every mention of their names, however old."""


def converted_events(old: Sequence[Values], setting: NameContext) -> list[Event]:
    events, done = convert(old, list[Event]), list[Event]()
    involved = concerned(events) | {getattr(change.latest, "id", 0) for change in setting.after.changes()}
    at_hand = _effects_on(involved, setting)
    secret = [*setting.secret_effects, *[effect for effect in at_hand if effect.secret]]
    for event in events:
        if isinstance(event, Happened):
            event = _happened(event, done, setting)
        elif isinstance(event, Rolled) and not event.who and event.purpose in ("dice", "Affront"):
            event = replace(event, public=True, about=_casters(events) if event.purpose == "Affront" else ())
        if isinstance(event, Happened) and not event.about:
            meant = [*secret, *at_hand]
        else:
            meant = [*secret, *_effects_on([event.who.id] if event.who and not event.about else [], setting)]
        names = _names_in(event)
        about = {*event.about, *[effect.id for effect in meant if effect.name in names]}
        if isinstance(event, Happened) and event.what == "hexes":  # one from someone unseen was never told
            about |= concerned([event])
        done.append(replace(event, about=tuple(sorted(about))))
    return done


def _effects_on(ids: Iterable[int], setting: NameContext) -> list[Effect]:
    moments = (setting.before, setting.after)
    bearers = [campaign.characters.get(id) or campaign.all(Site).get(id) for id in ids for campaign in moments]
    return [effect for bearer in bearers for effect in effects_of(bearer)]


def _names_in(event: Event) -> Collection[object]:
    if isinstance(event, Rolled):
        return [term.label for term in event.terms]
    return [event.what] if isinstance(event, Changed) else event.facts.values()


def _casters(events: Iterable[Event]) -> tuple[int, ...]:
    return tuple(concerned(event for event in events if isinstance(event, Happened) and event.what == "spell-cast"))


def _happened(event: Happened, earlier: Sequence[Event], setting: NameContext) -> Happened:
    facts = dict(event.facts)
    if "id" in facts:
        about = int(facts.pop("id"))
        return replace(event, facts=facts, about=(about,))
    if event.what == "note":
        note = setting.note_ids.get(int(facts["number"]))
        return replace(event, about=(note,) if note else ())
    if event.what in ("learnt", "forgotten"):
        return replace(event, about=_called(facts["spell"], Spell, setting))
    if event.what == "team-forms":
        others = _helpers(str(facts.pop("helpers")), setting)
        event = replace(event, facts=facts, others=others)
    if event.what in ("team-forms", "team-parts", "drops-out"):
        teams = _called(facts["team"], Team, setting)
        namesakes = [id for team in teams for id in setting.namesakes.get(team, ())]
        return replace(event, about=(*teams, *namesakes) or _passing_team(event, earlier))
    if event.what in _SUBJECTS_FROM and not event.who:
        for other in reversed(earlier):
            if isinstance(other, Happened) and other.what.startswith(_SUBJECTS_FROM[event.what]):
                return replace(event, who=other.who, whom=other.whom)
    return event


def _called(name: object, kind: type[Team] | type[Spell], setting: NameContext) -> tuple[int, ...]:
    things = [one for campaign in (setting.before, setting.after) for one in campaign.all(kind).values()]
    return tuple({one.id for one in things if isinstance(one, Team | Spell) and one.name == name})


def _passing_team(event: Happened, earlier: Sequence[Event]) -> tuple[int, ...]:
    """The members' ids, for a team that came and went in a single command and so left no id of its own."""
    forming = [
        one
        for one in (*earlier, event)
        if isinstance(one, Happened) and one.what == "team-forms" and one.facts["team"] == event.facts["team"]
    ]
    return tuple(concerned(forming))


def _helpers(listed: str, setting: NameContext) -> tuple[Who, ...]:
    """The characters in a list of names that was joined with commas. A name may hold commas of its own."""
    known = {one.name: one.who for campaign in (setting.before, setting.after) for one in campaign.characters.values()}
    parts, helpers = listed.split(", "), []
    while parts:
        length = next((length for length in range(len(parts), 0, -1) if ", ".join(parts[:length]) in known), 0)
        if length:
            helpers.append(known[", ".join(parts[:length])])
        del parts[: length or 1]
    return tuple(helpers)
