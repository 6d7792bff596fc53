"""Documents as people's programs save them. Each must give the adventure that plain Markdown does."""

import re
import unicodedata
from base64 import b64encode
from random import Random
from urllib.parse import quote

import pytest
from printing import picture
from word_documents import drawing, grid, packed, paragraph, run, word

from risuskit import Refusal, Table
from risuskit.commands.adventures.files import Load
from risuskit.intake.attachments import with_files
from risuskit.readers.adventure.adventure import Adventure, Chapter, WrittenNote
from risuskit.readers.adventure.read import read_adventure
from risuskit.readers.adventure.write import write_adventure
from risuskit.readers.privacy import open_text
from risuskit.readers.statblock.read import read_sheets

MAP, BILL = picture("red"), picture("blue")
MAP_URI, BILL_URI = (f"data:image/png;base64,{b64encode(one).decode()}" for one in (MAP, BILL))
ID = "0123456789abcdef0123456789abcdef"

PLAIN = """# The Eel Market

Someone sells snakes!

## Heroes

Odile: Ferrywoman (4), Gossip (2)

## The Quay

![](café.png)

> It is dark - very dark.

A fall costs 1d6+1 eels.

**Mother Lamprey**
Clichés: Forger (5), Widow (3)

| d6 | Weather |
|---|---|
| 1-4 | Drizzle |
| 5-6 | Fog |

### Handout: The bill

![](art/bill.png)

Forty pots.

## The Mill

- Rat: Biter (1)
- Ogre: Brute (5)
"""
PICTURES = {"café.png": MAP, "art/bill.png": BILL}

GOOGLE = f"""# **The Eel Market** {{#the-eel-market}}

[**Heroes\t1**](#heroes)

[The Quay\t2](#the-quay)

Someone sells snakes\\!

## Heroes {{#heroes}}

Odile: Ferrywoman (4), Gossip (2)

##\x20

## The Quay {{#the-quay}}

## **![][image1]**

\\> It is dark \\- very dark.

A fall costs 1d6\\+1 eels.

**Mother Lamprey**\x20\x20
Clichés: Forger (5), Widow (3)

| d6 | Weather |
| :---- | :---- |
| 1\\-4 | Drizzle |
| 5-6 | Fog |

### Handout: The bill {{#handout:-the-bill}}

Forty pots.![][image2]

## The Mill {{#the-mill}}

* Rat: Biter (1)\x20\x20
* Ogre: Brute (5)

[image1]: <{MAP_URI}>

[image2]: <{BILL_URI}>
"""

OBSIDIAN = "---\ndate created: today\ntags: [risus]\n---\n" + PLAIN.replace(
    "![](café.png)", "![[Café.png|400]]"
).replace("![](art/bill.png)", "![[bill.png]]").replace(
    "Someone sells snakes!", "#adventure #risus/one-shot\n\nSomeone sells ==snakes==! ^a1b2c3"
).replace("1d6+1", "`dice: 1d6+1|noform`").replace(
    "- Rat: Biter (1)\n- ", "#Mill\n\n- [ ] Rat: Biter (1) #npc\n- [x] "
).replace("## The Quay", "## The Quay #scene").replace("Clichés:", "Clichés::")

HOMEBREWERY = (
    "```metadata\ntitle: The Eel Market\nrenderer: V3\n```\n\n```css\n.page { color: red; }\n```\n\n"
    + PLAIN.replace("![](café.png)", "![](café.png) {width:100px,float:right}")
    .replace("> It is dark - very dark.", "{{descriptive\nIt is dark - very dark.\n}}\n:\n\\column")
    .replace("snakes", '{{pen,font-family:"a b" snakes}}')
    .replace("**Mother Lamprey**\nClichés: Forger (5), Widow (3)", "«")
    .replace("## The Mill", "{{pageNumber,auto}}\n{{footnote PART 1 | EELS}}\n\\page\n\n## The Mill\n{color:red}")
    .replace("## Heroes", "{{toc,wide\n# Contents\n- ### [{{ Heroes}}{{ 1}}](#p1)\n}}\n\n## Heroes")
)
MONSTER = "{{monster,frame\n## Mother Lamprey\n___\n**Clichés** :: Forger (5), Widow (3)\n___\n}}"
OLDER_MONSTER = "___\n> ## Mother Lamprey\n>___\n> - **Clichés:** Forger (5), Widow (3)"

