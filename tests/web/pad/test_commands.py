"""The commands that the pad's state makes, and the states that entries give back."""

import html
import json
import re
from urllib.parse import parse_qs

import pytest

from risuskit.refusal import Refusal
from risuskit.wording.report import percent


def state(table, first, second=(), choices=None, **rest):
    def id_of(name):
        return table.character(name).id

    chosen = {id_of(name): values for name, values in (choices or {}).items()}
    return {"first": [*map(id_of, first)], "second": [*map(id_of, second)], "choices": chosen, **rest}


def send(seat, address, pad):
    return seat.post(address, data={"pad": json.dumps(pad)})


def attribute(answer, name):
    return html.unescape(re.search(rf"""data-{name}=(['"])(.*?)\1""", answer.text)[2])


def as_it_was(gm, table):
    return gm.post("ask/correct", data={"stamp": table.log(last=1)[0].stamp})


def last_line(table):
    return table.log(last=1)[0].command


@pytest.fixture
def party(duel):
    duel.do("add", "Ann: Knight (4), Cook (2)\n\nBo: Thief (4), Bard (3)", hero=True)
    duel.run('add "Rat x3: Rat (2)"')
    return duel


@pytest.fixture
def sam(party, served, client):
    seat = party.join("Sam")
    party.run("seat Sam --give Ann")
    return client(served.link_for(seat))


def test_the_gm_too_is_warned_that_a_team_with_one_who_has_acted_begins_a_round(party, gm):
    party.run('attack Ann Monster --dice "=12 / =12"')
    assert "new-round" not in send(gm, "ask/pad", state(party, ["Bo"], ["Monster"])).text
    assert (
        "has acted, so this roll begins round 2" in send(gm, "ask/pad", state(party, ["Bo", "Ann"], ["Monster"])).text
    )


@pytest.mark.parametrize(
    ("news", "matters"),
    [
        ("roll 3d6", False),
        ('attack "Rat 1" "Rat 2" --dice "=7 / =7"', False),
        ("set Rudy Ninja 2", False),
        ("set Bo Thief 2", True),
        ("set Monster Monster 3", True),
        ("rename Monster Brute", True),
        ("rule goliath on", True),
        ("attack Ann Monster", True),
        ("disband Ann", True),
    ],
)
def test_the_odds_still_hold_unless_news_touches_their_fighters(party, gm, news, matters):
    for line in ("team Ann Bo", 'attack "Rat 1" "Rat 3" --dice "=7 / =7"', 'attack "Rat 2" Rudy --dice "=7 / =7"'):
        party.run(line)
    party.run('attack Monster Ann --dice "=12 / =12 / 1 1 1 1"')
    party.run("next")
    pad = state(party, ["Ann"], ["Monster"])
    before = send(gm, "ask/odds", pad)
    assert attribute(before, "basis") == attribute(send(gm, "ask/pad", pad), "basis")
    party.run(news)
    assert (attribute(before, "basis") != attribute(send(gm, "ask/pad", pad), "basis")) == matters
    assert matters or send(gm, "ask/odds", pad).text == before.text


def test_quick_odds_come_with_the_gms_pad_and_no_others(party, gm, sam):
    def drawn(seat, pad, basis=""):
        return seat.post("ask/pad", data={"pad": json.dumps(pad), "basis": basis}).text

    for pad in (state(party, ["Ann"], tn=10), duel := state(party, ["Ann"], ["Monster"])):
        odds = send(gm, "ask/odds", pad)
        assert any(odds.text.partition("<span hidden")[0] in drawn(gm, pad) for _ in range(200))
    painted = state(party, ["Ann"], ["Monster"], {"Ann": {}, "Monster": {}})
    assert "ready-odds" not in drawn(gm, painted, attribute(odds, "basis")) + drawn(sam, duel)
    assert "ready-odds" not in drawn(gm, state(party, ["Ann", "Bo"], ["Monster"]))
    assert 'id="roll"' in drawn(gm, state(party, ["Ann"], ["Monster"], {"Ann": {"pump": 99}}))


