"""Core Risus."""

from risuskit.text.phrases.phrase import Phrase

_SCORE = "[, {high} to {low}][ (by {margin})]."

PHRASES = {
    "over-dice": Phrase("warning", "{who} is over the creation budget[: {spent} dice of {allowed}].", "creation"),
    "over-points": Phrase("warning", "{who} is over the creation budget[: {spent} points of {allowed}].", "creation"),
    "over-rating": Phrase("warning", "A new character has at most {most} dice in {cliche}.", "creation"),
    "no-funky-dice": Phrase("warning", "This campaign does not use funky dice.", "funky-dice"),
    "no-lucky-shots": Phrase("warning", "This campaign does not use Lucky Shots.", "lucky-shots"),
    "bought-gear": Phrase("warning", "Bonus-dice gear is found in play, not bought at creation.", "gear"),
    "rolls": Phrase("headline", "[{who}: ]{total}."),
    "succeeds": Phrase("headline", "Success[ for {who}][: {total} against target number {tn}].", "target-number"),
    "fails": Phrase("headline", "Failure[ for {who}][: {total} against target number {tn}].", "target-number"),
    "wins": Phrase("headline", "{who} beats {whom} in a single action" + _SCORE, "single-action"),
    "tie-again": Phrase("headline", "{who} and {whom} tie[ at {total}], and roll again.", "single-action"),
    "hits": Phrase("headline", "{who} hits {whom}" + _SCORE, "combat"),
    "hits-team": Phrase("headline", "{who} hits {whom}'s team" + _SCORE, "teams"),
    "ties": Phrase("headline", "{who} and {whom} tie[ at {total}], and neither is hit.", "combat"),
    "inappropriate": Phrase("working", "An inappropriate cliché wins: {dice:die}, not 1.", "inappropriate"),
    "pump-paid": Phrase(
        "working", "{who} pays [{dice:die} ]for the pump[, and so does each booster ({boosters})].", "pump"
    ),
    "takes-loss": Phrase("working", "{who} takes the loss for the team.", "teams"),
    "volunteers": Phrase("working", "{who} volunteers: double the loss, and vengeance for the team.", "vengeance"),
    "leader-falls": Phrase("working", "{who} has fallen, and the team has no leader.", "disbanding"),
    "disbands": Phrase("headline", "{who}'s team disbands[, at {dice:die} each].", "disbanding"),
    "drops-out": Phrase("headline", "{who} drops out of {team}.", "disbanding"),
    "team-forms": Phrase("headline", "{who} leads {team}[, with {helpers}].", "teams"),
    "outranked": Phrase("warning", "By the book {whom} would lead, having more dice than {who}.", "teams"),
    "takes-up": Phrase("headline", "{who} takes up [{cliche}][ ({how})].", "combat"),
    "dice-lent": Phrase("headline", "Everyone in this conflict is lent {dice:die}.", "lent-dice"),
    "round": Phrase("aside", "Round {round}."),
    "fight-ends": Phrase("headline", "The fight ends, after {rounds:round}."),
    "no-fight": Phrase("headline", "There was no fight to end."),
    "is out": Phrase("change", "{who} is out of the fight.", "combat"),
    "is back": Phrase("change", "{who} is back on their feet."),
    "tools-ready": Phrase("headline", "{who} has the tools[ for {cliche}] again.", "tools"),
    "tools-missing": Phrase("headline", "{who} is without tools[ for {cliche}], and rolls half the dice.", "tools"),
    "tools-essential": Phrase("headline", "{who} cannot do without the tools[ for {cliche}].", "tools"),
    "healed": Phrase("headline", "{who} recovers.", "healing"),
    "all-healed": Phrase("headline", "Everyone recovers.", "healing"),
    "night": Phrase("headline", "A new game night begins, and Lucky Shots return.", "lucky-shots"),
    "earns-die": Phrase("headline", "All even: {who} earns a die[ for {cliche}].", "advancement"),
    "earns-nothing": Phrase("headline", "No advance for {who}[ in {cliche}].", "advancement"),
    "at-peak": Phrase(
        "warning", "[{cliche}] can grow no further. `amend --new NAME` starts a new cliché.", "advancement"
    ),
    "team-parts": Phrase("working", "{team} parts, at no cost.", "teams"),
    "nothing-to-roll": Phrase("warning", "{who} has no dice left to roll[ in {cliche}].", "advancement"),
    "overtaken": Phrase("warning", "The end of the round has settled it, so the attack is not made."),
    "fight-is": Phrase("headline", "Round {round} of a fight ({contest}).", "combat"),
    "goliath": Phrase("working", "Goliath: the tie goes to {who}, who rolled fewer dice.", "house-rules"),
    "no-questing-dice": Phrase("warning", "This campaign does not use Questing Dice.", "house-rules"),
    "no-sidekicks": Phrase(
        "warning", "The sidekick stays on the sheet. After `rule sidekicks on` they would join.", "house-rules"
    ),
}
