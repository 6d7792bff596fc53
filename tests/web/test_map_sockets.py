"""Moves and pings, from one seat's socket to the others', and the ranges that the pad and the form take from a map."""

import json
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from printing import picture
from websockets.sync.client import connect

from risuskit.campaign.prep import name_of_picture
from risuskit.intake.pictures import prepared
from risuskit.web.server.limits import MOVE_RATE

DATA = [prepared("map.png", picture(colour, (200, 100))) for colour in ("red", "blue")]
QUAY, INN = map(name_of_picture, DATA)


def heard(socket):
    """The next message that is no heartbeat."""
    return next(news for message in iter(lambda: socket.recv(15), None) if (news := json.loads(message)))


def hear_until(socket, wanted):
    while wanted not in (news := heard(socket)):
        pass
    return news


def say(socket, **message):
    socket.send(json.dumps(message))


@pytest.fixture
def quay(war, share):
    """The Quay's map is still up, and the GM has the Inn's too."""
    for line in ['add "Ann: Soldier (4)" --hero', "give Ann musket", 'add "Ogre (4)"', 'add "Spy (4)" --secret']:
        war.run(line)
    for scene, name in (("Quay", QUAY), ("Inn", INN)):
        war.run(f"prep {scene}")
        war.run(f"picture --scene {scene} --kept {name}", pictures=DATA)
    sam, links = war.join("Sam"), share(war)
    for line in ["seat Sam --give Ann", "map --scene Quay --show --width 100", "scene Inn"]:
        war.run(line)
    ids = {one.name.lower(): one.id for one in war.view().characters}
    return SimpleNamespace(links=links, sam=links.link_for(sam), **ids)


@pytest.fixture
def sockets(quay):
    """The GM's, Sam's and a watcher's, each of which has heard that the others are there."""
    with ExitStack() as stack:
        opened = []
        for link in (quay.sam, quay.links.watch, quay.links.link):
            root, _, secret = link.partition("?key=")
            address, cookie = f"ws{root.removeprefix('http')}live", {"Cookie": f"risus_seat={secret}"}
            opened.append(
                stack.enter_context(connect(address, origin=quay.links.origin, additional_headers=cookie, proxy=None))
            )
            assert heard(opened[-1])["places"][QUAY] == {}
        yield opened[2], opened[0], opened[1]


def test_moves_and_pings_reach_those_who_see_them_and_nobody_else(quay, sockets, war):
    gm, sam, watcher = sockets
    say(gm, move={"map": QUAY, "who": quay.spy, "at": [0.5, 0.5]})
    say(gm, move={"map": INN, "who": quay.ann, "at": [0.5, 0.5]})
    say(gm, ping={"map": INN, "at": [0.5, 0.5]})
    assert hear_until(gm, "pings")["pings"][0]["map"] == INN
    say(watcher, ping={"map": QUAY, "at": [0.5, 0.5]})
    say(watcher, move={"map": QUAY, "who": quay.ann, "at": [0.5, 0.5]})
    assert heard(watcher) == {"unmoved": "This link only watches.", "places": {QUAY: {}}}
    say(sam, ping={"map": INN, "at": [0.5, 0.5]})
    say(sam, ping={"map": QUAY, "at": [2, 0.5]})
    say(sam, move={"map": QUAY, "who": quay.ann, "at": [0.25, 0.75]})
    for socket in (sam, watcher):
        assert heard(socket) == {"places": {QUAY: {str(quay.ann): [0.25, 0.75]}}}
    assert heard(gm).keys() == {"places"}
    say(sam, ping={"map": QUAY, "at": [0, 1]})
    for socket in sockets:
        assert heard(socket) == {"pings": [{"map": QUAY, "at": [0, 1], "by": "Sam"}]}
    war.run("reveal Spy")
    assert heard(sam)["places"][QUAY][str(quay.spy)] == [0.5, 0.5]


def test_bad_messages_are_refused_and_the_socket_goes_on(quay, sockets):
    _, sam, _ = sockets
    move = f'{{"move": {{"map": "{QUAY}", "who": {quay.ann}, "at": %s}}}}'
    for bad in ["", "[]", b"\xff", '{"draw": 1}', *[move % at for at in ("[NaN, 0]", "[1e999, 0]", "[0]", "[-1, 0]")]]:
        sam.send(bad)
        assert heard(sam).keys() == {"unmoved", "places"}, bad
    for _ in range(10 * MOVE_RATE.burst):
        sam.send(move % "[0, 0]")
    assert "too many moves" in hear_until(sam, "unmoved")["unmoved"]


def test_the_api_moves_figures_and_the_pad_and_the_form_take_the_range(quay, client, war):
    gm, sam = client(quay.links.link), client(quay.sam)
    pad = {"pad": json.dumps({"first": [quay.ann], "second": [quay.ogre], "kind": "shoot"})}
    assert "hits TN 10" in gm.post("ask/odds", data=pad).text
    sam.post("api/place", json={"map": QUAY, "who": quay.ann, "at": [0.1, 0.1]})
    assert "not yours" in sam.post("api/place", json={"map": QUAY, "who": quay.ogre, "at": [0, 0]}).text
    for who in (quay.ogre, quay.spy):
        gm.post("api/place", json={"map": QUAY, "who": who, "at": [0.4, 0.9]})
    assert sam.get("api/places").json() == {QUAY: {str(quay.ann): [0.1, 0.1], str(quay.ogre): [0.4, 0.9]}}
    assert sam.post("api/run", json={"line": "distance Ann Ogre"}).json()["data"]["distance"] == 50
    for seat in (gm, sam):
        assert 'placeholder="50" value=""' in seat.post("ask/pad", data=pad).text
    assert "hits TN 25" in gm.post("ask/odds", data=pad).text
    assert 'value="20"' not in gm.get("form?command=shoot&shooter=Ann&target=Ogre").text
    gm.post("do/roll", data={"pad": json.dumps(json.loads(pad["pad"]) | {"dice": "1 1 1 3"})})
    assert "Range: 50, measured on the map" in war.log(last=1)[0].data["text"]
    gm.post("api/place", json={"map": QUAY, "who": quay.ogre, "at": [0.9, 0.1]})
    correcting = {"pad": json.dumps(json.loads(pad["pad"]) | {"correcting": war.log(last=1)[0].stamp, "plus": 1})}
    assert "hits TN 25" in gm.post("ask/odds", data=correcting).text
    gm.post("do/roll", data=correcting)
    assert (war.log(last=1)[0].command, "Range: 50" in war.log(last=1)[0].data["text"]) == (
        "shoot Ann Ogre --plus 1",
        True,
    )


def test_prep_gives_a_scene_the_map_of_another(quay, client, war):
    gm, inn = client(quay.links.link), war.view().scene
    assert "Use another scene’s map" in gm.get(f"prep?open=scene:{inn.id}").text
    gm.post("do/form", data={"_command": "map", "scene": "Inn", "same-as": "Quay"})
    assert (war.view().scene.picture, war.view().staged_map) == (QUAY, None)
