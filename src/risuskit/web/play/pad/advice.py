"""The best move, for a pad that asks."""

from risuskit.commands.odds.advice import Advise, FighterAdvice
from risuskit.commands.odds.sides import Tactics
from risuskit.commands.parsing.catalogue import checked
from risuskit.web.play.pad.command import fighting
from risuskit.web.play.pad.setup import Setup, with_basis
from risuskit.web.tags import joined


def is_worth_asking(setup: Setup) -> bool:
    """Whether the attacker has a choice to make, against numbers that this seat may know."""
    if setup.kind != "attack" or not setup.pad.second or setup.veiled or setup.fallen or setup.played:
        return False
    side, cliches = setup.sides[0], [one for one in setup.sides[0].who.cliches if one.current]
    may_pump = setup.view.pumps and any(one.current > 1 for one in cliches)
    may_aim = any(who.armour for who in setup.sides[1].members)
    return bool(side.members[1:] or cliches[1:] or may_pump or may_aim or side.who.lucky_shots)


@with_basis
def advice(setup: Setup) -> str:
    question = _question(setup) if is_worth_asking(setup) else None
    found, change = setup.report(checked(question)).data if question else None, None
    if isinstance(found, FighterAdvice):
        best, ids = found.advised, {one.name: one.id for one in setup.sides[0].who.callings}
        spent = {"pump": best.pump, "lucky": best.lucky, "questing": best.questing, "aim": best.aim}
        change = spent | {"using": ids.get(best.using, "none"), "boost": [ids[name] for name in best.boost]}
        # The mark was weighed for one cliché, and must not follow the choice to another.
        if (cliche := setup.cliche(setup.sides[0].who)) and cliche.name != best.using:
            change["inappropriate"] = None
    return setup.request.render("play/pad/advice", advice=found, change=change, who=setup.sides[0].who)


def _question(setup: Setup) -> Advise | None:
    """Builds the query, or None if it would mistake a cliché or cannot suppose all that the pad does."""
    mine, foes = (side.members for side in setup.sides)
    marked, using, boosts = list[str](), list[str](), list[str]()
    for side, others in zip(setup.sides, (foes, mine), strict=True):
        for who in side.choosers:
            how, cliche = fighting(setup, who), setup.cliche(who)
            name = cliche.name if cliche else "none"
            named = (
                [name] if how.inappropriate else [],
                [name] if how.using and (others is mine or mine[1:]) else [],
                [one.name for one in who.cliches if one.id in setup.choices(who).boost and one != cliche],
            )
            theirs = {one.name for other in others for one in other.cliches}
            if how.appropriate or any(theirs.intersection(names) for names in named):
                return None
            for names, more in zip((marked, using, boosts), named, strict=True):
                names += more
    if setup.pad.lend and not mine[0].spare_dice:
        return None
    mob = (foes[0].name,) if setup.mob_side and not mine[1:] else ()
    tactics = Tactics(tuple(marked), tuple(using), tuple(boosts), mob=mob, contest=setup.pad.contest)
    return Advise(joined(mine), joined(foes), tactics=tactics)
