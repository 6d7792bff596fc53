"""The wording of rolls, fights and advancement in core Risus."""

from risuskit.events import fights as events
from risuskit.wording.phrases.phrase import Phrase, Phrases

_WINS = {"mental": "gets the better of", "spiritual": "prevails over", "other": "gains ground on"}


def _won(loser: str, rule: str) -> Phrase:
    """Only in a physical contest is anyone hit."""
    rest = f"{loser}[, {{high}} to {{low}}][ (by {{margin}})]."
    return Phrase(
        "headline", f"{{who}} hits {rest}", rule, {kind: f"{{who}} {verb} {rest}" for kind, verb in _WINS.items()}
    )


PHRASES: Phrases = {
    events.OVER_BUDGET["dice"]: Phrase(
        "warning", "{who} is over the creation budget[: {spent} dice of {allowed}].", "creation"
    ),
    events.OVER_BUDGET["points"]: Phrase(
        "warning", "{who} is over the creation budget[: {spent} points of {allowed}].", "creation"
    ),
    events.OVER_RATING: Phrase("warning", "A new character has at most {most} dice in {cliche}.", "creation"),
    events.NO_FUNKY_DICE: Phrase("warning", "This campaign does not use funky dice.", "funky-dice"),
    events.NO_DOUBLE_PUMPS: Phrase(
        "warning", "This campaign has no double pumps, so square brackets mean nothing.", "pump"
    ),
    events.NO_LUCKY_SHOTS: Phrase("warning", "This campaign does not use Lucky Shots.", "lucky-shots"),
    events.BOUGHT_GEAR: Phrase("warning", "Bonus-dice gear is found in play, not bought at creation.", "gear"),
    events.ROLLS: Phrase("headline", "[{who}: ]{total}."),
    events.SUCCEEDS: Phrase("headline", "Success[ for {who}][: {total} against target number {tn}].", "target-number"),
    events.FAILS: Phrase("headline", "Failure[ for {who}][: {total} against target number {tn}].", "target-number"),
    events.WINS: Phrase(
        "headline", "{who} beats {whom} in a single action[, {high} to {low}][ (by {margin})].", "single-action"
    ),
    events.TIE_AGAIN: Phrase("headline", "{who} and {whom} tie[ at {total}], and roll again.", "single-action"),
    events.HITS: _won("{whom}", "combat"),
    events.HITS_TEAM: _won("{whom}'s team", "teams"),
    events.TIES: Phrase(
        "headline",
        "{who} and {whom} tie[ at {total}], and neither is hit.",
        "combat",
        dict.fromkeys(_WINS, "{who} and {whom} tie[ at {total}], and neither gives ground."),
    ),
    events.INAPPROPRIATE: Phrase("working", "An inappropriate cliché wins: {dice:die}, not 1.", "inappropriate"),
    events.PUMP_PAID: Phrase(
        "working", "{who} pays [{dice:die} ]for the pump[, and so does each booster ({boosters})].", "pump"
    ),
    events.TAKES_LOSS: Phrase("working", "{who} takes the loss for the team.", "teams"),
    events.VOLUNTEERS: Phrase("working", "{who} volunteers: double the loss, and vengeance for the team.", "vengeance"),
    events.LEADER_FALLS: Phrase("working", "{who} has fallen, and the team has no leader.", "disbanding"),
    events.DISBANDS: Phrase("headline", "{who}'s team disbands[, at {dice:die} each].", "disbanding"),
    events.DROPS_OUT: Phrase("headline", "{who} drops out of {team}.", "disbanding"),
    events.TEAM_FORMS: Phrase("headline", "{who} leads {team}[, with {others}].", "teams"),
    events.OUTRANKED: Phrase("warning", "By the book {whom} would lead, having more dice than {who}.", "teams"),
    events.TAKES_UP: Phrase("headline", "{who} takes up [{cliche}][ ({how})].", "combat"),
    events.DICE_LENT: Phrase("headline", "Everyone in this conflict is lent {dice:die}.", "lent-dice"),
    events.ROUND_BEGINS: Phrase("aside", "Round {round}."),
    events.FIGHT_ENDS: Phrase("headline", "The fight ends, after {rounds:round}."),
    events.NAMED_FIGHT_ENDS: Phrase("headline", "{name} ends, after {rounds:round}."),
    events.SLOW_CONTEST_ENDS: Phrase("headline", "{who}'s slow contest[ with {whom}] ends, after {rounds:round}."),
    events.SLOW_CONTEST_WON: Phrase("headline", "{who} wins the slow contest[ against {whom}], after {rounds:round}."),
    events.NO_FIGHT: Phrase("headline", "There was no fight to end."),
    events.IS_BACK: Phrase("change", "{who} is back on their feet."),
    events.TOOLS_ARE["ready"]: Phrase("headline", "{who} has the tools[ for {cliche}] again.", "tools"),
    events.TOOLS_ARE["missing"]: Phrase(
        "headline", "{who} is without tools[ for {cliche}], and rolls half the dice.", "tools"
    ),
    events.TOOLS_ARE["essential"]: Phrase("headline", "{who} cannot do without the tools[ for {cliche}].", "tools"),
    events.HEALED: Phrase("headline", "{who} recovers.", "healing"),
    events.ALL_HEALED: Phrase("headline", "Everyone recovers.", "healing"),
    events.NIGHT_BEGINS: Phrase("headline", "A new game night begins, and Lucky Shots return.", "lucky-shots"),
    events.EARNS_DIE: Phrase("headline", "All even: {who} earns a die[ for {cliche}].", "advancement"),
    events.EARNS_NOTHING: Phrase("headline", "No advance for {who}[ in {cliche}].", "advancement"),
    events.AT_PEAK: Phrase(
        "warning", "[{cliche}] can grow no further. Amend this entry to put the die in a new cliché.", "advancement"
    ),
    events.TEAM_PARTS: Phrase("working", "{team} parts, at no cost.", "teams"),
    events.NOTHING_TO_ROLL: Phrase("warning", "{who} has no dice left to roll[ in {cliche}].", "advancement"),
    events.OVERTAKEN: Phrase("warning", "The end of the round has settled it, so that is not done."),
    events.PASSES: Phrase("headline", "{who} passes."),
    events.SITS_OUT: Phrase("headline", "{who} sits this fight out."),
    events.FIGHT_IS: Phrase(
        "headline", "[{name}: ]Round {round} of a fight ({contest}).[ At stake: {stakes}]", "combat"
    ),
    events.GOLIATH: Phrase("working", "Goliath: the tie goes to {who}, who rolled fewer dice.", "goliath"),
    events.NO_QUESTING_DICE: Phrase("warning", "This campaign does not use Questing Dice.", "questing-dice"),
    events.NO_SIDEKICKS: Phrase(
        "warning", "The sidekick stays on the sheet. With the house rule for sidekicks, they would join.", "sidekicks"
    ),
}
