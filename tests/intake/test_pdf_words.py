"""The words of a PDF's pages, their places and their images."""

from io import BytesIO

import pytest
from PIL import Image, ImageOps
from printing import Page, pdf, picture

from risuskit.intake.pdf_process import Document
from risuskit.parts.places import around


def lines_on(page):
    return [" ".join(word.text for word in line) for line in Document(pdf(page)).page(1).lines]


def shown(operators):
    return Page(drawn=f"BT /R 10 Tf 50 700 Td {operators} ET")


def ink(image):
    return ImageOps.invert(Image.open(BytesIO(image)).convert("L")).point(lambda grey: grey > 100).getbbox()


def test_a_word_has_its_size_and_style():
    heading, line = Document(pdf("# Inn\nplain *bold* ~slanted~")).page(1).lines
    assert [(word.text, word.size, word.bold, word.italic) for word in heading + line] == [
        ("Inn", 16, False, False),
        ("plain", 10, False, False),
        ("bold", 10, True, False),
        ("slanted", 10, False, True),
    ]


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
@pytest.mark.parametrize("crop", ["", "/CropBox [30 500 300 820]"])
@pytest.mark.parametrize("typed", [False, True])
def test_words_are_where_their_ink_is(turn, crop, typed):
    page = Page("Ferry Inn", fields=[(60, 100, "Ada Quill")] if typed else [], keys=f"/Rotate {turn} {crop}")
    document = Document(pdf(page))
    size = (270, 320) if crop else (595, 842)
    assert document.sizes() == [size[::-1] if turn % 180 else size]
    image = document.image(1, round(document.sizes()[0][0]))
    words = [word for line in document.page(1).lines for word in line]
    assert {word.text for word in words} == ({"Ferry", "Inn", "Ada", "Quill"} if typed else {"Ferry", "Inn"})
    place = around(word.place for word in words)
    assert ink(image) == pytest.approx((place.left, place.top, place.right, place.bottom), abs=4)


def test_what_is_cropped_away_is_left_out():
    assert lines_on(Page("Kept\tTrimmed", blocks=[(50, 600, "Draft")], keys="/CropBox [0 400 150 842]")) == ["Kept"]


def test_a_forms_answers_follow_their_labels():
    fields = [(50, 114, "Owes money"), (100, 66, "Cook (3)"), (100, 42, "Ada Quill"), (300, 42, "")]
    form = Page("Name: __________\n\nCliché:\n\nHook\n\n\n\nNotes", fields=fields)
    assert lines_on(form) == ["Name: Ada Quill", "Cliché: Cook (3)", "Hook", "Owes money", "Notes"]


@pytest.mark.parametrize(
    ("operators", "line"),
    [
        ("[(Old) -170 (Mother) -170 (Bung)] TJ", "Old Mother Bung"),
        ("[(W) 80 (a) -40 (ves)] TJ", "Waves"),
        ("4 Tc (THE INN) Tj", "THE INN"),
    ],
    ids=["no spaces", "kerned", "letters spread out"],
)
def test_spaces_are_where_the_letters_stand_apart(operators, line):
    assert lines_on(shown(operators)) == [line]


def encoded(page, differences):
    encoding = f"/Encoding << /Differences [{differences}] >> /BaseFont /Helvetica ".encode()
    data = pdf(page).replace(b"/Encoding /WinAnsiEncoding /BaseFont /Helvetica ", encoding)
    return [word.text for line in Document(data).page(1).lines for word in line]


def test_ligatures_are_spelled_out():
    assert encoded("Ari@e #re", "64 /fl 35 /fi") == ["Arifle", "fire"]


def test_a_font_that_hides_its_letters_gives_no_words_and_spoils_no_other():
    assert encoded("\x03\x04\x05! \x06\x03\x07\n*Ferry Inn*", "3 /g1 /g2 /g3 /g4 /g5") == ["Ferry", "Inn"]


def test_a_scan_is_a_page_with_no_words():
    document = Document(pdf(Page(pictures=[(100, 200, 300, 400, picture("black", kind="JPEG"))])))
    assert document.page(1).lines == []
    assert ink(document.image(1, 1190)) == pytest.approx((200, 400, 600, 800), abs=2)


def test_a_book_that_is_bound_on_the_right_is_not_read_backwards():
    data = pdf(shown("(Cook) Tj ( ) Tj (of) Tj ( ) Tj (stew.) Tj"))
    data = data.replace(b"/Catalog", b"/Catalog /ViewerPreferences << /Direction /R2L >>")
    assert [word.text for word in Document(data).page(1).lines[0]] == ["Cook", "of", "stew."]


def test_a_broken_word_keeps_its_hyphen_and_its_two_lines():
    assert lines_on("An ex-\nplorer of caves") == ["An ex-", "plorer of caves"]


def test_a_page_that_is_cropped_to_nothing_is_a_blank_one():
    document = Document(pdf(Page("Inn", keys="/CropBox [900 900 1000 1000]")))
    assert (document.sizes(), ink(document.image(1, 100)), document.page(1).lines) == ([(612, 792)], None, [])


def test_a_form_stays_filled_in_however_often_it_is_drawn():
    document = Document(pdf(Page(fields=[(60, 100, "Ada Quill")])))
    [only] = {ink(document.image(1, 595)) for _ in range(45)}
    assert only
    assert [word.text for word in document.page(1).lines[0]] == ["Ada", "Quill"]
