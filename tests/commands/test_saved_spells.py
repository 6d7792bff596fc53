"""What a saved spell keeps and what it asks for, whose it is, and the spells that the texts print."""

import pytest
from playing import dice_of, game, pools_in, refusal_of

from risuskit import Refusal
from risuskit.commands.magic.spellbook import spell_named
from risuskit.commands.parsing.catalogue import read_command
from risuskit.parts.spell import Spell

CAST = (
    'add "Merlin: Sorcery (30), Scholar (3), Rank 2" --hero',
    'add "Kay: Cook (2), Knight (4)" --hero',
    'add "Troll: Brute (4), Glutton (3)" --npc',
)
ON_THE_KNIGHT = [
    "body --by 1 --cliche Knight",
    "shapeshift --change form --into Newt --cliche Knight",
    "weave --duration melee --modifies Knight",
    "affront --time scene --modifies Knight --resist-tn 99",
    "faith --spend 12 --calling Knight",
]


def court(*lines):
    return game(*CAST, *lines, rules="ironsides")


def seat(table, hero):
    session = table.seat_session(table.join(f"{hero}'s player").id)
    session.run(f"claim {hero}")
    return session


def changed(table, name):
    [effect], cliches = table._snapshot().characters[table.character(name).id].effects, table.character(name).cliches
    return [one.id for one in cliches].index(effect.modifies)


def own(session):
    return [one["name"] for one in session.run("spellbook").data if not one["stock"]]


@pytest.mark.parametrize("recipe", ON_THE_KNIGHT)
def test_a_target_without_the_cliche_is_asked_about_and_one_who_renamed_it_is_not(recipe):
    table = court(f"learn Zap {recipe} --using Sorcery", "cliche Kay Knight --rename Paladin")
    assert "Sorcery or Scholar" in refusal_of(table, "cast Merlin Zap")
    assert table.run(f"spell book Zap {'Merlin' if 'faith' in recipe else '--caster Merlin'}").data
    sam = seat(table, "Merlin")
    assert "Which of Merlin's clichés" in str(sam.run("cast Merlin Zap"))
    sam.run("answer Scholar")
    sam.run("cast Merlin Zap --on Kay")
    assert (changed(table, "Merlin"), changed(table, "Kay")) == (1, 1)


def test_the_gm_chooses_among_hidden_cliches_once_for_a_group():
    table = court('add "Imp x3: Pest (2), Zqbiter (2)" --npc', "learn Zap body --by 1 --cliche Knight --using Sorcery")
    sam, gm = seat(table, "Merlin"), table.seat_session(table.seats()[0].id)
    assert "Zq" not in repr(sam.run("cast Merlin Zap --on Imp").data)
    gm.run("answer Zqbiter")
    assert [changed(table, f"Imp {number}") for number in (1, 2, 3)] == [1, 1, 1]


def test_each_of_several_targets_has_their_own_cliche_changed():
    table = court('add "Gawain: Knight (3), Lover (3)" --hero', "learn Zap body --by 1 --cliche Knight --using Sorcery")
    sam = seat(table, "Merlin")
    sam.run("cast Merlin Zap --on Kay --on Gawain --on Merlin")
    sam.run("answer Scholar")
    assert [changed(table, name) for name in ("Kay", "Gawain", "Merlin")] == [1, 0, 1]


def test_a_cliche_given_with_the_casting_or_a_targets_only_one_is_not_asked_for():
    table = court(
        "learn Zap body --by 1 --cliche Knight --using Sorcery", "cast Merlin Zap --on Troll --cliche Glutton"
    )
    table.run('cast Merlin Zap --on "Sentry: Guard (3)"')
    assert (changed(table, "Troll"), changed(table, "Sentry")) == (1, 0)


