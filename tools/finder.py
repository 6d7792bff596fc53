"""Fits and measures the weights by which characters and scenes are found in PDFs. docs/performance.md gives the method.

python tools/finder.py measure FOLDER [--labels FILE]   with the weights that are shipped
python tools/finder.py authors FOLDER                   leaving one author out of the fit at a time
python tools/finder.py fit FOLDER                       writes the weights
python tools/finder.py digest FILE                      prints plain labels without their words
"""

import argparse
import hashlib
import json
import re
from collections import Counter
from pathlib import Path

import msgspec
import numpy as np

from risuskit.intake.open_book import OpenBook
from risuskit.readers.book import weights as shipped
from risuskit.readers.book.characters import stat_blocks_in
from risuskit.readers.book.cliches import ratings_in
from risuskit.readers.book.finding import findings_of
from risuskit.readers.book.passages import passages_of
from risuskit.readers.book.printed import PrintedPage
from risuskit.readers.book.scenes import headings_in
from risuskit.readers.book.weighing import MOST_CLICHES, Styles, propose
from risuskit.readers.statblock.read import read_sheets
from risuskit.readers.statblock.words import ARTICLES, fold

LABELS = Path(__file__).with_name("finder_labels.json")
RATING = re.compile(r"[(\[{] ?[dD]?\d\d?(?:[dD]\d*|/\d| dic?e|, \w+)? ?[)\]}]")
"""What is counted as a rating. It owes nothing to the finder's tokenizer."""
SHRINKAGE = 1.0
PULL = 10.0
"""How hard the weight of a character's sign is pulled towards its first guess."""
CROWD = 15
"""In a document with more ratings than this, each counts for less."""
SCENE_WORTH = 3
"""How many invented scenes are as bad as one that is missed."""


def digests(name):
    words = set(re.findall(r"\w+", fold(re.sub("['’]", "", name)))) - ARTICLES
    return sorted(hashlib.sha256(word.encode()).hexdigest()[:6] for word in words)


def digested(labels):
    """Returns plain labels as they are kept, with numbers for authors and digests for words."""
    if isinstance(labels, dict):
        return labels["documents"]
    authors = {}
    return [
        {
            "file": one["file"],
            "author": authors.setdefault(one.get("author", one["file"]), len(authors)),
            "characters": [[digests(who["name"]), who["ratings"]] for who in one["characters"]],
            "optional": [digests(name) for name in one.get("optional", ())],
            "scenes": [[digests(scene["title"]), scene["page"]] for scene in one.get("scenes", ())],
        }
        for one in labels
    ]


def is_same(name, label):
    """Whether one name's words are all in the other, and are at least half of it."""
    fewer, more = sorted((set(digests(name)), set(label)), key=len)
    return fewer <= more and 2 * len(fewer) >= len(more)


class Document:
    def __init__(self, labels, folder, cache):
        self.labels, kept = labels, cache and cache / f"{labels['file']}.json"
        if kept and kept.exists():
            self.pages = msgspec.json.decode(kept.read_bytes(), type=list[PrintedPage])
        else:
            with OpenBook(labels["file"], (folder / labels["file"]).read_bytes()) as book:
                self.pages = [book.page(number) for number in range(1, len(book.sizes) + 1)]
            if kept:
                kept.write_bytes(msgspec.json.encode(self.pages))
        self.passages = passages_of(self.pages)
        self.ratings = ratings_in(self.passages)
        self.proposals = propose(self.passages, self.ratings)

    def answers(self):
        """Returns the right names of each right list, by its first rating and its length; and the ratings to ignore."""
        right, taken, ignored = {}, set(), set()
        for label, dice in self.labels["characters"]:
            spans = [
                (first, range(first, first + len(dice)))
                for first, one in enumerate(self.proposals)
                if len(one.lists) >= len(dice) > 0
                and sorted(r.dice for r in self.ratings[first : first + len(dice)]) == sorted(dice)
            ]
            pairs = [
                (len(set(digests(name.text)) ^ set(label)), self.ratings[first].at - name.at, first, span, name)
                for first, span in spans
                for name in self.proposals[first].names
                if taken.isdisjoint(span) and is_same(name.text, label) and not (name.is_cliche and dice[1:])
            ]
            if pairs:
                miss, _, first, span, _ = min(pairs, key=lambda pair: pair[:3])
                right[first, len(dice)] = [pair[4] for pair in pairs if (pair[0], pair[2]) == (miss, first)]
                taken.update(span)
                ignored.update(at for pair in pairs for at in pair[3])
            elif dice[2:]:
                ignored.update(at for _, span in spans for at in span)
        for first, one in enumerate(self.proposals):
            if any(digests(name.text) in self.labels["optional"] for name in one.names[:6]):
                ignored.update(range(first, first + min(4, len(one.lists))))
        return right, ignored - taken

    def counts(self, weights):
        found, counts = [one for one, _ in stat_blocks_in(self.passages, weights)], Counter()
        left = list(self.labels["characters"])
        for who in sorted(found, key=lambda one: not one.is_sure):
            dice = sorted(one.dice for one in read_sheets(f"Name: Somebody\n{who.text}")[0].cliches)
            names = [who.name] if who.is_sure else [who.name, *who.other_names]
            label = next((x for x in left if sorted(x[1]) == dice and any(is_same(n, x[0]) for n in names)), None)
            if label:
                left.remove(label)
                counts["found" if who.is_sure else "doubted"] += 1
                counts["exactly"] += who.is_sure and digests(who.name) == label[0]
            elif who.is_sure and not any(is_same(who.name, one) for one in self.labels["optional"]):
                counts["invented"] += 1
            counts["doubts"] += not who.is_sure
        places = [place for who in found for place in who.places]
        for line in (line for page in self.pages for line in page.lines):
            text = " ".join(word.text for word in line)
            for rating in RATING.finditer(text):
                word = line[text.count(" ", 0, rating.start())]
                counts.update(ratings=1, marked=int(any(place.holds(word.place) for place in places)))
        counts["characters"] = len(self.labels["characters"])
        return counts


