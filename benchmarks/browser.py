"""The play page in Chromium on a slow machine: from a tap on Roll, or a changed field, until the answer is painted."""

import asyncio
import time

from playwright.sync_api import sync_playwright

from benchmarks.measure import Row, percentile
from benchmarks.pages import empty_data_folder, serving
from benchmarks.web import seat_company, sit
from risuskit import Table
from risuskit.table.demos import start_demo
from risuskit.web.server.open_campaigns import key_of
from tests import chromium, looking

SCENES, SLOWER, TAPS = 12, 4, 60
TIMER = """() => {
    const result = document.getElementById("result");
    window.timed = new Promise((done) => document.addEventListener("click", ({ timeStamp }) => {
        const watcher = new MutationObserver(() => {
            watcher.disconnect();
            // A message that is posted as a frame begins is read once that frame is painted.
            requestAnimationFrame(() => {
                const { port1, port2 } = new MessageChannel();
                port1.onmessage = () => done(performance.now() - timeStamp);
                port2.postMessage(0);
            });
        });
        watcher.observe(result, { childList: true });
    }, { once: true, capture: true }));
}"""


def adventure(path):
    """Seven heroes, two goblins and 51 others, in 12 scenes."""
    Table.new(path).close()
    company = seat_company(path, players=7, foes=2)
    with Table.open(path) as table:
        for number in range(SCENES):
            blocks = [
                f"Boss {number}: Schemer (9), Duellist (3)",
                f"Guard of {number} x{3 + (number < 3)}: Soldier (2)",
            ]
            table.do("add", "\n\n".join(blocks), scene=f"Scene {number}")
        table.do("scene", "Scene 0")
        assert len(table.view().characters) == 60
    return company


def taps(link):
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(viewport={"width": 1366, "height": 768})
        page.goto(link)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        for number in range(TAPS):
            if number % 3 == 0:  # so that nobody falls
                page.locator("#said").fill("/heal --all")
                page.keyboard.press("Enter")
                page.wait_for_timeout(500)
            for name in ("Hero 0", "Boss 0"):
                page.locator("#cast").get_by_role("button", name=name, exact=True).click()
            page.locator("#fight-odds").wait_for()
            page.wait_for_timeout(900)
            box = page.locator("#pad .go").bounding_box()
            page.evaluate(TIMER)
            page.mouse.click(box["x"] + 20, box["y"] + 20)
            time.sleep(0.3)  # the driver shares the processor
            yield page.evaluate("window.timed")
            assert page.locator("#result .total").count() == 2, page.locator("#result").inner_text()


PRICED = """() => new Promise((done) => document.addEventListener("input", ({ timeStamp }) => {
    const watcher = new MutationObserver(() => {
        watcher.disconnect();
        requestAnimationFrame(() => {
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => done(performance.now() - timeStamp);
            port2.postMessage(0);
        });
    });
    watcher.observe(document.querySelector(".workings"), { childList: true });
}, { once: true, capture: true }))"""
FIELDS = {"An Affront spell": "Transformation", "Body Control": "By how many dice"}


def prices(link):
    """In a form that is open over the play page."""
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(viewport={"width": 1366, "height": 768})
        page.goto(link)
        for name in ("Hero 0", "Boss 0"):
            page.get_by_role("button", name=name, exact=True).click()
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        for kind, label in FIELDS.items():
            page.get_by_role("button", name="Magic", exact=True).click()
            page.locator("#spells").get_by_role("link", name=kind).click()
            page.get_by_label(label, exact=True).fill("3")
            for number in range(TAPS // len(FIELDS)):
                page.wait_for_timeout(500)
                page.evaluate(f"() => {{ window.timed = ({PRICED})(); }}")
                page.keyboard.press("ArrowDown" if number % 2 else "ArrowUp")
                time.sleep(0.3)
                yield page.evaluate("window.timed")
            page.get_by_role("button", name="Close", exact=True).click()


async def stagings(origin, company):
    pages, times = await sit(origin, company), []
    for number in range(1, 121):
        await asyncio.sleep(0.1)
        awaited, start = {page: page.revision + 1 for page in pages}, time.perf_counter()
        await pages[0].request("do/stage", {"title": f"Scene {number % SCENES}"})
        times.append(1000 * (max([await page.hears(revision) for page, revision in awaited.items()]) - start))
    await asyncio.gather(*[page.close() for page in pages])
    return times


def first_sight(folder):
    """What the GM's page shows and fetches, with the demo's fight scene started."""
    with start_demo("marrow", path := folder / "marrow.risus") as table:
        table.do("scene", "The Greenhouse")
        seat = table.link("gm")
    with serving(path) as (_, origin), sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(viewport={"width": 1366, "height": 768})
        page.goto(f"{origin}/at/{key_of(path)}/{seat.id}/?key={seat.secret}")
        yield Row("the first load, fonts included", sum(looking.loaded(page).values()) / 1000, "kB", 250)
        page.reload()
        yield Row("requests on a reload, the socket included", len(looking.loaded(page)) + 1, "", 5)
        for width, height, most in ((1366, 768, 35), (390, 844, 13)):
            page.set_viewport_size({"width": width, "height": height})
            yield Row(f"controls in view at {width}×{height}", len(looking.controls_in_view(page)), "", most)


def run():
    with empty_data_folder() as folder:
        yield from first_sight(folder)
        company = adventure(folder / "night.risus")
        with serving(folder / "night.risus") as (_, origin):
            base, secret, _ = company[0]
            times = list(taps(f"{origin}{base}?key={secret}"))
            yield Row(
                f"from a tap on Roll to its result painted, {SLOWER}x slower, p95", percentile(times, 0.95), "ms", 60
            )
            yield Row("the same, median", percentile(times, 0.5), "ms")
            times = list(prices(f"{origin}{base}?key={secret}"))
            yield Row(
                f"from a changed field to its price painted, {SLOWER}x slower, p95", percentile(times, 0.95), "ms", 100
            )
            times = asyncio.run(stagings(origin, [(base, secret, ()) for base, secret, _ in company]))
            yield Row("staging a scene to 8 seats, p95", percentile(times, 0.95), "ms", 50)
