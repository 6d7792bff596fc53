"""What every odds question starts from: the rules in force, and characters that are named or written out."""

import re
from itertools import count
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.fights import arrived
from risuskit.campaign.hooks import adapted
from risuskit.campaign.state import Campaign
from risuskit.commands.characters.free_names import FreeNames
from risuskit.commands.characters.stat_blocks import read_stat_blocks
from risuskit.commands.keeping.settings import with_switch
from risuskit.commands.parsing.declare import Opt, Query
from risuskit.commands.parsing.names import some_characters
from risuskit.parts.body import Body
from risuskit.readers.names import TAG
from risuskit.refusal import Refusal, Unknown
from risuskit.rules.character import Character
from risuskit.rules.settings import PRESETS, Preset, Settings
from risuskit.wording.report import T_co

_JOIN = re.compile(r" \+ |(?<=[)\]\d}]) ?\+ ?(?=[^\W\d])")
"""A plus between fighters, but not the one in `Sword +1`."""
_SO_MANY = re.compile(r"(\d{1,3}) (?![x×] )[^\W\d]")


class OddsQuery(Query[T_co]):
    needs_campaign = False


class RuleOverrides(Struct, frozen=True):
    rules: Annotated[Preset | None, Opt("The preset.", blank="the campaign's, else risus")] = None
    rule: Annotated[tuple[str, ...], Opt("A switch to turn on, or NAME=VALUE.", repeatable=True)] = ()

    def settings(self, campaign: Campaign) -> Settings:
        settings = PRESETS[self.rules] if self.rules else campaign.settings
        for name, _, value in (switch.partition("=") for switch in self.rule):
            settings, _ = with_switch(settings, name, value or "on")
        return settings


class Lineup:
    """Turns each side of a question into characters, all with different names."""

    def __init__(self, campaign: Campaign, settings: Settings) -> None:
        self._campaign, self._settings = campaign, settings
        self._names = FreeNames()
        self._new_id = count(max(campaign.characters, default=0) + 1).__next__

    def side(self, text: str) -> list[Character]:
        parts = _JOIN.split(f" {text} ")
        limits.check(len(parts), limits.FIGHTERS, "fighters")
        if not all(part.strip() for part in parts):
            raise Refusal('A side needs at least one fighter: a name, or a stat block such as "Viking (4)".')
        members: dict[int, Character] = {}
        for part in parts:  # checked as it goes, or each part could be a whole army
            members |= {member.id: member for member in self._read(part.strip())}
            limits.check(len(members), limits.FIGHTERS, "fighters")
        return list(members.values())

    def one(self, text: str) -> Character:
        first, *others = self.side(text)
        if others:
            raise Refusal(f'This takes one character, and "{text[:60]}" is {len(others) + 1}.')
        return first

    def _read(self, text: str) -> list[Character]:
        campaign, tagged = self._campaign, TAG.search(text)
        unknown = None
        if campaign.characters or tagged:
            try:
                return [self._as_now(character) for character in some_characters(campaign, text)]
            except Unknown as refusal:
                unknown = refusal
        if "+" in text and not any(map(str.isdigit, text)):
            return self.side(text.replace("+", " + "))
        if unknown and (tagged or not any(map(str.isdigit, text))):
            raise unknown
        if counted := _SO_MANY.match(text):
            raise Refusal(
                f'For {counted[1]} of them, write the number after the name, as in "Goblin (2) x{counted[1]}".'
            )
        return [character for _, character in read_stat_blocks(text, self._names, self._new_id, self._settings)]

    def _as_now(self, character: Character) -> Character:
        """Returns the character under the rules that were asked for, which need not be the campaign's."""
        character.check_unveiled()
        if fight := self._campaign.fight:
            character = arrived(character, fight)
        character = adapted(character, self._settings)
        return replace(character, body=(character.body or Body()) if self._settings.ironsides else None)
