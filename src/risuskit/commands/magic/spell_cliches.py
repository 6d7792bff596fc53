"""The clichés that a saved spell names: its caster's and its targets'. Where one is not theirs, somebody is asked."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Command, Param, params_of
from risuskit.commands.parsing.meanings import meaning
from risuskit.commands.parsing.names import bearers_named, one_character
from risuskit.commands.parsing.parser import C, overlaid, values_of
from risuskit.dice.ask import Choice
from risuskit.dice.dealer import Dealer
from risuskit.parts.cliche import Cliche
from risuskit.parts.spell import SavedCliche
from risuskit.readers.names import either, matches, tagged, untagged
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.viewer import Viewer

OR_ASK = "?"
"""After a cliché's name, or alone: whoever has no such cliché is asked for another."""
CASTERS = "using"


@cache
def cliche_params(kind: type[Command]) -> list[Param]:
    """A spell's options that name a cliché of its caster or of its targets."""
    params = params_of(kind)
    is_spell = {"caster", "on"} <= {one.name for one in params}
    return [one for one in params if is_spell and one.opt.completes == "cliche" and not one.opt.circumstance]


def _offered(character: Character, option: str) -> Sequence[Cliche]:
    return character.without_secret_effects().callings if option == CASTERS else character.shaped


def their_cliche(character: Character, option: str, name: str, id: int | None = None) -> Cliche | None:
    """Their cliché with this id or, failing that, the only one that the name fits."""
    cliches = _offered(character, option)
    found = [one for one in cliches if one.id == id] or [
        one for _, one in matches(untagged(name).removesuffix(OR_ASK), [(one.name, one) for one in cliches])
    ]
    return found[0] if len(found) == 1 else None


def _owners(campaign: Campaign, command: Command, option: str) -> list[Character]:
    """Those whose cliché the option names. A potion's drinker is not known yet."""
    values = values_of(command)
    caster, on = one_character(campaign, values["caster"]), values["on"]
    if option == CASTERS:
        return [caster]
    targets = bearers_named(campaign, [on] if isinstance(on, str) else on) or [caster]
    return [one for one in targets if isinstance(one, Character) and not values.get("shelf-life")]


def with_their_cliches(
    campaign: Campaign, command: C, saved: Sequence[SavedCliche], typed: Sequence[str], *, asks: bool
) -> C:
    """Gives a saved spell's clichés their present names. One that does not fit is left to be asked for or, in a price, assumed.

    What is `typed` for this casting is left as it is.
    """
    values, given = values_of(command), {word.partition("=")[0] for word in typed}
    for option in [one.name for one in cliche_params(type(command))]:
        if not (name := values[option]) or f"--{option}" in given:
            continue
        owners: list[Character] | None = None
        with suppress(Refusal):  # such as a target who has yet to walk on
            owners = _owners(campaign, command, option)
        ids = {one.whose: one.id for one in saved if one.option == option}
        theirs = [their_cliche(one, option, name, ids.get(one.id)) for one in owners or ()]
        names = {cliche.name if cliche else None for cliche in theirs}
        if len(names) == 1 and theirs[0]:
            name = theirs[0].name
        elif asks and owners != []:
            name = name.removesuffix(OR_ASK) + OR_ASK
        elif owners and option == CASTERS:
            raise Refusal(f"{owners[0].name} has no {name.removesuffix(OR_ASK)}, so casting it asks which cliché.")
        elif firsts := [one.shaped[0].id for one in owners or () if one.shaped]:
            name = tagged(name, *firsts)  # which cliché it changes makes no difference to a price
        command = overlaid(command, [f"--{option}={name}"])
    return command


def settle_cliches(campaign: Campaign, ask: Dealer | None, command: Command) -> None:
    """Settles what each name that ends in `OR_ASK` means. With no `ask`, as in a rehearsal, it is their first."""
    for param in cliche_params(type(command)):
        if (name := values_of(command)[param.name]).endswith(OR_ASK):
            caster = one_character(campaign, values_of(command)["caster"])
            chosen: dict[tuple[str, ...], int] = {}
            for owner in _owners(campaign, command, param.name):
                _settle(ask, caster, owner, param, name, chosen)


def _settle(
    ask: Dealer | None, caster: Character, owner: Character, param: Param, name: str, chosen: dict[tuple[str, ...], int]
) -> None:
    """`chosen` has the answers so far by what was offered, so that a group of like targets is asked about once."""
    option, cliches = param.name, _offered(owner, param.name)
    cliches = [one for one in cliches if one.faith and param.opt.faiths] or cliches
    names = tuple(one.name for one in cliches)

    def look_up() -> list[int]:
        if found := their_cliche(owner, option, name):
            return [found.id]
        if ask is None or (len(names) == 1 and option != CASTERS):
            return [cliches[0].id]
        if names not in chosen:
            # A caster chooses only among clichés that they can be sure to see.
            chooser = caster.who if owner.id == caster.id or owner.shows_numbers_to(Viewer()) else None
            purpose = "casting cliché" if option == CASTERS else "changed cliché"
            if (answer := ask.answer_to(Choice(chooser, purpose, names, owner.who))) is None:
                raise Refusal(f"Say which cliché of {owner.name}'s, with --{option}: {either(names)}.")
            chosen[names] = answer
        return [cliches[chosen[names]].id]

    if cliches:
        meaning("cliché", name, look_up, owner.id)
