"""From an entry back to the pad, or the form, that would have made it: for Correct, and after Undo."""

from itertools import takewhile
from urllib.parse import urlencode

from msgspec import to_builtins
from msgspec.structs import asdict, replace

from risuskit.commands.core.asking_players import DEFENCE
from risuskit.commands.core.combat import Attack
from risuskit.commands.core.fighting import Fighting, read_member
from risuskit.commands.core.rolls import RollDice, SingleAction
from risuskit.commands.core.tactics import Rolling
from risuskit.commands.parsing.declare import Purposeful, name_of, params_of
from risuskit.commands.parsing.parser import values_of
from risuskit.refusal import Refusal
from risuskit.table.played import Played
from risuskit.web.forms.declared import shooting_in
from risuskit.web.forms.reading import allowed_command, as_values
from risuskit.web.frame.correcting import to_correct
from risuskit.web.play.pad.state import Choices, Pad
from risuskit.web.server.seat_request import SeatRequest


def correct(request: SeatRequest) -> str:
    played = to_correct(request, request.get("stamp"))
    if pad := pad_of(played):
        defences = {id: choices for id in _defenders(played, pad) if (choices := _defence(played, id))}
        pad = replace(pad, choices=pad.choices | defences, correcting=played.entry.stamp, more=_has_more(pad))
        return request.render("play/pad/going_back", pad=to_builtins(pad), form="")
    return request.render("play/pad/going_back", pad=None, form=_form_of(request, played))


def undone(request: SeatRequest) -> str:
    """Renders the pad for this seat's roll that has just been undone, with any dice that still lie on the table."""
    played = request.seat_session.undone_action()
    pad = pad_of(played) if played else None
    if not (played and pad) or (pad.stranger and request.snapshot.seat.role != "gm"):
        return ""
    snapshot = request.snapshot
    rollers = {one.id for one in played.view.characters if one.id in snapshot.mine or one.id not in snapshot.holders}
    own = takewhile(lambda one: one.real and one.who and one.who.id in rollers, played.rolls)
    pad = replace(pad, dice=played.action.dice or " / ".join(played.faces[: len(list(own))]))
    pad = replace(pad, more=_has_more(pad))
    return request.render("play/pad/going_back", pad=to_builtins(pad), form="")


def _has_more(pad: Pad) -> bool:
    """Whether it holds something that only More shows."""
    folded = (pad.dice, pad.purpose, pad.contest, pad.lend, pad.plus, pad.foe_plus, pad.shot.larger, pad.shot.smaller)
    return any(folded) or pad.shot.engaged or any(one.bonus for one in pad.choices.values())


def _form_of(request: SeatRequest, played: Played) -> str:
    """The query that opens the entry's own form, filled in."""
    kind, values = type(played.action), values_of(played.action)
    form, given = allowed_command(request, name_of(kind)), [p for p in params_of(kind) if values[p.name] != p.default]
    if form is None or any(param not in form.params for param in given):
        raise Refusal("That entry has nothing to fill in. Undo it, and do it afresh.")
    fields = dict(as_values({param.name: values[param.name] for param in given}))
    fields |= {one.name: [played.tagged(name) for name in fields[one.name]] for one in given if one.opt.completes}
    fields["dice"] = [" / ".join(played.faces)]
    return urlencode({"command": form.name, "_corrects": played.entry.stamp, **fields}, doseq=True)


def pad_of(played: Played) -> Pad | None:
    """The pad that makes an entry's command, or None if no pad can say all that it does."""
    action, shooting, pad = played.action, shooting_in(played.view), None
    if isinstance(action, RollDice):
        contest = None if action.contest == "physical" else action.contest
        pad = Pad(kind="roll", tn=action.tn, contest=contest, secret=action.secret)
        pad = _between(played, pad, (action.who, action.how))
    elif isinstance(action, SingleAction):
        pad = Pad(kind="contest", contest=action.contest, lend=action.lend, secret=action.secret)
        pad = _between(played, pad, (action.first, action.how), (action.second, action.foe))
    elif isinstance(action, Attack):
        pad = _of_an_attack(played, action)
    elif shooting and (aim := shooting.read(action)):
        pad = _between(played, Pad(kind="shoot", shot=aim.shot), (aim.shooter, aim.how), (aim.target, Rolling()))
    return replace(pad, purpose=action.for_) if pad and isinstance(action, Purposeful) else None


