"""Work that was done stays done: blows, the redo, amendments and retries."""

import pytest
from playing import dice_of, game, refusal_of, rolls_in

from risuskit import Refusal, Table
from risuskit.campaign.entities import Change
from risuskit.campaign.patches import Patch
from risuskit.parts.stance import Stance
from risuskit.rules.character import Character

CAST = ('add "Ann: Spy (4), LP 30" --hero', 'add "Bo: Nun (3), LP 30" --hero', 'add "Troll: Brute (5), LP 16"')
PLAIN_CAST = ('add "Ann: Spy (4)" --hero', 'add "Bo: Nun (3)" --hero', 'add "Troll: Brute (5)"')


def seats(table):
    sam, kit = (table.seat_session(table.join(name).id) for name in ("Sam", "Kit"))
    sam.run("claim Ann")
    kit.run("claim Bo")
    return table.seat_session(), sam, kit


def texts(seat_session):
    return [prompt.text for prompt in seat_session.prompts()]


@pytest.fixture
def wounded():
    table = game(*CAST, "give Ann Axe --weapon melee --wound 2", rules="ironsides")
    gm, _sam, kit = seats(table)
    reply = gm.run('attack Ann Troll --dice "=24 / =15 / =12"')
    assert "Troll loses 12 Life Points." in str(reply)
    return table, gm, kit


def test_a_blow_lands_before_the_gm_is_asked_whether_it_bleeds(wounded):
    table, gm, kit = wounded
    assert (table.character("Troll").life, texts(gm), texts(kit)) == (4, ["Does Troll's wound bleed?"], [])
    gm.run('attack Bo Troll --dice "=12 / =12"')
    assert table.character("Troll").life == 4
    gm.run("answer yes")
    assert (table.character("Troll").conditions, texts(gm)) == (["seriously wounded", "bleeding"], [])


@pytest.mark.parametrize("line", ["answer no", "undo", "end"])
def test_the_question_goes_when_it_no_longer_matters(wounded, line):
    table, gm, _ = wounded
    gm.run(line)
    assert "bleeding" not in table.character("Troll").conditions
    assert texts(gm) == []


@pytest.fixture
def team_hit():
    table = game(*PLAIN_CAST, "team Ann Bo")
    gm, sam, _kit = seats(table)
    gm.run('attack Troll Ann --dice "=30 / =4 / 1 1 1"')
    assert "Who takes the loss?" in texts(sam)[0]
    return table, gm


@pytest.mark.parametrize("from_a_seat", [True, False])
def test_a_blow_that_waits_on_a_choice_lands_before_the_next(team_hit, from_a_seat):
    table, gm = team_hit
    reply = (gm if from_a_seat else table).run('attack Troll Ann --takes Ann --dice "=30 / =4 / ?"')
    assert str(reply).count("Troll hits Ann's team") == 2
    assert (dice_of(table, "Ann"), dice_of(table, "Bo"), gm.prompts()) == ([3], [2], [])


def test_it_lands_even_if_the_next_then_cannot_be_played(team_hit):
    table, gm = team_hit
    assert "not played" in str(gm.run('attack Troll Ann --takes Ann --dice "=30 / =4 / 1 1 1"'))
    assert (dice_of(table, "Ann"), dice_of(table, "Bo")) == ([4], [2])


def test_undo_does_not_pull_the_ground_from_under_it(team_hit):
    table, gm = team_hit
    assert "must land first" in refusal_of(table, "undo 2")
    gm.run("cancel")
    table.run("undo 2")


def test_a_blow_that_waits_on_real_damage_dice_is_neither_lost_nor_rolled_for_them():
    table = game(*CAST, "give Troll Axe --weapon melee --wound 1", rules="ironsides")
    gm, sam, kit = seats(table)
    sam.run("dice real")
    gm.run('attack Troll Ann --dice "=20 / =18"')
    assert texts(sam) == ["Roll 1d6 for Ann: damage, against Troll."]
    with pytest.raises(Refusal, match="waiting for Sam"):
        kit.run("attack Bo Troll")
    assert "must land first" in refusal_of(table, "remove Troll")
    assert kit.run("roll Bo").logged
    sam.run("answer 2")
    assert table.character("Ann").life == 28


