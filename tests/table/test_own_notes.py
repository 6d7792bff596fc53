"""A hero's notes are for their player and the GM."""

import pytest
from hiding import answer_of, everything_for, pages_for, parts_for, records_for, seated

WRITINGS = ["set Ann notes Zqdiary", "note Zqdiary --on Ann", 'add "Di: Spy (3)\nNotes: Zqdiary"']


def received(table, seat_session):
    sheets = answer_of(seat_session, "show Ann") + answer_of(seat_session, "show Di")
    pages = pages_for(seat_session) + parts_for(seat_session, table.seat_session())
    return everything_for(seat_session) + records_for(seat_session) + sheets + pages


@pytest.mark.parametrize("line", WRITINGS)
def test_only_the_player_and_the_gm_read_them_whoever_looks_first(line):
    table, sam, kit = seated("risus", secrets=())
    watch = table.seat_session(table.link("watch").id)
    sam.run(line)
    assert "Zqdiary" in everything_for(sam)
    assert "Zqdiary" not in received(table, kit) + received(table, watch)
    table.run("roll Cy")
    assert "Zqdiary" not in everything_for(kit)
    assert "Zqdiary" in everything_for(sam) and "Zqdiary" in everything_for(table.seat_session())
    assert "Zqdiary" not in str(table.run("journal --players"))


def test_they_go_with_the_hero_to_whoever_plays_them_next():
    table, sam, kit = seated("risus", secrets=())
    table.run("note Zqdiary --on Ann")
    assert "Zqdiary" in answer_of(sam, "log")
    table.run("seat Sam --take Ann")
    assert "Zqdiary" not in received(table, sam) + received(table, kit)
    table.run("seat Kit --give Ann")
    assert "Zqdiary" in answer_of(kit, "show Ann")
    assert "Zqdiary" not in received(table, sam)
