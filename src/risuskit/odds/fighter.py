"""One fighter's rules as lookups.

A fighter is three small parts: a form (clichés and tactic), hard armour, and Life Points. Each rule reads only
one part, so it is called once for each value of that part and never for each combination.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from msgspec.structs import replace

from risuskit.dice.enumeration import DefaultsAsk, chances
from risuskit.dice.pool import Pool
from risuskit.dice.readings import total_chances
from risuskit.odds.context import FightContext
from risuskit.odds.results import FighterOdds, FightOdds
from risuskit.odds.throws import Dice, Win, WinRules, dice_of
from risuskit.parts.body import BASE_LIFE, DEATH, SERIOUS, SWOON, is_dead, is_seriously_wounded, is_unconscious
from risuskit.parts.cliche import STAND_IN, Contest
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.blows import Blow, cushioned, soak
from risuskit.rules.combat.exchange import Striker, blows_of, worsened
from risuskit.rules.combat.pools import when_seriously_wounded
from risuskit.rules.combat.raw_faith import DRAIN_A_ROUND, drain, draining
from risuskit.rules.combat.side import help_roll, strike_roll
from risuskit.rules.combat.tactic import PLAIN, Tactic, check, pay
from risuskit.rules.combat.wounds import guard, is_guarded, lose_levels
from risuskit.rules.settings import Settings

MOST_KEPT_DICE = 20
"""A fighter with more has so many forms that keeping them between questions would hold too much memory."""
_SILENT = DefaultsAsk()
_NUMBERING = Lock()


class FightRules(NamedTuple):
    """What a fight is fought under."""

    settings: Settings
    contest: Contest = "physical"

    @property
    def bodily(self) -> bool:
        """Whether Life Points, weapons and armour count."""
        return self.settings.ironsides and self.contest == "physical"

    @property
    def terms(self) -> WinRules:
        settings = self.settings
        return WinRules(self.bodily, settings.ironsides and settings.mishap_doubles, settings.goliath)


class StandingTactic(NamedTuple):
    """What a fighter does in every exchange, as far as they can."""

    pump: int = 0
    boost: tuple[int, ...] = ()

    def tactic(self, character: Character, rules: FightRules) -> Tactic:
        if character.out or not (self.pump or self.boost):
            return PLAIN
        # Never so much that the cost alone would put them out.
        drained = {faith.id: DRAIN_A_ROUND for faith in draining(character, rules.contest, self.boost)}
        left = {id: character.level(character.cliche(id), rules.contest) - drained.get(id, 0) for id in self.boost}
        boost = tuple(id for id in self.boost if left[id] > 0 and allowed(character, Tactic(boost=(id,)), rules))
        most = min([character.dice_in_fight(rules.contest), *[left[id] for id in boost]]) - 1
        return Tactic(pump=min(self.pump, most), boost=boost)


def all_marked(character: Character) -> Character:
    """Marks every cliché for advancement from the start, so that the mark does not make two forms of one."""
    return replace(character, cliches=tuple([replace(cliche, used=True, regained=0) for cliche in character.cliches]))


def allowed(character: Character, tactic: Tactic, rules: FightRules) -> bool:
    try:
        check(character, tactic, *rules, character.stance.spare)
    except Refusal:
        return False
    return True


def wear(character: Character) -> int:
    """Returns a measure of harm, which grows by one with every die that is lost or negated."""
    lost = sum([len(cliche.lost) for cliche in character.callings])
    if (spirit := character.wizardry.spirit) and character.stand_ins:
        lost += spirit.downs * spirit.energy
    return lost - character.stance.spare - character.protection


def at_fullest(character: Character) -> Character:
    """Returns them with the most dice that they could come to have. Only a stand-in's come back in a fight."""
    return character.with_cliche(replace(character.active, lost=())) if character.active.id == STAND_IN else character


class State(NamedTuple):
    form: int
    armour: int
    life: int


def settled(life: int) -> int:
    """Collapses the Life Points of the fallen, who differ only in whether they are dead."""
    return DEATH if is_dead(life) else SWOON if is_unconscious(life) else life


@lru_cache(maxsize=2048)
def _lives_left(life: int, dice: int, sides: int, soft: int, is_last: bool) -> list[tuple[int, float]]:
    """The Life Points that could be left after so many dice of damage.

    Until the last blow of an exchange it matters how far below 0 they are, since the next may kill.
    """
    left: dict[int, float] = {}
    for total, chance in enumerate(total_chances(dice, sides), dice):
        after = max(DEATH, life - cushioned(total, soft))
        after = settled(after) if is_last else after
        left[after] = left.get(after, 0.0) + chance
    return list(left.items())


