"""An adventure that is written out reads back the same, with its ids and its private parts."""

from itertools import count
from random import Random

import pytest
from msgspec.structs import replace

from risuskit.readers.adventure.adventure import Adventure, Chapter, Member, WrittenNote, WrittenTable
from risuskit.readers.adventure.read import read_adventure
from risuskit.readers.adventure.write import write_adventure
from risuskit.readers.statblock.sheet import Sheet, SheetCliche, SheetCounter

TITLES = ["The Quay", "Heroes", "Scene 2: Fog", "Act I", "A *b* [c] #", "Up <!-- id: 9 -->", "5%% off %%", "GM notes"]
TITLES += ["Up {#up}", "Dock #west", "A ==b== :: c"]
PARAGRAPHS = [
    "It rains.",
    "> Read this out.",
    "> [!secret]\n> The vicar did it.",
    "Secret: The vicar did it.",
    "A kind man <!-- or not --> waves.",
    "%%\nGhost: Haunter (4)\n\n## Cellar\n%%",
    "<!-- never closed",
    "100%% sure",
    "Typed <!-- id: 3 -->",
    "#### GM notes\n\nHe lies.",
    "# Big",
    "Scene 4: The end",
    "Ghost: Haunter (4)",
    "Counters: Rope 3",
    "[[The killer|a kind old man]]",
    "<aside>\nNever closed",
    "{{descriptive\nFog.\n}}",
    "- [ ] Oil the gate. #chores",
    "See ![a map](map.png) and ![[rules.pdf]].",
    "Odile",
]
ASIDES = ["", "Tall.", "Tall. <!-- or not -->", "%% never closed"]


def random_adventure(random):
    numbers = count(1)

    def maybe():
        return random.random() < 0.4

    def id():
        return random.choice(["", f"{next(numbers)}", f"c-1.{next(numbers)},{next(numbers)}"])

    def name(word):
        return f"{word} " + "".join(chr(ord("a") + int(digit)) for digit in str(next(numbers))).title() + "o"

    def some(make):
        return [make() for _ in range(random.randrange(3))]

    def text():
        return "\n\n".join(random.sample(PARAGRAPHS, random.randrange(4)))

    def counter():
        return SheetCounter(name(random.choice(["Doom", "No. 2"])), 2, random.choice([None, 6]))

    def member(off_stage=False):
        counters, many, shown = some(counter), random.choice(["", "", "3", "2d6"]), random.randrange(3)
        sheet = Sheet(
            name("Porter"),
            (SheetCliche("Lifter", 3),),
            count=3 if many == "3" else None,
            description=random.choice(ASIDES),
            counters=tuple(counters),
            sidekicks=(Sheet(name("Dog"), (SheetCliche("Biter", 1),)),) if maybe() else (),
            notes=random.choice(ASIDES),
        )
        secret = [one.name for one in counters if maybe()]
        marks = {"numbers_hidden": shown == 1, "numbers_shown": shown == 2, "secret_counters": secret}
        return Member(sheet.name, sheet, many, maybe(), off_stage, "face.png" if maybe() else "", id=id(), **marks)

    def note():
        shown_to = ["everyone"] if maybe() else []
        return WrittenNote(random.choice(["", *TITLES]), text(), maybe(), shown_to=shown_to, id=id())

    def chapter(title, is_opening=False):
        shown, secret = some(counter), some(counter)
        cast = some(lambda: member(is_opening and maybe()))
        cast += [Member(one.name, count="2", off_stage=is_opening, id=id()) for one in shelf if maybe()]
        ids = {one.name: token for one in [*shown, *secret] if (token := id())}
        parts = {"counters": shown, "secret_counters": secret, "counter_ids": ids}
        return Chapter(title, text(), cast=cast, notes=some(note), id=id(), **parts)

    def table():
        rows = "| d2 | Result |\n|---|---|\n| 1 | Fog %% the ghost %% |\n| 2 | Sun |"
        return WrittenTable(name("Weather"), rows, maybe(), id=id())

    shelf = some(member)
    return Adventure(
        chapter(random.choice(["", *TITLES]), is_opening=True),
        ["risus"],
        heroes=some(member),
        shelf=shelf,
        tables=some(table),
        scenes=some(lambda: chapter(random.choice(TITLES))),
    )


def without_lines(adventure):
    casts = [chapter.cast for chapter in (adventure.opening, *adventure.scenes)]
    for things in (adventure.heroes, adventure.shelf, adventure.tables, *casts):
        things[:] = [replace(one, line=0) for one in things]
    return replace(adventure, unplaced=[])


@pytest.mark.parametrize("seed", range(60))
def test_a_written_adventure_reads_back_equal(seed):
    adventure = random_adventure(Random(seed))
    assert without_lines(read_adventure(write_adventure(adventure))) == adventure


def test_an_id_stays_with_its_own_line_when_more_is_typed_around_it():
    text = "## The Quay <!-- id: 4 --> by night\n\nCook: Cook (2)\nPorter: Lifter (3) <!-- id: 5,6 -->\nCat: Cat (1)"
    (scene,) = read_adventure(text).scenes
    assert (scene.title, scene.id) == ("The Quay by night", "4")
    assert [(one.name, one.id) for one in scene.cast] == [("Cook", ""), ("Porter", "5,6"), ("Cat", "")]
