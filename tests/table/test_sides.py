"""Heroes, allies, bystanders and foes."""

import pytest
from adventuring import load, plan, written
from playing import game, pools_in, refusal_of

from risuskit import Refusal, Table
from risuskit.parts.character import are_opposed

AL = 'add "Al: Sorcery (4), Mage (4), Rank 1"'
SUMMONINGS = [
    'invoke Al Imp --agent --spend 3 --dice "3 3"',
    "affront Al --name Imp --summon 2 --dice =20",
    "daimon Al --name Imp",
]


def sides(table: Table) -> dict[str, str | None]:
    return {one.name: one.side for one in table.view().characters}


def shown(table: Table) -> dict[str, str | None]:
    """The side of everyone whom a watcher can see."""
    return {one.name: one.side for one in table.seat_session(table.link("watch").id).snapshot().view.characters}


def test_heroes_and_allies_are_opposed_to_foes_and_bystanders_to_nobody():
    every = ("hero", "ally", "bystander", "foe")
    opposed = {(one, other) for one in every for other in every if are_opposed(one, other)}
    assert opposed == {("hero", "foe"), ("ally", "foe"), ("foe", "hero"), ("foe", "ally")}


@pytest.mark.parametrize("summoning", SUMMONINGS)
def test_a_summoned_being_follows_its_master_from_side_to_side(summoning):
    table = game(AL, summoning, rules="ironsides")
    assert sides(table) == {"Al": "foe", "Imp": "foe"}
    table.run("hero Al")
    assert sides(table) == {"Al": "hero", "Imp": "ally"}
    assert shown(table) == {"Al": "hero", "Imp": "ally"}
    table.run("side Al bystander")
    assert sides(table) == {"Al": "bystander", "Imp": "bystander"}
    assert shown(table) == {"Al": None, "Imp": None}
    table.run("side Al hero")
    table.run("remove Al")
    assert sides(table) == {"Imp": "ally"}
    table.run("undo 4")
    assert sides(table) == {"Al": "foe", "Imp": "foe"}


def test_each_sidekick_follows_their_own_master():
    table = game("rule sidekicks on", 'add "Scout x2: Tracker (3)\nSidekick: Dog: Hound (2)"', 'hero "Scout 2"')
    assert sides(table) == {"Scout 1": "foe", "Scout 2": "hero", "Dog 1": "foe", "Dog 2": "ally"}


def test_a_summoned_being_that_turns_on_its_master_still_seems_an_ally():
    table = game(f"{AL} --hero", SUMMONINGS[0], "side Imp foe", rules="ironsides")
    assert (sides(table)["Imp"], shown(table)["Imp"]) == ("foe", "ally")


def test_players_are_shown_no_side_but_the_one_that_the_gm_declares():
    table = game('add "Mayor: Liar (3)" --side foe', 'add "Tom: Guard (2)" --side ally')
    assert shown(table) == {"Mayor": None, "Tom": None}
    table.run("side Mayor --seems ally")
    assert (sides(table)["Mayor"], shown(table)["Mayor"]) == ("foe", "ally")
    assert "Mayor: Liar (3) · foe, shown as ally" in str(table.run("show"))
    table.run("side Mayor --seems unknown")
    assert shown(table)["Mayor"] is None


def test_an_ally_who_is_lent_to_a_seat_is_a_hero_until_taken_back():
    table = game('add "Tom: Guard (2)" --side ally')
    table.join("Sam")
    assert "--make-hero" in refusal_of(table, "seat Sam --give Tom")
    table.run("seat Sam --give Tom --make-hero")
    assert sides(table) == {"Tom": "hero"}
    table.run("seat Sam --take Tom")
    assert sides(table) == {"Tom": "ally"}


def test_a_hero_who_changes_side_has_their_numbers_hidden():
    table = game('add "Kay: Knight (4)" --side hero', "side Kay foe")
    kay = table.character("Kay")
    assert (kay.hero, kay.side, kay.numbers_open, kay.offered) == (False, "foe", False, False)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("side Kay", "Give a side"),
        ("side Kay --seems foe", "always know who is a hero"),
        ('add "Tom: Guard (2)" --hero --side foe', "both hero and foe"),
        ('add "Widow Grice"', "has no cliché"),
        ('add "Ogre: Brute (4" --side foe', ""),
        ('add "Porter x2d6 x3" --side bystander', ""),
        ('add "Ann\nBo" --side ally', "has no cliché"),
    ],
)
def test_what_has_no_meaning_is_refused(line, why):
    assert why in refusal_of(game('add "Kay: Knight (4)" --hero'), line)


@pytest.mark.parametrize(
    "words",
    [
        '"Widow Grice: keeps the inn"',
        '"Widow Grice\nDescription: keeps the inn"',
        '"Widow Grice" --description "keeps the inn"',
    ],
)
def test_someone_with_no_cliche_has_a_description_and_can_be_rated_later(words):
    table = game(f"add {words} --side bystander")
    grice = table.character("Widow Grice")
    assert (grice.side, grice.description, grice.cliches, grice.out) == ("bystander", "keeps the inn", [], False)
    table.run('cliche Grice "Innkeeper (2)"')
    assert pools_in(table.run("roll Grice")) == ["2d6"]


CRYPT = ('add "Kay: Knight (4)" --hero', 'add "Ghoul: Ghoul (4)" --scene Crypt')


def rating(table: Table) -> dict:
    return table.run("scenes").data[0]


