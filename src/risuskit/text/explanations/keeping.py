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
