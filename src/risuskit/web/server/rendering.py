"""Templates, which escape whatever they are given."""

import re
from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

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
from risuskit.wording.report import Line, Row, percent
from risuskit.wording.values import word_day, word_effect

P = ParamSpec("P")
T = TypeVar("T")
_DRAWINGS_KEPT, _WORKINGS_KEPT = 4096, 64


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


@lru_cache(_WORKINGS_KEPT)
def _working(lines: tuple[Line, ...]) -> Markup:
    """An entry's lines, which each seat has both in the log and in the result."""
    return Markup(render("frame/lines", lines=lines))


_templates = Templates(FileSystemLoader(Path(__file__).parents[1]), _SupplementLoader())
_templates.globals.update(asset=asset, told_apart=told_apart, told_so_far=told_so_far, drawn_lines=_working)
_templates.filters.update(percent=percent, ticked=_ticked, tag=tag, tagged=tagged, prose=prose, effect=word_effect)
_templates.filters.update(day=word_day, digest=lambda value: digest([value]))
_templates.tests["row"] = lambda line: isinstance(line, Row)


def render(template: str, /, **values: object) -> str:
    return _templates.get_template(f"{template}.html").render(values)


def remembering(kept: int) -> Callable[[Hashable, Callable[[], Any]], Any]:
    """Returns a cache, which is given a key and a way to make its value."""
    place_for: Callable[[Hashable], list[Any]] = lru_cache(kept)(lambda key: [])

    def remembered(key: Hashable, make: Callable[[], Any]) -> Any:
        if not (place := place_for(key)):
            place.append(make())
        return place[0]

    return remembered


def shared(function: Callable[P, T], kept: int) -> Callable[P, T]:
    """Remembers a function of plain data. Equal values share one result, whatever the seat, and so leak nothing."""
    remembered = remembering(kept)

    def call(*arguments: P.args, **values: P.kwargs) -> T:
        key = msgspec.json.encode((arguments, values))  # views hold lists, which have no hash
        result: T = remembered(key, partial(function, *arguments, **values))
        return result

    return call


render_shared = shared(render, _DRAWINGS_KEPT)
