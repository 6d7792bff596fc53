"""Those who come and go give away nothing that is hidden: beings, passers-by, and visitors to a secret site."""

import pytest
from hiding import everything_for
from playing import game

MAGE = 'add "Mordred: Sorcery (4d8), Wizard (4), Rank 2"'
SUMMONINGS = {
    "Familiar": 'cast Mordred "Summon Familiar" --dice "=20 / =20 / =4"',
    "Wisp": 'affront Mordred --name Wisp --summon 1 --delayed --after "1 hour" --dice =20',
    "Cherub": 'invoke Mordred Cherub --agent --spend 4 --duration "1 hour" --dice "6 6 6"',
    "Manikin": 'invoke Mordred Manikin --homunculus --spend 4 --trappings 4 --duration "1 hour"',
    "Shade": "daimon Mordred --name Shade --earlier",
}


def watcher_of(table):
    return table.seat_session(table.link("watch").id)


def read_by(seat_session):
    return [str(line) for entry in seat_session.log() for line in entry.lines]


@pytest.mark.parametrize("hiding", ["--secret", "--scene Crypt"])
@pytest.mark.parametrize("being", SUMMONINGS)
def test_what_a_hidden_caster_summons_is_hidden(being, hiding):
    table = game("rule faith on", f"{MAGE} {hiding}")
    before = everything_for(watcher_of(table))
    table.run(SUMMONINGS[being])
    assert table.character(being).name == being
    assert everything_for(watcher_of(table)) == before
    table.run(f"reveal {being}" if hiding == "--secret" else "scene Crypt")
    assert being in everything_for(watcher_of(table))


@pytest.mark.parametrize("being", SUMMONINGS)
def test_what_a_caster_in_view_summons_is_in_view(being):
    table = game("rule faith on", MAGE, SUMMONINGS[being])
    assert being in everything_for(watcher_of(table))


def test_a_hidden_heros_player_alone_sees_and_holds_what_they_summon():
    table = game(MAGE)
    sam = table.seat_session(table.join("Sam").id)
    table.run("seat Sam --give Mordred")
    table.run("hide Mordred")
    sam.run("daimon Mordred --name Shade")
    table.seat_session().run("answer yes")
    assert table.character("Shade").id in sam.snapshot().mine
    assert "Shade" not in everything_for(watcher_of(table))


def test_the_spirit_that_a_hidden_sorcerer_angers_is_hidden():
    table = game("rule faith on", f"{MAGE} --secret")
    before = everything_for(watcher_of(table))
    assert "angry spirit" in str(table.run('invoke Mordred Ward --spend 2 --duration "1 hour" --dice "1 1"'))
    assert everything_for(watcher_of(table)) == before


@pytest.mark.parametrize(
    ("option", "read"), [("--stage", "Agatha Brine walks on."), ("", "Passer-by: Agatha Brine")], ids=["on", "drawn"]
)
def test_players_learn_only_the_name_of_a_passer_by(option, read):
    table = game()
    reply = table.run(f'draw Passer-by {option} --dice "1 / 2 / 3 / 4"')
    assert "Night Watchman (3)" in str(reply)
    assert [line.strip() for line in read_by(watcher_of(table))] == [read]
    assert "Watchman" not in everything_for(watcher_of(table)) + str(table.run("journal --players"))
    table.run(f"reveal --entry {reply.entry} --in-full")
    assert "Night Watchman (3)" in everything_for(watcher_of(table))


def test_a_foe_brought_on_from_the_gms_own_table_keeps_their_numbers():
    table = game('table Lurkers --row "Ogre (5)" --row "Ogre (5), Lucky Shots 3"', "draw Lurkers --stage")
    assert [line.strip() for line in read_by(watcher_of(table))] == ["Ogre walks on."]


def test_a_player_who_draws_a_passer_by_reads_it_whole():
    table = game()
    sam = table.seat_session(table.join("Sam").id)
    assert "Night Watchman (3)" in str(sam.run('draw Passer-by --dice "1 / 2 / 3 / 4"'))


@pytest.mark.parametrize("leaving", ["depart Ann", "depart", "site Lair --remove"])
def test_leaving_a_secret_site_is_not_told(leaving):
    table = game("rule faith on", 'add "Ann: Poet (3)" --hero', "site Lair --faith witchcraft --secret")
    before = read_by(watcher_of(table))
    table.run("enter Lair Ann")
    table.run(leaving)
    assert read_by(watcher_of(table)) == before


def test_leaving_a_known_site_is_told():
    table = game('add "Ann: Poet (3)" --hero', "site Chapel", "enter Chapel Ann", "depart Ann")
    assert read_by(watcher_of(table))[-1] == "Ann leaves the site."
