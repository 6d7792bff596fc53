"""The one way in which a script replaces a part of a page."""

import pytest
from playwright.sync_api import expect

PART = """
<details id="fold"><summary>More</summary>Inside</details>
<input id="typed" value="{0}" maxlength="{1}"> <input id="untouched" value="{0}">
"""
PATCH = """async ([html, keepsNothing]) => {
  const seat = document.querySelector("script[src$='frame/seat.js']").src;
  const [{ parse }, { patch }] = await Promise.all(["dom", "patch"].map((name) => import(new URL(`../static/${name}.js`, seat))));
  const { orphans, lostFocus } = patch(document.getElementById("part"), parse(html), keepsNothing ? () => false : undefined);
  return [orphans.map((one) => one.value), lostFocus];
}"""


@pytest.fixture
def typed(page):
    page.evaluate(
        "html => { document.querySelector('main').innerHTML = `<div id=part>${html}</div>` }", PART.format("old", 10)
    )
    page.locator("#fold summary").click()
    box = page.locator("#typed")
    box.fill("mine")
    box.press("ArrowLeft")
    return box


def test_the_typing_its_caret_and_an_open_fold_stay_while_the_rest_is_renewed(page, typed):
    assert page.evaluate(PATCH, [PART.format("new", 20), False]) == [[], False]
    page.keyboard.type("!")
    expect(typed).to_have_value("min!e")
    expect(typed).to_have_attribute("maxlength", "20")
    expect(page.locator("#untouched")).to_have_value("new")
    expect(page.locator("#fold")).to_have_attribute("open", "")


def test_what_is_selected_in_an_unchanged_box_is_still_typed_over(page, typed):
    page.locator("#untouched").select_text()
    page.evaluate(PATCH, [PART.format("old", 10), False])
    page.keyboard.type("mine")
    expect(page.locator("#untouched")).to_have_value("mine")


def test_a_box_that_is_not_kept_still_has_the_focus(page, typed):
    page.evaluate(PATCH, [PART.format("new", 20), True])
    expect(typed).to_have_value("new")
    expect(typed).to_be_focused()


def test_a_box_that_has_gone_is_handed_back_with_its_text(page, typed):
    assert page.evaluate(PATCH, ['<input id="untouched">', False]) == [["mine"], True]
