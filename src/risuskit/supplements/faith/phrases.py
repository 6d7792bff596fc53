"""The wording of Faith."""

from risuskit.supplements.faith import events
from risuskit.wording.phrases.phrase import Phrase, Phrases

PHRASES: Phrases = {
    events.FAITH_MARKED: Phrase("headline", "A Calling of {who}'s[, {cliche},] is a Faith[: {faith}].", "faith"),
    events.FAITH_UNMARKED: Phrase("headline", "A Calling of {who}'s[, {cliche},] is no Faith.", "faith"),
    events.INGREDIENTS_SHORT: Phrase(
        "warning", "{who} gets no die for ingredients[, holding {held} of the {needed} needed].", "ingredients"
    ),
    events.INVOKES: Phrase("headline", "{who} invokes {effect}[, with {dice} of {total:die} surviving].", "faith"),
    events.INVOCATION_FAILS: Phrase("headline", "Mishap: {who} fails to invoke {effect}.", "faith"),
    events.TOO_SLOW: Phrase("warning", "An Effect takes a minute at least, so it cannot answer an attack.", "faith"),
    events.NO_TARGETS_NAMED: Phrase("warning", "No target is named, so it is written on {who}'s own sheet.", "faith"),
    events.SUPPLIES: Phrase(
        "headline", "{who} supplies {whom}[ with {ingredient}][ with {doses:dose} of {effect}].", "ingredients"
    ),
    events.CONSUMED: Phrase("working", "Used up: {ingredient}[, {uses:use}].", "ingredients"),
    events.BREWED: Phrase("change", "{who} has [{doses:dose} of ]{effect}.", "potions"),
    events.DRINKS: Phrase("headline", "{who} drinks a dose[ of {effect}].", "potions"),
    events.POTION_SPOILS: Phrase("working", "{who}'s potion of {effect} spoils.", "potions"),
    events.FAITH_RETURNS: Phrase("working", "{who}'s {faith} returns[ to {dice}].", "faith-recovery"),
    events.LOAN_RETURNS: Phrase("working", "{who} can borrow a holy site's Faith again.", "sites"),
    events.RIVAL_FAITHS: Phrase("warning", "{who} has too many Faiths: only a Sorcerer may have a second.", "faith"),
    events.UNEVEN_FAITHS: Phrase("warning", "{who}'s two Faiths should stay at the same level.", "faith"),
    events.SPIRIT_RISES: Phrase("headline", "An angry spirit[ of Might {might}] falls on {who}.", "calamity"),
    events.SPIRIT_BANISHED: Phrase("headline", "{who} banishes the spirit.", "calamity"),
    events.SPIRIT_WINS: Phrase("headline", "The spirit overcomes {who}.", "calamity"),
    events.CALAMITY_AGES: Phrase("headline", "Calamity: {who} ages[ {years:year}].", "calamity"),
    events.CALAMITIES["possesses"]: Phrase("headline", "Calamity: {who} is possessed.", "calamity"),
    events.CALAMITIES["rebounds"]: Phrase("headline", "Calamity: the Effect falls on {who}.", "calamity"),
    events.CALAMITIES["abducts"]: Phrase(
        "headline", "Calamity: {who} is carried off to somewhere far and strange.", "calamity"
    ),
    events.CALAMITIES["withers"]: Phrase(
        "headline", "Calamity: half of {who}'s Callings lose a level for good.", "calamity"
    ),
    events.CALAMITIES["kills"]: Phrase("headline", "Calamity: {who} is killed, and their soul is forfeit.", "calamity"),
    events.CALLING_WITHERS: Phrase("change", "{who} loses {cliche} altogether.", "calamity"),
    events.SITE_IS: Phrase("headline", "{who} is a site[ of {faith}][, with {trappings:Trapping}].", "sites"),
    events.ENTERS: Phrase("headline", "{who} is at {whom}.", "sites"),
    events.ALL_ENTER: Phrase("headline", "Everyone is at {who}.", "sites"),
    events.DEPARTS: Phrase("headline", "{who} leaves the site.", "sites"),
    events.PREPARES: Phrase(
        "headline", "{who} sets to work[ on {ingredient}] each week[, first due {date}].", "ingredients"
    ),
    events.BEGINS_RELIC: Phrase("headline", "{who} begins work[ on {ingredient}][, due {date}].", "ingredients"),
    events.ORDERS: Phrase("headline", "{who} sends for [{ingredient}][, due {date}].", "ingredients"),
    events.WORK_STOPS: Phrase("headline", "{who} stops work.", "ingredients"),
    events.DELIVERED: Phrase("working", "{who} gains {ingredient}[, {uses:use}][, made by {by}].", "ingredients"),
    events.IN_DEBT: Phrase("warning", "{who} is in debt[ by {shillings:shilling}].", "ingredients"),
    events.GRUESOME: Phrase(
        "warning", "Anyone but the callous or the naive will guess what such things are for.", "ingredients"
    ),
}

QUESTIONS: dict[str, str] = {
    "pump against the spirit": "How many dice does {who} pump against the spirit?",
}
