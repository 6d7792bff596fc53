"""Ratings that have no brackets. A number alone could be anything, so it counts only in a column or a list of its like."""

import re
from itertools import groupby, pairwise

from risuskit.readers.document.marks import MARK
from risuskit.readers.document.passages import Passage, label_of, unbulleted
from risuskit.readers.statblock.lists import read_list
from risuskit.readers.statblock.words import field_of, is_section, is_title

_DOTS = re.compile(r"(?i)(?:rating|dice|level): ?([●■◼⚫•\uf06c\uf06e ]+|\d)[○◯□☐⚪\uf06d\uf06f\uf0a8\uf0a1 ]*")
_BARE = r"[1-6](?:[dD](?:6|8|10|12|20|30)?| dice)?"
_LAST = re.compile(rf"(?P<name>[^\W\d][^\d:=]{{1,90}}?)(?P<joint> ?[-–—:=.…][ .…]*| )(?P<rating>{_BARE})")
_FIRST = re.compile(rf"(?P<rating>{_BARE})(?P<joint> [-–—] | )(?P<name>[A-Z][^\d:.]{{1,60}}?)(?: [-–—] .*)?")


def put_in_brackets(passages: list[Passage]) -> None:
    for above, passage in pairwise(passages):
        _join_dots(above, passage)
        if unnamed := re.match(r"(?i)(?:\w+ )?clich[eé]s?: ?(?=[(\[]\d[)\]])", passage.text):
            passage.text = f"Clichés: {above.text.rstrip('.:')} {passage.text[unnamed.end() :]}"
    for pattern in (_LAST, _FIRST):
        _mark_columns(passages, pattern)
    for at, passage in enumerate(passages):
        _mark_list(passage, is_labelled=label_of(passage)[0] == "cliches" or _is_under_label(passages, at))


def _is_under_label(passages: list[Passage], at: int) -> bool:
    return at > 0 and label_of(passages[at - 1]) == ("cliches", "")


def _join_dots(above: Passage, passage: Passage) -> None:
    """Joins a printed form's `Cliché: Medic` to the `Rating:` under it, a number or a row of dots."""
    field, name = label_of(above)
    if field == "cliches" and name and (dots := _DOTS.match(passage.text)):
        dice = dots[1] if dots[1].isdecimal() else len(dots[1].replace(" ", ""))
        above.text, passage.text = f"{above.text} ({dice})", passage.text[dots.end() :]


def _mark_columns(passages: list[Passage], pattern: re.Pattern[str]) -> None:
    def read(passage: Passage) -> re.Match[str] | None:
        found = pattern.fullmatch(text := unbulleted(passage.text))
        return found if found and not (field_of(found["name"]) or is_section(text)) else None

    rows = [(at, read(passage)) for at, passage in enumerate(passages)]
    for is_rated, run in groupby(rows, lambda row: row[1] is not None):
        column = [(at, found) for at, found in run if found]
        dice = [int(found["rating"][0]) for _, found in column]
        is_numbering = len(dice) > 1 and (dice == sorted(set(dice)) or (pattern is _FIRST and max(dice) < 3))
        is_plain = pattern is _LAST and any(found["joint"].strip() in ("–", "—", "-") for _, found in column)
        if is_rated and (
            _is_under_label(passages, column[0][0]) or (len(dice) < 8 and not is_numbering and (dice[1:] or is_plain))
        ):
            for at, found in column:
                passages[at].text = f"{found['name'].strip()} ({found['rating']})"


def _mark_list(passage: Passage, *, is_labelled: bool) -> None:
    """Brackets the bare ratings of a list such as `Viking 4, Poet 3` or `Lampreys (Swarm 4, Latch On 2)`."""
    field, text = label_of(passage)
    if field not in (None, "cliches") or len(text) > 400 or MARK.search(text) or not re.search(r"\d", text):
        return
    listing = read_list(text)
    is_rated = listing.cliches and all(re.fullmatch(_BARE, mark[0]) for _, mark, _ in listing.cliches)
    is_sure = len(listing.cliches) > 1 and not listing.unread and all(is_title(name) for name, _, _ in listing.cliches)
    if is_rated and (is_labelled or (is_sure and "," in text)):
        head = "Clichés" if field else listing.head
        passage.text = (f"{head}: " if head else "") + ", ".join(
            f"{name} ({mark[0]})" for name, mark, _ in listing.cliches
        )