def test_a_players_cliches_show_the_chances_that_the_attack_has(party, sam):
    party.run('reveal "Rat 1" --numbers')
    shown = re.findall(r">([\d.]+%)<", send(sam, "ask/chances", state(party, ["Ann"], ["Rat 1"])).text)
    attacks = [party.run(f'odds attack Ann "Rat 1" --using {name}').data for name in ("Knight", "Cook")]
    assert shown == [percent(one["exchange"]["win"]) for one in attacks]


def test_a_players_basis_does_not_tell_of_anyone_hidden(party, sam):
    pad = state(party, ["Ann"], ["Monster"])
    before = attribute(send(sam, "ask/chances", pad), "basis")
    party.run('add "Lurker (3)" --secret')
    assert attribute(send(sam, "ask/pad", pad), "basis") == before


def test_a_friend_is_teamed_up_with_unless_a_fight_is_asked_for(party, gm):
    pad = state(party, ["Ann"], ["Bo"], leader=party.character("Bo").id)
    assert re.findall(r'class="kind".*?>(.*?)<', send(gm, "ask/pad", pad).text)[:2] == ["Team up", "Single action"]
    send(gm, "do/roll", pad)
    assert (party.view().teams[0].members, party.view().fight) == (["Bo", "Ann"], None)
    party.run("disband Ann")
    send(gm, "do/roll", state(party, ["Ann"], ["Bo"], kind="attack"))
    assert last_line(party) == "attack Ann Bo"
    assert "Team up" not in send(gm, "ask/pad", state(party, ["Ann"], ["Bo"])).text


def test_a_team_goes_by_one_member_so_that_it_is_not_formed_again(party, gm):
    party.run("team Ann Bo")
    picks = json.loads(attribute(send(gm, "ask/pad", state(party, ["Ann", "Bo"], ["Monster"])), "picks"))
    party.run("disband Ann")
    send(gm, "do/roll", picks)
    assert (last_line(party), party.view().teams) == ("attack Ann Monster", [])


def test_an_attack_names_its_leader(party):
    party.run('attack "Ann + Bo" Monster --leader Bo --dice "=20 / ? / =6"')
    assert party.view().teams[0].members == ["Bo", "Ann"]
    party.run('attack Bo Monster --leader Ann --dice "=20 / ? / =6"')
    assert party.view().teams[0].members == ["Ann", "Bo"]
    with pytest.raises(Refusal, match="Monster has no team to lead"):
        party.run("attack Ann Monster --leader Monster")


def test_only_what_the_campaign_uses_is_offered(duel, gm):
    pad = state(duel, ["Rudy"], ["Monster"])
    drawn = send(gm, "ask/pad", pad).text
    assert [word in drawn for word in ("Lucky Shot", "Pump", "Advice", "Shoot")] == [True, True, True, False]
    duel.run("rule lucky-shots off")
    duel.run("rule pumps off")
    drawn = send(gm, "ask/pad", pad).text
    assert [word in drawn for word in ("Lucky Shot", "Pump")] == [False, False]
    assert duel.character("Rudy").lucky_shots == 0
    assert 'name="lucky"' not in gm.get("form?command=attack").text
    assert "Advice" not in send(gm, "ask/pad", state(duel, ["Monster"], ["Rudy"])).text
    duel.run("rule lucky-shots on")
    assert duel.character("Rudy").lucky_shots == 3


def test_a_shot_offers_only_what_shoots_and_is_corrected_on_the_pad(war, share, client):
    war.do("add", "Thatcher: Soldier (4), LP 17\n\nWerner: Robber (3), LP 12")
    for line in ("give Thatcher musket", "give Thatcher helmet"):
        war.run(line)
    gun, hat = (item.name for item in war.character("Thatcher").gear)
    gm = client(share(war).link)
    pad = state(war, ["Thatcher"], ["Werner"], kind="shoot", shot={"range": 45, "with": gun, "braced": True})
    for offers in (send(gm, "ask/pad", pad).text, gm.get("form?command=shoot&shooter=Thatcher").text):
        assert (f">{gun}<" in offers, f">{hat}<" in offers) == (True, False)
    odds = war.do("odds shoot", "Thatcher", "Werner", range=45, with_=gun, braced=True).data
    assert f"{odds['hit']:.1%}" in send(gm, "ask/odds", pad).text
    send(gm, "do/roll", pad | {"dice": "3 3 1 1"})
    assert json.loads(attribute(as_it_was(gm, war), "state"))["shot"] == pad["shot"]


