"""The things in the campaign that a field offers, each by its id, and which of them a form had chosen."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from risuskit.campaign.character_views import CharacterView
from risuskit.campaign.views import CampaignView, SiteView
from risuskit.commands.magic.spellbook import Spellbook
from risuskit.readers.names import tagged, untagged
from risuskit.web.server.seat_request import SeatRequest
from risuskit.web.tags import Taggable, ids_in, is_meant, tag


class Offer(NamedTuple):
    value: str
    shown: str


class Named(NamedTuple):
    id: int
    name: str


def offers_by_id(request: SeatRequest, kind: str, names: Sequence[str], owners: Sequence[str]) -> list[Offer]:
    """Names as options, tagged with their ids if they have any. `kind` is what the argument completes."""
    view = request.snapshot.view
    if kind == "effect":
        return _effects(view)
    if kind == "cliche":
        tags = _cliches(named(view, owners) or view.characters)
    else:
        tags = {one.name: tag(one) for one in _things(request, kind)}
    if kind in ("side", "bearer"):
        tags |= _groups(view)
    return [Offer(tags.get(name, name), name) for name in names]


def named(view: CampaignView, values: Sequence[str]) -> list[CharacterView]:
    """The characters whom these values name: alone, as a group or as a team."""
    members = {name for team in view.teams for value in values if is_meant(value, team) for name in team.members}
    ids, names = {id for value in values for id in ids_in(value)}, {*values, *members}
    return [one for one in view.characters if one.id in ids or one.name in names or (one.group and one.group in names)]


def _bearers(view: CampaignView) -> list[CharacterView | SiteView]:
    return [*view.characters, *view.sites]


def _things(request: SeatRequest, kind: str) -> Sequence[Taggable]:
    view = request.snapshot.view
    match kind:
        case "character" | "side":
            return [*view.teams, *view.characters]
        case "bearer" | "site":
            return _bearers(view)
        case "effect":
            return [effect for bearer in _bearers(view) for effect in bearer.effects]
        case "cliche":
            return [cliche for one in view.characters for cliche in one.cliches]
        case "scene":
            return [Named(scene.id, scene.title) for scene in view.scenes]
        case "spell":
            return [Named(spell.id, spell.name) for spell in request.ask(Spellbook())]
    return []


def _groups(view: CampaignView) -> dict[str, str]:
    groups: dict[str, list[int]] = {}
    for one in view.characters:
        if one.group:
            groups.setdefault(one.group, []).append(one.id)
    return {name: tagged(name, *ids) for name, ids in groups.items()}


def _cliches(owners: Iterable[CharacterView]) -> dict[str, str]:
    """Each cliché's tag, by name. One that a copy has renamed gets none, since the two share an id."""
    pairs = dict.fromkeys((cliche.id, cliche.name) for one in owners for cliche in one.cliches if cliche.id > 0)
    uses, ids = Counter(id for id, _ in pairs), dict[str, list[int]]()
    for id, name in pairs:
        ids.setdefault(name, []).append(id)
    return {name: tagged(name, *own) for name, own in ids.items() if all(uses[id] == 1 for id in own)}


def _effects(view: CampaignView) -> list[Offer]:
    """Every effect in play. Those that share a name are told apart by their bearer, and then by their order."""
    borne = [(effect, bearer) for bearer in _bearers(view) for effect in bearer.effects]
    first = {effect.id: (effect, bearer) for effect, bearer in reversed(borne)}
    names, so_far, offers = Counter(effect.name for effect, _ in first.values()), Counter[str](), []
    for effect, bearer in [first[id] for id in dict.fromkeys(effect.id for effect, _ in borne)]:
        shown = effect.name
        if names[shown] > 1:
            shown += f" ({effect.dice}) on {bearer.name}" if effect.dice else f" on {bearer.name}"
        so_far[shown] += 1
        offers.append(Offer(tag(effect), shown if so_far[shown] == 1 else f"{shown}, no. {so_far[shown]}"))
    return offers


def matching_offer(request: SeatRequest, kind: str, value: str, offers: Sequence[Offer]) -> Offer | None:
    """What a value from an address, or from the form as it was, is now.

    One that has gone stays chosen, to be refused. Left blank, the field could come to mean the caster, or everyone.
    """
    ids, name = ids_in(value), untagged(value)
    alike = [one for one in offers if one.value == value]
    if ids and not alike:
        alike = [one for one in offers if untagged(one.value) == name and ids & ids_in(one.value)]
        alike += [one for one in offers if ids == ids_in(one.value)]
        if not (alike or any(one.id in ids for one in _things(request, kind))):
            return Offer(value, f"{name} (gone)")
    alike = alike or [one for one in offers if untagged(one.value).casefold() == name.casefold()]
    return alike[0] if alike else None
