"""Who is against whom in the fight, and who has won it.

It reads only the campaign that it is given, so what a player is told rests on nothing that is hidden from them.
"""

from collections import deque
from collections.abc import Iterable
from typing import Literal, NamedTuple

from risuskit.campaign.entities import Fight
from risuskit.campaign.state import Campaign
from risuskit.parts.character import is_with_heroes
from risuskit.rules.character import Character
from risuskit.rules.core.teams import Team

Aloofness = Literal["bystander", "sits-out", "hidden", "disguised", "no-dice", "no-quarrel"]


class Camp(NamedTuple):
    """One side of one quarrel. A fight may hold several quarrels that have nothing to do with each other."""

    quarrel: int
    is_first: bool

    @property
    def other(self) -> "Camp":
        return Camp(self.quarrel, not self.is_first)


class Victory(NamedTuple):
    winners: list[Character]
    """It is empty if nobody is left standing."""
    beaten: list[Character]
    """Without any who have vanished."""


class Opposition:
    """Who is against whom. Those who have attacked each other are opponents, and an enemy's enemy is a friend.

    Once the heroes' side and the foes are at odds, everyone else of those sides who is present is in it too.
    """

    def __init__(self, campaign: Campaign, fight: Fight) -> None:
        self._campaign, self._fight = campaign, fight
        self._mates = {id: team.members for team in campaign.all(Team).values() for id in team.members}
        self.met = self._pairs()
        """For each fighter, those whom they have attacked or been attacked by. Some may have left the campaign."""
        self.camps: dict[int, Camp] = {}
        if self._is_general():
            self._spread(self._by_side())
        for id in self.met:
            self._spread([(id, Camp(id, True))])
        self._spread(self._by_company())
        self._members: dict[Camp, list[int]] = {}
        for id in campaign.characters:
            if id in self.camps:
                self._members.setdefault(self.camps[id], []).append(id)

    def standing(self, ids: Iterable[int] | None = None) -> list[Character]:
        """Returns who stands, of those ids or of all in the fight, as they are now. The camps are as they were."""
        everyone = (id for id in self._campaign.characters if id in self.camps) if ids is None else ids
        return [one for one in self._those(everyone) if not one.out]

    def enemies_of(self, id: int) -> list[int]:
        """Returns whom they have met, then the rest of the other camp. Nobody seeks out one who has withdrawn."""
        rest = [] if self._has_withdrawn(id) else self._members.get(self.camps[id].other, [])
        return list(
            dict.fromkeys([*self.met.get(id, ()), *[other for other in rest if not self._has_withdrawn(other)]])
        )

    def is_contested(self) -> bool:
        standing = {one.id for one in self.standing()}
        camps = {self.camps[id] for id in standing}
        return any(camp.other in camps for camp in camps) or any(
            not standing.isdisjoint(self.met.get(id, ())) for id in standing
        )

    def why_aloof(self, one: Character) -> Aloofness | None:
        """Why someone who is present will not fight."""
        if self._has_withdrawn(one.id):
            return "sits-out"
        return None if one.id in self.camps else self._reluctance(one) or "no-quarrel"

    def victory(self) -> Victory | None:
        standing = self.standing()
        ids = {one.id for one in standing}
        fallen = [id for id in self.camps if id not in ids and self._has_fallen_here(id)]
        if not fallen or self.is_contested():
            return None
        lost = {self.camps[id] for id in fallen}
        victors = {foe for id in fallen for foe in self.met.get(id, ())}
        winners = [one for one in standing if self.camps[one.id].other in lost or one.id in victors]
        if standing and not winners:
            return None
        held = {self.camps[one.id] for one in winners}
        beaten = {id for id in fallen if self.camps[id] not in held}
        return Victory(winners, [one for one in self._campaign.characters.values() if one.id in beaten])

    def _has_withdrawn(self, id: int) -> bool:
        """Whether they sit the fight out, with no team or standing opponent to hold them in it."""
        return id in self._fight.sitting_out and id not in self._mates and not self.standing(self.met.get(id, ()))

    def _has_fallen_here(self, id: int) -> bool:
        """Whether someone who is out fell in this fight, and did not lie dead before it began."""
        return id in self.met or not self._campaign.characters[id].helpless

    def _those(self, ids: Iterable[int]) -> list[Character]:
        return [one for id in ids if (one := self._campaign.characters.get(id))]

    def _pairs(self) -> dict[int, dict[int, None]]:
        """Returns each one's opponents. Teaming up makes peace, as does leaving the stage, except in a slow contest."""
        campaign, met = self._campaign, dict[int, dict[int, None]]()
        for one in campaign.characters.values():
            meant = [other.id for other in self._those(one.stance.caught) if campaign.are_opposed(one, other)]
            for id in (*one.stance.foes, *one.stance.targets, *meant):
                other = campaign.characters.get(id)
                is_apart = other and not self._fight.unit and campaign.is_present(one) != campaign.is_present(other)
                if not (is_apart or id == one.id or id in self._mates.get(one.id, ())):
                    met.setdefault(one.id, {})[id] = met.setdefault(id, {})[one.id] = None
        return met

    def _is_general(self) -> bool:
        """Whether the fight is between the heroes' side and the foes, or has no pair yet to say that it is not."""
        campaign = self._campaign
        if self._fight.unit or self._fight.secret:
            return False
        pairs = [(one, other) for one in self._those(self.met) for other in self._those(self.met[one.id])]
        return not pairs or any(
            campaign.are_opposed(one, other) and not (campaign.is_hidden(one) and campaign.is_hidden(other))
            for one, other in pairs
        )

    def _by_side(self) -> list[tuple[int, Camp]]:
        """Places people in camps by their side, but for bystanders and any who have fought their own side."""
        sides = {
            one.id: self._is_with_heroes(one)
            for one in self._campaign.present()
            if self._campaign.side_of(one) != "bystander" and one.seems != "unknown"
            if one.id in self.met or not self._reluctance(one)
        }
        loyal = {id: side for id, side in sides.items() if all(sides.get(foe) != side for foe in self.met.get(id, ()))}
        return [(id, Camp(0, side)) for id, side in loyal.items()]

    def _by_company(self) -> list[tuple[int, Camp]]:
        """Places each stranger whose side the players have not been shown with the rest of their group."""
        camps = {one.group: self.camps[one.id] for one in self._those(self.met) if one.group}
        strangers = [one for one in self._campaign.characters.values() if one.seems == "unknown"]
        return [(one.id, camps[one.group]) for one in strangers if one.group in camps]

    def _is_with_heroes(self, one: Character) -> bool:
        company = self._those(self._mates.get(one.id, (one.id,)))
        return any(is_with_heroes(self._campaign.side_of(member)) for member in company)

    def _reluctance(self, one: Character) -> Aloofness | None:
        """What keeps out someone who has yet to strike or be struck."""
        side = self._campaign.side_of(one)
        if side == "bystander":
            return "bystander"
        if one.id in self._fight.sitting_out:
            return "sits-out"
        if one.secret:
            return "hidden"
        if not one.hero and one.seems not in (None, side):
            return "disguised"
        is_able = one.veil is not None or self._fight.lent or one.has_dice(self._fight.contest_of(one))
        return None if is_able or one.out else "no-dice"

    def _spread(self, seeds: Iterable[tuple[int, Camp]]) -> None:
        """Spreads camps from the seeds. Teammates are placed before opponents, so that no team is split."""
        queue = deque(seeds)
        while queue:
            id, camp = queue.popleft()
            if id not in self.camps:
                self.camps[id] = camp
                queue.extendleft((mate, camp) for mate in self._mates.get(id, ()))
                queue.extend((foe, camp.other) for foe in self.met.get(id, ()))


def victory_in(campaign: Campaign) -> Victory | None:
    """Returns who has won, or None until somebody is beaten and nobody who stands has an enemy left."""
    return Opposition(campaign, campaign.fight).victory() if campaign.fight else None
