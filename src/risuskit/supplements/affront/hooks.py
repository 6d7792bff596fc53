"""Where Affront takes a hand."""

from risuskit.campaign.hooks import Hooks
from risuskit.supplements.affront.rules.difficulty import FAILURE

HOOKS = Hooks(tables=[FAILURE])
