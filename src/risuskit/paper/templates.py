"""How templates are loaded. They escape whatever they are given."""

import threading
from collections.abc import Iterable, MutableMapping
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined, Template
from jinja2.filters import make_attrgetter

from risuskit.paper import sheets

FOLDER = Path(__file__).parent


class Templates(Environment):
    """The templates in this folder, as `paper/NAME`, and those of any other loaders."""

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
        self.filters.update(selectattr=partial(self._those, True), rejectattr=partial(self._those, False))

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
