"""Who is in the fight, and who is out of it."""

from risuskit.campaign.entities import Fight
from risuskit.campaign.state import Campaign
from risuskit.parts.cliche import NO_CLICHE
from risuskit.rules.character import Character
from risuskit.rules.combat.losses import out_if_beaten


def fighters(campaign: Campaign) -> list[Character]:
    return [character for character in campaign.characters.values() if character.stance.using is not None]


def involved_in(campaign: Campaign, fight: Fight) -> list[Character]:
    """The fighters, and anyone who has taken part by a shot or a spell."""
    involved = {*fight.involved, *fight.exerted, *fight.assailed}
    return [one for one in campaign.characters.values() if one.stance.using is not None or one.id in involved]


def fight_around(campaign: Campaign, character: Character) -> Fight | None:
    """Returns the fight that bears on what the character does now, unless it is hidden from them."""
    fight = campaign.fight
    return fight if fight and (campaign.is_hidden(character) or not fight.secret) else None


def fall_out(campaign: Campaign) -> None:
    """Puts out whoever a curse, a shape or the end of a boost has left with no dice, so no spell has to."""
    if not (fight := campaign.fight):
        return
    for change in campaign.changes():
        before, after = change.before, change.after
        if isinstance(after, Fight) and not (isinstance(before, Fight) and before.contest == after.contest):
            campaign.put(
                *[out_if_beaten(one, fight.contest_of(one)) for one in fighters(campaign) if _has_joined(one, fight)]
            )
        elif isinstance(after, Character):
            contest = fight.contest_of(after)
            if _has_joined(after, fight) or (
                isinstance(before, Character)
                and not after.has_dice(contest)
                and before.has_dice(contest)
                and fight_around(campaign, after)
            ):
                campaign.put(out_if_beaten(campaign.characters[after.id], contest))


def _has_joined(character: Character, fight: Fight) -> bool:
    """Whether the character has joined the fight, with a cliché or on lent dice."""
    return character.stance.using is not None and (character.stance.using != NO_CLICHE.id or fight.lent)


def heroes_in(campaign: Campaign) -> list[Character]:
    """Those who have a turn in each round: all who are present and can act, but for any who sit the fight out."""
    fight = campaign.fight
    if fight is None:
        return []
    company = involved_in(campaign, fight) if fight.secret else campaign.present()
    return [
        one
        for one in company
        if one.hero and fight_around(campaign, one) and not (one.out or one.id in fight.sitting_out)
    ]


def heroes_to_act(campaign: Campaign) -> list[Character]:
    """Returns the heroes in the fight who have neither acted nor passed in this round."""
    fight = campaign.fight or Fight()
    return [one for one in heroes_in(campaign) if one.id not in fight.attacked + fight.passed]
