"""Which paragraphs of an adventure are characters, and which are prose."""

import re
from collections.abc import Collection
from contextlib import suppress
from typing import cast

from msgspec.structs import replace

from risuskit.parts.character import NpcAllegiance
from risuskit.readers.adventure.adventure import Adventure, Member
from risuskit.readers.adventure.blocks import Block
from risuskit.readers.adventure.embeds import embed_in
from risuskit.readers.adventure.outline import is_list_title
from risuskit.readers.characters import name_of
from risuskit.readers.names import folded, shortened
from risuskit.readers.statblock.draft import read_counters
from risuskit.readers.statblock.layout import cut_at_labels, is_name, unwrap, with_counts
from risuskit.readers.statblock.lists import Listing
from risuskit.readers.statblock.markup import Line, plain_lines
from risuskit.readers.statblock.prose import find_lists
from risuskit.readers.statblock.read import read_sheets, read_unrated
from risuskit.readers.statblock.words import COUNTED, JOINING, PROSE, field_of, is_finished, is_title
from risuskit.refusal import Refusal

BULLET = r"\s*(?:[-*+]\s+)?"
COUNT = r"\d*d\d+(?: ?[-+] ?\d+)?|\d+"
_REFERENCE = re.compile(rf"(?i)(?:({COUNT}) ?[x×]? )?(.+?)(?:(?: x| ?×) ?({COUNT})| \([x×]({COUNT})\))?\.?")

_DIGIT = re.compile(r"\d")
"""Every count and rating has one, and most prose has none."""
_MARK = "hidden numbers|open numbers|every scene|secret|hidden|off.?stage"
MARKS = re.compile(rf"(?i){BULLET}((?:[*_]*(?:{_MARK})[*_]*:[*_]*\s*)++)")
_SIDE_MARK = re.compile(rf"(?i){BULLET}[*_]*(seems (?:an? )?)?(ally|bystander|foe)[*_]*:[*_]*[ \t]*(?=\S)")
_SECRET_COUNTERS = re.compile(r"(?im)^((?:[-*+] )?)[*_]*secret counters[*_]*:[*_]*(.*)")
_OWN_FIELDS = {"cliches", "gear", "sidekick", *PROSE, *COUNTED}
_TARGETS = ("tn", "target", "target number", "difficulty")
_RATED = re.compile(r"\b([^\W\d_][\w'-]+) [(\[][1-9](?:d\d+)?[)\]]|^(?:[-*+] )?([^\W\d][\w' -]{1,40}) [x×]\d*d?\d+$")
_MOST_DOUBTS = 10
_LONGEST = 20_000
"""In letters, a stat block that is written as several paragraphs."""
_MOST_WORDS = 14
"""In a cliché that stands among prose."""


def reference_in(line: str, known: Collection[str]) -> tuple[str, str] | None:
    """Reads `Porter`, `Porter x2` or `2d6 Wharf Rats` as a name, which is `known` once it is folded, and a count."""
    text = re.sub(f"^{BULLET}", "", line).strip("*_ \n")
    if not 0 < len(text) <= 250 or "\n" in text:
        return None
    if folded(text) in known:
        return text, ""
    if not (found := _DIGIT.search(text) and _REFERENCE.fullmatch(text)):
        return None
    count = found[1] or found[3] or found[4] or ""
    names = [found[2], found[2].removesuffix("s"), found[2].removesuffix("es")] if count else []
    return next(((name, count) for name in names if folded(name) in known), None)


def goes_on(block: Block, following: Block, *, in_roster: bool) -> bool:
    """Whether a paragraph is more of the stat block above it. In a scene, notes and counters are the scene's."""
    if not block.kind == following.kind == "paragraph" or len(block.text) > _LONGEST:
        return False
    if following.line == block.end + 1:
        return block.text.endswith(":") or not re.match(r"\s*[-*+]\s", block.text)
    field = field_of(following.text[:40].partition(":")[0].strip("*_ ")) if ":" in following.text[:40] else None
    is_either = field in ("notes", "counters") or bool(_SECRET_COUNTERS.match(following.text))
    is_own = field in _OWN_FIELDS or (in_roster and is_either)
    return is_own and not is_finished(block.text.partition("\n")[0].partition(":")[0])


def lists_more(block: Block, following: Block, known: Collection[str], *, is_named: bool) -> bool:
    """Whether a paragraph lists clichés of the name above it, as when a word processor makes each line a paragraph.

    `is_named` says that a heading names the character, so that the block need not.
    """
    if not block.kind == following.kind == "paragraph" or len(block.text) + len(following.text) > _LONGEST:
        return False
    first, last = (block.text.split("\n")[at].strip("*_ ") for at in (0, -1))
    if len(last) > 100 or not re.search(r"\d", following.text) or ":" in following.text:
        return False
    if last.endswith(":"):
        leads_on = field_of(last.rstrip(":*_ ")) == "cliches"
    elif first == last and _is_lone_name(first, known):
        # Under "Guards", each of "Captain (4)" and "Archer (2)" is someone.
        leads_on = not first.endswith("s") or "," in following.text
    else:
        is_begun = is_named or _is_lone_name(first, known) or bool(re.search(r"(?m):\W*$", block.text))
        leads_on = is_begun and all(re.fullmatch(r"[^-*+,:][^,:\n]*[)\]]", one) for one in (last, following.text))
    return leads_on and _first_name(following.text) == "" and _is_stat_block(following.text, is_sure=False)


