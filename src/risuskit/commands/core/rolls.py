"""Rolls against a target number, dice that are written in place of a name, and single actions."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import Annotated

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.hooks import exerted
from risuskit.campaign.state import Campaign
from risuskit.commands.core.tactics import Rolling, unspent
from risuskit.commands.parsing.declare import Action, Group, Opt, Purposeful, arg
from risuskit.commands.parsing.names import one_character
from risuskit.commands.scenes.walk_ons import contender
from risuskit.dice.ask import Roll
from risuskit.dice.dealer import Dealer
from risuskit.dice.formula import Dice, Formula, Sum
from risuskit.dice.notation import looks_like_dice, read_formula, split_comment
from risuskit.dice.pool import Pool, read_pool
from risuskit.dice.readings import Result
from risuskit.parts.cliche import Contest
from risuskit.readers.names import TAG
from risuskit.readers.statblock.words import fold
from risuskit.refusal import Refusal
from risuskit.rules.any_dice import roll_against
from risuskit.rules.combat.pools import reading_for
from risuskit.rules.combat.single import against_target, attempt_task, contending, single_action
from risuskit.rules.core.rolls import LENT_DICE, succeeds

ContestKind = Annotated[Contest, Opt("The kind of task. Wounds and weapons count only in a physical one.")]
SingleActionKind = Annotated[
    Contest | None, Opt("The kind of contest.", blank="physical or, between Faiths, spiritual", lead=" it is")
]


def is_dice(campaign: Campaign, typed: str) -> bool:
    """Whether the word is dice and nobody's name. Someone who is called D20 is still themselves."""
    if not (looks_like_dice(typed) or re.fullmatch(r"\(?[0-9]+(d|w[0-9]*)\)?", typed.strip().lower())):
        return False
    known = (one for one in campaign.characters.values() if one.id not in campaign.unseen)
    return typed[:1].isdigit() or not (TAG.search(typed) or any(fold(one.name) == fold(typed) for one in known))


def read_dice(typed: str, how: Rolling, *, plain: bool = False) -> Pool | Formula:
    """Reads dice. Those written as a rating is, such as 3d6, are a pool and follow the house rules."""
    if replace(how, plus=0) != Rolling():
        raise Refusal("Bare dice have no cliché to use, pump or boost. Name a character.")
    formula = read_formula(typed) if looks_like_dice(typed) else Dice(read_pool(typed) or Pool(1))
    is_rating = isinstance(formula, Dice) and formula == Dice(formula.pool) and formula.pool.sides in limits.DIE_SIZES
    if isinstance(formula, Dice) and is_rating and not plain and typed.strip(" (")[:1].isdigit():
        return formula.pool
    return Sum(formula, "+" if how.plus > 0 else "-", abs(how.plus)) if how.plus else formula


def joined_dice(words: Sequence[str]) -> tuple[Sequence[str], str]:
    """Joins the words of written dice, so that `2d6 + 3` needs no quotes, and takes off any comment."""
    leading = list(takewhile(lambda word: not word.startswith("--"), words))
    typed, options = " ".join(leading), words[len(leading) :]
    if looks_like_dice(typed) and not TAG.search(typed):
        dice, comment = split_comment(typed)
        return [dice, *options], comment
    if leading[2:] and leading[1].lower() in ("#", "for"):  # a name may hold either, so they must stand alone
        return [leading[0], *options], " ".join(leading[2:])
    return words, ""


class RollDice(Purposeful, tag="roll"):
    """Roll a cliché, or bare dice. A total that reaches the target number succeeds.

    risus roll Rudy --using ninja --tn 10 --dice "6 3 1"
    risus roll 3d6
    risus roll 4d6d1 for Strength
    risus roll "2d6 + 3" --dice "4 5"
    """

    who: Annotated[str, arg("A character, or dice such as 3d6, d20 + 2 or 4d6kh3.", "character")]
    tn: Annotated[int | None, Opt("The target number: usually 5, 10, 15, 20 or 30.")] = None
    how: Annotated[Rolling, Group()] = Rolling()
    contest: ContestKind = "physical"
    secret: Annotated[bool, Opt("Only the GM, and whoever rolls it, sees it.")] = False
    plain: Annotated[bool, Opt("Bare dice such as 3d6 are simply added, whatever the house rules.")] = False

    player = "who"
    repeatable = True

    @classmethod
    def regrouped(cls, words: Sequence[str]) -> Sequence[str]:
        words, comment = joined_dice(words)
        return [f"--for={comment}", *words] if comment else words

    def is_nobodys(self, campaign: Campaign) -> bool:
        return is_dice(campaign, self.who)

    def run(self, campaign: Campaign, ask: Dealer) -> dict[str, object]:
        if not is_dice(campaign, self.who):
            character = one_character(campaign, self.who)
            attempt = attempt_task(character, self.how.tactic(character), self.contest)
            result = against_target(ask, attempt.roll(campaign.settings, "the task"), self.tn)
            campaign.put(attempt.paid(ask))
        elif isinstance(dice := read_dice(self.who, self.how, plain=self.plain), Pool):
            roll = Roll(None, "dice", dice, reading_for(campaign.settings), public=True, plus=self.how.plus)
            result = against_target(ask, roll, self.tn)
        else:
            result = Result(roll_against(ask, dice, self.tn))
        success = None if self.tn is None else succeeds(result.value, self.tn)
        return {"total": result.value, "tn": self.tn, "success": success, "mishap": result.mishap}

    def repeated(self) -> Action:
        return replace(self, how=unspent(self.how))


class SingleAction(Purposeful, tag="contest"):
    """A single action: both roll once, the higher wins, and nobody loses dice. A tie is rolled again.

    risus contest Rudy Monster --using ninja
    risus contest Rudy "Harbour Master (3)"
    """

    first: Annotated[str, arg("One contender.", "character", walks_on=True)]
    second: Annotated[
        str,
        arg(
            "The other. Either may be a stat block or bare dice, which leave no card.",
            "character",
            hint="",
            walks_on=True,
        ),
    ]
    how: Annotated[Rolling, Group()] = Rolling()
    foe: Annotated[Rolling, Group("foe-", "As --{}, for the second.", gm=True)] = Rolling()
    contest: SingleActionKind = None
    lend: Annotated[bool, Opt("Nobody has a fitting cliché, so lend both two dice.", gm=True)] = False
    secret: Annotated[bool, Opt("Players do not see it.", gm=True)] = False

    player = "first"
    cardless = True
    repeatable = True

    def run(self, campaign: Campaign, ask: Dealer) -> dict[str, object]:
        first, second = contender(campaign, self.first), contender(campaign, self.second)
        attempts = contending((first, self.how.tactic(first)), (second, self.foe.tactic(second)), self.contest)
        won = single_action(ask, campaign.settings, *attempts, lent=LENT_DICE if self.lend else 0)
        for attempt in attempts:  # one roll is not combat, so only the Calling used loses its progress
            paid = exerted(attempt.paid(ask), "other", attempt.tactic.cliche_of(attempt.character).id)
            if paid.id in campaign.characters:
                campaign.put(paid)
        return {"winner": (first if won else second).name}

    def repeated(self) -> Action:
        return replace(self, how=unspent(self.how), foe=unspent(self.foe))
