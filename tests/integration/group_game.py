"""A short game for a GM and a player, in whichever browsers they are given."""

from marionette_driver.errors import MarionetteException
from marionette_driver.marionette import Marionette
from playwright.sync_api import expect
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait


class ByPlaywright:
    def __init__(self, page):
        self.page, self.open = page, page.goto

    def click(self, path):
        self.page.locator(f"xpath={path}").filter(visible=True).first.click()

    def type(self, path, text):
        self.page.locator(f"xpath={path}").press_sequentially(text)

    def find(self, path):
        expect(self.page.locator(f"xpath={path}").filter(visible=True).first).to_be_visible()


class ByWebDriver:
    """Selenium's driver, or Firefox's own, Marionette, which differs in little but its word for opening a page."""

    def __init__(self, driver, open):
        self.driver, self.open = driver, open

    def _do(self, path, deed):
        def attempt(driver):
            shown = [one for one in driver.find_elements(By.XPATH, path) if one.is_displayed()]
            return shown and [deed(shown[0])]

        WebDriverWait(self.driver, 15, 0.1, [WebDriverException, MarionetteException]).until(attempt, path)

    def click(self, path):
        self._do(path, lambda element: element.click())

    def type(self, path, text):
        self._do(path, lambda element: element.send_keys(text))

    def find(self, path):
        self._do(path, bool)

    def drag(self, start, end):
        """With the mouse. Each place is an element's selector, and how far across and down it."""

        def move(selector, across, down):
            box = self.driver.execute_script(
                f"return document.querySelector('{selector}').getBoundingClientRect().toJSON()"
            )
            x, y = box["x"] + across * box["width"], box["y"] + down * box["height"]
            return {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 100}

        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        steps = [move(*start), down, move(*end), up]
        mouse = [{"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": steps}]
        if isinstance(self.driver, Marionette):
            self.driver.actions.perform(mouse)
        else:
            self.driver.execute("actions", {"actions": mouse})


def tap(browser, *labels):
    for label in labels:
        browser.click(f'//button[normalize-space()="{label}" or @aria-label="{label}"]')


def sees(browser, id, text):
    browser.find(f'//*[@id="{id}"][contains(., "{text}")]')


def is_live(browser):
    browser.find('//body[.//*[@id="connection"][@data-state="live"]]')


def say(browser, text):
    browser.type('//*[@id="said"]', text)
    tap(browser, "Run" if text.startswith("/") else "Say")


def play(gm, player, invitation, *, is_phone=True):
    """The GM is at a table with no characters."""
    is_live(gm)
    for name, line in (("Ann", '/add "Ann: Spy (30)" --hero'), ("Troll", '/add "Troll (1)" --npc')):
        say(gm, line)
        sees(gm, "cards", name)
    player.open(invitation)
    player.type('//input[@name="name"]', "Sam")
    tap(player, "Join the table")
    is_live(player)
    tap(player, "Play Ann")
    sees(gm, "cards", "Sam")

    tap(gm, "Troll", "Ann")
    sees(gm, "pad", "whole fight")
    tap(gm, "Roll")
    sees(player, "prompts", "Troll")
    player.click('//*[@id="prompts" and not(contains(@class, "arriving"))]//button[contains(@class, "choice go")]')
    for browser in (gm, player):
        sees(browser, "result", "Troll is out")

    tap(gm, "Menu", "I roll real dice")
    gm.find('//body[.//*[@id="real-dice"][@aria-pressed="true"]]')

    if is_phone:
        player.click('//*[@id="tab-story"]')
    say(player, "That was easy.")
    sees(gm, "log", "That was easy.")
