"""The events and questions of Faith."""

from risuskit.events import EventKind

INVOKES = EventKind("invokes", seen="known", deed="spell", plain=("effect",), numbers=("dice", "total")).headline(
    "{who} invokes {effect}[, with {dice} of {total:die} surviving].", "faith"
)
INVOCATION_FAILS = EventKind("invocation-fails", seen="known", plain=("effect",), private=("dice", "total")).headline(
    "Mishap: {who} fails to invoke {effect}.", "faith"
)
BREWS = EventKind("brews", seen="known", plain=("effect",), numbers=("dice", "total")).headline(
    "{who} brews {effect}[, with {dice} of {total:die} surviving].", "potions"
)
BREWING_FAILS = EventKind("brewing-fails", seen="known", plain=("effect",), private=("dice", "total")).headline(
    "Mishap: {who}'s brew of {effect} is ruined.", "potions"
)
TOO_SLOW = EventKind("too-slow", seen="known").warning(
    "An Effect takes a minute at least, so it cannot answer an attack.", "faith"
)
NO_TARGETS_NAMED = EventKind("no-targets-named", seen="known").warning(
    "No target is named, so it is written on {who}'s own sheet.", "faith"
)
SUPPLIES = EventKind("supplies", seen="known", plain=("effect",), numbers=("ingredient", "doses")).headline(
    "{who} supplies {whom}[ with {ingredient}][ with {doses:dose} of {effect}].", "ingredients"
)
CONSUMED = EventKind("consumed", seen="known", numbers=("ingredient", "uses")).working(
    "Used up: {ingredient}[, {uses:use}].", "ingredients"
)
BREWED = EventKind("brewed", seen="known", plain=("effect",), numbers=("doses", "date")).change(
    "{who} has [{doses:dose} of ]{effect}[, good until {date}].", "potions"
)
DRINKS = EventKind("drinks", seen="known", plain=("effect",)).headline("{who} drinks a dose[ of {effect}].", "potions")
POTION_SPOILS = EventKind("potion-spoils", seen="known", plain=("effect",), private=("id",)).working(
    "{who}'s potion of {effect} spoils.", "potions"
)
FAITH_RETURNS = EventKind("faith-returns", seen="known", numbers=("faith", "dice")).working(
    "{who}'s {faith} returns[ to {dice}].", "faith-recovery"
)
LOAN_RETURNS = EventKind("loan-returns", seen="known").working("{who} can borrow a holy site's Faith again.", "sites")
RIVAL_FAITHS = EventKind("rival-faiths", seen="gm").warning(
    "{who} has too many Faiths: only a Sorcerer may have a second.", "faith"
)
UNEVEN_FAITHS = EventKind("uneven-faiths", seen="gm").warning(
    "{who}'s two Faiths should stay at the same level.", "faith"
)
SPIRIT_RISES = EventKind("spirit-rises", seen="known", numbers=("might",)).headline(
    "An angry spirit[ of Might {might}] falls on {who}.", "calamity"
)
SPIRIT_BANISHED = EventKind("spirit-banished", seen="known", deed="victory").headline(
    "{who} banishes the spirit.", "calamity"
)
SPIRIT_WINS = EventKind("spirit-wins", seen="known", deed="defeat").headline("The spirit overcomes {who}.", "calamity")
CALAMITY_AGES = EventKind("calamity-ages", seen="known", numbers=("years",)).headline(
    "Calamity: {who} ages[ {years:year}].", "calamity"
)
CALAMITIES = {
    "possesses": EventKind("calamity-possesses", seen="known").headline("Calamity: {who} is possessed.", "calamity"),
    "rebounds": EventKind("calamity-rebounds", seen="known").headline(
        "Calamity: the Effect falls on {who}.", "calamity"
    ),
    "abducts": EventKind("calamity-abducts", seen="known").headline(
        "Calamity: {who} is carried off to somewhere far and strange.", "calamity"
    ),
    "withers": EventKind("calamity-withers", seen="known").headline(
        "Calamity: half of {who}'s Callings lose a level for good.", "calamity"
    ),
    "kills": EventKind("calamity-kills", seen="known").headline(
        "Calamity: {who} is killed, and their soul is forfeit.", "calamity"
    ),
}
CALLING_WITHERS = EventKind("calling-withers", seen="known", numbers=("cliche",)).change(
    "{who} loses {cliche} altogether.", "calamity"
)
SITE_IS = EventKind("site", seen="known", plain=("faith", "trappings")).headline(
    "{who} is a site[ of {faith}][, with {trappings:Trapping}].", "sites"
)
ENTERS = EventKind("enters", seen="known").headline("{who} is at {whom}.", "sites")
ALL_ENTER = EventKind("all-enter", seen="known", deed="journey").headline("Everyone is at {who}.", "sites")
DEPARTS = EventKind("departs", seen="known").headline("{who} leaves the site.", "sites")
PREPARES = EventKind("prepares", seen="known", plain=("date",), numbers=("ingredient",)).headline(
    "{who} sets to work[ on {ingredient}] each week[, first due {date}].", "ingredients"
)
BEGINS_RELIC = EventKind("begins-relic", seen="known", plain=("date",), numbers=("ingredient",)).headline(
    "{who} begins work[ on {ingredient}][, due {date}].", "ingredients"
)
ORDERS = EventKind("orders", seen="known", plain=("date",), numbers=("ingredient",)).headline(
    "{who} sends for [{ingredient}][, due {date}].", "ingredients"
)
WORK_STOPS = EventKind("work-stops", seen="known").headline("{who} stops work.", "ingredients")
DELIVERED = EventKind("delivered", seen="known", numbers=("ingredient", "uses", "by")).working(
    "{who} gains {ingredient}[, {uses:use}][, made by {by}].", "ingredients"
)
IN_DEBT = EventKind("in-debt", seen="known", numbers=("shillings",)).warning(
    "{who} is in debt[ by {shillings:shilling}].", "ingredients"
)
GRUESOME = EventKind("gruesome", seen="known").warning(
    "Anyone but the callous or the naive will guess what such things are for.", "ingredients"
)
FAITH_MARKED = EventKind("faith-marked", seen="known", numbers=("cliche", "faith")).headline(
    "A Calling of {who}'s[, {cliche},] is a Faith[: {faith}].", "faith"
)
FAITH_UNMARKED = EventKind("faith-unmarked", seen="known", numbers=("cliche",)).headline(
    "A Calling of {who}'s[, {cliche},] is no Faith.", "faith"
)
INGREDIENTS_SHORT = EventKind("ingredients-short", seen="known", numbers=("needed", "held")).warning(
    "{who} gets no die for ingredients[, holding {held} of the {needed} needed].", "ingredients"
)

QUESTIONS = {
    "pump against the spirit": "How many dice does {who} pump against the spirit?",
}

ROUTINE = (SITE_IS, WORK_STOPS, FAITH_MARKED, FAITH_UNMARKED)
"""Kinds that the chronicle does without."""
