"""The pad, where a roll is set up."""

from risuskit.web.visit import Handlers

PAGES: Handlers = {}
QUESTIONS: Handlers = {}
ACTIONS: Handlers = {}
