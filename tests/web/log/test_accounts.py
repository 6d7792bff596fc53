"""Every kind of roll is told from its events, as each seat may see them."""

import random

import pytest

from risuskit import Table
from risuskit.events import Rolled
from risuskit.refusal import Refusal
from risuskit.table.demos import start_demo
from risuskit.web.play.log.account import account_of
from risuskit.web.play.log.result import draw_result


@pytest.fixture
def table():
    with Table.new(seed=1) as table:
        table.do("add", "Ann: Knight (3)\n\nBo: Thief (2)", hero=True)
        table.do("add", "Ogre: Brute (2)\n\nRat x2: Biter (1)", npc=True)
        table.join("Sam")
        table.run("seat Sam --give Ann")
        yield table


def sam(table):
    return table.seat_session(next(one.id for one in table.seats() if one.name == "Sam"))


def last(session):
    snapshot, [entry] = session.snapshot(), session.log(last=1)
    return account_of(entry, snapshot.mine, is_gm=snapshot.seat.role == "gm")


def drawn(session):
    return draw_result(session.log(last=1)[0], last(session), session.snapshot())


def scores(outcome):
    return [([face for throw in side.throws for face in throw.faces], side.total) for side in outcome.sides]


def said(sentence):
    return "".join(span.text for span in sentence)


def test_a_winner_is_told_that_the_die_went_to_the_pump(table):
    table.run('attack Ann Ogre --pump 1 --dice "6 5 4 3 / 1 2"')
    assert "You lose a die to the pump." in drawn(sam(table))
    table.run("undo")
    table.run('attack Ann Ogre --pump 1 --dice "1 1 1 1 / 6 6"')
    assert "You lose 2 dice." in drawn(sam(table))


@pytest.mark.parametrize(
    ("line", "title", "sentence", "dice"),
    [
        ('attack Ann Ogre --dice "6 5 4 / 1 2"', "Ann wins the exchange", "Ann hits Ogre.", [([6, 5, 4], 15), ([1, 2], 3)]),
        ('attack Ann Ogre --dice "=3 / =12"', "Ogre wins the exchange", "Ogre hits Ann.", [([], 3), ([], 12)]),
        ('attack Ann Ogre --dice "=7 / =7"', "Ann and Ogre tie", "Ann and Ogre tie, and neither is hit.", [([], 7), ([], 7)]),
        ('attack "Ann + Bo" Ogre --dice "1 1 1 / 6 2 / 4 4"', "Ann wins the exchange", "Ann hits Ogre.",
         [([1, 1, 1, 6, 2], 9), ([4, 4], 8)]),
        ('contest Ann Ogre --dice "=7 / =7 / =9 / =4"', "Ann wins", "Ann beats Ogre in a single action.", [([], 9), ([], 4)]),
        ('roll Ann --tn 10 --plus 2 --dice "3 3 2"', "Ann succeeds", "Ann succeeds.", [([3, 3, 2], 10)]),
        ('roll 2d6+1d4+3 --dice "1 2 / 4"', "GM rolls 2d6 + 1d4 + 3", "GM rolls 2d6 + 1d4 + 3.", [([1, 2, 4], 10)]),
    ],
)  # fmt: skip
def test_a_roll_has_its_outcome_and_each_sides_dice(table, line, title, sentence, dice):
    table.run(line)
    [outcome] = last(table.seat_session()).outcomes
    assert (outcome.title, said(outcome.sentence), scores(outcome)) == (title, sentence, dice)


def test_best_of_set_shows_the_total_that_counted_and_how_it_was_read(table):
    table.run("rule best-of-set on")
    table.run('attack Ann Ogre --dice "4 4 6 / 1 2"')
    [outcome] = last(table.seat_session()).outcomes
    assert (scores(outcome), outcome.sides[0].throws[0].note) == ([([4, 4, 6], 8), ([1, 2], 2)], "best set")


def test_one_roll_meets_each_of_a_mob(table):
    table.run("attack Rat Ann --mob")
    first, second = last(table.seat_session()).outcomes
    assert first.sides[1] == second.sides[1]
    assert [one.sides[0].who.name for one in (first, second)] == ["Rat 1", "Rat 2"]
    assert "2 exchanges at once" in drawn(table.seat_session())


def test_a_player_is_spoken_to_and_is_shown_no_hidden_dice(table):
    table.run('attack Ogre Ann --dice "1 2 / 6 5 4"')
    account = last(sam(table))
    [outcome] = account.outcomes
    assert (outcome.title, scores(outcome)) == ("You win the exchange!", [([6, 5, 4], 15)])
    assert [change.text for change in account.changes] == ["Ogre loses a die."]
    assert "Brute" not in drawn(sam(table))
    assert "Strike back" in drawn(sam(table))


