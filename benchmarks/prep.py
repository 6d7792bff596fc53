"""Opening the Prep page, and from an adventure to its rated scenes."""

from random import Random

from playwright.sync_api import sync_playwright

from benchmarks.measure import Row, forget, median_ms
from benchmarks.pages import empty_data_folder, serving
from risuskit import Table
from risuskit.web.server.open_campaigns import key_of
from tests.chromium import launch

WORDS = [
    "the",
    "road",
    "runs",
    "on",
    "past",
    "a",
    "mill",
    "and",
    "down",
    "to",
    "the",
    "river",
    "where",
    "an",
    "old",
    "ferry",
    "waits",
    "for",
    "evening",
    "tide",
]
TRADES = ["Pikeman", "Cook", "Poet", "Thief", "Miller", "Drover", "Fiddler"]


def prose(chance, lines):
    return "\n".join(" ".join(chance.choices(WORDS, k=18)) for _ in range(lines)).capitalize() + "."


def cliches(chance, count):
    return ", ".join(f"{trade} ({chance.randint(2, 4)})" for trade in chance.sample(TRADES, count))


def adventure(scenes, rules="risus"):
    """Four heroes, and in each scene a leader with one to six followers."""
    chance = Random(2)
    parts = [f"# Long\n\nRules: {rules}\n\n## Heroes", *[f"Hero {name}: {cliches(chance, 3)}" for name in "ABCD"]]
    parts.append("## Shelf\n\nGuard: Soldier (2)\n\n## Tables\n\n### Sky\n\n- Sun\n- Rain")
    for number in range(scenes):
        parts += [
            f"## Scene {number}",
            f"> {prose(chance, 1)}",
            prose(chance, 8),
            f"Boss {number}: {cliches(chance, 2)}",
        ]
        parts += [f"Guard x{chance.randint(1, 6)}", f"### Handout: Letter {number}", prose(chance, 2)]
    return "\n\n".join(parts)


def loading(text):
    return median_ms(lambda: Table.new(seed=1).do("load", text=text), 5, lambda: forget("risuskit.commands.adventures"))


def opening_prep(scenes):
    """The milliseconds until a browser shows the Prep page with its first chance, and the kilobytes of its HTML."""
    parts = [adventure(0)]
    for number in range(scenes):
        parts += [f"## Scene {number}", prose(Random(number), 4), f"Boss {number}: {cliches(Random(number), 2)}"]
        parts += [f"### Handout: Letter {number}", "Come at once.", f"### Handout: Bill {number}", "Four pence."]
    with empty_data_folder() as folder:
        with Table.new(path := folder / "prep.risus") as table:
            table.do("load", text="\n\n".join(parts))
            secret = table.link("gm").secret
        with serving(path) as (_, origin), sync_playwright() as playwright:
            page, root = launch(playwright).new_page(), f"{origin}/at/{key_of(path)}/gm/"
            page.goto(f"{root}?key={secret}")

            def open_it():
                page.goto(f"{root}prep")
                page.wait_for_selector("#scene-list .tag:not(:empty)")

            taken = median_ms(open_it, 5)
            return taken, len(page.request.get(f"{root}prep").body()) / 1000


def run():
    yield Row("the Prep page of 150 scenes, as HTML", opening_prep(150)[1], "kB", 400)
    yield Row("opening Prep with 1,000 scenes and 2,000 notes, until it has chances", opening_prep(1000)[0], "ms", 1000)
    yield Row("loading an adventure of 12 scenes", twelve := loading(adventure(12)), "ms", 100)
    yield Row("ten times the scenes", loading(adventure(120)) / twelve, "x", 12)
    for rules in ("risus", "ironsides"):
        table = Table.new(seed=1)
        table.do("load", text=adventure(12, rules))
        yield Row(
            f"rating all 12, under {rules}", median_ms(lambda table=table: table.run("scenes"), 3, forget), "ms", 1000
        )