@pytest.mark.parametrize(
    ("line", "reason"), [("cancel", "the GM called it off"), ("set Troll brute 2", "Troll has changed")]
)
def test_whoever_has_a_command_cancelled_is_told(line, reason):
    gm, sam, _ = seats(game(*PLAIN_CAST))
    sam.run("dice real")
    sam.run("attack Ann Troll")
    gm.run(line)
    assert reason in texts(sam)[0]
    assert f"Your roll for Ann is cancelled: {reason}" in str(sam.run("dice rolled"))
    assert sam.prompts() == []


def test_the_redo_outlasts_commands_that_touch_other_things():
    table = game(*PLAIN_CAST, "attack Ann Troll", "again", "note Rain")
    _, sam, kit = seats(table)
    played = table.character("Ann"), table.character("Troll"), table.view().fight
    table.run("undo 3")
    sam.run("roll 1d6")
    kit.run("roll Bo")
    table.run("note Thunder")
    table.run("redo 3")
    assert (table.character("Ann"), table.character("Troll"), table.view().fight) == played
    assert str(table.run("notes")) == "1. Rain\n2. Thunder"
    assert table.run("undo").data["undone"] == ["note Rain"]
    assert Table.restore(table.export()).run("undo 8").data["entry"] == 0


@pytest.mark.parametrize(
    ("undone", "later", "why"),
    [
        ("attack Ann Troll", "set Troll brute 1", "“set Troll brute 1” has touched the same things"),
        ("team Ann Bo", "remove Bo", "“remove Bo” has touched"),
        ("team Ann Bo", "team Bo Troll", "in two teams"),
        ('add "Cy: Poet (2)"', 'add "Cy: Cook (3)"', "the name Cy has been taken"),
        ("effect Ann Glow --duration 1h", "wait 1 day", "no longer fits the clock"),
    ],
)
def test_what_can_no_longer_be_redone_stays_readable(undone, later, why):
    table = game(*PLAIN_CAST)
    said = str(table.run(undone))
    table.run("undo")
    table.run(later)
    assert why in refusal_of(table, "redo")
    assert said in str(table.run("log --undone"))
    assert said not in str(table.run("log"))


def test_an_amendment_keeps_its_owner_who_can_repeat_it():
    table = game(*PLAIN_CAST)
    _, sam, _ = seats(table)
    sam.run("attack Ann Bo")
    table.run("amend --defender Troll --foe-pump 1")
    assert [(entry.by, entry.command) for entry in sam.log(last=1)] == [("Sam", "")]
    assert sam.run("again").data["command"] == "attack Ann Troll"


def test_an_amendment_cannot_become_another_command():
    assert "cannot make it `remove`" in refusal_of(game(*PLAIN_CAST, "roll Ann"), "amend remove Ann")


def test_undoing_an_amendment_brings_back_the_one_before():
    table = game(*PLAIN_CAST, 'attack Ann Troll --dice "6 6 6 6 / 1 1 1 1 1"')
    states = [(table.view(), table.log())]
    for change in ("--inappropriate", "--pump 1"):
        table.run(f"amend {change}")
        states.append((table.view(), table.log()))
    assert len(table.run("log --undone").data) == 2
    for earlier in states[-2::-1]:
        table.run("undo")
        assert (table.view(), table.log()) == earlier
    table.run("redo 2")
    assert (table.view(), table.log()) == states[-1]


def test_an_amended_character_keeps_their_dice_and_their_player():
    table = game(rules="ironsides")
    sam = table.seat_session(table.join("Sam").id)
    life = rolls_in(sam.run('add "Ann: Brawler (4)" --physical brawler'))[0]["faces"]
    assert rolls_in(table.run('amend add "Anna: Brawler (4)" --physical brawler'))[0]["faces"] == life
    assert (sam.snapshot().seat.characters, table.character("Anna").hero) == (["Anna"], True)


