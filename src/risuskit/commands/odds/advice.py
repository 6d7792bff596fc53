"""The best move."""

from collections.abc import Sequence
from typing import Annotated, TypeVar

from msgspec import Struct

from risuskit import limits
from risuskit.campaign.state import Campaign
from risuskit.commands.core.tactics import quest_named
from risuskit.commands.odds.asking import OddsQuery, RuleOverrides
from risuskit.commands.odds.sides import Names, Tactics
from risuskit.commands.parsing.declare import Group, Opt, arg
from risuskit.commands.parsing.names import cliche_named
from risuskit.odds.advice import advise, compare_formations
from risuskit.odds.fighter import FightRules
from risuskit.odds.moves import AllowedMoves
from risuskit.odds.results import Factor, FightOdds
from risuskit.odds.side_chain import SidePlan
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.blows import Aim
from risuskit.rules.combat.tactic import Tactic
from risuskit.wording.odds import roughly, side_name, word_factors
from risuskit.wording.report import Chance, Line, Report, Row, percent, possible

_MOST_BOOSTERS = 4
_MOVES_SHOWN = 10
_AS_GOOD = 0.01
_FORMATIONS = {"team": "As a team", "volunteer": "As a team whose helpers volunteer", "mob": "As a mob"}


class MoveOdds(Struct, frozen=True):
    """Between `move` and `win` are the options of `attack` that make it."""

    move: str
    using: str
    pump: int
    lucky: int
    questing: int
    boost: list[str]
    aim: Aim | None
    win: float

    @property
    def cost(self) -> int:
        return self.pump + self.lucky + self.questing + len(self.boost)


def worth_making(moves: Sequence[MoveOdds]) -> MoveOdds:
    """Of moves that are best first, the cheapest that is nearly as good. What is not spent serves the next fight."""
    best = moves[0].win
    slack = min(_AS_GOOD, best / 10)  # to a long shot, a point is everything
    return min([move for move in moves if move.win >= best - slack], key=lambda move: move.cost)


class FighterAdvice(Struct, frozen=True):
    win: float
    plain: float
    """The chance with plain tactics."""
    best_play: bool
    exact: bool
    options: list[MoveOdds]
    """The best first."""
    advised: MoveOdds
    """The cheapest that is within a point of the best."""
    counted: tuple[Factor, ...]
    left_out: tuple[Factor, ...]

    @property
    def shortlist(self) -> list[MoveOdds]:
        """The advised move, and then the best of the rest."""
        return [self.advised, *[move for move in self.options if move != self.advised]][:_MOVES_SHOWN]


class FormationOdds(Struct, frozen=True):
    move: str
    formation: str
    win: float
    interval: tuple[float, float] | None


class PartyAdvice(Struct, frozen=True):
    win: float
    best: str
    volunteer: bool
    exact: bool
    options: list[FormationOdds]
    """The best first."""
    counted: tuple[Factor, ...]
    left_out: tuple[Factor, ...]

    @property
    def shortlist(self) -> list[FormationOdds]:
        return self.options


A = TypeVar("A", FighterAdvice, PartyAdvice)


