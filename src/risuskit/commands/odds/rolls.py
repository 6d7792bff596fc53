"""The odds of a roll against a target number, and of a single action."""

from typing import Annotated

from risuskit.campaign.state import Campaign
from risuskit.commands.core.rolls import ContestKind
from risuskit.commands.declare import Group, Opt, arg
from risuskit.commands.odds.asking import Lineup, OddsQuery, Under
from risuskit.commands.tactics import Rolling
from risuskit.dice.ask import Roll
from risuskit.dice.pool import read_pool
from risuskit.odds import rolls
from risuskit.refusal import Refusal
from risuskit.rules.combat.pools import reading_for
from risuskit.rules.combat.single import Attempt, single_action_rolls
from risuskit.rules.core.rolls import LENT_DICE, USUAL_TARGETS
from risuskit.text.charts import bars
from risuskit.text.report import Line, Report, percent
from risuskit.text.wording import word_pool


class OddsOfRoll(OddsQuery, tag="odds roll"):
    """The exact chance of reaching a target number.

    risus odds roll 3d6 --tn 10 --json
    risus odds roll Rudy --using ninja --pump 1
    """

    who: Annotated[str, arg("Dice such as 3d6, a character, or a stat block.", "character")]
    tn: Annotated[int | None, Opt("The target number. Without one, the usual five are shown.")] = None
    how: Annotated[Rolling, Group()] = Rolling()
    contest: ContestKind = "physical"
    bars: Annotated[bool, Opt("Draw the chance of each total. Without a target number, it always is.")] = False
    under: Annotated[Under, Group()] = Under()

    def answer(self, campaign: Campaign) -> Report:
        settings = self.under.settings(campaign)
        if pool := read_pool(self.who):
            if self.how != Rolling():
                raise Refusal("Bare dice have no cliché to use, pump or boost. Name a character.")
            roll = Roll(None, "dice", pool, reading_for(settings))
        else:
            character = Lineup(campaign, settings).one(self.who)
            roll = Attempt(character, self.how.tactic(character), self.contest).roll(settings, "the task")
        chances = {tn: rolls.success(roll, tn) for tn in (USUAL_TARGETS if self.tn is None else [self.tn])}
        data = {"pool": str(roll.pool), "mean": rolls.mean(roll), "targets": chances, "exact": True}
        lines = [Line("headline", f"{roll.pool} reaches {tn}: {percent(chance)}") for tn, chance in chances.items()]
        if self.tn is not None:
            data |= {"tn": self.tn, "success": chances[self.tn]}
        if roll.terms:
            lines.append(Line("working", word_pool(roll)))
        if settings.ironsides:
            data["mishap"] = rolls.mishap(roll)
            lines.append(Line("working", f"Mishap: {percent(rolls.mishap(roll))}"))
        data["distribution"] = distribution = rolls.distribution(roll)
        if self.bars or self.tn is None:
            lines += [Line("working", bar) for bar in bars(distribution)]
        return Report(data, lines)


class OddsOfSingleAction(OddsQuery, tag="odds contest"):
    """The exact chance of winning a single action.

    risus odds contest "Viking (4)" "Troll (3)"
    """

    first: Annotated[str, arg("A character, or a stat block.", "character")]
    second: Annotated[str, arg("Likewise.", "character", hint="")]
    how: Annotated[Rolling, Group()] = Rolling()
    foe: Annotated[Rolling, Group("foe-", "As --{}, for the second.")] = Rolling()
    contest: ContestKind = "physical"
    lend: Annotated[bool, Opt("Both are lent two dice.")] = False
    under: Annotated[Under, Group()] = Under()

    def answer(self, campaign: Campaign) -> Report:
        settings = self.under.settings(campaign)
        first, second = map(Lineup(campaign, settings).one, (self.first, self.second))
        thrown = single_action_rolls(
            settings,
            Attempt(first, self.how.tactic(first), self.contest),
            Attempt(second, self.foe.tactic(second), self.contest),
            LENT_DICE if self.lend else 0,
        )
        win = rolls.single_action(*thrown, settings=settings)
        lines = [Line("headline", f"{first.name} beats {second.name}: {percent(win)}")]
        return Report(
            {"win": win, "lose": 1 - win, "exact": True}, lines + [Line("working", word_pool(r)) for r in thrown]
        )
