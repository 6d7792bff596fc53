"""What a campaign remembers: its game nights, the people whom the heroes have met, and open threads."""

import datetime

from msgspec import Struct

from risuskit.rules.character import Character
from risuskit.viewer import Viewer


class GameNight(Struct, frozen=True, omit_defaults=True, tag="night"):
    """What has been written of a game night. The journal says where each begins, so not every one has this."""

    id: int
    """Its number."""
    title: str = ""
    date: datetime.date | None = None
    """If it is not the day on which its play began."""
    recap: str = ""
    shared: bool = False
    """Players see the recap."""
    ended: bool = False
    opening: bool = False
    """It has begun with "Previously…", and nothing has been played since."""

    def seen_by(self, viewer: Viewer) -> "GameNight":
        recap = self.recap if self.shared else ""
        return GameNight(self.id, self.title, self.date, recap, self.shared, self.ended, self.opening)


class Acquaintance(Struct, frozen=True, omit_defaults=True, tag="acquaintance"):
    """Someone who has been in the players' view, as they last saw them. It follows the character only while they do."""

    id: int
    """The character's."""
    name: str
    picture: str = ""
    where: str = ""
    """The title that the scene had when they first met."""
    night: int | None = None
    """That on which they first met. With none, the players have only seen their name, which is now theirs to keep."""
    known: str = ""
    """What the heroes know of them, as Markdown."""
    group: str = ""
    dead: bool = False
    hero: bool = False
    struck: bool = False
    """The GM has struck them off the list."""
    sheet: Character | None = None
    """As it was when they left the campaign, so that they can be brought back."""
    inferred: bool = False
    """An upgrade found them in the journal. Undo knows nothing of that, so it counts only while the character exists."""

    @property
    def met(self) -> bool:
        return self.night is not None

    def seen_by(self, viewer: Viewer) -> "Acquaintance | None":
        if not self.met or self.hero or self.struck:
            return None
        return Acquaintance(self.id, self.name, self.picture, self.where, self.night, self.known, self.group, self.dead)


class Thread(Struct, frozen=True, omit_defaults=True, tag="thread"):
    """A loose end of the story."""

    id: int
    text: str
    public: bool = False
    done: bool = False
    place: int = 0
    """Its order among those that are shared. The order of writing would tell how long the GM had kept one back."""

    def seen_by(self, viewer: Viewer) -> "Thread | None":
        return self if self.public else None


STORY_KINDS: tuple[type[GameNight | Acquaintance | Thread], ...] = (GameNight, Acquaintance, Thread)
