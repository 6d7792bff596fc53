"""A scene's site: from commands, in an adventure, and as players see it."""

import pytest
from playing import check_undo_and_redo, effects_on, game, pools_in, refusal_of

from risuskit.campaign.seats import PUBLIC
from risuskit.commands.adventures.gathering import gathered
from risuskit.commands.parsing.lines import join
from risuskit.parts.sites import Site
from risuskit.readers.adventure.adventure import Adventure, Chapter
from risuskit.readers.adventure.read import read_adventure
from risuskit.readers.adventure.write import write_adventure
from risuskit.secrecy.sight import Sight

PRIEST = 'add "Priest: Religion (4)" --hero'
CHURCH = "site Church --faith religion --trappings 4"
TIE = '--dice "=10 / =10"'


def church(*lines):
    return game(PRIEST, CHURCH, *lines, rules="ironsides")


def at(table):
    return {site.name: site.present for site in table.view().sites}


def public(table):
    return Sight(PUBLIC, table._snapshot()).campaign


def test_a_site_is_left_with_its_scene_and_never_had_those_off_stage():
    table = church('add "Hag: Witchcraft (4)" --scene Heath', "scene Nave", "enter Church")
    assert at(table) == {"Church": ["Priest"]}
    table.run("scene Heath")
    assert pools_in(table.run(f"attack Priest Hag {TIE}")) == ["4d6", "4d6"]
    table.run("scene Nave")
    assert at(table) == {"Church": ["Priest"]}


@pytest.mark.parametrize("scene", [[], ["scene Nave"]])
def test_a_walk_on_is_at_the_site_for_her_first_roll(scene):
    table = church(*scene, "enter Church")
    assert "2d6" in str(table.run('odds attack Priest "Hag: Witchcraft (4)"'))
    assert pools_in(table.run(f'attack Priest "Hag: Witchcraft (4)" {TIE}')) == ["8d6", "2d6"]
    table.run("scene")
    assert at(table) == {"Church": []}


def test_a_banishing_strikes_a_spirit_that_came_to_the_site_late():
    table = church("wizard Priest 2", "enter Church", 'add "Imp: Imp (2), Energy 2" --walk-on')
    table.run('attack Imp Priest --dice "=7 / =7"')
    table.run("banish Priest --quick --result injury")
    assert table.character("Imp").wizardry.injuries == 1


def test_whoever_comes_on_is_at_the_site_and_under_its_spells_until_they_go_off():
    table = church('add "Hag: Witchcraft (4)" --scene Heath', "prep Nave --site Church", "effect Church Awe 1")
    assert at(table) == {"Church": []}
    for line in ("scene Nave", "move Hag", 'add "Verger (2)"'):
        table.run(line)
    assert at(table) == {"Church": ["Priest", "Hag", "Verger"]}
    assert effects_on(table, "Hag") == [("Awe", 1)]
    table.run("move Hag --off")
    assert at(table) == {"Church": ["Priest", "Verger"]}
    assert effects_on(table, "Hag") == []


def test_someone_who_steps_out_stays_out_until_the_next_scene():
    table = church("prep Nave --site Church", "prep Vestry --site Church", "scene Nave", "depart Priest", "roll Priest")
    assert at(table) == {"Church": []}
    table.run("scene Vestry")
    assert at(table) == {"Church": ["Priest"]}


@pytest.mark.parametrize("line", ["depart", "prep Nave --site -", "site Church --remove"])
def test_a_scene_can_lose_its_site(line):
    table = church("scene Nave", "enter Church", line, 'add "Verger (2)"')
    assert [one.site for one in table.view().characters] == [None, None]
    assert table.view().scene.site == ""


def test_a_site_that_is_made_for_a_scene_is_unknown_to_players_until_it_is_staged():
    table = game(PRIEST)
    assert str(table.run("prep Tomb --site Barrow")) == "Tomb is at Barrow, which is a new site."
    assert not public(table).all(Site)
    table.run("scene Tomb")
    assert [one.name for one in public(table).all(Site).values()] == ["Barrow"]


@pytest.mark.parametrize("hiding", ["hide Barrow", "site Barrow --secret"])
@pytest.mark.parametrize("arriving", ["scene Tomb", "enter Barrow"])
def test_a_secret_site_stays_secret(hiding, arriving):
    table = game(PRIEST, "prep Tomb --site Barrow", hiding, arriving, rules="ironsides")
    assert at(table) == {"Barrow": ["Priest"]}
    seen = repr(public(table).entities())
    assert "Barrow" not in seen and str(table.view().sites[0].id) not in seen


