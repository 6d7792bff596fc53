"""A spell saved under a name. It keeps the options that it was described with, whichever magic they belong to."""

from msgspec import Struct


class Spell(Struct, frozen=True, tag="spell"):
    id: int
    name: str
    system: str
    options: tuple[str, ...] = ()
