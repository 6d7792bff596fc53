"""Documents as people's programs save them. Each must give the adventure that plain Markdown does."""

import re
import unicodedata
from base64 import b64encode
from urllib.parse import quote

import pytest
from saving import BILL, ID, MAP, PICTURES, WORD, as_bytes, loaded, prep_of
from word_documents import packed, paragraph, word

from risuskit import Table
from risuskit.commands.adventures.files import Load
from risuskit.intake.attachments import with_files
from risuskit.readers.adventure.read import read_adventure
from risuskit.readers.statblock.read import read_sheets

MAP_URI, BILL_URI = (f"data:image/png;base64,{b64encode(one).decode()}" for one in (MAP, BILL))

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


def test_a_subpage_after_the_heroes_is_not_one_of_them(tmp_path):
    top = f"# Eels\n\n## Heroes\n\nAnn: Spy (4)\n\n[Mill](E/Mill%20{ID}.md)\n\n[Lost](E/Lost%20{ID}.md)"
    mill = f"# Mill\n\nOgre: Brute (5)\n\n[Eels](../Eels%20{ID}.md)"
    files = {f"Eels {ID}.md": top, f"E/Mill {ID}.md": mill, f"E/Stray {ID}.md": "# Stray"}
    table, warnings = loaded(tmp_path, {"a.zip": packed(files)})
    adventure = read_adventure(prep_of(table))
    assert ([one.name for one in adventure.heroes], adventure.scenes[0].cast[0].name) == (["Ann"], "Ogre")
    assert [re.findall("Lost|Stray", one) for one in warnings] == [["Lost"], ["Stray"]]
