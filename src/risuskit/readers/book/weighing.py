"""Weighs every list of clichés with every name that it could have, and chooses the best pairs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf

from msgspec import Struct

from risuskit.readers.book.cliches import Rating, Signs, link_signs, list_signs, lone_signs, rating_signs
from risuskit.readers.book.names import Name, Names
from risuskit.readers.book.passages import Passage
from risuskit.readers.statblock.words import UNNAMED

MOST_CLICHES = 8
SURE, _LIKELY, WORTH_ASKING = 0.0, -1.0, -3.0
"""Scores, as the logarithm of the odds that a suggestion is right."""
_CLOSE = 6.0
"""How far behind the best name a runner-up may be."""


class Proposal(Struct):
    """The lists that could begin at one rating, and the names that they could have."""

    lists: list[Signs]
    """For the list of one cliché, then of two, and so on."""
    names: list[Name]


class Block(Struct):
    """Some ratings in a row, with their best names first."""

    ratings: list[Rating]
    names: list[Name]
    score: float

    @property
    def is_sure(self) -> bool:
        return self.score > SURE and not any(one.is_guess for one in self.ratings)


def propose(passages: Sequence[Passage], ratings: list[Rating]) -> list[Proposal]:
    names, proposals = Names(passages, ratings), []
    headings = {one.text.lower() for one in passages if one.stands_out}
    own = [rating_signs(passages, one, headings) for one in ratings]
    links = [link_signs(passages, one, after) for one, after in pairwise(ratings)]
    for first, (rating, lone) in enumerate(zip(ratings, lone_signs(passages, ratings), strict=True)):
        lists, total = list[Signs](), dict[str, float]()
        for last in range(first, min(first + MOST_CLICHES, len(ratings))):
            if last > first and ratings[last].at - ratings[last - 1].at > 6:
                break
            total |= {sign: max(amount, total.get(sign, 0)) for sign, amount in own[last].items() if amount}
            if last > first:
                total |= {sign: amount + total.get(sign, 0) for sign, amount in links[last - 1].items() if amount}
            lists.append(total | list_signs(passages, ratings, first, last + 1) | (lone if last == first else {}))
        proposals.append(Proposal(lists, names.near(rating, lone)))
    return proposals


def choose(ratings: list[Rating], proposals: list[Proposal], weights: Signs) -> list[Block]:
    """Parts the ratings into blocks: once to learn the book's style from the surest, and again knowing it."""
    best = _best_first(ratings, proposals, weights, Styles(ratings, proposals, weights))
    blocks = sorted(best, key=lambda one: (one.ratings[0].at, one.ratings[0].end))
    return [one for one in blocks if one.score > WORTH_ASKING or not all(r.mark["bare"] for r in one.ratings)]


class Styles:
    """How a book prints the names of its surest characters."""

    def __init__(self, ratings: list[Rating], proposals: list[Proposal], weights: Signs) -> None:
        names = [block.names[0] for block in _best_first(ratings, proposals, weights, None) if block.score > _LIKELY]
        self._counts, self._total = Counter(name.style for name in names), len(names)
        self._places = {(name.at, name.start): name.style for name in names}

    def signs(self, name: Name) -> Signs:
        # No name is evidence for itself, or against its rivals.
        own = self._places.get((name.at, name.start))
        alike, others = self._counts[name.style] - (own == name.style), self._total - (own is not None)
        return {"+ style of other names": min(alike, 3) / 3, "+ style of most names": alike / (others + 1)}


def weigh(signs: Signs, weights: Signs) -> float:
    return sum(weights.get(sign, 0) * amount for sign, amount in signs.items() if amount)


def _best_first(ratings: list[Rating], found: list[Proposal], weights: Signs, styles: Styles | None) -> Iterator[Block]:
    """Takes the best pair of a list and a name, then the best of what is left, until every rating is in a block."""
    names = [{n: weigh(n.signs | styles.signs(n) if styles else n.signs, weights) for n in one.names} for one in found]
    pairs = []
    for first, scores in enumerate(names):
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        apart = [name for name in ranked if not name.is_cliche]
        for count, score in enumerate((weigh(signs, weights) for signs in found[first].lists), 1):
            fitting = ranked if count == 1 else apart
            pairs += [(score + scores[name], first, count, name, fitting) for name in fitting[:3]]
        one = ratings[first]
        pairs.append((-inf, first, 1, Name(UNNAMED, one.at, one.end, one.end, {}, ()), []))
    taken, named = set[int](), set[tuple[int, int]]()
    for score, first, count, name, rivals in sorted(pairs, key=lambda pair: -pair[0]):
        if taken.isdisjoint(span := range(first, first + count)) and (
            score == -inf or (name.at, name.start) not in named
        ):
            taken.update(span)
            named.add((name.at, name.start))
            close = [one for one in rivals[:5] if one is not name and names[first][one] > names[first][name] - _CLOSE]
            yield Block(ratings[first : first + count], [name, *close], score)
