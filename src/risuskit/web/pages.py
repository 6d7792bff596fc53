"""Templates. Whatever they are given is escaped."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from risuskit.text.report import percent

_templates = Environment(
    loader=PackageLoader("risuskit.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters["percent"] = percent


def render(template: str, /, **values: object) -> str:
    return _templates.get_template(f"{template}.html").render(values)
