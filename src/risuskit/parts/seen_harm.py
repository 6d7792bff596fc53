"""What players know of the harm done to someone whose numbers are hidden."""

from msgspec import Struct


class SeenHarm(Struct, frozen=True, omit_defaults=True):
    dice: int = 0
    """Those that they have been seen to lose, and have not got back."""
    wounded: bool = False
    """They have been seen to lose Life Points or to take an Injury, and are not yet whole."""
