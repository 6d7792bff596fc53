"""The JSON API, as a bot would use it: a bearer token, and no cookie or Origin."""

from contextlib import ExitStack

import httpx
import pytest


@pytest.fixture
def bot():
    with ExitStack() as clients:

        def connect(link: str) -> httpx.Client:
            base, _, key = link.partition("?key=")
            headers = {"Authorization": f"Bearer {key}"}
            return clients.enter_context(
                httpx.Client(base_url=f"{base}api/", headers=headers, trust_env=False, timeout=60)
            )

        yield connect


def test_a_command_is_a_line_or_its_parts_and_a_retry_acts_once(served, duel, bot):
    gm = bot(served.link)
    order = {"command": "attack", "arguments": ["Rudy", "Monster"], "options": {"using": "Ninja"}, "request": "a"}
    first = gm.post("run", json=order).json()
    assert gm.post("run", json=order).json() == first
    assert [entry["entry"] for entry in gm.get("log", params={"last": 1}).json()] == [first["entry"]] == [3]
    assert "%" in gm.post("run", json={"line": "odds fight Rudy Monster"}).json()["text"]


def test_an_order_chosen_on_a_stale_view_is_refused(served, duel, bot):
    gm = bot(served.link)
    seen = gm.get("state").json()["revision"]
    duel.run("note Meanwhile")
    assert "moved on" in gm.post("run", json={"line": "undo", "seen": seen}).json()["error"]


def test_a_bot_joins_and_has_only_a_players_sight_and_say(served, duel, bot):
    duel.do("add", "Lurker: Spy (4)", secret=True)
    sam = bot(bot(served.invite).post("join", json={"name": "Sam"}).json()["link"])
    duel.run("seat Sam --give Rudy")
    assert sam.post("run", json={"line": "undo"}).status_code == 422
    assert bot(served.watch).post("run", json={"line": "roll Rudy"}).status_code == 422
    for line in ("dice real", "roll Rudy --using Ninja --tn 10"):
        sam.post("run", json={"line": line}).raise_for_status()
    [prompt] = sam.get("prompts").json()
    reply = sam.post("run", json={"command": "answer", "arguments": [6, 5, 4], "options": {"to": prompt["id"]}}).json()
    assert ("6 5 4" in reply["text"], reply["entry"]) == (True, None)
    *_, earlier, last = sam.get("log").json()
    assert (last["text"], last["entry"]) == (reply["text"], None)
    assert sam.get("log", params={"last": 1, "skip": 1}).json() == [earlier]
    assert sam.get("log", params={"before": 3}).status_code == 422
    assert not any("Lurker" in sam.get(path).raise_for_status().text for path in ("state", "log", "prompts"))
    assert {"attack", "undo", "backup"} & set(sam.get("commands").json()) == {"attack"}


def test_bad_requests_are_refused_in_json_and_touch_no_file(risus, served, duel, bot):
    gm, party = bot(served.link), risus.write("party.txt", "Spy: Snoop (4)")
    orders = [
        *(
            [],
            {},
            {"line": 1},
            {"line": " "},
            {"line": "# remark"},
            {"line": '"'},
            {"lines": "undo"},
            {"command": "nope"},
        ),
        {"line": "undo", "command": "undo"},
        {"command": "undo 2"},
        {"line": "undo", "seen": 10**30},
        {"command": "undo", "options": {"name": "x"}},
        {"command": "add", "options": {"file": str(party)}},
        {"command": "backup"},
        {"command": "export", "arguments": ["out.json"]},
    ]
    answers = [gm.post("run", json=order) for order in orders]
    answers += [gm.post("run", content=b'{"line": "\xff"}'), gm.get("log?last=-1"), gm.get("log?before=x")]
    assert [(answer.status_code, list(answer.json())) for answer in answers] == [(422, ["error"])] * len(answers)
    assert bot(served.link + "x").get("state").status_code == 403
    assert gm.post("run", json={"line": "undo"}, headers={"Origin": "http://elsewhere.invalid"}).status_code == 403
    assert len(duel.log()) == 2
    assert not list(risus.folder.glob("*.json"))


def test_people_and_threads(served, duel, bot):
    gm = bot(served.link)
    for line in ("scene Mill", 'person Monster --known "Big. %% Sad. %%"', "thread Who fed it? --public"):
        gm.post("run", json={"line": line}).raise_for_status()
    watch = duel.seat_session(duel.link("watch").id)
    assert "Sad" not in str(watch.run("people"))
    assert "Sad" in gm.post("run", json={"command": "people"}).json()["text"]
    gm.post("run", json={"command": "thread", "options": {"done": "fed"}}).raise_for_status()
    assert gm.post("run", json={"line": "threads"}).json()["text"] == "[x] Who fed it?"


def test_show_gives_the_present_session(served, duel, bot):
    gm = bot(served.link)
    for line in ("recap --text Rain. --share", "night", "session --title Sun"):
        gm.post("run", json={"line": line}).raise_for_status()
    night = gm.post("run", json={"line": "show"}).json()["data"]["night"]
    assert night == {"number": 2, "title": "Sun", "phase": "opening", "recap": "Rain.", "shared": True}
