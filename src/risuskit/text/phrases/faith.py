"""Faith, and the effects that all magic shares."""

from risuskit.text.phrases.phrase import Phrase

PHRASES = {
    "effect-laid": Phrase(
        "change", "{who} has {effect}[ ({dice})][: {cliche} {change}][ for {only} tasks].", "effects"
    ),
    "effect-ends": Phrase("change", "{effect} ends for {who}.", "effects"),
    "effect-weakens": Phrase("change", "{effect} on {who} weakens[ to ({dice})].", "dispelling"),
    "effect-eases": Phrase(
        "change", "{effect} on {who} eases[ to ({dice})][ for {people} people], but will be back.", "dispelling"
    ),
    "effect-spares": Phrase(
        "change", "{effect} on {who} weakens[ to ({dice})] for [{people} of ]its people.", "dispelling"
    ),
    "effect-returns": Phrase("change", "{effect} comes back on {who}.", "dispelling"),
    "scene-ends": Phrase("headline", "The scene ends.", "effects"),
    "vanishes": Phrase("change", "{who} is gone.", "agents"),
    "invokes": Phrase("headline", "{who} invokes {effect}[, with {dice} of {total:die} surviving].", "faith"),
    "invocation-fails": Phrase("headline", "Mishap: {who} fails to invoke {effect}.", "faith"),
    "too-slow": Phrase("warning", "An Effect takes a minute at least, so it cannot answer an attack.", "faith"),
    "no-targets-named": Phrase(
        "warning", "No target is named with --on, so it is written on {who}'s own sheet.", "faith"
    ),
    "supplies": Phrase(
        "headline", "{who} supplies {whom}[ with {ingredient}][ with {doses:dose} of {effect}].", "ingredients"
    ),
    "consumed": Phrase("working", "Used up: {ingredient}[, {uses:use}].", "ingredients"),
    "summoned": Phrase("change", "{who} appears, as {whom}'s {being}.", "agents"),
    "brewed": Phrase("change", "{who} has [{doses:dose} of ]{effect}.", "potions"),
    "drinks": Phrase("headline", "{who} drinks a dose[ of {effect}].", "potions"),
    "potion-spoils": Phrase("working", "{who}'s potion of {effect} spoils.", "potions"),
    "faith-returns": Phrase("working", "{who}'s {faith} returns[ to {dice}].", "faith-recovery"),
    "faith-drains": Phrase("working", "Raw Faith drains {who} of {dice:die}.", "raw-faith"),
    "loan-returns": Phrase("working", "{who} can borrow a holy site's Faith again.", "sites"),
    "rival-faiths": Phrase("warning", "{who} has too many Faiths: only a Sorcerer may have a second.", "faith"),
    "uneven-faiths": Phrase("warning", "{who}'s two Faiths should stay at the same level.", "faith"),
    "spiritual-combat": Phrase("aside", "Faith meets Faith: this is Spiritual Combat.", "spiritual-combat"),
    "spirit-rises": Phrase("headline", "An angry spirit[ of Might {might}] falls on {who}.", "calamity"),
    "spirit-banished": Phrase("headline", "{who} banishes the spirit.", "calamity"),
    "spirit-wins": Phrase("headline", "The spirit overcomes {who}.", "calamity"),
    "calamity-ages": Phrase("headline", "Calamity: {who} ages[ {years:year}].", "calamity"),
    "calamity-possesses": Phrase("headline", "Calamity: {who} is possessed.", "calamity"),
    "calamity-rebounds": Phrase("headline", "Calamity: the Effect falls on {who}.", "calamity"),
    "calamity-abducts": Phrase("headline", "Calamity: {who} is carried off to somewhere far and strange.", "calamity"),
    "calamity-withers": Phrase("headline", "Calamity: half of {who}'s Callings lose a level for good.", "calamity"),
    "calling-withers": Phrase("change", "{who} loses {cliche} altogether.", "calamity"),
    "calamity-kills": Phrase("headline", "Calamity: {who} is killed, and their soul is forfeit.", "calamity"),
    "site": Phrase("headline", "{who} is a site[ of {faith}][, with {trappings:Trapping}].", "sites"),
    "enters": Phrase("headline", "{who} is at {whom}.", "sites"),
    "all-enter": Phrase("headline", "Everyone is at {who}.", "sites"),
    "departs": Phrase("headline", "{who} leaves the site.", "sites"),
    "prepares": Phrase(
        "headline", "{who} sets to work[ on {ingredient}] each week[, first due {date}].", "ingredients"
    ),
    "begins-relic": Phrase("headline", "{who} begins work[ on {ingredient}][, due {date}].", "ingredients"),
    "orders": Phrase("headline", "{who} sends for [{ingredient}][, due {date}].", "ingredients"),
    "work-stops": Phrase("headline", "{who} stops work.", "ingredients"),
    "delivered": Phrase("working", "{who} gains {ingredient}[, {uses:use}][, made by {by}].", "ingredients"),
    "in-debt": Phrase("warning", "{who} is in debt[ by {shillings:shilling}].", "ingredients"),
    "gruesome": Phrase(
        "warning", "Anyone but the callous or the naive will guess what such things are for.", "ingredients"
    ),
}
