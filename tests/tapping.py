"""What a person does on the play page."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def card(page, name):
    return page.locator("#cards .card").filter(has=page.get_by_role("heading", name=name, exact=True))


def menu(page, name, choice):
    card(page, name).locator("summary").click()
    tap(card(page, name), choice)
    expect(card(page, name).locator("details[open]")).to_have_count(0)


def dice(page, cliche):
    return page.locator("#cards li", has_text=cliche).locator("i:not(.lost)")


def run(page, line):
    page.locator("#line").fill(line)
    page.locator("#line").press("Enter")


def type_dice(page, faces):
    if not page.locator("#dice").is_visible():
        page.locator("#pad summary").click()
    page.locator("#dice").fill(faces)


def caught_up(page, table):
    expect(page.locator("body")).to_have_attribute("data-revision", str(table.revision))
