"""The web table: from the GM's tap on Roll until the update has reached every seat's socket."""

import asyncio
import time
from io import BytesIO
from itertools import product
from random import Random

from PIL import Image

from benchmarks.campaigns import with_history
from benchmarks.measure import Row, percentile
from benchmarks.pages import PATIENCE, Page, empty_data_folder, megabytes, serving
from risuskit import Table
from risuskit.campaign.prep import name_of_picture
from risuskit.web.server.open_campaigns import key_of

ENTRIES = 100_000
TABLES = 50
HEAVY = (
    'odds advise "Ann: Knight ({}), Poet ({}), Lucky Shots 3 + Bo: Thief ({}), Cook ({}) + Cy ({})" '
    '"Ogre ({}d{}) + Troll ({})"'
)
HEAVY_NUMBERS = ((5, 6, 7), (4, 5, 6), (5, 6, 7), (4, 5, 6), (3, 4, 5), range(5, 10), (8, 10), range(4, 10))


def seat_company(path, players, foes):
    """For each seat, the GM's first, what its `Page` needs. The GM has a foe and a hero on the pad."""
    with Table.open(path) as table:
        seats = [table.link("gm")]
        for number in range(players):
            table.do("add", f"Hero {number}: Knight (4), Poet (3), Cook (2), Liar (1)")
            seats.append(table.join(f"Player {number}"))
            table.do("seat", seats[-1].name, give=f"Hero {number}")
            table.seat_session(seats[-1].id).run("defence usual")
        table.do("add", f"Goblin x{foes}: Sneak (4), Biter (2)", npc=True)
        picks = [table.character(name).id for name in ("Goblin 1", "Hero 0")]
    return [(f"/at/{key_of(path)}/{seat.id}/", seat.secret, picks if seat.is_gm else ()) for seat in seats]


def put_up_a_map(path):
    """Gives everyone a place on it. Returns its picture, and their ids."""
    Image.new("RGB", (1600, 1000)).save(data := BytesIO(), "WEBP")
    picture = name_of_picture(data.getvalue())
    with Table.open(path) as table:
        table.run("prep Quay --text Wet.")
        table.run(f"picture --scene Quay --kept {picture}", pictures=[data.getvalue()])
        table.run("map --scene Quay --show --width 100")
        ids = [one.id for one in table.view().characters if not one.off_stage]
        for id in ids:
            table.seat_session().place(picture, id, (0.5, 0.5))
    return picture, ids


async def sit(origin, company):
    return [await Page(origin, *seat).open() for seat in company]


async def fight(pages, actions, pause, delay=0.0):
    """Milliseconds for each attack. Every fourth action heals, so that nobody falls, and is not counted."""
    gm, times, first = pages[0], [], time.perf_counter() + delay
    for number in range(actions):
        await asyncio.sleep(first + number * pause - time.perf_counter())
        heals, start = number % 4 == 3, time.perf_counter()
        awaited = {page: page.revision + 1 for page in pages}  # players count their own revisions
        reply = await asyncio.wait_for(gm.request("do/heal" if heals else "do/roll", gm.pad), PATIENCE)
        if b"Nobody is hurt" in reply:  # after three ties, and players are not told of it
            awaited = {gm: awaited[gm]}
        took = max([await page.hears(revision) for page, revision in awaited.items()]) - start
        times += [] if heals else [1000 * took]
    return times


async def drag(pages, picture, ids):
    """Milliseconds for each move, at the pace of a drag."""
    times = []
    for number in range(120):
        await asyncio.sleep(0.1)
        move, start = (picture, ids[number % len(ids)], [number / 1000, 0.25]), time.perf_counter()
        await pages[0].move(*move)
        times.append(1000 * (max([await page.sees(*move) for page in pages]) - start))
    return times


async def ponder(page, stop):
    """Asks one heavy question after another, and none twice."""
    questions = list(product(*HEAVY_NUMBERS))
    Random(0).shuffle(questions)
    for numbers in questions:
        await page.request("do/command", {"line": HEAVY.format(*numbers)})
        if stop.is_set():
            return


async def read_journal(page, stop):
    while not stop.is_set():
        await page.request("journal")


async def one_table(origin, company, figures):
    pages, stop = await sit(origin, company), asyncio.Event()
    moves = await drag(pages, *figures)
    calm = await fight(pages, 120, 0.1)
    pondering = asyncio.create_task(ponder(pages[-1], stop))
    busy = await fight(pages, 120, 0.1)
    stop.set()
    await asyncio.wait_for(pondering, PATIENCE)
    stop.clear()
    reading = asyncio.create_task(read_journal(pages[-1], stop))
    read = await fight(pages, 120, 0.1)
    stop.set()
    await reading
    await asyncio.gather(*[page.close() for page in pages])
    return [
        Row(f"attack to 8 seats, 40 characters, {ENTRIES:,} entries, p95", percentile(calm, 0.95), "ms", 50),
        Row("the same while a seat asks heavy odds questions, p95", percentile(busy, 0.95), "ms", 50),
        Row("the same while a player downloads the journal, p95", percentile(read, 0.95), "ms", 50),
        Row("a figure's move on that table's map to 8 seats, p95", percentile(moves, 0.95), "ms", 50),
    ]


async def many_tables(origin, companies, pid):
    tables = [await sit(origin, company) for company in companies]
    fights = await asyncio.gather(*[fight(pages, 16, 1, at / len(tables)) for at, pages in enumerate(tables)])
    memory, times = megabytes(pid), [took for times in fights for took in times]
    odds = [took for pages in tables for took in pages[0].odds_ms]
    await asyncio.gather(*[page.close() for pages in tables for page in pages])
    return [
        Row(f"{len(tables)} tables of 6 seats, each acting once a second, p95", percentile(times, 0.95), "ms", 150),
        Row("the server's memory then, with its odds workers", memory, "MB", 200),
        Row("the pads' fresh odds then, p95", percentile([*filter(None, odds)], 0.95), "ms"),
        Row("the pads' odds that were turned away as too many", 100 * odds.count(None) / len(odds), "%"),
    ]


def run():
    with empty_data_folder() as folder:
        path = with_history(folder / "long.risus", ENTRIES)
        company = seat_company(path, players=7, foes=31)
        figures = put_up_a_map(path)
        with serving(path) as (_, origin):
            yield from asyncio.run(one_table(origin, company, figures))
    with empty_data_folder() as folder:
        paths = [with_history(folder / f"{number}.risus", 30) for number in range(TABLES)]
        companies = [seat_company(path, players=5, foes=3) for path in paths]
        with serving(paths[0]) as (pid, origin):
            yield from asyncio.run(many_tables(origin, companies, pid))
