"""The scenes with the heroes' chance in each, and the number of foes that would give them another."""

from typing import Annotated

from msgspec.structs import asdict, replace

from risuskit import limits, progress
from risuskit.campaign import scenes
from risuskit.campaign.entities import Scene
from risuskit.campaign.state import Campaign
from risuskit.campaign.views import SceneView, view_scenes
from risuskit.commands.characters.free_names import FreeNames
from risuskit.commands.parsing.declare import Action, Opt, Query, arg
from risuskit.commands.parsing.names import scene_named
from risuskit.commands.scenes.difficulty import (
    Difficulty,
    Proposal,
    difficulty_of,
    foes_in,
    fresh,
    left_out_of,
    proposal_for,
    ranked,
)
from risuskit.dice.dealer import Dealer
from risuskit.events.prep import FOES_COUNTED
from risuskit.events.scenes import COMES_ON
from risuskit.readers.characters import word_cast
from risuskit.refusal import Refusal
from risuskit.wording.report import Line, Report


class RatedScene(SceneView, frozen=True):
    win: float | None
    """The heroes' chance, if there is a fight to rate."""
    difficulty: Difficulty | None
    unrated: str
    """Why a fight could not be rated."""
    left_out: str
    """A sentence that names whoever the chance does not count, if anyone."""


class Scenes(Query[list[RatedScene]], tag="scenes"):
    """List the scenes, each with its cast and the heroes' chance against its foes. With a title, read one's text.

    risus scenes
    risus scenes Quay
    """

    title: Annotated[str, arg("A scene.", "scene", hint="")] = ""

    slow = True

    def answer(self, campaign: Campaign) -> Report[list[RatedScene]]:
        wanted = scene_named(campaign, self.title).id if self.title else None
        views, rated, lines = [one for one in view_scenes(campaign) if wanted in (None, one.id)], [], []
        for at, view in enumerate(views):
            scene = campaign.all(Scene)[view.id]
            with progress.part(at, len(views)):
                rated.append(one := _rated(campaign, scene, view))
            lines.append(Line("headline", f"{scene.title} (staged)" if view.staged else scene.title))
            if cast := scenes.cast_of(campaign, scene):
                lines.append(Line("working", word_cast((one.name, one.group) for one in cast)))
            if one.difficulty or one.unrated:
                lines.append(Line("working", _worded(one.difficulty) if one.difficulty else one.unrated))
            if one.left_out:
                lines.append(Line("working", one.left_out))
            lines += [Line("plain", line) for line in scene.text.splitlines() if wanted]
        return Report(rated, lines or [Line("aside", "No scenes.")])


def _rated(campaign: Campaign, scene: Scene, view: SceneView) -> RatedScene:
    try:
        difficulty, unrated = difficulty_of(campaign, scene), ""
    except Refusal as refusal:  # one army must not keep the other scenes from being listed
        difficulty, unrated = None, f"It cannot be rated. {refusal}"
    win, left_out = difficulty.win if difficulty else None, left_out_of(campaign, scene)
    return RatedScene(**asdict(view), win=win, difficulty=difficulty, unrated=unrated, left_out=left_out)


def _worded(difficulty: Difficulty) -> str:
    chance = f"In a fight the {difficulty.party} win {difficulty.chance}. It costs them about {difficulty.cost}."
    return f"{chance} {difficulty.factors}".rstrip()


class OddsOfScene(Query[Proposal], tag="odds scene"):
    """Find how many foes a scene should have, for the heroes to have the chance that you want.

    risus odds scene Quay --win 0.7
    """

    tip = "`foes` makes it so."
    scene: Annotated[str, arg("The scene.", "scene", hint="")]
    win: Annotated[float, Opt("The heroes' chance, from 0 to 1.", high=1)] = 0.5

    slow = True
    watcher = False

    def answer(self, campaign: Campaign) -> Report[Proposal]:
        proposal = proposal_for(campaign, scene_named(campaign, self.scene), self.win)
        count = f"{proposal.foes}{', as now' if proposal.is_as_now else ''}"
        price = f"Nearest to {self.win:.0%}: {proposal.cast}"
        working = filter(None, [_worded(proposal.difficulty), proposal.left_out])
        lines = [Line("headline", f"{price} ({count})"), *[Line("working", text) for text in working]]
        return Report(proposal, lines, price=price)


class CountFoes(Action, tag="foes"):
    """Give a scene so many foes. It gets fresh copies of its largest group, or loses the least of them to the wings.

    risus foes Quay 5
    """

    scene: Annotated[str, arg("The scene.", "scene", hint="")]
    count: Annotated[int, arg("How many in all.", low=1, high=limits.FIGHTERS, hint="")]

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        scene = scene_named(campaign, self.scene)
        if not (foes := ranked(foes_in(campaign, scene))):
            raise Refusal(f"{scene.title} has no foe to copy. Add one first.")
        leaving = {one.id: tuple(id for id in one.scenes or () if id != scene.id) for one in foes[self.count :]}
        scenes.move(campaign, ask, leaving)
        names, model = FreeNames(campaign), replace(fresh(foes[-1]), scenes=(scene.id,))
        campaign.check_room(self.count - len(foes))
        for _ in range(self.count - len(foes)):
            name, group = names.take(model.name_for_copies.name, grouped=model.name_for_copies.grouped)
            campaign.put(copy := replace(model, id=campaign.new_id(), name=name, group=group).with_devotion(works=()))
            if scene.id == campaign.staged:
                ask.tell(COMES_ON, copy.who)
        ask.tell(
            FOES_COUNTED, title=scene.title, cast=word_cast((one.name, one.group) for one in foes_in(campaign, scene))
        )
