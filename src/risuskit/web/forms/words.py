"""What pages call the core's commands and switches, where that is not what the command line does."""

TITLES = {
    "next": "End the round",
    "end": "End the fight",
    "pass": "Pass for this round",
    "sit-out": "Sit the fight out",
    "away": "Say who is away",
    "team": "Form a team",
    "team-up": "Offer to team up",
    "disband": "Disband a team",
    "leave": "Leave a team",
    "show": "Show a character",
    "sheet": "Check stat blocks",
    "budget": "Count a stat block’s points",
    "drop": "Drop gear",
    "gear": "Change gear",
    "night": "Begin the next session",
    "session": "Name, date or end a session",
    "sessions": "List the sessions",
    "played": "Mark a scene as played",
    "trigger": "Trigger a delayed spell",
    "finish": "Play out the fight",
    "odds scene": "Foes for a scene",
    "foes": "Set the number of foes",
    "adventure": "Write out the prep",
    "shelf": "List the bestiary",
    "picture": "Show or remove a picture",
    "keep": "Keep an extra",
    "forget": "Forget a spell",
    "tables": "List the tables",
    "ask": "Ask the oracle",
    "draw": "Roll on a table",
    "again": "Roll again",
    "stats": "How the dice have fallen",
    "clock": "What is due",
    "effects": "List the effects",
    "notes": "List the notes",
    "seats": "List the players",
    "offer": "Make heroes available",
    "hero": "Make someone a hero",
    "claim": "Take or release a hero",
    "title": "Rename the campaign",
    "odds roll": "Odds of a roll",
    "odds contest": "Odds of a single action",
    "odds table": "A table of odds",
}
"""For commands with no layout of their own."""

ABOUTS = {
    "scene": "End this scene and start another, making it if it is new. Its fight ends, with every spell that was cast "
    "to last for it, and its extras go.",
    "prep": "Make a scene for later, write its text, give it a site, rename it or remove it. Players are told nothing.",
    "move": "Move characters to other scenes. With nothing else chosen they come here, and stay in their scenes too.",
    "played": "Mark a scene as played, so that it is not offered next. Starting one marks it anyway.",
    "keep": "Keep an extra in the campaign when the scene ends.",
    "load": "Load an adventure: its scenes, heroes, bestiary, tables, counters, handouts and rules. It can be undone. "
    "Loading it again brings what only the file has changed, heals nobody, and asks about anything else.",
    "shelve": "Add stat blocks to the bestiary, in place of any with the same names.",
    "shelf": "List the stat blocks in the bestiary.",
    "picture": "Show, hide or remove a picture. Players see a character’s or a note’s along with it, and a scene’s "
    "only once you show it.",
    "reorder": "Move a scene, a note, a stat block in the bestiary or a table to another place in its list.",
    "draw": "Roll on a table. Dice in the result are rolled too, and so is a table that it names as [[Name]].",
    "undo": "Take back the last thing that was done, or several.",
    "redo": "Put back what was undone, with the same dice, unless the same things have been changed since.",
    "night": "Begin a new session. Any fight ends, and Lucky Shots return.",
    "offer": "Make characters available for players to take. That makes them heroes.",
    "seat": "Change who a player plays, or renew their link so that the old one stops working.",
    "claim": "Take an available hero as your own, or release one.",
    "rule": "Change one of the campaign’s settings.",
}

_IN_THE_BESTIARY = {"shelved": "A stat block in the bestiary."}
_ONE_SESSION = {"night": "Only one session, by its number. -1 is the latest."}
HINTS = {
    "prep": {"remove": "Those who are in it stay in the campaign."},
    "move": {"off": "They stay in their other scenes.", "everywhere": "They are here whatever the scene."},
    "shelve": {"remove": "One to take out of the bestiary. Its copies stay."},
    "picture": _IN_THE_BESTIARY | {"show": "The players see the scene’s picture while that scene is played."},
    "reorder": _IN_THE_BESTIARY,
    "draw": {"stage": "The result is a stat block, who joins as an extra.", "secret": "Only you and the GM see it."},
    "table": {"public": "Players may read it, and roll on it."},
    "counter": {"max": "With a maximum, it is a clock."},
    "undo": {"steps": ""},
    "redo": {"steps": ""},
    "journal": _ONE_SESSION,
    "stats": _ONE_SESSION,
    "add": {
        "text": "One or more stat blocks, or a name from the bestiary.",
        "walk-on": "They are in this scene, and gone when it ends.",
    },
    "offer": {"withdraw": "They are available no longer."},
    "hero": {"lent": "Only for now: taking them back from a player leaves them as they were."},
    "seat": {"renew": "Give them a new link.", "remove": "Remove the player. Their characters stay."},
    "claim": {"release": ""},
    "odds roll": {"bars": "Show the chance of each total, as it always is without a target number."},
}

HEADINGS = {"Seats and secrets": "Players and secrets", "All magic": "Effects and saved spells"}
"""Of the sections that `help` has."""

SWITCHES = {
    "creation-points": "Points for a new character",
    "creation-cap": "Most dice in a new cliché",
    "lucky-shots": "Lucky Shots",
    "questing-dice": "Questing Dice",
    "advance-on-rating": "Advance on the full rating",
    "pump-single-actions": "Pumps in single actions",
    "leader-picks": "The leader picks who is hurt",
    "mishap-doubles": "A Mishap doubles the loss",
    "open-rolls": "Foes roll in the open",
    "by-post": "Played by post",
    "boxcars": "Boxcars: all sixes roll again",
    "exploding-dice": "Exploding dice: each six rolls again",
    "highest-die": "Highest die: only the best counts",
    "best-of-set": "Only matching dice add up",
    "goliath": "Goliath: fewer dice win a tie",
}
