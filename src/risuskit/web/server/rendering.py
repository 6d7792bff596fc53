"""Templates, which escape whatever they are given."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

import msgspec
from jinja2 import (
    BaseLoader,
    Environment,
    FileSystemLoader,
    PackageLoader,
    TemplateNotFound,
)
from markupsafe import Markup, escape

from risuskit import supplements
from risuskit.paper.templates import Templates
from risuskit.readers.gear import told_apart
from risuskit.readers.names import tagged
from risuskit.web.digest import digest
from risuskit.web.prose import prose
from risuskit.web.questions.so_far import told_so_far
from risuskit.web.server.assets import asset
from risuskit.web.tags import tag
from risuskit.wording.report import Row, percent
from risuskit.wording.values import word_effect

_DRAWINGS_KEPT = 4096


def _ticked(text: str) -> Markup:
    """Marks up what stands between backticks as something to type."""
    return Markup(re.sub(r"(?<!\w)`([^`]+)`", r"<code>\1</code>", str(escape(text)))) if "`" in text else escape(text)


class _SupplementLoader(BaseLoader):
    """Loads `FOLDER/NAME` from the `templates` of the supplement whose folder that is."""

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool] | None]:
        folder, _, name = template.partition("/")
        for one in supplements.installed():
            if one.package.rpartition(".")[2] == folder:
                return PackageLoader(one.package).get_source(environment, name)
        raise TemplateNotFound(template)


_templates = Templates(FileSystemLoader(Path(__file__).parents[1]), _SupplementLoader())
_templates.globals.update(asset=asset, told_apart=told_apart, told_so_far=told_so_far)
_templates.filters.update(percent=percent, ticked=_ticked, tag=tag, tagged=tagged, prose=prose, effect=word_effect)
_templates.filters["digest"] = lambda value: digest([value])
_templates.tests["row"] = lambda line: isinstance(line, Row)


def render(template: str, /, **values: object) -> str:
    return _templates.get_template(f"{template}.html").render(values)


@dataclass(frozen=True)
class _Drawing:
    """A template and its values as a cache key. Views hold lists, so they are compared by their encoding."""

    template: str
    encoded: bytes
    values: dict[str, object] = field(compare=False)


@lru_cache(_DRAWINGS_KEPT)
def _drawn(drawing: _Drawing) -> str:
    return render(drawing.template, **drawing.values)


def render_shared(template: str, /, **values: object) -> str:
    """As `render`, for plain data. Equal values share one drawing, whatever the seat or revision, and so leak nothing."""
    return _drawn(_Drawing(template, msgspec.json.encode(values), values))
