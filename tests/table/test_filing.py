"""Each change is told under the headline that brought it about, and only the hurt recover."""

import pytest
from playing import game

from risuskit.web.play.log.account import account_of
from risuskit.web.play.log.digest import digest_of
from risuskit.web.play.log.result import draw_result

PARTY = ('add "Ann: Knight (3), Cook (2)" --hero', 'add "Bo: Thief (3)" --hero', 'add "Cy: Monk (3)" --hero')


def changes_by_headline(lines):
    found, headline = {}, ""
    for line in lines:
        if line.kind == "headline":
            headline = line.text
        elif line.kind == "change":
            found.setdefault(headline, []).append(line.text)
    return found


def test_an_advance_and_its_life_point_are_under_the_roll_that_earned_them():
    rolls = ("physical Ann knight", "roll Ann", "roll Ann --using cook", "roll Bo")
    table = game(*PARTY, *rolls, rules="ironsides")
    reply = table.run('advance --dice "2 2 2 / 1 1 / 1 1 1"')
    [(headline, [change])] = changes_by_headline(reply.lines).items()
    assert headline == "All even: Ann earns a die for Knight."
    assert "Knight rating (3) → (4)" in change
    assert "Life" in change
    assert {one.under for one in account_of(reply.logged).changes} == {0}
    journal = str(table.run("journal"))
    assert journal.index("Knight rating") < journal.index("No advance for Ann")


def test_each_loss_to_a_mob_is_under_its_own_exchange():
    table = game(*PARTY, 'add "Rat (3) x2" --npc')
    reply = table.run('attack Rat Ann --mob --dice "=4 / =18 / =9"')
    assert len(changes_by_headline(reply.lines)) == 2
    for headline, changes in changes_by_headline(reply.lines).items():
        [change] = changes
        assert f"hits {change.partition(':')[0]}" in headline


@pytest.mark.parametrize("line", ["heal --all", "heal Ann Bo Cy"])
def test_only_the_hurt_recover_each_with_their_own_dice(line):
    table = game(*PARTY, "set Ann knight 1", "set Cy monk 2")
    reply = table.run(line)
    assert changes_by_headline(reply.lines) == {
        "Ann recovers.": ["Ann: Knight 1 → 3"],
        "Cy recovers.": ["Cy: Monk 2 → 3"],
    }
    assert "Bo" not in str(reply)
    assert str(table.run(line)).startswith(("Nobody is hurt.", "Ann is not hurt."))


@pytest.mark.parametrize("line", ["end", "night", "wait 6 weeks --rest"])
def test_nothing_is_said_of_the_unhurt(line):
    assert "Cy" not in str(game(*PARTY, "attack Ann Bo", rules="ironsides").run(line))


def test_players_are_not_told_that_a_foe_recovers_from_harm_that_they_never_saw():
    table = game(*PARTY, 'add "Ogre (4)" --npc', "set Ogre ogre 2")
    watcher = table.seat_session(table.join("Sam").id)
    before = watcher.log()
    assert "Ogre recovers." in str(table.run("heal --all"))
    assert watcher.log() == before


def test_a_wait_gives_its_totals_first_and_a_secret_effect_has_no_day_for_players():
    effects = ('effect Bo Ague 1 --duration "3 days"', 'effect Cy Doom 1 --duration "9 days" --secret')
    effects += ('note Assizes --due "5 days"',)
    table = game(*PARTY, 'date "1 May 1648 08:00"', "set Ann knight 1", *effects, rules="ironsides")
    sam = table.seat_session(table.join("Sam").id)
    reply = table.run("wait 6 weeks --rest")
    assert [line.text for line in reply.lines[2:3]] == ["Ann: Knight 1 → 3"]
    assert [day for day, _ in digest_of(reply.logged).days] == ["1 May 1648", "4 May 1648", "6 May 1648", "10 May 1648"]
    assert [day for day, _ in digest_of(sam.log()[-1]).days] == ["1 May 1648", "4 May 1648"]


def test_the_result_too_has_an_advance_before_the_next_heros_roll():
    table = game(*PARTY, "roll Ann", "roll Bo")
    entry = table.run('advance --dice "2 2 2 / 1 1 1"').logged
    result = draw_result(entry, account_of(entry), table.seat_session().snapshot())
    assert result.index("Knight rating") < result.index("No advance for")
