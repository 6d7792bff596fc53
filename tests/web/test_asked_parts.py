"""What a page asks for once it is open: it tells nothing hidden, keeps text as text, and refuses what is mangled."""

import json

import pytest
from hiding import MORE_SECRETS, SECRETS, asked_by, found_by, leak_in, pages_for, parts_about, parts_for, seated

PAD_PARTS = ("pad", "odds", "chances", "advice", "spells")
KINDS = ("roll", "attack", "contest", "team", "shoot", "magic")


@pytest.fixture
def hiding():
    table, sam, _ = seated(secrets=SECRETS + MORE_SECRETS)
    return table, sam, table.seat_session(table.link("watch").id)


def pad_parts(seat, first, second, **rest):
    pad = json.dumps({"first": first, "second": second, "more": True, **rest})
    return "".join(asked_by(seat, name, pad=pad) for name in PAD_PARTS)


def test_no_part_tells_a_player_or_a_watcher_a_secret(hiding):
    table, sam, watcher = hiding
    gm, ann, troll = table.seat_session(), table.character("Ann").id, table.character("Troll").id
    with sam.present():
        gm.run("call Ann Zqassassin --tn 10 --needs Zqknife=75319")
        assert [prompt.needs for prompt in sam.prompts()] == [{"Soldier": 10, "Poet": 10}]
        for seat in (sam, watcher):
            assert not leak_in(parts_for(seat, gm) + pages_for(seat))
            assert not leak_in("".join(pad_parts(seat, [ann], [troll], kind=kind) for kind in KINDS))
    assert "Soldier" in parts_for(sam, gm)
    assert leak_in(parts_about(gm, troll))


def test_a_search_of_the_story_for_a_secret_finds_what_one_for_nonsense_does(hiding):
    table, sam, watcher = hiding
    table.run('recap --text "Zqunshared"')
    assert "Zqunshared" in found_by(table.seat_session(), "z")
    for seat in (sam, watcher):
        assert not leak_in(asked_by(seat, "story", editing="recap-1"))
        for secret in ("zq", "75319"):
            assert found_by(seat, secret).replace(secret, "xyzzy") == found_by(seat, "xyzzy")


def test_the_id_of_someone_hidden_is_answered_as_nobodys_is(hiding):
    table, sam, watcher = hiding
    ann, hidden = table.character("Ann").id, table.character("Zqassassin").id
    for seat in (sam, watcher):
        real, made_up = (parts_about(seat, id) + pad_parts(seat, [ann], [id]) for id in (hidden, hidden + 1))
        assert real == made_up


def test_a_player_is_given_no_odds_against_hidden_numbers(hiding):
    table, sam, _ = hiding
    ann, troll = table.character("Ann").id, table.character("Troll").id
    for kind in ("attack", "contest", "shoot"):
        pad = json.dumps({"first": [ann], "second": [troll], "kind": kind})
        assert "%" not in "".join(asked_by(sam, name, pad=pad) for name in ("odds", "chances", "advice"))


def test_only_the_gm_can_set_up_a_correction(hiding):
    table, sam, _ = hiding
    table.run("attack Zqassassin Troll")
    stamp, refusal = table.log(last=1)[0].stamp, "Only the GM can correct an entry."
    assert asked_by(sam, "correct", stamp=stamp) == refusal
    assert pad_parts(sam, [table.character("Ann").id], [], correcting=stamp) == refusal * len(PAD_PARTS)


def test_names_stay_text_in_every_part(game):
    game.do("add", "<q>Al: <q>Cook (3), <q>Spy (2)\nGear: <q>Pan\nHook: <q>Debt", hero=True)
    game.do("add", "<q>Rat x2: <q>Bite (2)")
    gm, sam = game.seat_session(), game.seat_session(game.join("<q>Sam").id)
    for line in ("title <q>", "seat <q>Sam --give <q>Al", "whisper <q>Al <q>", 'attack <q>Al "<q>Rat 1" --for <q>'):
        game.run(line)
    for seat in (gm, sam):
        written = parts_for(seat, gm) + pages_for(seat)
        assert ("<q>" in written, "&lt;q&gt;Cook" in written) == (False, True)


@pytest.mark.parametrize("number", [-1, 10**6, 2**63 - 1, 10**30])
def test_a_pad_with_a_wild_number_is_drawn_or_refused_and_never_played(duel, gm, number):
    rudy, monster = (duel.character(name).id for name in ("Rudy", "Monster"))
    before = duel.revision
    for choices in ({"using": number}, {"pump": number}, {"lucky": number}, {"boost": [number]}):
        pad = {"pad": json.dumps({"first": [rudy], "second": [monster], "choices": {rudy: choices}})}
        assert {gm.post(f"ask/{name}", data=pad).status_code for name in PAD_PARTS} <= {200, 422}
        assert gm.post("do/roll", data=pad).status_code == 422
    assert duel.revision == before
