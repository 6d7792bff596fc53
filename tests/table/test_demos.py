import re

import pytest
from adventuring import downloaded, load, written

from risuskit import Refusal, Table
from risuskit.table.demos import DEMOS, set_up, start_demo

SECRETS = {"marrow": "Pellow", "witch-hunt": "Lovell", "three-doors": "Gall"}


@pytest.mark.parametrize("name", DEMOS)
@pytest.mark.parametrize("face", [min, max])
def test_a_demo_builds_unharmed_on_the_worst_and_the_best_dice(name, face, monkeypatch):
    monkeypatch.setattr("risuskit.table.table.die_from", lambda seed: lambda sides: face(1, sides))
    with set_up(name) as table:
        assert not re.search(r"\b(dead|dies|swoons|over the creation budget)", "\n".join(map(str, table.log(last=200))))
        assert 3 <= sum(character.offered for character in table.view().characters) <= 4


@pytest.mark.parametrize("name", DEMOS)
@pytest.mark.parametrize("seed", range(3))
def test_a_demo_is_written_out_as_it_was_loaded_and_every_scene_can_be_staged(name, seed):
    with start_demo(name, seed=seed) as table:
        load(again := Table.new(), downloaded(table))
        assert written(again) == written(table)
        assert "`" not in written(table)
        for scene in table.view().scenes:
            table.do("scene", scene.title)
            assert "> " in table.view().scene.text


@pytest.mark.parametrize("name", DEMOS)
def test_the_culprit_is_kept_from_the_players(name):
    with start_demo(name) as table:
        player = table.seat_session(table.join("Ann").id)
        assert SECRETS[name] in repr(table.view())
        assert SECRETS[name] not in repr((player.snapshot(), player.log(last=200), DEMOS[name]))


@pytest.mark.parametrize("name", DEMOS)
def test_a_demo_has_no_story_yet_and_shows_its_players_who_the_foes_are(name):
    with start_demo(name) as table:
        assert table.log() == []
        player = table.seat_session(table.join("Ann").id)
        for scene in table.view().scenes:
            table.do("scene", scene.title)
            foes = {one.name for one in table.view().characters if one.side == "foe" and not one.off_stage}
            seen = [one for one in player.snapshot().view.characters if not one.off_stage]
            assert all((one.side == "foe") == (one.name in foes) for one in seen)


def test_a_demo_is_saved_but_never_over_a_file(tmp_path):
    path = tmp_path / "demo.risus"
    with start_demo("witch-hunt", path) as table:
        table.run("rename Kit Kate")
    with pytest.raises(Refusal):
        start_demo("marrow", path)
    with Table.open(path) as table:
        assert table.character("Kate")


def test_an_unknown_demo_is_refused_and_leaves_no_file(tmp_path):
    with pytest.raises(Refusal, match="witch-hunt or three-doors"):
        start_demo("dragons", tmp_path / "demo.risus")
    assert not list(tmp_path.iterdir())


def test_the_witch_hunts_first_fight_favours_the_heroes_and_nobody_brawls_with_a_faith():
    with start_demo("witch-hunt", seed=1) as table:
        rated = table.run("scenes")
        assert (0.7 < rated.data[0]["win"] < 0.9, "raw Faith" in str(rated)) == (True, False)
