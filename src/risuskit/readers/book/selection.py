"""What the words in a dragged box, or in a selection, could be made into."""

from collections.abc import Sequence

from risuskit.readers.book.lines import Line, line_of
from risuskit.readers.book.passages import passages_in
from risuskit.readers.book.printed import PrintedPage, Word
from risuskit.readers.book.prose import markdown_of
from risuskit.readers.book.suggestions import Selection


def selection_of(words: Sequence[Word], page: PrintedPage | None = None) -> Selection:
    """Reads words that are in the file's order. Their `page` may hold a name, just above them."""
    passages = passages_in(_lines(words))
    title = " ".join(passages[0].text.split()[:6]) if passages else ""
    return Selection(markdown_of(passages), title)


def _lines(words: Sequence[Word]) -> list[Line]:
    rows: list[list[Word]] = []
    for word in words:
        last, place = rows[-1][-1].place if rows else None, word.place
        if not (last and last.left <= place.left and last.top <= (place.top + place.bottom) / 2 <= last.bottom):
            rows.append([])
        rows[-1].append(word)
    return list(filter(None, map(line_of, rows)))
