"""A PDF that is sent to the API."""

from base64 import b64encode

from printing import CELLAR, pdf


def test_the_gm_loads_a_pdf_once_and_a_player_cannot_send_one_or_learn_of_it(game, share, client):
    served = share(game)
    gm, sam = client(served.link), client(served.link_for(game.join("Sam")))
    order = {"command": "load", "files": {"cellar.pdf": b64encode(pdf(CELLAR)).decode()}}
    before = sam.get("api/state").text
    assert sam.post("api/run", json=order).status_code == 422
    first, second = (gm.post("api/run", json=order).json() for _ in range(2))
    assert (first["data"]["first"], second["data"]["plan"], second["entry"]) == (True, [], None)
    [book] = gm.get("api/state").json()["view"]["books"]
    assert book["id"] == first["data"]["book"] == second["data"]["book"]
    assert sam.get("api/state").text == before
