"""An adventure's worth of characters: four heroes, and thirty-six others in six scenes."""

HEROES = [
    "Odile: Ferrywoman (4), Eel Trapper (3), Gossip (2), Fiddler (1)",
    "Brother Tench: Cellarer (4), Wrestler (3), Theologian (2), Lucky Shots 3",
    "Wendeline: Correspondence-Course Witch [3], Bicycle Courier (3), Tea-Leaf Reader (1)",
    "Sir Nigel: Knight on a Budget (4), Amateur Tuba Player (3), Apologiser (2), Beekeeper (1)",
]
BRAWLERS = [
    "Mother Lamprey: Forger of Fish (5), Respectable Widow (3)\nHook: Cannot resist signing her work",
    "Her Nephew: Lurker (2)",
    "Harbour Master: Stickler (3), Old Salt (2)",
    "Big Sal: Bouncer (4), Poet (1)",
    "One-Eyed Cat: Mouser (2)",
    "Excise Man: Snoop (3), Coward (2)",
    "Cook: Ladle Swinger (3)",
    "Drunken Bosun: Brawler (3), Shanty Singer (2)",
]
SCENES = {
    "The Smokehouse": BRAWLERS,
    "The Quay": ["Porter x3: Heavy Lifter (3), Sulker (2)", "Wharf Rat x8: Biter (1)", "Foreman: Bully (4)"],
    "The Guildhall": ["Clerk x4: Pedant (2)", "Alderman: Windbag (4)"],
    "The Marsh": ["Leech x5: Sucker (1)", "Will-o'-the-Wisp (3)"],
    "The Gaol": ["Turnkey x2: Bribable (2)"],
    "The Eel King's Barge": ["Eel King: Slippery (6)", "Zoë: Oarswoman (3)", "Pilot: Navigator (3)"],
}


def fill(table):
    for hero in HEROES:
        table.do("add", hero, hero=True)
    for title, cast in SCENES.items():
        table.do("add", "\n\n".join(cast), scene=title)
    return table
