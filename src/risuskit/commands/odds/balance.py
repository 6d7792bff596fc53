"""A fair foe. Each one that is tried is written out and fought as `odds fight` would, so the two cannot disagree."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from risuskit import limits
from risuskit.campaign.state import Campaign
from risuskit.commands.odds.asking import Lineup, OddsQuery, RuleOverrides
from risuskit.commands.odds.sides import Tactics
from risuskit.commands.parsing.declare import Group, Opt, arg
from risuskit.dice.pool import read_pool
from risuskit.odds.advice import nearest
from risuskit.odds.fights import WITHIN
from risuskit.odds.results import Factor, FightOdds
from risuskit.readers.characters import sheet_of
from risuskit.readers.names import fold, tidy_name
from risuskit.readers.statblock.sheet import Sheet
from risuskit.readers.statblock.write import write_numbers
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.wording.odds import roughly, side_name, word_factors
from risuskit.wording.report import Chance, Line, Report, percent, possible

MOST_FOES = 12
MOST_DICE = 20
"""As many as a GM could run, unless more are asked for."""
UNNAMED_FOE = "Foe"
_NEAR_ENOUGH = 0.05

Misfit = Literal["too-weak", "too-strong"]
_MISFITS: dict[Misfit, str] = {
    "too-weak": "Even that is too easy. Try a stronger foe or other tactics, or allow more.",
    "too-strong": "Even that is too hard. Try a weaker foe, or other tactics.",
}


class Candidate(Struct, frozen=True):
    foe: str
    """A stat block, for `odds fight` or `add`."""
    count: int
    dice: int
    win: float
    exact: bool


class FairFoe(Candidate, frozen=True):
    """The nearest of the candidates."""

    name: str
    wanted: float
    misfit: Misfit | None
    """Why none will do, if the search ran out while still far from what was wanted."""
    candidates: list[Candidate]
    counted: tuple[Factor, ...]
    left_out: tuple[Factor, ...]


class Balance(OddsQuery[FairFoe], tag="odds balance"):
    """Find the foe that gives a party the chance that you want: a rating, or how many of a given foe.

    The chance is that of a fight against the foe that is found, with the same tactics.

    risus odds balance "Ann: Knight (4) + Bo: Thief (3)" --win 0.7 --name Ogre --pump Ogre
    risus odds balance "Ann: Knight (4) + Bo: Thief (3)" --win 0.7 --foe "Goblin (2)" --as-mob
    """

    party: Annotated[str, arg("Stat blocks or the campaign's characters, joined by +.", "side")]
    win: Annotated[float, Opt("The party's chance, from 0 to 1.", high=1)] = 0.5
    foe: Annotated[str, Opt("The foe to count. Without one, a lone foe's rating is found.", "character")] = ""
    name: Annotated[str, Opt("What the foe is called.")] = ""
    rating: Annotated[bool, Opt("Find that foe's rating instead, keeping its gear.")] = False
    die: Annotated[int, Opt("With no foe, the sides of its dice.")] = 6
    as_mob: Annotated[bool, Opt("The counted foes are a mob, not a team.")] = False
    most: Annotated[
        int | None,
        Opt(
            "The most foes, or dice, to offer.", low=1, high=limits.POOL, blank=f"{MOST_FOES} foes or {MOST_DICE} dice"
        ),
    ] = None
    tactics: Annotated[Tactics, Group()] = Tactics()
    under: Annotated[RuleOverrides, Group()] = RuleOverrides()

    slow = True

    def answer(self, campaign: Campaign) -> Report[FairFoe]:
        settings, counting = self.under.settings(campaign), bool(self.foe) and not self.rating
        if self.as_mob and not counting:
            raise Refusal("--as-mob is for foes that are counted. Give --foe, without --rating.")
        if self.foe and self.die != 6:
            raise Refusal('--die is for when there is no --foe. Write the dice in its stat block: "Ogre (3d8)".')
        like, model, tactics = self._model(campaign)
        tactics = replace(tactics, mob=(*tactics.mob, f"{model.name}:")) if self.as_mob else tactics
        _, mine, theirs = tactics.met(campaign, settings, self.party, write_numbers(model))
        used = theirs.side.members[0].active

        def written(strength: int) -> str:
            if counting:
                return write_numbers(replace(model, count=strength))
            rated = [
                replace(one, dice=strength, current=None, usable=None) if one.name == used.name else one
                for one in model.cliches
            ]
            return write_numbers(replace(model, cliches=tuple(rated)))

        @cache
        def fight(strength: int, within: float) -> FightOdds:
            forecast, party, foe = tactics.met(campaign, settings, self.party, written(strength))
            return forecast.odds(party, foe, within=within)

        most = self.most or (MOST_FOES if counting else MOST_DICE)
        dice, leader = sum(one.active.dice for one in mine.side.members), mine.side.members[0].active.dice
        if counting:
            room = (
                limits.POOL if settings.sixes_count or theirs.side.mob else limits.POOL - used.dice - limits.GEAR_DICE
            )
            fits = limits.FIGHTERS - len(mine.side.members), (limits.FIGHT_DICE - dice) // max(1, used.dice)
            most = max(1, min(most, room, *fits))
        likely = dice // max(1, used.dice) if counting else leader + (dice - leader) // 2
        found = nearest(fight, self.win, most, likely=likely)
        strength = next(iter(found))
        odds = found[strength] = found[strength] if found[strength].exact else fight(strength, WITHIN)

        rows = [
            Candidate(written(n), *((n, used.dice) if counting else (1, n)), one.win, one.exact)
            for n, one in found.items()
        ]
        misfit: Misfit | None = None
        if strength == most and odds.win > self.win + _NEAR_ENOUGH:
            misfit = "too-weak"
        elif strength == 1 and odds.win < self.win - _NEAR_ENOUGH:
            misfit = "too-strong"
        left_out = (*_unwritten(like), *odds.left_out)
        best, *others = [f"{written(n)}, which {side_name(mine.side)} beats {roughly(one)}" for n, one in found.items()]
        lines = [
            Line("headline", f"Nearest to {percent(self.win)}: {best}"),
            *[Line("working", f"Or {one}") for one in others],
            *([Line("warning", _MISFITS[misfit])] if misfit else []),
            *word_factors(odds.counted, left_out),
        ]
        fair = FairFoe(
            **asdict(rows[0]),
            name=model.name or like.name,
            wanted=self.win,
            misfit=misfit,
            candidates=rows,
            counted=odds.counted,
            left_out=left_out,
        )
        return Report(fair, lines, possible(Chance("Wins", fair.win)))

    def _model(self, campaign: Campaign) -> tuple[Character, Sheet, Tactics]:
        """Whom the foe is like, its sheet with the cliché in use first, and tactics that use that sheet's name."""
        lineup = Lineup(campaign, self.under.settings(campaign))
        party = lineup.side(self.party)
        like, *others = lineup.side(self.foe or f"{UNNAMED_FOE} ({read_pool(f'1d{self.die}')})")
        if any(not one.group or one.group != like.group for one in others):
            raise Refusal(f"A fair foe is all of one kind, and {like.name} and {others[-1].name} are not.")
        name, sheet = tidy_name(self.name) if self.name.strip() else like.group or like.name, sheet_of(like)
        if any(sign in name for sign in (" + ", ":", "=")):
            raise Refusal("Give the foe a name with no plus, colon or equals sign.")
        taken = {fold(word) for one in party for word in (one.name, one.group)}
        if self.name and fold(name) in taken:
            raise Refusal(f"{name} is on the other side. Give the foe another name.")
        cliches = sorted(sheet.cliches, key=lambda one: one.name != like.foremost.name)
        if [one.name for one in cliches] == [UNNAMED_FOE]:
            cliches = [replace(cliches[0], name=name)]
        former = {fold(word) for word in (like.name, like.group) if word} - taken
        return like, replace(sheet, name=name, cliches=tuple(cliches)), self.tactics.renaming(former, name)


def _unwritten(like: Character) -> list[Factor]:
    """What bears on someone's fights but is in no stat block, and so is not true of the foe that is found."""
    marks = ["an inappropriate cliché"] if like.active.id in like.stance.inappropriate else []
    return [Factor("unwritten", (like.name,), name) for name in [*[one.name for one in like.effects], *marks]]
