"""From the names that users type to the characters, clichés and gear that they mean."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeVar

from risuskit.campaign.entities import Scene
from risuskit.campaign.scenes import cast_of
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.meanings import Key, gone, is_settled, meaning, pick
from risuskit.parts.cliche import NO_CLICHE, Cliche
from risuskit.parts.effects import Effect
from risuskit.parts.gear import Item
from risuskit.parts.sites import Site
from risuskit.readers.gear import told_apart
from risuskit.readers.names import TAG, either, fold, match, matches, only_match
from risuskit.refusal import Refusal, Unknown
from risuskit.rules.character import Character
from risuskit.rules.core.teams import Team

N = TypeVar("N", bound=Character | Site | Effect | Team)


def _known(campaign: Campaign, things: Iterable[N]) -> list[N]:
    return [thing for thing in things if thing.id not in campaign.unseen] if campaign.unseen else list(things)


def some_characters(campaign: Campaign, typed: str) -> list[Character]:
    """One character, a group such as "Dragoon", a team, or any of these joined by ` + `."""
    if len(parts := _parts(campaign, typed)) > 1:
        return all_named(campaign, parts)
    return _characters(campaign, typed, meaning("character", typed, lambda: _ids_called(campaign, typed)))


def _parts(campaign: Campaign, typed: str) -> list[str]:
    """The names in `Ann + Bo`. A name may itself hold a plus."""
    parts = typed.split(" + ")
    if len(parts) == 1 or all(is_settled("character", part) for part in parts):
        return parts
    if TAG.search(typed):
        return re.split(r"(?<=\}) \+ ", typed)
    names = [(other.name, None) for other in _known(campaign, campaign.characters.values())]
    return [typed] if is_settled("character", typed) or matches(typed, names) else parts


def _characters(campaign: Campaign, typed: str, keys: Sequence[Key]) -> list[Character]:
    if found := characters_meant(campaign, keys):
        return found
    raise gone("character", typed)


def characters_meant(campaign: Campaign, keys: Sequence[Key]) -> list[Character]:
    """Those who are left of the characters, or the team, with these ids."""
    ids = [key for key in keys if isinstance(key, int) and key not in campaign.unseen]
    teams = campaign.all(Team)
    members = [member for id in ids for member in (teams[id].members if id in teams else [id])] if teams else ids
    return [campaign.characters[id] for id in dict.fromkeys(members) if id in campaign.characters]


def _ids_called(campaign: Campaign, typed: str) -> Sequence[int]:
    """Returns the ids that a name means, on stage first, unless it only begins a word there and is whole elsewhere."""
    everyone, staged, wanted = _known(campaign, campaign.characters.values()), campaign.staged, fold(typed)
    for one in everyone:
        if fold(one.name) == wanted and one.is_in(staged):
            return (one.id,)
    on_stage = [one for one in everyone if one.is_in(staged)]
    if len(on_stage) == len(everyone):
        return _ids_among(campaign, everyone, typed)
    fitting = matches(typed, [(one.name, None) for one in on_stage])
    is_whole_words_here = any(f" {wanted} " in f" {fold(name)} " for name, _ in fitting)
    is_a_whole_name = any(wanted in (fold(one.name), fold(one.group)) for one in everyone)
    if is_whole_words_here or (fitting and not is_a_whole_name):
        return _ids_among(campaign, on_stage, typed)
    try:
        return _ids_among(campaign, everyone, typed)
    except Unknown:
        name, _, title = typed.rpartition(" in ")  # "Guard in Docks"
        if not name:
            raise
        return _ids_among(campaign, cast_of(campaign, scene_named(campaign, title)), name)


def _ids_among(campaign: Campaign, characters: Sequence[Character], typed: str) -> Sequence[int]:
    groups, among = dict[str, list[int]](), {one.id for one in characters}
    for character in characters:
        if character.group:
            groups.setdefault(character.group, []).append(character.id)
    teams = {team.name: team for team in _known(campaign, campaign.all(Team).values()) if team.name not in groups}
    teams = {name: team for name, team in teams.items() if not among.isdisjoint(team.members)}
    named: list[tuple[str, Sequence[int]]] = [(character.name, (character.id,)) for character in characters]
    named += [*groups.items(), *[(name, team.members) for name, team in teams.items()]]
    found = matches(typed, named)
    # "An" begins Ann and a word of "Team Ann", and means Ann.
    found = [(name, ids) for name, ids in found if name not in teams or teams[name].standing] or found
    # "drag" begins Dragoon and each of the dragoons, and means the group.
    everyone_found = {id for _, ids in found for id in ids}
    whole = [(name, ids) for name, ids in found if len(ids) > 1 and everyone_found == set(ids)]
    ids = only_match(typed, whole[:1] or found, named, "character")
    return next(([team.id] for team in teams.values() if team.members is ids), ids)


def all_named(campaign: Campaign, names: Iterable[str]) -> list[Character]:
    return list({member.id: member for name in names for member in some_characters(campaign, name)}.values())


def one_character(campaign: Campaign, typed: str) -> Character:
    found = _known(campaign, some_characters(campaign, typed))
    if len(found) > 1:
        raise Refusal(f'"{typed}" is {len(found)} characters. Name one: {either([one.name for one in found])}.')
    return found[0]


def cliche_named(character: Character, typed: str) -> Cliche:
    if fold(typed) == "none" and not matches(typed, [(cliche.name, None) for cliche in character.callings]):
        return NO_CLICHE
    return pick(typed, [(one.name, one.id, one) for one in character.callings], "cliché", character.who)


def has_cliche(character: Character, typed: str) -> bool:
    try:
        cliche_named(character, typed)
    except Refusal as refusal:
        return not isinstance(refusal, Unknown)
    return True


def own_cliche(character: Character, typed: str) -> Cliche:
    """Finds a cliché that is written on their sheet, as opposed to anything else that they could roll."""
    return pick(typed, [(one.name, one.id, one) for one in character.shaped], "cliché", character.who)


def item_named(character: Character, typed: str) -> Item:
    return pick(typed, [(name, name, item) for name, item in told_apart(character.gear)], "gear", character.who)


def meant(typed: str, everyone: Sequence[Character], *, people: bool = True) -> list[tuple[int, int | None]]:
    """The characters that a name means, each with the cliché if that is what it names. Many may share one name.

    `Ann: Spy` is only Ann's, and `Ann:` is only Ann.
    """
    owner, colon, own = typed.partition(":")
    if colon and (owners := [one for one in everyone if fold(owner) in (fold(one.name), fold(one.group) or None)]):
        return meant(own.strip(), owners, people=False) if own.strip() else [(one.id, None) for one in owners]
    named: dict[str, tuple[str, list[tuple[int, int | None]]]] = {}
    for character in everyone:
        names: list[tuple[str, int | None]] = [(cliche.name, cliche.id) for cliche in character.callings]
        names += [(name, None) for name in (character.name, character.group) if name and people]
        for name, cliche in names:
            holders = named.setdefault(fold(name), (name, []))[1]
            if not holders or holders[-1][0] != character.id:
                holders.append((character.id, cliche))
    found = matches(typed, list(named.values()))
    whole = [one for one in found if {id for _, others in found for id in others} == set(one[1])]
    return only_match(typed, whole[:1] or found, list(named.values()), "cliché or character" if people else "cliché")


def scene_named(campaign: Campaign, typed: str) -> Scene:
    return pick(typed, [(one.title, one.id, one) for one in campaign.all(Scene).values()], "scene")


def site_named(campaign: Campaign, typed: str) -> Site:
    return pick(typed, [(site.name, site.id, site) for site in _known(campaign, campaign.all(Site).values())], "site")


def bearers_named(campaign: Campaign, names: Iterable[str]) -> list[Character | Site]:
    found: dict[int, Character | Site] = {}
    for typed in names:
        if len(_parts(campaign, typed)) > 1:
            found |= {one.id: one for one in some_characters(campaign, typed)}
            continue
        ids = _bearer_ids(campaign, typed)
        sites = [site for site in _known(campaign, campaign.all(Site).values()) if site.id in ids]
        found |= {one.id: one for one in sites or _characters(campaign, typed, ids)}
    return list(found.values())


def _bearer_ids(campaign: Campaign, typed: str) -> Sequence[Key]:
    def look_up() -> Sequence[int]:
        named = [(bearer.name, bearer) for bearer in _known(campaign, campaign.bearers())]
        fitting = matches(typed, named)
        if any(isinstance(bearer, Site) for _, bearer in fitting):
            return [only_match(typed, fitting, named, "site").id]
        return _ids_called(campaign, typed)

    return meaning("character or site", typed, look_up)


def effect_named(campaign: Campaign, typed: str, on: Sequence[str]) -> list[tuple[Character | Site, Effect]]:
    """One casting's effect, on each of those who bear it. Of two with one name, the earlier."""
    borne = [
        (one, effect)
        for one in bearers_named(campaign, on) or _known(campaign, campaign.bearers())
        for effect in _known(campaign, one.effects)
    ]

    def look_up() -> list[int]:
        latest_first = sorted([effect for _, effect in borne], key=lambda effect: -campaign.rank(effect.id))
        return [match(typed, list({fold(one.name): (one.name, one.id) for one in latest_first}.values()), "effect")]

    ids = meaning("effect", typed, look_up)
    if found := [(bearer, effect) for bearer, effect in borne if effect.id in ids]:
        sites = {bearer.id for bearer, _ in found}  # what is done to a site reaches those there anyway
        return [(bearer, effect) for bearer, effect in found if effect.site not in sites]
    raise gone("effect", typed)
