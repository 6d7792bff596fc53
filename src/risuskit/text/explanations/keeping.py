"""What Risuskit adds, or shares between rule sets."""

from risuskit.text.explanations.explanation import Section

KEEPING = Section(
    "At the table",
    "Risuskit's own, with house rules from Risus fans",
    {
        "clock": (
            "The clock",
            "Every campaign has a clock, which `wait` moves forward, ending any fight and reporting what fell due. A "
            "month is 28 days, and only Ironsides heals by the clock. `clock` shows what is due next, and `date` "
            "changes the date without bringing any of it nearer.",
        ),
        "secrets": (
            "Secrets",
            "The GM can `hide` a character, a site, an effect, a note or an entry in the log from the players, and "
            "`reveal` it later. The numbers of anyone but a `hero` stay hidden until `reveal --numbers`. A player "
            "can `claim` a hero whom nobody plays.",
        ),
        "scenes": (
            "Scenes",
            "One `scene` is staged at a time, and the players see its title and its cast. Heroes are in every scene. "
            "Anyone who was added to a scene is on stage only there, keeps their wounds for a return, and can `move` "
            "to others. Someone typed into an attack as a stat block walks on, and is gone with the scene unless you "
            "`keep` them. `scenes` lists them all.",
        ),
        "calls": (
            "Calling for a roll",
            "The GM can `call` on several characters to roll at once. Each player who is there chooses a cliché, and "
            "one entry collects the results. The GM can choose for anyone, or skip them. A secret call asks nobody.",
        ),
        "finish": (
            "Playing a fight out",
            "`finish` plays the rest of a fight by plain tactics, as one entry. Everyone keeps to their cliché and "
            "their foe, turns to another foe when that one falls, and never pumps or volunteers.",
        ),
        "adventures": (
            "Adventures",
            "An adventure is a Markdown file or a PDF, and `load` brings in its scenes, heroes, shelf, tables, counters "
            "and handouts. Players see none of it but the heroes, until you stage or show it. Loading it again brings "
            "only what has changed in it.",
        ),
        "shelf": (
            "The shelf",
            "The shelf holds stat blocks that are not in play. Each copy that you `add` from it is fresh, and their "
            "number can be rolled, as in Porter x2d6.",
        ),
        "talk": (
            "Talk",
            "With `say` the GM narrates, and anyone speaks as a character. A `whisper` reaches one player, and the GM "
            "reads every one. Undo passes over talk, and its author can `correct` or `withdraw` it.",
        ),
        "dice": (
            "Any dice",
            "`roll` takes any dice, such as d20, d%, d66 or 4dF, with sums, products and brackets. After a group of "
            "dice, kh3 keeps the highest three, kl1 the lowest, an exclamation mark rolls each top face again, and >=5 "
            "counts those that show 5 or more.",
        ),
        "tables": (
            "Tables",
            "Paste any list or numbered `table`, and `draw` from it. Dice in a result are rolled, and a name in double "
            "square brackets is drawn from that table. A Complication and a Passer-by are there from the start.",
        ),
        "oracle": (
            "The oracle",
            "`ask` answers a question with two dice. The first says yes on 4 or more, or on less if that is likely. A 1 "
            "on the second softens the answer, a 6 strengthens it, and doubles bring a twist.",
        ),
        "counter": (
            "Counters and clocks",
            "A `counter` is a named number on a character or on the campaign, perhaps with a maximum. Players keep "
            "their own, and can `pay` from them. Ironsides' purse is one, called Shillings.",
        ),
        "effects": (
            "Effects",
            "Magic that lasts, of whatever kind, is written on the sheet of the character or site that bears it. An "
            "effect with dice either raises or lowers a cliché, or stands alone and can be rolled. It ends when its "
            "time runs out, on `lift`, or with the fight or `scene` that it was cast for. A wait of an hour ends the "
            "scene. `effects` lists those in play, and `effect` lays one by hand.",
        ),
        "spellbook": (
            "The spellbook",
            "`learn` saves a spell of any kind under a name, for the whole campaign. Anyone who could cast it typed "
            "out can then `cast` it by that name, and change its options as they do. `spellbook` lists the spells, "
            "and `forget` removes one.",
        ),
        "stand-ins": (
            "Stand-in tables",
            "Affront's failure table and the rules of Fantasy Violence could not be found, so tables of our own take "
            "their place. They are not the authors' work, and a roll on one is labelled as a stand-in. `tables` lists "
            "them, and `table` replaces one with yours until you `--reset` it.",
        ),
    },
)
