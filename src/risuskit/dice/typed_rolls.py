"""Real dice, as typed: `6 4 4 / =17 / ?`."""

import re
from functools import cache
from typing import NamedTuple

from risuskit.dice.ask import Roll
from risuskit.dice.pool import D66, FATE
from risuskit.dice.readings import Result
from risuskit.refusal import WrongDice


class TypedRoll(NamedTuple):
    """One roll made by hand: its faces, or only its total."""

    faces: tuple[int, ...] = ()
    total: Result | None = None


_TOTAL = re.compile(r"=\s*(-?[0-9]{1,9})\s*(!|mishap)?", re.IGNORECASE)
_FACES = re.compile(r"[-+]?[0-9]{1,300}|[-+−–0]+")
"""One face, or several that are run together."""
_FATE_FACES = {"+": 1, "0": 0, "-": -1, "−": -1, "–": -1}
_MOST_THROWS = 3
"""An open-ended roll could come to anything, but a number above so many perfect throws is not meant as its total."""


def split_given(text: str) -> list[str]:
    """Splits typed dice into the text of each roll, which is blank where the roll is to be made for you."""
    return [checked_roll(group) for group in text.split("/")] if text.strip() else []


def checked_roll(group: str) -> str:
    """Returns the text of one roll, or a blank for `?`. What its digits mean must wait until the pool is known."""
    group = group.strip()
    if group in ("", "?"):
        return ""
    if not (_TOTAL.fullmatch(group) or (_words(group) and all(map(_FACES.fullmatch, _words(group))))):
        raise WrongDice(f'"{group}" is not a roll. Give faces (6 4 4), a total (=14), or ? to have it rolled.')
    return group


def _words(group: str) -> list[str]:
    return group.replace(",", " ").split()


def read_typed(group: str, roll: Roll, *, lone_is_total: bool = False) -> TypedRoll:
    """Reads a checked roll as it was meant: a d66 may be two dice, and 0 is the top of a d10 or d100."""
    if total := _TOTAL.fullmatch(group):
        return TypedRoll(total=Result(int(total[1]), bool(total[2])))
    words, pool = _words(group), roll.pool
    is_lone = len(words) == 1 < pool.dice and words[0].lstrip("+-").isdigit()
    could_be_total = is_lone and _could_total(roll, words[0])
    parted = [] if len(words) == pool.dice > 1 or (could_be_total and lone_is_total) else _partings(words, roll)
    if is_lone and lone_is_total and not parted:
        return TypedRoll(total=Result(int(words[0])))
    if len(parted) + could_be_total > 1:
        readings = [f"the faces {' '.join(one)}" for one in parted] + (
            [f"a total of {group}"] if could_be_total else []
        )
        hint = f", or write ={group}" if could_be_total else ""
        raise WrongDice(f'On {pool}, "{group}" could be {" or ".join(readings)}. Put spaces between faces{hint}.')
    if parted:
        words = parted[0]
    elif 0 < pool.sides < 10 and len(words) < pool.dice and not could_be_total and "".join(words).isdigit():
        words = list("".join(words))  # so that the refusal counts them as they were meant
    faces = tuple(face for word in words for face in _faces_in(word))
    if pool.sides == D66 and len(faces) == 2 * pool.dice and all(1 <= face <= 6 for face in faces):
        return TypedRoll(tuple(10 * tens + units for tens, units in zip(faces[::2], faces[1::2], strict=True)))
    return TypedRoll(tuple(face or pool.sides for face in faces) if pool.sides in (10, 100) else faces)


def _faces_in(word: str) -> list[int]:
    return [int(word)] if re.fullmatch("[-+]?[0-9]*[1-9][0-9]*|0+", word) else [_FATE_FACES[sign] for sign in word]


def _could_total(roll: Roll, word: str) -> bool:
    from_total = roll.reading.from_total
    if roll.reading.more and int(word) > _MOST_THROWS * roll.pool.dice * roll.pool.sides:
        return False
    return bool(from_total and str(int(word)) == word and from_total(roll.pool, Result(int(word))))


def _partings(words: list[str], roll: Roll) -> list[list[str]]:
    """Returns up to two ways to part words into as many faces as the pool has dice, as `33333` is five."""
    pool = roll.pool
    spelt = {*map(str, pool.faces), *{FATE: _FATE_FACES, 10: ["0"], 100: ["0", "00"]}.get(pool.sides, [])}
    if pool.sides == 100:
        spelt |= {f"0{units}" for units in range(1, 10)}
    if roll.reading.more and pool.sides < 10 and {*"".join(words)} <= spelt and len("".join(words)) > pool.dice:
        return [list("".join(words))]  # those that were rolled on follow
    text, longest = " ".join(words), max(map(len, spelt))

    @cache
    def ways(at: int, dice: int) -> list[list[str]]:
        at += text.startswith(" ", at)
        if at == len(text) or not dice:
            return [[]] if at == len(text) and not dice else []
        faces = [text[at:end] for end in range(at + 1, min(at + longest, len(text)) + 1) if text[at:end] in spelt]
        return [[face, *rest] for face in faces for rest in ways(at + len(face), dice - 1)][:2]

    return ways(0, pool.dice)


def check_given(given: TypedRoll, roll: Roll) -> None:
    asked = f"{roll.who.name}'s roll" if roll.who else "The roll"
    asked += f" for {roll.purpose} is {roll.pool}"
    if given.total is not None:
        if roll.reading.from_total is None:
            raise WrongDice(f"{asked} and single faces count, so give the faces, not a total.")
        if not roll.reading.from_total(roll.pool, given.total):
            mishap = " with a Mishap" if given.total.mishap else ""
            raise WrongDice(f"{asked}, which cannot come to {given.total.value}{mishap}.")
    elif len(given.faces) != roll.pool.dice:
        count = len(given.faces)
        is_total = count == 1 and _could_total(roll, str(given.faces[0]))
        hint = f" For a total, write ={given.faces[0]}." if is_total else ""
        raise WrongDice(f"{asked}, but {count} {'face was' if count == 1 else 'faces were'} given.{hint}")
    else:
        for face in given.faces:
            if face not in roll.pool.faces:
                raise WrongDice(f"{asked}, and a d{roll.pool.sides or 'F'} cannot show {face}.")
