"""The events of rolls, fights and advancement, and of the combat engine's wounds, armour and raw Faith."""

from risuskit.events import EventKind

_WINS = {"mental": "gets the better of", "spiritual": "prevails over", "other": "gains ground on"}

BECOMES = {
    "out": EventKind("is out", seen="known").change("{who} is out of the fight.", "combat"),
    "seriously wounded": EventKind("is seriously wounded", seen="known").change(
        "{who} is Seriously Wounded, and rolls half dice for physical tasks.", "life-points"
    ),
    "bleeding": EventKind("is bleeding", seen="known").change("{who} is bleeding, until bandaged.", "bleeding"),
    "unconscious": EventKind("is unconscious", seen="known").change("{who} swoons.", "life-points"),
    "dead": EventKind("is dead", seen="known").change("{who} is dead.", "life-points"),
    "Down": EventKind("is Down", seen="known").change("{who} is Down.", "injuries"),
    "critical": EventKind("is critical", seen="known").change("{who} lives, but is in a critical state.", "injuries"),
    "gone": EventKind("is gone", seen="known").change("{who} is gone.", "spirits"),
    "away": EventKind("is away", seen="known").change("{who} is away, and can neither act nor be attacked.", "effects"),
}
MISHAP = EventKind("mishap", seen="table").warning("Mishap[ for {who}]: the GM names a complication.", "mishap")
MISHAP_DOUBLES = EventKind("mishap-doubles", seen="known").working("The Mishap doubles the levels lost.", "mishap")
AIM_LANDS = EventKind("aim-lands", seen="known", plain=("aim",)).working(
    "The aim at the {aim} is true, and the GM says what it earns.", "aim"
)
AIM_CHINK = EventKind("aim-chink", seen="known", private=("aim",)).working(
    "The blow finds a chink, and hard armour is no help.", "aim"
)
CARRIES_SHOCK = EventKind("carries-shock", seen="known", numbers=("dice",)).working(
    "This blow carries more Shock[: {dice:die}].", "blows"
)
PICKS_UP = EventKind("picks-up", seen="known", numbers=("item",)).headline(
    "{who} picks up what fell[: {item}].", "mishap"
)
BLOW_DEALS = EventKind("blow", seen="known", numbers=("weapon", "dice", "levels")).working(
    "{weapon}: [{dice:Life Point die}, ]{levels:level}.", "blows"
)
SOAKS_BOTH = EventKind("soaks-both", seen="known", numbers=("dice", "levels")).working(
    "Armour soaks {dice:die} and {levels:level}.", "armour"
)
SOAKS_DICE = EventKind("soaks-dice", seen="known", numbers=("dice",), private=("levels",)).working(
    "Armour soaks {dice:die}.", "armour"
)
SOAKS_LEVELS = EventKind("soaks-levels", seen="known", numbers=("levels",), private=("dice",)).working(
    "Armour soaks {levels:level}.", "armour"
)
PIECE_BREAKS = EventKind("piece-breaks", seen="known", numbers=("piece",)).working(
    "{who}'s armour gives way, and a piece breaks[: {piece}].", "armour"
)
CUSHIONS = EventKind("cushions", seen="known", numbers=("points",)).working(
    "Soft armour takes off {points:point}.", "armour"
)
WOUNDED = EventKind("wounded", seen="known", numbers=("points",)).working(
    "{who} loses {points:Life Point}.", "life-points"
)
MAY_BLEED = EventKind("may-bleed", seen="gm").warning("That wound could bleed, if the GM says so.", "bleeding")
FAITH_DRAINS = EventKind("faith-drains", seen="known", numbers=("dice",)).working(
    "Raw Faith drains {who} of {dice:die}.", "raw-faith"
)
SPIRITUAL_COMBAT = EventKind("spiritual-combat", seen="fight").aside(
    "Faith meets Faith: this is Spiritual Combat.", "spiritual-combat"
)
SEEN_TO_LOSE = EventKind("seen-to-lose", seen="onlookers", plain=("dice",)).change("{who} loses {dice:die}.")
SEEN_WOUNDED = EventKind("seen-wounded", seen="onlookers").change("{who} is wounded.")
SEEN_SHAKEN = EventKind("seen-shaken", seen="onlookers").change("{who} is shaken, but not wounded.", "hidden-numbers")
SEEN_UNHURT = EventKind("seen-unhurt", seen="onlookers").change(
    "It is turned aside, and {who} is unhurt.", "hidden-numbers"
)


def _wins_against(loser: str) -> dict[str, str]:
    """The templates for a win in each kind of contest where nobody is hit."""
    return {kind: f"{{who}} {verb} {loser}[, {{high}} to {{low}}][ (by {{margin}})]." for kind, verb in _WINS.items()}


