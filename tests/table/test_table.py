"""The library."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from playing import dice_of, game, refusal_of, rolls_in

import risuskit
from risuskit import Refusal, Table, Undecided


def test_a_fight_from_python(table):
    table.do("add", "Rudy: Ninja (3), Cajun Chef (3)")
    table.do("add", "Bog Horror (6)")
    reply = table.do("attack", "Rudy", "Bog Horror", using="chef", pump=2, inappropriate=True, dice="=28 / =17")
    assert str(reply).startswith("Rudy hits Bog Horror, 28 to 17")
    assert [one["cliches"][-1]["current"] for one in reply.data["characters"]] == [1, 3]


def test_do_takes_awkward_values_as_they_are(table):
    table.do("add", "Rudy: Ninja (3)")
    table.do("note", '--he said "no"')
    table.do("give", "Rudy", "Sword", bonus=2, for_="ninja")
    assert table.run("notes").data[0]["text"] == '--he said "no"'
    assert rolls_in(table.do("roll", "Rudy", bonus=-1))[0]["count"] == 4


def test_do_amends_and_repeats_with_options(table):
    table.do("roll", "2d6", dice="3 4")
    assert table.do("amend", tn=7).data["success"] is True
    assert table.do("again", dice="1 1").data["success"] is False


def test_a_list_for_a_single_value_is_not_cut_down_to_its_last_item(table):
    with pytest.raises(Refusal):
        table.do("roll", "1d6", dice=[6, 3, 1])


@pytest.mark.parametrize("options", [{"tn": "ten"}, {"tn": -1}, {"tn": 1.5}, {"colour": "red"}])
def test_do_checks_values_as_a_typed_line_is(table, options):
    with pytest.raises(Refusal):
        table.do("roll", "3d6", **options)


def test_the_log_checks_its_count(table):
    with pytest.raises(Refusal):
        table.log(last=-1)


def test_a_closed_table_is_not_called_damaged():
    table = Table.new()
    table.close()
    with pytest.raises(Refusal, match="closed"):
        table.view()


def test_a_seed_repeats_the_dice_and_no_seed_does_not():
    def faces(seed):
        return rolls_in(Table.new(seed=seed).run("roll 100d6"))[0]["faces"]

    assert faces(0) == faces(0) != faces(1)
    assert set(faces(0)) == {1, 2, 3, 4, 5, 6}
    assert faces(None) != faces(None)


def test_an_unknown_preset():
    with pytest.raises(Refusal, match="risus-1"):
        Table.new(rules="gurps")


def test_an_open_choice_waits_with_its_dice_kept():
    table = game('add "Ann: Knight (4)"', 'add "Bo: Bard (3)"', 'add "Ogre (60)"', "team Ann Bo")
    start, answers = table.view(), []
    with pytest.raises(Undecided) as raised:
        table.run("attack Ogre Ann", answers, asks=True)
    assert raised.value.choice.options == ("Bo takes it", "Ann takes it", "Bo volunteers", "Ann volunteers")
    assert table.view() == start
    reply = table.run("attack Ogre Ann", raised.value.answered("Ann takes it"), asks=True)
    assert rolls_in(reply)[0]["faces"] == list(raised.value.events[0].faces)
    assert (dice_of(table, "Ann"), dice_of(table, "Bo")) == ([3], [3])


def test_a_batch_is_all_or_nothing(table):
    with pytest.raises(Refusal), table.batch():
        table.run('add "Troll (3)"')
        table.run("roll Nobody")
    assert (table.view().characters, table.log()) == ([], [])


@pytest.mark.parametrize("line", ["new {}", "backup {}", "play {}", "add --file {}", "sheet {}", "amend add --file {}"])
def test_a_line_run_on_a_table_touches_no_file(table, tmp_path, line):
    table.run('add "Troll (3)"')
    assert "command line" in refusal_of(table, line.format(f'"{tmp_path / "x"}"'))
    assert list(tmp_path.iterdir()) == []


def test_threads_share_a_table(table):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(table.run, ['add "Imp (1)"'] * 40))
    assert len({one.name for one in table.view().characters}) == 40


def test_reading_characters_needs_no_table():
    [merlin] = risuskit.read_characters("Merlin: Sorcerer [3d8]")
    [cliche] = merlin.cliches
    assert (merlin.name, cliche.dice, cliche.sides, cliche.double_pump) == ("Merlin", 3, 8, True)
