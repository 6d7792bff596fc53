"""Names that nobody has yet."""

from collections.abc import Collection

from risuskit.campaign.meetings import is_known
from risuskit.campaign.state import Campaign
from risuskit.parts.character import AskedName
from risuskit.parts.sites import Site
from risuskit.readers.names import fold, tidy_name
from risuskit.rules.character import Character
from risuskit.rules.core.teams import Team

Named = Character | Site | Team


def named_things(campaign: Campaign) -> list[Named]:
    return [*campaign.bearers(), *campaign.all(Team).values()]


def unmet(campaign: Campaign) -> set[int]:
    """The characters whom the players have never seen, and the sites and teams that are hidden from them."""
    staged = campaign.staged
    ids = {one.id for one in campaign.characters.values() if not is_known(campaign, one, staged)}
    teams = [team.id for team in campaign.all(Team).values() if ids.intersection(team.members)]
    return ids.union(teams, [site.id for site in campaign.all(Site).values() if site.secret])


class FreeNames:
    """Hands out names that nobody has: a repeated one takes the next number."""

    def __init__(
        self, campaign: Campaign | None = None, besides: Collection[int] = (), *, in_view: bool = False
    ) -> None:
        """`besides` has the ids of whatever is being renamed.

        `in_view` is for someone whom the players may see at once. It passes over whatever they have not met, which
        makes way when the command ends.
        """
        named = []
        if campaign:
            ignored = campaign.unseen.union(besides, unmet(campaign) if in_view else ())
            named = [one for one in named_things(campaign) if one.id not in ignored]
        self._taken = {fold(one.name) for one in named}
        self._groups = {fold(one.group): one.group for one in named if isinstance(one, Character) and one.group}
        self._last: dict[str, int] = {}
        self._asked = campaign.asked_names if campaign else {}

    def take(self, name: str, *, grouped: bool = False) -> tuple[str, str]:
        """The name to use, and the group that it belongs to."""
        given, group = self._next(name, grouped=grouped)
        self._taken.add(fold(given))
        self._asked[given] = AskedName(name, grouped)
        return given, group

    def _next(self, name: str, *, grouped: bool) -> tuple[str, str]:
        key = fold(tidy_name(name))
        if grouped:
            self._groups.setdefault(key, name)
        group = self._groups.get(key, "")
        if not group and key not in self._taken:
            return name, ""
        number = self._last.get(key, int(not group)) + 1
        while f"{key} {number}" in self._taken:
            number += 1
        self._last[key] = number
        return f"{group or name} {number}", group

    def is_free(self, name: str) -> bool:
        return fold(name) not in self._taken and fold(name) not in self._groups
