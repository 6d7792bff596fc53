"""Looks over a page at every size, for covered or clipped controls, broken words, sideways scrolling and faint text."""

from pathlib import Path

_LOOK = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
SCREENS = [
    (360, 640, 100, "light"),
    (360, 640, 200, "dark"),
    (390, 844, 100, "dark"),
    (820, 1180, 100, "light"),
    (1024, 700, 100, "dark"),
    (1366, 768, 100, "light"),
    (1366, 768, 200, "light"),
    (1920, 1080, 100, "dark"),
]
"""Width, height, the size of the text in per cent, and the theme."""


def controls_in_view(page):
    return page.evaluate(_LOOK, "controls")


def flaws(page):
    """Those of the page as it stands, on each of the `SCREENS`. It is left as it was."""
    found, size, browser = [], page.viewport_size, page.context.new_cdp_session(page)

    def put_on(width, height, text, theme):
        page.set_viewport_size({"width": width, "height": height})
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * text // 100}})
        page.emulate_media(color_scheme=theme)
        page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")

    for screen in SCREENS:
        put_on(*screen)
        found += ["{}×{}, {}% text, {}: ".format(*screen) + flaw for flaw in page.evaluate(_LOOK, "flaws")]
    put_on(size["width"], size["height"], 100, "light")
    return found


def loaded(page):
    """The bytes that came over the network for each address of the page, once it has settled."""
    page.locator("#connection[data-state=live]").wait_for(state="attached")
    page.wait_for_load_state("networkidle")
    sizes = "performance.getEntries().filter((one) => one.transferSize).map((one) => [one.name, one.transferSize])"
    return dict(page.evaluate(sizes))