def test_a_call_puts_a_players_own_roll_first_and_counts_the_successes_for_the_gm(table):
    table.run('call Bo Ann --tn 10 --dice "=3 / =12"')
    assert "1 of 2 succeeds" in drawn(table.seat_session())
    html = drawn(sam(table))
    assert html.index("You succeed!") < html.index("Bo")


def test_a_tray_roll_and_the_oracle_reach_others_with_a_name(table):
    sam(table).run("roll 2d6")
    assert [last(one).outcomes[0].title for one in (sam(table), table.seat_session())] == [
        "You roll 2d6",
        "Sam rolls 2d6",
    ]
    table.run('ask "Is it locked?"')
    assert last(sam(table)).outcomes[0].roller == "GM"


def test_a_fight_played_out_is_told_by_its_end_and_keeps_its_blows_in_the_working(table):
    table.run('attack Ann Ogre --dice "=7 / =7"')
    table.run("finish")
    account = last(table.seat_session())
    assert (account.outcomes, account.has_dice) == ([], True)
    assert said(account.passages[0].words).startswith("The fight is played out")
    assert any(" hits " in line.text for line in account.working)
    assert "End the fight" in drawn(table.seat_session())


def test_a_shot_has_its_target_number_and_then_its_damage(tmp_path):
    with start_demo("witch-hunt", tmp_path / "hunt.risus") as table:
        table.run('shoot Thorne Kit --range 5 --dice "6 6 6 6"')
        [outcome] = last(table.seat_session()).outcomes
    assert (said(outcome.sentence), outcome.sides[0].total) == ("Captain Thorne shoots Kit Sparrow.", 24)
    assert (outcome.target, outcome.after[-1].throws[0].label) == (5, "damage")


def test_bookkeeping_is_not_story(table):
    for line, is_story in [("scene Inn", True), ("hide Ogre", False), ("reveal Ogre", True), ("hide --entry 1", False)]:
        table.run(line)
        assert last(table.seat_session()).is_story == is_story, line


def test_every_seat_can_be_told_of_any_fight(tmp_path):
    chance = random.Random(5)
    with start_demo("witch-hunt", tmp_path / "hunt.risus") as table:
        table.run('scene "The Green"')
        table.join("Sam")
        table.run("seat Sam --give Thorne")
        names, rolls = ["Thorne", "Kit", "Quill", "Crake", "Villager", '"Thorne + Kit"'], 0
        for _ in range(80):
            one, other = chance.sample(names, 2)
            verb = chance.choice(["attack", "attack --mob", "contest", "shoot --range 10", "attack --secret"])
            try:
                table.run(chance.choice([*[f"{verb} {one} {other}"] * 4, "heal --all", 'wait "2 days"', "end"]))
            except Refusal:
                continue
            for session in (table.seat_session(), sam(table)):
                account, has_dice = last(session), any(isinstance(one, Rolled) for one in session.log(last=1)[0].events)
                assert account.parts or account.changes
                assert account.has_dice or not has_dice
                rolls += account.has_dice and "<h2" in drawn(session)
    assert rolls > 20


def words(part):
    return "".join(span.text for span in part.words)


@pytest.mark.parametrize(
    ("line", "look", "text"),
    [
        ("fight", "round", "A fight"),
        ("fight --contest other", "round", "A fight (other)"),
        ('fight Ambush --stakes "the mule"', "plain", "Ambush. At stake: the mule"),
    ],
)
def test_a_fight_opens_with_its_name_and_stakes(table, line, look, text):
    table.run(line)
    assert [(part.look, words(part)) for part in last(sam(table)).parts] == [(look, text)]


def test_heroes_from_a_file_are_bookkeeping_for_players_too(table):
    table.do("load", text="# Eels\n\n## Heroes\n\nCy: Cook (3)")
    assert "Cy joins" in str(sam(table).log(last=1)[0].lines[0])
    assert not last(sam(table)).is_story


def test_a_result_never_says_who_is_waited_for(table):
    table.join("Kit")
    table.run("seat Kit --give Bo")
    table.run("attack Ann Ogre")
    assert "Waiting" not in drawn(sam(table))