HTML = """<!DOCTYPE html><html><head><meta charset="windows-1252"><title>Eels</title><script>let a = "<p>";</script>
</head><body><nav><a href="/">Home</a></nav><h1>The Eel Market</h1><p>Someone sells
snakes!<h2>Heroes</h2><p>Odile: Ferrywoman (4), Gossip (2)
<h2>The Quay</h2><a href="big.png"><img src="caf%C3%A9.png"></a><blockquote>It is dark - very dark.</blockquote>
<p>A fall costs 1d6+1 eels.<p><b>Mother </b><b>Lamprey</b><br>Clichés: Forger (5), Widow (3)
<table><tr><th>d6<th>Weather<tr><td>1-4<td>Drizzle<tr><td>5-6<td>Fog</table>
<h3>Handout: The bill</h3><p><img src="art/bill.png">Forty pots.
<h2>The Mill</h2><ul><li>Rat: Biter (1)<li>Ogre: Brute (5)</ul></body></html>"""

GOOGLE_HTML = (
    '<html><head><meta content="text/html; charset=UTF-8" http-equiv="content-type"><style type="text/css">'
    '.c1{font-weight:700}.c2{font-weight:400}</style></head><body class="doc-content"><p class="c2 title"><span>The Eel '
    'Market</span></p><p><span><a href="#h.1">Heroes</a></span><span>&nbsp;&nbsp;1</span></p><p><span class="c2">Someone '
    'sells snakes!</span></p><h1 id="h.1"><span class="c1">Heroes</span></h1><p><span>Odile: Ferrywoman (4), Gossip (2)'
    '</span></p><h1><span>The Quay</span><span><img alt="" src="images/image1.png"></span></h1><h1><span></span></h1>'
    "<p><span>&gt; It is dark - very dark.</span></p><p><span>A fall costs 1d6+1 eels.</span></p><p>"
    '<span class="c1">Mother Lam</span><span class="c1">prey</span></p><p><span>Clich&eacute;s: Forger (5), Widow (3)'
    "</span></p><table><tr><td><p><span>d6</span></p></td><td><p><span>Weather</span></p></td></tr><tr><td><p>1-4</p></td>"
    "<td><p>Drizzle</p></td></tr><tr><td><p>5-6</p></td><td><p>Fog</p></td></tr></table><h2>Handout: The bill</h2><p><span>"
    '<img src="images/image2.png"></span></p><p><span>Forty pots.</span></p><h1>The Mill</h1><ul><li><span>Rat: Biter (1)'
    "</span></li><li><span>Ogre: Brute (5)</span></li></ul></body></html>"
)

WORD = word(
    paragraph("The Eel Market", style="Titel"),
    paragraph("Heroes\t1", style="Verzeichnis1"),
    paragraph("Someone sells snakes!", f"<w:del>{run(' And eels.')}</w:del>"),
    paragraph("Heroes", style="berschrift1"),
    paragraph("Odile: Ferry", "woman (4), Gossip (2)"),
    paragraph("The Quay", style="Room"),
    paragraph(drawing("map")),
    paragraph("It is dark - very dark.", style="Zitat"),
    paragraph("A fall costs 1d6+1 eels."),
    paragraph(run("Mother ", "<w:b/>"), run("Lamprey", "<w:b/>")),
    paragraph("Clichés: Forger (5), Widow (3)"),
    grid(["d6", "Weather"], ["1-4", "Drizzle"], ["5-6", "Fog"]),
    paragraph("Handout: The bill", style="berschrift2"),
    paragraph("Forty pots.", drawing("bill")),
    paragraph(style="berschrift1"),
    paragraph("The Mill", style="berschrift1"),
    paragraph("Rat: Biter (1)", is_bullet=True),
    paragraph("Ogre: Brute (5)", is_bullet=True),
    pictures={"map": MAP, "bill": BILL},
)


