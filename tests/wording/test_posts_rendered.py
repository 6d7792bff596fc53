"""Posts as real renderers show them: what people typed stays text, and our own marks come out as meant."""

from random import Random

import bbcode
import cmarkgfm
import markdown
import pytest
from bs4 import BeautifulSoup
from cmarkgfm.cmark import Options
from markdown_it import MarkdownIt

from risuskit import Table
from risuskit.wording.journal import write_journal
from risuskit.wording.report import Line

FORUM = bbcode.Parser()
FORUM.REPLACE_COSMETIC = ()  # it would make typographers' dashes of hyphens
# Each lets raw HTML through, so that none can hide a fault of ours.
RENDERERS = {
    "cmark-gfm": ("markdown", lambda text: cmarkgfm.github_flavored_markdown_to_html(text, Options.CMARK_OPT_UNSAFE)),
    "markdown-it": ("markdown", MarkdownIt("commonmark").enable(["table", "strikethrough"]).render),
    "Python-Markdown": ("markdown", lambda text: markdown.markdown(text, extensions=["extra"])),
    "bbcode": ("bbcode", FORUM.format),
}
WORDS = """Ann Zoë O'Neil 龍 שלום 🎲 3 4d6 1. 2) ** __ ~~ --- === ``` ~~~ <b> </b> <script> <!-- --> &amp; &#60; &copy
    [b] [/b] [*] [/list] [quote] [url=http://x.test] [img] [3] [x] [^1] [a]: (http://x.test) http://x.test www.x.test
    x.com/a ann@x.test @all :smile: {.big} {#id} {:onclick=x} |-|-|"""
PIECES = [*"\\`*_{}[]()<>#+-.!|~&$=:/@^\"' ", *WORDS.split()]
TAGS = {
    "markdown": {"heading": "h3", "headline": "p strong", "aside": "p em", "whisper": "p em", "working": "ul li"},
    "bbcode": {"heading": "u", "headline": "strong", "aside": "em", "whisper": "em", "working": "ul li"},
}
rendered = pytest.mark.parametrize(("markup", "render"), RENDERERS.values(), ids=RENDERERS)


def read(html):
    """Each stretch of text that a reader sees, after the tags that it is in."""
    soup = BeautifulSoup(f"\n{html}", "html.parser")  # or a lone address would be warned of
    assert not [tag for tag in soup.find_all() if tag.attrs or not (tag.text.strip() or tag.name == "br")], html
    return [
        (" ".join(tag.name for tag in reversed(list(text.parents)[:-1])), text.replace("\u200b", "").strip())
        for text in soup.find_all(string=True)
        if text.strip()
    ]


@rendered
def test_any_text_in_any_line_stays_text(markup, render):
    source, plain = Random(1), "p" if markup == "markdown" else ""
    for _ in range(250):
        lines = [
            Line(kind, text)
            for kind in source.choices([*TAGS[markup], "narration", "speech", "working"], k=4)
            if (text := " ".join("".join(source.choices(PIECES, k=source.randint(1, 5))).split()))
        ]
        post = write_journal([("", [lines])], markup)
        assert read(render(post)) == [(TAGS[markup].get(line.kind, plain), line.text) for line in lines], post


@rendered
def test_a_game_reads_as_it_was_played(markup, render):
    table, name = Table.new(), "Mr_T & <Son>"
    table.do("add", f"{name}: Spy (4)", hero=True)
    table.do("scene", "Cell #9 {.big}")
    table.do("say", "It costs $5 | *no* less.\n1. Pay ~now~")
    table.do("say", "[b]Ha[/b] @all", as_=name)
    table.do("roll", name, tn=10, dice="=12")
    seen = read(render(table.do("journal", format=markup, since=1).data["text"]))
    assert [text for _, text in seen] == [
        "Cell #9 {.big}",
        "It costs $5 | *no* less.",
        "1. Pay ~now~",
        f"{name}: “[b]Ha[/b] @all”",
        f"Success for {name}: 12 against target number 10.",
        f"{name}, Spy 4 → 4d6: 12",
    ]
    assert [tags for tags, _ in seen[-2:]] == [TAGS[markup]["headline"], "ul li"]


@rendered
def test_a_campaign_that_is_played_by_post_keeps_its_writers_emphasis(markup, render):
    table = Table.new()
    table.run("rule by-post on")
    table.do("say", "She is *not* **“gone”**, (_yet_): 2*3*4, a_b_c, ***<b>*** and * this *.")
    seen = read(render(table.do("journal", format=markup, since=1).data["text"]))
    assert [(set(tags.split()) - {"p"}, text) for tags, text in seen] == [
        (set(), "She is"),
        ({"em"}, "not"),
        ({"strong"}, "“gone”"),
        (set(), ", ("),
        ({"em"}, "yet"),
        (set(), "): 2*3*4, a_b_c,"),
        ({"em", "strong"}, "<b>"),
        (set(), "and * this *."),
    ]
