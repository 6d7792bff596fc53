"""Finds the Chromium that the browser tests drive. Run as a script, it fetches one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Error, Playwright, sync_playwright

# The headless shell draws no window round a page, so each page costs it far less.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
ADVICE = f"""The browser tests need Chromium. Do one of these, then run them again:
  Debian:    sudo apt-get install chromium-headless-shell
  Fedora:    sudo dnf install chromium
  Anywhere:  {sys.executable} -m playwright install --with-deps chromium
  Or name a Chrome or Chromium that you have:  CHROMIUM=/path/to/chrome make test"""


class Missing(Exception):
    pass


def find(playwright: Playwright) -> str | None:
    """$CHROMIUM, else one on the PATH, else Playwright's own."""
    if named := os.environ.get("CHROMIUM"):
        if found := shutil.which(named):
            return found
        raise Missing(f"CHROMIUM is {named}, which is not a program.\n{ADVICE}")
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def launch(playwright: Playwright, *options: str) -> Browser:
    path = find(playwright)
    if path is None:
        raise Missing(ADVICE)
    try:
        return playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic", *options])
    except Error as error:
        raise Missing(f"{path} would not start: {error.message}\n{ADVICE}") from None


def main() -> None:
    with sync_playwright() as playwright:
        try:
            if find(playwright) is None:
                print("No Chromium found, so Playwright will fetch its own.", flush=True)
                subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
            launch(playwright).close()
        except Missing as missing:
            sys.exit(str(missing))


if __name__ == "__main__":
    main()
