"""One command or page of each feature, through each interface, in a small campaign and in a crowded one."""

import asyncio
import json
import shutil
import statistics
import subprocess
import sys
from base64 import b64encode
from contextlib import ExitStack, closing, contextmanager
from random import Random
from shlex import split
from typing import NamedTuple
from urllib.parse import quote

import httpx
from playwright.sync_api import sync_playwright

from benchmarks.books import book
from benchmarks.measure import Row, seconds
from benchmarks.pages import PATIENCE, empty_data_folder, serving
from benchmarks.prep import cliches, prose
from benchmarks.web import put_up_a_map, sit
from risuskit import Table
from risuskit.web.server.open_campaigns import key_of
from risuskit.web.tags import tag
from tests.chromium import launch
from tests.discord.fake import FakeDiscord
from tests.discord.guild import Member, RunningBot
from tests.word_documents import paragraph, word

RUNS = 3
SCENES = {"small": 4, "large": 200}
HEROES = ("Ann", "Bo", "Cy", "Di", "Ed")
_PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
_POSTED = f"""async ([address, form]) => {{
  await htmx.ajax("POST", address, {{ target: "#result", values: Object.fromEntries(new URLSearchParams(form)) }});
  if (document.querySelector("#result .refusal")) throw new Error(`${{address}} was refused.`);
  await {_PAINTED};
}}"""


class Feature(NamedTuple):
    name: str
    line: str
    """The GM's command. Files are beside the campaign, and Discord takes none."""
    address: str = "do/command"
    """What the GM's page asks for. It posts to `do/` and `ask/`, and sends any file that the line loads."""
    fields: str = ""
    undone: bool = True

    @property
    def file(self):
        verb, *words = split(self.line)
        return words[0] if verb == "load" and "." in words[0] else ""


FEATURES = (
    Feature("an attack", "attack Ann Ogre"),
    Feature("sides", "side Ogre ally", "do/prep-side", "who=Ogre&side=ally"),
    Feature("turns", "pass Bo"),
    Feature("slow contests", 'attack Cy Judge --each "1 day" --contest mental'),
    Feature("private text", 'note "The ferry is late. %%It has sunk.%%" --title News --public'),
    Feature("a second load", "load revised.md --preview", "upload", undone=False),
    Feature("documents", "load sequel.docx", "upload"),
    Feature("books", "load book.pdf", "book?name=book.pdf"),
    Feature("the builder", "surprise", "ask/builder", "tap=surprise", undone=False),
    Feature("sheet edits", "set Ann tale Long", "do/edit", "_command=set&who={ann}&what=tale&value=Long"),
    Feature("advancing", "advance --allow", "do/allow-advance"),
    Feature("sessions", "sessions", "ending", undone=False),
    Feature("recap", "recap --draft", "ask/recap-draft", undone=False),
    Feature("people", "people", "story?part=people", undone=False),
    Feature("threads", 'thread "Who sank the ferry?" --public', "do/story-new-thread", "text=Who?&public=on"),
    Feature("story", "story ferry", "story?search=ferry", undone=False),
    Feature("chronicle", "chronicle chronicle.html", "chronicle", undone=False),
    Feature("maps", "map --width 50"),
    Feature("passers-by", "draw passer-by --secret", "do/passer-by"),
    Feature("the oracle", 'ask "Is it raining?"', "do/oracle", "question=Is it raining?"),
    Feature("the Play page", "show", "", undone=False),
    Feature("the Prep page", "notes", "prep", undone=False),
)


def blocks(scenes, place="Place", seed=3):
    """An adventure's paragraphs. Each scene has a long text, part of it private, a handout and one or two foes."""
    chance = Random(seed)
    yield f"# {place}s"
    for at in range(scenes):
        yield from (f"## {place} {at}", f"> {prose(chance, 2)}", prose(chance, 20), f"Secret: {prose(chance, 3)}")
        yield f"Warden of {place} {at}: {cliches(chance, 3)}"
        yield from [f"Clerk of {place} {at}: {cliches(chance, 2)}"] if at % 2 else []
        yield from (f"### Handout: Letter from {place} {at}", prose(chance, 8))