def test_it_all_undoes():
    lines = ["enter Church", 'add "Verger (2)"', "prep Nave --site Crypt", "scene Nave", "site Crypt --remove", "scene"]
    check_undo_and_redo(church(), lines)


def adventure(first="Church (religion, 4 Trappings, 50 people)", second="Church"):
    return f"# Hunt\n\n## Nave\n\nSite: {first}\n\nHag: Witchcraft (4)\n\n## Vestry\n\nSite: {second}\n\nIt is cold.\n"


def load(table, text, *options):
    return table.run(join(["load", "--text", text, *options]))


def described(table):
    return [(one.name, one.faith, len(one.trappings), one.people) for one in table.view().sites]


def test_an_adventure_gives_its_scenes_a_site():
    table = game(PRIEST, rules="ironsides")
    load(table, adventure())
    assert described(table) == [("Church", "religion", 4, 50)]
    assert [(one.site, one.text) for one in table.view().scenes] == [("Church", ""), ("Church", "It is cold.")]
    assert not public(table).all(Site)
    foretold = str(table.run("scenes Nave")).splitlines()[-1]
    table.run("scene Nave")
    assert foretold == str(table.run("scenes Nave")).splitlines()[-1]
    assert "the heroes win 95%" in foretold
    assert pools_in(table.run(f"attack Priest Hag {TIE}")) == ["8d6", "2d6"]


def test_a_second_load_follows_the_file_where_the_gm_has_changed_nothing():
    table = game(PRIEST, rules="ironsides")
    load(table, adventure())
    table.run("scene Nave")
    load(table, adventure("Church (religion, 2 Trappings)"))
    assert described(table) == [("Church", "religion", 2, 1)]
    assert pools_in(table.run(f"attack Priest Hag {TIE}")) == ["6d6", "3d6"]
    load(table, adventure("Ruin", "Church (religion, 2 Trappings)"))
    assert at(table) == {"Church": [], "Ruin": ["Priest", "Hag"]}


@pytest.mark.parametrize("line", ["site Church --trappings 1", "hide Church"])
def test_a_second_load_keeps_what_the_gm_has_done_to_the_site(line):
    table = game(PRIEST, rules="ironsides")
    load(table, adventure())
    table.run(line)
    before = dict(table._snapshot().all(Site))
    for text in (adventure(), adventure("Church (sorcery)")):
        load(table, text)
        assert table._snapshot().all(Site) == before


def test_a_file_does_not_reveal_a_site_unasked():
    table = game(PRIEST)
    load(table, adventure("Church (religion, secret)"))
    table.run("scene Nave")
    load(table, adventure("Church (religion)"))
    assert not public(table).all(Site)


def test_a_download_has_the_sites_and_changes_nothing_when_it_is_loaded_again():
    table = church("prep Nave --site Church", "prep Vestry --site Church", "prep Tomb --site Barrow", "hide Barrow")
    text = write_adventure(gathered(table._snapshot()))
    written = [line for line in text.splitlines() if line.startswith("Site")]
    assert written == [
        "Site: Church (religion, ground, company, words, ingredients)",
        "Site: Church",
        "Site: Barrow (secret)",
    ]
    before, other = table.view(), game(rules="ironsides")
    load(table, text)
    assert table.view() == before
    load(other, text)
    assert described(other) == described(table)


@pytest.mark.parametrize("name", ["St. Mary's", "Room (2)", "*Hall*", "A <!-- B", "Fish & Chips, Ltd.", "Ærø"])
@pytest.mark.parametrize("nature", [{}, {"faith": "sorcery"}, {"people": 9, "secret": True}])
def test_any_site_reads_back_as_it_was_written(name, nature):
    written = Adventure(Chapter("A"), scenes=[Chapter("B", "Site: Not this one", site=Site(0, name, **nature))])
    assert read_adventure(write_adventure(written)) == written


@pytest.mark.parametrize("line", ["Site: a ruined mill above the town.", "Site: The mill (see page 4)"])
def test_a_sentence_about_a_site_is_only_text(line):
    [scene] = read_adventure(f"## Mill\n\n{line}").scenes
    assert (scene.site, scene.text) == (None, line)


@pytest.mark.parametrize(
    ("sites", "said"),
    [
        (["Church (2 Trappings)"], "belong to a Faith"),
        (["Church (religion, 9 Trappings)"], "Trappings at a site"),
        (["Church (religion)", "Church (sorcery)"], "describe the site Church differently"),
        (["Priest"], "The name Priest is taken"),
    ],
)
def test_a_site_that_cannot_be_so_is_refused(sites, said):
    assert said in refusal_of(game(PRIEST), join(["load", "--text", adventure(*sites)]))