class Examples:
    """Each rating chooses among nobody and every pair of a name and a list that holds it, by a softmax."""

    def __init__(self, documents, *, with_styles=True):
        # Styles are learned from what a fit without them finds, mistakes and all, as they will be in a new book.
        plain = with_styles and Examples(documents, with_styles=False).fit()
        lists, names, authors, counted = [], [], [], []
        for document in documents:
            right, ignored = document.answers()
            style = Styles(document.ratings, document.proposals, plain).signs if plain else lambda _: {}
            for first, one in enumerate(document.proposals):
                row = len(authors)
                counts = [count for count in range(1, MOST_CLICHES + 1) if (first, count) in right]
                good = right[first, counts[0]] if counts else ()
                lists += [(signs, row, at, at + 1 in counts) for at, signs in enumerate(one.lists)]
                names += [(n.signs | style(n), row, n.is_cliche, n in good) for n in one.names]
                authors.append(document.labels["author"])
                counted.append((first not in ignored) / max(1, len(document.ratings) / CROWD) ** 0.5)
        self.signs = sorted({sign for signs, *_ in lists + names for sign in signs})
        self.authors, self.counted = np.array(authors), np.array(counted)
        self.lists, self.names = self._arrays(lists), self._arrays(names)

    def _arrays(self, rows):
        signs, *others = zip(*rows, strict=True)
        return np.array([[one.get(sign, 0) for sign in self.signs] for one in signs], np.float32), *map(
            np.array, others
        )

    def _slope(self, weights, counted, only_right):
        """Returns the signs that are expected of the ratings' choices, among all of them or among the right ones."""
        (lists, first, more, is_right), (names, row, is_cliche, is_named), size = self.lists, self.names, len(counted)
        of_list = np.exp((lists @ weights).astype(float)) * (is_right if only_right else 1)
        of_name = np.exp((names @ weights).astype(float)) * (is_named if only_right else 1)
        fitting = np.where(
            more, np.bincount(row, of_name * ~is_cliche, size)[first], np.bincount(row, of_name, size)[first]
        )
        odds = sum(
            np.bincount((first + at)[more >= at], (of_list * fitting)[more >= at], size) for at in range(MOST_CLICHES)
        )
        share = counted / (np.where(odds > 0, odds, 1) if only_right else odds + 1)
        of_list *= sum(np.where(more >= at, share[np.minimum(first + at, size - 1)], 0) for at in range(MOST_CLICHES))
        of_name *= np.where(
            is_cliche, np.bincount(first, of_list * (more == 0), size)[row], np.bincount(first, of_list, size)[row]
        )
        return (of_list * fitting).astype(np.float32) @ lists + of_name.astype(np.float32) @ names

    def fit(self, without=()):
        counted = self.counted * ~np.isin(self.authors, without)
        guess = np.array([one.index(" ") * (1 if one[0] == "+" else -1) for one in self.signs], np.float32)
        weights, mean, square = guess.copy(), 0, 0
        for step in range(150):  # Adam, with steps that shrink to nothing
            slope = (
                self._slope(weights, counted, True) - self._slope(weights, counted, False) - PULL * (weights - guess)
            )
            mean, square = 0.8 * mean + 0.2 * slope, 0.9 * square + 0.1 * slope**2
            weights += 0.25 * (1 - step / 150) * mean / (np.sqrt(square) + 1e-6)
        return {sign: round(float(weight), 2) for sign, weight in zip(self.signs, weights, strict=True)}


