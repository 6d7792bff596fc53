"""What Risuskit adds, or shares between rule sets."""

from risuskit.wording.explanations.explanation import Section

KEEPING = Section(
    "At the table",
    "Risuskit's own, with house rules from Risus fans",
    {
        "clock": (
            "The clock",
            "Every campaign has a clock, and waiting moves it forward, which ends any fight and reports what fell "
            "due. A month is 28 days, and only Ironsides heals by the clock. Changing the date brings nothing nearer.",
            "wait, clock, date",
        ),
        "secrets": (
            "Secrets",
            "The GM can hide a character, a site, an effect, a note or an entry in the log from the players, and "
            "reveal it later. The numbers of anyone but a hero stay hidden until the GM shows them. A player can take "
            "a hero whom nobody plays.",
            "hide, reveal, claim",
        ),
        "hidden-numbers": (
            "Hidden numbers",
            "Of someone whose numbers are hidden, players are told what anyone at the table would know: the dice that "
            "a blow or a spell deals, whether or not there were so many to take. A card keeps the count, which leaves "
            "out pumps and whatever was done in secret. Under Ironsides they are told only whether a blow wounded, "
            "shook or was turned.",
            "reveal --numbers, rule open-rolls on",
        ),
        "open-rolls": (
            "Open rolls",
            "With this rule on, players see the faces and totals that foes in the scene roll, but not their clichés, "
            "their damage or their sheets. Secret rolls, hidden characters and anyone whose numbers the GM has hidden "
            "by name stay hidden. So do the rolls that were made before it was switched on.",
            "rule open-rolls on, hide --numbers",
        ),
        "scenes": (
            "Scenes",
            "One scene is played at a time, and the players see its title and its cast. Heroes are in every scene. "
            "Anyone who was added to a scene is only there, keeps their wounds for a return, and can move to "
            "others. Someone typed into an attack as a stat block is an extra, and is gone with the scene unless you "
            "keep them.",
            "scene, move, keep, scenes",
        ),
        "calls": (
            "Calling for a roll",
            "The GM can call on several characters to roll at once. Each player who is there chooses a cliché, and "
            "one entry collects the results. Each cliché may have its own target number, and one may be unable to try. "
            "The GM can choose for anyone, or skip them. A secret call asks nobody.",
            "call",
        ),
        "finish": (
            "Playing a fight out",
            "The rest of a fight can be played out by plain tactics, as one entry. Everyone keeps to their foe and "
            "their way of attacking, turns to another foe when that one falls, and never pumps or volunteers. Heroes, "
            "allies and foes who have yet to strike join in.",
            "finish",
        ),
        "adventures": (
            "Adventures",
            "An adventure is a Markdown file or a PDF, and loading it brings in its scenes, heroes, bestiary, tables, "
            "counters and handouts. Players see none of it but the heroes, until you start or show it. Loading it "
            "again brings only what has changed in it. A PDF is kept as a book, from which you can take more.",
            "load, books",
        ),
        "shelf": (
            "The bestiary",
            "The bestiary holds stat blocks that are not in play. Each copy that you take from it is fresh, and their "
            "number can be rolled, as in Porter x2d6.",
            "shelve, add",
        ),
        "talk": (
            "Talk",
            "The GM narrates, and anyone speaks as a character. A whisper reaches one player, and the GM reads every "
            "one. Undo passes over talk, and its author can correct or withdraw it.",
            "say, whisper, correct, withdraw",
        ),
        "dice": (
            "Any dice",
            "You can roll any dice, such as d20, d%, d66 or 4dF, with sums, products and brackets. After a group of "
            "dice, kh3 keeps the highest three, kl1 the lowest, an exclamation mark rolls each top face again, and "
            ">=5 counts those that show 5 or more.",
            "roll",
        ),
        "tables": (
            "Tables",
            "Paste any list or numbered table, and roll on it. Dice in a result are rolled, and a name in double "
            "square brackets is rolled on that table. A Complication and a Passer-by are there from the start.",
            "table, draw",
        ),
        "oracle": (
            "The oracle",
            "The oracle answers a question with two dice. The first says yes on 4 or more, or on less if that is "
            "likely. A 1 on the second softens the answer, a 6 strengthens it, and doubles bring a twist. "
            "An open question, such as who or why, gets a pair of prompt words to read something into.",
            "ask",
        ),
        "counter": (
            "Counters and clocks",
            "A counter is a named number on a character or on the campaign, perhaps with a maximum. Players keep "
            "their own, and can pay from them. Ironsides' purse is one, called Shillings.",
            "counter, pay",
        ),
        "effects": (
            "Effects",
            "Magic that lasts, of whatever kind, is written on the sheet of the character or site that bears it. An "
            "effect with dice either raises or lowers a cliché, or stands alone and can be rolled. It ends when its "
            "time runs out, when the GM lifts it, or with the fight or scene that it was cast for. A wait of an hour "
            "ends the scene. The GM can also put one on by hand.",
            "effects, effect, lift",
        ),
        "spellbook": (
            "The spellbook",
            "A spell of any kind can be saved under a name, without the circumstances of one casting: any spell by "
            "the GM, and their hero's own by a player. It is then offered to the "
            "characters who know it or, if nobody in particular does, to anyone who has that kind of magic.",
            "learn, cast, spellbook, forget",
        ),
        "stand-ins": (
            "Stand-in tables",
            "Affront's failure table and the rules of Fantasy Violence could not be found, so tables of our own take "
            "their place. They are not the authors' work, and a roll on one is labelled as a stand-in. You can "
            "replace any of them with your own.",
            "tables, table",
        ),
    },
)
