"""How a command is declared: a class whose tag is its name, whose docstring is its help, and whose fields are
its arguments. Every front end reads this one declaration."""

from collections.abc import Mapping, Sequence
from functools import cache, partial, reduce
from textwrap import dedent, fill
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Generic, Literal, NamedTuple, Self, Union, get_args, get_origin

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields

from risuskit import limits, supplements
from risuskit.campaign.seats import Seat
from risuskit.campaign.state import Campaign
from risuskit.dice.dealer import Dealer
from risuskit.wording.report import Report, T_co

Completion = Literal[
    "character",
    "side",
    "cliche",
    "gear",
    "file",
    "spell",
    "site",
    "effect",
    "bearer",
    "casting",
    "seat",
    "scene",
    "shelved",
    "table",
]

_HELP_WIDTH = 110


class Opt(NamedTuple):
    """Annotates a field that is given as `--its-name`."""

    about: str
    completes: Completion | None = None
    low: int = 0
    high: int = limits.NUMBER
    positional: bool = False
    suggests: tuple[str, ...] = ()
    """Words to offer, where others are taken too."""
    gm: bool = False
    """Only the GM may give it."""
    hint: str | None = None
    """What a form says beside it, if not `about`: "" where its label says all that there is to say."""
    preset: str = ""
    """It means something only under these rules."""
    repeatable: bool = False
    walks_on: bool = False
    """It names a party to a blow, shot or spell, so the GM may write a stat block there instead."""
    blank: str = ""
    """What leaving it out means, such as "the caster"."""
    lead: str = ""
    """What its help puts between "By default" and that, such as " it is"."""
    faiths: bool = False
    """It names a cliché that must be a Faith."""
    circumstance: bool | tuple[str, ...] = False
    """It belongs to one casting, or these of its choices do, and so is not saved with a spell."""

    def is_circumstance(self, typed: str) -> bool:
        if isinstance(self.circumstance, bool):
            return self.circumstance
        return bool(typed) and any(choice.startswith(typed.lower()) for choice in self.circumstance)

    @property
    def default_sentence(self) -> str:
        return f"By default{self.lead} {self.blank}." if self.blank else ""

    @property
    def help(self) -> str:
        """The help text that a command line shows."""
        preset, repeatable = self.preset and f"{self.preset.capitalize()}:", "Repeatable." if self.repeatable else ""
        return " ".join(filter(None, [preset, self.about, self.default_sentence, repeatable]))


arg = partial(Opt, positional=True)
"""Annotates a field that is given by position."""


class Group(NamedTuple):
    """Annotates a field that is a struct of options which several commands share."""

    prefix: str = ""
    help: str = ""
    gm: bool = False
    circumstances: bool = False
    """Each option in it is an `Opt.circumstance`, `but` for these."""
    but: tuple[str, ...] = ()


class Command(Struct):
    raw: ClassVar[bool] = False
    """Its one argument takes the rest of the line, options and all."""
    needs_campaign: ClassVar[bool] = True
    """If False it uses the campaign where there is one, and does without where there is none."""
    ignores_campaign: ClassVar[bool] = False
    player: ClassVar[str | None] = None
    """The argument that must name a player's own characters, or "" if none need. None keeps it for the GM."""
    watcher: ClassVar[bool] = False
    """Anyone may use it, on the campaign as they see it."""
    names_supplement: ClassVar[bool] = True
    """If a supplement declares it, its help begins with the supplement's title, as in "Faith: spend dice"."""
    opens_with_name: ClassVar[bool] = False
    """Its description keeps its capital after that title."""
    tip: ClassVar[str] = ""
    """A sentence about another command, which ends the summary in its help. A form leaves it out."""
    dice_order: ClassVar[str] = ""
    """The rolls that it asks for, where their order is not obvious."""
    cardless: ClassVar[bool] = False
    """It reads the stat blocks in its arguments itself, so nobody walks on."""

    @classmethod
    def regrouped(cls, words: Sequence[str]) -> Sequence[str]:
        """The words after its name, as the parser is to take them."""
        return words

    def from_player(self, seat: Seat, seen: Campaign) -> Self:
        """The command with whatever goes without saying when a player gives it."""
        return self

    def check_player(self, seat: Seat, seen: Campaign) -> None:
        """Refuse whatever a player may not ask of it, where its declaration cannot say so."""

    def is_nobodys(self, campaign: Campaign) -> bool:
        """Whether its `player` argument names no character this time."""
        return False


