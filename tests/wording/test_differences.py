"""Marking where two versions of a text differ."""

from risuskit.wording.differences import marked_differences


def marks(text, other):
    return [one.text for one in marked_differences(text, other) if one.differs]


def test_only_the_words_that_differ_are_marked():
    assert marks("The tide is out, and so is the smell.", "The moon is out, and so is the cat.") == ["tide ", "smell"]


def test_one_word_is_found_in_a_very_long_text():
    around = " ".join(f"w{number % 150}" for number in range(50_000))
    assert marks(f"{around} eel {around}", f"{around} snake {around}") == ["eel "]


def test_a_very_long_text_that_differs_throughout_is_marked_whole():
    text = " ".join(f"w{number % 150}" for number in range(50_000))
    assert marks(f"a {text} b", f"c {text} d") == [f"a {text} b"]
