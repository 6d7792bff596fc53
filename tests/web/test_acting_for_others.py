"""A player's page can send any id, and still acts only for the player's own heroes."""

import json

import pytest


@pytest.fixture
def players(duel, served, client):
    duel.do("add", "Ann: Knight (4)\n\nBo: Thief (4)", hero=True)
    seats = [duel.join("Sam"), duel.join("Kit")]
    duel.run("seat Sam --give Ann")
    duel.run("seat Kit --give Bo")
    return [client(served.link_for(seat)) for seat in seats]


def test_no_button_acts_for_another_players_hero(duel, players):
    sam, _ = players
    ann, bo, monster = (duel.character(name).id for name in ("Ann", "Bo", "Monster"))
    before = duel.revision
    for action, fields in [
        ("roll", {"pad": json.dumps({"first": [bo]})}),
        ("roll", {"pad": json.dumps({"first": [ann], "second": [bo], "kind": "team"})}),
        ("use", {"pad": json.dumps({"first": [bo]})}),
        ("team-up", {"who": bo, "friend": ann}),
        ("team-up", {"who": bo, "friend": monster}),
        ("edit", {"who": bo, "what": "Thief", "value": "1"}),
        ("call", {"who": "Bo", "tn": "5"}),
    ]:
        assert sam.post(f"do/{action}", data=fields).status_code == 422, (action, fields)
    assert duel.revision == before


def test_a_pad_spends_nothing_of_the_defenders(duel, players):
    sam, _ = players
    ann, rudy = duel.character("Ann").id, duel.character("Rudy").id
    pad = {"first": [ann], "second": [rudy], "kind": "attack", "choices": {rudy: {"lucky": 3, "pump": 2}}}
    assert sam.post("do/roll", data={"pad": json.dumps(pad)}).status_code == 200
    assert duel.log(last=1)[0].command == "attack Ann Rudy"


def test_only_whoever_is_asked_can_agree_to_a_team(duel, players):
    sam, kit = players
    sam.post("do/team-up", data={"who": duel.character("Ann").id, "friend": duel.character("Bo").id})
    [asked] = duel.seat_session().prompts()
    yes = {"to": asked.id, "answer": "yes"}
    assert (sam.post("do/answer", data=yes).status_code, duel.view().teams) == (422, [])
    assert (kit.post("do/answer", data=yes).status_code, len(duel.view().teams)) == (200, 1)


def test_dice_that_are_in_are_not_thrown_again_or_changed_by_another(duel, players):
    sam, kit = players
    for player in players:
        player.post("do/real-dice")
    gm = duel.seat_session()
    gm.run("attack Ann Bo")
    [anns] = [prompt.id for prompt in gm.prompts() if prompt.roller == "Ann"]
    assert sam.post("do/faces", data={"to": anns, "faces": "1 1 1 1", "were": ""}).status_code == 200
    for player, faces in ((sam, "?"), (sam, "9 9 9 9"), (kit, "1 1 1 2")):
        assert player.post("do/faces", data={"to": anns, "faces": faces, "were": "1 1 1 1"}).status_code == 422
    assert [one.faces for one in gm.prompts()[0].entered] == ["1 1 1 1"]


def test_a_player_whose_dice_are_rolled_for_them_cannot_change_those_that_the_gm_gave(duel, players):
    sam, kit = players
    kit.post("do/real-dice")
    gm = duel.seat_session()
    gm.run('attack Ann Bo --dice "1 1 1 1"')
    [anns] = gm.prompts()[0].entered
    assert sam.post("do/faces", data={"to": anns.id, "faces": "6 6 6 6", "were": "1 1 1 1"}).status_code == 422
    assert gm.prompts()[0].entered == [anns]
