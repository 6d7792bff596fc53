"""Downloading the chronicle, and how it looks and prints with no server."""

import pypdfium2
from looking import flaws

LONG = "Wilhelmina Featherstonehaugh-Cholmondeley of the Marshes"


def test_each_seat_downloads_the_one_that_is_theirs(duel, served, gm, client):
    seat = duel.join("Sam")
    for line in ("title Ours", 'add "Zoë: Spy (3)" --hero', "seat Sam --give Zoë", "whisper Zoë Psst"):
        duel.run(line)
    sam = client(f"{served.link.partition('?')[0].removesuffix('gm/')}{seat.id}/?key={seat.secret}")
    own, common = sam.get("chronicle"), duel.chronicle().html
    assert "Psst" in own.text and own.headers["content-disposition"].startswith("attachment")
    others = [gm.get("chronicle"), client(served.watch).get("api/chronicle"), sam.get("chronicle?common=on")]
    assert [one.text for one in others] == [common] * 3
    assert [gm.get(f"api/chronicle?night={night}").status_code for night in ("1", "2", "x")] == [200, 422, 422]


def test_it_fetches_nothing_looks_well_and_prints_what_is_folded(table, browser, tmp_path):
    lines = [f'title "{LONG}"', f'add "{LONG}: Spy (3)" --hero', f'scene "{LONG}"', 'add "Troll: Brute (2)" --npc']
    lines += ["say Halt! --as Troll", f'recap --text "{LONG} won." --share', f'thread "{LONG}?" --public', "night"]
    for line in [*lines, f'note Beware --title "{LONG}" --public', "say Dusk"]:
        table.run(line)
    (file := tmp_path / "chronicle.html").write_text(table.chronicle().html, "utf-8")
    with browser.new_context() as context:
        page, fetched = context.new_page(), []
        page.on("request", lambda request: fetched.append(request.url))
        page.on("console", lambda message: fetched.append(message.text))
        page.goto(file.as_uri())
        assert not page.get_by_text("Dusk").is_visible()
        printed = "".join(one.get_textpage().get_text_bounded() for one in pypdfium2.PdfDocument(page.pdf()))
        assert "Halt!" in printed and "Dusk" in printed
        page.get_by_role("link", name="Session 1 as it happened").click()
        page.get_by_text("Halt!").wait_for()
        assert flaws(page) == []
    assert [one for one in fetched if not one.startswith("data:")] == [file.as_uri()]
