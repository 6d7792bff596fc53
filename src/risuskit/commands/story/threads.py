"""Threads: the loose ends of the story, each a line that can be ticked off."""

from typing import Annotated, Self

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.seats import Seat
from risuskit.campaign.state import Campaign
from risuskit.campaign.story import Thread
from risuskit.campaign.story_views import ThreadView, view_threads
from risuskit.commands.parsing.declare import Action, Opt, Query, arg
from risuskit.commands.parsing.meanings import pick
from risuskit.dice.dealer import Dealer
from risuskit.events.story import PRIVATE_THREAD, SHARED_THREAD, THREAD_REMOVED
from risuskit.readers.names import TAG, fold, tagged
from risuskit.readers.privacy import commented, open_text
from risuskit.refusal import Refusal
from risuskit.wording.report import Line, Report
from risuskit.wording.story import thread_line


def _thread_named(campaign: Campaign, typed: str) -> Thread:
    threads = campaign.all(Thread)
    if typed.isascii() and typed.isdigit() and len(typed) <= 10 and int(typed) in threads:
        typed = tagged("", int(typed))
    return pick(typed, [(one.text, one.id, one) for one in threads.values()], "thread")


class Threads(Query[list[ThreadView]], tag="threads"):
    """List the story's threads, the open ones first.

    risus threads
    """

    reads_story = True

    def answer(self, campaign: Campaign) -> Report[list[ThreadView]]:
        threads = view_threads(campaign)
        return Report(threads, [thread_line(one) for one in threads] or [Line("aside", "No threads.")])


class WriteThread(Action, tag="thread"):
    """Note a loose end of the story, tick one off, or change one. Name one by some of its words, or by its id.

    The GM's are private unless --public is given. A player's are shared, and players can tick any that is shared.

    risus thread "Who paid the smugglers?" --public
    risus thread --done smugglers
    risus thread --edit smugglers "Who warned the smugglers?"
    """

    text: Annotated[tuple[str, ...], arg("One line.", hint="")] = ()
    public: Annotated[bool, Opt("Share it with the players.")] = False
    private: Annotated[bool, Opt("Stop sharing it.", gm=True)] = False
    done: Annotated[str, Opt("A thread to tick off.")] = ""
    reopen: Annotated[str, Opt("A thread to open again.")] = ""
    edit: Annotated[str, Opt("A thread to reword, share or stop sharing.", gm=True)] = ""
    remove: Annotated[str, Opt("A thread to remove.", gm=True)] = ""

    player = ""

    def from_player(self, seat: Seat, seen: Campaign) -> Self:
        def among_theirs(typed: str) -> str:
            return typed and tagged(typed, _thread_named(seen, typed).id)

        public = self.public or bool(self.text)
        return replace(self, public=public, done=among_theirs(self.done), reopen=among_theirs(self.reopen))

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        which = [typed for typed in (self.done, self.reopen, self.edit, self.remove) if typed]
        if len(which) > 1 or not (which or self.text):
            raise Refusal("Give the text of a new thread, or one of --done, --reopen, --edit and --remove.")
        if self.public and self.private:
            raise Refusal("Give --public or --private, not both.")
        if which and bool(self.text or self.public or self.private) != bool(self.edit):
            raise Refusal("To change a thread, give --edit with its new text, --public or --private.")
        thread = _thread_named(campaign, which[0]) if which else self._new(campaign)
        if self.remove:
            campaign.drop(thread)
            ask.tell(THREAD_REMOVED, text=thread.text)
            return
        thread = replace(thread, done=bool(self.done)) if self.done or self.reopen else self._written(campaign, thread)
        campaign.put(thread)
        state = "ticked off" if thread.done else "open"
        ask.tell(SHARED_THREAD if thread.public else PRIVATE_THREAD, state=state, text=thread.text, about=thread.id)

    def _new(self, campaign: Campaign) -> Thread:
        limits.check(len(campaign.all(Thread)) + 1, limits.THREADS, "threads in a campaign")
        return Thread(campaign.new_id(), "")

    def _written(self, campaign: Campaign, thread: Thread) -> Thread:
        shared = [one for one in campaign.all(Thread).values() if one.public]
        if self.text:
            thread = replace(thread, text=_one_line(" ".join(self.text)))
        if self.public and not thread.public:
            thread = replace(thread, public=True, place=max([one.place for one in shared], default=0) + 1)
        elif self.private:
            thread = replace(thread, public=False, place=0)
        if thread.public and not open_text(thread.text):
            raise Refusal("All of that is private, so players would get nothing. Leave out its label or marks.")
        alike = [one for one in campaign.all(Thread).values() if one.public == thread.public and one.id != thread.id]
        if any(fold(one.text) == fold(thread.text) for one in alike):
            raise Refusal("There is a thread with those words already.")
        return thread


def _one_line(typed: str) -> str:
    limits.check(len(typed), limits.THREAD, "letters in a thread")
    if tag := TAG.search(typed):
        raise Refusal(f"A thread cannot hold {tag[0]}, which stands for whatever has that id.")
    # Once its lines are joined, only a comment would still show where a private part ends.
    if not (text := " ".join((commented(typed) if "\n" in typed else typed).split())):
        raise Refusal("A thread cannot be empty.")
    return text
