"""Keeping, listing, renaming and removing books."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.blobs import name_of_blob, parts_of_book
from risuskit.campaign.books import BookView, books_in, view_books
from risuskit.campaign.entities import Book
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, Opt, Query, arg
from risuskit.commands.parsing.lines import printable
from risuskit.commands.parsing.meanings import pick
from risuskit.dice.ask import Ask
from risuskit.dice.dealer import Dealer
from risuskit.events.prep import BOOK_KEPT, BOOK_KNOWN, BOOK_REMOVED, BOOK_RENAMED
from risuskit.readers.names import fold, numbered, tidy_name, untagged
from risuskit.refusal import Refusal
from risuskit.wording.phrases import counted
from risuskit.wording.report import Line, Report

_ROOM_FOR_A_NUMBER = 10


def book_named(campaign: Campaign, typed: str) -> Book:
    return pick(typed, [(one.title, one.id, one) for one in books_in(campaign)], "book")


def as_name(printed: str, otherwise: str) -> str:
    """Makes some printed words, or a file's name, fit to be a name."""
    return " ".join(untagged(printable(printed)).split())[: limits.NAME - _ROOM_FOR_A_NUMBER].strip() or otherwise


def kept_book(campaign: Campaign, ask: Ask, title: str, parts: Sequence[str]) -> Book:
    """Returns the book that has these parts. It is made if it is new, and comes back if it was removed."""
    known = next((one for one in campaign.all(Book).values() if one.parts == tuple(parts)), None)
    if known and not known.removed:
        ask.tell(BOOK_KNOWN, title=known.title)
        return known
    titles = {fold(one.title) for one in books_in(campaign)}
    title = next(one for one in numbered(tidy_name(title)) if fold(one) not in titles)
    campaign.put(book := Book(known.id if known else campaign.new_id(), title, tuple(parts)))
    ask.tell(BOOK_KEPT, title=title)
    return book


def check_parts(campaign: Campaign, parts: Sequence[str]) -> None:
    if not all(map(campaign.has_part, parts)):
        raise Refusal("The campaign has no such part of a book. Load the PDF itself.")


class KeepBook(Action, tag="book"):
    """Rename a book or remove it. What was taken from it stays, and players are told nothing.

    risus book "The Eel Market" --rename Eels
    risus book Eels --remove
    """

    tip = "`load` keeps a PDF as a book."
    book: Annotated[str, arg("Its title.", hint="")]
    rename: Annotated[str, Opt("Its new title.")] = ""
    remove: Annotated[bool, Opt("Remove it. Loading its PDF again brings back its marks.")] = False
    part: Annotated[
        tuple[str, ...], Opt("For a new book: a part of its PDF that was sent with it.", repeatable=True)
    ] = ()

    may_be_idle = True

    def run(self, campaign: Campaign, ask: Dealer) -> Mapping[str, object]:
        if sum([bool(self.rename), self.remove, bool(self.part)]) != 1:
            raise Refusal("Give --rename and a title, or --remove.")
        check_parts(campaign, self.part)
        book = kept_book(campaign, ask, self.book, self.part) if self.part else book_named(campaign, self.book)
        if self.remove:
            campaign.put(replace(book, removed=True))
            ask.tell(BOOK_REMOVED, title=book.title)
        elif self.rename:
            title = tidy_name(self.rename)
            if any(fold(one.title) == fold(title) and one != book for one in books_in(campaign)):
                raise Refusal(f"There is a book called {title} already.")
            campaign.put(replace(book, title=title))
            ask.tell(BOOK_RENAMED, old=book.title, title=title)
        return {"book": book.id}


def keep_command(title: str, pdf: bytes) -> tuple[KeepBook, list[bytes]]:
    """Returns the command that keeps a PDF, and the parts to send with it."""
    limits.check(len(pdf), limits.FILE_BYTES, "bytes in a PDF")
    parts = parts_of_book(pdf)
    return KeepBook(as_name(title, "Untitled"), part=tuple(map(name_of_blob, parts))), parts


class ShowBooks(Query[list[BookView]], tag="books"):
    """List the books that the campaign keeps.

    risus books
    """

    watcher = False

    def answer(self, campaign: Campaign) -> Report[list[BookView]]:
        books = view_books(campaign)
        lines = [
            Line("plain", f"{book.title}: {counted(sum(not one.is_dismissed for one in book.marks), 'thing')} taken")
            for book in books
        ]
        return Report(books, lines or [Line("aside", "No books.")])
