"""Beginning, ending, naming and listing game nights."""

import datetime
from typing import Annotated

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.character_views import view_character
from risuskit.campaign.endings import end_fight
from risuskit.campaign.nights import night_numbered
from risuskit.campaign.state import Campaign
from risuskit.campaign.story import GameNight
from risuskit.commands.parsing.declare import Action, Command, Opt
from risuskit.commands.parsing.lines import printable
from risuskit.dice.ask import Ask
from risuskit.dice.dealer import Dealer
from risuskit.events import story as events
from risuskit.readers.names import tidy_name
from risuskit.readers.privacy import open_text
from risuskit.readers.times import read_date
from risuskit.refusal import Refusal, Remedy
from risuskit.wording.values import word_day


class Night(Action, tag="night"):
    """Begin a new session. Any fight ends, and Lucky Shots return.

    If the last one was ended or has a recap, this opens with "Previously…" and where the heroes stood.

    risus night
    risus night --keep-fight
    """

    keep_fight: Annotated[bool, Opt("A fight that is still on goes on.")] = False

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if campaign.fight and not self.keep_fight:
            end_fight(campaign, ask)
        ask.tell(events.NIGHT_BEGINS)
        for one in list(campaign.characters.values()):
            quests = tuple(replace(quest, dice=quest.full_dice) for quest in one.quests)
            campaign.put(replace(one, lucky_shots=one.full_lucky_shots, quests=quests))
        last = night_numbered(campaign)
        if last.ended or last.recap:
            campaign.put(GameNight(last.id + 1, opening=True))
            if last.shared and last.recap:
                from risuskit.readers.markdown import as_plain_text  # it is slow to import

                ask.tell(events.PREVIOUSLY, text=as_plain_text(open_text(last.recap)))
            _tell_where_they_stand(campaign, ask)


def _tell_where_they_stand(campaign: Campaign, ask: Ask) -> None:
    if campaign.scene:
        ask.tell(events.STOOD_IN, title=campaign.scene.title)
    for one in campaign.characters.values():
        if one.hero and one.shown is not False and view_character(one, campaign).hurts:
            ask.tell(events.STILL_HURT, one.who)


class EditNight(Action, tag="session"):
    """End the session, or give one a title or a date. The scene, a fight and waiting questions stay as they are.

    risus session --end --title "The Vanished Marrow"
    risus session --night 1 --date 2026-03-14
    risus session --go-on
    """

    title: Annotated[str, Opt("Its title, or - for none. Players see it.", hint="Players see it.")] = ""
    date: Annotated[str, Opt("The day that it was played, or - for the day that its play began.", hint="")] = ""
    night: Annotated[int | None, Opt("Which, by its number.", low=-limits.NUMBER, blank="the latest")] = None
    end: Annotated[bool, Opt("End it, and tell the players.")] = False
    go_on: Annotated[bool, Opt('Play on, after it was ended or after its "Previously…".')] = False

    may_be_idle = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        night = night_numbered(campaign, -1 if self.night is None else self.night)
        self._check(campaign, night)
        edited = self._written(ask, night)
        if self.end:
            edited = replace(edited, ended=True, opening=False)
            ask.tell(events.NIGHT_ENDS, number=night.id)
            _tell_where_they_stand(campaign, ask)
            if campaign.fight:
                ask.tell(events.FIGHT_LEFT_OPEN)
        elif self.go_on:
            edited = replace(edited, ended=False, opening=False)
            ask.tell(events.NIGHT_GOES_ON, number=night.id)
        if edited != night:
            campaign.put(edited)

    def _check(self, campaign: Campaign, night: GameNight) -> None:
        if not (self.title or self.date or self.end or self.go_on):
            raise Refusal("Say what to change: its title, its date, or whether it has ended.")
        if self.end and self.go_on:
            raise Refusal("A session ends or goes on, and not both.")
        if (self.end or self.go_on) and night.id < campaign.night:
            raise Refusal(f"Session {night.id} is over, since session {campaign.night} has begun.")
        if self.end and night.ended:
            raise Refusal(f"Session {night.id} has ended already.", Remedy("Begin the next with {}.", "night"))

    def _written(self, ask: Ask, night: GameNight) -> GameNight:
        if self.title == "-":
            night = replace(night, title="")
            ask.tell(events.NIGHT_UNTITLED, number=night.id)
        elif self.title:
            night = replace(night, title=tidy_name(printable(self.title)))
            ask.tell(events.NIGHT_TITLED, number=night.id, title=night.title)
        if self.date:
            day: datetime.date | None = None if self.date == "-" else read_date(self.date).date()
            night = replace(night, date=day)
            ask.tell(events.NIGHT_DATED, number=night.id, day=word_day(day) if day else "the day that its play began")
        return night


class Nights(Command, tag="sessions"):
    """List the sessions, each with its number, title and date.

    risus sessions
    """

    watcher = True
