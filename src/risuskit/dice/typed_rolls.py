"""Real dice, as typed: `6 4 4 / =17 / ?`."""

import re
from typing import NamedTuple

from risuskit.dice.ask import Roll
from risuskit.dice.pool import D66, Pool
from risuskit.dice.readings import Result
from risuskit.refusal import WrongDice


class TypedRoll(NamedTuple):
    """One roll made by hand: its faces, or only its total."""

    faces: tuple[int, ...] = ()
    total: Result | None = None


_TOTAL = re.compile(r"=\s*(-?[0-9]{1,9})\s*(!|mishap)?", re.IGNORECASE)
_FACE = re.compile(r"[-+]?[0-9]{1,9}")
_FATE_FACES = {"+": "1", "-": "-1", "−": "-1", "–": "-1"}


def read_given(text: str) -> list[TypedRoll | None]:
    """Reads typed dice as one item for each roll, with None where the roll is to be made for you."""
    return [read_one(group) for group in text.split("/")] if text.strip() else []


def read_one(group: str) -> TypedRoll | None:
    group = group.strip()
    if group in ("", "?"):
        return None
    if total := _TOTAL.fullmatch(group):
        return TypedRoll(total=Result(int(total[1]), bool(total[2])))
    faces = [_FATE_FACES.get(face, face) for face in group.replace(",", " ").split()]
    if not faces or not all(map(_FACE.fullmatch, faces)):
        raise WrongDice(f'"{group}" is not a roll. Give faces (6 4 4), a total (=14), or ? to have it rolled.')
    return TypedRoll(tuple(map(int, faces)))


def as_meant(given: TypedRoll, pool: Pool) -> TypedRoll:
    """Returns typed dice as they were meant: a d66 may be two dice, and 0 is the top of a d10 or d100."""
    faces = given.faces
    if pool.sides == D66 and len(faces) == 2 * pool.dice and all(1 <= face <= 6 for face in faces):
        return TypedRoll(tuple(10 * tens + units for tens, units in zip(faces[::2], faces[1::2], strict=True)))
    return given._replace(faces=tuple(face or pool.sides for face in faces)) if pool.sides in (10, 100) else given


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
        total = count == 1 and roll.reading.from_total and roll.reading.from_total(roll.pool, Result(given.faces[0]))
        hint = f" For a total, write ={given.faces[0]}." if total else ""
        raise WrongDice(f"{asked}, but {count} {'face was' if count == 1 else 'faces were'} given.{hint}")
    else:
        for face in given.faces:
            if face not in roll.pool.faces:
                raise WrongDice(f"{asked}, and a d{roll.pool.sides or 'F'} cannot show {face}.")