OVER_BUDGET = {
    "dice": EventKind("over-dice", seen="sheet", numbers=("spent", "allowed")).warning(
        "{who} is over the creation budget[: {spent} dice of {allowed}].", "creation"
    ),
    "points": EventKind("over-points", seen="sheet", numbers=("spent", "allowed")).warning(
        "{who} is over the creation budget[: {spent} points of {allowed}].", "creation"
    ),
}
OVER_RATING = EventKind("over-rating", seen="sheet", numbers=("most", "cliche")).warning(
    "A new character has at most {most} dice in {cliche}.", "creation"
)
NO_FUNKY_DICE = EventKind("no-funky-dice", seen="sheet").warning("This campaign does not use funky dice.", "funky-dice")
NO_DOUBLE_PUMPS = EventKind("no-double-pumps", seen="sheet").warning(
    "This campaign has no double pumps, so square brackets mean nothing.", "pump"
)
NO_LUCKY_SHOTS = EventKind("no-lucky-shots", seen="sheet").warning(
    "This campaign does not use Lucky Shots.", "lucky-shots"
)
BOUGHT_GEAR = EventKind("bought-gear", seen="sheet").warning(
    "Bonus-dice gear is found in play, not bought at creation.", "gear"
)
OVER_START = EventKind("over-start", seen="sheet", numbers=("what", "has", "most")).warning(
    "{what} {has} is more than a new hero starts with, which is at most {most}.", "creation"
)
OWN_KIT = EventKind("own-kit", seen="sheet", numbers=("item",)).warning(
    "{item} is not as the armoury has it, so it is the GM's to give.", "creation"
)
AWAITS_GM = EventKind("awaits-gm", seen="known").warning(
    "{who} waits for the GM's yes, and can be mended meanwhile.", "creation"
)
MAY_PLAY = EventKind("may-play", seen="known").headline("{who} is ready to play.", "creation")
NONE_PHYSICAL = EventKind("none-physical", seen="holder", part="receipt", numbers=("name", "callings")).warning(
    "{name} has no physical Calling marked, so no Life Points are rolled."
    " Mark {callings} as physical to roll 1d6 for each.",
    "life-points",
)
NOT_WAITING = EventKind("not-waiting", seen="gm").aside("{who} is not waiting for you.", "creation")
ROLLS = EventKind("rolls", seen="table", totals=("total",)).headline("[{who}: ]{total}.")
SUCCEEDS = EventKind("succeeds", seen="table", totals=("total", "tn")).headline(
    "Success[ for {who}][: {total} against target number {tn}].", "target-number"
)
FAILS = EventKind("fails", seen="table", totals=("total", "tn")).headline(
    "Failure[ for {who}][: {total} against target number {tn}].", "target-number"
)
WINS = EventKind("wins", seen="target", totals=("high", "low", "margin")).headline(
    "{who} beats {whom} in a single action[, {high} to {low}][ (by {margin})].", "single-action"
)
TIE_AGAIN = EventKind("tie-again", seen="known", totals=("total",)).headline(
    "{who} and {whom} tie[ at {total}], and roll again.", "single-action"
)
HITS = EventKind("hits", seen="target", plain=("contest",), totals=("high", "low", "margin")).headline(
    "{who} hits {whom}[, {high} to {low}][ (by {margin})].", "combat", by_contest=_wins_against("{whom}")
)
HITS_TEAM = EventKind("hits-team", seen="target", plain=("contest",), totals=("high", "low", "margin")).headline(
    "{who} hits {whom}'s team[, {high} to {low}][ (by {margin})].", "teams", by_contest=_wins_against("{whom}'s team")
)
TIES = EventKind("ties", seen="target", plain=("contest",), totals=("total",)).headline(
    "{who} and {whom} tie[ at {total}], and neither is hit.",
    "combat",
    by_contest=dict.fromkeys(_WINS, "{who} and {whom} tie[ at {total}], and neither gives ground."),
)
INAPPROPRIATE = EventKind("inappropriate", seen="known", numbers=("dice",)).working(
    "An inappropriate cliché wins: {dice:die}, not 1.", "inappropriate"
)
PUMP_PAID = EventKind("pump-paid", seen="known", numbers=("dice", "boosters")).working(
    "{who} pays [{dice:die} ]for the pump[, and so does each booster ({boosters})].", "pump"
)
TAKES_LOSS = EventKind("takes-loss", seen="known").working("{who} takes the loss for the team.", "teams")
VOLUNTEERS = EventKind("volunteers", seen="known").working(
    "{who} volunteers: double the loss, and vengeance for the team.", "vengeance"
)
LEADER_FALLS = EventKind("leader-falls", seen="known").working(
    "{who} has fallen, and the team has no leader.", "disbanding"
)
DISBANDS = EventKind("disbands", seen="known", numbers=("dice",)).headline(
    "{who}'s team disbands[, at {dice:die} each].", "disbanding"
)
DROPS_OUT = EventKind("drops-out", seen="known", plain=("team",)).headline("{who} drops out of {team}.", "disbanding")
TEAM_DECLINED = EventKind("team-declined", seen="known").headline("{who} does not team up with {whom}.", "teams")
TEAM_FORMS = EventKind("team-forms", seen="known", plain=("team",)).headline(
    "{who} leads {team}[, with {others}].", "teams"
)
OUTRANKED = EventKind("outranked", seen="gm").warning(
    "By the book {whom} would lead, having more dice than {who}.", "teams"
)
TAKES_UP = EventKind("takes-up", seen="sheet", numbers=("cliche", "how")).headline(
    "{who} takes up [{cliche}][ ({how})].", "combat"
)
DICE_LENT = EventKind("dice-lent", seen="fight", plain=("dice",)).headline(
    "Everyone in this conflict is lent {dice:die}.", "lent-dice"
)
ROUND_BEGINS = EventKind("round", seen="fight", plain=("round",)).aside("Round {round}.")
FIGHT_ENDS = EventKind("fight-ends", seen="fight", plain=("rounds",)).headline("The fight ends, after {rounds:round}.")
NAMED_FIGHT_ENDS = EventKind("named-fight-ends", seen="fight", plain=("name", "rounds")).headline(
    "{name} ends, after {rounds:round}."
)
SLOW_CONTEST_WON = EventKind("slow-contest-won", seen="known", plain=("rounds",)).headline(
    "{who} wins the slow contest[ against {whom}], after {rounds:round}."
)
SLOW_CONTEST_ENDS = EventKind("slow-contest-ends", seen="known", plain=("rounds",)).headline(
    "{who}'s slow contest[ with {whom}] ends, after {rounds:round}."
)
NO_FIGHT = EventKind("no-fight", seen="gm").headline("There was no fight to end.")
IS_BACK = EventKind("is back", seen="known").change("{who} is back on their feet.")
TOOLS_ARE = {
    "ready": EventKind("tools-ready", seen="known", numbers=("cliche",)).headline(
        "{who} has the tools[ for {cliche}] again.", "tools"
    ),
    "missing": EventKind("tools-missing", seen="known", numbers=("cliche",)).headline(
        "{who} is without tools[ for {cliche}], and rolls half the dice.", "tools"
    ),
    "essential": EventKind("tools-essential", seen="known", numbers=("cliche",)).headline(
        "{who} cannot do without the tools[ for {cliche}].", "tools"
    ),
}
HEALED = EventKind("healed", seen="known").headline("{who} recovers.", "healing")
ALL_HEALED = EventKind("all-healed", seen="table").headline("Everyone recovers.", "healing")
EARNS_DIE = EventKind("earns-die", seen="sheet", numbers=("cliche",)).headline(
    "All even: {who} earns a die[ for {cliche}].", "advancement"
)
EARNS_NOTHING = EventKind("earns-nothing", seen="sheet", numbers=("cliche",)).headline(
    "No advance for {who}[ in {cliche}].", "advancement"
)
AT_PEAK = EventKind("at-peak", seen="sheet", numbers=("cliche",)).warning(
    "[{cliche}] can grow no further. Correct this entry to put the die in a new cliché.", "advancement"
)
TEAM_PARTS = EventKind("team-parts", seen="known", plain=("team",)).working("{team} parts, at no cost.", "teams")
NOTHING_TO_ROLL = EventKind("nothing-to-roll", seen="known", numbers=("cliche",)).warning(
    "{who} has no dice left to roll[ in {cliche}].", "advancement"
)
OVERTAKEN = EventKind("overtaken", seen="fight").warning("The end of the round has settled it, so that is not done.")
PASSES = EventKind("passes", seen="fight").headline("{who} passes.")
SITS_OUT = EventKind("sits-out", seen="fight").headline("{who} sits this fight out.")
FIGHT_IS = EventKind("fight-is", seen="fight", plain=("round", "contest", "name", "stakes")).headline(
    "[{name}: ]Round {round} of a fight ({contest}).[ At stake: {stakes}]", "combat"
)
GOLIATH = EventKind("goliath", seen="known").working(
    "Goliath: the tie goes to {who}, who rolled fewer dice.", "goliath"
)
NO_QUESTING_DICE = EventKind("no-questing-dice", seen="sheet").warning(
    "This campaign does not use Questing Dice.", "questing-dice"
)
NO_SIDEKICKS = EventKind("no-sidekicks", seen="sheet").warning(
    "The sidekick stays on the sheet. With the house rule for sidekicks, they would join.", "sidekicks"
)
