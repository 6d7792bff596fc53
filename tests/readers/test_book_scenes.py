"""From printed words to passages, scenes and selections."""

import textwrap

import pytest

from risuskit.dice.formula import written
from risuskit.parts.places import Place
from risuskit.readers.book.finding import find
from risuskit.readers.book.passages import passages_of
from risuskit.readers.book.printed import PrintedPage, Word
from risuskit.readers.book.selection import selection_of
from risuskit.readers.markdown import as_plain_text
from risuskit.readers.privacy import private_parts
from risuskit.readers.statblock.read import read_sheets
from risuskit.readers.tables.read import laid_out, read_pasted

STORY = (
    "When the party arrives here they will find the door ajar and flour all over the floor. If the heroes search the "
    "room, they find wet footprints that lead to the stairs, and a lamp that is still warm."
)
RULES = (
    "Your character has ten dice to share among clichés. When the rules call for it, you roll the dice of one cliché, "
    "and each player in the game may do the same, as in the example."
)
MILLER = "Crooked Miller (4), Knife Thrower (3), Liar (2)"


def line(text, left=50, top=100, size=10, page=1):
    """Sets a line. A word that begins with ^ is bold, and with / italic; a tab is a wide gap."""
    words = []
    for cell in text.split("\t"):
        for word in cell.split():
            bare = word.lstrip("^/")
            place = Place(page, left, top, left + len(bare) * size / 2, top + size)
            words.append(Word(bare, place, size, word[0] == "^", word[0] == "/"))
            left = place.right + size / 2
        left += 3 * size
    return words


def column(*paragraphs, left=50, top=100, page=1):
    """Sets paragraphs. One that begins with # is a large heading, and with ## a smaller one."""
    lines = []
    for paragraph in paragraphs:
        size = {"#": 24, "##": 14}.get(paragraph.split()[0], 10)
        for text in (one for part in paragraph.lstrip("# ").split("\n") for one in textwrap.wrap(part, 50)):
            lines.append(line(text, left, top, size, page))
            top += size * 1.2
        top += 8
    return lines


def book(*pages):
    return [PrintedPage(number, 600, 1200, lines) for number, lines in enumerate(pages, 1)]


def adventure(*paragraphs):
    return find(book(column("# Trouble at Teasel Mill", "A short adventure for three heroes.", *paragraphs)))


def sure(findings):
    return {one.title: one for one in findings.scenes if one.is_sure}


@pytest.mark.parametrize(
    "margins",
    [
        ["Monthly Dungeon - by A. Weaver - March 1"],
        ["© A. Weaver, who drew the map too"],
        ["Continued on the next page...", "... continued from page 1"],
        ["1 The Yard", "The Loft 2", "3 The Weir"],
        [title for title in ("The Yard", "The Loft", "The Weir", "The Race") for _ in range(2)],
    ],
)
@pytest.mark.parametrize("top", [20, 1150])
def test_a_running_head_or_foot_is_in_no_passage(margins, top):
    pages = [
        [*column(STORY, top=150 + 9 * number, page=number), line(text, top=top, page=number)]
        for number, text in enumerate(margins, 1)
    ]
    assert " ".join(one.text for one in passages_of(book(*pages))) == " ".join([STORY] * len(margins))


def test_the_value_under_genre_or_tone_is_no_scene():
    found = adventure("## Genre", "## Fantasy", STORY, "## Tone", "## Serious", STORY, "## The Yard", STORY)
    assert list(sure(found)) == ["The Yard"]


def test_a_heading_at_the_top_of_each_page_is_no_page_number():
    pages = [[line(f"^Scene ^{at}", top=60, page=at), *column(STORY, top=150 + 9 * at, page=at)] for at in (1, 2, 3)]
    assert list(sure(find(book(*pages)))) == ["Scene 1", "Scene 2", "Scene 3"]


def test_a_sentence_runs_on_over_columns_and_pages_without_their_furniture():
    def page(number, *lines):
        return [line("Teasel Mill", top=20, page=number), *lines, line(str(number), top=1100, page=number)]

    first = page(
        1, line("The wheel turns all night, though the mill-", top=900), line("race has been dry since the", 320)
    )
    [passage] = passages_of(book(first, page(2, line("flood.", page=2))))
    assert passage.text == "The wheel turns all night, though the millrace has been dry since the flood."
    assert [(one.page, one.left) for one in passage.places()] == [(1, 50), (1, 320), (2, 50)]
    start = passage.text.index("millrace")
    assert [one.text for one in passage.words_in(start, start + 8)] == ["mill-", "race"]