class Fighter:
    """Questions share these, in any thread. So no answer may depend on the order in which forms were numbered."""

    def __init__(
        self,
        character: Character,
        rules: FightRules,
        habit: StandingTactic,
        opening: Tactic | None = None,
        context: FightContext | None = None,
    ) -> None:
        self.rules, self.habit, self.id, self.name = rules, habit, character.id, character.name
        self._context = context
        self.restless = context is not None and character.id in context.restless
        self.bodily, self.soft = rules.bodily, character.soft_armour
        self.characters: list[Character] = []
        self.tactics: list[Tactic] = []
        self.out: list[bool] = []
        self.wear: list[int] = []
        self._forms: dict[tuple[object, ...], int] = {}
        self._struck: dict[tuple[int, int], int] = {}
        self._paid: dict[int, int] = {}
        self._rolls: dict[tuple[object, ...], Dice] = {}
        self.guarded = is_guarded(character, rules.contest)
        self.drains = bool(draining(character, rules.contest, habit.boost + (opening or PLAIN).boost))
        self._pays = any(habit) or self.drains
        body = character.body
        character = all_marked(character)
        form = self.form(character, opening or habit.tactic(character, rules))
        self.first_dice = self.dice(form)
        self.start = State(form, body.armour if body else 0, body.life if body else BASE_LIFE)

    def form(self, character: Character, tactic: Tactic) -> int:
        key: tuple[object, ...] = (
            character.callings,
            character.stance,
            character.lucky_shots,
            character.quests,
            tactic,
        )
        if self.guarded:
            key += (character.protection,)
        if character.wizardry.spirit:
            key += (character.wizardry.spirit.downs,)
        if self._context:  # which may read or change any part of them
            key = (character, tactic)
        with _NUMBERING:
            form = self._forms.setdefault(key, len(self.characters))
            if form == len(self.characters):
                self.characters.append(character)
                self.tactics.append(tactic)
                self.wear.append(wear(character))
                self.out.append(character.out)
        return form

    def dice(self, form: int) -> int:
        return self.characters[form].dice_in_fight(self.rules.contest)

    def state_of(self, character: Character, tactic: Tactic | None = None) -> State:
        """The state of this fighter as some real rule has left them."""
        body, start = character.body, self.start
        life, armour = (body.life, body.armour) if body else (start.life, start.armour)
        if body:  # a form says nothing of these
            character = character.with_body(life=start.life, armour=start.armour)
            character = replace(character, dead=character.dead and not is_dead(life))
        return State(self.form(character, tactic or self.habit.tactic(character, self.rules)), armour, life)

    def round_ended(self, state: State, fought: bool) -> dict[State, float]:
        """The states that the end of a round could leave, with their chances."""
        if not (self._context and self.restless):
            return {state: 1.0}
        character, round_end = self.characters[state.form], self._context.round_end
        if character.body:
            character = character.with_body(life=state.life, armour=state.armour)
            character = replace(character, dead=character.dead or is_dead(state.life))
        opening = None if any(self.habit) else self.tactics[state.form]
        return chances(lambda ask: self.state_of(round_end(ask, character, fought), opening))

    def stands(self, state: State) -> bool:
        return not (self.out[state.form] or is_unconscious(state.life))

    def fullest(self, form: int) -> int:
        character = at_fullest(self.characters[form])
        return form if character is self.characters[form] else self.form(character, self.tactics[form])

    def struck(self, form: int, levels: int) -> int:
        if not levels:
            return form
        if (after := self._struck.get((form, levels))) is None:
            tactic = self.tactics[form]
            hurt = lose_levels(self.characters[form], levels, self.rules.contest, tactic.boost)
            after = self._struck[form, levels] = self.form(hurt, tactic)
        return after

    def lowered(self, form: int, dice: int) -> int:
        """Returns the form after a cost that is paid between exchanges, which spares boosters."""
        character = lose_levels(self.characters[form], dice, self.rules.contest)
        return self.form(character, self.habit.tactic(character, self.rules))

    def paid(self, form: int) -> int:
        """The form that goes into the next exchange."""
        if self.tactics[form] is PLAIN and not self._pays:
            return form
        if form not in self._paid:
            character, tactic = self.characters[form], self.tactics[form]
            character = pay(_SILENT, character, tactic, character.active.id, self.rules.contest, fighting=True)
            if self.drains:  # each exchange is a round
                character = drain(_SILENT, character.with_stance(drained=False), self.rules.contest, tactic.boost)
            self._paid[form] = self.form(character, self.habit.tactic(character, self.rules))
        return self._paid[form]

    def blunt(self, form: int, armour: int, blow: Blow) -> tuple[int, int, Blow]:
        """The form and armour once they have met a blow, and what gets past. Only Protection reads or changes the form."""
        if self.guarded:
            character, blow = guard(_SILENT, self.characters[form], blow, self.rules.contest)
            form = self.form(character, self.tactics[form])
        if armour and self.bodily:
            armour, blow = soak(armour, blow)
        return form, armour, blow

    def absorb(self, form: int, armour: int, blow: Blow) -> tuple[int, int, int]:
        """The form and armour after a blow, and the Life Point dice still to be rolled."""
        form, armour, blow = self.blunt(form, armour, blow)
        return self.struck(form, blow.levels), armour, blow.life_dice

    def suffer(self, state: State, blow: Blow, *, is_last: bool) -> list[tuple[State, float]]:
        form, armour, dice = self.absorb(state.form, state.armour, blow)
        if not dice:
            return [(State(form, armour, settled(state.life) if is_last else state.life), 1.0)]
        lives = _lives_left(state.life, dice, blow.sides, self.soft, is_last)
        return [(State(form, armour, life), chance) for life, chance in lives]

    def strike(self, form: int, wounded: bool, others: int = 0, mob: bool = False, vengeance: bool = False) -> Dice:
        key = (form, wounded, others, mob, vengeance)
        if key not in self._rolls:
            if wounded and not self.characters[form].seriously_wounded:
                (dice, sides), reading = self.strike(form, False, others, mob, vengeance)
                self._rolls[key] = Pool(when_seriously_wounded(dice, self.rules.contest), sides), reading
            else:
                character, tactic = self._as(form, wounded), self.tactics[form]
                roll = strike_roll(character, tactic, *self.rules, others, mob=mob, vengeance=vengeance)
                self._rolls[key] = dice_of(roll)
        return self._rolls[key]

    def help(self, form: int, wounded: bool) -> Dice:
        if (form, wounded) not in self._rolls:
            self._rolls[form, wounded] = dice_of(help_roll(self._as(form, wounded), self.tactics[form], *self.rules))
        return self._rolls[form, wounded]

    def blow(self, form: int, inappropriate: bool, foe_inappropriate: bool, margin: int, fumbled: bool) -> Blow:
        return self.blows(form, inappropriate, foe_inappropriate, [Win(margin, fumbled)])[0]

    def blows(self, form: int, inappropriate: bool, foe_inappropriate: bool, wins: Sequence[Win]) -> list[Blow]:
        striker = Striker(self.characters[form], inappropriate, self.tactics[form])
        blows = blows_of(striker, foe_inappropriate, [win.margin for win in wins], self.rules.contest)
        return [worsened(blow, volunteered=False, fumbled=win.fumbled) for blow, win in zip(blows, wins, strict=True)]

    def dice_lost(self, form: int) -> int:
        negated = self.characters[0].protection - self.characters[form].protection if self.guarded else 0
        return self.wear[form] - self.wear[0] - negated

    def _as(self, form: int, wounded: bool) -> Character:
        character = self.characters[form]
        if character.body is None or wounded == character.seriously_wounded:
            return character
        return character.with_body(life=SERIOUS + (not wounded))


