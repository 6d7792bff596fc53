"""Reading written dice.

sum    = term {("+" | "-") term}
term   = factor {"*" factor}
factor = ["+" | "-"] (dice | number | "(" sum ")")
dice   = [count] "d" (sides | "%" | "f") {"!" | keep | drop | ">=" n | ">" n}
keep   = "k" ["h" | "l"] [n]
drop   = "d" n | ("d" | "-") ("h" | "l") [n]
"""

import re

from risuskit import limits
from risuskit.dice.formula import Dice, Formula, Sign, Sum, extent
from risuskit.dice.pool import D66, FATE, Pool
from risuskit.refusal import Refusal

_ALIKE = str.maketrans({"×": "*", "x": "*", "−": "-", "–": "-", "—": "-", "≥": ">=", "[": "(", "]": ")"})
_DICE = re.compile(r"([0-9]*)d([0-9]+|%|f)")
_MODIFIER = re.compile(r"!|(?P<choice>k[hl]?|[d-][hl]|d(?=[0-9]))(?P<many>[0-9]*)|(?P<test>>=?)(?P<face>-?[0-9]+)")
_NUMBER = re.compile(r"[0-9]+")
_OPENING = re.compile(r"[-+*()0-9]*d(?:[0-9%]|f(?![a-ce-jl-z]))")
_COMMENT = re.compile(r"#|\sfor(?:\s|$)", re.IGNORECASE)


def _plain(text: str) -> str:
    return "".join(text.lower().translate(_ALIKE).split())


def split_comment(text: str) -> tuple[str, str]:
    """The dice, and whatever follows a # or "for"."""
    dice, *comment = _COMMENT.split(text, maxsplit=1)
    return dice.strip(), "".join(comment).strip()


def looks_like_dice(text: str) -> bool:
    """Whether the text was meant as dice, even if it cannot be read."""
    return bool(_OPENING.match(_plain(split_comment(text)[0])))


def read_formula(text: str) -> Formula:
    limits.check(len(text), limits.FORMULA, "letters in written dice")
    if re.search(r"[0-9]\s+[0-9]", text):
        raise Refusal(f'"{text}" has two numbers side by side. Put +, - or * between them.')
    if re.search(r"(?i)d[0-9]+\s+d[0-9]", text):  # it might be a second die, or a number to drop
        raise Refusal(f'"{text}" has two dice side by side. Put a + between them, or drop some as in 4d6d1.')
    reader = _Reader(text)
    formula = reader.sum(0)
    if reader.rest:
        raise reader.refusal()
    extent(formula)
    return formula


class _Reader:
    def __init__(self, text: str) -> None:
        self._text, self.rest = text, _plain(text)

    def refusal(self) -> Refusal:
        text, hint = self._text, "Dice are written like d20, 2d6 + 3, 4d6kh3 or 5d10>=8."
        at = next(at for at in range(len(text), -1, -1) if len(_plain(text[at:])) >= len(self.rest))
        if text[:at].endswith(" ") and text[at : at + 3].isalpha():
            hint = 'To say what a roll is for, put "for" or # before the words.'
        where = f'cannot be read from "{text[at:][:20].rstrip()}" on' if self.rest else "ends too soon"
        return Refusal(f'"{text}" {where}. {hint}')

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.rest):
            self.rest = self.rest[found.end() :]
        return found

    def _skip(self, mark: str) -> bool:
        is_next = self.rest.startswith(mark)
        self.rest = self.rest.removeprefix(mark)
        return is_next

    def sum(self, depth: int) -> Formula:
        formula = self._term(depth)
        while self.rest.startswith(("+", "-")):
            sign: Sign = "+" if self.rest[0] == "+" else "-"
            self._skip(sign)
            formula = Sum(formula, sign, self._term(depth))
        return formula

    def _term(self, depth: int) -> Formula:
        formula = self._factor(depth)
        while self._skip("*"):
            formula = Sum(formula, "*", self._factor(depth))
        return formula

    def _factor(self, depth: int) -> Formula:
        if not self._skip("+") and self._skip("-"):
            negated = self._unsigned(depth)
            return -negated if isinstance(negated, int) else Sum(0, "-", negated)
        return self._unsigned(depth)

    def _unsigned(self, depth: int) -> Formula:
        if dice := self._take(_DICE):
            return _checked(self._modified(Dice(_pool(dice[1], dice[2]))))
        if number := self._take(_NUMBER):
            return int(number[0])
        if not self._skip("("):
            raise self.refusal()
        limits.check(depth + 1, limits.BRACKETS, "brackets, one inside another")
        inside = self.sum(depth + 1)
        if not self._skip(")"):
            raise self.refusal()
        return inside

    def _modified(self, dice: Dice) -> Dice:
        while found := self._take(_MODIFIER):
            if found[0] == "!" and not dice.explodes:
                dice = dice._replace(explodes=True)
            elif found["test"] and dice.at_least is None:
                dice = dice._replace(at_least=int(found["face"]) + (found["test"] == ">"))
            elif found["choice"] and dice.keep is None:
                dice = _keeping(dice, found["choice"], int(found["many"] or 1))
            else:
                raise Refusal(f'{dice} cannot also have "{found[0]}".')
        return dice


def _keeping(dice: Dice, choice: str, many: int) -> Dice:
    """Keeps so many dice, or drops so many, which is to keep the rest from the other end."""
    if choice.startswith("k"):
        return dice._replace(keep=many, lowest=choice == "kl")
    if many >= dice.pool.dice:
        raise Refusal(f"{dice.pool} cannot drop {many} of its dice. To add another die, put a + before it.")
    return dice._replace(keep=dice.pool.dice - many, lowest=choice.endswith("h"))


def _pool(count: str, sides: str) -> Pool:
    pool = Pool(int(count or 1), FATE if sides == "f" else 100 if sides == "%" else int(sides))
    if not pool.dice:
        raise Refusal("A roll needs at least one die.")
    if not pool.sides and sides != "f":
        raise Refusal("A die needs at least one side.")
    limits.check(pool.dice, limits.POOL, "dice in a pool")
    limits.check(pool.sides, limits.SIDES, "sides on a die")
    return pool


def _checked(dice: Dice) -> Dice:
    if dice.explodes and dice.pool.sides == 1:
        raise Refusal("A d1 always shows its top face, so it would explode for ever.")
    if dice.explodes and dice.pool.sides in (FATE, D66):
        raise Refusal("Only dice that are numbered from 1 can explode.")
    if dice.keep is not None and not 1 <= dice.keep <= dice.pool.dice:
        raise Refusal(f"{dice.pool} cannot keep {dice.keep} of its dice.")
    return dice
