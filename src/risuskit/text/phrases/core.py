"""Core Risus."""

from risuskit.text.phrases.phrase import Phrase

_SCORE = "[, {high} to {low}][ (by {margin})]."

PHRASES = {
    "over-dice": Phrase(
        "warning",
        "{who} is over the creation budget[: {spent} dice of {allowed}].",
        "creation",
        seen="sheet",
        numbers=("spent", "allowed"),
    ),
    "over-points": Phrase(
        "warning",
        "{who} is over the creation budget[: {spent} points of {allowed}].",
        "creation",
        seen="sheet",
        numbers=("spent", "allowed"),
    ),
    "over-rating": Phrase(
        "warning",
        "A new character has at most {most} dice in {cliche}.",
        "creation",
        seen="sheet",
        numbers=("most", "cliche"),
    ),
    "no-funky-dice": Phrase("warning", "This campaign does not use funky dice.", "funky-dice", seen="sheet"),
    "no-lucky-shots": Phrase("warning", "This campaign does not use Lucky Shots.", "lucky-shots", seen="sheet"),
    "bought-gear": Phrase("warning", "Bonus-dice gear is found in play, not bought at creation.", "gear", seen="sheet"),
    "rolls": Phrase("headline", "[{who}: ]{total}.", seen="table", numbers=("total",)),
    "succeeds": Phrase(
        "headline",
        "Success[ for {who}][: {total} against target number {tn}].",
        "target-number",
        seen="table",
        numbers=("total", "tn"),
    ),
    "fails": Phrase(
        "headline",
        "Failure[ for {who}][: {total} against target number {tn}].",
        "target-number",
        seen="table",
        numbers=("total", "tn"),
    ),
    "wins": Phrase(
        "headline",
        "{who} beats {whom} in a single action" + _SCORE,
        "single-action",
        seen="target",
        numbers=("high", "low", "margin"),
    ),
    "tie-again": Phrase(
        "headline",
        "{who} and {whom} tie[ at {total}], and roll again.",
        "single-action",
        seen="known",
        numbers=("total",),
    ),
    "hits": Phrase(
        "headline", "{who} hits {whom}" + _SCORE, "combat", seen="target", numbers=("high", "low", "margin")
    ),
    "hits-team": Phrase(
        "headline", "{who} hits {whom}'s team" + _SCORE, "teams", seen="target", numbers=("high", "low", "margin")
    ),
    "ties": Phrase(
        "headline",
        "{who} and {whom} tie[ at {total}], and neither is hit.",
        "combat",
        seen="target",
        numbers=("total",),
    ),
    "inappropriate": Phrase(
        "working", "An inappropriate cliché wins: {dice:die}, not 1.", "inappropriate", seen="known", numbers=("dice",)
    ),
    "pump-paid": Phrase(
        "working",
        "{who} pays [{dice:die} ]for the pump[, and so does each booster ({boosters})].",
        "pump",
        seen="known",
        numbers=("dice", "boosters"),
    ),
    "takes-loss": Phrase("working", "{who} takes the loss for the team.", "teams", seen="known"),
    "volunteers": Phrase(
        "working", "{who} volunteers: double the loss, and vengeance for the team.", "vengeance", seen="known"
    ),
    "leader-falls": Phrase("working", "{who} has fallen, and the team has no leader.", "disbanding", seen="known"),
    "disbands": Phrase(
        "headline", "{who}'s team disbands[, at {dice:die} each].", "disbanding", seen="known", numbers=("dice",)
    ),
    "drops-out": Phrase("headline", "{who} drops out of {team}.", "disbanding", seen="known", plain=("team",)),
    "team-forms": Phrase("headline", "{who} leads {team}[, with {others}].", "teams", seen="known", plain=("team",)),
    "outranked": Phrase("warning", "By the book {whom} would lead, having more dice than {who}.", "teams"),
    "takes-up": Phrase(
        "headline", "{who} takes up [{cliche}][ ({how})].", "combat", seen="sheet", numbers=("cliche", "how")
    ),
    "dice-lent": Phrase(
        "headline", "Everyone in this conflict is lent {dice:die}.", "lent-dice", seen="fight", plain=("dice",)
    ),
    "round": Phrase("aside", "Round {round}.", seen="fight", plain=("round",)),
    "fight-ends": Phrase("headline", "The fight ends, after {rounds:round}.", seen="fight", plain=("rounds",)),
    "no-fight": Phrase("headline", "There was no fight to end."),
    "is out": Phrase("change", "{who} is out of the fight.", "combat", seen="known"),
    "is back": Phrase("change", "{who} is back on their feet.", seen="known"),
    "tools-ready": Phrase(
        "headline", "{who} has the tools[ for {cliche}] again.", "tools", seen="known", numbers=("cliche",)
    ),
    "tools-missing": Phrase(
        "headline",
        "{who} is without tools[ for {cliche}], and rolls half the dice.",
        "tools",
        seen="known",
        numbers=("cliche",),
    ),
    "tools-essential": Phrase(
        "headline", "{who} cannot do without the tools[ for {cliche}].", "tools", seen="known", numbers=("cliche",)
    ),
    "healed": Phrase("headline", "{who} recovers.", "healing", seen="known"),
    "all-healed": Phrase("headline", "Everyone recovers.", "healing", seen="table"),
    "night": Phrase("headline", "A new game night begins, and Lucky Shots return.", "lucky-shots", seen="table"),
    "earns-die": Phrase(
        "headline", "All even: {who} earns a die[ for {cliche}].", "advancement", seen="sheet", numbers=("cliche",)
    ),
    "earns-nothing": Phrase(
        "headline", "No advance for {who}[ in {cliche}].", "advancement", seen="sheet", numbers=("cliche",)
    ),
    "at-peak": Phrase(
        "warning",
        "[{cliche}] can grow no further. `amend --new NAME` starts a new cliché.",
        "advancement",
        seen="sheet",
        numbers=("cliche",),
    ),
    "team-parts": Phrase("working", "{team} parts, at no cost.", "teams", seen="known", plain=("team",)),
    "nothing-to-roll": Phrase(
        "warning", "{who} has no dice left to roll[ in {cliche}].", "advancement", seen="known", numbers=("cliche",)
    ),
    "overtaken": Phrase("warning", "The end of the round has settled it, so the attack is not made.", seen="fight"),
    "fight-is": Phrase(
        "headline", "Round {round} of a fight ({contest}).", "combat", seen="fight", plain=("round", "contest")
    ),
    "goliath": Phrase("working", "Goliath: the tie goes to {who}, who rolled fewer dice.", "house-rules", seen="known"),
    "no-questing-dice": Phrase("warning", "This campaign does not use Questing Dice.", "house-rules", seen="sheet"),
    "no-sidekicks": Phrase(
        "warning",
        "The sidekick stays on the sheet. After `rule sidekicks on` they would join.",
        "house-rules",
        seen="sheet",
    ),
}