def test_a_scenes_odds_count_allies_with_the_heroes_and_leave_out_bystanders():
    table = game(*CRYPT, 'add "Sexton: Digger (6)" --scene Crypt --side bystander')
    table.run('add "Far: Knight (6)" --scene Tower --side ally')
    assert rating(table)["win"] == pytest.approx(0.5)
    table.run("side Sexton ally")
    as_heroes = game(*CRYPT, 'add "Sexton: Digger (6)" --hero')
    assert rating(table)["win"] == rating(as_heroes)["win"] > 0.9
    assert "the heroes and 1 ally win" in str(table.run("scenes"))


def test_counting_foes_neither_copies_nor_sends_away_anyone_else():
    table = game(
        *CRYPT, 'add "Tom x3: Guard (1)" --scene Crypt --side ally', "add Grice --scene Crypt --side bystander"
    )
    table.run("foes Crypt 2")
    assert rating(table)["cast"] == ["Ghoul", "Tom 1", "Tom 2", "Tom 3", "Grice", "Ghoul 2"]


def test_the_listing_counts_a_spirit_with_no_cliche():
    table = game(CRYPT[0], 'add "Rat: Rat (1)" --scene Crypt', 'add "Demon: Energy 8" --scene Crypt')
    assert rating(table)["win"] < 0.01


def test_the_listing_names_a_foe_whom_it_cannot_count():
    table = game(*CRYPT, "add Stranger --scene Crypt --side foe", "add Grice --scene Crypt --side bystander")
    assert rating(table)["left_out"] == "Not counted, for want of a cliché: Stranger."
    assert "Stranger." in str(table.run("odds scene Crypt"))


INN = """# The Inn

## Allies

Abbot: Monk (3)

## Taproom

Bystander: Widow Grice: keeps the inn,
and hears everything.
Bystander: Drinker x2

Secret: Ally: Tom: Guard (2)

Seems ally: Mayor: Liar (3)

Ally: Knight (3)

Ally: the ostler will help if he is paid.
"""
AT_THE_INN = {
    "Abbot": "ally",
    "Widow Grice": "bystander",
    "Drinker 1": "bystander",
    "Drinker 2": "bystander",
    "Tom": "ally",
    "Mayor": "foe",
    "Ally": "foe",
}


def inn() -> Table:
    load(table := game(), INN)
    table.run("scene Taproom")
    return table


def test_an_adventure_gives_sides_and_its_download_loads_back_the_same():
    first = inn()
    load(second := game(), written(first))
    second.run("scene Taproom")
    for table in (first, second):
        assert sides(table) == AT_THE_INN
        assert shown(table) == dict.fromkeys(AT_THE_INN.keys() - {"Abbot", "Tom"}) | {"Mayor": "ally"}
        assert table.character("Grice").description == "keeps the inn, and hears everything."
        assert table.view().scene.text == "Ally: the ostler will help if he is paid."


def test_an_adventure_rolls_how_many_there_are_of_someone_with_no_cliche(table):
    load(table, "## Hall\n\nBystander: Drinker x1d6", dice="2")
    assert sides(table) == {"Drinker 1": "bystander", "Drinker 2": "bystander"}


def test_a_line_about_a_foe_under_a_stat_block_is_one_of_its_notes(table):
    load(table, "## Hall\n\nKay: Knight (3)\nFoe: Sir Rupert")
    assert [(one.name, one.notes) for one in table.view().characters] == [("Kay", "Foe: Sir Rupert")]


def test_one_character_cannot_be_written_on_two_sides(table):
    with pytest.raises(Refusal, match="Line 7: Tom is marked both ally and foe"):
        load(table, "## Hall\n\nAlly: Tom: Guard (2)\n\n## Yard\n\nFoe: Tom")


def test_a_second_load_changes_a_side_and_shows_nothing_unasked(table):
    load(table, "# A\n\n## Hall\n\nSecret: Tom: Guard (2)\n\nMayor: Liar (3)\n\nBystander: Grice")
    table.run("scene Hall")
    table.run("side Grice ally")
    edited = "# A\n\n## Hall\n\nSecret: Ally: Tom: Guard (2)\n\nSeems foe: Mayor: Liar (3)\n\nFoe: Grice"
    assert [(one["step"], one["name"], one["part"]) for one in plan(table, edited)] == [
        ("change", "Tom", "side"),
        ("show", "Mayor", "side shown to the players"),
        ("conflict", "Grice", "side"),
    ]
    load(table, edited)
    assert sides(table) == {"Tom": "ally", "Mayor": "foe", "Grice": "ally"}
    assert shown(table) == {"Mayor": None, "Grice": None}


def test_an_adventures_sidekick_follows_their_master_and_so_does_the_downloads():
    load(first := game("rule sidekicks on"), "## Hall\n\nAlly: Scout: Tracker (3)\nSidekick: Dog: Hound (2)")
    load(second := game(), written(first))
    for table in (first, second):
        assert sides(table) == {"Scout": "ally", "Dog": "ally"}
        table.run("side Scout foe")
        assert sides(table) == {"Scout": "foe", "Dog": "foe"}


@pytest.mark.parametrize(("text", "description"), [("Porter x2d6", ""), ("Porter ×2d6: idles", "idles")])
def test_the_number_of_those_with_no_cliche_may_be_rolled(text, description):
    table = game(f'add "{text}" --side bystander --dice "1 2"')
    found = [(one.name, one.side, one.description) for one in table.view().characters]
    assert found == [(f"Porter {number}", "bystander", description) for number in (1, 2, 3)]
