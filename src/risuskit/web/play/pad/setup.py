"""The pad's state read against the campaign: who is on each side, what they can do, and what each would roll."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from risuskit.campaign.character_views import CharacterView, ClicheView
from risuskit.campaign.views import TeamView
from risuskit.commands.core.combat import Attack
from risuskit.commands.core.matchup import Openers
from risuskit.commands.odds.basis import FightBasis
from risuskit.commands.parsing.declare import Param, Query
from risuskit.commands.scenes.maps import Distance
from risuskit.refusal import Refusal
from risuskit.table.seat_session import PreparedQuery
from risuskit.web.forms.declared import Shooting, shooting_in
from risuskit.web.frame.correcting import to_correct
from risuskit.web.play.pad.state import Choices, Kind, Pad, read_pad
from risuskit.web.server.seat_request import Handler, SeatRequest
from risuskit.web.tags import tag
from risuskit.wording.report import Report

T = TypeVar("T")


class Side(NamedTuple):
    picked: list[CharacterView]
    members: list[CharacterView]
    """Those who are picked and, in a fight, their teammates who stand."""
    choosers: list[CharacterView]
    """Those who have choices of their own on this seat's pad. A group that fights together shares one set."""
    team: TeamView | None

    @property
    def who(self) -> CharacterView:
        return self.picked[0]


