"""Opening the story so far and searching it, after 50 game nights and 100,000 entries."""

import os
import shutil
import statistics

from playwright.sync_api import sync_playwright

from benchmarks.chronicle import chronicle_rows
from benchmarks.long_campaign import long_campaign
from benchmarks.measure import Row, median_ms
from benchmarks.pages import empty_data_folder, serving
from risuskit import Table
from risuskit.web.server.open_campaigns import key_of
from tests.chromium import launch

RUNS = 9
SEARCHES = {
    "bronte": "a name",
    "cafe key": "two words",
    "say": "a command's name",
    "eavesdropping": "a word of 2,000 secret rolls",
    "zeppelin": "a word that is nowhere",
}
_PAINTED = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))"
_TURN = """([chip, shown]) => new Promise((done) => {
  const start = performance.now();
  const painted = () => done(performance.now() - start);
  const look = () => (document.querySelector(shown) ? setTimeout(painted) : requestAnimationFrame(look));
  document.querySelector(chip).click();
  requestAnimationFrame(look);
})"""


def _in_a_browser(table, origin, player):
    def link(seat):
        return f"{origin}/at/{key_of(table.path)}/{seat.id}/?key={seat.secret}"

    def opened(page, address):
        table.run("roll Nigel")  # so that nothing is left over from the last time
        page.goto(address)
        return page.evaluate(_PAINTED)

    def turned(page, part, shown):
        page.click("#read-log")
        table.run("roll Nigel")
        page.wait_for_timeout(400)
        return page.evaluate(_TURN, [f"#read-{part}", shown])

    with sync_playwright() as playwright:
        browser, rows = launch(playwright), []
        gm, phone = browser.new_page(), browser.new_page(viewport={"width": 390, "height": 844})
        gm.goto(link(table.link("gm")))
        for part in ("recaps", "people", "handouts"):
            address = f"{link(table.link('gm')).partition('?')[0]}story?part={part}"
            times = [opened(gm, address) for _ in range(RUNS)]
            rows.append(Row(f"the GM's Story page opens at {part}", statistics.median(times), "ms", at_most=200))
        gm.close()
        phone.goto(link(player))
        phone.click("#tab-story")
        for part, shown in (("recaps", ".night"), ("people", ".person"), ("handouts", ".handout")):
            times = [turned(phone, part, shown) for _ in range(RUNS)]
            rows.append(Row(f"a player's Story tab turns to {part}", statistics.median(times), "ms", at_most=200))
    return rows


def run():
    """Making the campaign takes a minute. RISUS_LONG_CAMPAIGN may name one that `benchmarks.long_campaign` has made."""
    with empty_data_folder() as folder:
        made, path = os.environ.get("RISUS_LONG_CAMPAIGN"), folder / "long.risus"
        with Table.open(shutil.copy(made, path) if made else long_campaign(path)) as table:
            player = next(seat for seat in table.seats() if seat.name == "Sam")
            for who, seat in (("the GM", table.seat_session()), ("a player", table.seat_session(player.id))):
                whole = median_ms(lambda seat=seat: str(seat.run("story")), before=lambda: table.run("roll Nigel"))
                yield Row(f"story, for {who}", whole, "ms", at_most=200)
                for words, kind in SEARCHES.items():
                    found = median_ms(lambda seat=seat, words=words: seat.story(words), 5)
                    yield Row(f"{who} searches for {kind}", found, "ms", at_most=200)
            with serving(path) as (_, origin):
                yield from _in_a_browser(table, origin, player)
                yield from chronicle_rows(table, origin)
