"""Pictures that are left out of a document, and documents that are refused."""

from base64 import b64encode

import pytest
from printing import picture
from saving import BILL, MAP, PICTURES, WORD, loaded, prep_of
from word_documents import drawing, packed, paragraph, word

from risuskit import Refusal


@pytest.mark.parametrize(
    ("embed", "warning"),
    [
        ("![[rules.pdf#page=2]]", "rules.pdf is left out"),
        ("![[The Vicar#Motive: greed]]", "The Vicar is left out"),
        ("![](https://example.invalid/a.png)", "a.png did not come with it"),
        ("> Look: ![](art/bill.png)", "bill.png is left out"),
        ("![](bad.png)", "bad.png could not be read"),
        ("![](data:image/png;base64,AAAA)", "Picture 1 could not be read"),
        ("![](../outside.png)", "outside.png is outside"),
        ("![](C:\\Users\\Ann\\outside.png)", "outside.png is outside"),
        ("![](linked/outside.png)", "outside.png is outside"),
        ("![](attic/bill.png)", "bill.png did not come with it"),
        (f"![]({'a' * 300}%00.png)", "aaa"),
    ],
)
def test_what_cannot_be_a_picture_is_named_and_the_rest_loads(tmp_path, embed, warning):
    (folder := tmp_path / "adventure").mkdir()
    (tmp_path / "outside.png").write_bytes(BILL)
    (folder / "linked").symlink_to(tmp_path)
    table, warnings = loaded(folder, {"a.md": f"## Quay\n\n{embed}\n\n![](café.png)", "bad.png": b"<svg/>", **PICTURES})
    assert [warning in one for one in warnings] == [True]
    assert prep_of(table).count(".webp)") == 1
    # A picture that can be mended keeps its place, and the map does not take it meanwhile.
    assert bool(table.view().scenes[0].picture) == ("left out" in warning or "https" in embed)


def test_a_picture_that_word_only_links_to_is_not_read(tmp_path):
    (tmp_path / "outside.png").write_bytes(MAP)
    body = paragraph("Scene 1: Quay"), paragraph(drawing("a", "link"))
    table, warnings = loaded(tmp_path, {"a.docx": word(*body, links={"a": (tmp_path / "outside.png").as_uri()})})
    assert (bool(table.view().scenes[0].picture), ["Picture 1" in one for one in warnings]) == (False, [True])


def test_a_large_picture_in_googles_markdown_does_not_count_as_text(tmp_path):
    uri = b64encode(picture(size=(700, 700), kind="BMP")).decode()
    table, _ = loaded(tmp_path, {"a.md": f"## Quay\n\n![][image1]\n\n[image1]: <data:image/bmp;base64,{uri}>"})
    assert table.view().scenes[0].picture


REFUSED = {
    "a.rtf": (rb"{\rtf1\ansi Eels}", "Rich Text Format.*Save it as a Word document"),
    "rtf.doc": (rb"{\rtf1\ansi Eels}", "Rich Text Format"),
    "a.doc": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "old format.*Save it as"),
    "a.odt": (packed({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": "<a/>"}), "Save it as"),
    "odt": (packed({"mimetype": "application/vnd.oasis.opendocument.text", "notes.txt": "a"}), "Save it as"),
    "a.pages": (packed({"Index/Document.iwa": b"\0", "preview.jpg": MAP}), "Save it as"),
    "a.xlsx": (packed({"[Content_Types].xml": "<a/>"}), "spreadsheet"),
    "a.gdoc": ('{"doc_id": "a"}', "only a link"),
    "a.xml": ('<?xml version="1.0"?><w:wordDocument/>', "Save it as"),
    "png.md": (MAP, "is a picture"),
    "a.bin": (bytes(range(1, 128)) * 9, "not a document"),
    "cut.docx": (WORD[:900], "damaged"),
    "bad.docx": (word("<w:p>"), "damaged"),
    "entities.docx": (packed({"word/document.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "damaged"),
    "swollen.docx": (word(paragraph("a" * 30_000_000)), "limit"),
    "tags.docx": (word("<w:p/>" * 700_000), "limit"),
    "swollen.zip": (packed({"a.md": "a" * 9_000_000}), "swells"),
    "deep.zip": (packed({"a.zip": packed({"b.zip": packed({"c.zip": packed({"a.md": "## A"})})})}), "Unpack it"),
    "deep.html": ("<div>" * 3000 + "Eels", "200 tags inside one another"),
    "list.html": ("<ol>" + "<li>Fog" * 2001, "2,000 items"),
    "styles.html": (
        "".join(f"<style>p:nth-child({at}){{display:none}}</style><p>" for at in range(1001)),
        "styles that hide",
    ),
    "two.zip": (packed({"a.md": "## A", "b.md": "## B"}), "a.md, b.md"),
    "none.zip": (packed({"a.png": MAP, "b.png": MAP}), "no adventure"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_cannot_be_loaded_is_refused_with_the_reason(tmp_path, name):
    data, why = REFUSED[name]
    with pytest.raises(Refusal, match=why):
        loaded(tmp_path, {name: data})
