"""A game night's recap: reading it, writing it and sharing it."""

from typing import Annotated

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.nights import night_numbered
from risuskit.campaign.state import Campaign
from risuskit.commands.keeping.files import Source
from risuskit.commands.parsing.declare import Action, Group, Opt
from risuskit.dice.dealer import Dealer
from risuskit.events.story import RECAP_CHANGED, RECAP_REMOVED, RECAP_SAVED, RECAP_SHARED, RECAP_TAKEN_BACK
from risuskit.readers.privacy import open_text
from risuskit.refusal import Refusal, Remedy


class Recap(Action, tag="recap"):
    """Read a session's recap, or write it and share it. Until one is written, the GM gets a draft from the log.

    The draft has only what every player saw. Players get the recap once it is shared, less any private parts.

    risus recap
    risus recap --share
    risus recap --night 1 --text "The marrow was found." --share
    """

    night: Annotated[
        int | None, Opt("The session's number.", low=-limits.NUMBER, blank="the last that was played", lead=" it is")
    ] = None
    text: Annotated[str, Opt("Your own recap, as Markdown, or - for none.", gm=True)] = ""
    source: Annotated[Source, Group()] = Source()
    draft: Annotated[bool, Opt("Take a fresh draft. It replaces what is written only with --share.", gm=True)] = False
    share: Annotated[bool, Opt("Share it with the players.", gm=True)] = False
    unshare: Annotated[bool, Opt("Take it back from the players.", gm=True)] = False
    markdown: Annotated[bool, Opt("Print only its Markdown, to edit or to paste.")] = False

    watcher = True
    may_be_idle = True

    @property
    def only_reads(self) -> bool:
        """If so the table answers it, since the table holds the journal. It also supplies a draft that is shared."""
        return not (self.text or self.source.file or self.share or self.unshare)

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        self._check()
        old = night_numbered(campaign, -1 if self.night is None else self.night)
        text = "" if self.text == "-" else self.text.strip() or old.recap
        is_shared = bool(text) and (self.share or old.shared) and not self.unshare
        if self.share and not text:
            raise Refusal(f"Session {old.id} has no recap to share.", Remedy("Write one with {} --text.", "recap"))
        if is_shared and not open_text(text):
            raise Refusal("All of that recap is private, so the players would see nothing.")
        if not (text or old.recap):
            raise Refusal(f"No recap of session {old.id} is written.")
        campaign.put(replace(old, recap=text, shared=is_shared))
        if is_shared:
            ask.tell(RECAP_CHANGED if old.shared else RECAP_SHARED, night=old.id)
        elif old.shared:
            ask.tell(RECAP_TAKEN_BACK, night=old.id)
        if not (text and (is_shared or (old.shared and text == old.recap))):
            ask.tell(RECAP_SAVED if text else RECAP_REMOVED, night=old.id)

    def _check(self) -> None:
        self.source.check_read()
        limits.check(len(self.text), limits.TEXT, "characters in a recap")
        if self.share and self.unshare:
            raise Refusal("Give only one of --share and --unshare.")
        if self.draft:
            raise Refusal("A draft can be read, or shared with --share. Give it no text of your own.")
        if self.only_reads or (self.text and not self.text.strip()):
            raise Refusal("That gives the recap no text.")