def notion():
    def link(title, folder, ending="md"):
        return f"[{title}]({quote(f'{folder}/{title} {ID}.{ending}')})"

    top = f"The Eel Market {ID}"
    quay = PLAIN[PLAIN.index("# The Quay") : PLAIN.index("### Handout")].replace("café.png", "The%20Quay/image.png")
    first, rest = quay.split("> It", 1)
    links = [link("Heroes", top, "csv"), "## Scenes", link("The Quay", top), link("The Mill", top)]
    return {
        f"{top}.md": "\n\n".join(["# The Eel Market", "Someone sells snakes!", *links]),
        f"{top}/Heroes {ID}.csv": "Name,Clichés\nOdile,\n",
        f"{top}/Heroes {ID}/Odile {ID}.md": "# Odile\n\nClichés: Ferrywoman (4), Gossip (2)",
        f"{top}/The Quay {ID}.md": f"{first}{link('Handout The bill', 'The Quay')}\n\n> It{rest}",
        f"{top}/The Quay/image.png": MAP,
        f"{top}/The Quay/Handout The bill {ID}.md": "# Handout: The bill\n\n![](Handout/image.png)\n\nForty pots.",
        f"{top}/The Quay/Handout/image.png": BILL,
        f"{top}/The Mill {ID}.md": "# The Mill\n\n- Rat: Biter (1)\n- Ogre: Brute (5)",
    }


def notion_html():
    def page(title, body):
        header = f'<header><div><span class="icon">🐍</span></div><h1 class="page-title">{title}</h1></header>'
        return f'<html><body><article class="page">{header}<div class="page-body">{body}</div></article></body></html>'

    middle = HTML[HTML.index("<p>Someone") : HTML.index("<h2>The Mill")].replace("h2>", "h1>").replace("h3>", "h2>")
    link = (
        f'<figure class="link-to-page"><a href="E/The%20Mill%20{ID}.html"><span class="icon">🌾</span>Mill</a></figure>'
    )
    foes = "".join(f'<ul class="bulleted-list"><li>{one}</li></ul>' for one in ("Rat: Biter (1)", "Ogre: Brute (5)"))
    top = page("The Eel Market", f"{middle}<h1>Scenes</h1>{link}")
    return {f"E {ID}.html": top, f"E/The Mill {ID}.html": page("The Mill", foes), **PICTURES}


def unflagged(files, encoding):
    """A zip whose names are in this encoding, and which does not say so."""
    names = {path: path.encode(encoding) for path in files}
    stand_ins = {path: bytes(byte if byte < 128 else ord("?") for byte in name) for path, name in names.items()}
    data = packed({stand_ins[path].decode(): one for path, one in files.items()})
    for path, name in names.items():
        data = data.replace(stand_ins[path], name)
    return data


MAC = {"Eels/a.md": PLAIN, "__MACOSX/Eels/._a.md": b"\0\5", "Eels/._a.md": b"\0\5", "Eels/.DS_Store": b"\0"}
MAC |= {unicodedata.normalize("NFD", f"Eels/{path}"): data for path, data in PICTURES.items()}
SAVED = {
    "Word": {"a.docx": WORD},
    "Word, zipped": {"a.zip": packed({"a.docx": WORD, "~$a.docx": b"\0"})},
    "HTML": {"a.html": HTML.encode("cp1252"), **PICTURES},
    "HTML with its pictures in it": {"a.htm": HTML.replace("caf%C3%A9.png", MAP_URI).replace("art/bill.png", BILL_URI)},
    "Google's Markdown": {"a.md": GOOGLE},
    "Google's HTML": {"a.zip": packed({"A.html": GOOGLE_HTML, "images/image1.png": MAP, "images/image2.png": BILL})},
    "Obsidian": {
        "a.md": OBSIDIAN,
        "attachments/café.png": MAP,
        "attachments/old/bill.png": BILL,
        "rules.pdf": b"%PDF-",
    },
    "Obsidian, zipped": {
        "Eels.zip": packed({"notes/Eels.md": OBSIDIAN, "Diary.md": "Dear", ".trash/bill.png": MAP, **PICTURES})
    },
    "Notion": {"Export.zip": packed(notion())},
    "Notion's HTML": {"Export.zip": packed(notion_html())},
    "HTML of a note": {"a.html": HTML.replace("<h1>", '<div class="note"><h1>'), **PICTURES},
    "Notion, zipped twice": {"Export.zip": packed({"Export-Part-1.zip": packed(notion())})},
    "Homebrewery": {"a.txt": HOMEBREWERY.replace("«", MONSTER), **PICTURES},
    "older Homebrewery": {"a.txt": HOMEBREWERY.replace("«", OLDER_MONSTER), **PICTURES},
    "macOS": {"a.zip": unflagged(MAC, "utf-8")},
    "Windows": {"a.zip": unflagged({"E\\a.md": PLAIN, "E\\Café.PNG": MAP, "E\\Art\\Bill.png": BILL}, "cp850")},
}


