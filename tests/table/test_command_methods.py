"""The library's typed methods."""

import pytest
from playing import dice_of, game

from risuskit import Changed, Happened, Refusal, Rolled, read_characters
from risuskit.commands.parsing.catalogue import find
from risuskit.commands.parsing.declare import params_of
from risuskit.table import command_methods

CAST = ('add "Ann: Spy (4), Cook (2)"', 'add "Bo: Nun (3)"', 'add "Orc (3)"')


@pytest.mark.parametrize(
    ("name", "left_out"),
    [
        ("add", {"file", "encoding", "offer"}),
        ("roll", set()),
        ("contest", set()),
        ("attack", set()),
        ("heal", {"dice"}),
    ],
)
def test_each_method_has_the_options_of_its_command(name, left_out):
    declared = {param.name.replace("-", "_") for param in params_of(find([name])[0]) if not param.opt.positional}
    offered = getattr(command_methods, f"{name.capitalize()}Options").__annotations__
    assert {option.rstrip("_") for option in offered} == declared - left_out


@pytest.mark.parametrize(
    ("call", "line"),
    [
        (lambda table: table.add("Cy: Poet (2)", hero=True), 'add "Cy: Poet (2)" --hero'),
        (lambda table: table.roll("Ann", using="cook", tn=5, dice=[6, 1]), 'roll Ann --tn 5 --using cook --dice "6 1"'),
        (
            lambda table: table.contest("Ann", "Orc", foe_pump=1, dice=[None, "=4"]),
            'contest Ann Orc --foe-pump 1 --dice "? / =4"',
        ),
        (lambda table: table.attack("Orc", ["Ann", "Bo"], volunteer="Bo"), 'attack Orc "Ann + Bo" --volunteer Bo'),
        (lambda table: table.heal("Ann", "Bo", by=1), "heal Ann Bo --by 1"),
        (lambda table: table.undo(2), "undo 2"),
    ],
)
def test_a_method_plays_just_as_its_command_does(call, line):
    by_method, by_line = game(*CAST), game(*CAST)
    assert str(call(by_method)) == str(by_line.run(line))
    assert (by_method.view(), by_method.log(last=1)[0].command) == (by_line.view(), by_line.log(last=1)[0].command)


def test_a_view_means_the_same_one_whatever_it_is_called_by_now():
    table = game(*CAST)
    ann, orc = table.character("Ann"), table.character("Orc")
    for line in ("rename Orc Ogre", 'add "Orc (3)"'):
        table.run(line)
    rolled, _, hit, changed = table.attack(ann, orc, using=ann.cliches[1], dice=[[6, 6], [1, 1, 1]]).events
    assert (type(rolled), type(hit), type(changed)) == (Rolled, Happened, Changed)
    assert (rolled.faces, hit.whom.name, changed.after) == ((6, 6), "Ogre", 2)
    assert dice_of(table, "Orc") == [3]


def test_a_view_from_elsewhere_never_stands_for_whoever_has_its_id():
    table = game(*CAST)
    [stranger] = read_characters("Zed: Thief (2)")
    with pytest.raises(Refusal, match="Zed"):
        table.roll(stranger)
    with pytest.raises(Refusal, match="Thief"):
        table.roll("Ann", using=stranger.cliches[0])


def test_a_misspelt_keyword_is_refused_when_run_too():
    with pytest.raises(Refusal, match="no option --pmup"):
        game(*CAST).attack("Ann", "Orc", pmup=1)
