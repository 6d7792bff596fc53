"""The campaign in which forms are tried, and reading a form from its page."""

from html.parser import HTMLParser

from risuskit.commands.parsing.catalogue import every_command
from risuskit.web.forms.reading import has_form

FORMS = {name: kind for name, kind in every_command().items() if has_form(kind)}
PARISH = (
    'add "Laslo: Religion (4), Scholar (3)"',
    'add "Dee: Magician (4), Poacher (3), Rank 2"',
    'add "Voss: Conjuror (3), Rank 1" --npc',
    'add "Eavesdropper: Skulker (5)" --secret',
    "give Dee musket",
    "ward Voss Salt",
    "ingredient Laslo Incense --uses 3",
    "site Chapel --faith religion --trapping ground",
    "effect Dee Ague 2 --harmful --duration 3days",
)


def field(page, label):
    return page.get_by_label(label, exact=True)


class Page(HTMLParser):
    """What a page shows, and what its made form would send if it were left as it opened."""

    def __init__(self, html):
        super().__init__()
        self.shown, self.fields, self._in_form, self._open = [], {}, False, None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        self.shown += [has[name] for name in ("placeholder", "aria-label", "title") if has.get(name)]
        self._in_form = "made" in has.get("class", "") if tag == "form" else self._in_form
        if tag in ("select", "textarea"):
            self._open = (tag, has.get("name"))
        is_sent = tag == "input" and (has.get("type") not in ("checkbox", "radio") or "checked" in has)
        if self._in_form and (is_sent or (tag == "option" and "selected" in has)):
            self.fields.setdefault(has["name"] if is_sent else self._open[1], []).append(has.get("value", "on"))

    def handle_endtag(self, tag):
        self._open = None if tag in ("select", "textarea") else self._open

    def handle_data(self, text):
        self.shown.append(text)
        if self._in_form and self._open and self._open[0] == "textarea":
            self.fields[self._open[1]] = [text]
