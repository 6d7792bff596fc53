"""What `add` may be told of a newcomer that a stat block has no way to say."""

from collections.abc import Sequence
from typing import Annotated, get_args

from msgspec import Struct
from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.hooks import adapted
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Opt
from risuskit.commands.parsing.names import meant
from risuskit.parts.cliche import Faith
from risuskit.parts.spell import Spell
from risuskit.readers.statblock.sheet import Sheet
from risuskit.refusal import Refusal
from risuskit.rules.character import Character

_FAITHS: dict[str, Faith | None] = {**{faith: faith for faith in get_args(Faith)}, "none": None}


class Particulars(Struct, frozen=True):
    description: Annotated[str, Opt("What they are like, in place of any description in the stat block.")] = ""
    hook: Annotated[tuple[str, ...], Opt("A Hook, in place of any in the stat block.", repeatable=True)] = ()
    tale: Annotated[str, Opt("Their Tale, in place of any in the stat block.")] = ""
    faith: Annotated[
        tuple[str, ...], Opt("a Calling and its Faith, as in Priest=religion.", preset="ironsides", repeatable=True)
    ] = ()
    spell: Annotated[
        tuple[str, ...], Opt("A spell from the spellbook, of which they get their own copy.", "spell", repeatable=True)
    ] = ()

    def written_on(self, sheet: Sheet) -> Sheet:
        return replace(
            sheet,
            description=" ".join(self.description.split()) or sheet.description,
            hooks=tuple(filter(None, map(str.strip, self.hook))) or sheet.hooks,
            tale=self.tale.strip() or sheet.tale,
        )

    def with_faiths(self, campaign: Campaign, character: Character, cast: Sequence[Character]) -> Character:
        """Marks their Callings. A name may mean a Calling of anyone in the `cast` that they join with."""
        for typed in self.faith:
            calling, _, faith = typed.rpartition("=")
            if not campaign.settings.faith:
                raise Refusal("Faith is turned off in this campaign.")
            if not calling or (faith := faith.strip().lower()) not in _FAITHS:
                raise Refusal("Give a Calling and religion, sorcery, witchcraft or none, as in Priest=religion.")
            named = {
                one: _FAITHS[faith] for id, one in meant(calling, cast, people=False) if id == character.id and one
            }
            character = character.with_devotion(marked=tuple((dict(character.devotion.marked) | named).items()))
        return adapted(character, campaign.settings) if self.faith else character

    def teach(self, campaign: Campaign, cast: Sequence[Character]) -> None:
        if not self.spell:
            return
        from risuskit.commands.magic.spellbook import spell_kinds, spell_named  # most newcomers have none

        for spell in {one.name: one for one in (spell_named(campaign, name) for name in self.spell)}.values():
            if spell.system not in spell_kinds():
                raise Refusal(f"{spell.name} is a rite, which any magician may perform.")
            limits.check(len(campaign.all(Spell)) + 1, limits.CHARACTERS, "spells in a campaign")
            known_by = tuple(one.id for one in cast)
            owner = known_by[0] if len(known_by) == 1 else None
            campaign.put(replace(spell, id=campaign.new_id(), known_by=known_by, owner=owner, cliches=()))
