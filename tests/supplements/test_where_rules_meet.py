"""One rule against another: each case is a place where two of them touch."""

import re
from functools import partial

import pytest
from playing import dice_of, effects_on, game, pools_in, refusal_of

war = partial(game, rules="ironsides")
TIE = '--dice "=10 / =10"'
MO, TROLL = 'add "Mo: Mage (4), Brawler (3)"', 'add "Troll: Brute (4)"'
CLAWS = "body Mo --name Claws --by 2 --cliche brawler --dice =20"
GOBLIN = "--change same-type --into Goblin --duration lasting --dice =24"
POSSESSED = "calamity Dee --result 2 --strength 2 --duration 1week"


def names_on(table, name):
    return [effect.name for effect in table.character(name).effects]


def round_of(table):
    return table.view().fight.round


@pytest.mark.parametrize(
    ("lines", "lasts"),
    [
        ([f"attack Mo Troll {TIE}", "next"], True),
        ([f"attack Mo Troll {TIE}", "end"], False),
        (["fight", "divine Mo", "next", "next", "end"], False),
        (['add "Cy (3)"', f"attack Cy Troll {TIE}", "end"], True),
        (["wait 59 minutes"], True),
        (["wait 1 hour"], False),
        (["scene"], False),
    ],
)
def test_a_melee_ends_with_its_bearers_next_fight_or_with_the_scene(lines, lasts):
    assert names_on(game(MO, TROLL, CLAWS, *lines), "Mo") == (["Claws"] if lasts else [])


def test_a_scene_outlasts_a_fight_but_not_a_long_wait():
    table = game(MO, TROLL, "affront Mo --name Glow --time scene", f"attack Mo Troll {TIE}", "end")
    assert names_on(table, "Mo") == ["Glow"]
    table.run("wait 1 hour")
    assert names_on(table, "Mo") == []


def test_age_reads_the_true_sheet():
    table = war(MO, 'add "Old: Soldier (4), Age 50" --as-written', "age Old --level 1 --next 51")
    for line in (f"shapeshift Mo --on Old {GOBLIN}", "wait 1 year", "lift Shapeshift"):
        table.run(line)
    old = table.character("Old")
    assert (old.conditions, old.age_level, old.cliches[0].name, dice_of(table, "Old")) == ([], 2, "Soldier", [2])


@pytest.mark.parametrize("rules", ["risus", "risus-1.5"])
def test_advancement_reads_the_true_sheet(rules):
    table = game(MO, f"shapeshift Mo {GOBLIN}", rules=rules)
    assert pools_in(table.run('advance Mo --using goblin --dice "2 2 2 2"')) == ["4d6"]
    assert dice_of(table, "Mo")[0] == 3
    table.run("lift Shapeshift")
    assert (table.character("Mo").cliches[0].name, dice_of(table, "Mo")[0]) == ("Mage", 5)


def test_a_shape_neither_gives_a_faith_nor_takes_one():
    table = war(MO, 'add "Laslo: Religion (4)"', f"shapeshift Mo --on Laslo {GOBLIN}")
    table.run("shapeshift Mo --change form --into Sorcery --dice =24")
    assert [table.character(name).cliches[0].faith for name in ("Laslo", "Mo")] == ["religion", None]


def slow_round(table, options='--contest mental --each "1 day"'):
    table.run(f'attack Hussy Frieda {options} --dice "=20 / =4"')
    table.run("wait 1 day")


def poets():
    return war('add "Frieda: Poet (4)"', 'add "Hussy: Poet (4)"', 'add "Thug (4)"')


def test_a_slow_contest_goes_on_across_waits_and_its_rounds_cancel_recovery():
    table = poets()
    slow_round(table)
    for _ in range(2):
        slow_round(table, "")
    assert (table.view().slow_contests[0].round, dice_of(table, "Frieda")) == (4, [1])
    slow_round(table, "")
    assert (table.view().slow_contests, dice_of(table, "Frieda")) == ([], [0])


def test_a_day_without_a_round_heals_as_usual():
    table = poets()
    slow_round(table)
    table.run("wait 1 day")
    assert dice_of(table, "Frieda") == [4]


def test_a_brawl_between_the_rounds_of_a_slow_contest_is_a_fight_of_its_own():
    table = poets()
    slow_round(table)
    table.run('attack Thug Hussy --dice "=10 / =9"')
    assert (round_of(table), table.view().fight.contest) == (1, "physical")
    table.run("wait 1 hour")
    assert dice_of(table, "Hussy") == [4]


@pytest.mark.parametrize(
    "line",
    [
        "effect Troll Weak 4 --harmful --modifies brute",
        "body Mo --on Troll --by -4 --dice =24",
        "shapeshift Mo --on Troll --change different-size --into Newt --dice =24",
        "affront Mo --on Troll --harm 4 --dice =24",
    ],
)
@pytest.mark.parametrize("opening", [f"attack Mo Troll {TIE}", "fight"])
def test_whatever_takes_the_last_die_puts_someone_out(opening, line):
    table = game(MO, TROLL, opening)
    assert "Troll is out of the fight." in str(table.run(line))