@pytest.mark.parametrize(
    "line",
    [
        'attack Bo Ogre --dice "6 6 / 1 1"',
        'attack Bo Ogre --dice "1 1 / 6 6"',
        'attack Bo Ogre --dice "3 3 / 3 3"',
        'contest Bo Ogre --dice "1 1 / 6 6"',
        'roll Bo --tn 5 --dice "6 6"',
    ],
)
def test_a_result_names_whoever_rolled_once(table, line):
    table.run(line)
    for session in (sam(table), table.seat_session(table.link("gm").id)):
        told = drawn(session).partition('<div class="why"')[0]
        assert (told.count("Bo"), told.count("Ogre")) == (1, int("Ogre" in line)), told


def test_a_mishap_is_told_after_the_blow_and_what_the_blow_cost():
    with Table.new(rules="ironsides") as war:
        war.do("add", "Ann: Soldier (3)\nGear: Sword\n\nBo: Thief (3)", hero=True)
        reply = war.run('attack Ann Bo --dice "6 5 4 / 1 2 1 / =3"')
        session = war.seat_session(war.link("gm").id)
        account, told = last(session), drawn(session).partition('<div class="why"')[0]
    assert str(reply).index("Ann hits Bo") < str(reply).index("Mishap")
    blow, mishap = account.parts
    assert (said(blow.sentence), said(mishap.words)[:13]) == ("Ann hits Bo.", "Mishap for Bo")
    assert {(one.under, account.in_words(one).split()[0]) for one in account.changes} == {(0, "Thief"), (0, "Life")}
    assert ("Bo loses" in told, "Bo: Life" in told) == (True, False)


@pytest.fixture
def doors():
    with start_demo("three-doors", seed=1) as table:
        table.do("scene", "The Third Door")
        table.join("Sam")
        table.run("seat Sam --give Nan")
        yield table


def test_a_spell_that_meets_a_ward_is_the_outcome_and_says_what_the_ward_did(doors):
    doors.run('cast Nan "Cold Draught" --on Gall --dice 10')
    for session in (doors.seat_session(), sam(doors)):
        [outcome], [change] = last(session).outcomes, last(session).changes
        assert outcome.title == "Nan Hollow strikes Doctor Gall with Cold Draught"
        assert change.text.endswith("stops it, and fractures.")
    assert outcome.after == ()
    assert [(side.total, side.row) for side in last(doors.seat_session()).outcomes[0].after] == [(12, "fractured")]
    assert "Next: Mira Tansy" in drawn(doors.seat_session())


def test_a_wizards_score_counts_their_rank_unless_that_would_tell_of_hidden_numbers(doors):
    doors.run('command Nan --on Imp --quick --dice "2 1 / 5 6"')
    assert scores(last(doors.seat_session()).outcomes[0]) == [([2, 1], 5), ([5, 6], 11)]
    assert scores(last(sam(doors)).outcomes[0]) == [([2, 1], 5)]
    for line in ("wizard Gall 4", 'hex Nan --on Gall --name Boils --clash --quick --dice "6 6 / 1 1"'):
        doors.run(line)
    assert scores(last(doors.seat_session()).outcomes[0])[0] == ([6, 6], 10)
    assert scores(last(sam(doors)).outcomes[0]) == [([6, 6], 12)]
    assert "Rank gives" not in str(last(sam(doors)).working)


def test_a_calamity_is_told_in_the_order_that_it_happened():
    with start_demo("witch-hunt", seed=1) as table:
        table.run('cast Quill Scrying --dice "1 1 1 2"')
        result = drawn(table.seat_session())
    assert result.index("fails to invoke") < result.index("An angry spirit") < result.index('class="roll"')


@pytest.mark.parametrize("command", ["journal", "journal --players", "journal --players --since 0"])
def test_a_handout_that_is_shown_again_is_in_the_journal_once(table, command):
    table.run('note "Forty pots of paint." --title Bill')
    table.run('note "Forty pots of paint." --title Copy')
    for line in ("reveal --note 1", "hide --note 1", "reveal --note 1", "reveal --note 2"):
        table.run(line)
    text = str(table.run(command))
    assert (text.count("A handout: Bill"), text.count("A handout: Copy")) == (1, 1)


def test_faith_is_spent_by_its_caster_and_lost_in_a_fight(war):
    war.do("add", "Laslo: Religion (6)\n\nAgnes: Witchcraft (6)")
    war.run('invoke Laslo Courage --spend 2 --dice "6 6"')
    assert "Laslo spends 2 dice." in drawn(war.seat_session())
    war.run('attack Agnes Laslo --dice "=30 / =4"')
    assert "Laslo loses" in drawn(war.seat_session())


