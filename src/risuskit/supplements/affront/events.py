"""What is told of Affront, and who may see it."""

from risuskit.events import EventKind

AFFRONT_CHECK = {
    one: EventKind(f"affront-{one}", seen="known", numbers=("total", "affront")) for one in ("works", "tires", "fails")
}
RESISTS = EventKind("resists", seen="known", numbers=("total", "tn"))
SUCCUMBS = EventKind("succumbs", seen="known", numbers=("total", "tn"))
