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

    def seen_by(self, viewer: Viewer) -> "GameNight":
        return GameNight(self.id, self.title, self.date, self.recap if self.shared else "", self.shared, self.ended)


class Acquaintance(Struct, frozen=True, omit_defaults=True, tag="acquaintance"):
    """Someone whom the heroes have met, as they last saw them."""

    id: int
    """The character's."""
    name: str
    picture: str = ""
    where: str = ""
    """The title that the scene had when they first met."""
    night: int | None = None
    known: str = ""
    """What the heroes know of them."""
    extra: Character | None = None
    """A walk-on who has left the campaign, and can be brought back."""

    def seen_by(self, viewer: Viewer) -> "Acquaintance | None":
        return Acquaintance(self.id, self.name, self.picture, self.where, self.night, self.known)


class Thread(Struct, frozen=True, omit_defaults=True, tag="thread"):
    """A loose end of the story."""

    id: int
    text: str
    public: bool = False
    done: bool = False

    def seen_by(self, viewer: Viewer) -> "Thread | None":
        return self if self.public else None