def _between(played: Played, pad: Pad, *sides: tuple[str, Rolling]) -> Pad | None:
    """The pad with its sides, from the name and the options of each."""
    choices: dict[int, Choices] = {}
    for at, (name, how) in enumerate(sides):
        ids = tuple(played.characters(name))
        groups = {one.group or one.id for one in played.view.characters if one.id in ids}
        # The pad has no place for a newcomer's options, nor for one set that is shared among unlike characters.
        if (len(groups) != 1 and replace(how, plus=0) != type(how)()) or not (ids or at):
            return None
        if ids:
            choices[ids[0]] = _choices(played, ids[0], how)
        if at:
            pad = replace(pad, second=ids, stranger="" if ids else name, foe_plus=how.plus)
        else:
            pad = replace(pad, first=ids, plus=how.plus)
    return replace(pad, choices=choices)


def _of_an_attack(played: Played, attack: Attack) -> Pad | None:
    was = attack.matchup
    pad = Pad(kind="attack", contest=was.contest, lend=was.lend, mob=was.mob)
    found = _between(played, pad, (was.attacker, was.how), (was.defender, was.foe))
    if not found or was.each or was.takes or was.volunteer:
        return None
    choices, grouped = dict(found.choices), {one.id for one in played.view.characters if one.group}
    for name, how in map(read_member, was.member):
        ids = played.characters(name)
        if not ids or how.plus or choices.get(ids[0], Choices()) != Choices():
            return None
        if any(ids[0] in side and grouped.issuperset(side) for side in _teams(played, found)):
            return None
        choices[ids[0]] = _choices(played, ids[0], how)
    leaders = [id for name in was.leader for id in played.characters(name)]
    leader, foe_leader = (next((id for id in leaders if id in side), None) for side in _teams(played, found))
    return replace(found, choices=choices, leader=leader, foe_leader=foe_leader)


def _teams(played: Played, pad: Pad) -> list[set[int]]:
    """Each side, with the teammates of those who are named."""
    ids = {one.name: one.id for one in played.view.characters}
    teams = [{ids[name] for name in team.members} for team in played.view.teams]
    return [set(side).union(*[team for team in teams if team & set(side)]) for side in (pad.first, pad.second)]


def _defenders(played: Played, pad: Pad) -> set[int]:
    return _teams(played, pad)[1] if pad.kind == "attack" else set()


def _choices(played: Played, who: int, options: Rolling) -> Choices:
    how = Fighting(**asdict(options))
    return Choices(
        using="none" if how.using == "none" else played.cliche(who, how.using) if how.using else None,
        inappropriate=True if how.inappropriate else False if how.appropriate else None,
        pump=how.pump,
        lucky=how.lucky,
        questing=how.questing,
        quest=how.quest,
        bonus=how.bonus,
        boost=tuple(id for name in how.boost if (id := played.cliche(who, name)) is not None),
        aim=how.aim,
        shock=how.shock,
    )


def _defence(played: Played, who: int) -> Choices | None:
    """What a defender's player chose. It names the cliché, or the answer would stand even if the pump were taken off."""
    if (pick := played.pick(who, DEFENCE)) is None:
        return None
    [character] = [one for one in played.view.characters if one.id == who]
    named = [one.id for one in character.callings if one.name == pick.option]
    if not (named or pick.pump or pick.lucky):
        return None
    using = next(iter(named + [one.id for one in character.cliches if one.active]), None)
    return Choices(using=using, pump=pick.pump, lucky=pick.lucky)
