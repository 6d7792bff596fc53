"""One spellbook for every kind of magic."""

import pytest
from playing import game, refusal_of

CAST = 'add "Dee: Sorcery (4), Scholar (3), Rank 2"', 'add "Troll: Brute (4)"'
SPELLS = {
    "affront": "--damage maim --affront 1",
    "transmute": "--pounds 3 --change similar-state",
    "shapeshift": "--change form --into Ogre",
    "body": "--by -1",
    "mind": "--by 1",
    "divine": "--scope complex",
    "weave": "--duration melee --strength 2",
    "hex": "--quick",
    "faith": '--spend 2 --duration "1 day"',
}


def names(table):
    return [spell["name"] for spell in table.run("spellbook").data]


@pytest.mark.parametrize(("system", "options"), SPELLS.items())
def test_a_spell_cast_by_name_is_the_spell_typed_out(system, options):
    named, typed = (game(*CAST, f"learn Zap {system} {options}", rules="ironsides") for _ in range(2))
    command = "invoke Dee Zap" if system == "faith" else f"{system} Dee --name Zap"
    assert str(named.run("cast Dee zap --on Troll")) == str(typed.run(f"{command} {options} --on Troll"))
    assert named.character("Troll") == typed.character("Troll")


@pytest.mark.parametrize(("system", "options"), [spell for spell in SPELLS.items() if spell[0] != "hex"])
def test_a_spell_is_priced_by_name(system, options):
    table = game(*CAST, f"learn Zap {system} {options}", rules="ironsides")
    who = "Dee" if system == "faith" else "--caster Dee"
    assert table.run(f"spell book Zap {who}").data == table.run(f"spell {system} {who} {options}").data


def test_the_texts_spells_are_there_and_a_house_spell_hides_one_until_forgotten(table):
    assert names(table) == [
        "Light",
        "Summon Familiar",
        "Stone to Cheese",
        "Caster to Goblin",
        "Claws",
        "Malqû Ritual",
        "Shadow Daimon",
        "Banishing Ritual",
        "9th Sigil",
    ]
    table.run("learn Light affront --time scene")
    assert table.run("spell book Light").data["difficulty"] == 3
    table.run("forget Light")
    assert table.run("spell book Light").data["difficulty"] == 5


def test_a_later_option_wins_and_learning_again_replaces_and_is_undone(table):
    table.run("learn Zap affront --range ranged")
    assert table.run("spell book Zap --range area").data["difficulty"] == 4
    table.run("learn zap body --by 2")
    assert (names(table)[9:], table.run("spell book Zap").data["tn"]) == (["zap"], 10)
    table.run("undo")
    assert table.run("spell book Zap").data["difficulty"] == 3


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("learn Zap", "kind"),
        ("learn Zap voodoo", "kind"),
        ("learn Zap affront --sparkle", "sparkle"),
        ("learn Zap affront --after soonish", "soonish"),
        ("learn Zap body --by 9", "1 to 6"),
        ("learn Zap transmute --pounds 3 --change similar-state --reach personal", "touch"),
        ("forget Light", "comes with the rules"),
        ("cast Dee", "which spell"),
        ("cast Dee Zap", "Zap"),
        ("spell book Malqu", "no price"),
    ],
)
def test_bad_input_is_refused(line, reason):
    assert reason in refusal_of(game(*CAST), line)


def test_a_spell_that_some_know_is_seen_only_by_their_players():
    table = game('add "Ann: Witch (3)" --hero', 'add "Bo: Nun (3)" --hero')
    sam, kit = (table.seat_session(table.join(name).id) for name in ("Sam", "Kit"))
    sam.run("claim Ann")
    table.run("learn Zap affront --using Witch --known-by Ann --known-by Bo")
    assert [one["known_by"] for one in sam.run("spellbook").data if not one["stock"]] == [["Ann"]]
    assert "Zap" not in repr([kit.run("spellbook").data, kit.log()])


def test_a_spell_is_priced_without_what_only_its_casting_takes():
    table = game('add "Mira: Smuggler (4), Hedge Wizard (2)"')
    table.run('learn Zap affront --using "Hedge Wizard" --difficulty 8')
    table.run("learn Hush faith --spend 2 --secret")
    assert "Hedge Wizard, 2d6" in str(table.run("spell book Zap --caster Mira"))
    assert table.run("spell book Zap").data["works"] == table.run("odds roll 4d6 --tn 8").data["success"]
    assert table.run("spell book Hush religion").data["total"] == 2
