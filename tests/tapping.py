"""What a person does on the play page."""

import re

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def go_to(page, name):
    """A page that is in the Menu."""
    tap(page, "Menu")
    page.locator("#menu").get_by_role("link", name=name).click()


def open_in_prep(page, *names, editing=False):
    """Follows links of the Prep page by how their names begin, and waits for each thing to be drawn."""
    for name in names:
        link = page.locator("[data-opens-prep]:visible", has_text=re.compile(f"^{re.escape(name)}")).first
        key = link.get_attribute("data-opens-prep")
        link.click()
        expect(page.locator("#prep-thing")).to_have_attribute("data-live", key)
    if editing:
        tap(page.locator("#prep-thing"), "Edit")
    return page.locator("#prep-open")


def unfold(page, which="main details"):
    """Opens folds in one step, since a redraw may come between finding them and opening them."""
    page.evaluate("which => document.querySelectorAll(which).forEach(one => one.open = true)", which)


def card(page, name):
    return page.locator("#cards .who").filter(
        has=page.get_by_label(name, exact=True).or_(page.get_by_text(name, exact=True))
    )


def sheet(page, name):
    """Opens a character's sheet from their row."""
    expect(page.locator("dialog[open]")).to_have_count(0)  # as one closes, it gives the focus back to its opener
    card(page, name).locator(".pick").focus()
    tap(page.locator("#cards"), f"Sheet of {name}")
    expect(page.locator("#sheet h2")).to_have_text(name)
    return page.locator("#sheet")


def edit(page, name):
    """Opens a character's sheet, and turns it into its editable self."""
    opened = sheet(page, name)
    tap(opened, f"Edit {name}")
    expect(opened.get_by_role("button", name="Done")).to_be_visible()
    return opened


def menu(page, name, choice):
    """Chooses something on a character's sheet or in its menu, and closes the sheet."""
    control = sheet(page, name).locator("a, button").filter(has_text=re.compile(f"^{re.escape(choice)}$"))
    expect(control).to_be_attached()
    if not control.is_visible():
        tap(page.locator("#sheet"), f"More for {name}")
    control.click()
    page.evaluate("document.getElementById('close-sheet')?.click()")


def dice(page, cliche):
    return page.locator("#cards .cliche", has_text=cliche).locator("i:not(.lost)")


def say(page, text):
    """On a narrow screen it goes to the Story tab, and back."""
    box, tab = page.locator("#said"), None
    if not box.is_visible():
        tab = page.locator("#tabs [aria-current=true]").get_attribute("id")
        page.locator("#tab-story").click()
    box.fill(text)
    box.press("Enter")
    if tab:
        page.locator(f"#{tab}").click()


def run(page, line):
    say(page, f"/{line}")


def pick(page, *names):
    """Taps characters' rows, and waits until the pad has been drawn for the last of them."""
    for name in names:
        row = page.locator("#cast").get_by_role("button", name=name, exact=True)
        row.click()
    expect(page.locator("#pad-picks")).to_have_attribute(
        "data-picks", re.compile(rf"\b{row.get_attribute('data-pick')}\b")
    )
    expect(page.locator("#pad")).to_be_visible()
    return page.locator("#pad")


def more(page):
    """Opens the pad's More."""
    if page.locator("#to-more").get_attribute("aria-expanded") != "true":
        page.locator("#to-more").click()
    return page.locator("#pad-more")


def type_dice(page, faces):
    more(page).locator("#dice").fill(faces)


def caught_up(page, table):
    body, (gms, players) = page.locator("body"), table.revisions
    expect(body).to_have_attribute("data-revision", str(gms if body.get_attribute("data-role") == "gm" else players))


def paste(page, text, kind):
    tap(page, "+ Add someone", "Paste stat blocks")
    page.get_by_label("Stat blocks").fill(text)
    page.get_by_role("radio", name=re.compile(f"^{kind}")).check()
    tap(page, "Add to the table")
    expect(page.locator("#builder")).to_be_hidden()


def cut_off(page):
    """Routes the page's socket through here. Returns a function that cuts the line, or mends it."""
    state = {"up": True, "sockets": []}

    def relay(socket):
        state["sockets"].append(socket)
        socket.connect_to_server() if state["up"] else socket.close()

    def switch(up):
        state["up"] = up
        if not up:
            state["sockets"][-1].close()
        expect(page.locator("#connection")).to_have_attribute("data-state", "live" if up else "dropped")

    page.route_web_socket("**/live*", relay)
    page.reload()
    switch(up=True)
    return switch


_HAND_OVER = """(element, [kind, files]) => {
  const data = new DataTransfer();
  for (const [name, type, bytes] of files) data.items.add(new File([new Uint8Array(bytes)], name, { type }));
  const options = { bubbles: true, cancelable: true };
  const Kind = kind === "drop" ? DragEvent : ClipboardEvent;
  element.dispatchEvent(new Kind(kind, { ...options, dataTransfer: data, clipboardData: data }));
}"""


def hand_over(element, files, how="drop"):
    element.evaluate(
        _HAND_OVER, [how, [[name, "image/png" * name.endswith("png"), list(data)] for name, data in files.items()]]
    )