def test_boxes_are_read_from_the_top_whatever_their_order_in_the_file():
    lines = [line("Second.", top=300), line("Third.", 320, 100), line("First.", top=100)]
    assert [one.text for one in passages_of(book(lines))] == ["First.", "Second.", "Third."]


def test_the_rows_of_a_table_are_passages_with_cells():
    rows = passages_of(book([line("Mill Cat\tMouser (3)"), line("Old Dog\tSleeper (2)", top=112)]))
    assert [[row.text[a:b].strip() for a, b in row.cells] for row in rows] == [
        ["Mill Cat", "Mouser (3)"],
        ["Old Dog", "Sleeper (2)"],
    ]


def test_headings_are_scenes_but_not_an_introduction_a_stat_block_or_the_credits():
    found = adventure(
        *("## Introduction", STORY, "## The Yard", STORY, "## The Loft", STORY),
        *("## Jasper Grist", f"Clichés: {MILLER}", "He hides behind the sacks."),
        *("## The Weir", STORY, "## Credits", "Drawn by a friend."),
    )
    scenes = sure(found)
    assert (found.title, list(scenes)) == ("Trouble at Teasel Mill", ["The Yard", "The Loft", "The Weir"])
    assert "Jasper Grist" not in [one.title for one in found.scenes]
    assert [[found.characters[at].name for at in one.cast] for one in scenes.values()] == [[], ["Jasper Grist"], []]
    assert scenes["The Loft"].text == f"{STORY}\n\nJasper Grist\n\nClichés: {MILLER}\n\nHe hides behind the sacks."
    assert scenes["The Weir"].text == STORY
    assert found.opening.endswith(f"Introduction\n\n{STORY}")


@pytest.mark.parametrize(
    ("form", "title"),
    [
        ("^{}. ^{}: ", "{}. {}"),
        ("{}) {}. ", "{}) {}"),
        ("## {}.{}\n", "{}. {}"),
        ("{}] {}. ", "{}] {}"),
        ("Room {}: {} – ", "Room {}: {}"),
        ("## Scene {}: {}\n", "Scene {}: {}"),
    ],
)
def test_numbered_rooms_are_scenes_though_nobody_is_in_them(form, title):
    rooms = list(enumerate(["Yard", "Loft", "Weir"], 1))
    parts = [(form.format(*room) + STORY).split("\n") for room in rooms]
    scenes = sure(adventure(*(part for both in parts for part in both)))
    assert {name: one.text for name, one in scenes.items()} == {title.format(*room): STORY for room in rooms}


@pytest.mark.parametrize("name", ["^Captain ^Grist", "^CPT ^Grist", "^Grist", "^Old ^Captain ^Grist"])
def test_a_room_does_not_give_away_who_is_in_it(name):
    found = adventure(f"^1. ^Yard: {STORY}", f"^2. ^Captain ^Grist: {STORY}", f"{name}: {MILLER}")
    assert list(sure(found)) == ["1. Yard", "Place 2"]


def test_a_rule_book_and_a_roster_have_no_sure_scenes():
    rules = [part for name in ("1. Fights", "2. The Long Rest", "3. Growing") for part in (f"## {name}", RULES)]
    roster = [part for name in ("Jasper Grist", "Nan Teasel", "Tom Weir") for part in (f"## {name}", MILLER)]
    assert [sure(find(book(column(*parts)))) for parts in (rules, roster)] == [{}, {}]


def test_a_page_of_setting_is_not_surely_a_scene():
    text = "The millers are a proud folk, and they keep to the valley. Any adventure may begin among its many wheels."
    [scene] = find(
        book(column(text, *["Their flour is grey and their bread is worse, but nobody says so."] * 3))
    ).scenes
    assert not scene.is_sure


