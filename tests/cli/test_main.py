"""The real command line, one command at a time."""

import json

import pytest

from risuskit import Table


@pytest.fixture
def campaign(risus):
    path = risus.folder / "game.risus"
    with Table.new(path) as table:
        table.run('add "Rudy: Ninja (3), Cajun Chef (3)"')
        table.run('add "Rufus: Monster (6)"')
    risus.env["RISUS_CAMPAIGN"] = path.name
    return path


def made(risus):
    return [path for folder in (risus.folder, risus.home) for path in folder.rglob("*") if path.is_file()]


def test_a_first_game(risus):
    risus.write("party.txt", "Ann: Knight (4)\n\nBo: Bard [3d8]\n")
    risus.ok("new", "game.risus", "--rules", "risus")
    risus.env["RISUS_CAMPAIGN"] = "game.risus"
    risus.ok("add", "Rudy: Ninja (3), Cajun Chef (3)")
    risus.ok("add", "Monster (6)")
    risus.ok("add", "--file", "party.txt")
    assert risus.json("roll", "Rudy", "--using", "ninja", "--tn", 10, "--dice", "6 3 1")["success"] is True
    how = ("--using", "chef", "--pump", 2, "--inappropriate")
    risus.ok("attack", "Rudy", "Monster", *how, "--dice", "6 6 6 5 5 / 1 2 3 3 4 4")
    rudy = risus.json("show", "Rudy")
    assert rudy.items() >= {"name": "Rudy", "hooks": [], "lucky_shots": 0, "out": False}.items()
    chef = {"name": "Cajun Chef", "dice": 3, "current": 1, "sides": 6, "double_pump": False}
    assert rudy["cliches"][1].items() >= chef.items()
    risus.ok("undo")
    log = risus.ok("log")
    assert "Bo joins" in log
    assert "hits" not in log


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["roll", "Nobody"], "Nobody"),
        (["roll", "ru"], "Rudy or Rufus"),
        (["attack", "Rudy", "Rufus", "--pump", "4"], "at most 3"),
        (["roll", "Rudy", "--dice", "7 1 1", "--json"], "cannot show 7"),
        (["add", "Viking (9999999)"], "100"),
        (["add", "--file", "missing.txt"], "missing.txt"),
        (["add", "--file", "."], "directory"),
        (["attack", "Rudy"], "DEFENDER"),
        (["frobnicate"], "no command"),
        (["roll", "Rudy", "--seed", "x"], "--seed"),
        (["show", "--campaign"], "needs a value"),
        (["show", "--campaign", "typo.risus"], "no campaign at typo.risus"),
        (["new", "game.risus"], "already exists"),
        (["new", "other.risus", "--rules", "gurps"], "risus-1.5"),
        (["backup", "game.risus"], "already exists"),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
def test_bad_input_gets_one_plain_message_and_changes_nothing(risus, campaign, words, why):
    before = campaign.read_bytes()
    done = risus(*words)
    [message] = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, "")
    assert why in message
    assert (made(risus), campaign.read_bytes()) == ([campaign], before)


def test_a_file_that_is_not_a_campaign_is_left_untouched(risus):
    party = risus.write("party.txt", "Ann: Knight (4)\n")
    assert "not a Risuskit campaign" in risus.refused("add", "Troll (3)", "--campaign", "party.txt")
    assert (made(risus), party.read_text()) == ([party], "Ann: Knight (4)\n")


def test_the_option_outranks_the_variable(risus, campaign):
    Table.new(risus.folder / "other.risus").close()
    assert risus.json("--campaign", "other.risus", "show")["characters"] == []


def test_with_neither_the_campaign_is_in_the_data_folder(risus):
    risus.ok("add", "Troll (3)")
    assert risus.json("show", "Troll")["name"] == "Troll"
    [file] = made(risus)
    assert file.is_relative_to(risus.home)


@pytest.mark.parametrize("words", [[], ["show"], ["log"], ["attack", "--help"], ["odds", "roll", "3d6", "--tn", "10"]])
def test_a_question_creates_no_campaign(risus, words):
    assert risus.ok(*words)
    assert made(risus) == []


def test_a_refusal_creates_no_campaign(risus):
    risus.refused("add", "Viking (9999999)")
    assert made(risus) == []


def test_sheet_touches_no_campaign(risus):
    risus.env["RISUS_CAMPAIGN"] = "absent.risus"
    read = risus.json("sheet", "-", stdin="\ufeffZoë: Knight (4)\r\n\r\nTroll (3)\r\n")
    assert ([one["name"] for one in read], made(risus)) == (["Zoë", "Troll"], [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_utf_8_is_read_without_a_word(risus, encoding):
    (risus.folder / "party.txt").write_bytes("Zoë Œil Núñez: Knight (4)".encode(encoding))
    assert risus.json("sheet", "party.txt")[0]["name"] == "Zoë Œil Núñez"


def test_any_other_encoding_is_said_apart_from_the_reply(risus):
    (risus.folder / "party.txt").write_bytes("Łukasz Żółć: Rycerz (4)".encode("cp1250"))
    done = risus("sheet", "party.txt", "--json")
    assert json.loads(done.stdout)[0]["name"] == "Łukasz Żółć"
    assert done.stderr == (
        "party.txt was read as Windows-1250 (Central European). "
        "If its letters look wrong, name another encoding with --encoding.\n"
    )


def test_another_encoding_can_be_named(risus):
    (risus.folder / "party.txt").write_bytes("Зоя: Knight (4)".encode("cp1251"))
    assert risus.json("sheet", "party.txt", "--encoding", "cp1251")[0]["name"] == "Зоя"


def test_a_backup_goes_beside_the_campaign(risus, campaign):
    with Table.open(risus.folder / risus.json("backup")["backup"]) as backup:
        assert backup.path != campaign
        assert len(backup.view().characters) == 2


def test_no_colour_in_a_pipe(risus, campaign):
    assert "\x1b" not in risus.ok("attack", "Rudy", "Rufus") + risus.refused("roll", "Nobody")
