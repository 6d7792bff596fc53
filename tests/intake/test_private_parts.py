"""What a program marks as hidden or private stays the GM's, and what only looks so stays as it is."""

from random import Random

import pytest
from saving import ID, MAP, as_bytes, loaded, prep_of
from word_documents import drawing, grid, paragraph, run, word

from risuskit import Table
from risuskit.commands.adventures.files import Load
from risuskit.intake.attachments import with_files
from risuskit.readers.adventure.adventure import Adventure, Chapter, WrittenNote
from risuskit.readers.adventure.read import read_adventure
from risuskit.readers.adventure.write import write_adventure
from risuskit.readers.privacy import open_text


def in_word(*body):
    heads = paragraph("Quay", style="berschrift1"), paragraph("Handout: Bill", style="berschrift2")
    return "a.docx", word(
        paragraph("Eels", style="Titel"), *heads, *body, pictures={"a": MAP}, comment="KILLER", footnote="KILLER"
    )


def in_html(body, style=""):
    return "a.html", f"<style>{style}</style><h2>Quay</h2><h3>Handout: Bill</h3>{body}"


def in_markdown(text):
    return "a.md", f"## Quay\n\n### Handout: Bill\n\n{text}"


@pytest.mark.parametrize(
    ("name", "data"),
    [
        in_word(paragraph("Forty ", run("KILLER --> KILLER ", "<w:vanish/>"), "pots.")),
        in_word(paragraph("KILLER", style="Unseen"), paragraph("Forty pots.")),
        in_word(paragraph(run("KILLER", "<w:vanish/>"), style="berschrift1"), paragraph("Forty pots.")),
        in_word(paragraph("KILLER", style="GMNote"), paragraph("KILLER", style="GMNote"), paragraph("Forty pots.")),
        in_word(paragraph("Forty", '<w:r><w:commentReference w:id="1"/></w:r>', " pots.")),
        in_word(paragraph("Forty pots.", '<w:r><w:footnoteReference w:id="1"/></w:r>')),
        in_word(paragraph("Forty <!-- KILLER --> pots.")),
        in_word(paragraph("Forty ", run("KILLER", '<w:rStyle w:val="Unseen"/>'), " pots.")),
        in_word(paragraph("Forty ", run("KILLER", '<w:highlight w:val="none"/><w:vanish w:val="1"/>'), " pots.")),
        in_word(
            paragraph(
                run("Forty", '<w:vanish w:val="0"/>'),
                run(" pots.", '<w:highlight w:val="red"/>'),
                run("KILLER", "<w:vanish/>"),
            )
        ),
        in_word(paragraph("Forty pots.", *['<w:r><w:footnoteReference w:id="1"/></w:r>'] * 2)),
        in_html("<p>Forty <!-- KILLER --> pots.</p>"),
        in_html("<table><tr><td><p>GM note: KILLER<p>KILLER</table><p>Forty pots.</p>"),
        in_html("<div class='gm-only'>KILLER</div><p>Forty pots.</p>"),
        in_html("<p><b>GM </b><b>note:</b> KILLER</p><p>Forty pots.</p>"),
        in_html("<p class='a'>KILLER</p><p>Forty pots.</p>", ".a { display: none; .b { color: red } }"),
        in_html("<p>Forty pots.</p><section class='footnotes'><ol><li id='fn-a'>KILLER</ol></section>"),
        in_html(
            "<p>Forty pots.<sup><a href='#cmnt1'>[a]</a><a href='#cmnt2'>[b]</a></sup></p>"
            + "".join(f"<div><p><a id='cmnt{at}'>[a]</a>KILLER</p></div>" for at in (1, 2, 3))
        ),
        in_markdown("Forty <aside>KILLER</aside> pots."),
        in_markdown('Forty <span class="secret"><span>KILLER</span> KILLER</span> pots.'),
        in_markdown("#secret KILLER\n\nKILLER #gm-only KILLER\n\nForty pots."),
        in_markdown("Secret: KILLER\n#vicar\n<br>\nKILLER\n\nForty pots."),
        in_html("<div hidden><h2>KILLER</h2><p>KILLER <!-- a --> KILLER</p></div><p>Forty pots.</p>"),
        in_html("<p>Forty <span style='mso-hide:all'>KILLER</span> pots.</p>"),
        in_html("<p class='a'>KILLER</p><p>Forty pots.</p>", "@media screen { .b, .a { display: none } }"),
        in_html("<div id='a'><p>KILLER</p></div><p>Forty pots.</p>", "#a > p { visibility: hidden }"),
        in_html("<details><summary>Who?</summary><p>KILLER</p></details><p>Forty pots.</p>"),
        in_html("<figure class='callout'><div>KILLER</div></figure><p>Forty pots.</p>"),
        in_html("<section class='secret'><h2>KILLER</h2></section><p>Forty pots.</p>"),
        in_html(
            '<p>Forty pots.<sup><a href="#cmnt1" id="cmnt_ref1">[a]</a></sup></p>'
            '<div><p><a href="#cmnt_ref1" id="cmnt1">[a]</a>KILLER</p><p>KILLER</p></div>'
        ),
        in_markdown("<aside>\n💡\n\nKILLER\n\nKILLER\n\n</aside>\n\nForty pots."),
        in_markdown("<aside>KILLER</aside>\n\nForty pots."),
        in_markdown("<details><summary>Who?</summary>\n\n```\nKILLER\n```\n</details>\n\nForty pots."),
        in_markdown("{{note\n## KILLER\n{{wide\nKILLER\n}}\nKILLER\n}}\nForty pots."),
        in_markdown('Forty <span style="display:none">KILLER</span> pots.'),
        in_markdown("Forty {{display:none KILLER}} pots."),
        in_markdown("KILLER #secret\n\nForty pots."),
        in_markdown("Forty pots.\n\n#gm-only\n\nKILLER"),
        in_markdown("Forty pots.[^1]\n\n[^1]: KILLER\n    KILLER"),
        in_markdown("Forty pots.^[KILLER]"),
        in_markdown("\\> \\[\\!secret\\]\n\\> KILLER\n\nForty \\<\\!-- KILLER \\--\\> pots."),
    ],
    ids=lambda value: value if value in ("a.md", "a.html", "a.docx") else "",
)
def test_what_is_the_gms_alone_is_kept_and_is_not_handed_out(name, data):
    command, _ = with_files(Load(), as_bytes({name: data}))
    [scene] = read_adventure(command.text).scenes
    [note] = scene.notes
    assert (" ".join(open_text(note.text).split()), "KILLER" in note.text) == ("Forty pots.", True)


