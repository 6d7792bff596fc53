"""How templates are loaded. They escape whatever they are given."""

import re
import threading
from collections.abc import Iterable, MutableMapping
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import (
    BaseLoader,
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
    Template,
    nodes,
)
from jinja2.compiler import CodeGenerator, Frame
from jinja2.filters import make_attrgetter
from markupsafe import Markup, escape

from risuskit.paper import sheets

FOLDER = Path(__file__).parent
_has_markup = re.compile("[&<>'\"]").search


def escaped(value: object) -> str:
    """A value as HTML. Most need no change, and making a `Markup` of each is a third of the cost of a template."""
    is_ready = type(value) is Markup or (type(value) is str and not _has_markup(value))
    return value if is_ready else escape(value)  # type: ignore[return-value]


class _Compiler(CodeGenerator):
    """Writes templates as quicker Python. No function that they call may ask for Jinja's context."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        for output in node.find_all(nodes.Output):
            for one in output.nodes:
                if isinstance(one, nodes.CondExpr) and one.expr2 is None:
                    one.expr2 = nodes.Const("", environment=self.environment)
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escaped as escape")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        self.visit(node.node, frame)
        self.write("(*()")  # Jinja puts a comma before every argument
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")


class Templates(Environment):
    """The templates in this folder, as `paper/NAME`, and those of any other loaders."""

    code_generator_class = _Compiler

    def __init__(self, *others: BaseLoader) -> None:
        super().__init__(
            loader=ChoiceLoader([*others, PrefixLoader({"paper": FileSystemLoader(FOLDER)})]),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._loaded: dict[str | Template, Template] = {}
        self._loading = threading.Lock()
        self.globals["sheets"] = sheets
        self.filters.update(list=list, selectattr=partial(self._those, True), rejectattr=partial(self._those, False))

    def get_template(self, name: str | Template, *arguments: Any, **options: Any) -> Template:
        """As Jinja's, but requests that come together do not each compile the template."""
        if name not in self._loaded:
            with self._loading:
                self._loaded[name] = super().get_template(name, *arguments, **options)
        return self._loaded[name]

    def _those(self, passing: bool, items: Iterable[Any], name: str | int, test: str = "", *values: Any) -> list[Any]:
        """As Jinja's `selectattr` and `rejectattr`, which raise and catch an error for each item that they look at."""
        check: Any = self.tests[test] if test else bool
        if isinstance(name, int) or not name.isidentifier():
            read = make_attrgetter(self, name)
            return [one for one in items if bool(check(read(one), *values)) is passing]
        return [one for one in items if bool(check(self.getattr(one, name), *values)) is passing]

    def make_globals(self, own: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Returns the globals as one map. Jinja's chain of maps costs more at each rendering than a small template."""
        return {**self.globals, **(own or {})}
