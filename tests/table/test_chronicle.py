"""The chronicle: what it tells, whose it is, and that it stands alone."""

import random
import re
from html import unescape
from io import BytesIO

import pytest
from PIL import Image
from playing import game

from risuskit import Refusal, Table
from risuskit.campaign.prep import name_of_picture
from risuskit.campaign.seats import PUBLIC
from risuskit.commands.parsing.lines import join
from risuskit.intake.pictures import prepared
from risuskit.paper.chronicle import page
from risuskit.readers.privacy import HINT, has_hint

CAST = ['add "Ann: Knight (3)" --hero', 'add "Bo: Thief (3)" --hero', 'add "Troll: Brute (2)" --npc']


def story_of(chronicle):
    told = "\n".join(re.findall(r'(?s)<div class="told"[^>]*>(.*?)</div>', chronicle.html))
    return [unescape(re.sub("<[^>]*>", "", line)) for line in told.splitlines() if line.strip()]


def seated(*lines):
    table = game(*CAST)
    sam, kit = (table.seat_session(table.join(name).id) for name in ("Sam", "Kit"))
    for line in ("seat Sam --give Ann", "seat Kit --give Bo", *lines):
        table.run(line)
    return table, sam, kit


def give_picture(table, to, size, seed=0):
    Image.frombytes("RGB", size, random.Random(seed).randbytes(3 * size[0] * size[1])).save(noise := BytesIO(), "BMP")
    data = prepared("noise.bmp", noise.getvalue())
    table.run(f"picture {to} --kept {name_of_picture(data)}", pictures=[data])
    return name_of_picture(data)


def test_the_story_has_scenes_talk_and_outcomes_and_no_dice_or_bookkeeping():
    table = game(*CAST, "scene Bridge", "move Troll --to Bridge", 'say "Fog rolls in."', "say Halt! --as Troll")
    table.run('roll Ann --tn 10 --for "vaulting the rail" --dice =12')
    for dice in ("=12 / =3", "=3 / =5", "=8 / =2"):
        table.run(f'attack Ann Troll --dice "{dice}"')
    for line in ("end", "heal --all", "roll 3d6", "rule open-rolls on", "roll Bo --tn 20 --dice =4", "say Oops"):
        table.run(line)
    table.run("withdraw")
    table.run("roll Bo --tn 5 --dice =9")
    table.run("undo")
    told = story_of(table.chronicle())
    assert told[told.index("Fog rolls in.") :] == [
        "Fog rolls in.",
        "Troll Halt!",
        "vaulting the rail Ann, as Knight, succeeds.",
        "Ann and Troll square off.",
        "Ann hits Troll. Troll is out of the fight.",
        "The fight ends, after 3 rounds.",
        "Bo, as Thief, fails.",
    ]
    assert told[:2] == ["Enter Ann, Bo and Troll.", "Bridge"]


def test_a_players_own_has_their_whispers_handouts_and_notes_and_nobody_elses_does():
    table, sam, kit = seated("whisper Ann Psst", "note Burn --title Letter --to Ann", "note Diary --on Ann")
    own, others = sam.chronicle(), [table.chronicle(), kit.chronicle(), table.seat_session(PUBLIC.id).chronicle()]
    assert "<bdi>Sam</bdi>’s own chronicle" in own.html and "Sam’s chronicle" in own.name
    for word in ("Psst", "Burn", "Letter", "Diary"):
        assert word in own.html and not any(word in one.html for one in others)
    assert others[0] == others[2] and "own chronicle" not in others[0].html


def test_of_two_like_entries_only_the_one_that_is_hidden_or_revealed_changes():
    table = game(*CAST)
    numbers = [table.run(line).entry for line in ("say One", "say Two", "whisper Ann Three", "whisper Ann Four")]
    table.run(f"hide --entry {numbers[0]}")
    table.run(f"reveal --entry {numbers[3]}")
    table.run('say "Five %% Six %%"')
    assert story_of(table.chronicle())[1:] == ["Two", "GM, whispering to Ann Four", "Five"]


def test_every_line_of_a_long_journal_is_told_in_its_own_session():
    table = game()
    for number in range(700):
        table.run(f"say Line{number}" if number != 400 else "night")
    assert story_of(table.chronicle()) == [f"Line{number}" for number in range(700) if number != 400]
    assert story_of(table.chronicle(-1)) == [f"Line{number}" for number in range(401, 700)]
    with pytest.raises(Refusal, match="1 to 2"):
        table.chronicle(3)