def test_a_page_with_no_headings_is_one_scene():
    [scene] = find(book(column(STORY, f"^Jasper ^Grist: {MILLER}"))).scenes
    assert (scene.title, scene.is_sure, scene.cast) == ("The adventure", True, (0,))
    assert scene.text == f"{STORY}\n\n**Jasper Grist:** {MILLER}"


def test_a_scanned_book_holds_nothing():
    found = find(book([], []))
    assert (found.scenes, found.characters, found.opening, selection_of([]).text) == ((), (), "", "")


def words_of(lines):
    return [word for one in lines for word in one]


@pytest.mark.parametrize(
    "text",
    ["<!-- a --> b", "%% a %% b", "[a](b.md) ![[c]] [[d|e]]", "*a* _b_ `c` ~~d~~ &amp; a\\b", "12) a", "> a", "[a]: b"],
)
def test_a_books_text_stays_text(text):
    markdown = selection_of(line(text)).text
    assert (as_plain_text(markdown), list(private_parts(markdown))) == (text, [])


@pytest.mark.parametrize("way", ["italic", "quoted", "boxed", "cued"])
def test_text_to_read_aloud_is_a_quotation(way):
    said = "A cold wind blows flour into your eyes, and somewhere a wheel begins to turn."
    above = column(STORY + (" Read this aloud:" if way == "cued" else ""))
    text = {"italic": "/" + said.replace(" ", " /"), "quoted": f'"{said}"'}.get(way, said)
    below = [line(one, 80 if way == "boxed" else 50, 180 + 12 * at) for at, one in enumerate(textwrap.wrap(text, 32))]
    assert selection_of(words_of(above + below)).text.split("\n\n")[1].replace('"', "") == f"> {said}"


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        (MILLER, [4, 3, 2]),
        ("Crooked Miller 4, Liar 2", [4, 2]),
        ("Crooked Miller (4)", [4]),
        ("Crooked Miller (4) - He waters the flour.\nLiar (2) - He denies it.", [4, 2]),
    ],
)
def test_any_list_in_a_box_is_one_character_who_may_be_named_above_it(text, dice):
    [page] = book(column("^Nan ^Teasel: Weaver (3), Gossip (2)", f"^Jasper ^Grist\n{text}"))
    [one] = selection_of(words_of(page.lines[2:]), page).characters
    assert "Jasper Grist" in (one.name, *(one.other_names if dice == [4] else ()))
    assert [cliche.dice for cliche in read_sheets(one.text)[0].cliches] == dice


def test_two_of_one_cliche_in_a_box_are_two_characters():
    found = selection_of(line("By day it is a rat. Mill Rat (2). By night it is worse. Mill Rat (4).")).characters
    assert [read_sheets(one.text)[0].cliches[0].dice for one in found] == [2, 4]


ROWS = [
    "1\tRain",
    "2\tA pedlar who sells nothing",
    "\tbut left shoes",
    "3\tFog",
    "4\tWolves come down from",
    "\tthe hills",
    "5–6\tquiet",
]


def rows_at(rows, left=50):
    return [line(row, left, 100 + 12 * at) for at, row in enumerate(rows)]


@pytest.mark.parametrize("layout", ["rows", "numbers first", "side by side", "across"])
def test_rows_in_a_box_are_a_table(layout):
    words = words_of([line("d6\tOmen", top=88), *rows_at(ROWS)])
    if layout == "numbers first":
        words.sort(key=lambda word: word.place.left > 50)
    elif layout != "rows":
        words = words_of(
            [line("d6\tOmen", top=88), *rows_at(ROWS[:4]), line("d6\tOmen", 300, 88), *rows_at(ROWS[4:], 300)]
        )
        words.sort(key=lambda word: word.place.top if layout == "across" else 0)
    rows, dice = laid_out(*read_pasted(selection_of(words).table, "Omens"))
    assert written(dice) == "1d6"
    assert [(row.high, row.text) for row in rows] == [
        (1, "Rain"),
        (2, "A pedlar who sells nothing but left shoes"),
        (3, "Fog"),
        (4, "Wolves come down from the hills"),
        (6, "quiet"),
    ]


def test_prose_in_a_box_is_no_table_and_nobody():
    selection = selection_of(words_of(column("## The Yard", STORY)))
    assert (selection.title, selection.table, selection.characters) == ("The Yard", "", ())
