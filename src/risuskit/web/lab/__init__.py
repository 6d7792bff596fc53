"""The odds lab: two sides in, and charts out."""

from risuskit.web.lab import panels
from risuskit.web.server.seat_request import Handlers

PAGES: Handlers = {"lab": panels.page}
QUESTIONS: Handlers = {
    "lab-tactics": panels.tactics,
    "lab-fight": panels.fight,
    "lab-advice": panels.advice,
    "lab-rolls": panels.rolls,
    "lab-foe": panels.fair_foe,
    "lab-table": panels.heat_map,
}