def test_hidden_text_is_not_read_aloud_or_drawn_from_a_table_and_a_hidden_picture_is_not_shown(tmp_path):
    hidden = run(" KILLER", "<w:vanish/>")
    name, data = in_word(
        paragraph("Look.", drawing("a").replace("<w:r>", "<w:r><w:rPr><w:vanish/></w:rPr>")),
        paragraph("Mill", style="berschrift1"),
        paragraph("It is dark.", hidden, style="Zitat"),
        grid(["d2", "Sky"], ["1", run("Fog") + hidden], ["2", "Sun"]),
    )
    adventure = read_adventure(with_files(Load(), {name: data}).command.text)
    assert adventure.pictures() == []
    assert open_text(adventure.scenes[1].text) == "> It is dark.\n\n[[Sky]]"
    assert ("KILLER" in adventure.tables[0].text, "KILLER" in open_text(adventure.tables[0].text)) == (True, False)


def test_a_private_tag_hides_its_cell_of_a_table():
    [scene] = read_adventure("## Quay\n\n| Who | What |\n|---|---|\n| Vicar | KILLER #secret |").scenes
    assert ("Vicar" in open_text(scene.text), "KILLER" in open_text(scene.text)) == (True, False)


@pytest.mark.parametrize("text", ["The code is {{a b}}.", "- [The mill](#mill)", "___\n\n> # Sign\n> Keep out."])
def test_plain_markdown_keeps_what_only_looks_like_a_programs_marks(text):
    assert read_adventure(f"# Eels\n\n## Quay\n\n{text}").scenes[0].text == text


def test_scenes_under_a_title_need_no_space_after_their_marks():
    adventure = read_adventure("# Eels\n\n#The Quay\n\nFog.\n\n#Mill\n\nRats.")
    assert [one.title for one in adventure.scenes] == ["The Quay", "Mill"]


MARKED = [
    *(
        "a ==b== c",
        "a :: b",
        "Fog. #west",
        "Fog #secret",
        "{{a b}}",
        "{{note",
        "\\page",
        "`dice: 1d6`",
        "1\\-4",
        "a^[b]",
    ),
    *("<span>a</span>", "<aside>", "<html>", "a[^1]", "[^1]: b", "![a]", "[a]: b.png", "[a](#b)", "- [x] a", "#Mill"),
    *("data:image/png;base64,AAAA", f"[Mill](Mill%20{ID}.md)", "<img src='a.png'>", "___", ":"),
]


@pytest.mark.parametrize("seed", range(3))
def test_a_download_loads_back_the_same_whatever_marks_its_texts_hold(tmp_path, seed):
    table, texts = Table.new(), Random(seed).sample(MARKED, len(MARKED))
    scenes = [Chapter(f"Room {text}", text, notes=[WrittenNote(text, text)]) for text in texts]
    table.run(Load(text=write_adventure(Adventure(Chapter("Eels", texts[0]), scenes=scenes))))
    table.run("table Sky " + " ".join(f'--row "{at} {text}"' for at, text in enumerate(texts, 1)))
    assert [one.text for one in table.view().scenes] == texts
    again, _ = loaded(tmp_path, {"a.md": table.run("adventure").data["text"]})
    assert prep_of(again) == prep_of(table)


def test_a_private_picture_in_a_handout_is_not_handed_out_with_it():
    [scene] = read_adventure("## Quay\n\n### Handout: Bill\n\nPots.\n\nSecret: it is ![](art/killer.png) him.").scenes
    assert [(one.title, one.picture) for one in scene.notes] == [("Bill", ""), ("killer.png", "art/killer.png")]
