"""Reading the story so far, and searching it. The table answers, because it holds the journal."""

from typing import Annotated

from risuskit.campaign.story_views import StoryPart
from risuskit.commands.parsing.declare import Command, Opt, arg


class Story(Command, tag="story"):
    """Read the story so far: the recaps, the people met, the handouts and the threads. A search takes in the log too.

    risus story
    risus story --only people
    risus story brass key
    """

    search: Annotated[tuple[str, ...], arg("Only what holds all these words, whatever their case or accents.")] = ()
    only: Annotated[StoryPart | None, Opt("Only this part.")] = None
    last: Annotated[int, Opt("How many matches from the log, counting back from the latest.", low=1)] = 20

    watcher = True
