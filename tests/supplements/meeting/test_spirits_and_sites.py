"""Where spirits, possession, absence and sites meet the other rules."""

import pytest
from crossing import MO, TROLL, names_on, war
from playing import dice_of, effects_on, game, pools_in, refusal_of

POSSESSED = "calamity Dee --result 2 --strength 2 --duration 1week"


def test_power_is_energy_and_a_spirit_has_no_life_points():
    table = war('add "Angel: Warrior (3), Power 3"', 'add "Bo: Thug (4), Wound 2"', 'add "Hero: Power (3)"')
    angel = table.character("Angel")
    assert (angel.wizardry.spirit.energy, angel.life) == (3, None)
    assert pools_in(table.run('attack Bo Angel --dice "=24 / =3"')) == ["4d6", "3d6"]
    assert "`missile`" in refusal_of(table, "shoot Bo Angel --range 1")
    assert dice_of(table, "Hero") == [3]


def test_only_light_harms_a_disconnected_daimon():
    table = war('add "Al: Mage (3), Rank 1"', TROLL, "daimon Al --name Shade", "shadow Shade --connected off")
    table.run('cliche Shade "Lurker (2)"')
    assert "Only light" in refusal_of(table, "attack Troll Shade")
    table.run("affront Al --on Shade --damage deadly --dice =18")
    assert dice_of(table, "Shade") == [2]


@pytest.mark.parametrize(
    "summoning", ['invoke Al Imp --agent --spend 3 --dice "3 3"', "affront Al --name Imp --summon 2"]
)
def test_summoned_beings_are_spirits_to_banishing_and_commands(summoning):
    table = war('add "Al: Sorcery (4), Rank 2"', summoning)
    assert pools_in(table.run('command Al --on Imp --dice "=4 / =6"')) == ["2d6", "2d6"]
    table.run("banish Al --result down")
    assert (dice_of(table, "Imp"), table.character("Imp").wizardry) == ([1], None)
    assert "Imp is gone." in str(table.run("banish Al --result down --quick"))


def haunted():
    return war('add "Dee: Sorcery (4), Rank 1"', 'add "Laslo: Religion (4)"', POSSESSED)


@pytest.mark.parametrize(
    "line",
    [
        "dispel Laslo Possessed --spend 4",
        "affront Laslo --lifts Possessed",
        "roll Dee --using possessed --contest spiritual --pump 2",
        "attack Dee Laslo --using possessed --contest physical",
    ],
)
def test_a_possession_yields_to_nothing_but_spiritual_combat(line):
    table = haunted()
    table.run("malqu Dee")
    assert "Spiritual Combat" in refusal_of(table, line)


def test_an_exorcism_is_fought_against_the_spirits_might():
    table = haunted()
    assert pools_in(table.run('attack Laslo Dee --dice "=20 / =2"')) == ["4d6", "2d6"]
    assert "Possessed ends for Dee." in str(table.run('attack Laslo Dee --dice "=20 / =2"'))
    assert (dice_of(table, "Dee"), table.character("Dee").out) == ([4], False)


def test_a_spell_or_a_shot_leaves_a_possessing_spirit_whole():
    table = haunted()
    for line in (
        'add "Mo: Mage (4), Shock 1"',
        'attack Laslo Dee --dice "=9 / =9"',
        "shoot Mo Dee --range 4 --dice =4",
    ):
        table.run(line)
    table.run("affront Mo --on Dee --damage maim --dice =24")
    assert (effects_on(table, "Dee"), dice_of(table, "Dee")) == ([("Possessed", 2)], [2])


@pytest.mark.parametrize(
    "line",
    ["roll Dee", "attack Al Dee", "shoot Al Dee --range 1", "affront Al --on Dee", "hex Al --on Dee", "melee Al Dee"],
)
@pytest.mark.parametrize(
    "going",
    [
        ["calamity Dee --result 4"],
        ["chant Al --dice 1", "next", "sigil Al hurricane --quick --result down", "heal Dee"],
    ],
)
def test_someone_who_is_away_neither_acts_nor_is_attacked(going, line):
    table = war('add "Dee: Sorcery (4)"', 'add "Al: Mage (3), Rank 1, Wound 1"', *going)
    assert "Dee is away" in refusal_of(table, line)
    table.run("lift away")
    table.run(line)