class Scenes:
    """Each heading is a scene's or not, by a logistic regression. The characters are found with the shipped weights."""

    def __init__(self, documents):
        self.blocks = {one: stat_blocks_in(one.passages) for one in documents}
        rows = []
        for document, blocks in self.blocks.items():
            left = list(document.labels["scenes"])
            for one in headings_in(document.passages, [who.name for who, _ in blocks if who.is_sure]):
                is_scene = self._take(left, one.title, document.passages[one.at].words[0].place.page)
                rows.append((one.signs, is_scene, document.labels["author"]))
        signs, right, authors = zip(*rows, strict=True)
        self.signs, self.right, self.authors = sorted(signs[0]), np.array(right), np.array(authors)
        self.amounts = np.array([[one[sign] for sign in self.signs] for one in signs], float)

    def _take(self, labels, title, page):
        number = re.fullmatch(r"Place (\w+)", title)  # A room that was named for whoever is in it.
        here = (one for one in labels if one[1] == page)
        label = next(
            (one for one in here if (digests(number[1])[0] in one[0] if number else is_same(title, one[0]))), None
        )
        if label:
            labels.remove(label)
        return bool(label)

    def fit(self, without=()):
        counts = np.where(self.right, SCENE_WORTH, 1) * ~np.isin(self.authors, without)
        amounts, weights = self.amounts, np.zeros(len(self.signs))
        for _ in range(25):  # Newton's method
            chances = 1 / (1 + np.exp(-amounts @ weights))
            curve = (amounts.T * counts * chances * (1 - chances)) @ amounts + SHRINKAGE * np.eye(len(weights))
            weights -= np.linalg.solve(curve, amounts.T @ (counts * (chances - self.right)) + SHRINKAGE * weights)
        return {sign: round(float(weight), 2) for sign, weight in zip(self.signs, weights, strict=True)}

    def counts(self, document, weights):
        left = list(document.labels["scenes"])
        counts, found = Counter(scenes=len(left)), findings_of(document.passages, self.blocks[document], weights)
        for scene in sorted(found.scenes, key=lambda one: not one.is_sure):
            is_right = self._take(left, scene.title, scene.place.page)
            if scene.is_sure:
                counts["scenes found" if is_right else "scenes invented"] += 1
            else:
                counts.update({"scenes doubted": int(is_right), "scene doubts": 1})
        return counts


def write_weights(**tables):
    written = (
        f"{name} = {json.dumps(table, indent=4, ensure_ascii=False)[:-2]},\n}}\n" for name, table in tables.items()
    )
    Path(shipped.__file__).write_text("\n".join([f'"""{shipped.__doc__}"""\n', *written]), "utf-8")


def report(total):
    def share(part, whole):
        return f"{total[part]} of {whole}, or {total[part] / max(whole, 1):.1%}"

    print(f"Characters found: {share('found', total['characters'])} ({total['exactly']} with the very name)")
    print(f"Right in a doubt: {share('doubted', total['characters'])}, among {total['doubts']} doubts")
    print(f"Invented: {share('invented', total['found'] + total['invented'])}")
    print(f"Ratings taken or marked: {share('marked', total['ratings'])}")
    print(f"Scenes found: {share('scenes found', total['scenes'])}")
    print(f"Scenes in a doubt: {share('scenes doubted', total['scenes'])}, among {total['scene doubts']} doubts")
    print(f"Scenes invented: {share('scenes invented', total['scenes found'] + total['scenes invented'])}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("job", choices=("measure", "authors", "fit", "digest"))
    parser.add_argument("path", type=Path, help="the folder of PDFs, or the labels to digest")
    parser.add_argument("--labels", type=Path, default=LABELS, help="plain or digested")
    parser.add_argument("--cache", type=Path, help="a folder in which to keep the pages' words")
    given = parser.parse_args()
    labels = digested(json.loads((given.path if given.job == "digest" else given.labels).read_text("utf-8")))
    if given.job == "digest":
        rows = ",\n".join(json.dumps(one, separators=(",", ":")) for one in labels)
        print(f'{{"labelled": "model-labelled", "documents": [\n{rows}\n]}}')
        return
    documents = [Document(one, given.path, given.cache) for one in labels]
    scenes, total = Scenes(documents), Counter()
    if given.job == "fit":
        write_weights(CHARACTERS=Examples(documents).fit(), SCENES=scenes.fit())
        return
    weights = dict.fromkeys((one["author"] for one in labels), (shipped.CHARACTERS, shipped.SCENES))
    if given.job == "authors":
        examples = Examples(documents)
        weights = {author: (examples.fit([author]), scenes.fit([author])) for author in weights}
    for one in documents:
        of_characters, of_scenes = weights[one.labels["author"]]
        total += one.counts(of_characters) + scenes.counts(one, of_scenes)
    report(total)


if __name__ == "__main__":
    main()
