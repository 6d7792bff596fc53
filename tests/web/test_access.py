"""axe-core on every page, and on Play from every kind of seat, in light and dark."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect
from tapping import PHONE, pick, sheet, tap

from risuskit import Table
from risuskit.commands.parsing.catalogue import every_command
from risuskit.web.app import PAGES
from risuskit.web.forms.magic import tabs
from risuskit.web.forms.reading import has_form

FILLED = {
    "": [],
    # Tabs that share a panel differ only in their form.
    "magic": [*{tab.panel: f"magic?tab={tab.key}" for tab in tabs(Table.new(rules="ironsides").view())}.values()],
    "form": ["form", "form?command=shoot&shooter=Dee&target=Laslo&range=30"],
    "lab": ["lab?first=Dee&second=Laslo"],
}
ADDRESSES = [address for name in (*PAGES, "seats") for address in FILLED.get(name, [name])]
CAST = (
    'add "Laslo: Religion (4), Scholar (3)" --offer',
    'add "Dee: Magician (4), Poacher (3), Rank 2"',
    'add "Voss: Conjuror (3), Rank 1" --npc',
    'add "Spy: Skulker (5)" --secret',
    "give Dee musket",
    "ward Dee Salt",
    "ingredient Laslo Incense --uses 3",
    "site Chapel --faith religion --trapping ground",
    "effect Dee Ague 2 --harmful --duration 3days",
    'note "Try `help`."',
    'add "Thug x2: Brute (2)" --scene Docks',
    'add "Cook (2)" --scene Inn',
    "scene Docks",
    "attack Dee Voss",
)
# A rule has one impact, so those whose findings would be passed over are not run.
_RUN_AXE = """async (within, only) => {
  const grave = ({ impact }) => !["minor", "moderate"].includes(impact);
  const rules = Object.fromEntries(axe._audit.rules.filter((rule) => !grave(rule)).map(({ id }) => [id, { enabled: false }]));
  const chosen = only ? { runOnly: only } : { rules };
  const { violations } = await axe.run(within, { ...chosen, reporter: "no-passes", preload: false });
  return violations.filter(grave).map(({ id, nodes }) => `${id} at ${nodes.slice(0, 4).map((node) => node.target).join(", ")}`);
}"""


def faults(page, within=None):
    """Only colours differ in the dark, so only the rules about them are run twice."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
        page.add_init_script(AXE_SCRIPT)  # for later pages, where it is compiled already
    found = []
    for scheme, only in (("light", None), ("dark", ["color-contrast", "link-in-text-block"])):
        page.emulate_media(color_scheme=scheme)
        found += [
            f"{page.url}, {scheme}: {fault}" for fault in (within or page.locator("html")).evaluate(_RUN_AXE, only)
        ]
    return found


def settled(page, address):
    page.goto(address)
    expect(page.locator("#connection")).to_have_text("Live")
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    if "lab?" in address:
        page.evaluate("document.querySelectorAll('main details').forEach((fold) => (fold.open = true))")
        expect(page.locator("#lab-answer td").first).to_be_visible()
    return page


@pytest.fixture
def seated(war, share):
    for line in CAST:
        war.run(line)
    served, seat = share(war), war.join("Sam")
    war.run("seat Sam --give Dee")
    war.seat_session(seat.id).run("dice real")
    war.seat_session(seat.id).run("roll Dee")
    war.seat_session().run("call Dee --tn 10")
    return {"gm": served.link, "player": served.link_for(seat), "watcher": served.watch}


@pytest.mark.parametrize("role", ["gm", "player", "watcher"])
def test_play_from_each_seat(seated, visit, role):
    page = visit(None, seated[role], **PHONE if role == "player" else {})
    expect(page.locator("#log .entry").first).to_be_attached()
    found = faults(page)
    if role == "player":
        for tab in page.locator("#tabs button:visible").all()[1:]:
            tab.click()
            found += faults(page)
    if role == "gm":
        for state in (lambda: sheet(page, "Dee"), lambda: pick(page, "Laslo", "Voss")):
            found += faults(page, state())
        for dialog in ("[data-builds]", "[data-opens=keys]", "[data-opens=journal]"):
            page.locator(dialog).first.dispatch_event("click")
            found += faults(page, page.locator("dialog[open]"))
            page.keyboard.press("Escape")
    assert found == []


def test_every_other_page(seated, visit):
    """As the GM has them, since other seats are sent less of the same."""
    page, root = visit(None, seated["gm"]), seated["gm"].partition("?")[0]
    links = page.locator("#masthead nav a").evaluate_all("all => all.map(a => a.href)")
    offered = {link.rpartition("/")[2] for link in links} - {"", "campaigns"}
    assert offered <= {address.partition("?")[0] for address in ADDRESSES}
    found = []
    for address in [one for one in ADDRESSES if one.partition("?")[0] in offered]:
        settled(page, root + address)
        # Each rule is drawn as the first of its section is, and checking the colours of them all is slow.
        page.locator(".explained + .explained").evaluate_all("all => all.forEach((one) => one.remove())")
        found += faults(page, page.locator("main"))
    assert found == []


def test_every_kind_of_field(seated, visit):
    """Forms are made of the same few controls, so one of each shape is put on a page, with its folds open."""
    page = settled(visit(None, seated["gm"]), seated["gm"].partition("?")[0] + "form")
    names = [name for name, kind in every_command().items() if has_form(kind)]
    page.evaluate(
        """async (names) => {
          const leaf = document.querySelector(".leaf"), seen = new Set();
          leaf.replaceChildren();
          for (const command of names) {
            const answer = await fetch("ask/form-in-place", { method: "POST", body: new URLSearchParams({ command }) });
            leaf.insertAdjacentHTML("beforeend", await answer.text());
            const form = leaf.lastElementChild, before = seen.size;
            for (const one of form.querySelectorAll("*"))
              seen.add([one.parentElement.className, one.localName, one.className, one.type].join());
            if (seen.size === before) leaf.removeChild(form);
          }
          for (const fold of leaf.querySelectorAll("details")) fold.open = true;
        }""",
        names,
    )
    for control in ("tick", "number", "text", "prose", "select", "radios", "ticks", "several"):
        expect(page.locator(f".is-{control}").first).to_be_visible()
    assert faults(page) == []


def test_faults_are_found_in_either_scheme(browse):
    page = browse("about:blank")
    page.set_content("""<!doctype html><html lang="en"><title>Faulty</title><button></button><p>Dim</p>
        <style>@media (prefers-color-scheme: dark) { p { color: #222; background: black } }</style>""")
    assert faults(page) == ["about:blank, light: button-name at button", "about:blank, dark: color-contrast at p"]


def test_the_pages_outside_a_table(duel, serve, browse):
    served = serve()
    page = browse(served.home)
    found = faults(page)
    page.goto(served.invite)
    found += faults(page)
    page.get_by_label("Your name").fill("Sam")
    page.get_by_role("button", name="Join").click()
    expect(page.locator("#connection")).to_have_text("Live")
    tap(page, "Build your own")
    expect(page.locator("#builder")).to_be_visible()
    found += faults(page)
    page.goto(page.url + "seats")
    assert found + faults(page) == []
