"""Random edits to an adventure's file and to its campaign, with loads between them."""

from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random

import pytest
from adventuring import downloaded, load, plan, written
from playing import game

from risuskit import Refusal

SYLLABLES = ("ba", "ko", "zu", "mi", "te", "ry", "vo", "qua", "lex", "dun", "fi", "sha")


class Words:
    """No word is part of another, and each has a number that stays with its thing through any rename."""

    def __init__(self, random):
        self.random, self.numbers = random, count(100)

    def new(self):
        return "".join(self.random.sample(SYLLABLES, 4)).title() + "".join(
            chr(97 + int(n)) for n in str(next(self.numbers))
        )


class File:
    """An adventure as an author edits it. Each thing has a `tag` in its text, which a rename leaves alone."""

    def __init__(self, random, words):
        self.random, self.words = random, words
        self.heroes, self.counters, self.scenes = [self.person() for _ in range(2)], [], []
        for _ in range(3):
            self.add_scene()

    def thing(self):
        return {"name": self.words.new(), "tag": self.words.new(), "text": self.words.new()}

    def person(self):
        return self.thing() | {"dice": self.random.randint(1, 4), "secret": False}

    def add_scene(self):
        cast = [self.person() | {"secret": self.random.random() < 0.3} for _ in range(2)]
        handouts = [self.thing() | {"shown": self.random.random() < 0.5}]
        self.scenes.insert(
            self.random.randint(0, len(self.scenes)), self.thing() | {"cast": cast, "handouts": handouts}
        )

    def lists(self):
        return [self.heroes, self.scenes, *[one[part] for one in self.scenes for part in ("cast", "handouts")]]

    def edit(self):
        random = self.random
        among = random.choice([one for one in self.lists() if one])
        one, scene = random.choice(among), random.choice(self.scenes)
        match random.choice(["name", "text", "text", "flag", "dice", "drop", "add", "scene", "move", "shuffle"]):
            case "name" | "text" as part:
                one[part] = self.words.new()
            case "flag" if one not in self.heroes:
                one.update({flag: not one[flag] for flag in ("secret", "shown") if flag in one})
            case "dice" if "dice" in one:
                one["dice"] = one["dice"] % 4 + 1
            case "drop" if among[1:]:
                among.remove(one)
            case "add":
                scene["cast"].append(self.person())
            case "scene":
                self.add_scene()
            case "move" if "dice" in one:
                among.remove(one)
                scene["cast"].append(one)
            case "shuffle":
                random.shuffle(self.scenes)

    def __str__(self):
        def block(one):
            return (
                f"{'Secret: ' if one['secret'] else ''}{one['name']}: {one['tag']} ({one['dice']})\nHook: {one['text']}"
            )

        parts = ["# Tale", "## Heroes", *map(block, self.heroes)]
        for scene in self.scenes:
            parts += [f"## {scene['name']}", f"{scene['tag']} {scene['text']}.", *map(block, scene["cast"])]
            for one in scene["handouts"]:
                shown = ["Shown to: everyone"] if one["shown"] else []
                parts += [f"### Handout: {one['name']}", *shown, f"{one['tag']} {one['text']}."]
        return "\n\n".join(parts)


def edit_campaign(table, random, words):
    """Returns the word that was typed, if any."""
    view, word = table.view(), words.new()
    who, scene, note = (random.choice(some) if some else None for some in (view.characters, view.scenes, view.notes))
    lines = [f'add "{word}: Extra (2)" --npc', f"note {word}", f"counter {word} 1 --secret"]
    if who:
        lines += [f"rename {who.name} {word}", f"set {who.name} hook {word}", f"set {who.name} description {word}"]
        lines += [f"remove {who.name}", f"hide {who.name}", f"set {who.name} {who.cliches[0].name} (5)"]
    if scene:
        lines += [
            f"prep {scene.title} --rename {word}",
            f"prep {scene.title} --text {word}",
            f"prep {scene.title} --remove",
        ]
        lines += [] if scene.staged else [f"scene {scene.title}"] * 2
    if note:
        lines += [f"{verb} --note {note.number}" for verb in ("hide", "hide", "reveal")]
        lines += [f"note {word} --edit {note.number}", f"note --remove {note.number}"]
    line = random.choice(lines)
    with suppress(Refusal):  # as for hiding what is hidden
        table.run(line)
    return word if word in line else None


def open_things(table, player):
    """The ids of the characters and the numbers of the notes that a player can read."""
    seen = player.snapshot().view
    sheets = {("sheet", one.id) for one in seen.characters if one.hero}
    unhidden = {("exists", one.id) for one in table.view().characters if not one.secret}
    return (
        {("note", one.number) for one in seen.notes} | {("here", one.id) for one in seen.characters} | sheets | unhidden
    )


def things(table):
    view = table.view()
    return {one.id for one in view.characters} | {one.number for one in view.notes}


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.slow
def test_nothing_is_lost_shown_or_doubled_and_twice_is_once(seed):
    random = Random(seed)
    file = File(random, words := Words(random))
    load(table := game(), str(file))
    player, typed = table.seat_session(table.join("Sam").id), set()
    for _ in range(4):
        for _ in range(random.randint(0, 4)):
            typed.add(edit_campaign(table, random, words))
        for _ in range(random.randint(0, 4)):
            file.edit()
        before, were_open, were_there = written(table), open_things(table, player), things(table)
        load(table, str(file))
        once = written(table)
        assert [word for word in typed if word and word in before and word not in once] == []
        assert {one for one in open_things(table, player) - were_open if one[1] in were_there} == set()
        assert [word for word, times in Counter(tags_in(file, once)).items() if times > 1] == []
        load(table, str(file))
        assert written(table) == once
        assert plan(table, downloaded(table)) == []
        if random.random() < 0.5:
            table.run("scene")  # a staged one cannot be dropped
            load(table, str(file), accept=["all"])
            assert [item for item in plan(table, str(file)) if item["step"] != "removed"] == []


def tags_in(file, text):
    tags = {one["tag"] for among in file.lists() for one in among}
    return [word for word in text.replace(".", " ").split() if word in tags]
