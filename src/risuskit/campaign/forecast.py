"""The odds of a fight as it would be played in this campaign, with all that would happen in it unasked."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import astuple, replace

from risuskit.campaign.entities import Entity, Fight, SlowContest
from risuskit.campaign.hooks import hooks_of
from risuskit.campaign.opposition import Opposition
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import with_teams
from risuskit.dice.ask import Ask
from risuskit.dice.enumeration import every_way
from risuskit.odds.context import FightContext
from risuskit.odds.fighter import FightRules
from risuskit.odds.fights import WITHIN, solve
from risuskit.odds.results import Factor, FactorKind, FightOdds
from risuskit.odds.side_chain import SidePlan
from risuskit.parts.spell import DeclaredSpell
from risuskit.rules.character import Character
from risuskit.rules.combat.losses import out_if_beaten
from risuskit.rules.core.teams import Team


class Forecast:
    """A fight's odds in a campaign. It reads only the copy that it is given, so a player's tells no secret."""

    def __init__(
        self, campaign: Campaign, rules: FightRules, fight: Fight | None, *, before_attack: Campaign | None = None
    ) -> None:
        """If the first side attacks now, give the campaign as it was before the sides were mustered for that too.

        Otherwise the fight is played out from where it stands.
        """
        self.rules, self._fight, self._attacking = rules, fight or Fight(), before_attack is not None
        self._teamed = frozenset([id for team in (before_attack or campaign).all(Team).values() for id in team.members])
        self._characters, self._clock = dict(campaign.characters), campaign.clock
        self._tried: dict[int, tuple[Character | None, bool]] = {}
        self._involved = Opposition(campaign, fight).standing() if fight else []

    def odds(
        self, first: SidePlan, second: SidePlan, rules: FightRules | None = None, within: float = WITHIN
    ) -> FightOdds:
        """Returns the fight's odds. Other `rules` may change the settings, but not the kind of contest."""
        rules = rules or self.rules
        members, counted, context = _members(first, second), tuple[Factor, ...](), None
        if not self._is_calm(members):
            first, second, turns = self._as_they_meet(first, second)
            counted = self._counted(first, second, turns)
            context = self._context(first, second, rules, counted, turns) if counted else None
        odds, left_out = solve(first, second, rules, within, context), self._left_out(members)
        return replace(odds, counted=counted, left_out=left_out) if counted or left_out else odds

    def as_they_meet(self, first: SidePlan, second: SidePlan) -> tuple[SidePlan, SidePlan]:
        """Returns both plans after the present round's end, if that comes first and what it does is certain."""
        return (first, second) if self._is_calm(_members(first, second)) else self._as_they_meet(first, second)[:2]

    def is_plain(self, first: SidePlan, second: SidePlan) -> bool:
        """Whether nothing will happen in the fight but its exchanges."""
        return not self._counted(*self._as_they_meet(first, second))

    def _is_calm(self, members: Sequence[Character]) -> bool:
        """Whether plainly nothing else bears on these fighters. Most fights pass, which spares slower tests."""
        fight = self._fight
        return not (fight.spells or fight.unit or any(one.stance.drained or self._is_restless(one) for one in members))

    def _left_out(self, members: Sequence[Character]) -> tuple[Factor, ...]:
        ids = {one.id for one in members}
        hidden = [
            Factor("hidden-spell", (self._characters[spell.caster].name,), spell.name)
            for spell in self._waiting(members)
            if not self._is_known(spell)
        ]
        delayed = [Factor("delayed-spell", (one.name,), e.name) for one in members for e in one.effects if e.held]
        is_theirs = not ids.isdisjoint(self._characters)
        others = tuple([one.name for one in self._involved if is_theirs and one.id not in ids])
        # An exchange puts an end to their shooting, so it goes on only if the fight is played out from here.
        shooters = tuple([one.name for one in members if one.stance.attack and not self._attacking])
        people: dict[FactorKind, tuple[str, ...]] = {"other-attacks": shooters, "others": others}
        return (*hidden, *delayed, *[Factor(kind, names) for kind, names in people.items() if names])

    def _as_they_meet(self, first: SidePlan, second: SidePlan) -> tuple[SidePlan, SidePlan, bool]:
        """Both plans, and whether a round has still to end before their first exchange."""
        fight, members = self._fight, _members(first, second)
        if self._attacking:
            turns = any(one.id in fight.attacked for one in first.side.standing)
        else:
            turns = all(one.id in fight.exerted for one in members)
        if not turns or fight.unit or self._spells(members):
            return first, second, turns
        after = {}
        for one in members:
            rested = one.with_stance(drained=False) if one.stance.drained else one
            after[one.id], chance = next(
                every_way(partial(self._round_end, one=rested, fought=one.id in fight.exerted))
            )
            if chance < 1 or after[one.id].out:
                return first, second, True
        first, second = (
            plan._replace(side=replace(plan.side, members=tuple([after.get(m.id, m) for m in plan.side.members])))
            for plan in (first, second)
        )
        return first, second, False

    def _round_end(self, ask: Ask, one: Character, fought: bool) -> Character:
        after = one
        for hooks in hooks_of(one):
            after = hooks.round_ends(ask, after, Fight(contest=self.rules.contest, exerted=(one.id,) if fought else ()))
        return one if after is one else out_if_beaten(after, self.rules.contest)

    def _is_restless(self, one: Character) -> bool:
        """Whether the end of a round may change them. The rules are tried on them, so no list is kept here."""
        tried, is_restless = self._tried.get(one.id, (None, False))
        if tried is not one:
            is_restless = next(every_way(partial(self._round_end, one=one, fought=True))) != (one, 1.0)
            self._tried[one.id] = one, is_restless
        return is_restless

    def _counted(self, first: SidePlan, second: SidePlan, turns: bool) -> tuple[Factor, ...]:
        members = _members(first, second)
        concerned: dict[FactorKind, list[Character]]
        if self._fight.unit:
            concerned = {"time": [one for one in members if self._changes_with_time(one, first, second)]}
        else:
            drained = [one for one in members if one.stance.drained and self.rules.contest == "physical"]
            concerned = {"round-end": [*filter(self._is_restless, members)], "drained": [] if turns else drained}
        return (
            *[Factor(kind, tuple([one.name for one in some])) for kind, some in concerned.items() if some],
            *[Factor("spell", (self._characters[one.caster].name,), one.name) for one in self._spells(members)],
        )

    def _changes_with_time(self, one: Character, *plans: SidePlan) -> bool:
        """Whether a slow contest's time changes them. Life Points, armour, Faith and boosters heal; no cliché in use does."""
        boosts = any(plan.habits[one.id].boost for plan in plans if one.id in plan.habits)
        return bool(self.rules.bodily or one.effects or one.active.faith or boosts or (one.body and one.body.age))

    def _waiting(self, members: Sequence[Character]) -> list[DeclaredSpell]:
        """The spells that bear on them: by them, on them, or on whoever is casting one of those."""
        concerned, found = {one.id for one in members}, []
        for spell in reversed(self._fight.spells):
            if spell.caster in self._characters and not concerned.isdisjoint((spell.caster, *spell.targets)):
                concerned.update((spell.caster, *spell.targets))
                found.append(spell)
        return found[::-1]

    def _is_known(self, spell: DeclaredSpell) -> bool:
        """Whether a spell's strength is known. It is hidden with its caster's numbers, or a Clash's target's."""
        parties = (spell.caster, *(spell.targets if spell.defence == "clash" else ()))
        return not any(self._is_veiled(id) for id in parties)

    def _is_veiled(self, id: int) -> bool:
        return id in self._characters and self._characters[id].veil is not None

    def _spells(self, members: Sequence[Character]) -> list[DeclaredSpell]:
        return [
            replace(spell, targets=tuple([id for id in spell.targets if not self._is_veiled(id)]))
            for spell in self._waiting(members)
            if self._is_known(spell)
        ]

    def _context(
        self, first: SidePlan, second: SidePlan, rules: FightRules, counted: Sequence[Factor], turns: bool
    ) -> FightContext:
        members = _members(first, second)
        context = FightContext(self._round_end, frozenset([one.id for one in members if self._is_restless(one)]))
        if all(factor.kind == "round-end" for factor in counted):
            return context._replace(last_round=frozenset(self._fight.exerted) if turns else None, teamed=self._teamed)
        from risuskit.campaign.simulated_fight import SimulatedFight  # few questions need the real engine

        spells = self._spells(members)
        others = [one for s in spells for id in (s.caster, *s.targets) if (one := self._characters.get(id))]
        world: list[Entity] = [replace(self._fight, spells=tuple(spells)), self._clock, *others]
        trial = SimulatedFight(
            (first, second), rules, world, teamed=self._teamed, turns=turns, waits=not self._attacking
        )
        return context._replace(opening=trial.play)


def bearing_on(campaign: Campaign, named: Sequence[Character]) -> object | None:
    """Returns all that the odds of a fight among them are worked out from, or None if that could be anything."""
    fight = campaign.fight or Fight()
    if fight.spells or fight.unit or campaign.all(SlowContest):
        return None
    fighters = with_teams(campaign, named)
    ids = {one.id for one in fighters}
    theirs = [[id for id in field if id in ids] if isinstance(field, tuple) else field for field in astuple(fight)]
    # Anyone else is at most named, as left out of the odds.
    others = [(one.id, one.name, one.out, campaign.side_of(one)) for one in campaign.present()]
    involved = [one.id for one in Opposition(campaign, fight).standing()] if campaign.fight else None
    return fighters, theirs, others, involved, [*campaign.all(Team).values()], campaign.settings, campaign.clock


def _members(first: SidePlan, second: SidePlan) -> list[Character]:
    return first.side.standing + second.side.standing