class Action(Command, kw_only=True):
    """Changes the campaign, and is journalled."""

    dice: Annotated[
        str, Opt('Real dice in the order asked: "6 4 4 / =17 / ?" (faces, a total, roll it for me).', circumstance=True)
    ] = ""

    repeatable: ClassVar[bool] = False
    may_be_idle: ClassVar[bool] = False
    """It is left out of the log if it changes nothing."""
    reads_ahead: ClassVar[bool] = False
    """It has a long text, which `read_ahead` reads and remembers before the table is held."""
    builds: ClassVar[bool] = False
    """The characters that it makes belong to the player who gave it."""
    edits_sheet: ClassVar[bool] = False
    """It builds or edits a sheet. Its dice are nobody's first roll, and `check_rights` says what a player may do with it."""
    unattended: ClassVar[bool] = False
    """Nobody is asked to choose, and the GM's dice are rolled even if they are usually real."""

    def is_secret(self) -> bool:
        """Whether only the GM, and whoever gave it, will see it in the log."""
        params = _secret_params(type(self))
        return bool(params) and any(reduce(getattr, param.path, self) for param in params)

    def run(self, campaign: Campaign, ask: Dealer) -> Mapping[str, object] | None:
        """Carries out the action, and returns anything that `--json` should have beyond the events."""
        raise TypeError("every action defines run")

    def read_ahead(self, campaign: Campaign) -> object:
        raise TypeError("an action that reads ahead defines read_ahead")

    def check_design(self, campaign: Campaign) -> None:
        """Refuses whatever is wrong with a command that is saved as a spell, whoever casts it."""

    def repeated(self) -> "Action":
        """Returns the action to play again, less whatever lasts for one roll."""
        return self


class Purposeful(Action, kw_only=True):
    """A roll, an attack or a spell. Its purpose goes before it in the log."""

    for_: Annotated[str, Opt("What it is for, in the story.", circumstance=True)] = ""


class Shorthand(Command):
    """Stands for another command, which the campaign decides."""

    raw = True
    watcher = True

    def expand(self, campaign: Campaign) -> Command:
        raise TypeError("every shorthand defines expand")


class Query(Command, Generic[T_co]):
    """Reads the campaign, and changes nothing. Its parameter is the type of its result."""

    watcher = True
    slow: ClassVar[bool] = False
    """It may take seconds, so a host answers it in another process."""
    reads_story: ClassVar[bool] = False
    """It needs the game nights, the people met or the threads, which a server otherwise leaves out of its copy."""

    def tells_turn(self) -> bool:
        """Whether its answer is followed by whose turn it is, which only the `Table` knows."""
        return False

    def answer(self, campaign: Campaign) -> Report[T_co]:
        raise TypeError("every query defines answer")


class Param(NamedTuple):
    """One argument of a command, with groups flattened."""

    path: tuple[str, ...]
    name: str
    """As typed, without the dashes."""
    type: Any
    """bool, int, float or str."""
    choices: tuple[str, ...]
    arity: int | None
    """None for a single value; 0 for any number of them; else exactly so many."""
    default: Any
    opt: Opt

    @property
    def required(self) -> bool:
        return self.default is NODEFAULT


def actors_of(command: Command) -> list[str]:
    """The names in its `player` argument."""
    return [
        typed
        for _, typed in _names_in(command, [one for one in params_of(type(command)) if one.name == command.player])
    ]


