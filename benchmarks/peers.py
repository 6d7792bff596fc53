"""The same fights, written out by hand for icepool and in plain Python. Each is as quick as we could fairly make it."""

from functools import cache
from typing import NamedTuple

import icepool


class Duellist(NamedTuple):
    dice: int
    sides: int = 6
    life: int = 12
    armour: int = 0
    soft: int = 0
    wound: int = 0
    shock: int = 0

    def __str__(self):
        fields = {"LP": self.life, "Armour": self.armour, "Soft": self.soft, "Wound": self.wound, "Shock": self.shock}
        return ", ".join([f"Fighter ({self.dice}d{self.sides})", *[f"{k} {v}" for k, v in fields.items() if v]])

    @property
    def start(self):
        return self.dice, self.life, self.armour


FALLEN = (0, 0, 0)


def pool(state):
    return state[0] if state[1] > 5 else (state[0] + 1) // 2


def soaked(state, striker, grade):
    """The levels, armour and damage dice after a blow whose margin holds so many sixes."""
    level, _, armour = state
    dice, levels = grade + striker.wound, 1 + striker.shock
    stopped = min(armour, dice)
    spared = min(armour - stopped, levels)
    return level - levels + spared, armour - stopped - spared, dice - stopped


def graded(margin):
    """0 for a tie, else the sign of the win times one more than its sixes."""
    return 0 if not margin else (1 + abs(margin) // 6) * (1 if margin > 0 else -1)


def _icepool_parts(first, second):
    @cache
    def rolled(dice, sides):
        return dice @ icepool.d(sides)

    @cache
    def exchange(mine, theirs):
        return (rolled(mine, first.sides) - rolled(theirs, second.sides)).map(graded).reroll([0], depth="inf")

    @cache
    def struck(state, victim, striker, grade):
        level, armour, dice = soaked(state, striker, grade)
        if level <= 0 or not dice:
            return icepool.Die([(level, state[1], armour) if level > 0 else FALLEN])
        left = rolled(dice, striker.sides).map(lambda total: state[1] - max(0, total - victim.soft))
        return left.map(lambda life: (level, life, armour) if life > 0 else FALLEN).simplify()

    return exchange, struck


def icepool_recursion(first, second):
    exchange, struck = _icepool_parts(first, second)

    @cache
    def wins(a, b):
        if FALLEN in (a, b):
            return icepool.Die([b == FALLEN])

        def then(grade):
            if grade > 0:
                return struck(b, second, first, grade - 1).map(lambda after: wins(a, after), star=False)
            return struck(a, first, second, -grade - 1).map(lambda after: wins(after, b), star=False)

        return exchange(pool(a), pool(b)).map(then, star=False).simplify()

    return float(wins(first.start, second.start).probability(True))


def icepool_map(first, second):
    exchange, struck = _icepool_parts(first, second)

    def step(a, b):
        if FALLEN in (a, b):
            return (FALLEN, (1, 1, 0)) if a == FALLEN else ((1, 1, 0), FALLEN)

        def then(grade):
            if grade > 0:
                return struck(b, second, first, grade - 1).map(lambda after: (a, after), star=False)
            return struck(a, first, second, -grade - 1).map(lambda after: (after, b), star=False)

        return exchange(pool(a), pool(b)).map(then, star=False)

    blows = first.dice + first.armour + second.dice + second.armour
    ends = icepool.Die([(first.start, second.start)]).map(cache(step), star=True, repeat=blows)
    return float(ends.map(lambda a, b: b == FALLEN, star=True).probability(True))


def plain_solver(first, second):
    """A memoised recursion in floats, for this one job."""

    @cache
    def rolled(dice, sides):
        spread = {0: 1.0} if not dice else {}
        for total, chance in rolled(dice - 1, sides).items() if dice else ():
            for face in range(1, sides + 1):
                spread[total + face] = spread.get(total + face, 0.0) + chance / sides
        return spread

    @cache
    def exchange(mine, theirs):
        grades = {}
        for a, p in rolled(mine, first.sides).items():
            for b, q in rolled(theirs, second.sides).items():
                grades[graded(a - b)] = grades.get(graded(a - b), 0.0) + p * q
        decisive = 1 - grades.pop(0, 0.0)
        return [(grade, chance / decisive) for grade, chance in grades.items()]

    @cache
    def struck(state, grade):
        victim, striker = (second, first) if grade > 0 else (first, second)
        level, armour, dice = soaked(state, striker, abs(grade) - 1)
        ends = {}
        for total, chance in rolled(dice, striker.sides).items():
            life = state[1] - max(0, total - victim.soft)
            end = (level, life, armour) if level > 0 and life > 0 else FALLEN
            ends[end] = ends.get(end, 0.0) + chance
        return list(ends.items())

    @cache
    def wins(a, b):
        if a is FALLEN or b is FALLEN:
            return float(b is FALLEN)
        total = 0.0
        for grade, chance in exchange(pool(a), pool(b)):
            if grade > 0:
                total += chance * sum([p * wins(a, after) for after, p in struck(b, grade)])
            else:
                total += chance * sum([p * wins(after, b) for after, p in struck(a, grade)])
        return total

    return wins(first.start, second.start)
