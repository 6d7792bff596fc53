"""Names that nobody has yet."""

from msgspec.structs import replace

from risuskit.campaign.state import Campaign
from risuskit.dice.ask import Ask
from risuskit.events.keeping import MAKES_WAY
from risuskit.parts.sites import Site
from risuskit.rules.character import Character
from risuskit.rules.core.teams import Team
from risuskit.text.names import fold, tidy_name

Named = Character | Site | Team


def _named(campaign: Campaign) -> list[Named]:
    return [*campaign.bearers(), *campaign.all(Team).values()]


class FreeNames:
    """Hands out names that nobody has: a repeated one takes the next number."""

    def __init__(self, campaign: Campaign | None = None, besides: int | None = None) -> None:
        """`besides` is the id of whatever is being renamed."""
        campaign = campaign or Campaign()
        named = [one for one in _named(campaign) if one.id != besides and one.id not in campaign.unseen]
        self._taken = {fold(one.name) for one in named}
        self._groups = {fold(one.group): one.group for one in named if isinstance(one, Character) and one.group}
        self._last: dict[str, int] = {}

    def take(self, name: str, *, grouped: bool = False) -> tuple[str, str]:
        """The name to use, and the group that it belongs to."""
        key = fold(tidy_name(name))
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


def make_way(campaign: Campaign, ask: Ask) -> None:
    """A player may take a name that something hidden has, since refusing it would tell. The hidden one is renamed."""
    changed = [one.after for one in campaign.changes() if isinstance(one.after, Named)]
    taken = {fold(name) for one in changed if one.id not in campaign.unseen for name in _names_of(one)}
    in_the_way = [
        one for one in _named(campaign) if one.id in campaign.unseen and not taken.isdisjoint(map(fold, _names_of(one)))
    ]
    if not in_the_way:
        return
    names = FreeNames(campaign.copy())  # a copy knows of everything
    for old in in_the_way:
        if isinstance(old, Character) and old.group:
            name, group = names.take(f"Other {old.group}", grouped=True)
            campaign.put(replace(old, name=name, group=group))
        else:
            name, _ = names.take(f"Other {old.name}")
            campaign.put(replace(old, name=name))
        ask.tell(MAKES_WAY, old=old.name, new=name)


def _names_of(one: Named) -> list[str]:
    return [one.name, one.group] if isinstance(one, Character) and one.group else [one.name]
