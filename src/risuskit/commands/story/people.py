"""The people whom the heroes have met: listing them, writing what is known, and bringing them back."""

from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.entities import Tombstone
from risuskit.campaign.expansion import check_expansion
from risuskit.campaign.hooks import adapted, hooks_of
from risuskit.campaign.meetings import meet
from risuskit.campaign.people import Person, absent, people_in, view_people
from risuskit.campaign.scenes import come_on
from risuskit.campaign.state import Campaign
from risuskit.campaign.story_views import PersonView
from risuskit.commands.characters.free_names import FreeNames
from risuskit.commands.parsing.declare import Action, Opt, Query, arg
from risuskit.commands.parsing.meanings import gone, meaning
from risuskit.commands.parsing.names import some_characters
from risuskit.dice.dealer import Dealer
from risuskit.events.story import KNOWN_WRITTEN, PERSON_LISTED, PERSON_STRUCK, RETURNS_RENAMED
from risuskit.parts.character import SeenHarm
from risuskit.parts.stance import Stance
from risuskit.readers.names import match
from risuskit.refusal import Refusal, Unknown
from risuskit.rules.character import Character
from risuskit.rules.combat.losses import made_whole
from risuskit.wording.report import Line, Report
from risuskit.wording.story import person_lines

Who = Annotated[str, arg('Their name, as `people` lists it, such as "Drunk in Docks".', hint="")]


def _person_named(people: Sequence[Person], typed: str) -> Person:
    named = [(one.label, [member.id for member in one.members]) for one in people]
    ids = meaning("person", typed, lambda: match(typed, named, "person met"))
    for person in people:
        if any(member.id in ids for member in person.members):
            return person
    raise gone("person", typed)


class People(Query[list[PersonView]], tag="people"):
    """List the people whom the heroes have met, as they last saw them.

    risus people
    """

    struck: Annotated[bool, Opt("Those who have been struck out instead.", gm=True)] = False

    reads_story = True

    def answer(self, campaign: Campaign) -> Report[list[PersonView]]:
        people = view_people(campaign, struck=self.struck)
        nobody = Line("aside", "Nobody is struck out." if self.struck else "The heroes have met nobody yet.")
        return Report(people, [line for one in people for line in person_lines(one)] or [nobody])


class EditPerson(Action, tag="person"):
    """Write what the heroes know of someone whom they have met, or strike them off the list.

    Someone in the scene whom they have yet to meet is put on the list.

    risus person Monster --known "It lives under the mill."
    risus person Monster --strike
    """

    who: Who
    known: Annotated[str, Opt("What is known, or - for nothing. Players read all but its private parts.")] = ""
    strike: Annotated[bool, Opt("Take them off the list, and keep them off.")] = False
    restore: Annotated[bool, Opt("Put them back on it.")] = False

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if self.strike and self.restore:
            raise Refusal("Give --strike or --restore, not both.")
        person = self._person(campaign)
        members = person.members
        if self.known:
            text = "" if self.known == "-" else self.known.strip()
            limits.check(len(text), limits.KNOWN, "letters in what is known of someone")
            check_expansion([len(text) * len(members)])
            members = [replace(one, known=text) for one in members]  # each has it, so that hiding one loses nothing
            ask.tell(KNOWN_WRITTEN, name=person.label)
        if self.strike or self.restore or not self.known:
            ask.tell(PERSON_STRUCK if self.strike else PERSON_LISTED, name=person.label)
        campaign.put(*[replace(one, struck=self.strike) for one in members])

    def _person(self, campaign: Campaign) -> Person:
        if self.restore:
            return _person_named(people_in(campaign, struck=True), self.who)
        strangers = campaign.copy()
        in_view = [one for one in campaign.present() if not (one.secret or one.hero)]
        meet(strangers, in_view, campaign.scene)
        try:
            return _person_named(people_in(strangers), self.who)
        except Unknown:
            _explain_absence(campaign, self.who)
            raise


def _explain_absence(campaign: Campaign, typed: str) -> None:
    """Refuses with the reason, if the name is that of a character who is not on the list."""
    try:
        character = some_characters(campaign, typed)[0]
    except Refusal:
        return
    reason = "Heroes are not, nor is anyone hidden, struck out or yet to be met."
    raise Refusal(f"{character.name} is not among the people met by that name. {reason}")


class BringBack(Action, tag="bring-back"):
    """Bring someone whom the heroes have met back into the scene. One who had left the campaign comes back rested.

    risus bring-back Drunk
    risus bring-back "Drunk in Docks"
    """

    who: Who

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        person = _person_named(people_in(campaign), self.who)
        coming = sorted(absent(campaign, person), key=lambda one: campaign.rank(one.id))
        if not coming:
            is_here = any(not one.dead for member in person.members if (one := campaign.characters.get(member.id)))
            raise Refusal(f"{person.label} is {'here already' if is_here else 'dead, or gone for good'}.")
        coming = _latest_of_each_name(campaign, person, coming)
        if campaign.staged is None and (kept := [one for one in coming if one.id in campaign.characters]):
            raise Refusal(f"No scene is staged for {kept[0].name} to come into. Stage one first.")
        returning = [one for one in coming if one.id not in campaign.characters]
        campaign.check_room(len(returning))
        names = FreeNames(campaign, in_view=True)
        for sheet in returning:
            _rejoin(campaign, ask, sheet, names)
        come_on(campaign, ask, [campaign.characters[one.id] for one in coming])
        campaign.put(*[replace(campaign.characters[one.id], walk_on=one.walk_on) for one in returning])


def _latest_of_each_name(campaign: Campaign, person: Person, coming: list[Character]) -> list[Character]:
    """Of the walk-ons who have gone by one name, such as Thug 1 in several scenes, returns only the last."""
    here = {one.name for member in person.members if (one := campaign.characters.get(member.id)) and not one.dead}
    latest = {one.name: one for one in coming if one.id in campaign.characters or one.name not in here}
    if not latest:
        raise Refusal(f"{person.label} is here already.")
    return list(latest.values())


def _rejoin(campaign: Campaign, ask: Dealer, sheet: Character, names: FreeNames) -> None:
    """Puts someone back in the campaign, off stage, without whatever time would have ended or tied them to others."""
    name, group = sheet.name, sheet.group
    if not names.is_free(name):
        name, group = names.take(sheet.group or sheet.name, grouped=bool(sheet.group))
        ask.tell(RETURNS_RENAMED, old=sheet.name, new=name)
    else:
        names.take(name)
    owner = sheet.sidekick_of if sheet.sidekick_of in campaign.characters else None
    one = replace(sheet, name=name, group=group, scenes=(), sidekick_of=owner, asked=None)
    one = replace(one, effects=(), stance=Stance(), seen_harm=SeenHarm())
    potions = tuple(potion for potion in one.devotion.potions if potion.spoils > campaign.clock.now)
    one = one.with_devotion(works=(), loans=(), footing=None, homunculus_of=None, potions=potions)
    one = made_whole(adapted(one, campaign.settings))
    for hooks in hooks_of(one):
        one = hooks.healed(one)
    campaign.drop(Tombstone(one.id))
    campaign.put(one)
