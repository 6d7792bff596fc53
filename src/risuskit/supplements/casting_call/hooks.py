"""Casting Call leaves only effects behind, and the core sees to those."""

from risuskit.campaign.hooks import Hooks

HOOKS = Hooks()