def _is_lone_name(text: str, known: Collection[str]) -> bool:
    is_plain = not re.search(r"[\d:\[]", text) and not is_list_title(text) and folded(text) not in known
    return is_plain and is_name(text) and is_title(text) and not is_finished(text)


def members_in(
    block: Block, known: Collection[str], *, in_roster: bool, heading: str = "", off_stage: bool = False
) -> list[Member] | None:
    """Reads characters, or None from prose. `known` has folded names that stand for one; `heading` may name one."""
    pieces: list[tuple[Member, list[str]]] = []
    for number, line in enumerate(block.text.split("\n"), block.line):
        if pieces and (embed := embed_in(line)):
            pieces[-1][0].picture = embed.path if embed.is_picture else pieces[-1][0].picture
            continue
        marks = MARKS.match(line) if block.kind != "stats" or not pieces else None
        is_first = marks or not pieces or number in block.ids or _names_another(pieces[-1][1], line)
        if is_first or (not in_roster and (reference_in(line, known) or _is_counted(pieces[-1][1], known))):
            pieces.append((_marked(marks[1] if marks else "", number, block.ids.get(number, ""), off_stage), []))
        pieces[-1][1].append(line[marks.end() :] if marks else line)
    found = [_members(member, lines, known, in_roster or block.kind == "stats", heading) for member, lines in pieces]
    return [one for members in found for one in members] if all(found) else None


def _marked(marks: str, line: int, id: str, off_stage: bool) -> Member:
    """A member with no name yet, as the marks before their first line describe them."""
    said = set(re.findall(_MARK, marks.lower()))
    return Member(
        "",
        secret=bool(said & {"secret", "hidden"}),
        off_stage=any(mark.endswith("stage") for mark in said) or (off_stage and "every scene" not in said),
        line=line,
        id=id,
        numbers_hidden="hidden numbers" in said,
        numbers_shown="open numbers" in said and "hidden numbers" not in said,
    )


def _names_another(above: list[str], line: str) -> bool:
    """Whether a line such as `Foe: Sir Rupert` is someone new, as in a list, and not a stat block's note."""
    mark = _SIDE_MARK.match(line)
    return bool(mark and (_SIDE_MARK.match(above[0]) or _first_name(line[mark.end() :])))


def _first_name(text: str) -> str | None:
    """The name on a stat block: "" if it gives none, and None if the text is no stat block."""
    with suppress(Refusal):
        return (read_sheets(text)[0].name or "") if _is_stat_block(text, is_sure=True) else None
    return None


def _with_sides(model: Member, lines: list[str], known: Collection[str]) -> tuple[Member, list[str]]:
    """Takes `Ally:`, `Seems ally:` and the like from before the name. In `Ally: Knight (3)`, Ally is the name."""
    first, *rest = lines
    while mark := _SIDE_MARK.match(first):
        side, after = cast(NpcAllegiance, mark[2].lower()), first[mark.end() :]
        is_nameless = not reference_in(after, known) and _first_name("\n".join([after, *rest])) == ""
        if is_nameless or (model.seems if mark[1] else model.side):
            break
        model, first = replace(model, seems=side) if mark[1] else replace(model, side=side), after
        if marks := MARKS.match(first):
            more, first = _marked(marks[1], model.line, model.id, model.off_stage), first[marks.end() :]
            model = replace(
                model,
                secret=model.secret or more.secret,
                off_stage=more.off_stage,
                numbers_hidden=model.numbers_hidden or more.numbers_hidden,
                numbers_shown=(model.numbers_shown or more.numbers_shown) and not more.numbers_hidden,
            )
    return model, [first, *rest]


def _unrated(model: Member, text: str) -> list[Member]:
    """Reads someone with no cliché, which takes a side and then what looks like a name."""
    sheet = read_unrated(text, model.line) if model.side or model.seems else None
    if not (sheet and sheet.name and is_name(sheet.name)):
        return []
    return [replace(model, name=sheet.name, sheet=sheet, count=model.count or str(sheet.count or ""))]


def apart(block: Block) -> list[Block]:
    """A paragraph cut where plain sentences and rated lines meet, in case it is a stat block run into its prose."""
    numbered = list(enumerate(block.text.split("\n"), block.line))
    start = next((at for at, (_, line) in enumerate(numbered) if not is_finished(line)), 0)
    secrets = (
        at for at, (_, line) in enumerate(numbered) if at > start and MARKS.match(line) and not _RATED.search(line)
    )
    end = next(secrets, len(numbered))
    runs = filter(None, [numbered[:start], numbered[start:end], numbered[end:]])
    return [block._replace(text="\n".join(line for _, line in run), line=run[0][0]) for run in runs]