class Advise(OddsQuery[FighterAdvice | PartyAdvice], tag="odds advise"):
    """Rank what the first side can do now, against a foe who keeps to plain tactics.

    One fighter gets each cliché, pump, Lucky Shot, boost and aim at a chink, with the chance if best play follows.
    A party gets teaming up against mobbing, and whether to volunteer.

    risus odds advise "Rudy: Ninja (3), Chef (3)" "Monster (6)" --inappropriate Chef
    risus odds advise "Ann: Knight (4) + Bo: Thief (3)" "Ogre (5)"
    """

    me: Annotated[str, arg("Stat blocks or the campaign's characters, joined by +.", "side")]
    foe: Annotated[str, arg("Likewise.", "side", hint="")]
    without: Annotated[Names, Opt("A cliché that does not fit this fight.", "cliche", repeatable=True)] = ()
    quest: Annotated[str, Opt("The quest whose Questing Dice may be spent.")] = ""
    tactics: Annotated[Tactics, Group()] = Tactics()
    under: Annotated[RuleOverrides, Group()] = RuleOverrides()

    slow = True

    def answer(self, campaign: Campaign) -> Report[FighterAdvice | PartyAdvice]:
        forecast, mine, foe = self.tactics.met(campaign, self.under.settings(campaign), self.me, self.foe)
        rules = forecast.rules
        if len(mine.side.standing) > 1:
            if self.without or self.quest:
                raise Refusal("--without and --quest are for one fighter. In a party, choose clichés with --using.")
            return _formations(compare_formations(mine, foe, rules, forecast.odds))
        plain = forecast.odds(mine._replace(habits={}), foe)
        [me] = mine.side.standing
        if mine.habits[me.id].pump:
            raise Refusal(f"Advice weighs every pump of {me.name}'s already. Here --pump is for the foe.")
        questing = me.quests[quest_named(me, self.quest)].dice if self.quest else 0
        if self.quest and not rules.settings.questing_dice:
            raise Refusal("These rules have no Questing Dice. Add --rule questing-dice.")
        eventful = None if forecast.is_plain(mine, foe) else forecast.odds
        mine, foe = (mine, foe) if eventful else forecast.as_they_meet(mine, foe)
        ranking = advise(mine, self._allowed_moves(me, mine, foe, rules, questing), foe, rules, eventful)
        options = [_option(me, tactic, questing, chance) for tactic, chance in ranking.moves]
        win, how = ranking.moves[0][1], "best play" if ranking.best_play else "the best opening, then plain tactics"
        lines = [Line("headline", f"{me.name} beats {side_name(foe.side)}: {percent(win)} with {how}")]
        advice = FighterAdvice(
            win,
            plain.win,
            ranking.best_play,
            ranking.exact,
            options,
            worth_making(options),
            plain.counted,
            plain.left_out,
        )
        lines += [Row("working", f"{percent(one.win):>7}  {one.move}") for one in advice.shortlist]
        footnote = f"Plain tactics win {roughly(plain)}."
        if advice.advised != options[0]:
            footnote = f"The first move is within a point of the best, and spends less. {footnote}"
        if not ranking.exact:
            footnote += f" Sampled, each to within {100 * ranking.within:.1f} points."
        if (worse := len(options) - _MOVES_SHOWN) > 0:
            footnote += f" {worse} other moves are left out."
        return _report(advice, lines, footnote)

    def _allowed_moves(
        self, me: Character, mine: SidePlan, foe: SidePlan, rules: FightRules, questing: int
    ) -> AllowedMoves:
        left_out = {cliche_named(me, name).id for name in self.without}
        cliches = dict.fromkeys([*[cliche.id for cliche in me.own_callings], me.active.id])
        boosters = mine.habits[me.id].boost
        limits.check(len(boosters), _MOST_BOOSTERS, "boosters to advise on")
        armoured = rules.bodily and any(one.body and one.body.armour for one in foe.side.standing)
        return AllowedMoves(
            tuple(id for id in cliches if id not in left_out),
            boosters,
            (None, "chink") if armoured else (None,),
            me.lucky_shots * rules.settings.lucky_shots + questing,
        )


def _option(me: Character, tactic: Tactic, questing: int, win: float) -> MoveOdds:
    """Describes a move and its chance. Questing Dice are spent before Lucky Shots, which serve any roll."""
    using, boost = tactic.cliche_of(me).name, [me.cliche(id).name for id in tactic.boost]
    quest, lucky = min(questing, tactic.lucky), max(0, tactic.lucky - questing)
    extras = {
        f"pump {tactic.pump}": tactic.pump,
        f"{lucky} Lucky Shot{'s' if lucky > 1 else ''}": lucky,
        f"{quest} Questing {'Dice' if quest > 1 else 'Die'}": quest,
        f"boosted by {' and '.join(boost)}": boost,
        "aiming at a chink": tactic.aim,
    }
    move = ", ".join([using, *[words for words, used in extras.items() if used]])
    return MoveOdds(move, using, pump=tactic.pump, lucky=lucky, questing=quest, boost=boost, aim=tactic.aim, win=win)


def _formations(ways: dict[str, FightOdds]) -> Report[PartyAdvice]:
    best, volunteer = next(iter(ways)), ways["volunteer"].win > ways["team"].win
    lines = [Line("headline", f"Best: {_FORMATIONS[best].lower()}")]
    lines += [Row("working", f"{roughly(odds):>14}  {_FORMATIONS[way]}") for way, odds in ways.items()]
    footnote = f"In a team, volunteering {'pays' if volunteer else 'does not pay'}."
    options = [FormationOdds(_FORMATIONS[way], way, odds.win, odds.interval) for way, odds in ways.items()]
    odds, exact = ways[best], all(odds.exact for odds in ways.values())
    advice = PartyAdvice(odds.win, best, volunteer, exact, options, odds.counted, odds.left_out)
    return _report(advice, lines, footnote)._replace(price=lines[0].text)


def _report(advice: A, lines: list[Line], footnote: str) -> Report[A]:
    footnote = " ".join([footnote, *[line.text for line in word_factors(advice.counted, advice.left_out)]])
    return Report(advice, [*lines, Line("aside", footnote)], possible(Chance("Wins", advice.win)), footnote=footnote)
