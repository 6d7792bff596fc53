"""The kind of contest, which belongs to a pair of opponents. The fight only shares its rounds."""

from collections.abc import Iterable, Sequence

from risuskit.campaign.entities import Fight
from risuskit.campaign.state import Campaign
from risuskit.parts.cliche import Cliche, Contest
from risuskit.rules.character import Character
from risuskit.rules.combat.raw_faith import starts_spiritual_combat
from risuskit.rules.combat.tactic import turned_to


def contest_of(campaign: Campaign, character: Character) -> Contest:
    """Returns the kind of contest that the character was last in."""
    return (campaign.fight or Fight()).contest_of(character)


def contest_between(campaign: Campaign, one: Character, other: Character) -> Contest | None:
    """Returns a pair's contest, or None if they have not met. Both are asked, as a player may know only one's stance."""
    for first, second in ((one, other), (other, one)):
        if second.id in first.stance.foes:
            return dict(first.stance.contests).get(second.id, (campaign.fight or Fight()).contest)
    return None


def contest_for(
    campaign: Campaign,
    first: Sequence[Character],
    second: Sequence[Character],
    openers: Iterable[tuple[Character, Cliche | None]] | None = None,
) -> Contest:
    """The kind of an exchange between two sides, unless one is stated.

    `openers` has the first of each side, and the cliché that they bring. By default it is their foremost.
    """
    if kept := next(filter(None, (contest_between(campaign, one, other) for one in first for other in second)), None):
        return kept
    if starts_spiritual_combat(openers or [(side[0], side[0].foremost) for side in (first, second)]):
        return "spiritual"
    already = (contest for one in (*first, *second) for contest in _contests_of(campaign, one))
    return next((contest for contest in already if contest != "spiritual"), (campaign.fight or Fight()).contest)


def _contests_of(campaign: Campaign, character: Character) -> list[Contest]:
    """Returns the kinds of contest that the character is in, the latest first."""
    foes, usual = character.stance.foes, (campaign.fight or Fight()).contest
    noted = dict(character.stance.contests)
    kinds = [noted.get(id, usual) for id in foes]
    # A player's copy of someone whose numbers are hidden has their pairs, but not which kind was the latest.
    return [contest_of(campaign, character), *kinds] if kinds and character.veil is None else kinds


def contests_in(campaign: Campaign) -> list[Contest]:
    return list(
        dict.fromkeys(contest for one in campaign.characters.values() for contest in _contests_of(campaign, one))
    )


def opponents_of(campaign: Campaign, character: Character, contest: Contest | None = None) -> list[Character]:
    """Those with whom they are still in a contest, or in one of that kind. Both stand, and both or neither are here."""
    foes = [foe for id in character.stance.foes if (foe := campaign.characters.get(id))]
    return [
        foe
        for foe in foes
        if not (character.out or foe.out) and campaign.is_present(foe) == campaign.is_present(character)
        if contest in (None, contest_between(campaign, character, foe))
    ]


def facing(character: Character, fight: Fight, contest: Contest) -> Character:
    """Returns the character as they are on turning to an exchange of that kind of contest."""
    was = fight.contest_of(character)
    if was == contest:
        return character
    turned = turned_to(character, was, contest) if character.stance.foes else character
    return turned.with_stance(contest=None if contest == fight.contest else contest)


def paired(character: Character, fight: Fight, foes: Sequence[int], contest: Contest) -> Character:
    """Returns the character as they are after an exchange of that kind with those foes."""
    stance = character.stance
    met = (*stance.foes, *[id for id in foes if id not in stance.foes])
    kinds = dict(stance.contests) | dict.fromkeys(foes, contest)
    contests = tuple([(id, kind) for id, kind in kinds.items() if kind != fight.contest])
    is_same = (met, contests, None) == (stance.foes, stance.contests, stance.attack)
    return character if is_same else character.with_stance(foes=met, contests=contests, attack=None)
