"""Which words of a scene's text become buttons, and what each one means."""

import re
from html import unescape

import pytest

from risuskit.web.mentions import Nameable
from risuskit.web.prose import prose, tappable

THINGS = (
    Nameable("Weather", "table"),
    Nameable("Baron", "here", 1),
    Nameable("Baron von Compost", "here", 2),
    Nameable("Cook", "here", 3),
    Nameable("The Vicar", "elsewhere", 4),
    Nameable("Zoë O'Neil", "here", 5),
    Nameable("Neil", "here", 6),
    Nameable("A note on the cushion", "note", 7),
    Nameable("The Mill", "scene", 8),
    Nameable("Red Baron", "here", 9),
    Nameable("Rat 1", "here", 10),
    Nameable("Tom & Jerry", "here", 11),
    Nameable("Trade", "table", needs_brackets=True),
)


def buttons(text):
    found = re.findall(r'<button class="inline" type="button" \S*?(\w+)="([^"]*)".*?<b>(.*?)</b>', html(text))
    return [(unescape(words), f"{what} {value}") for what, value, words in found]


def html(text):
    return str(tappable(text, THINGS).html)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Baron von Compost, or the Baron.", [("Baron von Compost", "pick 2"), ("Baron", "pick 1")]),
        ("Red Baron von Compost", [("Baron von Compost", "pick 2")]),
        ("Cooking, Cook-off, Barons, Rat 12, a cook at the mill", []),
        ("COOK's pot", [("COOK", "pick 3")]),
        ("Ask the Vicar.", [("the Vicar", "sheet 4")]),
        ("Zoe O’Neil, not Pat O'Neil", [("Zoe O’Neil", "pick 5")]),
        ("He has a note on the cushion.", [("a note on the cushion", "fold fold-note-7")]),
        ("On to [[the mill]] or [[Compost]].", [("the mill", "fold fold-scene-8"), ("Compost", "pick 2")]),
        ("[[The Mill|somewhere floury]]", [("The Mill", "fold fold-scene-8")]),
        ("[[Nobody]] or [[Bar]]", []),
        ("Trade is slow.", []),
        ("[[Trade]], Weather", [("Trade", "name table"), ("Weather", "name table")]),
        ("**Tom & Jerry**", [("Tom & Jerry", "pick 11")]),
        ("`Cook` and [Cook](https://example.org)", []),
        ("> Cook drops 2d6 eggs, TN 10.", [("Cook", "pick 3")]),
        ("Fine. %% Cook lies. %%", [("Cook", "pick 3")]),
    ],
)
def test_names_are_found_as_whole_words_and_the_longest_first(text, expected):
    assert buttons(text) == expected


def test_the_words_themselves_are_kept_and_stay_text():
    text = "<i>Cook</i>'s [[<b>x]] (TN 10), Baron... 2d6!"
    assert unescape(re.sub("<[^>]*>", "", html(text))).strip() == "<i>Cook</i>'s <b>x (TN 10), Baron... 2d6!"


def test_a_text_that_is_only_read_has_no_buttons():
    assert "<button" not in prose("> Cook\n\nTN 10 and [[Weather]]")