def doubts_in(adventure: Adventure) -> list[str]:
    """Lines of prose that rate or count someone who is in no cast."""
    chapters = [adventure.opening, *adventure.scenes]
    everyone = [*adventure.heroes, *adventure.shelf, *[one for chapter in chapters for one in chapter.cast]]
    names = [
        name
        for one in everyone
        for name in (one.name, *[each.name for each in (one.sheet.cliches if one.sheet else ())])
    ]
    known = {word.rstrip("s") for name in (*names, *_TARGETS) for word in folded(name).split()}
    lines = [line for scene in adventure.scenes for line in scene.text.split("\n") if _DIGIT.search(line)]
    doubted = [
        line
        for line in lines
        if len(line) < 2000
        if any(
            (word := rated or counted)[0].isupper() and folded(word).rstrip("s") not in known
            for rated, counted in _RATED.findall(line)
        )
    ]
    return [shortened(line) for line in doubted[:_MOST_DOUBTS]]


def _is_counted(lines: list[str], known: Collection[str]) -> bool:
    """Whether a line is a counted name such as `Porter x2`, which seldom has its clichés below it."""
    reference = reference_in(lines[0], known) if len(lines) == 1 else None
    return bool(reference and reference[1])


def _members(model: Member, lines: list[str], known: Collection[str], is_sure: bool, heading: str) -> list[Member]:
    model, lines = _with_sides(model, lines, known)
    if len(lines) == 1 and (reference := reference_in(lines[0], known)):
        model.name, model.count = reference
        return [model]
    written = "\n".join(lines)
    text = _SECRET_COUNTERS.sub(r"\1Counters:\2", written)
    if rolled := re.match(r"(?i)((?:name: )?[^:\n]+?) [x×] ?(\d*d\d+(?: ?[-+] ?\d+)?)(?=:|\n|$)", text):
        text, model.count = rolled[1] + text[rolled.end() :], rolled[2]
    if not _is_stat_block(text, is_sure):
        return _unrated(model, text)
    sheets = read_sheets(text, model.line)
    is_a_list = sheets[0].cliches[1:] or field_of(text.partition(":")[0].strip("*_"))
    if heading and sheets[0].name is None and (is_a_list or (is_sure and not heading.endswith("s"))):
        sheets = read_sheets(f"Name: {heading}\n{text}", model.line - 1)
    lists = [line for found in _SECRET_COUNTERS.finditer(written) for line in plain_lines(found[2], model.line)]
    secret = {counter.name for line in lists for counter in read_counters(line, line.text)}
    return [
        replace(
            model,
            name=name_of(sheet),
            sheet=sheet,
            count=(model.count if sheet is sheets[0] else "") or str(sheet.count or ""),
            picture=model.picture if sheet is sheets[-1] else "",
            id=model.id if sheet is sheets[0] else "",
            secret_counters=[counter.name for counter in sheet.counters if counter.name in secret],
        )
        for sheet in sheets
    ]


def _is_stat_block(text: str, is_sure: bool) -> bool:
    """Whether it is a stat block. In a roster any list of clichés does; in a scene it must look like nothing else."""
    if not re.search(r"\d|Clichés: none", text):
        return False
    entries = find_lists(with_counts(unwrap(cut_at_labels(plain_lines(text)))))
    for at, (line, listing) in enumerate(entries):
        if line.field == "cliches":
            return is_sure or listing is not None or line.text in ("", "none")
        if listing:
            is_named = at == 0 or entries[0][0].field or is_name(entries[0][0].text)
            return (is_sure and not (listing.bare and is_finished(line.text))) or (
                bool(is_named) and _is_only_a_list(line, listing, at)
            )
    return False


def _is_only_a_list(line: Line, listing: Listing, at: int) -> bool:
    if listing.head.count(" ") > 7 or is_finished(listing.head) or (listing.unread and not listing.head):
        return False
    if not listing.cliches:  # a spirit, or a wizard with no clichés
        return (
            bool(listing.head or at)
            and not listing.unread
            and any(one[0] in ("energy", "rank") for one in listing.fields)
        )
    first = listing.cliches[0][0]
    if any(name.count(" ") >= _MOST_WORDS or name.lower() in _TARGETS for name, _, _ in listing.cliches):
        return False
    if listing.bare:
        return len(listing.cliches) > 1 and bool(listing.head or at) and is_title(first) and not listing.unread
    if is_title(first) and first.rpartition(" ")[2] not in JOINING:
        return not listing.rest.strip()[:1].islower()
    return not is_finished(line.text) and (bool(listing.head or at) or first.count(" ") < 2 or len(listing.cliches) > 1)