def test_a_faith_is_rolled_in_a_brawl_or_at_a_task_only_if_chosen(war, share, client):
    war.do("add", "Priest: Religion (4), Parson (3)\n\nTroll: Troll (2)")
    gm, faith = client(share(war).link), war.character("Priest").cliches[0].id
    assert "3d6" in send(gm, "ask/odds", state(war, ["Priest"], tn=10)).text
    assert "4d6" in send(gm, "ask/odds", state(war, ["Priest"], choices={"Priest": {"using": faith}}, tn=10)).text
    assert "Priest rolls 3d6" in send(gm, "ask/odds", state(war, ["Priest"], ["Troll"])).text
    chosen = state(war, ["Priest"], ["Troll"], choices={"Priest": {"using": faith}})
    assert "Priest rolls 4d6" in send(gm, "ask/odds", chosen).text


def test_the_pad_rolls_the_cliche_that_it_shows_for_someone_with_a_faith(war, share, client):
    war.do("add", "Priest: Religion (4), Parson (2)\n\nAnn: Knight (3)", hero=True)
    war.run('add "Witch: Witchcraft (5), Cook (1)" --npc')
    seat, served, faith = war.join("Sam"), share(war), war.character("Priest").cliches[0].id
    war.run("seat Sam --give Priest")
    gm, sam = client(served.link), client(served.link_for(seat))
    send(sam, "do/roll", state(war, ["Priest"], ["Witch"]))
    assert "--using Parson" in last_line(war)
    war.run("undo")
    send(gm, "do/roll", state(war, ["Priest"], ["Witch"], kind="contest"))
    assert "--using Parson --foe-using Cook" in last_line(war)
    for choices, leader in (({}, "Ann"), ({"Priest": {"using": faith}}, "Priest")):
        war.run("undo")
        send(gm, "do/roll", state(war, ["Priest"], ["Ann"], choices))
        assert war.view().teams[0].members[0] == leader


def test_a_player_is_offered_no_affliction_to_roll_no_shot_without_a_weapon_and_no_unnamed_target(war, share, client):
    war.run('add "Priest: Religion (4), Parson (2)" --hero')
    for line in ('add "Troll (4)" --npc', "effect Priest Ague 2 --harmful", "effect Priest Zeal 2"):
        war.run(line)
    war.run("learn Courage faith --spend 2 --known-by Priest")
    seat = war.join("Sam")
    war.run("seat Sam --give Priest")
    sam, pad = client(share(war).link_for(seat)), state(war, ["Priest"], ["Troll"])
    assert [word in send(sam, "ask/pad", pad).text for word in ("Zeal", "Ague", "Shoot")] == [True, False, False]
    assert "Courage on Troll" in send(sam, "ask/spells", pad).text
    war.run("give Priest musket")
    [ague] = [one.id for one in war.character("Priest").other_callings if one.harmful]
    drawn = send(sam, "ask/pad", state(war, ["Priest"], ["Troll"], {"Priest": {"using": ague}})).text
    assert [word in drawn for word in ("Ague", "Shoot")] == [True, True]


def test_a_player_who_is_out_is_offered_no_roll_for_their_team(party, sam):
    for line in ("team Bo Ann", "fight", "set Ann out on"):
        party.run(line)
    pad = state(party, ["Ann"], ["Monster"])
    assert "data-rolls" not in send(sam, "ask/pad", pad).text
    assert "You are out of this fight" in send(sam, "ask/odds", pad).text


def test_a_spirit_with_no_cliche_has_odds_and_is_fought(duel, gm):
    duel.run('add "Imp: Energy 2"')
    pad = state(duel, ["Rudy"], ["Imp"], dice="6 6 6 / 1 1")
    assert "Imp rolls 2d6" in send(gm, "ask/odds", pad).text
    send(gm, "do/roll", pad)
    assert "Stand-in 2 → 1" in duel.log(last=1)[0].data["text"]


