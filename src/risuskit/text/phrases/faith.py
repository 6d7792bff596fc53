"""Faith, and the effects that all magic shares."""

from risuskit.text.phrases.phrase import Phrase

PHRASES = {
    "effect-laid": Phrase(
        "change",
        "{who} has {effect}[ ({dice})][: {cliche} {change}][ for {only} tasks].",
        "effects",
        seen="known",
        plain=("effect",),
        numbers=("dice", "cliche", "change", "only"),
    ),
    "effect-ends": Phrase("change", "{effect} ends for {who}.", "effects", seen="known", plain=("effect",)),
    "effect-weakens": Phrase(
        "change",
        "{effect} on {who} weakens[ to ({dice})].",
        "dispelling",
        seen="known",
        plain=("effect",),
        numbers=("dice",),
    ),
    "effect-eases": Phrase(
        "change",
        "{effect} on {who} eases[ to ({dice})][ for {people} people], but will be back.",
        "dispelling",
        seen="known",
        plain=("effect",),
        numbers=("dice", "people"),
    ),
    "effect-spares": Phrase(
        "change",
        "{effect} on {who} weakens[ to ({dice})] for [{people} of ]its people.",
        "dispelling",
        seen="known",
        plain=("effect",),
        numbers=("dice", "people"),
    ),
    "effect-returns": Phrase("change", "{effect} comes back on {who}.", "dispelling", seen="known", plain=("effect",)),
    "scene-ends": Phrase("headline", "The scene ends.", "effects", seen="table"),
    "vanishes": Phrase("change", "{who} is gone.", "agents", seen="known"),
    "invokes": Phrase(
        "headline",
        "{who} invokes {effect}[, with {dice} of {total:die} surviving].",
        "faith",
        seen="known",
        plain=("effect",),
        numbers=("dice", "total"),
    ),
    "invocation-fails": Phrase(
        "headline", "Mishap: {who} fails to invoke {effect}.", "faith", seen="known", plain=("effect",)
    ),
    "too-slow": Phrase(
        "warning", "An Effect takes a minute at least, so it cannot answer an attack.", "faith", seen="known"
    ),
    "no-targets-named": Phrase(
        "warning", "No target is named with --on, so it is written on {who}'s own sheet.", "faith", seen="known"
    ),
    "supplies": Phrase(
        "headline",
        "{who} supplies {whom}[ with {ingredient}][ with {doses:dose} of {effect}].",
        "ingredients",
        seen="known",
        plain=("effect",),
        numbers=("ingredient", "doses"),
    ),
    "consumed": Phrase(
        "working", "Used up: {ingredient}[, {uses:use}].", "ingredients", seen="known", numbers=("ingredient", "uses")
    ),
    "summoned": Phrase("change", "{who} appears, as {whom}'s {being}.", "agents", seen="known", plain=("being",)),
    "brewed": Phrase(
        "change",
        "{who} has [{doses:dose} of ]{effect}.",
        "potions",
        seen="known",
        plain=("effect",),
        numbers=("doses",),
    ),
    "drinks": Phrase("headline", "{who} drinks a dose[ of {effect}].", "potions", seen="known", plain=("effect",)),
    "potion-spoils": Phrase(
        "working", "{who}'s potion of {effect} spoils.", "potions", seen="known", plain=("effect",)
    ),
    "faith-returns": Phrase(
        "working", "{who}'s {faith} returns[ to {dice}].", "faith-recovery", seen="known", numbers=("faith", "dice")
    ),
    "faith-drains": Phrase(
        "working", "Raw Faith drains {who} of {dice:die}.", "raw-faith", seen="known", numbers=("dice",)
    ),
    "loan-returns": Phrase("working", "{who} can borrow a holy site's Faith again.", "sites", seen="known"),
    "rival-faiths": Phrase("warning", "{who} has too many Faiths: only a Sorcerer may have a second.", "faith"),
    "uneven-faiths": Phrase("warning", "{who}'s two Faiths should stay at the same level.", "faith"),
    "spiritual-combat": Phrase(
        "aside", "Faith meets Faith: this is Spiritual Combat.", "spiritual-combat", seen="fight"
    ),
    "spirit-rises": Phrase(
        "headline", "An angry spirit[ of Might {might}] falls on {who}.", "calamity", seen="known", numbers=("might",)
    ),
    "spirit-banished": Phrase("headline", "{who} banishes the spirit.", "calamity", seen="known"),
    "spirit-wins": Phrase("headline", "The spirit overcomes {who}.", "calamity", seen="known"),
    "calamity-ages": Phrase(
        "headline", "Calamity: {who} ages[ {years:year}].", "calamity", seen="known", numbers=("years",)
    ),
    "calamity-possesses": Phrase("headline", "Calamity: {who} is possessed.", "calamity", seen="known"),
    "calamity-rebounds": Phrase("headline", "Calamity: the Effect falls on {who}.", "calamity", seen="known"),
    "calamity-abducts": Phrase(
        "headline", "Calamity: {who} is carried off to somewhere far and strange.", "calamity", seen="known"
    ),
    "calamity-withers": Phrase(
        "headline", "Calamity: half of {who}'s Callings lose a level for good.", "calamity", seen="known"
    ),
    "calling-withers": Phrase(
        "change", "{who} loses {cliche} altogether.", "calamity", seen="known", numbers=("cliche",)
    ),
    "calamity-kills": Phrase(
        "headline", "Calamity: {who} is killed, and their soul is forfeit.", "calamity", seen="known"
    ),
    "site": Phrase(
        "headline",
        "{who} is a site[ of {faith}][, with {trappings:Trapping}].",
        "sites",
        seen="known",
        plain=("faith", "trappings"),
    ),
    "enters": Phrase("headline", "{who} is at {whom}.", "sites", seen="known"),
    "all-enter": Phrase("headline", "Everyone is at {who}.", "sites", seen="known"),
    "departs": Phrase("headline", "{who} leaves the site.", "sites", seen="known"),
    "prepares": Phrase(
        "headline",
        "{who} sets to work[ on {ingredient}] each week[, first due {date}].",
        "ingredients",
        seen="known",
        plain=("date",),
        numbers=("ingredient",),
    ),
    "begins-relic": Phrase(
        "headline",
        "{who} begins work[ on {ingredient}][, due {date}].",
        "ingredients",
        seen="known",
        plain=("date",),
        numbers=("ingredient",),
    ),
    "orders": Phrase(
        "headline",
        "{who} sends for [{ingredient}][, due {date}].",
        "ingredients",
        seen="known",
        plain=("date",),
        numbers=("ingredient",),
    ),
    "work-stops": Phrase("headline", "{who} stops work.", "ingredients", seen="known"),
    "delivered": Phrase(
        "working",
        "{who} gains {ingredient}[, {uses:use}][, made by {by}].",
        "ingredients",
        seen="known",
        numbers=("ingredient", "uses", "by"),
    ),
    "in-debt": Phrase(
        "warning", "{who} is in debt[ by {shillings:shilling}].", "ingredients", seen="known", numbers=("shillings",)
    ),
    "gruesome": Phrase(
        "warning",
        "Anyone but the callous or the naive will guess what such things are for.",
        "ingredients",
        seen="known",
    ),
}
