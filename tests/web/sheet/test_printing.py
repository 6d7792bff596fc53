"""Sheets as a browser prints them."""

import pypdfium2 as pdfium
from tapping import go_to


def test_each_hero_starts_a_page_and_a_long_tale_and_much_gear_run_on_whole(game, share, visit):
    for line in ('add "Ann: Knight (4)" --hero', 'add "Bo: Cook (3)" --hero', 'add "Imp x2: Pest (2)" --npc'):
        game.run(line)
    words, gear = [f"word{at}." for at in range(900)], [f"Thing{at}x" for at in range(40)]
    game.do("set", "Ann", "tale", " ".join(words))
    for name in gear:
        game.do("give", "Ann", name)
    page = visit(share(game))
    go_to(page, "Print sheets")
    page.wait_for_load_state()
    for paper in ("A4", "Letter"):
        *anns, bos, foes = [one.get_textpage().get_text_range() for one in pdfium.PdfDocument(page.pdf(format=paper))]
        assert [one for one in gear if one not in anns[0]] == []
        assert [one for one in "".join(f"{text} " for text in anns).split() if one.startswith("word")] == words
        assert ("Cook" in bos, "word" in bos, "".join(foes.split()).count("Pest")) == (True, False, 2)


def test_a_dropped_weapon_is_not_called_stowed(war, share, client):
    war.do("add", "Ann: Soldier (3)\nGear: Sword, Helmet\n\nBo: Thief (3)", hero=True)
    for line in ("stow Ann Helmet", 'attack Ann Bo --dice "=9 / =9"', "complication Ann --outcome weapon"):
        war.run(line)
    gm = client(share(war).link)
    printed, sheet = gm.get("sheets").text, gm.post("ask/sheet", data={"who": war.character("Ann").id}).text
    for text in (printed, sheet):
        assert (text.count("stowed"), "dropped" in text) == (1, True)
    assert "Pick up Sword" in sheet