def as_bytes(files):
    return {path: data.encode() if isinstance(data, str) else data for path, data in files.items()}


def loaded(folder, files):
    """Saves the files and loads the first. Returns the table, and the warnings."""
    for path, data in as_bytes(files).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    reply = (table := Table.new()).load(folder / next(iter(files)))
    return table, [line.text for line in reply.lines if line.kind == "warning"]


def prep_of(table):
    return re.sub(r" ?<!-- id: .*? -->", "", table.run("adventure").data["text"])


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    table, warnings = loaded(tmp_path_factory.mktemp("plain"), {"a.md": PLAIN, **PICTURES})
    assert (warnings, prep_of(table).count(".webp)")) == ([], 2)
    assert [one.name for one in table.view().characters] == ["Odile", "Mother Lamprey", "Rat", "Ogre"]
    return prep_of(table)


@pytest.mark.parametrize("program", SAVED)
def test_a_document_gives_the_same_adventure_as_plain_markdown(tmp_path, plain, program):
    table, warnings = loaded(tmp_path, SAVED[program])
    assert (prep_of(table), warnings) == (plain, [])


@pytest.mark.parametrize("program", SAVED)
def test_so_it_does_when_a_browser_sends_its_files_without_their_folders(plain, program):
    command, pictures = with_files(Load(), {path.split("/")[-1]: one for path, one in as_bytes(SAVED[program]).items()})
    (table := Table.new()).run(command, pictures=pictures)
    assert prep_of(table) == plain


def test_so_it_does_at_the_command_line(risus, plain):
    (risus.folder / "a.docx").write_bytes(WORD)
    risus.ok("load", "a.docx")
    assert re.sub(r" ?<!-- id: .*? -->", "", risus.json("adventure")["text"]) == plain


@pytest.mark.parametrize("section", ["Heroes", "Quay"])
@pytest.mark.parametrize(
    "lines",
    [
        ["Odile", "Ferrywoman (4)", "Gossip (2)"],
        ["Odile", "- Ferrywoman (4)", "- Gossip (2)"],
        ["Odile", "Ferrywoman (4), Gossip (2)", "Gear: an oar"],
        ["Name: Odile", "Description: A tall woman.", "Clichés:", "- Ferrywoman (4)", "- Gossip (2)"],
    ],
)
def test_a_stat_block_may_have_a_paragraph_for_each_line(section, lines):
    body = [paragraph(line.removeprefix("- "), is_bullet=line[0] == "-") for line in [*lines, "Rat", "Biter (1)"]]
    heads = paragraph("Eels", style="Titel"), paragraph(section, style="berschrift1")
    adventure = read_adventure(with_files(Load(), {"a.docx": word(*heads, *body)}).command.text)
    found = adventure.heroes or adventure.scenes[0].cast
    assert [(one.name, len(one.sheet.cliches)) for one in found] == [("Odile", 2), ("Rat", 1)]


def test_those_under_a_plural_are_each_someone():
    [scene] = read_adventure("## Quay\n\n**Guards**\n\nCaptain (4)\n\nArcher (2)").scenes
    assert [one.name for one in scene.cast] == ["Captain", "Archer"]


@pytest.mark.parametrize("text", ["**Name** :: Odile\n**Clichés** :: Forger (5)", "Name:: Odile\nClichés:: Forger (5)"])
def test_a_pasted_stat_block_may_have_double_colons(text):
    [sheet] = read_sheets(text)
    assert (sheet.name, [one.name for one in sheet.cliches]) == ("Odile", ["Forger"])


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


def test_a_subpage_after_the_heroes_is_not_one_of_them(tmp_path):
    top = f"# Eels\n\n## Heroes\n\nAnn: Spy (4)\n\n[Mill](E/Mill%20{ID}.md)\n\n[Lost](E/Lost%20{ID}.md)"
    mill = f"# Mill\n\nOgre: Brute (5)\n\n[Eels](../Eels%20{ID}.md)"
    files = {f"Eels {ID}.md": top, f"E/Mill {ID}.md": mill, f"E/Stray {ID}.md": "# Stray"}
    table, warnings = loaded(tmp_path, {"a.zip": packed(files)})
    adventure = read_adventure(prep_of(table))
    assert ([one.name for one in adventure.heroes], adventure.scenes[0].cast[0].name) == (["Ann"], "Ogre")
    assert [re.findall("Lost|Stray", one) for one in warnings] == [["Lost"], ["Stray"]]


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
