"""How templates are loaded. They escape whatever they are given."""

from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined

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
        self.globals["sheets"] = sheets

    def make_globals(self, own: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Returns the globals as one map. Jinja's chain of maps costs more at each rendering than a small template."""
        return {**self.globals, **(own or {})}