def campaign(folder, scenes):
    """Makes one in which every scene has been fought through, ten to a session, and the files to load into it."""
    folder.mkdir()
    text, path = "\n\n".join(blocks(scenes)), folder / "campaign.risus"
    (folder / "first.md").write_text(text)
    (folder / "revised.md").write_text(text.replace("mill and down", "mill and up"))
    sequel = (block.partition(" ") for block in blocks(scenes // 4, "Isle", 4))
    styled = [paragraph(c, style=f"Heading{len(a)}") if a[0] == "#" else paragraph(a + b + c) for a, b, c in sequel]
    (folder / "sequel.docx").write_bytes(word(*styled))
    (folder / "book.pdf").write_bytes(book(scenes // 4))
    with Table.new(path, "ironsides", seed=1) as table, table.batch():
        table.load(folder / "first.md")
        for hero in HEROES:
            table.do("add", f"{hero}: Knight (4), Poet (3), Cook (3)", hero=True)
        for at in range(scenes):
            if at and not at % 10:
                for line in ("session --end", "recap --share", "night", f"thread Who rules Place {at}? --public"):
                    table.run(line)
            table.do("scene", f"Place {at}")
            table.do("note", edit=at + 1, public=True)
            for hero in HEROES[:3]:
                table.do("attack", hero, f"Warden of Place {at}", contest="mental")
                table.run("heal --all")
            table.run("end")
        table.run("prep Quay")
        table.run("scene Quay")
        table.do("add", "Ogre: Brute (6)\n\nJudge: Law (5)\n\nGoblin x6: Sneak (2)", npc=True)
        table.run("attack Ed Ogre --contest mental")
        for hero in HEROES:
            seat = table.join(f"{hero}'s player")
            table.do("seat", seat.name, give=hero)
            table.seat_session(seat.id).run("defence usual")
    put_up_a_map(path)
    return path


@contextmanager
def library(path):
    """Each interface gives a function that carries out a feature, or None if it lacks that one."""

    def use(feature):
        if feature.file:
            return lambda: str(table.load(path.with_name(feature.file), preview="--preview" in feature.line))
        return table.chronicle if feature.name == "chronicle" else lambda: str(table.run(feature.line))

    with Table.open(path) as table:
        yield use


@contextmanager
def command_line(path):
    def run(line):
        path.with_name("chronicle.html").unlink(missing_ok=True)
        command = [sys.executable, "-m", "risuskit", "--campaign", path, *split(line)]
        subprocess.run(command, cwd=path.parent, check=True, stdout=subprocess.DEVNULL, stdin=subprocess.DEVNULL)

    yield lambda feature: lambda: run(feature.line)


def form_of(feature, ann):
    return feature.fields.format(ann=quote(ann)) or f"line={quote(feature.line)}"


@contextmanager
def served(path):
    """Gives the origin, each seat's path and secret with the GM's first, and Ann's name as a button sends it."""
    with Table.open(path) as table:
        ann = tag(table.character("Ann"))
        seats = [table.link("gm"), *[seat for seat in table.seats() if seat.role == "player"]]
    with serving(path) as (_, origin):
        yield origin, [(f"/at/{key_of(path)}/{seat.id}/", seat.secret) for seat in seats], ann


@contextmanager
def web_table(path):
    """Until the GM has the answer, by when the five players' updates have been drawn too."""

    def use(feature):
        body = form_of(feature, ann) if feature.address.startswith(("do/", "ask/")) else None
        if feature.file:
            body = (file := path.with_name(feature.file)).read_bytes()
            body = json.dumps({"files": {file.name: b64encode(body).decode()}}) if feature.address == "upload" else body
        method = "GET" if body is None else "POST"
        return lambda: runner.run(client.request(method, feature.address, content=body)).raise_for_status()

    with served(path) as (origin, company, ann), asyncio.Runner() as runner:
        headers = {"Origin": origin, "Cookie": f"risus_seat={company[0][1]}"}
        client = httpx.AsyncClient(base_url=origin + company[0][0], headers=headers, timeout=PATIENCE)
        pages = runner.run(sit(origin, company))
        yield use
        for one in (*[page.close() for page in pages], client.aclose()):
            runner.run(one)


@contextmanager
def chromium(path):
    """Until a page, or the answer to a button of the Play page, is painted for a GM who is alone."""

    def opened(address):
        other.goto(origin + base + address)
        other.evaluate(f"() => {_PAINTED}")

    def use(feature):
        if feature.address.startswith("do/"):
            return lambda: play.evaluate(_POSTED, [feature.address, form_of(feature, ann)])
        is_page = not feature.address.startswith(("ask/", "upload", "book", "chronicle"))
        return (lambda: opened(feature.address)) if is_page else None

    with served(path) as (origin, [(base, secret), *_], ann), sync_playwright() as playwright:
        window = launch(playwright).new_context()
        play, other = window.new_page(), window.new_page()
        play.goto(f"{origin}{base}?key={secret}")
        yield use


@contextmanager
def discord(path):
    """Until the first answer that says something."""

    def use(feature):
        if feature.file:
            return None
        return lambda: gm.slash("chronicle") if feature.name == "chronicle" else gm.line(feature.line)

    with closing(FakeDiscord()) as fake, ExitStack() as stack:
        gm, bot = Member(fake, 1, "Gwen"), RunningBot(fake, path.parent)
        stack.callback(bot.stop)
        bot.folder.mkdir(exist_ok=True)
        with Table.open(shutil.copy(path, bot.folder / "discord-1.risus")) as table:
            table.join("Gwen", account=gm.id, role="gm")
        yield use


INTERFACES = {
    "library": library,
    "command line": command_line,
    "server": web_table,
    "Chromium": chromium,
    "Discord": discord,
}


def timed(use, feature):
    """The median milliseconds. Each run follows a change, so that no seat's view is left over from the last."""
    if not (work := use(feature)):
        return None
    times = []
    for _ in range(RUNS):
        times.append(seconds(work))
        use(Feature("", "undo" if feature.undone else "roll 3d6"))()
        if feature.file:  # the last adventure to be read is remembered
            use(Feature("", 'load --text "## Elsewhere" --preview'))()
    return 1000 * statistics.median(times)


def run():
    times = {}
    with empty_data_folder() as folder:
        for size, scenes in SCENES.items():
            made = campaign(folder / size, scenes)
            for name, interface in INTERFACES.items():
                with interface(shutil.copy(made, made.with_stem(name))) as use:
                    times |= {(one.name, name, size): timed(use, one) for one in FEATURES}
    yield f"  {'ms, small and large':22}" + "".join(f"{name:>16}" for name in INTERFACES)
    for one in FEATURES:
        figures = [times[one.name, name, size] for name in INTERFACES for size in SCENES]
        yield f"  {one.name:22}" + "".join(f"{'-' if took is None else round(took):>8}" for took in figures)
    for name in INTERFACES:
        large = [took for (_, its, size), took in times.items() if (its, size) == (name, "large") and took]
        yield Row(f"the median feature in the large campaign, {name}", statistics.median(large), "ms")
