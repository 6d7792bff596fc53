"""A sheet that the GM prints for a player holds what that player may see, and no more."""

import re

import pytest

SECRETS = [
    "rule faith on",
    'add "Ann: Soldier (4), Witchcraft (4d8)" --hero',
    'add "Zqhag: Sorcery (4d8)" --secret',
    "effect Ann Zqcurse 2 --harmful --secret",
    "effect Ann Zqdrain 1 --harmful --modifies soldier --secret",
    "counter Zqdread 2 --on Ann --secret",
    'brew Ann Zqphiltre --spend 2 --shelf-life "1 day" --duration "1 hour" --secret --dice 6',
    'invoke Zqhag Chill --on Ann --spend 2 --duration "1 hour" --dice "6 6"',
    "site Zqlair --faith religion --trappings 3 --secret",
    "enter Zqlair Ann",
]


def sheets_in(page):
    return "".join(re.findall(r'(?s)<article class="sheet".*?</article>', page.text))


@pytest.mark.parametrize("hiding", [[], ["hide Ann"], ["hide Ann --numbers"]])
def test_a_heros_printed_sheet_is_the_one_that_their_player_sees(game, share, client, hiding):
    for line in SECRETS:
        game.run(line)
    seat = game.join("Sam")
    for line in ["seat Sam --give Ann", *hiding]:
        game.run(line)
    links, address = share(game), f"sheets?who={game.character('Ann').id}"
    printed = sheets_in(client(links.link).get(address))
    assert "Soldier" in printed
    assert "Chill" in printed
    assert "Zq" not in printed
    assert printed == sheets_in(client(links.link_for(seat)).get(address))


def test_a_foes_printed_sheet_is_whole(game, share, client):
    game.run('add "Troll: Brute (3)" --npc')
    game.run("effect Troll Zqcurse 2 --secret")
    assert "Zqcurse" in sheets_in(client(share(game).link).get("sheets"))
