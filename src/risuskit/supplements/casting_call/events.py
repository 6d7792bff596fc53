"""What is told of Casting Call, and who may see it."""

from risuskit.events import EventKind

TRANSMUTES = EventKind("transmutes", seen="known", numbers=("old", "new"))
SHIFTS = EventKind("shifts", seen="known", numbers=("old", "new"))
SPELL_HEALS = EventKind("spell-heals", seen="known", numbers=("dice", "task"))
SPELL_HEALS_NOTHING = EventKind("spell-heals-nothing", seen="known", numbers=("task",), private=("dice",))
BACKLASHES = {one: EventKind(f"backlash-{one}", seen="known") for one in ("dice", "turned", "tools")}
