"""The people whom an Ironsides campaign starts with."""

from playing import game, refusal_of

from risuskit.commands.adventures.shelf import ShowShelf


def names(table):
    return [one.name for one in ShowShelf().answer(table._snapshot()).data]


def test_each_can_be_added_armed_and_armoured_with_nothing_left_unread():
    table = game(rules="ironsides")
    assert {"Dragoon", "Cutpurse", "Highlander", "Priest", "Witch", "Sorcerer", "Werner"} <= set(names(table))
    for name in names(table):
        reply = table.run(f'add "{name}" --side foe')
        assert [line.text for line in reply.lines if line.kind == "warning"] == []
    for one in table._snapshot().characters.values():
        assert any(item.weapon for item in one.gear) and any(item.piece or item.soft for item in one.gear), one.name
        assert not one.notes and not any(item.note for item in one.gear), one.name
    faiths = {one.name: one.cliches[0].faith for one in table._snapshot().characters.values()}
    assert (faiths["Priest"], faiths["Witch"], faiths["Sorcerer"]) == ("religion", "witchcraft", "sorcery")


def test_the_gms_own_takes_the_place_of_one_and_gives_it_back():
    table = game('shelve "Dragoon: Drunkard (1)"', 'add "Dragoon x2"', rules="ironsides")
    assert [one.cliches[0].name for one in table._snapshot().characters.values()] == ["Drunkard"] * 2
    table.run("shelve --remove Dragoon")
    assert names(table).count("Dragoon") == 1
    assert "comes with the rules" in refusal_of(table, "shelve --remove Dragoon")


def test_other_presets_start_with_none():
    assert names(game()) == []
