"""Which parts of a text are private."""

from random import Random

import pytest

from risuskit.readers.privacy import all_open, commented, open_text

CASES = [
    ("A kind <!-- KILLER --> man.", "A kind man."),
    ("A man %% KILLER %%.", "A man."),
    ("One.\n\n%%\nKILLER\n\n## KILLER\n%%\n\nTwo.", "One.\n\nTwo."),
    ("One.\n<!-- KILLER -->\nTwo.", "One.\nTwo."),
    ("One. <!-- KILLER <!-- KILLER --> KILLER --> Two.", "One. Two."),
    ("One. <!– KILLER –> Two. \\<\\!-- KILLER --\\>", "One. Two."),
    ("One. `%% KILLER %%`", "One. ``"),
    ("One. <!-- KILLER\n\nKILLER", "One."),
    ("One. %% KILLER\n\nKILLER", "One."),
    ("One. %% KILLER\n\nTwo. %% KILLER %% Three.", "One."),
    ("Room 12%% KILLER %% is free.", "Room 12 is free."),
    ("100%% sure.\n\n%% KILLER %%", "100%% sure."),
    ("One.\n\nSecret: KILLER\nKILLER\n\nTwo.", "One.\n\nTwo."),
    ("One.\r\n\r\nSecret: KILLER\r\n\r\nTwo.", "One.\r\n\r\n\r\nTwo."),
    ("One.\n**Secret:** KILLER\n\nTwo.", "One.\n\nTwo."),
    ("One.\n\nSecret: KILLER\n%% x %%\nKILLER", "One."),
    ("<!-- x --> SECRET : KILLER\n\nOne.", "One."),
    ("- One\n- *Secret*: KILLER\n  - KILLER\n- Two", "- One\n- Two"),
    ("Secret: he has\n- KILLER\n- KILLER\n\nOne.", "One."),
    ("Secret: he has\n\n- KILLER\n\nOne.", "One."),
    ("Secret: his letter says:\n\n> KILLER\n\nOne.", "One."),
    ("Secret:\nKILLER\n\nOne.", "One."),
    ("A kind man. Secret: KILLER", "A kind man."),
    ("A kind man (GM note: KILLER)", "A kind man"),
    ("| A | B |\n|-|-|\n| 1 | Secret: KILLER |\n| 2 | Two |", "| A | B |\n|-|-|\n| 1 |\n| 2 | Two |"),
    ("> One.\n> Secret: KILLER\n>\n> Two.", "> One.\n>\n> Two."),
    ("One.\n\n## GM notes\n\nKILLER\n\n### More\n\nKILLER\n\n## Two", "One.\n\n## Two"),
    ("One.\n\n#### GM\nKILLER\n\n> # KILLER\n\nKILLER", "One."),
    ("One.\n\nDM’s Notes\n---\nKILLER", "One."),
    ("One.\n\n### The truth (GM only)\nKILLER", "One."),
    ("One.\n\n##GM notes\nKILLER", "One."),
    ("One.\n\n**GM notes**\n\nKILLER\n\nKILLER\n\n### Two", "One.\n\n### Two"),
    ("One.\n\n> [!secret]\n> KILLER\n>\n> KILLER\nKILLER\n\nTwo.", "One.\n\nTwo."),
    *[
        (f"> {first}\n> KILLER\n\nOne.", "One.")
        for first in (
            "[!gm]",
            "[!DM] KILLER",
            "[!warning]- GM only",
            "[!note]",
            "[!quote]",
            "[!tip] Do not read aloud",
            "[!tip] Don't read this out",
            "[!secret] Read aloud if they ask",
            "\\[!gm\\]",
        )
    ],
    ("> One.\n>\n> > [!gm]\n> > KILLER\n>\n> Two.", "> One.\n>\n>\n> Two."),
    ("> [!read-aloud]\n> One.", "> One."),
    ("> [!quote]+ Read aloud when the KILLER comes\n> One.", "> One."),
    ("> [!readaloud] One.", "> One."),
    ("> [!readaloud] One. Secret: KILLER", "> One."),
    ("Meet [[KILLER|a kind old man]].", "Meet a kind old man."),
    ("| [[KILLER\\|a man]] |", "| a man |"),
    ("Meet [a man](People/KILLER.md#x). ![[KILLER.png]]", "Meet a man."),
    ("![A man](KILLER.png)", "A man"),
    ("One.\n\n[//]: # (KILLER)", "One."),
    *[
        (f"One.\n\n{line}\n\nTwo.", "One.\n\nTwo.")
        for line in (
            "**Secret** - KILLER",
            "GM only — KILLER",
            "Secret #2: KILLER",
            "Spoiler: KILLER",
            "GM tip: KILLER",
            "Note to self: KILLER",
            "- [x] Secret: KILLER",
            "[GM only] KILLER",
            "**Secret.** KILLER",
            "**GM note** KILLER",
            "KILLER (GM only)",
            "```ad-warning\ntitle: KILLER\n\nKILLER\n```",
        )
    ],
    ("GM note - KILLER", ""),
    ("(GM only) KILLER", ""),
    ("A kind man (GM: KILLER)", "A kind man"),
    ("A kind man. DM note - KILLER", "A kind man."),
    ("One.\n\n## 3. GM background\nKILLER", "One."),
    ("Meet [[Vicar#KILLER]].", "Meet [[Vicar]]."),
]
OPEN = [
    "100%% sure",
    "Secret Agent (4)",
    "Secrets",
    "Secret-keeper (3)",
    "**Hidden** in the reeds is a boat.",
    "Roll on [[Loot #2]].",
    "Hidden",
    "GM",
    "Stamped Top Secret: burn it.",
    "## Secrets of the deep\n\nFish.",
    "Ask the GM: she knows.",
    "> A quotation.\n\n[[Weather]] and [a link](https://example.com/a.md)  \n\n\n",
]


@pytest.mark.parametrize(("text", "left"), CASES)
def test_players_get_only_the_open_parts(text, left):
    assert open_text(text) == left


@pytest.mark.parametrize("text", OPEN)
def test_a_text_with_nothing_private_is_untouched(text):
    assert open_text(text) == commented(text) == all_open(text) == text


@pytest.mark.parametrize("text", [text for text, _ in CASES])
def test_a_players_own_words_can_be_made_open(text):
    assert open_text(all_open(text)).replace("\u200c", "") == text


@pytest.mark.parametrize("text", [text for text, _ in CASES])
def test_private_parts_as_comments_stay_private_on_one_line_and_swallow_nothing(text):
    line = " ".join(commented(text).split())
    assert ("KILLER" in line) == ("KILLER" in text)
    assert "KILLER" not in open_text(line)
    assert open_text(f"{line}\nMore.").endswith("More.")


@pytest.mark.slow
def test_private_parts_stay_private_whatever_stands_around_them():
    random, closed = Random(1), [text for text, _ in CASES if text.count("%%") % 2 == 0]
    for _ in range(400):
        assert "KILLER" not in open_text(text := "\n\n".join(random.sample(closed, 4))), text
