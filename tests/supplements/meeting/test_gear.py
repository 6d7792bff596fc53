"""Where armour, protection and gear meet the other rules."""

from crossing import MO, TROLL, names_on, war
from playing import dice_of, game, pools_in, refusal_of


def test_lost_armour_is_the_wearers_fatigue():
    table = war('add "Kn: Knight (4), Armour 3"', "set Kn armour 0")
    for line in ("stow Kn helmet", "stow Kn breastplate", "wield Kn helmet", "wait 30 minutes", "wield Kn breastplate"):
        table.run(line)
    assert (table.character("Kn").armour, table.character("Kn").initial_armour) == (1, 3)


def test_protection_negates_so_many_dice_in_all_and_then_ends():
    table = war(MO, 'add "Troll: Brute (4), Wound 1"', "affront Mo --name Ward --protection 5 --time scene --dice =24")
    table.run("affront Troll --on Mo --damage maim --dice =24")
    assert pools_in(table.run('attack Troll Mo --dice "=11 / =10"')) == ["4d6", "4d6"]
    assert (dice_of(table, "Mo"), table.character("Mo").effects[0].negates) == ([4, 3], 1)
    assert "Ward ends for Mo." in str(table.run('attack Troll Mo --dice "=11 / =10"'))
    assert (dice_of(table, "Mo"), table.character("Mo").life) == ([3, 3], 12)


def test_protection_is_no_help_in_a_debate_and_an_instant_one_meets_one_blow():
    table = game(MO, TROLL, "fight --contest mental", "affront Mo --name Ward --protection 2 --dice =24")
    table.run('attack Troll Mo --dice "=11 / =10"')
    assert (dice_of(table, "Mo")[0], names_on(table, "Mo")) == (3, ["Ward"])
    table.run('attack Troll Mo --contest physical --dice "=11 / =10"')
    assert (dice_of(table, "Mo")[0], names_on(table, "Mo")) == (3, [])


def test_gear_that_is_transmuted_gives_nothing_to_anyone_while_the_spell_lasts():
    table = war(MO, 'add "Ogre: Ogre (4), Armour 2"', 'give Ogre "Great Axe" --bonus 2')
    for thing in ("axe", "helmet"):
        table.run(
            f"transmute Mo --name {thing} --on Ogre --object {thing} --pounds 5 --change similar-state --dice =24"
        )
    assert (pools_in(table.run("roll Ogre")), table.character("Ogre").armour) == (["4d6"], 1)
    table.run("hand Ogre axe Mo")
    assert pools_in(table.run("roll Mo")) == ["4d6"]
    table.run("lift axe")
    table.run("lift helmet")
    assert (pools_in(table.run("roll Mo")), table.character("Ogre").armour) == (["6d6"], 2)


def test_a_transmutation_goes_with_the_gear_that_is_dropped():
    table = game(MO, "give Mo Axe --bonus 2", "transmute Mo --object axe --pounds 5 --change similar-state --dice =24")
    table.run("drop Mo axe")
    table.run("give Mo Axe --bonus 2")
    assert pools_in(table.run("roll Mo")) == ["6d6"]


def test_a_shot_needs_a_weapon():
    table = war(MO, TROLL, "give Mo musket --stowed")
    assert "What does Mo shoot with?" in refusal_of(table, "shoot Mo Troll --range 5")
    table.run("shoot Mo Troll --range 5 --with musket")


def test_what_fell_is_picked_up_when_the_scene_is_over():
    table = game('add "Ann: Soldier (4)" --hero', 'add "Bo (3)" --npc', "give Ann claymore", rules="ironsides")
    table.run('attack Ann Bo --dice "2 2 2 2 / 3 3 2"')
    table.run("complication Ann --outcome weapon")
    table.run('wait "5 minutes"')
    assert table.character("Ann").gear[0].fallen
    assert "Ann picks up what fell: Claymore" in str(table.run('wait "6 weeks"'))
    assert [(one.fallen, one.ready) for one in table.character("Ann").gear] == [(False, True)]


def test_a_broken_piece_of_armour_is_one_change():
    table = game('add "Ann: Soldier (4)" --hero', 'add "Bo (3)" --npc', "give Bo helmet", rules="ironsides")
    told = str(table.run('attack Ann Bo --dice "6 6 6 5 / 2 2 3"'))
    assert "a piece breaks: Helmet" in told and told.count("Armour 1 → 0") == 1


def test_the_potion_that_is_poured_away_is_the_one_that_was_meant():
    table = game('add "Agnes: Witchcraft (4)" --hero', rules="ironsides")
    for doses in (1, 2):
        table.run(
            f'brew Agnes Love --spend 2 --shelf-life "3 hours" --targets {doses} --dice "{" ".join("6" * (3 - doses))}"'
        )
    first, second = table.character("Agnes").stores.potions
    table.run(f'discard Agnes "Love{{#{second.id}}}"')
    assert table.character("Agnes").stores.potions == [first]
