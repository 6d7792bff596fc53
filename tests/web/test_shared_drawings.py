"""What is drawn once, for several seats or revisions, is what each would have been drawn alone."""

from risuskit import Table
from risuskit.web.play.live_parts import LivePage


def test_a_remembered_view_follows_all_that_lies_outside_the_sheet():
    table = Table.new(rules="ironsides", seed=1)
    table.run('add "Ann: Knight (4), Lucky Shots 3"')
    table.run("prep Mill")
    table.run('add "Imp: Sneak (2)" --npc --scene Mill')
    for line in ("side Imp ally", "scene Mill", "rule lucky-shots off", "wait 1 day"):
        table.seat_session().snapshot()
        table.run(line)
        assert table.seat_session().snapshot().view == table.view(), line


def test_players_who_share_a_view_each_have_their_own_hero_first():
    table, cards = Table.new(seed=1), {}
    for name in ("Ann", "Bo"):
        table.do("add", f"{name}: Knight (4)", hero=True)
    seats = {name: table.join(f"{name}'s player") for name in ("Ann", "Bo")}
    for name, seat in seats.items():
        table.do("seat", seat.name, give=name)
    for name, seat in seats.items():
        seat_session = table.seat_session(seat.id)
        cards[name] = LivePage.of(seat_session.snapshot(), seat_session).cards
    ann, bo = (f"card-{table.character(name).id}" for name in seats)
    assert [list(one) for one in cards.values()] == [["side-hero", ann, bo], ["side-hero", bo, ann]]
    assert cards["Ann"][ann] != cards["Bo"][ann]