def test_the_casters_cliche_is_kept_by_id_and_no_other_is_used_unasked():
    table = court("learn Zap mind --by 1 --using Scholar --backlash none", "cliche Merlin Scholar --rename Sage")
    assert "--using Sage" in str(table.run("spellbook"))
    table.run("cliche Merlin Sorcery --rename Scholar")
    assert pools_in(table.run("cast Merlin Zap")) == ["3d6"]
    assert "Sage, 3d6" in str(table.run("spell book Zap --caster Merlin"))
    assert "--using: Cook or Knight" in refusal_of(table, "cast Kay Zap")
    kit = seat(table, "Kay")
    assert "With which cliché" in str(kit.run("cast Kay Zap"))
    assert pools_in(kit.run("answer Knight")) == ["4d6"]


@pytest.mark.parametrize(
    ("recipe", "circumstances"),
    [
        ("affront --range area --concentration", "--on-the-fly --distracted --foe-pump 1 --dice =4"),
        ("affront --using Scholar", "--undistracted --pump=1 --lucky 1 --bonus -2 --for luck"),
        ("body --by 1", "--plus 3 --boost Scholar"),
        ("faith --spend 2 --trapping words", '--trapping ground --trapping comp --undisturbed --takes "1 day"'),
        ("faith --spend 2", "--trappings 3"),
        ("hex --quick", "--counter --same --ward Amulet --result down"),
    ],
)
def test_a_castings_circumstances_are_not_saved(recipe, circumstances):
    table = court()
    assert "Not saved" in str(table.run(f"learn Zap {recipe} {circumstances}"))
    assert str(table.run("spellbook")).endswith(f"Zap: {recipe}")


def test_circumstances_are_given_at_each_casting():
    table = court("learn Zap affront --range area --on-the-fly")
    assert table.run("cast Merlin Zap").data["difficulty"] == 4
    assert table.run("cast Merlin Zap --on-the-fly --distracted").data["difficulty"] == 6


def test_a_spell_from_an_older_format_passes_over_its_circumstances_and_finds_its_cliche_by_name():
    campaign = court()._snapshot().copy()
    campaign.put(Spell(campaign.new_id(), "Old", "affront", ("--on-the-fly", "--using", "Scholar", "--distracted")))
    design = read_command(["cast", "Merlin", "Old"]).expand(campaign).design
    assert (design.on_the_fly, design.distracted, design.aimed.how.using[:7]) == (False, False, "Scholar")
    assert len(spell_named(campaign, "Old").options) == 4


@pytest.mark.parametrize(
    ("spell", "figure", "cost"),
    [
        ('"Stone to Cheese"', "tn", 18),
        ('"Caster to Goblin"', "tn", 12),
        ("Claws", "tn", 10),
        ('"Pious Resolve" religion', "total", 1),
        ('"Marked for Death" sorcery', "total", 3),
        ("Cherub religion", "total", 2),
        ('Cherub religion --duration "a few hours"', "total", 6),
    ],
)
def test_the_texts_spells_cost_what_the_texts_say(spell, figure, cost):
    assert court().run(f"spell book {spell}").data[figure] == cost


def test_the_texts_spells_do_what_the_texts_say():
    table = game('add "Osric: Arcane Researcher (4), Brawler (3)"', "cast Osric Claws --dice =10")
    assert pools_in(table.run("roll Osric --using Brawler --contest physical")) == ["5d6"]
    table.run("cast Osric Goblin --cliche Arcane --dice =12")
    assert (table.character("Osric").cliches[0].name, dice_of(table, "Osric")[0]) == ("Goblin Mage", 2)


def test_stock_spells_say_what_they_do_and_go_with_their_rules():
    table = court("rule wizard-violence off")
    spells = table.run("spellbook").data
    assert len(spells) == 8 and all(one["about"] and one["credit"] for one in spells)
    table.run("rule faith off")
    table.run("rule casting-call off")
    assert [one["name"] for one in table.run("spellbook").data] == ["Light", "Summon Familiar"]