def test_a_boost_that_ends_puts_out_whoever_stood_on_it():
    table = game(MO, TROLL, "effect Troll Rage 2 --modifies brute", f"attack Mo Troll {TIE}", "set Troll brute 1")
    assert "Troll is out of the fight." in str(table.run("lift Rage"))


@pytest.mark.parametrize("how", ["--mob", ""])
@pytest.mark.parametrize("before", [[], ["team Rat"]])
def test_a_side_fights_on_without_one_who_has_no_dice(how, before):
    if how and before:
        before = ["fight"]
    table = game(MO, 'add "Rat x3: Rat (2)"', *before, 'effect "Rat 1" Weak 2 --harmful --modifies rat')
    assert len(pools_in(table.run(f"attack Rat Mo {how}"))) == 3
    assert table.character("Rat 1").out


def test_age_defeats_nobody():
    table = war('add "Old: Soldier (1), Poet (4)"', TROLL, 'attack Old Troll --dice "=4 / =4"', "age Old --level 1")
    assert not table.character("Old").out
    assert pools_in(table.run("attack Old Troll"))[0] == "3d6"


@pytest.mark.parametrize(
    "line", ["affront Mo", "divine Mo", "invoke Mo Hope --spend 1 --dice 6", "malqu Mo", "shoot Mo Troll --range 99"]
)
def test_any_casting_is_the_action_for_the_round(line):
    table = war('add "Mo: Mage (4), Religion (4), Rank 1, Wound 1"', TROLL, "fight", line)
    assert round_of(table) == 1
    table.run(f"attack Mo Troll {TIE}")
    assert round_of(table) == 2
    table.run(line)
    assert round_of(table) == 3


def test_affront_is_distracted_in_a_fight_and_concentration_takes_the_action_before():
    table = game(MO, TROLL, f"attack Mo Troll {TIE}")
    spell = "--on Troll --damage deadly --concentration"
    assert table.run(f"spell affront --caster Mo {spell}").data["difficulty"] == 5
    assert (table.run(f"affront Mo {spell} --dice =4").data["difficulty"], round_of(table)) == (5, 3)
    assert table.run(f"affront Mo {spell} --undistracted").data["difficulty"] == 4


def test_a_caster_felled_by_the_end_of_the_round_casts_nothing():
    table = game(MO, 'add "Foe: Hexer (3), Rank 1"', "fight", "divine Mo", "hex Foe --on Mo --result down")
    assert pools_in(table.run("divine Mo --dice =12")) == []


@pytest.mark.parametrize(
    "attack", [f"attack Troll Laslo {TIE}", "shoot Troll Laslo --range 99", "melee Troll Laslo --result fine"]
)
def test_whoever_was_attacked_in_this_round_makes_no_effect_unless_the_gm_allows_it(attack):
    table = war('add "Laslo: Religion (4), Clerk (3)"', 'add "Troll: Brute (4), Wound 1"', "fight", attack)
    for line in ("invoke Laslo Hope --spend 1", "spell faith Laslo --spend 1"):
        assert "--undisturbed" in refusal_of(table, line)
    table.run("invoke Laslo Hope --spend 1 --undisturbed")
    table.run("next")
    table.run("invoke Laslo Joy --spend 1")


@pytest.mark.parametrize(
    ("spell", "price"),
    [
        ("body --by 2 --lasts lasting", 15),
        ('body --by 2 --lasts "10 minutes"', 10),
        ('body --by 2 --lasts "2 days"', 15),
        ('body --by 2 --duration 3 --lasts "2 days"', 12),
        ("body --by 2 --lasts lasting --tn 9", 9),
        ("weave --on Troll --harm 4", 5),
        ('affront --on Troll --strength 3 --modifies brute --harmful --lasts "10 years"', 7),
        ("affront --on Troll --harm 4", 6),
        ("affront --on Troll --harm 2 --damage deadly", 5),
        ("affront --lasts lasting", 5),
        ("affront --summon 2 --strength 5", 7),
    ],
)
def test_whatever_makes_a_spell_stronger_is_priced(spell, price):
    data = game(MO, TROLL).run(f"spell {spell}").data
    assert data.get("tn", data.get("difficulty")) == price


def test_a_boon_that_is_turned_lands_as_a_penalty_on_the_cliche_that_cast_it():
    table = game(MO, "body Mo --by 3 --cliche brawler --backlash turned --dice =4")
    assert dice_of(table, "Mo") == [1, 3]


def test_mind_control_helps_a_casting():
    table = game(MO, f"shapeshift Mo {GOBLIN}", "mind Mo --by 2 --cliche goblin --using brawler --dice =18")
    assert [pools_in(table.run(f"{line} --using goblin")) for line in ("divine Mo", "affront Mo")] == [["4d6"]] * 2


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