def test_a_recap_and_a_thread_are_there_once_they_are_shared():
    table = game(*CAST, "say Dawn", 'recap --text "We **won**."', 'thread "Who paid?"')
    assert not re.search("won|Who paid", table.chronicle().html.partition("<body>")[2])
    table.run("recap --share")
    table.run('thread --edit "Who paid?" --public')
    assert re.search(r"(?s)We <strong>won</strong>.*Who paid\?", table.chronicle().html)


def test_users_text_stays_text():
    evil = "<img src=x>{0}</style>"
    table, sam, _ = seated(join(["title", evil]), join(["rename", "Ann", evil]), join(["scene", evil]))
    sam.run(join(["say", evil]))
    table.run(join(["note", f"{evil} ![a](http://localhost/a.png) [b](javascript:c)", "--title", evil, "--public"]))
    chronicle = sam.chronicle()
    assert chronicle.html.count("</style>") == 1 and not re.search('<img|<script|href="[^#d]', chronicle.html)
    assert f"{evil} {evil}" in story_of(chronicle) and not set("</>") & set(chronicle.name)


def test_it_holds_no_seat_even_if_a_link_was_pasted_into_the_game():
    table, sam, _ = seated()
    link = f"http://localhost:7478/at/game/{sam.seat.id}/?key={sam.seat.secret}"
    sam.run(join(["say", f"Mine is {link} or just {sam.seat.secret}"]))
    table.run(join(["note", f"[Join]({link})", "--title", "Links", "--public"]))
    table.run("seat Kit --renew")
    for chronicle in (table.chronicle(), sam.chronicle()):
        assert not any(word in chronicle.html for word in ("localhost", sam.seat.id, sam.seat.secret))
        assert "Ann Mine is (link removed) or just (link removed)" in story_of(chronicle)


def test_each_picture_is_there_once_and_only_if_it_was_shown():
    table = game(*CAST, "scene Bridge", "prep Cave")
    portrait, shown = give_picture(table, "Ann", (640, 480)), give_picture(table, "--scene Bridge", (90, 60), 1)
    give_picture(table, "--scene Cave", (90, 60), 2)
    table.run("picture --scene Bridge --show")
    table.run("scene Cave")
    html = table.chronicle().html
    assert re.findall('<image id="picture-(\\w+)', html) == [portrait, shown]
    assert html.count(f'href="#picture-{portrait}"') == 2


def test_pictures_shrink_to_suit_a_chat_and_words_never_do(monkeypatch):
    table = game("scene Bridge", "say Dawn")
    give_picture(table, "--scene Bridge", (1500, 400))
    table.run("picture --scene Bridge --show")
    assert table.chronicle().remarks == []
    monkeypatch.setattr(page, "FOR_A_CHAT", 450_000)
    fitted = table.chronicle()
    assert len(fitted.html.encode()) < 450_000 and ["reduced" in one for one in fitted.remarks] == [True]
    monkeypatch.setattr(page, "FOR_A_CHAT", 1000)
    over = table.chronicle()
    assert "Nothing has been cut" in over.remarks[-1] and "<image" in over.html and "Dawn" in story_of(over)


def test_only_the_fonts_that_it_needs_go_in():
    assert [game(f"say {word}").chronicle().html.count("font/woff2") for word in ("Lodz", "Łódź")] == [2, 4]


def test_the_command_writes_a_file_and_never_over_one(risus):
    with Table.new(risus.folder / "game.risus") as table:
        table.join("Sam")
        for line in (CAST[0], "seat Sam --give Ann", "whisper Ann Psst"):
            table.run(line)
        common = table.chronicle().html
        with pytest.raises(Refusal, match="only works on the command line"):
            table.run("chronicle ours.html")
    for _ in range(2):
        risus.ok("--campaign", "game.risus", "chronicle")
    assert [one.read_text("utf-8") for one in risus.folder.glob("game - chronicle*.html")] == [common, common]
    risus.ok("--campaign", "game.risus", "chronicle", "sam.html", "--seat", "sam")
    assert "never overwritten" in risus.refused("--campaign", "game.risus", "chronicle", "sam.html")
    assert "Psst" in (risus.folder / "sam.html").read_text("utf-8")


@pytest.mark.parametrize(
    "text", ["Secret: a", "ſecret: a", "HİDDEN: a", "hıdden: a", "A DM.", "admit", "“Secret door”"]
)
def test_the_quick_look_for_private_parts_misses_none(text):
    assert has_hint(text) == bool(re.search(HINT, text)) == (text not in ("admit", "“Secret door”"))
