"""The odds of a roll against a target number, and of a single action."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from risuskit.campaign.state import Campaign
from risuskit.commands.core.rolls import ContestKind, SingleActionKind, is_dice, joined_dice, read_dice
from risuskit.commands.core.tactics import Rolling
from risuskit.commands.odds.asking import Lineup, OddsQuery, RuleOverrides
from risuskit.commands.parsing.declare import Group, Opt, arg
from risuskit.commands.scenes.walk_ons import spelt_out
from risuskit.dice.ask import Roll
from risuskit.dice.formula import Formula, written
from risuskit.dice.pool import Pool, read_pool
from risuskit.odds import rolls
from risuskit.rules.combat.pools import reading_for
from risuskit.rules.combat.single import attempt_task, contending, single_action_rolls
from risuskit.rules.core.rolls import LENT_DICE, USUAL_TARGETS, succeeds
from risuskit.rules.settings import Settings
from risuskit.wording.charts import bars
from risuskit.wording.events import word_pool
from risuskit.wording.report import Chance, Line, Report, Row, percent, possible


class RollOdds(Struct, frozen=True, kw_only=True):
    pool: str
    mean: float
    targets: dict[int, float]
    exact: bool = True
    tn: int | UnsetType = UNSET
    success: float | UnsetType = UNSET
    mishap: float | UnsetType = UNSET
    distribution: dict[int, float]


class OddsOfRoll(OddsQuery[RollOdds], tag="odds roll"):
    """The exact chance of reaching a target number.

    risus odds roll 3d6 --tn 10 --json
    risus odds roll 4d6kh3 --tn 15
    risus odds roll Rudy --using ninja --pump 1
    """

    who: Annotated[str, arg("Dice such as 3d6, a character, or a stat block.", "character")]
    tn: Annotated[int | None, Opt("The target number. Without one, a cliché has the usual five.")] = None
    how: Annotated[Rolling, Group()] = Rolling()
    contest: ContestKind = "physical"
    bars: Annotated[bool, Opt("Draw the chance of each total. Without a target number, it always is.")] = False
    under: Annotated[RuleOverrides, Group()] = RuleOverrides()

    @classmethod
    def regrouped(cls, words: Sequence[str]) -> Sequence[str]:
        return joined_dice(words)[0]

    def answer(self, campaign: Campaign) -> Report[RollOdds]:
        settings, working = self.under.settings(campaign), []
        targets = USUAL_TARGETS if self.tn is None else [self.tn]
        if not (is_dice(campaign, self.who) or read_pool(self.who)):
            character = Lineup(campaign, settings).one(self.who)
            roll = attempt_task(character, self.how.tactic(character), self.contest).roll(settings, "the task")
            odds, working = _of_a_pool(roll, targets, settings), [Line("working", word_pool(roll))]
        elif isinstance(dice := read_dice(self.who, self.how), Pool):
            odds = _of_a_pool(Roll(None, "dice", dice, reading_for(settings), plus=self.how.plus), targets, settings)
        else:
            odds = _of_a_formula(dice, [] if self.tn is None else targets)
        if self.tn is not None:
            odds = replace(odds, tn=self.tn, success=odds.targets[self.tn])
        reaching = [Line("headline", f"{odds.pool} reaches {tn}: {percent(one)}") for tn, one in odds.targets.items()]
        average = "" if reaching else f"{odds.pool} averages {odds.mean:,.2f}"
        risk = [] if odds.mishap is UNSET else [Line("working", f"Mishap: {percent(odds.mishap)}")]
        spread = [Row("working", bar) for bar in bars(odds.distribution)] if self.bars or self.tn is None else []
        lines = (reaching or [Line("headline", average)]) + working + risk + spread
        return Report(odds, lines, _chances(odds), drawn=reaching + risk + spread, price=average)


def _of_a_pool(roll: Roll, targets: Sequence[int], settings: Settings) -> RollOdds:
    return RollOdds(
        pool=f"{roll.pool} {roll.plus:+}" if roll.plus else str(roll.pool),
        mean=rolls.mean(roll),
        targets={tn: rolls.success(roll, tn) for tn in targets},
        mishap=rolls.mishap(roll) if settings.ironsides else UNSET,
        distribution=rolls.distribution(roll),
    )


def _of_a_formula(formula: Formula, targets: Sequence[int]) -> RollOdds:
    from risuskit.odds.formulas import distribution_of  # it loads NumPy

    chances = distribution_of(formula)
    return RollOdds(
        pool=written(formula),
        mean=sum([total * chance for total, chance in chances.items()]),
        targets={
            tn: min(1.0, sum([one for total, one in chances.items() if succeeds(total, tn)], 0.0)) for tn in targets
        },
        distribution=chances,
    )


def _chances(odds: RollOdds) -> list[Chance]:
    risk = possible(Chance("Mishap", odds.mishap or 0, feared=True))
    if odds.success is UNSET:
        return [Chance(f"Reaches {tn}", chance) for tn, chance in odds.targets.items()] + risk
    return possible(Chance("Succeeds", odds.success)) + risk


class ContestOdds(Struct, frozen=True):
    win: float
    lose: float
    exact: bool = True


class OddsOfSingleAction(OddsQuery[ContestOdds], tag="odds contest"):
    """The exact chance of winning a single action.

    risus odds contest "Viking (4)" "Troll (3)"
    """

    first: Annotated[str, arg("A character, a stat block or bare dice.", "character")]
    second: Annotated[str, arg("Likewise.", "character", hint="")]
    how: Annotated[Rolling, Group()] = Rolling()
    foe: Annotated[Rolling, Group("foe-", "As --{}, for the second.")] = Rolling()
    contest: SingleActionKind = None
    lend: Annotated[bool, Opt("Both are lent two dice.")] = False
    under: Annotated[RuleOverrides, Group()] = RuleOverrides()

    def answer(self, campaign: Campaign) -> Report[ContestOdds]:
        settings = self.under.settings(campaign)
        lineup = Lineup(campaign, settings)
        first, second = (lineup.one(spelt_out(campaign, name)) for name in (self.first, self.second))
        attempts = contending((first, self.how.tactic(first)), (second, self.foe.tactic(second)), self.contest)
        thrown = single_action_rolls(settings, *attempts, LENT_DICE if self.lend else 0)
        win = rolls.single_action(*thrown, settings=settings)
        lines = [Line("headline", f"{first.name} beats {second.name}: {percent(win)}")]
        lines += [Line("working", word_pool(roll)) for roll in thrown]
        odds = ContestOdds(win, 1 - win)
        return Report(odds, lines, possible(Chance("Wins", odds.win), Chance("Loses", odds.lose, feared=True)))
