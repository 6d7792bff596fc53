"""The Prep page, and taking in adventures and pictures."""

from risuskit.web.prep import load_plan, page, saving, scene
from risuskit.web.server.seat_request import Handlers

PAGES: Handlers = {"prep": page.page}
QUESTIONS: Handlers = {
    "ratings": scene.ratings,
    "proposal": scene.proposal,
    "plan": load_plan.replan,
}
ACTIONS: Handlers = {
    "prep-note": saving.save_note,
    "prep-side": saving.set_side,
    "prep-table": saving.save_table,
    "planned": load_plan.load,
}
