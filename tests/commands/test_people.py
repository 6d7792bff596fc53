"""The people whom the heroes have met, as they last saw them, and bringing them back."""

import json
from io import BytesIO

import pytest
from PIL import Image
from playing import dice_of, game, refusal_of

from risuskit import Refusal, Table, limits
from risuskit.campaign.prep import name_of_picture
from risuskit.campaign.story import Acquaintance

ANN = 'add "Ann: Spy (4)" --hero'
MAYOR = 'add "Mayor: Bore (3)" --scene Hall'
BRAWL = 'attack Ann "Drunk: Brawler (2)" --dice "=20 / =2"'


def watcher(table):
    return table.seat_session(table.link("watch").id)


def people(table):
    """The list as players have it, once it is seen to have the same people as the GM's."""
    seen = watcher(table).run("people").data
    assert [one["id"] for one in seen] == [one["id"] for one in table.run("people").data]
    assert not any(one["can_return"] for one in seen)
    return seen


def labels(table):
    return [one["label"] for one in people(table)]


def give_portrait(table, who, colour):
    Image.new("RGB", (4, 4), colour).save(drawn := BytesIO(), "PNG")
    name = name_of_picture(drawn.getvalue())
    table.seat_session().run(f"picture {who} --kept {name}", pictures=[drawn.getvalue()])
    return name


def test_a_cast_is_met_when_its_scene_is_staged_and_a_group_is_one_entry():
    table = game(ANN, MAYOR, 'add "Goblin x12 (1)" --scene Cave', "night")
    assert labels(table) == []
    for line in ("scene Hall", "night", "scene Cave", "scene Hall"):
        table.run(line)
    assert [(one["name"], one["where"], one["night"]) for one in people(table)] == [
        ("Mayor", "Hall", 2),
        ("Goblin", "Cave", 3),
    ]


def test_between_scenes_only_those_who_take_part_are_met():
    table = game(ANN, *[f'add "{name} (3)" --npc' for name in ("Troll", "Bard", "Monk", "Spy")])
    table.run("roll Spy --secret")
    table.run("say Hello --as Bard")
    assert labels(table) == []
    table.run("attack Ann Troll")
    assert labels(table) == ["Troll"]
    table.run("move Monk Spy Bard --off")
    assert labels(table) == ["Bard", "Troll"]


@pytest.mark.parametrize("line", ["night", "session --end"])
def test_a_speaker_is_met_in_the_session_in_which_they_spoke_and_not_by_a_private_recap(line):
    table = game(ANN, 'add "Bard (3)" --npc', "say Hello --as Bard")
    table.do("recap", text="A draft.")
    assert labels(table) == []
    table.run(line)
    assert [(one["name"], one["night"]) for one in people(table)] == [("Bard", 1)]


@pytest.mark.parametrize(
    "line", ["rename Mayor Traitor", "remove Mayor", "set Mayor dead yes", "picture Mayor --remove", "copy Mayor"]
)
def test_nothing_that_happens_off_stage_shows(line):
    table = game(ANN, MAYOR, "scene Hall")
    portrait = give_portrait(table, "Mayor", "red")
    table.run("scene Road")
    before, watch = people(table), watcher(table)
    revision = watch.snapshot().revision
    table.run(line)
    assert (watch.run("people").data, watch.snapshot().revision) == (before, revision)
    assert before[0]["picture"] == portrait
    assert watch.picture(portrait)


def test_a_new_name_and_portrait_show_when_they_are_next_seen():
    table = game(ANN, MAYOR, "scene Hall", "scene Road", "rename Mayor Traitor")
    portrait = give_portrait(table, "Traitor", "blue")
    assert watcher(table).picture(portrait) is None
    table.run("bring-back Mayor")
    assert [(one["name"], one["picture"], one["where"]) for one in people(table)] == [("Traitor", portrait, "Hall")]


def test_a_death_that_was_seen_is_remembered():
    table = game(ANN, MAYOR, "scene Hall", "set Mayor dead yes", "scene Road")
    assert "Mayor (dead): met in Hall, session 1" in str(watcher(table).run("people"))
    assert "dead" in refusal_of(table, "bring-back Mayor")


