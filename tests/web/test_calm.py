"""How much the Play page shows, and how much it fetches."""

import pytest
from looking import controls_in_view, flaws, loaded
from playwright.sync_api import expect
from tapping import run

from risuskit.table.demos import start_demo

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def greenhouse(tmp_path, share):
    """The links of the GM and of a player, with the demo's fight scene started."""
    with start_demo("marrow", tmp_path / "marrow.risus") as table:
        served, seat = share(table), table.join("Sam")
        table.run('seat Sam --give "Aunt Perpetua"')
        table.run('scene "The Greenhouse"')
        yield {"gm": served.link, "player": served.link_for(seat)}


@pytest.mark.parametrize("role", ["gm", "player"])
@pytest.mark.parametrize(("screen", "most"), [(LAPTOP, 35), (PHONE, 13)], ids=["laptop", "phone"])
def test_few_controls_are_in_view_in_the_demos_fight_scene(greenhouse, visit, role, screen, most):
    controls = controls_in_view(visit(None, greenhouse[role], **screen))
    assert any("Baron von Compost" in one for one in controls)
    assert len(controls) <= most, controls


@pytest.mark.parametrize("role", ["gm", "player"])
def test_a_first_load_is_light_and_a_reload_asks_for_little(greenhouse, visit, role):
    page = visit(None, greenhouse[role])
    first = loaded(page)
    assert any(address.endswith(".woff2") for address in first)
    assert sum(first.values()) <= 250_000
    page.reload()
    assert len(loaded(page)) + 1 <= 5  # and the socket


_TUMBLES = """() => {
  window.tumbles = [];
  document.addEventListener("transitionrun", ({ target }) =>
    tumbles.push(...target.getAnimations().map((one) => one.effect.getComputedTiming().endTime)));
}"""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_dice_tumble_briefly_and_never_with_reduced_motion(served, visit, motion):
    page = visit(served, reduced_motion=motion)
    page.evaluate(_TUMBLES)
    run(page, "roll 3d6")
    expect(page.locator("#result:not(.in-the-air) .die").last).to_have_css("transform", "none")
    tumbles = page.evaluate("tumbles")
    assert len(tumbles) == (0 if motion == "reduce" else 3)
    assert all(0 < milliseconds <= 400 for milliseconds in tumbles)


_SPOIL = """() => {
  const put = (html, style) => {
    document.body.insertAdjacentHTML("beforeend", html);
    Object.assign(document.body.lastElementChild.style, style);
  };
  put("<button>Under</button>", { position: "fixed", top: "200px", left: "0" });
  put("<div></div>", { position: "fixed", top: "190px", left: "0", width: "200px", height: "90px" });
  put("<button>Unabbreviated</button>", { width: "40px", overflow: "hidden", whiteSpace: "nowrap" });
  put("<p>Marmalade</p>", { width: "40px" });
  put("<p>Faint</p>", { color: "#888", background: "#777" });
  put("<select></select>", { fontSize: "13px" });
  put("<div></div>", { width: "3000px", height: "1px" });
}"""


def test_looking_over_a_page_finds_each_kind_of_flaw(served, browse):
    page = browse(served.invite)
    assert flaws(page) == []
    page.evaluate(_SPOIL)
    assert {flaw.split(": ")[1] for flaw in flaws(page)} >= {
        "covered",
        "cut off at the side",
        "broken in two",
        "no contrast",
        "makes a phone zoom",
        "scrolls sideways",
    }
