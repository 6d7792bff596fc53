"""The scenes with the heroes' chance in each, and the foes that would give them another."""

from typing import Annotated

from msgspec.structs import asdict, replace

from risuskit import limits, progress
from risuskit.campaign import scenes
from risuskit.campaign.entities import Scene
from risuskit.campaign.state import Campaign
from risuskit.campaign.views import SceneView, view_scenes
from risuskit.commands.characters.free_names import FreeNames
from risuskit.commands.parsing.declare import Action, Opt, Query, arg
from risuskit.commands.parsing.names import all_named, scene_named
from risuskit.commands.scenes.difficulty import (
    Difficulty,
    Proposal,
    Sides,
    difficulty_of,
    foes_in,
    fresh,
    proposal_for,
    ranked,
    sides_in,
    to_tune,
    with_best_at,
)
from risuskit.dice.dealer import Dealer
from risuskit.events.prep import FOE_TUNED, FOES_COUNTED
from risuskit.events.scenes import COMES_ON
from risuskit.readers.characters import one_line, word_cast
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
    only: Annotated[tuple[str, ...], Opt("List only this scene.", "scene", repeatable=True)] = ()

    slow = True

    def answer(self, campaign: Campaign) -> Report[list[RatedScene]]:
        wanted = {scene_named(campaign, title).id for title in (self.title, *self.only) if title}
        views, rated, lines = [one for one in view_scenes(campaign) if one.id in wanted or not wanted], [], []
        sides = sides_in(campaign, [campaign.all(Scene)[view.id] for view in views])
        groups = {one.name: one.group for one in campaign.characters.values()}
        for at, (view, here) in enumerate(zip(views, sides, strict=True)):
            with progress.part(at, len(views)):
                rated.append(one := _rated(campaign, here, view))
            mark = " (staged)" if view.staged else " (played)" if view.played else ""
            lines.append(Line("headline", view.title + mark))
            if view.cast:
                lines.append(Line("working", word_cast((name, groups[name]) for name in view.cast)))
            if one.difficulty or one.unrated:
                lines.append(Line("working", _worded(one.difficulty) if one.difficulty else one.unrated))
            if one.left_out:
                lines.append(Line("working", one.left_out))
            lines += [Line("plain", line) for line in view.text.splitlines() if self.title]
        return Report(rated, lines or [Line("aside", "No scenes.")])


def _rated(campaign: Campaign, here: Sides, view: SceneView) -> RatedScene:
    try:
        difficulty, unrated = difficulty_of(campaign, here), ""
    except Refusal as refusal:  # one army must not keep the other scenes from being listed
        difficulty, unrated = None, f"It cannot be rated. {refusal}"
    win = difficulty.win if difficulty else None
    return RatedScene(**asdict(view), win=win, difficulty=difficulty, unrated=unrated, left_out=here.left_out)


def _worded(difficulty: Difficulty) -> str:
    chance = f"In a fight the {difficulty.party} win {difficulty.chance}. It costs them about {difficulty.cost}."
    return f"{chance} {difficulty.factors}".rstrip()


_Foe = Annotated[
    tuple[str, ...],
    Opt("The foe or group whose dice change.", "side", repeatable=True, blank="the strongest"),
]


class OddsOfScene(Query[Proposal], tag="odds scene"):
    """Find how many foes a scene should have, or how strong one should be, for the heroes to have the chance that you want.

    risus odds scene Quay --win 0.7
    """

    tip = "`foes` makes it so."
    scene: Annotated[str, arg("The scene.", "scene", hint="")]
    win: Annotated[float, Opt("The heroes' chance, from 0 to 1.", high=1)] = 0.5
    foe: _Foe = ()

    slow = True
    watcher = False

    def answer(self, campaign: Campaign) -> Report[Proposal]:
        proposal = proposal_for(campaign, scene_named(campaign, self.scene), self.win, all_named(campaign, self.foe))
        count = f"{proposal.foes}{', as now' if proposal.is_as_now else ''}"
        price = f"Nearest to {self.win:.0%}: {proposal.cast}"
        working = filter(None, [_worded(proposal.difficulty), proposal.left_out])
        lines = [Line("headline", f"{price} ({count})"), *[Line("working", text) for text in working]]
        if other := proposal.strength:
            change = f"Or {other.foe} with {other.cliche} at {other.dice}, and not {other.dice_now}"
            lines += [Line("headline", change), Line("working", _worded(other.difficulty))]
        return Report(proposal, lines, price=price)


class CountFoes(Action, tag="foes"):
    """Give a scene so many foes, or make one of them weaker or stronger.

    It gets fresh copies of its largest group, or loses the least of them to the wings.

    risus foes Quay 5
    risus foes Quay --rating 3
    """

    scene: Annotated[str, arg("The scene.", "scene", hint="")]
    count: Annotated[int | None, arg("How many in all.", low=1, high=limits.FIGHTERS, hint="")] = None
    rating: Annotated[
        int | None, Opt("The dice of a foe's best cliché. Their others move by as many.", low=1, high=limits.POOL)
    ] = None
    foe: _Foe = ()

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        scene = scene_named(campaign, self.scene)
        if not (self.rating or (self.count and not self.foe)):
            raise Refusal("Give a number of foes, or the --rating that one of them is to have.")
        if self.rating:
            self._tune(campaign, ask, scene, self.rating)
        if self.count:
            self._count(campaign, ask, scene, self.count)

    def _tune(self, campaign: Campaign, ask: Dealer, scene: Scene, dice: int) -> None:
        if not (foes := to_tune(scene, ranked(foes_in(campaign, scene)), all_named(campaign, self.foe))):
            raise Refusal(f"{scene.title} has no foe with a cliché to change. Add one first.")
        campaign.put(*(tuned := [with_best_at(one, dice) for one in foes]))
        ask.tell(FOE_TUNED, cast=word_cast((one.name, one.group) for one in tuned), sheet=one_line(tuned[0]))

    def _count(self, campaign: Campaign, ask: Dealer, scene: Scene, count: int) -> None:
        if not (foes := ranked(foes_in(campaign, scene))):
            raise Refusal(f"{scene.title} has no foe to copy. Add one first.")
        leaving = {one.id: tuple(id for id in one.scenes or () if id != scene.id) for one in foes[count:]}
        scenes.move(campaign, ask, leaving)
        names, model = FreeNames(campaign), replace(fresh(foes[-1]), scenes=(scene.id,))
        campaign.check_room(count - len(foes))
        for _ in range(count - len(foes)):
            name, group = names.take(model.name_for_copies.name, grouped=model.name_for_copies.grouped)
            campaign.put(copy := replace(model, id=campaign.new_id(), name=name, group=group).with_devotion(works=()))
            if scene.id == campaign.staged:
                ask.tell(COMES_ON, copy.who)
        ask.tell(
            FOES_COUNTED, title=scene.title, cast=word_cast((one.name, one.group) for one in foes_in(campaign, scene))
        )
