"""The switches that a campaign plays by, and the presets that set them."""

from collections.abc import Collection
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from risuskit.parts.random_table import RandomTable
from risuskit.refusal import Refusal
from risuskit.viewer import Viewer

Preset = Literal["risus", "risus-1.5", "ironsides"]
Flavour = Literal["village", "fantasy", "early-modern", "modern", "space"]
MAGIC = {"faith": (), "affront": ("affront-bands",), "casting-call": ("transmute-adds",), "wizard-violence": ()}
"""The switch of each kind of magic, and the other switches that matter only while it is on."""


class Settings(Struct, frozen=True, tag="settings"):
    preset: Preset = "risus"
    creation_points: Annotated[
        int, Meta(ge=6, le=3000, description="Points for a new character; a d6 costs 6. About 200 for superheroes.")
    ] = 60
    creation_cap: Annotated[int, Meta(ge=1, le=100, description="The most dice in one cliché of a new character.")] = 4
    funky_dice: Annotated[bool, Meta(description="Clichés may use d8 to d30, and advance past 6d6.")] = True
    lucky_shots: Annotated[bool, Meta(description="Characters may spend Lucky Shots.")] = True
    pumps: Annotated[bool, Meta(description="Clichés may be pumped.")] = True
    double_pumps: Annotated[
        bool, Meta(description="A [double pump] adds two dice for one. Off, it is a plain cliché.")
    ] = True
    pump_single_actions: Annotated[bool, Meta(description="A single action may be pumped.")] = True
    mixed_teams: Annotated[bool, Meta(description="A team may mix appropriate and inappropriate clichés.")] = True
    leader_picks: Annotated[
        bool, Meta(description="A team's leader picks who takes a loss. Off, all roll and the lowest takes it.")
    ] = True
    advance_on_rating: Annotated[
        bool, Meta(description="Advancement rolls a cliché's full rating. Off, it rolls the current dice.")
    ] = True
    helpers_roll: Annotated[
        bool, Meta(description="A team's helpers roll, and add their sixes. Off, each adds a die to the leader's.")
    ] = True
    mishap_doubles: Annotated[bool, Meta(description="Ironsides: a loser's Mishap doubles the levels lost.")] = False
    boxcars: Annotated[bool, Meta(description="When every die shows its top face, roll them again and add.")] = False
    exploding_dice: Annotated[bool, Meta(description="Each die that shows its top face is rolled again and added.")] = (
        False
    )
    highest_die: Annotated[bool, Meta(description="In combat only the best single die counts.")] = False
    best_of_set: Annotated[
        bool, Meta(description="A roll scores its highest sum of matching faces: 4 4 4 1 is 12.")
    ] = False
    goliath: Annotated[bool, Meta(description="A tie goes to whoever rolled fewer dice.")] = False
    questing_dice: Annotated[bool, Meta(description="Characters may spend Questing Dice on a named quest.")] = False
    sidekicks: Annotated[bool, Meta(description="A sidekick or Shieldmate on a sheet joins as a character.")] = False
    faith: Annotated[bool, Meta(description="Callings of Religion, Sorcery or Witchcraft work wonders.")] = False
    affront: Annotated[bool, Meta(description="Spells are built from aspects, and the universe may push back.")] = True
    casting_call: Annotated[bool, Meta(description="Five factors add up to a spell's target number.")] = True
    wizard_violence: Annotated[bool, Meta(description="Wizards duel by Rank, with wards and spirits.")] = True
    affront_bands: Annotated[bool, Meta(description="Affront: each aspect moves a whole band, not a point.")] = False
    transmute_adds: Annotated[
        bool, Meta(description="Casting Call: the two heaviest transmutations add 5 and 6, instead of multiplying.")
    ] = False
    open_rolls: Annotated[
        bool,
        Meta(description="Players see the dice of foes in the scene, but not their sheets. Past rolls stay hidden."),
    ] = False
    names: Annotated[Flavour, Meta(description="The flavour of the names and trades of passers-by.")] = "village"
    by_post: Annotated[
        bool, Meta(description="It is played on a forum. Pages offer the next post, which keeps *emphasis* in talk.")
    ] = False
    tables: tuple[RandomTable, ...] = ()
    """The campaign's own, in place of stand-ins."""

    @property
    def ironsides(self) -> bool:
        return self.preset == "ironsides"

    @property
    def magic(self) -> list[str]:
        return [name for name in MAGIC if getattr(self, name.replace("-", "_"))]

    def with_only(self, magic: Collection[str]) -> "Settings":
        if unknown := set(magic) - set(MAGIC):
            raise Refusal(f'There is no kind of magic called "{min(unknown)[:40]}".')
        return replace(self, **{name.replace("-", "_"): name in magic for name in MAGIC})

    @property
    def sixes_count(self) -> bool:
        """Whether helpers add their sixes. Where only one die counts, sixes would decide all, so they add a die."""
        return self.helpers_roll and not self.highest_die

    def seen_by(self, viewer: Viewer) -> "Settings":
        return self

    def check(self) -> None:
        if self.highest_die and self.ironsides:
            raise Refusal("Highest die cannot be combined with Ironsides, whose damage needs a margin.")
        if self.best_of_set and self.ironsides:
            raise Refusal("Adding only matching dice cannot be combined with Ironsides, whose damage needs a sum.")
        if self.best_of_set and (self.highest_die or self.boxcars or self.exploding_dice):
            raise Refusal(
                "Adding only matching dice cannot be combined with highest die, boxcars or exploding dice: "
                "each scores a roll."
            )
        if self.boxcars and self.exploding_dice:
            raise Refusal("Boxcars and exploding dice cannot be combined: both would roll the same dice again.")


def takes_a_word(switch: str) -> bool:
    """Whether a switch is set to one of several words, and is not a number or merely on or off."""
    kind = Settings.__annotations__.get(switch.replace("-", "_"))
    return any(get_args(part) for part in get_args(kind))


PRESETS: dict[Preset, Settings] = {
    "risus": Settings(),
    "risus-1.5": Settings(
        "risus-1.5",
        lucky_shots=False,
        pump_single_actions=False,
        mixed_teams=False,
        leader_picks=False,
        advance_on_rating=False,
    ),
    "ironsides": Settings("ironsides", helpers_roll=False, faith=True),
}
