"""Everything that one fighter could do, in every state that they could reach."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from msgspec.structs import replace

from risuskit.dice.enumeration import DefaultsAsk
from risuskit.odds.fighter import FightRules, all_marked, allowed, at_fullest, wear
from risuskit.odds.throws import Dice, dice_of
from risuskit.parts.body import SERIOUS
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.blows import Aim, Blow
from risuskit.rules.combat.raw_faith import drain
from risuskit.rules.combat.side import strike_roll
from risuskit.rules.combat.tactic import Tactic, pay, take_up
from risuskit.rules.combat.wounds import guard, lose_levels, protect

_SILENT = DefaultsAsk()
OUT = 0
"""The number of every shape that is out of the fight."""


class AllowedMoves(NamedTuple):
    """The kinds of move that the GM allows."""

    cliches: tuple[int, ...]
    boosters: tuple[int, ...] = ()
    aims: tuple[Aim | None, ...] = (None,)
    tokens: int = 0
    """Lucky Shots and Questing Dice, which are alike to the odds."""


class ClicheStates:
    """A fighter's clichés as they are worn down, numbered. Tokens, armour and Life Points are kept apart."""

    def __init__(self, character: Character, allowed_moves: AllowedMoves, rules: FightRules) -> None:
        self._allowed_moves, self._rules = allowed_moves, rules
        self.characters = [character]
        self._numbers: dict[tuple[int, ...], int] = {}
        self._tactics: dict[int, list[tuple[Tactic, Character]]] = {}
        self._after: dict[tuple[int, int, int, int], int] = {}
        self._rolls: dict[tuple[object, ...], list[tuple[Dice, Dice]]] = {}
        self.start = self._number(all_marked(character))
        self.fullest = self._number(all_marked(at_fullest(character)))

    def _number(self, character: Character) -> int:
        if character.out:
            return OUT
        key = (
            *[len(cliche.lost) for cliche in character.callings],
            character.stance.edge,
            character.stance.lent,
            character.protection,
            wear(character),
        )
        number = self._numbers.setdefault(key, len(self.characters))
        if number == len(self.characters):
            self.characters.append(character)
        return number

    def tactics(self, shape: int) -> list[tuple[Tactic, Character]]:
        """Returns each tactic that is allowed and spends no token, with the fighter having taken up its cliché."""
        if shape not in self._tactics:
            self._tactics[shape] = [pair for pair in self._candidates(self.characters[shape]) if self.rolls(*pair)]
        return self._tactics[shape]

    def _candidates(self, character: Character) -> Iterator[tuple[Tactic, Character]]:
        rules, boosters = self._rules, self._allowed_moves.boosters
        for cliche in self._allowed_moves.cliches:
            ready = take_up(character, Tactic(cliche), rules.contest)
            for boost in (some for count in range(len(boosters) + 1) for some in combinations(boosters, count)):
                pump = 0
                while allowed(ready, Tactic(cliche, pump=pump, boost=boost), rules):
                    yield from (
                        (Tactic(cliche, pump=pump, boost=boost, aim=aim), ready) for aim in self._allowed_moves.aims
                    )
                    pump += 1

    def rolls(self, tactic: Tactic, character: Character) -> list[tuple[Dice, Dice]]:
        """For each number of tokens that can be added: the dice when sound, and when Seriously Wounded."""
        key = (tactic, len(character.active.lost), character.stance.spare)
        if key not in self._rolls:
            self._rolls[key] = rolls = []
            bodies = (
                [character.with_body(life=life) for life in (SERIOUS + 1, SERIOUS)]
                if self._rules.bodily
                else [character]
            )
            with suppress(Refusal):  # an aim that leaves no die, or more dice than a pool holds
                for tokens in range(self._allowed_moves.tokens + 1):
                    spending = replace(tactic, lucky=tokens)
                    dice = [
                        dice_of(strike_roll(one, spending, *self._rules, 0, mob=False, vengeance=False))
                        for one in bodies
                    ]
                    rolls.append((dice[0], dice[-1]))
        return self._rolls[key]

    def guard(self, character: Character, blow: Blow) -> tuple[int, Blow]:
        """The dice of Protection that a blow uses up, and what is left of it."""
        after, blow = guard(_SILENT, character, blow, self._rules.contest)
        return character.protection - after.protection, blow

    def after(self, shape: int, move: int, levels: int, negated: int = 0) -> int:
        """The shape that an exchange leaves, when so many levels get through."""
        if (shape, move, levels, negated) not in self._after:
            tactic, character = self.tactics(shape)[move]
            contest = self._rules.contest
            character, _ = protect(_SILENT, character, negated)
            character = lose_levels(character, levels, contest, tactic.boost)
            character = pay(_SILENT, character, tactic, character.active.id, contest, fighting=True)
            character = drain(_SILENT, character, contest, tactic.boost)
            if character.stance.drained:  # each exchange is a round
                character = character.with_stance(drained=False)
            self._after[shape, move, levels, negated] = self._number(character)
        return self._after[shape, move, levels, negated]
