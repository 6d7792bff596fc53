"""Tables of chances, for printing or for a spreadsheet."""

from collections.abc import Callable, Sequence
from typing import Annotated, Literal, TypeVar

from risuskit import limits, progress
from risuskit.campaign.state import Campaign
from risuskit.commands.odds.asking import Lineup, OddsQuery, RuleOverrides
from risuskit.commands.parsing.declare import Group, Opt, arg
from risuskit.dice.ask import Roll
from risuskit.dice.pool import Pool, read_pool
from risuskit.odds import rolls
from risuskit.odds.fighter import FightRules
from risuskit.odds.fights import solve
from risuskit.odds.results import FightOdds
from risuskit.odds.side_chain import SidePlan
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.combat.pools import reading_for
from risuskit.rules.combat.side import Side
from risuskit.rules.core.rolls import USUAL_TARGETS
from risuskit.wording.charts import Grid, GridFormat, write_grid
from risuskit.wording.report import Report, Row

C = TypeVar("C")
_MOST_DICE = 20


class OddsTable(OddsQuery[Grid], tag="odds table"):
    """A table of dice against target numbers, or of dice against dice in a fight or a single action.

    risus odds table
    risus odds table fight --up-to 8 --format markdown
    risus odds table targets --die 8 --tn 12 --tn 18 --format csv
    """

    kind: Annotated[Literal["targets", "fight", "contest"], arg("What the dice are rolled for.")] = "targets"
    up_to: Annotated[int, Opt("The most dice.", low=1, high=_MOST_DICE)] = 6
    die: Annotated[int, Opt("The sides of the dice down the left.")] = 6
    foe_die: Annotated[int | None, Opt("The sides of those along the top, if they differ.")] = None
    tn: Annotated[tuple[int, ...], Opt("A target number, instead of the usual five.", repeatable=True)] = ()
    format: Annotated[GridFormat, Opt("How to write it.")] = "text"
    under: Annotated[RuleOverrides, Group()] = RuleOverrides()

    slow = True

    def answer(self, campaign: Campaign) -> Report[Grid]:
        settings = self.under.settings(campaign)
        limits.check(len(self.tn), limits.POOL, "target numbers")
        if self.tn and self.kind != "targets":
            raise Refusal(
                f"A {self.kind} has no target numbers.",
                Remedy("Leave out --tn, or ask for {}.", "odds table", ("targets",)),
            )
        if self.foe_die is not None and self.kind == "targets":
            raise Refusal(
                "Target numbers have no dice.",
                Remedy("--foe-die is for {}", "odds table", ("fight",)),
                Remedy("or {}.", "odds table", ("contest",)),
            )
        mine, theirs = self._pools(self.die), self._pools(self.die if self.foe_die is None else self.foe_die)
        casting = Lineup(Campaign(), settings)

        def roll(pool: Pool) -> Roll:
            return Roll(None, "dice", pool, reading_for(settings))

        def fight(*pools: Pool) -> FightOdds:
            first, second = (SidePlan(Side((casting.one(f"Fighter ({pool})"),))) for pool in pools)
            return solve(first, second, FightRules(settings))

        if self.kind == "targets":
            grid = _grid(
                "Reaching a target number",
                mine,
                self.tn or USUAL_TARGETS,
                lambda pool, tn: rolls.success(roll(pool), tn),
            )
        elif self.kind == "fight":
            grid = _grid("Winning a fight", mine, theirs, fight)
        else:
            grid = _grid(
                "Winning a single action",
                mine,
                theirs,
                lambda *pools: rolls.single_action(*map(roll, pools), settings=settings),
            )
        return Report(grid, [Row("plain", line) for line in write_grid(grid, self.format).splitlines()])

    def _pools(self, sides: int) -> list[Pool]:
        return [read_pool(f"{dice}d{sides}") or Pool(dice) for dice in range(1, self.up_to + 1)]


def _grid(title: str, rows: list[Pool], columns: Sequence[C], chance: Callable[[Pool, C], float | FightOdds]) -> Grid:
    found = []
    for at, row in enumerate(rows):
        with progress.part(at, len(rows)):
            found.append([chance(row, column) for column in columns])
    chances = [[one.win if isinstance(one, FightOdds) else one for one in row] for row in found]
    sampled = [[isinstance(one, FightOdds) and not one.exact for one in row] for row in found]
    return Grid(title, list(map(str, rows)), list(map(str, columns)), chances, sampled)