def parties_of(command: Command) -> list[tuple[Param, str]]:
    """Each name or stat block that it gives where someone may walk on."""
    return _names_in(command, _party_params(type(command)))


@cache
def _party_params(kind: type[Command]) -> list[Param]:
    return [one for one in params_of(kind) if one.opt.walks_on]


def _names_in(command: Command, params: list[Param]) -> list[tuple[Param, str]]:
    values: list[tuple[Param, Any]] = [(one, reduce(getattr, one.path, command)) for one in params]
    return [(param, typed) for param, value in values for typed in ([value] if param.arity is None else value) if typed]


def name_of(kind: type[Command]) -> str:
    return str(kind.__struct_config__.tag)


def docstring_of(kind: type[Command]) -> tuple[str, list[str]]:
    """The description, and the examples: the lines of the docstring that start with `risus`."""
    summary, _, details = (kind.__doc__ or "").partition("\n")
    lines = [summary, *dedent(details).splitlines()]  # `inspect` has a function for this, but is slow to import
    examples = [line for line in lines if line.startswith("risus ")]
    return "\n".join(line for line in lines if line not in examples).strip(), examples


def dice_order_of(kind: type[Command]) -> str:
    return f"Real dice go in the order: {kind.dice_order}." if kind.dice_order else ""


def help_of(kind: type[Command]) -> tuple[str, list[str]]:
    """Returns the description and the examples, with all that a command line adds to the description."""
    description, examples = docstring_of(kind)
    summary, *details = description.split("\n\n")
    owner = next((one for one in supplements.installed() if kind.__module__.startswith(f"{one.package}.")), None)
    if owner and kind.names_supplement:
        opening = summary[:1] if kind.opens_with_name else summary[:1].lower()
        summary = f"{owner.title}: {opening}{summary[1:]}"
    summary = f"{summary} {kind.tip}".rstrip()
    if kind.dice_order:
        last = details.pop() if details else ""
        details.append(fill(f"{last} {dice_order_of(kind)}".lstrip(), _HELP_WIDTH))
    return "\n\n".join([summary, *details]), examples


@cache
def groups_of(kind: type[Struct]) -> dict[str, type[Struct]]:
    return {field.name: hint for field, hint, note in _annotated(kind) if isinstance(note, Group)}


@cache
def params_of(kind: type[Struct]) -> tuple[Param, ...]:
    params: list[Param] = []
    for field, hint, note in _annotated(kind):
        if isinstance(note, Group):
            for inner in params_of(hint):
                opt = inner.opt._replace(gm=note.gm or inner.opt.gm)
                if note.circumstances and inner.name not in note.but:
                    opt = opt._replace(circumstance=True)
                if note.help:  # it only points to the option that this one mirrors
                    opt = opt._replace(
                        about=note.help.format(inner.name), hint="", blank="", preset="", repeatable=False
                    )
                params.append(inner._replace(path=(field.name, *inner.path), name=note.prefix + inner.name, opt=opt))
        else:
            name = field.name.rstrip("_").replace("_", "-")
            params.append(Param((field.name,), name, *_shape(hint), field.default, note))
    return tuple(params[:1] if getattr(kind, "raw", False) else params)


@cache
def _secret_params(kind: type[Struct]) -> list[Param]:
    return [param for param in params_of(kind) if param.name == "secret"]


def _annotated(kind: type[Struct]) -> list[tuple[Any, Any, Any]]:
    return [(field, *get_args(field.type)[:2]) for field in fields(kind)]


def _shape(hint: Any) -> tuple[Any, tuple[str, ...], int | None]:
    inner = [part for part in get_args(hint) if part is not NoneType]
    if get_origin(hint) in (Union, UnionType):
        return _shape(inner[0])
    if get_origin(hint) is tuple:
        return (*_shape(inner[0])[:2], 0 if inner[-1] is ... else len(inner))
    if get_origin(hint) is Literal:
        return str, tuple(inner), None
    return hint, (), None