_kept_fighter = lru_cache(maxsize=128)(Fighter)


def fighter_for(
    character: Character, rules: FightRules, habit: StandingTactic, opening: Tactic | None, context: FightContext | None
) -> Fighter:
    """Returns a fighter's lookups, as far as earlier questions have filled them in, if only exchanges change them."""
    if context and (context.opening or character.id in context.restless):
        return Fighter(character, rules, habit, opening, context)
    is_small = character.dice_in_fight(rules.contest) <= MOST_KEPT_DICE
    return (_kept_fighter if is_small else Fighter)(character, rules, habit, opening)


def fate(fighter: Fighter, side: int, ends: Iterable[tuple[State, float]]) -> FighterOdds:
    out = lost = wounded = dead = 0.0
    losses: dict[int, int] = {}
    for state, chance in ends:
        if state.form not in losses:
            losses[state.form] = fighter.dice_lost(state.form)
        lost += chance * losses[state.form]
        if not fighter.stands(state):
            out += chance
        if is_seriously_wounded(state.life):
            wounded += chance
        dead += chance * is_dead(state.life)
    body = (min(wounded, 1.0), min(dead, 1.0)) if fighter.rules.settings.ironsides else ()
    return FighterOdds(fighter.name, side, min(out, 1.0), lost, *body)


def fight_odds(win: float, lose: float, neither: float, rounds: float, fates: Sequence[FighterOdds]) -> FightOdds:
    first, second = (sum([one.dice_lost for one in fates if one.side == side]) for side in (0, 1))
    return FightOdds(min(win, 1.0), min(lose, 1.0), neither, rounds, (first, second), list(fates))
