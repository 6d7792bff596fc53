"""Stated limits, all set well above real use. Past one, a request is refused before any work is done."""

from risuskit.refusal import Refusal

POOL = 100
"""Dice in one roll, and so in one cliché."""
CHARACTERS = 2_000
CLICHES = 100
"""Clichés, or pieces of gear, on one character."""
GEAR_DICE = 10
"""Bonus, Wound or Shock Dice on one item."""
ROLLS = 100_000
"""In one command, however its ties and top faces fall."""
NOTES = 2_000
PEOPLE = 10_000
"""That are remembered, counting each of a group. Nobody is refused for it: whoever comes later is not listed."""
KNOWN = 4_000
"""Letters in what is known of one of them."""
THREADS = 1_000
THREAD = 500
"""Letters in one."""
SHELF = 2_000
FILE_BYTES = 50_000_000
"""In a PDF or a picture."""
ADVENTURE_BYTES = 350_000_000
"""With its pictures. In Base64 it must fit in one of a browser's strings."""
FILES = 20_000
"""In a zip, or that are looked through in an adventure's folder."""
SWELLING = 200
"""How many times larger a large file may become when it is unpacked."""
MARKUP = 20_000_000
"""Bytes of a Word or HTML document, without its pictures."""
TAGS = 300_000
"""In such a document. Work and memory go by the tag."""
NESTING = 200
"""Tags inside one another."""
LIST_ITEMS = 2_000
"""In one numbered list of such a document, where the work goes by their square."""
STYLE_MATCHES = 2_000_000
"""Its tags, times the rules of its styles that could hide one."""
PAGES = 300
PDF_SECONDS = 30
"""To open a PDF, or to read or draw one of its pages."""
BOOK_LETTERS = 3_000_000
"""That are searched in one book. Any pages after them are only shown."""
PIXELS = 70_000_000
PICTURES = 2_000
"""In one adventure."""
SCENES = 1_000
ROUNDS = 1_000
"""That `finish` plays."""
SEATS = 50
HELD = 10
"""Characters that one player takes or builds for themselves."""
WAITING = 10
"""Commands of one seat that wait for an answer."""
FIGHTERS = 100
FIGHT_DICE = 2_000
"""Everyone's dice together, when the odds of a fight are asked."""
LIFE = 1_000
YEARS = 5_000
"""A character's age."""
NAME = 200
TEXT = 1_000_000
"""Characters in a paste, a file of stat blocks or one command."""
EXPANSION = 10_000_000
"""Letters that one paste or command comes to as stored, once a count or a group has multiplied it."""
LINES = 100_000
"""Of stat blocks, not counting blank ones. Work goes by the line, so a limit on characters would not bound it."""
EXPORT = 500_000_000
"""Characters in an export, which is some 400,000 entries."""
MESSAGE = 4_000
"""Letters that are said or whispered at once."""
NARRATION = 20_000
"""Letters that the GM narrates at once, which is a short chapter."""
FORMULA = 200
"""Letters in written dice, such as 2d6 + 3."""
BRACKETS = 10
SIDES = 1_000_000
TOTAL = 1_000_000_000_000_000
"""That written dice could come to, or any part of them."""
OUTCOMES = 200_000
"""Of written dice, for their odds."""
TABLES = 1_000
ROWS = 20_000
DRAWS = 200
"""From tables, in one command."""
NUMBER = 1_000_000_000
DIE_SIZES = (6, 8, 10, 12, 20, 30)


def check(amount: int, limit: int, what: str) -> None:
    if amount > limit:
        raise Refusal(f"The limit is {limit:,} {what}, and this would be {amount:,}.")
