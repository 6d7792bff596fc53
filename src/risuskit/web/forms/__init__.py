"""Forms made from the commands' declarations, and the pages that are composed of them."""

from risuskit.web.forms import clock, handlers, magic, settings
from risuskit.web.server.seat_request import Handlers

PAGES: Handlers = {"form": handlers.page, "magic": magic.page, "time": clock.page, "settings": settings.page}
QUESTIONS: Handlers = {"form": handlers.refresh, "form-in-place": handlers.in_place, "form-as-left": handlers.as_left}
ACTIONS: Handlers = {"form": handlers.submit, "form-save": handlers.save, "wait": clock.wait}
