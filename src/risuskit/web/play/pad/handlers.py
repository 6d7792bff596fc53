"""The pad, where a roll is set up: its choices, its odds, the best move, and the roll itself."""

from contextlib import suppress

from msgspec import to_builtins

from risuskit.commands.core.combat import Use
from risuskit.commands.core.fighting import write_member
from risuskit.commands.core.teams import FormTeam
from risuskit.commands.odds.advice import Advise, MoveOdds
from risuskit.commands.odds.fights import OddsOfAttack
from risuskit.commands.parsing.catalogue import find
from risuskit.readers.names import untagged
from risuskit.refusal import Refusal
from risuskit.table.command_methods import Value
from risuskit.table.table import command_of
from risuskit.web.frame.replies import run_and_render, run_checked
from risuskit.web.play.pad.command import (
    PadCommand,
    Side,
    choosers,
    cliches_picked,
    fighting,
    group_of,
    openers,
    options_of,
    picked,
    picked_one,
    plan_of,
    sides_of,
    team_of,
    using,
    with_team,
)
from risuskit.web.server.seat_request import Handlers, SeatRequest
from risuskit.web.tags import joined, tag


def sides(request: SeatRequest) -> str:
    chosen = sides_of(request)
    taken, snapshot = {who.id for side in chosen for who in side}, request.snapshot
    free = [who for who in snapshot.view.characters if who.id not in taken and not (who.out or who.off_stage)]
    return request.render(
        "play/pad/sides",
        sides=[
            (side, choosers(request, side), team_of(request, side[0]), group_of(request, side[0])) for side in chosen
        ],
        allies=[who for who in free if snapshot.seat.role == "gm" or who.id in snapshot.mine],
        openers=openers(request, chosen),
        mob=_mob_beside(request, chosen),
        may=options_of(request, "attack"),
        last=played.stamp if (played := request.seat_session.last_played()) else "0",
    )


def odds(request: SeatRequest) -> str:
    if not request.get("attacker"):
        return ""
    plan = plan_of(request)
    fallen = [side for side in plan.sides if all(who.out for who in with_team(request, side))]
    if plan.command == "attack" and fallen and request.snapshot.view.fight:
        return _settled(request, plan, fallen)
    if veiled := [who for side in plan.sides for who in with_team(request, side) if who.veiled]:
        return request.render("play/pad/odds_veiled", who=veiled[0])
    report = request.report(command_of(find(["odds", plan.command])[0], plan.names, plan.options))
    names = [untagged(name) for name in plan.names]
    mob = _mob_beside(request, plan.sides)
    return request.render(f"play/pad/odds_{plan.command}", odds=report.data, lines=report.lines, names=names, mob=mob)


def _settled(request: SeatRequest, plan: PadCommand, fallen: list[Side]) -> str:
    """Who is out or, if each of the pair has fallen or won, who has won."""
    fight, pair = request.snapshot.view.fight, [who for side in plan.sides for who in side]
    victory = fight.victory if fight else None
    if victory and not all(who.out or who.id in victory.winners for who in pair):
        victory = None
    losers = [who for side in fallen for who in side]
    return request.render(
        "play/pad/odds_settled", victory=victory, losers=losers, gm=request.snapshot.seat.role == "gm"
    )


def _mob_beside(request: SeatRequest, pair: list[Side]) -> Side:
    """Those whom the pad's Mob attack would send in, where it has that button."""
    if request.snapshot.seat.role != "gm" or [len(side) for side in pair] != [1, 1]:
        return []
    [one], [foe] = pair
    group = group_of(request, one)
    return [] if len(group) < 2 or foe in group or team_of(request, one) else group


def mob_odds(request: SeatRequest) -> str:
    """Renders a mob attack's odds, or nothing if there are none. They can be slow, so they follow the duel's."""
    with suppress(Refusal):
        plan = plan_of(request)
        if plan.command == "attack" and (mob := _mob_beside(request, plan.sides)):
            question = command_of(OddsOfAttack, [joined(mob), plan.names[1]], plan.options | {"mob": True})
            return request.render("play/pad/odds_mob", win=request.ask(question).fight.win)
    return ""


def advice(request: SeatRequest) -> str:
    """Renders the best move, or nothing where there is none to give, since nobody asked for it."""
    try:
        plan = plan_of(request)
        question = _advice_on(request, plan) if plan.command == "attack" and not plan.stranger else None
        found = request.ask(question) if question else None
    except Refusal:
        return ""
    if found is None:
        return ""
    best = found.shortlist[0]
    move = to_builtins(best) if isinstance(best, MoveOdds) else None
    return request.render("play/pad/advice", advice=found, best=best, move=move, who=plan.sides[0][0])


def _advice_on(request: SeatRequest, plan: PadCommand) -> Advise | None:
    """Builds the `odds advise` query, or None if it would mistake a cliché or cannot suppose all that the pad does."""
    mine, foes = (with_team(request, side) for side in plan.sides)
    lists: dict[str, list[str]] = {"inappropriate": [], "using": [], "boost": []}
    facing = [
        (who, others) for side, others in zip(plan.sides, (foes, mine), strict=True) for who in choosers(request, side)
    ]
    for who, others in facing:
        chosen = fighting(request, who)
        cliche, boosts = untagged(using(request, who)), [one.name for one in cliches_picked(request, "boost", who)]
        named = {
            "inappropriate": [cliche] if chosen.get("inappropriate") else [],
            "using": [cliche] if chosen["using"] and (others is mine or len(mine) > 1) else [],
            "boost": boosts,
        }
        theirs = {one.name for other in others for one in other.cliches}
        if chosen.get("appropriate") or any(theirs.intersection(names) for names in named.values()):
            return None
        lists = {option: names + named[option] for option, names in lists.items()}
    if any(who.veiled for who in mine + foes) or (plan.options["lend"] and not mine[0].spare_dice):
        return None
    mob = foes[0].name if plan.options["mob"] and len(mine) == 1 else None
    return command_of(Advise, [joined(mine), joined(foes)], {"contest": plan.options["contest"], "mob": mob, **lists})


def roll(request: SeatRequest) -> str:
    plan = plan_of(request)
    secret: dict[str, Value] = {"secret": True} if request.get("secret") else {}
    if secret and plan.command == "attack":
        raise Refusal("A blow in a fight is never secret. Untick “In secret”, or make it a single action.")
    options = plan.options | secret | {"dice": request.get("dice").strip(), "for": request.get("for").strip()}
    return run_and_render(request, command_of(find([plan.command])[0], plan.names, options))


def use(request: SeatRequest) -> str:
    who = picked_one(request, "attacker")
    inappropriate, appropriate = (name in fighting(request, who) for name in ("inappropriate", "appropriate"))
    return run_checked(request, Use(tag(who), using(request, who), inappropriate, appropriate))


def team(request: SeatRequest) -> str:
    side, members = picked(request, "members"), []
    each = choosers(request, side)
    for who in side:
        chosen = fighting(request, who if who in each else each[0])
        members += write_member(
            tag(who), {name: chosen.get(name) for name in ("using", "inappropriate", "appropriate")}
        )
    return run_checked(request, FormTeam(tuple(map(tag, side)), member=tuple(members)))


QUESTIONS: Handlers = {"sides": sides, "odds": odds, "mob-odds": mob_odds, "advice": advice}
ACTIONS: Handlers = {"roll": roll, "use": use, "team": team}
