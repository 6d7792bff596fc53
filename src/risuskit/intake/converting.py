"""From a document to the Markdown that the adventure reader takes."""

from risuskit import limits
from risuskit.commands.parsing.lines import printable
from risuskit.readers.decoding import text_of_file


def markdown_of(name: str, data: bytes, encoding: str) -> str:
    text = printable(text_of_file(name, data, encoding))
    limits.check(len(text), limits.TEXT, "characters of text")
    return text