def test_the_odds_name_a_waiting_spell_and_give_the_margin(duel, gm):
    for line in ('add "Cy: Cook (2)"', 'add "Mo: Mage (3), Rank 5"', "fight", "hex Mo --on Monster --name Drowning"):
        duel.run(line)
    pad, win = state(duel, ["Cy"], ["Monster"]), duel.run("odds attack Cy Monster").data["fight"]["win"]
    odds = send(gm, "ask/odds", pad).text
    assert f"{win:.1%} ± " in odds
    assert "This counts Drowning, which Mo is casting." in odds
    assert "Best: <bdi>Cook" in send(gm, "ask/advice", pad).text


@pytest.mark.parametrize("kind", ["roll", "contest", "team"])
def test_nothing_is_offered_to_someone_who_can_do_nothing(duel, gm, kind):
    for line in ("side Rudy hero", 'add "Cy: Cook (2)" --hero'):
        duel.run(line)
    pad = state(duel, ["Rudy"], [] if kind == "roll" else ["Cy"], kind=kind)
    assert 'id="roll"' in send(gm, "ask/pad", pad).text
    duel.run("set Rudy dead on")
    assert 'id="roll"' not in send(gm, "ask/pad", pad).text
    assert "Rudy</bdi> is dead." in send(gm, "ask/odds", pad).text


def test_nobody_has_won_until_the_whole_side_is_beaten(duel, gm):
    for line in ("side Rudy hero", "set Monster monster 1", 'add "Rat (1)"', 'attack Rudy Monster --dice "=18 / =1"'):
        duel.run(line)
    pad = state(duel, ["Rudy"], ["Monster"])
    assert "Monster</bdi> is out." in send(gm, "ask/odds", pad).text
    assert 'id="roll"' not in send(gm, "ask/pad", pad).text
    duel.run('attack Rudy Rat --dice "=18 / =1"')
    assert "Rudy has won." in send(gm, "ask/odds", pad).text


@pytest.mark.parametrize("sent", ["[", '{"first": "x"}', '{"nothing": 1}', '{"first": [7]}', "{}"])
def test_a_state_that_makes_no_sense_is_refused(duel, gm, sent):
    revision = duel.revision
    assert gm.post("do/roll", data={"pad": sent}).status_code == 422
    assert duel.revision == revision


def test_a_roll_is_refused_if_its_foe_or_its_scene_has_gone(duel, gm):
    pad = state(duel, ["Rudy"], ["Monster"], scene=0)
    duel.run("remove Monster")
    assert "has left the table" in send(gm, "do/roll", pad).text
    duel.run("undo")
    duel.run("scene Cellar")
    assert send(gm, "do/roll", pad).status_code == 422


def test_a_players_pad_puts_their_own_hero_first_and_says_how(party, sam):
    send(sam, "do/roll", state(party, [], ["Monster"], purpose="with a ladle"))
    assert last_line(party) == 'attack Ann Monster --for "with a ladle"'
    assert "Only the GM" in sam.post("ask/correct", data={"stamp": party.log(last=1)[0].stamp}).text
    assert "Only the GM" in send(sam, "ask/pad", state(party, ["Ann"], correcting=party.log(last=1)[0].stamp)).text


@pytest.mark.parametrize(
    "line",
    [
        'roll Rudy --tn 15 --using "Cajun Chef" --lucky 1 --secret --for "a soufflé"',
        "contest Rudy Monster --pump 1 --foe-plus 2 --contest mental",
        'contest Rudy "Drunk (2)"',
        'attack Rudy Monster --using "Cajun Chef" --pump 2 --inappropriate --foe-bonus 1',
        'attack Rudy "Drunk (2)" --lend',
        'attack "Ann + Bo" Monster --plus 40 --member "Bo --using Bard --pump 1" --leader Ann',
        'attack "Rat 1 + Rat 2 + Rat 3" Rudy --mob',
    ],
)
def test_correcting_nothing_plays_the_same_command_with_the_same_dice(party, gm, line):
    party.run(line)
    before, was = party.view(), party.log(last=1)[0]
    pad = json.loads(attribute(as_it_was(gm, party), "state"))
    assert [send(gm, address, pad).status_code for address in ("ask/pad", "ask/odds", "do/roll")] == [200] * 3
    now = party.log(last=1)[0]
    assert now.stamp != was.stamp
    assert (now.command, now.lines) == (was.command, was.lines)
    assert len(party.view().characters) == len(before.characters)


