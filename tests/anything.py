"""Any command at all, made up from the declarations, so that a new one is tried without anyone listing it."""

from risuskit.commands.catalogue import every_command
from risuskit.commands.declare import name_of, params_of
from risuskit.commands.files import HostCommand
from risuskit.commands.lines import join
from risuskit.commands.seating import SeatCommand

SCENE = [
    "rule faith on",
    'add "Ann: Soldier (4), Poet (3), Lucky Shots 3, Rank 2, Wards 1"',
    'add "Bo: Sorcery (4d8), Witchcraft (4d8), Cook [2]"',
    'add "Cy: Religion (4), Soldier (2), Rank 1"',
    'add "Rat x3: Soldier (2)"',
    'add "Imp: Soldier (3), Energy 2"',
    "site Chapel --faith religion --trappings 3 --people 5",
    "effect Ann Gloom 2 --harmful --duration 2d",
    "give Ann Charm --bonus 1",
    "counter Gold 9 --on Ann",
    "ingredient Bo Herbs --uses 5",
    "learn Zap affront --damage harmful --affront 1",
]
PEOPLE = ["Ann", "Bo", "Cy", "Rat", "Rat 1", "Imp", "Ann + Cy", "Drunk (2)"]
CLICHES = ["soldier", "soldier", "poet", "cook", "sorcery", "witchcraft", "religion", "gloom", "none", "life", "armour"]
WORDS = {
    "cliche": CLICHES,
    "gear": ["charm", "helmet", "weapon", "claymore"],
    "site": ["Chapel"],
    "scene": ["Docks", "Inn"],
    "table": ["Complication", "Passer-by", "Boon", "injury"],
    "shelved": ["Ogre", "Dee"],
    "effect": ["Gloom", "Boon", "Zap"],
    "spell": ["Zap", "Light", "Summon Familiar"],
}
TIMES = ["1 hour", "3 hours", "1 day", "8 days", "2 months", "9 years"]
BY_NAME = {
    **dict.fromkeys(["duration", "each", "lasts", "after", "shelf-life", "curse"], (*TIMES, "scene")),
    **dict.fromkeys(
        ["name", "item", "into", "rename", "new", "potion", "object"], ("Boon", "Gloom", "Claymore", "Helmet")
    ),
    "text": [
        "Dee: Soldier (3), Cook (2)",
        "Ogre (5)",
        "Old Nan: Witchcraft (3), Age 58",
        "Pike: Soldier (3), Armour 2, Wound 1",
    ],
    "value": ["0", "1", "2", "-1", "+1", "on", "off", "(3d8)", "[2]"],
    "what": [*CLICHES, "out", "dead", "down", "rank", "injuries", "purse", "full-life", "lucky", "gold", "notes"],
    "member": ["Ann --using poet", "Cy --pump 1"],
    "row": ["Rain", "1d4 geese", "[[Twist]]"],
    "roll": ["d6", "2d4"],
    "question": ["Is it"],
    "counter": ["Gold", "purse", "Boon"],
    "amount": ["1", "9", "2d6"],
    "date": ["1 May 1700"],
    "dice": ["?", "? / ?"],
}
RULES = [
    "goliath",
    "highest-die",
    "exploding-dice",
    "faith",
    "leader-picks",
    "helpers-roll",
    "mishap-doubles",
    "best-of-set",
    "pumps",
]
RAW = {
    "amend": [["--pump", "1"], ["--no-pump"], ["roll", "Ann"], ["--using", "poet"]],
    "again": [[], ["--pump", "1"]],
    "cast": [["Ann", "Zap", "--on", "Rat 1"], ["Bo", "Light"], ["Cy", "Summon Familiar"]],
    "learn": [["Zip", "body", "--by", "1"]],
    "spell book": [["Light"]],
}
OFTEN = ["attack"] * 14 + ["again", "wait", "invoke", "heal", "end", "next", "hex", "roll", "shoot"] * 2
SLOW = {"odds balance", "odds advise", "odds table", "odds fight"}
COMMANDS = {
    name: kind
    for name, kind in every_command().items()
    if not issubclass(kind, HostCommand | SeatCommand) and name not in SLOW
}


def any_command(chance, people=PEOPLE, words=WORDS, names=None):
    """A line that parses, more often than not. `chance` is a `random.Random`."""
    kind = COMMANDS[chance.choice(names or [*COMMANDS, *OFTEN])]
    name = name_of(kind)
    if name in RAW:
        return join([*name.split(), *chance.choice(RAW[name])])
    if name == "rule":
        return f"rule {chance.choice(RULES)} {chance.choice(['on', 'off'])}"
    params, line = params_of(kind), name.split()
    for param in params:
        usual = param.opt.positional or param.name in ("on", "spend", "into", "pounds")
        if param.required or chance.random() < (0.85 if usual else min(0.3, 1.2 / len(params))):
            values = (
                [] if param.type is bool else [_value(chance, param, people, words) for _ in range(param.arity or 1)]
            )
            line += values if param.opt.positional else [f"--{param.name}", *values]
    return join(line)


def _value(chance, param, people, words):
    if param.choices or param.opt.suggests:
        return chance.choice(param.choices or param.opt.suggests)
    if param.type in (int, float):
        return str(max(param.opt.low, min(param.opt.high, chance.choice([0, 1, 1, 2, 2, 3, 4, 40]))))
    if param.name == "for" and not param.opt.completes:
        return "the rain"
    if param.name in BY_NAME and param.opt.completes != "site":
        return chance.choice(BY_NAME[param.name])
    return chance.choice(
        words.get(param.opt.completes) or [*people, *words["site"] * (param.opt.completes == "bearer")]
    )