def test_a_player_saves_changes_and_forgets_their_own_spell_and_nobody_else_hears():
    table = court()
    sam, kit = seat(table, "Merlin"), seat(table, "Kay")
    assert "Zqzap is in the spellbook" in str(sam.run("learn Zqzap body --by 1"))
    sam.run("learn Zqzip body --by 2 --was Zqzap")
    assert [one.name for one in table.character("Merlin").spells] == own(sam) == ["Zqzip"]
    table.run("learn Zqzip body --by 3 --known-by Merlin")
    assert "out of the spellbook" in str(sam.run("forget Zqzip"))
    assert own(table) == []
    assert "Zq" not in repr([kit.log(), kit.run("journal").data])


def test_a_players_spell_leaves_alone_a_namesake_that_they_cannot_see():
    table = court("learn Zap affront --damage deadly --secret")
    sam, kit = seat(table, "Merlin"), seat(table, "Kay")
    kit.run("learn Zap body --by 2")
    sam.run("learn Zap body --by 1")
    assert table.run("cast Merlin Zap").data["tn"] == 9
    sam.run("forget Zap")
    assert [one["options"][-1] for one in table.run("spellbook").data if not one["stock"]] == ["--secret", "2"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("learn Mine affront --difficulty 2", "for the GM"),
        ("learn Mine affront —Harm=9", "for the GM"),
        ("learn Mine body --by 6 --t{#1}n 1", "for the GM"),
        ("learn Mine faith --spend 1 --secret", "for the GM"),
        ("learn Mine hex --quick", "for the GM"),
        ("learn Mine body --by 1 --known-by Kay", "your own"),
        ("learn Mine body --by 1 --own Kay", "your own"),
        ("learn Mine body --by 1 --known-by Kay --own Merlin", "one character"),
        ("learn Mine body --by 1 --own{#1} Kay", "own"),
        ("learn Mine body --by 1 --was Gift", "their own"),
        ("learn Mine body --by 1 --was Stew", "their own"),
        ("learn Gift body --by 1", "the GM's"),
        ("forget Gift", "not a spell of your own"),
        ("forget Stew", "no spell"),
        ("forget Light", "not a spell of your own"),
        ("learn", "kind"),
    ],
)
def test_a_player_can_touch_no_other_spell_and_save_nothing_of_the_gms(line, reason):
    table = court("learn Gift body --by 2 --known-by Merlin", "learn Stew body --by 1 --own Kay")
    sam, before = seat(table, "Merlin"), table.run("spellbook").data
    with pytest.raises(Refusal, match=reason):
        sam.run(line)
    assert table.run("spellbook").data == before


def two_zaps():
    table = court()
    for hero in ("Merlin", "Kay"):
        seat(table, hero).run("learn Zap affront --damage maim")
    return table


def saved(table):
    return [line.text for line in table.run("spellbook").lines if line.text.startswith("Zap")]


def test_the_gms_spell_replaces_a_heros_own_only_if_it_is_for_them():
    table = two_zaps()
    table.run("learn Zap affront --damage deadly --known-by Kay")
    table.run("learn Zap affront --range area")
    assert saved(table) == [
        "Zap, known by Merlin: affront --damage maim",
        "Zap, known by Kay: affront --damage deadly",
        "Zap: affront --range area",
    ]
    table.run("forget Zap")
    assert "--own" in refusal_of(table, "forget Zap")
    assert "--own" in refusal_of(table, "forget Zap --own Troll")
    table.run("forget Zap --own Kay")
    assert saved(table) == ["Zap, known by Merlin: affront --damage maim"]


def test_a_heros_spell_is_redone_though_another_hero_has_its_name():
    table = two_zaps()
    table.run("undo")
    table.run("redo")
    assert len(saved(table)) == 2


def test_a_spell_that_names_a_cliche_is_undone_redone_and_restored():
    table = court("learn Zap body --by 1 --cliche Knight")
    assert saved(type(table).restore(table.export())) == ["Zap: body --by 1 --cliche Knight"]
    table.run("undo")
    assert saved(table) == []
    table.run("redo")
    assert saved(table) == ["Zap: body --by 1 --cliche Knight"]