def test_lost_armour_is_the_wearers_fatigue():
    table = war('add "Kn: Knight (4), Armour 3"', "set Kn armour 0")
    for line in ("stow Kn helmet", "stow Kn breastplate", "wield Kn helmet", "wait 30 minutes", "wield Kn breastplate"):
        table.run(line)
    assert (table.character("Kn").armour, table.character("Kn").initial_armour) == (1, 3)


def test_a_count_of_a_sites_trappings_takes_ingredients_last():
    assert "ingredients" not in war("site Heath --faith witchcraft --trappings 3").view().sites[0].trappings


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


def sigil_ready(*lines):
    return game('add "Al: Mage (3), Rank 2"', 'add "Bo: Hexer (3), Rank 2"', *lines, "chant Al --dice 1", "next")


@pytest.mark.parametrize("ending", ["next", "end", "scene", "wait 1 minute"])
def test_a_slow_spell_comes_off_however_the_round_ends(ending):
    table = sigil_ready()
    table.run("sigil Al stars --on Bo --result injury")
    table.run(ending)
    assert table.character("Bo").wizardry.injuries == 2


def test_an_element_that_blocks_lasts_the_scene():
    table = sigil_ready("ward Al Salt")
    table.run("sigil Al elements --element fire --does block --quick")
    table.run("end")
    assert [ward.name for ward in table.character("Al").wizardry.wards] == ["Wall of fire", "Salt"]
    table.run("wait 1 hour")
    assert [ward.name for ward in table.character("Al").wizardry.wards] == ["Salt"]


@pytest.mark.parametrize("spell", ["sigil Al lightning --on Bo", "banish Al --quick"])
def test_the_sigil_and_the_banishing_can_be_contested(spell):
    table = sigil_ready("spirit Bo --energy 2")
    assert pools_in(table.run(f'{spell} --answers 3 --dice "=2 / =18"')) == ["2d6", "3d6"]
    table.run("undo")
    table.run(f'{spell} --clash --result injury --dice "=5 / =7"')
    assert [table.character(name).wizardry.injuries for name in ("Al", "Bo")] == [1, 0]


def test_when_knows_of_faith():
    table = war('add "Laslo: Religion (4)"', "invoke Laslo Hope --spend 4")
    assert "whole in 36 days 12 hours" in str(table.run("when Laslo"))


def test_any_calling_can_be_marked_as_a_faith():
    table = war('add "Laslo: Faith (Religion) (3), Witchcraft Hunter (2), Vicar (1)"')
    assert [cliche.faith for cliche in table.character("Laslo").cliches] == ["religion", "witchcraft", None]
    for line in ("faith Laslo hunter none", "faith Laslo vicar sorcery", "rule faith off", "rule faith on"):
        table.run(line)
    assert [cliche.faith for cliche in table.character("Laslo").cliches] == ["religion", None, "sorcery"]


def test_a_shot_needs_a_weapon():
    table = war(MO, TROLL, "give Mo musket --stowed")
    assert "What does Mo shoot with?" in refusal_of(table, "shoot Mo Troll --range 5")
    table.run("shoot Mo Troll --range 5 --with musket")


@pytest.mark.parametrize("rule", ["boxcars", "exploding-dice", "highest-die", "goliath", "questing-dice", "sidekicks"])
def test_each_house_rule_is_explained(rule):
    assert f"`rule {rule} on`" in str(game().run(f"explain {rule}"))


def test_someone_with_no_cliches_just_joins():
    assert str(game('add "Farmer (1)"', "cliche Farmer farmer --remove").run("copy Farmer")).startswith(
        "Farmer 2 joins."
    )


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


def test_a_saved_spell_of_faith_asks_only_among_faiths():
    cast = 'add "Dee: Poacher (4), Sorcery (3), Witchcraft (2)" --hero', 'add "Laslo: Religion (3)" --hero'
    table = game(*cast, "learn Ward faith --spend 1 --using Religion", rules="ironsides")
    assert refusal_of(table, "cast Dee Ward").endswith("Sorcery or Witchcraft.")
    assert "Poacher" not in refusal_of(table, "cast Dee Ward")


def test_a_price_names_a_shelf_life_only_if_it_costs_something():
    table = game('add "Agnes: Witchcraft (4)" --hero', rules="ironsides")
    free, long = (
        str(table.run(f'spell faith Agnes --spend 3 --shelf-life "{one}"')) for one in ("a few hours", "1 day")
    )
    assert "for up to 3 hours is free" in free and "It keeps" not in free and "It keeps for 1 day" in long
    assert re.search(r"Ingredients add a die if \d+ uses? can be spent \(none in store\)", free)


def test_a_tables_roll_is_told_in_words():
    told = str(game("spirit Imp --energy 2").run("injure Imp"))
    assert "spirit injury" in told and "spirit-injury" not in told