def test_a_correction_is_set_up_on_the_table_as_it_was(party, gm):
    party.run("set Monster monster 1")
    win = party.run("odds attack Rudy Monster --lucky 3").data["exchange"]["win"]
    party.run('attack Rudy Monster --lucky 3 --dice "1 1 1 1 1 1 / 5"')
    pad = json.loads(attribute(as_it_was(gm, party), "state"))
    drawn = send(gm, "ask/pad", pad).text
    assert all(part in drawn for part in ('value="1 1 1 1 1 1"', 'value="5"', "Lucky Shot", 'id="roll"'))
    assert html.escape(">99.9%" if 0.999 < win < 1 else f"{win:.1%}") in send(gm, "ask/odds", pad).text
    pad["choices"] = {}
    assert "5 to 3" in send(gm, "do/roll", pad).text
    assert (party.character("Monster").out, party.character("Rudy").lucky_shots) == (False, 3)


def test_a_defenders_answer_is_on_the_corrected_pad_and_can_be_taken_off(party, gm, sam):
    player = party.seat_session(party.seats()[-1].id)
    with player.present():
        party.seat_session().run("attack Monster Ann")
        player.run("answer Knight --pump 1")
    pad, ann = json.loads(attribute(as_it_was(gm, party), "state")), str(party.character("Ann").id)
    assert pad["choices"][ann]["pump"] == 1
    pad["choices"][ann]["pump"] = 0
    send(gm, "do/roll", pad | {"faces": {0: "=6", 1: "=24"}})
    assert party.character("Ann").cliches[0].current == 4


def test_another_command_is_corrected_in_its_own_form(duel, gm):
    for line, changes, corrected in [
        ("set Rudy Ninja 1", {"value": "2"}, "set Rudy Ninja 2"),
        ('roll 2d6 --dice "3 4"', {"tn": "7"}, "roll 2d6 --tn 7"),
        ("remove Monster", {"who": "Rudy"}, "remove Rudy"),
    ]:
        duel.run(line)
        query = attribute(as_it_was(gm, duel), "form")
        form = gm.post("ask/form-in-place", content=query).text
        assert "Correct it" in form and 'name="_corrects"' in form
        fields = parse_qs(query)
        assert gm.post("do/form", data=fields | {"_command": fields["command"]} | changes).status_code == 200
        assert last_line(duel) == corrected
    assert [one.name for one in duel.view().characters] == ["Monster"]
    assert "3 4 = 7" in duel.log(last=2)[0].data["text"]


def test_only_the_last_entry_is_corrected_and_a_retry_counts_once(duel, gm):
    duel.run("roll Rudy --tn 10")
    pad = json.loads(attribute(as_it_was(gm, duel), "state")) | {"tn": 20}
    duel.run("roll Monster")
    assert "Undo each entry after it" in send(gm, "do/roll", pad).text
    duel.run("undo")
    gm.headers["Risus-Request"] = "the same"
    assert [send(gm, "do/roll", pad).status_code for _ in range(2)] == [200, 200]
    duel.run("redo")
    assert [entry.command for entry in duel.log()[2:]] == ["roll Rudy --tn 20", "roll Monster"]


def test_an_undone_roll_goes_back_only_to_whoever_made_it(party, gm, sam):
    player = party.seat_session(party.seats()[-1].id)
    for line in ("dice real", "attack Ann Monster --pump 1", "answer 6 5 4 3 2"):
        player.run(line)
    assert sam.post("ask/undone").text == ""
    party.run("undo")
    pad = json.loads(attribute(sam.post("ask/undone"), "state"))
    assert (pad["dice"], pad["choices"][str(pad["first"][0])]) == ("6 5 4 3 2", {"pump": 1})
    assert gm.post("ask/undone").text == ""
    party.run("note Geese")
    assert sam.post("ask/undone").text == ""