class Setup:
    """What the pad is drawn from, and what its odds and its command are both made from."""

    def __init__(self, request: SeatRequest, instead: Pad | None = None) -> None:
        self.request, self.sent = request, instead or read_pad(request.get("pad"))
        self.gm, self.mine = request.snapshot.seat.role == "gm", request.snapshot.mine
        self.played = to_correct(request, self.sent.correcting) if self.sent.correcting else None
        """The entry that is being corrected. The pad then shows the table as it was before that."""
        self.view = self.played.view if self.played else request.snapshot.view
        self.everyone = {who.id: who for who in self.view.characters}
        self.pad = self._settled(self.sent)

    @classmethod
    def checked(cls, request: SeatRequest) -> "Setup":
        """The setup for a roll. It refuses if anyone has gone, since the roll would then be another."""
        setup = cls(request)
        if not setup.everyone.keys() >= {*setup.sent.first, *setup.sent.second}:
            raise Refusal("That character has left the table.")
        if not setup.pad.first:
            raise Refusal("Tap someone first.")
        return setup

    def _settled(self, pad: Pad) -> Pad:
        """The state less whoever has gone, and with a player's own hero first."""
        scene = self.view.scene.id if self.view.scene else 0
        if pad.scene not in (None, scene):
            return Pad()
        first = [id for id in dict.fromkeys(pad.first) if id in self.everyone]
        second = [id for id in dict.fromkeys(pad.second) if id in self.everyone and id not in first]
        if self.gm and not first:
            first, second = second, []
        elif not self.gm:
            if second and set(second) <= set(self.mine) and not (pad.kind and first):
                first, second = second, []
            first = [id for id in first if id in self.mine] or (self.mine[:1] if second else [])
        named = self._named(first)
        return replace(pad, first=named, second=self._named(second) if first else (), scene=scene)

    def _named(self, ids: list[int]) -> tuple[int, ...]:
        """A team goes by one member. Naming them all would form it again after it had been disbanded."""
        teams = [self.view.team_of(self.everyone[id]) for id in ids]
        return tuple(ids[:1] if ids and teams[0] and all(team == teams[0] for team in teams) else ids)

    def report(self, query: Query[T], within: float | None = None) -> Report[T]:
        """`within` is as for `Workers.call`. Such a question cannot wait, so it takes no turn among the seat's odds."""
        if self.played:
            return self.request.workers.answer(PreparedQuery(query, self.played.before.in_play()), within)
        if within and (prepared_query := self.request.seat_session.prepared_query(query)):
            return self.request.workers.answer(prepared_query, within)
        return self.request.report(query)

    def group_of(self, who: CharacterView) -> list[CharacterView]:
        """Those of their kind who still stand."""
        return [one for one in self.view.characters if who.group and one.group == who.group and not one.out]

    @cached_property
    def may(self) -> dict[str, Param]:
        """The arguments that this seat may give to an attack, so that the pad offers no others."""
        return {param.name: param for param in self.request.seat_session.fields(Attack) or ()}

    @cached_property
    def shooting(self) -> Shooting | None:
        return shooting_in(self.view)

    @cached_property
    def measured_range(self) -> int | None:
        """The range that the map gives a shot between the two who are picked, if it gives one."""
        if self.pad.second and self.played and (kept := self.played.measured(self.pad.first[0], self.pad.second[0])):
            return kept
        if self.pad.second and self.view.map and self.view.map.width:
            with suppress(Refusal):
                return self.request.ask(Distance(*map(tag, self._pair))).range
        return None

    @property
    def _pair(self) -> tuple[CharacterView, CharacterView]:
        return self.everyone[self.pad.first[0]], self.everyone[self.pad.second[0]]

    @cached_property
    def are_friends(self) -> bool:
        return bool(self.pad.second) and self.view.are_friends(*self._pair)

    @cached_property
    def kinds(self) -> list[Kind]:
        """What those who are picked can do, the likeliest first."""
        magic: list[Kind] = ["magic"] if self.view.magic and not self.pad.first[1:] else []
        if not (self.pad.second or self.pad.stranger.strip()):
            return ["roll", *magic]
        is_armed = any(item.shoots for item in self.everyone[self.pad.first[0]].gear)
        shoot: list[Kind] = ["shoot"] if self.shooting and (self.gm or is_armed) else []  # the GM can hand out a weapon
        if not self.are_friends:
            return ["attack", "contest", *shoot, *(magic if self.pad.second else [])]
        if self.view.are_teammates(*self._pair):
            return ["contest", *magic]
        return ["team", "contest", *magic, "attack", *shoot]

    @cached_property
    def kind(self) -> Kind:
        return self.pad.kind if self.pad.kind and self.pad.kind in self.kinds else self.kinds[0]

    @cached_property
    def sides(self) -> list[Side]:
        first, second = self.pad.first, self.pad.second
        return [self._side(ids) for ids in ([first + second] if self.kind == "team" else [first, second]) if ids]

    def _side(self, ids: Sequence[int]) -> Side:
        picked = [self.everyone[id] for id in ids]
        if self.kind not in ("attack", "team"):
            return Side(picked[:1], picked[:1], picked[:1], None)
        team = next(filter(None, map(self.view.team_of, picked)), None)
        mates = [who for who in self.view.characters if team and who.name in team.members and not who.out]
        members = picked + [who for who in mates if who not in picked]
        if picked[0].group and all(who.group == picked[0].group for who in members):
            return Side(picked, members, picked[:1], team)
        return Side(picked, members, [picked[0], *[who for who in members[1:] if self.gm or who.id in self.mine]], team)

    @property
    def free(self) -> list[CharacterView]:
        """Those whom this seat could add to a side."""
        taken = {who.id for side in self.sides for who in side.members}
        here = [who for who in self.view.characters if who.id not in taken and not (who.out or who.off_stage)]
        return [who for who in here if self.gm or who.id in self.mine]

    @property
    def opponents(self) -> list[CharacterView]:
        """Those whom one who is picked alone might attack, with the first who stands for each group."""
        who, found = self.sides[0].who, dict[str, CharacterView]()
        for one in self.free:
            if one.side != "bystander" and not self.view.are_friends(who, one):
                found.setdefault(one.group or one.name, one)
        return list(found.values())

    @property
    def mob(self) -> list[CharacterView]:
        """The attacker's whole group, if the GM could send it in instead."""
        if not self.gm or self.kind != "attack" or self.sides[0].members[1:]:
            return []
        group = self.group_of(self.sides[0].who)
        return group if group[1:] and not any(who.id in self.pad.second for who in group) else []

    @property
    def mob_side(self) -> Side | None:
        """The side that fights as a mob. The other may still be a team."""
        return next((side for side in self.sides if self.pad.mob and side.picked[1:]), None)

    @cached_property
    def openers(self) -> dict[int, int]:
        """By fighter, the cliché that an attack gives them unasked. It is empty for any other roll."""
        if self.kind != "attack" or not self.pad.second:
            return {}
        who = self.sides[0].who
        brought = next((one.id for one in who.callings if one.id == self.choices(who).using), None)
        return self.report(Openers(self.pad.first, self.pad.second, self.pad.contest, brought)).data

    @cached_property
    def basis(self) -> str:
        """A digest of all that an attack's odds rest on, by which the page knows that those it has still hold."""
        if self.kind != "attack" or not self.pad.second or self.played or self.pad.stranger or self.fallen:
            return ""
        # The page adds a blank set of choices for each fighter as it paints them.
        pad = replace(self.pad, choices={id: one for id, one in self.pad.choices.items() if one != Choices()})
        return self.request.ask(FightBasis((*pad.first, *pad.second), repr((pad, self.mine))))

    def choices(self, who: CharacterView) -> Choices:
        return self.pad.choices.get(who.id, Choices())

    def usual(self, who: CharacterView) -> ClicheView | None:
        """The cliché that they roll if none is chosen."""
        if who.id in self.openers:
            return next((one for one in who.callings if one.id == self.openers[who.id]), None)
        is_task = self.kind in ("roll", "shoot")
        return next((one for one in who.callings if (one.usual if is_task else one.active)), None)

    def cliche(self, who: CharacterView) -> ClicheView | None:
        """The cliché that they would roll, or None if they stand on lent dice or no longer have the one chosen."""
        using = self.choices(who).using
        return self.usual(who) if using is None else next((one for one in who.callings if one.id == using), None)

    def offered(self, who: CharacterView) -> list[ClicheView]:
        """The clichés to choose from. An affliction is rolled from the sheet, and is listed only then."""
        return [one for one in who.callings if not one.harmful or one == self.cliche(who)]

    def is_inappropriate(self, who: CharacterView) -> bool:
        ticked, cliche = self.choices(who).inappropriate, self.cliche(who)
        return bool(cliche and cliche.inappropriate) if ticked is None else ticked

    def has_tactics(self, who: CharacterView) -> bool:
        """Whether anything but a cliché is chosen for them."""
        chosen = self.choices(who)
        spent = chosen.pump, chosen.lucky, chosen.questing, chosen.boost, chosen.aim, chosen.shock
        return any(spent) or self.is_inappropriate(who)

    @property
    def needs_magic(self) -> bool:
        """Whether either of the pair is a wizard or a spirit with no cliché to roll."""
        pair = [self.everyone[id] for id in (*self.pad.first, *self.pad.second)]
        return any(who.wizardry and not who.cliches for who in pair)

    @property
    def fallen(self) -> list[CharacterView]:
        """Those who are picked but cannot act. In a fight that takes their whole side, or all that this player plays."""
        if self.pad.correcting and self.kind != "attack":
            return []
        if self.kind in ("team", "shoot"):
            return [who for who in self.sides[0].picked if who.out]
        if self.kind in ("roll", "contest"):
            return [side.who for side in self.sides if side.who.helpless]
        sides = self.sides if self.kind == "attack" and self.view.fight else []
        if sides and all(one.out for one in sides[0].choosers) and not self.gm:
            return sides[0].picked
        return [who for side in sides if all(one.out for one in side.members) for who in side.picked]

    @property
    def veiled(self) -> list[CharacterView]:
        return [who for side in self.sides for who in side.members if who.veiled]


def with_basis(draw: Callable[[Setup], str]) -> Handler:
    """Makes a handler of what draws odds, which marks them with their basis."""

    def handle(request: SeatRequest) -> str:
        setup = Setup.checked(request)
        basis = setup.basis  # first, so that news which comes meanwhile makes the page ask again
        return draw(setup) + (f'<span hidden data-basis="{basis}"></span>' if basis else "")

    return handle
