"""Players form teams by asking each other."""

import pytest
from hiding import answer_of
from playing import game


@pytest.fixture
def table():
    heroes = [f'add "{one}" --hero' for one in ("Ann: Spy (4)", "Bo: Nun (3)", "Cy: Poet (2)", "Di: Cook (2)")]
    return game(*heroes, 'add "Troll (9)" --npc')


@pytest.fixture
def seats(table):
    seats = [table.seat_session(table.join(name).id) for name in ("Sam", "Kit", "Lou")]
    for seat, hero in zip(seats, ("Ann", "Bo", "Cy"), strict=True):
        seat.run(f"claim {hero}")
    return seats


def teams(table):
    return [team.members for team in table.view().teams]


def test_a_team_forms_only_when_the_other_player_says_yes(table, seats):
    sam, kit, lou = seats
    sam.run("team-up Ann Bo")
    assert [one.text for one in kit.prompts()] == ["Ann wants to team up with Bo."]
    assert "No such question" in answer_of(sam, "answer yes")
    assert "No such question" in answer_of(lou, "answer yes")
    assert "Bo does not team up with Ann." in str(kit.run("answer no"))
    assert teams(table) == []

    sam.run("team-up Ann Bo")
    kit.run("answer yes")
    assert teams(table) == [["Ann", "Bo"]]
    lou.run("team-up Cy Bo")
    kit.run("answer yes")
    assert teams(table) == [["Ann", "Bo", "Cy"]]


def test_the_gm_answers_for_whoever_has_no_player_and_the_offer_holds_nothing_up(table, seats):
    sam, kit, _ = seats
    sam.run("team-up Ann Di")
    assert kit.run("attack Bo Troll").events
    table.seat_session().run("answer yes")
    assert teams(table) == [["Ann", "Di"]]


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("team-up Bo Ann", "not yours"),
        ("team-up Ann Ann", "in that team already"),
        ("team-up Ann Di", "in that team already"),
        ("team-up Ann Bo", "two teams"),
    ],
)
def test_nobody_is_asked_about_a_team_that_cannot_be(table, seats, line, refusal):
    table.run("team Ann Di")
    table.run("team Bo Cy")
    assert refusal in answer_of(seats[0], line)
    assert table.seat_session().prompts() == []