def test_someone_borne_aloft_is_out_of_melee_and_of_nothing_else():
    table = war('add "Al: Mage (3), Rank 1"', 'add "Rat x3: Rat (2), Wound 1"', "team Rat", "chant Al --dice 1", "next")
    table.run('sigil Al waterspout --on "Rat 1" --quick')
    for line in ('melee "Rat 1" Al', 'melee Al "Rat 1"', 'odds fight "Rat 1" Al'):
        assert "aloft" in refusal_of(table, line)
    assert pools_in(table.run('attack Rat Al --dice "=9 / =9"')) == ["3d6", "3d6"]
    table.run('shoot "Rat 1" Al --range 99')


def hamlet():
    return war(
        'add "Laslo: Religion (6)"',
        'add "Meg: Farmer (3)"',
        'add "Tom: Farmer (3)"',
        "site Hamlet --people 50",
        "enter Hamlet Meg",
        "effect Hamlet Ill 3 --harmful --duration 1day",
    )


def test_an_effect_on_a_site_lies_on_whoever_is_there():
    table = hamlet()
    assert [effects_on(table, name) for name in ("Meg", "Tom")] == [[("Ill", 3)], []]
    table.run("enter Hamlet Tom")
    table.run("depart Meg")
    assert [effects_on(table, name) for name in ("Meg", "Tom")] == [[], [("Ill", 3)]]
    table.run("site Hamlet --remove")
    assert effects_on(table, "Tom") == []


def test_it_can_be_dispelled_from_one_of_them_or_from_all():
    table = hamlet()
    table.run("enter Hamlet Tom")
    table.run('dispel Laslo Ill --on Meg --spend 2 --dice "6"')
    assert [effects_on(table, name) for name in ("Meg", "Tom")] == [[("Ill", 2)], [("Ill", 3)]]
    table.run('dispel Laslo Ill --spend 4 --trappings 1 --dice "6 6"')
    assert [effects_on(table, name) for name in ("Meg", "Tom")] == [[], [("Ill", 1)]]


def test_borrowed_faith_resists_and_fights_spirits_but_not_thugs():
    table = war(
        'add "Meg: Farmer (3)"',
        'add "Dee: Sorcery (4)"',
        "site Abbey --faith religion --trappings 2",
        "enter Abbey Meg",
    )
    assert pools_in(table.run("affront Dee --on Meg --resist --foe-using borrowed --dice =24"))[1] == "2d6"
    assert "Spiritual Combat" in refusal_of(table, "attack Meg Dee --using borrowed --contest physical")
    assert "only to resist" in refusal_of(table, "affront Meg --using borrowed")
    table.run('attack Meg Dee --using borrowed --dice "=2 / =20"')
    assert table.view().fight.contest == "spiritual"
    assert pools_in(table.run('attack Meg Dee --dice "=2 / =20"'))[0] == "1d6"
    assert (table.character("Meg").out, dice_of(table, "Meg")) == (True, [3])


def test_a_count_of_a_sites_trappings_takes_ingredients_last():
    assert "ingredients" not in war("site Heath --faith witchcraft --trappings 3").view().sites[0].trappings


def test_coming_back_to_a_site_does_not_refill_its_protection():
    table = game(
        MO, "site Hall", "enter Hall", "affront Mo --on Hall --name Ward --protection 1 --time scene --dice =24"
    )
    assert names_on(table, "Mo") == ["Ward"]
    table.run("depart")
    table.run("enter Hall")
    assert names_on(table, "Mo") == []


@pytest.mark.parametrize(
    "secrets",
    [
        ["shapeshift Mo --on Ann --change same-type --into Zq --secret --dice =24"],
        ["site Lair --secret", "effect Lair Zq 2 --harmful", "enter Lair Ann"],
        ["site Lair", "enter Lair Ann", "hide Lair", "effect Lair Zq 2 --harmful"],
    ],
)
def test_a_secret_shape_or_a_hidden_sites_effect_stays_secret(secrets):
    table = game(MO, 'add "Ann: Soldier (4)" --hero', *secrets)
    sam = table.seat_session(table.join("Sam").id)
    assert "Zq" in str(table.run("show Ann"))
    assert not [
        line for line in ("claim Ann", "roll Ann --using soldier", "show Ann", "log") if "Zq" in str(sam.run(line))
    ]
