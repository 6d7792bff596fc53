"""A PDF on a real server: from its drop to its first page, turning pages, and play while the rest is read."""

import asyncio
import time
from io import BytesIO
from itertools import count
from random import Random

import httpx
from PIL import Image

from benchmarks.campaigns import with_history
from benchmarks.measure import Row, median_ms, percentile, seconds
from benchmarks.pages import PATIENCE, empty_data_folder, megabytes, serving
from benchmarks.prep import cliches, prose
from benchmarks.web import fight, seat_company, sit
from risuskit import Table
from risuskit.commands.books.marks import write_places
from risuskit.intake.books import read_book
from risuskit.parts.places import Place
from tests.printing import Page, pdf

WIDTH = 1200
"""Pixels across a page."""


def book(pages, size=0):
    """Each page is full, and has a scene and two characters. Pictures behind the words make up about `size` bytes."""
    chance = Random(1)
    texts = [
        f"# Place {chr(65 + page % 26)}{'x' * (page // 26)}\n\n{prose(chance, 20)}\n\n"
        f"*Keeper {page}*\n{cliches(chance, 3)}\n\n"
        f"{prose(chance, 24)}\n\nGuard {page}: {cliches(chance, 2)}\n\n{prose(chance, 8)}"
        for page in range(pages)
    ]
    pictures = [(0, 0, 595, 842, noise(chance, (size - sum(map(len, texts)) * 2) // pages))] if size else []
    return pdf(*[Page(text, pictures=pictures) for text in texts])


def noise(chance, size):
    """The largest JPEG of its kind that fits in so many bytes."""
    for side in count(round(size**0.5 * 1.5), -4):
        grain = Image.frombytes("RGB", (side // 2, side // 2), chance.randbytes((side // 2) ** 2 * 3))
        grain.resize((side, side)).save(jpeg := BytesIO(), "JPEG")
        if jpeg.tell() <= size:
            return jpeg.getvalue()
    return None


def leaf_through(client, path, data, pages, pid):
    """Returns the seconds to the first page, those of each turn and each box, and the most megabytes."""
    start = time.perf_counter()
    kept = client.post("book", params={"name": "long.pdf"}, content=data).raise_for_status().json()["book"]
    dropped = time.perf_counter() - start
    with Table.open(path) as table:
        digest = table.seat_session(table.link("gm").id).snapshot().view.books[0].digest

    def turn(number):
        client.post("ask/book-page", data={"book": kept, "page": number}).raise_for_status()
        client.get(f"book/{digest}/{number}", params={"width": WIDTH}).raise_for_status()

    def drag(number):
        box = write_places([Place(number, 40, 322, 400, 356)])
        assert "Keeper" in client.post("ask/book-offer", data={"book": kept, "at": box}).raise_for_status().text

    first, turns, boxes, memory = dropped + seconds(lambda: turn(1)), [], [], []
    for number in range(2, 42):
        turns.append(seconds(lambda number=number: turn(1 + number * 7 % pages)))
        boxes.append(seconds(lambda number=number: drag(1 + number * 7 % pages)))
        memory.append(megabytes(pid))
        time.sleep(0.3)
    return first, turns, boxes, max(memory)


async def while_playing(origin, company, work):
    seats = await sit(origin, company)
    reading, rolls = asyncio.create_task(asyncio.to_thread(work)), []
    while not reading.done():
        rolls += await fight(seats, 4, 0.1)
    await asyncio.gather(*[seat.close() for seat in seats])
    return *await reading, rolls


def measured(title, data, pages):
    with empty_data_folder() as folder:
        company = seat_company(path := with_history(folder / "book.risus", 30), players=4, foes=3)
        base, secret, _ = company[0]
        with serving(path) as (pid, origin):
            headers = {"Origin": origin, "Cookie": f"risus_seat={secret}"}
            with httpx.Client(base_url=origin + base, headers=headers, trust_env=False, timeout=PATIENCE) as client:
                work = while_playing(origin, company, lambda: leaf_through(client, path, data, pages, pid))
                first, turns, boxes, memory, rolls = asyncio.run(work)
    yield Row(f"{title}: from the drop until the first page is served", 1000 * first, "ms", 1000)
    yield Row("  turning a page, p95", 1000 * percentile(turns, 0.95), "ms", 150)
    yield Row("  a dragged box to its suggestion, p95", 1000 * percentile(boxes, 0.95), "ms", 150)
    yield Row("  the server's memory, with its other processes", memory, "MB", 400)
    yield Row("  an attack to 5 seats meanwhile, p95", percentile(rolls, 0.95), "ms", 50)


def run():
    small, large = (median_ms(lambda data=data: read_book("a.pdf", data), 3) for data in (book(15), book(150)))
    yield Row("reading and searching 150 pages, against 15", large / small, "x", 12)
    yield from measured("300 full pages", book(300), 300)
    yield from measured("40 pages of 50 MB", book(40, 50_000_000), 40)
    yield from measured("300 full pages of 50 MB", book(300, 50_000_000), 300)
