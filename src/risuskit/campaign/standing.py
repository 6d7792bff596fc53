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


def in_contest(campaign: Campaign, character: Character, besides: int | None = None) -> bool:
    """They and someone that they have exchanged with both still stand."""
    foes = [campaign.characters.get(id) for id in character.stance.foes if id != besides]
    return not character.out and any(foe and not foe.out for foe in foes)


def fight_around(campaign: Campaign, character: Character) -> Fight | None:
    """The fight that bears on what they do now. One between its slow rounds does not, nor one hidden from them."""
    fight = campaign.fight_in_play
    return fight if fight and (campaign.is_hidden(character) or not fight.secret) else None


def fall_out(campaign: Campaign) -> None:
    """The one place where a curse, a shape or the end of a boost puts someone out, so that no spell has to."""
    if not (fight := campaign.fight):
        return
    for change in campaign.changes():
        before, after = change.before, change.after
        if isinstance(after, Fight) and not (isinstance(before, Fight) and before.contest == after.contest):
            campaign.put(*[out_if_beaten(one, fight.contest) for one in fighters(campaign) if _has_joined(one, fight)])
        elif isinstance(after, Character):
            exposed = isinstance(before, Character) and before.has_dice(fight.contest) and fight_around(campaign, after)
            if _has_joined(after, fight) or (exposed and not after.has_dice(fight.contest)):
                campaign.put(out_if_beaten(campaign.characters[after.id], fight.contest))


def _has_joined(character: Character, fight: Fight) -> bool:
    """With a cliché, or on lent dice."""
    return character.stance.using is not None and (character.stance.using != NO_CLICHE.id or fight.lent)


def heroes_to_act(campaign: Campaign) -> list[Character]:
    """Those in the fight who still have their action for this round."""
    fight = campaign.fight_in_play
    if fight is None:
        return []
    return [one for one in involved_in(campaign, fight) if one.hero and not (one.out or one.id in fight.attacked)]
