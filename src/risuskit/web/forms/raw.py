"""Fields for the commands that take the rest of a line, and so declare no arguments of their own."""

from typing import Annotated

from msgspec import Struct

from risuskit.commands.declare import Opt, Param, arg, params_of
from risuskit.commands.spellbook import spell_kinds

More = Annotated[str, Opt("Anything else, as on the command line.")]
Named = Annotated[str, arg("The spell.", "spell", hint="")]


class _Cast(Struct):
    caster: Annotated[str, arg("Who casts it.", "character", hint="")]
    spell: Named
    on: Annotated[tuple[str, ...], Opt("By default the caster.", "bearer")] = ()
    more: More = ""
    dice: Annotated[str, Opt('Real dice in the order asked: "6 4 4 / =17 / ?" (faces, a total, roll it for me).')] = ""


class _Price(Struct):
    spell: Named
    more: More = ""


class _Learn(Struct):
    name: Annotated[str, arg("What to call it. It is easier to save a spell from its own form.")]
    kind: Annotated[str, arg("Its kind of magic.")]
    more: More = ""


class _Changes(Struct):
    more: More = ""


_FIELDS: dict[str, type[Struct]] = {"cast": _Cast, "spell book": _Price, "learn": _Learn}


def raw_params(command: str) -> list[Param]:
    params = params_of(_FIELDS.get(command, _Changes))
    return [_with_spell_kinds(param) if param.name == "kind" else param for param in params]


def _with_spell_kinds(param: Param) -> Param:
    return param._replace(opt=param.opt._replace(suggests=tuple(spell_kinds())))
