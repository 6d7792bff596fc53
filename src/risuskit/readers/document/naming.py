"""Whose a list of clichés is: the name before it in its passage, or in one above."""

import re

from risuskit.readers.document.marks import MARK, ClicheRun, RatedName
from risuskit.readers.document.passages import Passage, label_of, unbulleted
from risuskit.readers.names import shortened
from risuskit.readers.statblock.words import (
    HEADINGS,
    OPENERS,
    SKILLS,
    field_of,
    fold,
    is_finished,
    is_section,
    is_title,
)

_REACH = 12
"""Passages between a name and its clichés. A name that has a label may be three times as far."""
_NOT_NAMES = re.compile(
    r"(?i)^\d+\(|https?|www\.|©|\bclich|^(?:or|and|turn|round)\b|\b(?:examples?|samples?|notes?|rules?|options?|optional|tn|dice|"
    r"table|crunch|creation|lucky|advantages?|bonus|e\.g|only|spells)\b"
)
_CASTS = HEADINGS | {"creatures", "encounters", "opponents", "adversaries", "beasts", "animals", "vehicles", "ships"}
_IS_A = re.compile(r"(.{2,50}?),? (?:is|was|are|has|fights as)(?: an?| the)? (?=[A-Z])(.+)")


def heads_a_cast(text: str) -> bool:
    words = re.findall(r"\w+", fold(text[:60]))
    return len(words) < 6 and not is_finished(text) and not _CASTS.isdisjoint(words) and "introduction" not in words


def as_name(text: str) -> str:
    """Returns the name in what stands before a colon or a dash, or on a line alone, or else ""."""
    name = re.sub(r"(?i)^(?:sample|example) (?:character|npc|pc)\b[:, –-]*| ?\(\d+ (?:dice|points)[^()]*\)", "", text)
    name = re.sub(r", [a-z].*| [-–—] (?!\").*", "", name).strip(" :-–—*")
    name = name[1:-1] if re.fullmatch(r'"[^"]*"', name) else name
    is_short = 0 < len(name) <= 80 and name.count(" ") < 9 and re.search(r"[^\W\d]{2}", name)
    if (
        not is_short
        or _NOT_NAMES.search(name)
        or field_of(name)
        or fold(name) in SKILLS
        or is_section(name)
        or (heads_a_cast(name) and name.count(" ") < 2)
    ):
        return ""
    return (
        name
        if is_title(name) or (name.count(" ") < 4 and name[0].isupper() and name.split()[0].lower() not in OPENERS)
        else ""
    )


def name_in(passage: Passage) -> str:
    """Returns the name that a passage holds on a line of its own, or else ""."""
    text = unbulleted(passage.text)
    name = as_name(text)
    is_a_saying = text.startswith('"') and (is_finished(text) or text.count(" ") > 2) and text.endswith('"')
    if (
        is_a_saying
        or MARK.search(name)
        or ": " in name
        or (is_finished(name) and name.count(" ") > 2)
        or len(text) > 100
    ):
        return ""
    is_plain_name = (
        is_title(name)
        and len(text) < len(name) + 30
        and not (is_finished(text) and " " in text)
        and not re.match(r"\d+ ", text)
    )
    name = name if " " in name else name.rstrip(".")
    return name if passage.stands_out or is_plain_name else ""


def _opening_name(passage: Passage, text: str) -> str:
    """The name that a paragraph opens with, in bold or before a colon or a dash."""
    head = re.split(r":(?: |$)| [-–—] ", text[:120])[0]
    lead = unbulleted(passage.lead)
    name = as_name(lead) if lead and lead != text and not MARK.search(lead) else ""
    return name or (as_name(head) if len(head) < len(text[:120]) and is_title(head) and not MARK.search(head) else "")


def name_before(passage: Passage, text: str, run: ClicheRun) -> tuple[str, list[RatedName]]:
    """The name that a list has in its own passage, if any, and the list without it."""
    (first, *others), (field, _) = run.items, label_of(passage)
    lead = unbulleted(passage.lead)
    if field == "name":
        return as_name(re.split(r"[.:;]| Clich", text)[0]), run.items
    if field:
        return "", run.items
    if name := as_name(run.head):
        return name, run.items
    if (
        not run.start
        and lead
        and first.name.startswith(f"{lead.rstrip(',')}")
        and (rest := first.name[len(lead) :].strip(" ,"))[:1].isupper()
    ):
        return as_name(lead), [first._replace(name=rest), *others]
    if others and (said := _IS_A.fullmatch(first.name)) and is_title(said[1]) and said[1].lower() not in OPENERS:
        return as_name(said[1]), [first._replace(name=said[2]), *others]
    return _opening_name(passage, text) if run.start or field_of(run.head) else "", run.items


def name_above(passages: list[Passage], places: range, *, is_sure: bool) -> tuple[int, str] | None:
    """Returns the index and name of a list's owner, from `places` running upwards. Unless `is_sure`, it is near."""
    for place in places[: 3 * _REACH]:
        field, text = label_of(passages[place])
        if field == "name" and text and not is_finished(text[:200]):
            return place, as_name(text) or shortened(text)[:80]
    candidates: list[tuple[int, str]] = []
    for place in places[: _REACH if is_sure else _REACH // 2]:
        passage = passages[place]
        if name := name_in(passage):
            candidates += [] if _is_a_value(passages, place) else [(place, name)]
        elif _is_another_heading(passage, passages[place - 1]):
            break
    opening = next(
        (
            (place, name)
            for place in places[:2]
            if not label_of(passages[place])[0]
            and (name := _opening_name(passages[place], unbulleted(passages[place].text)))
        ),
        None,
    )
    # In a block of short lines, the name is the one that opens it.
    top = next((place for place in places[:_REACH] if passages[place].spaced or passages[place].stands_out), -1)
    in_block = [one for one in candidates if one[0] >= top]
    if in_block[1:] and top >= 0 and not passages[top].stands_out:
        candidates = candidates[len(in_block) - 1 :]
    if opening and is_sure and not (candidates and candidates[0][0] >= opening[0] - 2):
        return opening
    for (place, name), above in zip(candidates, [*candidates[1:], None], strict=False):
        if not (above and _is_lesser(passages[place], name, passages[above[0]], place - above[0])):
            return place, name
    return None


def _is_another_heading(passage: Passage, above: Passage) -> bool:
    """Whether a passage is a heading, and neither a label nor a line that describes the name above it."""
    is_a_label = label_of(passage)[0] or field_of(passage.text.strip(": "))
    is_a_tagline = passage.text.count(" ") > 6 or (above.size > passage.size and name_in(above) and not passage.spaced)
    return passage.stands_out and not (is_a_label or is_a_tagline)


def _is_a_value(passages: list[Passage], place: int) -> bool:
    """Whether a passage stands under a bare label, and so is its value."""
    field, text = label_of(passages[place - 1]) if place else (None, "")
    return field not in (None, "name") and not text and not passages[place].stands_out


def _is_lesser(passage: Passage, name: str, above: Passage, distance: int) -> bool:
    """Whether a line near a name only says what they are."""
    words = re.sub(r'"[^"]*"|\([^()]*\)', "", name).split()
    is_smaller = above.size > passage.size or (above.stands_out and not passage.stands_out)
    is_a_tagline = len(words) > 4 or not is_title(name) or words[:1] in (["A"], ["An"])
    return is_smaller and (
        is_a_tagline if distance == 1 else distance == 2 and above.size <= passage.size and not name.isupper()
    )