@pytest.mark.parametrize("lines", [["undo"], ["hide Mayor"], ["hide Mayor", "remove Mayor"], ["hero Mayor"]])
def test_a_mistake_or_a_hero_is_not_there(lines):
    table = game(ANN, "scene Hall", MAYOR)
    assert labels(table) == ["Mayor"]
    for line in lines:
        table.run(line)
    assert labels(table) == []


def test_the_order_is_not_that_in_which_they_were_made():
    casts = [f'add "{name} (2)" --scene Hall' for name in ("Zed", "Abe", "Mo")]
    assert labels(game(*casts, "scene Hall")) == labels(game(*casts[::-1], "scene Hall")) == ["Abe", "Mo", "Zed"]


def test_what_is_known_keeps_its_private_parts_and_outlasts_one_of_a_group():
    table = game(ANN, 'add "Goblin x3 (1)" --scene Cave', "scene Cave")
    table.do("person", "goblin", known="They fear bells.\n\nSecret: they serve the Mayor.")
    table.run('hide "Goblin 1"')
    assert people(table)[0]["known"] == "They fear bells."
    assert "Mayor" in table.run("people").data[0]["known"]
    assert "limit" in refusal_of(table, f"person Goblin --known {'x' * (limits.KNOWN + 1)}")
    table.run("person Goblin --known -")
    assert people(table)[0]["known"] == ""


def test_someone_struck_out_stays_out_until_restored():
    table = game(ANN, MAYOR, "scene Hall", "person Mayor --strike", "scene Road", "scene Hall", "attack Ann Mayor")
    assert labels(table) == watcher(table).run("people --struck").data == []
    assert "struck out" in refusal_of(table, "person Mayor --known Dull")
    assert "Mayor" in str(table.run("people --struck"))
    table.run("person Mayor --restore")
    assert labels(table) == ["Mayor"]


def test_the_gm_can_list_someone_on_stage_but_nobody_unseen():
    table = game(ANN, MAYOR, 'add "Monk (3)" --npc', 'add "Bard (3)" --npc', "person Monk --known Silent")
    assert labels(table) == ["Monk"]
    assert "yet to be met" in refusal_of(table, "person Mayor --known Dull")


def test_extras_who_spoke_or_rolled_are_remembered_and_the_rest_vanish():
    extras = [f'add "{name} (2)" --walk-on' for name in ("Porter", "Cook", "Maid", "Groom", "Boy")]
    table = game(ANN, "scene Inn", *extras, BRAWL, "say Evening --as Porter", "whisper Ann Psst --as Cook")
    for line in ("say Oops --as Maid", "withdraw", "hide Groom", "say Boo --as Groom", "reveal Groom", "scene Road"):
        table.run(line)
    assert [(one["name"], one["where"]) for one in people(table)] == [("Drunk", "Inn"), ("Porter", "Inn")]
    assert [one.name for one in table.view().characters] == ["Ann"]
    assert len(table._snapshot().all(Acquaintance)) == 2
    table.run("undo")
    assert labels(table) == ["Drunk"]


@pytest.mark.parametrize("rules", ["risus", "ironsides"])
def test_an_extra_comes_back_rested_as_the_same_person(rules):
    table = game(ANN, "scene Inn", BRAWL, "give Drunk Bottle", "effect Drunk Hex --duration 1d", rules=rules)
    drunk, portrait = table.character("Drunk"), give_portrait(table, "Drunk", "red")
    for line in ("scene Road", "wait 3 days"):
        table.run(line)
    table = Table.restore(table.export())
    assert "Drunk appears" in str(table.run("bring-back Drunk"))
    back = table.character("Drunk")
    assert (back.id, back.picture, back.gear, back.effects) == (drunk.id, portrait, drunk.gear, [])
    assert dice_of(table, "Drunk") == [2]
    assert "here already" in refusal_of(table, "bring-back Drunk")
    table.run("scene Bridge")
    assert [(one["label"], one["where"], one["can_return"]) for one in table.run("people").data] == [
        ("Drunk", "Inn", True)
    ]
    table.run("undo 2")
    assert [one.name for one in Table.restore(table.export()).view().characters] == ["Ann"]


