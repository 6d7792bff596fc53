"""The docs point only at things that exist."""

import re
import runpy
import tomllib
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def pages(*patterns):
    found = sorted(path for pattern in patterns for path in ROOT.glob(pattern))
    return pytest.mark.parametrize("page", found, ids=lambda path: path.relative_to(ROOT).as_posix())


def read(path):
    return path.read_text(encoding="utf-8")


@cache
def source():
    return "".join(read(path) for path in (ROOT / "src").rglob("*") if path.suffix in (".html", ".py", ".js"))


def prose(page):
    return re.sub(r"^```.*?^```", "", read(page), flags=re.M | re.S)


def links(page):
    targets = re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page)))
    return [target for target in targets if "://" not in target]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_commands_page_is_current():
    tool = runpy.run_path(str(ROOT / "tools" / "commands_page.py"))
    if read(tool["PAGE"]) != tool["page"]():
        pytest.fail("docs/commands.md is out of date. Run `make docs`.")


def rulings():
    """The first cell of each row in the tables of rulings, under the heading of its rule set."""
    for part in re.split(r"^## ", read(ROOT / "docs" / "rulings.md"), flags=re.M)[1:]:
        tables = re.findall(r"^\| (?:Open point|Example) \|.*\n.*\n((?:\|.*\n)+)", part, re.M)
        yield part.splitlines()[0], re.findall(r"^\| (.*?) \|", "".join(tables), re.M)


def test_every_ruling_is_held_by_tests_that_exist():
    held = tomllib.loads(read(Path(__file__).with_name("rulings.toml")))
    assert {title: list(points) for title, points in held.items()} == dict(rulings())
    for tests in [tests for points in held.values() for tests in points.values()]:
        assert tests
        for file, name in [test.split("::") for test in tests]:
            assert re.search(rf"^def {name}\(", read(ROOT / "tests" / file), re.M), f"{file} has no {name}"


@pages("*.md", "docs/**/*.md")
def test_relative_links_resolve(page):
    broken = []
    for link in links(page):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


@pytest.mark.parametrize(("index", "folder"), [("README.md", "docs"), ("docs/reference/README.md", "docs/reference")])
def test_every_page_is_in_its_index(index, folder):
    linked = {(ROOT / index).parent / link for link in links(ROOT / index)}
    assert set((ROOT / folder).glob("*.md")) - linked - {ROOT / index} == set()


@pages(*(f"docs/{name}.md" for name in ("web", "story", "adventures", "players", "reference/browser")))
def test_every_label_in_bold_is_in_the_source(page):
    labels = {" ".join(label.split()).rstrip("…") for label in re.findall(r"\*\*(.+?)\*\*", prose(page), re.S)}
    missing = {label for label in labels if label.rstrip(" 0123456789") not in source()}
    assert {label for label in missing if f'"{label.lower()}"' not in source()} == set()  # a page may add the capital


def test_every_picture_is_shown():
    shown = {Path(link).name for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")] for link in links(page)}
    assert {path.name for path in (ROOT / "docs" / "images").iterdir()} <= shown
