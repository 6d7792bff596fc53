"""Templates. Whatever they are given is escaped."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from risuskit.text.report import percent
from risuskit.web.tags import tag


def _ticked(text: str) -> Markup:
    """What stands between backticks is something to type."""
    return Markup(re.sub(r"(?<!\w)`([^`]+)`", r"<code>\1</code>", str(escape(text)))) if "`" in text else escape(text)


_templates = Environment(
    loader=PackageLoader("risuskit.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters.update(percent=percent, ticked=_ticked, tag=tag)


def render(template: str, /, **values: object) -> str:
    return _templates.get_template(f"{template}.html").render(values)