@pytest.mark.parametrize("line", ["roll 3d6 --tn 10", "attack Ann Troll", "undo", "dice real"])
def test_a_retry_after_a_restart_gets_the_first_reply_and_does_nothing(tmp_path, line):
    path = tmp_path / "game.risus"
    game(*PLAIN_CAST, "note Rain").backup(path)
    with Table.open(path) as table:
        first, revision = table.seat_session().run(line, request="tap"), table.revision
    with Table.open(path) as table:
        second = table.seat_session().run(line, request="tap")
        assert (str(second), second.data, table.revision) == (str(first), first.data, revision)


def growth(tmp_path, table, lines):
    sizes = []
    for name, played in (("before", []), ("after", lines)):
        for line in played:
            table.run(line)
        table.backup(path := tmp_path / f"{name}-{len(lines)}.risus")
        sizes.append(path.stat().st_size)
    return sizes[1] - sizes[0]


def test_long_notes_are_not_stored_again_with_each_change(tmp_path):
    table = game('add "Ann: Spy (4)"', f"set Ann notes {'x' * 50_000}")
    assert growth(tmp_path, table, ["set Ann spy 1", "heal Ann"] * 20) < 2 * 50_000


def test_hiding_ten_times_the_entries_takes_ten_times_the_room(tmp_path):
    few, many = (
        growth(tmp_path, game(*["roll 1d6"] * count), [f"hide --entry {number + 1}" for number in range(count)])
        for count in (100, 1000)
    )
    assert many < 12 * few


@pytest.mark.parametrize(
    ("who", "line"),
    [
        ("sam", "claim Ann --release"),
        ("gm", "hide Troll"),
        ("gm", "fight --contest mental"),
    ],
)
def test_a_blow_that_is_decided_lands_whatever_happens_around_it(who, line):
    table = game(*PLAIN_CAST, "team Ann Bo")
    gm, sam, _ = seats(table)
    gm.run("dice real")
    sam.run('attack Ann Troll --dice "1 1 1 1"')
    gm.run("answer 6 6 6 6 6")
    assert "must land first" in refusal_of(table, "seat Sam --remove")
    {"sam": sam, "gm": gm}[who].run(line)
    if gm.prompts():
        gm.run('answer "Bo takes it"')
    assert (dice_of(table, "Ann"), dice_of(table, "Bo"), gm.prompts()) == ([4], [2], [])


def test_redo_passes_over_what_is_lost_for_what_does_not_rest_on_it():
    table = game(*PLAIN_CAST, "give Troll Club", "stow Troll Club", "give Bo Hat", "undo 3", "give Troll Axe")
    assert "1 other can be" in refusal_of(table, "redo 3")
    assert str(table.run("redo")).startswith("Redone: give Bo Hat\n  “give Troll Club” can no longer be redone")


def test_an_amendment_hands_no_hero_to_the_wrong_player():
    table = game('add "Ann: Spy (4)\n\nBo: Nun (3)" --hero')
    _, sam, kit = seats(table)
    table.run('amend add "Bo: Nun (4)\n\nOgre: Brute (6)" --hero')
    assert (sam.snapshot().seat.characters, kit.snapshot().seat.characters) == ([], ["Bo"])


def test_again_does_not_repeat_what_the_gm_has_amended_in_secret():
    table = game(*PLAIN_CAST)
    _, sam, _ = seats(table)
    sam.run("roll Ann")
    table.run("amend --tn 75319 --secret")
    with pytest.raises(Refusal, match="no roll or attack to repeat"):
        sam.run("again")


def test_a_patch_fits_an_equal_character_however_it_was_encoded():
    calm = Character(1, "Ann", stance=Stance())
    patch = Patch.of(Change(calm, calm.with_stance(out=True)))
    assert patch.applied_to(Character(1, "Ann")).after.out
