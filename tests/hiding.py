"""A campaign with one of every kind of secret, and ways to see what its players are told."""

import json
import re
from contextlib import suppress

import msgspec
from anything import SCENE
from anything.blanks import PRIVATE_PARTS
from playing import game

from risuskit import Refusal
from risuskit.commands.parsing.lines import join

# Every hidden word begins with Zq, and the hidden numbers are ones that nothing else here can reach.
SECRETS = [
    'add "Zqassassin: Zqknife (5), Soldier (4), Rank 3" --secret',
    'add "Zqghost x2: Zqwail (3), Energy 3" --secret',
    'add "Troll: Zqbrute (3), Zqwit (2), Lucky Shots 3, Rank 1\nDescription: Zqugly\nHook: Zqfear"',
    "give Troll Zqclub --bonus 1",
    "ward Troll Zqcharm",
    "set Troll purse 86421",
    "site Zqlair --faith witchcraft --trappings 2 --secret",
    "effect Ann Zqcurse 2 --harmful --secret --duration 3d",
    "effect Cy Zqdrain 1 --harmful --modifies soldier --secret --duration 1d",
    "effect Chapel Zqblight 1 --secret --duration 1w",
    "note Zqplot",
    "thread Zqloose",
    "learn Zqbolt affront --damage harmful --secret",
    "learn Smite affront --damage harmful --on Zqassassin",
    "team Zqghost --name Zqhaunt",
    'add "Zqthug x2: Zqcosh (2)" --scene Zqdocks',
    "counter Zqdread 2 --on Ann --secret",
    "counter Zqalarm 1 --max 4 --secret",
    "table Zqloot --row Zqgem --row Zqsword",
    'load --text "# Zqtale\n\nZqintro\n\n## Shelf\n\nZqbeast: Zqclaw (2)\n\n## Docks\n\n> Zqaloud\n\n### Handout: Zqbill"',
    "whisper Troll Zqpsst",
    "roll Ann --tn 75319 --secret",
]
LEAK = re.compile(r"(?i)zq[a-z]*|(?<![\d.])(86421|75319)(?![\d.])")
_EVERY_PART = "\n\n".join(PRIVATE_PARTS).format(new="Plain", private="Zqqpart")
MORE_SECRETS = [
    join(["note", _EVERY_PART, "--title", "Bill", "--public"]),
    join(["note", _EVERY_PART, "--on", "Ann"]),
    join(["say", _EVERY_PART]),
    join(["load", "--text", f"## Quay\n\n{_EVERY_PART}\n\n### Handout: Map\n\nShown to: everyone\n\n{_EVERY_PART}"]),
    'add "Guard: Zqpike (3)\nDescription: Zqscar\nHook: Zqdebt\nTale: Zqexile\nNotes: Zqbribe\nGear: Zqkey" --npc',
    join(["prep", "Docks", "--text", f"Zqqstage\n\n> Zqunread\n\n{_EVERY_PART}"]),
    "note Zqletter --title Zqseal --to Cy",
    "whisper Cy Zqaside",
    join(["person", "Troll", "--known", _EVERY_PART]),
    "thread Plain %% Zqqend %% --public",
    'brew Bo Zqphiltre --using witchcraft --spend 1 --trappings 3 --shelf-life "1 day" --secret --dice "8 8 8"',
    'affront Zqassassin --name Zqtrap --on Ann --damage harmful --delayed --time day --secret --dice "=30"',
    "enter Zqlair Cy",
]
"""For random play. Words that begin Zqq are those that no command can show."""


def seated(rules="ironsides", seed=1, secrets=SECRETS):
    table = game(*SCENE, *secrets, rules=rules, seed=seed)
    sam, kit = (table.seat_session(table.join(name).id) for name in ("Sam", "Kit"))
    table.run("seat Sam --give Ann --give Bo")
    table.run("seat Kit --give Cy")
    return table, sam, kit


def everything_for(seat_session):
    said = [
        seat_session.snapshot(),
        seat_session.log(last=4),
        [seat_session.run(line).data for line in ("people", "threads")],
        [[*places.values()] for places in seat_session.places().values()],
        [seat_session.complete(line) for line in ("attack ", "roll Ann --using ", "lift ", "enter ")],
    ]
    return msgspec.json.encode(said).decode()


