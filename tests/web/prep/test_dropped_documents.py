"""A document that is dropped on the page."""

from playwright.sync_api import expect
from printing import picture
from tapping import hand_over
from word_documents import drawing, paragraph, word


def test_a_word_document_is_loaded_with_its_picture_and_a_bad_one_is_named(game, share, visit):
    page = visit(share(game))
    hand_over(page.locator("main"), {"eels.rtf": rb"{\rtf1 Eels}"})
    expect(page.locator("#result")).to_contain_text("Save it as a Word document")
    body = paragraph("The Quay", style="berschrift2"), paragraph(drawing("map")), paragraph(drawing("bad"))
    hand_over(page.locator("main"), {"eels.docx": word(*body, pictures={"map": picture(), "bad": b"no picture"})})
    expect(page.locator("#result")).to_contain_text("Picture 2 could not be read")
    assert [bool(scene.picture) for scene in game.view().scenes if scene.title == "The Quay"] == [True]