def test_dice_for_how_many_come_are_told_in_words(table):
    table.do("load", text="# Wharf\n\n## Quay\n\nPorter x2d6: Hauler (2)\n", dice="1 2")
    account = last(table.seat_session())
    assert not account.has_dice
    assert "Porter ×2d6 comes to 3." in ["".join(span.text for span in one.words) for one in account.passages]


def test_a_fight_played_out_and_a_healing_each_take_one_sentence(table):
    table.run('attack Ann Ogre --dice "=3 / =7"')
    table.run("finish")
    for account in (last(table.seat_session()), last(sam(table))):
        assert (len(account.changes) > 1, account.changes_in_brief) == (True, [])
    for line in ("end", "set Bo Thief 1", "heal Ann Bo"):
        table.run(line)
    account = last(table.seat_session())
    assert ([said(one.words) for one in account.passages], account.changes_in_brief) == (["Ann and Bo recover."], [])
    assert account.has_working
    assert any("Thief 1 → 2" in line.text for line in account.working)


def test_a_groups_team_does_not_read_as_one_of_the_group(table):
    assert "Rat 1 leads the Rat team, with Rat 2." in str(table.run("team Rat"))
    assert "Rat 2 drops out of the Rat team." in str(table.run('leave "Rat 2"'))


def test_a_rite_that_takes_time_is_told_after_its_wait(table):
    table.run("wizard Ann 1")
    table.run("daimon Ann")
    told = [said(one.words) for one in last(sam(table)).parts]
    assert told[0].startswith("After")
    assert told[-1] == "At sunrise Ann's shadow is free, as Shadow Daimon."
    with Table.new(None, "ironsides") as parish:
        parish.run('add "Laslo: Religion (4)" --hero')
        parish.run('invoke Laslo Grace --spend 1 --takes "2 days" --dice 3')
        [outcome] = last(parish.seat_session()).outcomes
    assert (outcome.title, scores(outcome)) == ("Laslo invokes Grace", [([3], 1)])


def test_the_rolls_that_follow_a_clash_say_whose_they_are(table):
    for line in ("wizard Ann 1", "wizard Ogre 2", "ward Ann Salt", "ward Ogre Shield"):
        table.run(line)
    table.run('hex Ann --on Ogre --clash --dice "3 3 / 2 2 / 5 / 15"')
    assert all(f"{name}, warding" in drawn(table.seat_session()) for name in ("Ann", "Ogre"))


def test_the_dice_of_one_of_several_do_not_read_as_another_of_them(table):
    table.do("add", "Goose x3 (3)", npc=True)
    table.run('attack Ann "Goose 1" --dice "=9 / =4"')
    [exchange] = last(table.seat_session()).outcomes
    assert [side.throws[0].label for side in exchange.sides] == ["Knight 3", "3 dice"]
    account = last(table.seat_session())
    assert [account.in_words(one) for one in account.changes] == ["Goose 1: 3\xa0→\xa02"]


def test_a_player_is_told_once_of_each_who_fell_in_a_fight_played_out(table):
    table.run('attack Ann Ogre --dice "=9 / =4"')
    table.run("finish")
    result = drawn(sam(table))
    assert ("Ogre is out of the fight." in result, "Ogre loses a die." in result.partition('class="why"')[0]) == (
        True,
        False,
    )


def test_those_who_fell_in_a_fight_played_out_share_a_line(table):
    for line in (
        "set Ann Knight (30)",
        'attack Ann "Rat 1" --dice "=90 / =1"',
        'attack Ann Ogre --dice "=90 / =2"',
        "finish",
    ):
        table.run(line)
    told = drawn(sam(table)).partition('<div class="why"')[0]
    assert (told.count("out of the fight"), " are out of the fight." in told) == (1, True)


def test_a_roll_against_a_hidden_mob_is_drawn_once():
    with Table.new(rules="ironsides") as war:
        war.do("add", "Ann: Soldier (4)", hero=True)
        war.do("add", "Rat x3: Biter (1)", npc=True)
        war.join("Sam")
        war.run("seat Sam --give Ann")
        war.run('attack Ann "Rat 1 + Rat 2 + Rat 3" --mob --dice "3 3 3 3 / =11 / =11 / =11"')
        gm = war.seat_session(war.link("gm").id)
        assert [len(one.sides) for one in last(sam(war)).outcomes] == [1, 0, 0]
        assert [len(one.sides) for one in last(gm).outcomes] == [2, 2, 2]