def records_for(seat_session):
    """What takes longer to read: the whole log, the journal as it is downloaded, and every list."""
    lines = ["log --last 1000", "journal", "journal --format bbcode", "journal --players --after 0", "stats", "show"]
    lines += ["notes", "effects", "sites", "spellbook", "tables", "scenes", "rules", "clock", "waiting", "seats"]
    lines += ["recap", "recap --night 1 --markdown"]
    lines += ["story", "story e --last 1000", "story z --last 1000"]
    return "".join(answer_of(seat_session, line) for line in lines)


def pages_for(seat_session):
    """Every page of the web table as the server would write it, with the log and the post for a forum."""
    from risuskit.web.app import PAGES, QUESTIONS  # most who use this file need no server

    handlers = [*PAGES.values(), *[QUESTIONS[name] for name in ("log", "post", "tables")]]
    written = []
    for handler in handlers:
        with suppress(Refusal):
            written.append(handler(_request(seat_session)))
    return "".join(written)


def asked_by(seat_session, name, **fields):
    """What the server answers when a page asks for one of its parts, or the refusal."""
    from risuskit.web.app import QUESTIONS

    try:
        return QUESTIONS[name](_request(seat_session, **{field: [str(value)] for field, value in fields.items()}))
    except Refusal as refusal:
        return str(refusal)


def found_by(seat_session, search):
    """What a search of the story shows, less the marks that would break a secret word in two."""
    return re.sub("</?mark>", "", asked_by(seat_session, "story", search=search, more="log"))


def parts_about(seat_session, id):
    """Each part that a page can ask for about one character: their sheet, and the pad with them on either side."""
    said = [asked_by(seat_session, "sheet", who=id)]
    for first, second in (([id], []), (seat_session.snapshot().mine[:1], [id])):
        pad = json.dumps({"first": first, "second": second, "more": True})
        said += [asked_by(seat_session, name, pad=pad) for name in ("pad", "spells")]
    return "".join(said)


def parts_for(seat_session, gm):
    """The parts that a seat's page asks for once it is open, even about those whom only the GM knows of."""
    said = [parts_about(seat_session, who.id) for who in gm.snapshot().view.characters]
    said += [asked_by(seat_session, name) for name in ("undone", "callable", "elsewhere", "scenes")]
    said += [asked_by(seat_session, "correct", stamp=entry.stamp) for entry in gm.log(last=1)]
    said += [asked_by(seat_session, "scene-editor", scene=scene.id) for scene in gm.snapshot().view.scenes]
    said += [asked_by(seat_session, "story", part=part, editing="recap-1") for part in ("recaps", "people", "handouts")]
    said += [found_by(seat_session, letter) for letter in "ez"]
    for prompt in gm.prompts():
        said += [asked_by(seat_session, name, to=prompt.id) for name in ("cliche-odds", "answer-odds")]
    return "".join(said)


def printed_by(gm, character):
    """The sheet that the GM prints for one character, less the rest of the screen."""
    from risuskit.web.app import PAGES

    [sheet] = re.findall(
        r'(?s)<article class="sheet".*?</article>', PAGES["sheets"](_request(gm, who=[str(character)]))
    )
    return sheet


def to_read_aloud(gm):
    """What the Read aloud buttons would say in every scene."""
    from risuskit.web.prose import tappable

    written = "".join(tappable(scene.text, ()).html for scene in gm.snapshot().view.scenes)
    return "\n".join(re.findall(r'(?s)<button class="aloud".*?</button>', written))


class _InProcess:
    """Stands in for the server's worker processes."""

    def run(self, seat_session, command, **options):
        return seat_session.run(command, **options)

    def report(self, seat_session, question):
        return seat_session.prepared_query(question).answer(60)


def _request(seat_session, **fields):
    from risuskit.web.server.seat_request import SeatRequest

    return SeatRequest(seat_session, _InProcess(), fields, "/")


def answer_of(seat_session, line):
    try:
        return text_of(seat_session.run(line))
    except Refusal as refusal:
        return text_of(refusal)


def text_of(answer):
    """A refusal, or a reply with its JSON."""
    return str(answer) if isinstance(answer, Refusal) else str(answer) + msgspec.json.encode(answer.data).decode()


def secrets_in(text):
    return {found[0].lower() for found in LEAK.finditer(text)}


def leak_in(text, told=()):
    """The surroundings of the first secret that the GM has not told."""
    leaks = [found for found in LEAK.finditer(text) if found[0].lower() not in told]
    return leaks and text[max(0, leaks[0].start() - 200) : leaks[0].end() + 80]
