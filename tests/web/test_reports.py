"""Pages get a query's result with its type, and a report says what there is to draw."""

import pytest

from risuskit import Table
from risuskit.commands.odds.fights import OddsOfFight
from risuskit.hosting.workers import Workers
from risuskit.web.server.seat_request import SeatRequest
from risuskit.wording.report import Chance


@pytest.fixture
def asker():
    workers = Workers()
    with Table.new(rules="ironsides") as table:
        yield SeatRequest(table.seat_session(), workers, {}, "/")
    workers.close()


def test_a_result_keeps_its_type_through_a_worker(asker):
    assert asker.ask(OddsOfFight("Viking (3)", "Troll (3)")).fighters[1].name == "Troll"


def test_drawn_chances_replace_the_lines_that_only_list_them(asker):
    report = asker.report("odds roll 1d6 --tn 4 --bars")
    assert report.chances == [Chance("Succeeds", 0.5), Chance("Mishap", pytest.approx(1 / 6), feared=True)]
    assert report.lines_beside_chances() == []


def test_a_mishap_that_brings_a_spirit_is_still_told_in_words(asker):
    assert "spirit" in asker.report("spell faith sorcery --spend 3").lines_beside_chances()[-1].text