def test_namesakes_are_told_apart_and_never_share_a_name_on_stage():
    table = game(ANN, "scene Inn", BRAWL, "scene Docks", BRAWL, "scene Road", 'add "Drunk (5)" --secret')
    assert labels(table) == ["Drunk in Docks", "Drunk in Inn"]
    assert "Drunk in Docks or Drunk in Inn" in refusal_of(table, "bring-back Drunk")
    table.run('bring-back "Drunk in Inn"')
    assert "now Drunk 2" in str(table.run('bring-back "Drunk in Docks"'))
    assert sorted(one.name for one in watcher(table).snapshot().view.characters) == ["Ann", "Drunk", "Drunk 2"]
    assert len({one.name for one in table.view().characters}) == 4


def test_a_group_of_extras_comes_back_once_however_often_it_walked_on():
    table = game(ANN)
    for scene in ("Inn", "Docks"):
        for line in (f"scene {scene}", 'add "Thug x2 (2)" --walk-on', 'say Oi --as "Thug 2"'):
            table.run(line)
    for line in ("scene Road", "bring-back Thug"):
        table.run(line)
    assert [one.name for one in table.view().characters] == ["Ann", "Thug 1", "Thug 2"]
    assert "here already" in refusal_of(table, "bring-back Thug")


def test_players_can_only_read_the_list():
    table = game(ANN, MAYOR, "scene Hall")
    sam = table.seat_session(table.join("Sam").id)
    for line in ("person Mayor --strike", "bring-back Mayor"):
        with pytest.raises(Refusal, match="GM"):
            sam.run(line)


def test_a_roll_looks_at_nobody_who_is_only_remembered(monkeypatch):
    table = game(ANN, MAYOR, "scene Hall", "scene Road")
    watch = watcher(table)
    monkeypatch.delattr(Acquaintance, "seen_by")
    table.run("roll Ann")
    assert watch.snapshot().view.characters[0].name == "Ann"
    assert watch.prepared_query("odds roll Ann --tn 9").answer(10).lines


def as_format_3(table):
    export = json.loads(table.export())
    export["entities"] = [one for one in export["entities"] if one["type"] != "acquaintance"]
    for record in export["journal"]:
        record["trace"]["patches"] = [one for one in record["trace"].get("patches", []) if one[0] != "acquaintance"]
    return Table.restore(json.dumps(export | {"format": 3}))


def test_an_old_campaign_has_those_whom_its_log_shows_were_met():
    table = game(ANN, MAYOR, 'add "Spy (2)" --scene Vault', "roll Spy", "scene Hall", "say Welcome --as Mayor", BRAWL)
    for line in ("night", "scene Road", "rename Mayor Traitor", 'add "Monk (2)" --npc'):
        table.run(line)
    give_portrait(table, "Traitor", "red")
    table = as_format_3(table)
    assert [(one["name"], one["where"], one["night"], one["picture"]) for one in people(table)] == [
        ("Drunk", "Hall", 1, ""),
        ("Mayor", "Hall", 1, ""),
        ("Monk", "Road", 2, ""),
    ]
    table.run("undo 2")
    table.run("bring-back Drunk")
    assert labels(table) == ["Drunk", "Mayor"]
    assert dice_of(table, "Drunk") == [2]


def test_from_the_command_line(risus):
    for words in (["new", "tale.risus"], ["scene", "Inn"], ["add", "Porter (2)", "--walk-on"]):
        risus.ok(*words)
    risus.ok("say", "Evening", "--as", "Porter")
    risus.ok("scene", "Road")
    assert [one["where"] for one in risus.json("people")] == ["Inn"]
    assert "Porter appears" in risus.ok("bring-back", "porter")
    risus.ok("thread", "Tip", "the", "porter")
    assert risus.ok("threads") == "[ ] Tip the porter (the GM alone)\n"


def test_all_that_is_known_is_kept_when_two_entries_become_one():
    thugs = 'add "Thug x2 (1)" --npc'
    table = game(ANN, "scene Hall", thugs, "person Thug --known Mean.", "person Thug --strike", "scene Yard", thugs)
    for line in ("person Thug --known Slow.", "person Thug --restore"):
        table.run(line)
    assert [one["known"] for one in people(table)] == ["Mean.\n\nSlow."]
