"""From the names that users type to the characters, clichés and gear that they mean."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from risuskit.campaign.state import Campaign
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.cliche import NO_CLICHE, Cliche
from risuskit.rules.core.teams import Team
from risuskit.rules.effects import Effect
from risuskit.rules.faith.sites import Site
from risuskit.rules.gear import Item
from risuskit.text.names import either, fold, match, matches, only_match

N = TypeVar("N", bound=Character | Site | Effect)


def _known(campaign: Campaign, things: Iterable[N]) -> list[N]:
    return [thing for thing in things if thing.id not in campaign.unseen]


def some_characters(campaign: Campaign, typed: str) -> list[Character]:
    """One character, a group such as "Dragoon", a team, or any of these joined by ` + `."""
    if " + " in typed and not matches(
        typed, [(other.name, None) for other in _known(campaign, campaign.characters.values())]
    ):
        return all_named(campaign, typed.split(" + "))
    named = _everyone(campaign)
    found = matches(typed, named)
    # "An" begins Ann and a word of "Team Ann", and means Ann.
    found = [(name, ids) for name, ids in found if len(ids) == 1 or not name.startswith("Team ")] or found
    # "drag" begins Dragoon and each of the dragoons, and means the group.
    everyone_found = {id for _, ids in found for id in ids}
    whole = [(name, ids) for name, ids in found if len(ids) > 1 and everyone_found == set(ids)]
    ids = only_match(typed, whole[:1] or found, named, "character")
    return [campaign.characters[id] for id in ids]


def _everyone(campaign: Campaign) -> list[tuple[str, Sequence[int]]]:
    groups: dict[str, list[int]] = {}
    for character in _known(campaign, campaign.characters.values()):
        if character.group:
            groups.setdefault(character.group, []).append(character.id)
    return [
        *[(character.name, (character.id,)) for character in _known(campaign, campaign.characters.values())],
        *groups.items(),
        *[
            (team.name, team.members)
            for team in campaign.all(Team).values()
            if team.name not in groups and team.members[0] not in campaign.unseen
        ],
    ]


def all_named(campaign: Campaign, names: Iterable[str]) -> list[Character]:
    return list({member.id: member for name in names for member in some_characters(campaign, name)}.values())


def one_character(campaign: Campaign, typed: str) -> Character:
    found = some_characters(campaign, typed)
    if len(found) > 1:
        raise Refusal(f'"{typed}" is {len(found)} characters. Name one: {either([one.name for one in found])}.')
    return found[0]


def cliche_named(character: Character, typed: str) -> Cliche:
    named = [(cliche.name, cliche) for cliche in character.callings]
    if fold(typed) == "none" and not matches(typed, named):
        return NO_CLICHE
    return match(typed, named, "cliché", character.name)


def own_cliche(character: Character, typed: str) -> Cliche:
    """One that is written on their sheet, as opposed to anything else that they could roll."""
    return match(typed, [(cliche.name, cliche) for cliche in character.cliches], "cliché", character.name)


def item_named(character: Character, typed: str) -> Item:
    return match(typed, [(item.name, item) for item in character.gear], "gear", character.name)


def meant(typed: str, everyone: Sequence[Character], *, people: bool = True) -> list[tuple[int, int | None]]:
    """The characters that a name means, each with the cliché if that is what it names. Many may share one name."""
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


def site_named(campaign: Campaign, typed: str) -> Site:
    return match(typed, [(site.name, site) for site in _known(campaign, campaign.all(Site).values())], "site")


def bearers_named(campaign: Campaign, names: Iterable[str]) -> list[Character | Site]:
    found: dict[int, Character | Site] = {}
    for typed in names:
        named = [(bearer.name, bearer) for bearer in _known(campaign, campaign.bearers())]
        fitting = matches(typed, named)
        if any(isinstance(bearer, Site) for _, bearer in fitting):
            site = only_match(typed, fitting, named, "site")
            found[site.id] = site
        else:
            found |= {character.id: character for character in some_characters(campaign, typed)}
    return list(found.values())


def effect_named(campaign: Campaign, typed: str, on: Sequence[str]) -> list[tuple[Character | Site, Effect]]:
    """One casting's effect, on each of those who bear it. Of two with one name, the earlier."""
    borne = [
        (one, effect)
        for one in bearers_named(campaign, on) or _known(campaign, campaign.bearers())
        for effect in _known(campaign, one.effects)
    ]
    earliest = {
        fold(effect.name): (effect.name, effect.id) for _, effect in sorted(borne, key=lambda pair: -pair[1].id)
    }
    id = match(typed, list(earliest.values()), "effect")
    return [(bearer, effect) for bearer, effect in borne if effect.id == id]


class FreeNames:
    """Hands out names that nobody has: a repeated one takes the next number."""

    def __init__(self, campaign: Campaign | None = None, besides: int | None = None) -> None:
        """`besides` is the id of whatever is being renamed."""
        campaign = campaign or Campaign()
        characters = [character for character in campaign.characters.values() if character.id != besides]
        named: list[Character | Site | Team] = [*campaign.bearers(), *campaign.all(Team).values()]
        self._taken = {fold(one.name) for one in named if one.id != besides}
        self._groups = {fold(character.group): character.group for character in characters if character.group}
        self._last: dict[str, int] = {}

    def take(self, name: str, *, grouped: bool = False) -> tuple[str, str]:
        """The name to use, and the group that it belongs to."""
        key = fold(name)
        if grouped:
            self._groups.setdefault(key, name)
        group = self._groups.get(key, "")
        if not group and key not in self._taken:
            self._taken.add(key)
            return name, ""
        number = self._last.get(key, int(not group)) + 1
        while f"{key} {number}" in self._taken:
            number += 1
        self._last[key] = number
        self._taken.add(f"{key} {number}")
        return f"{group or name} {number}", group

    def is_free(self, name: str) -> bool:
        return fold(name) not in self._taken and fold(name) not in self._groups
