"""The Prep page, and taking in adventures and pictures."""

from risuskit.web.prep import load_plan, page, review
from risuskit.web.server.seat_request import Handlers

PAGES: Handlers = {"prep": page.page}
QUESTIONS: Handlers = {
    "ratings": page.ratings,
    "proposal": page.proposal,
    "selection": review.selection,
    "plan": load_plan.replan,
}
ACTIONS: Handlers = {
    "prep": page.add_scene,
    "prep-note": page.save_note,
    "prep-foe": page.add_foe,
    "prep-side": page.set_side,
    "prep-table": page.save_table,
    "reviewed": review.load,
    "planned": load_plan.load,
}
