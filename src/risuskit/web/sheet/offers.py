"""What can be done from a sheet: the few things that fit the moment, and the rest in its menu."""

from risuskit.campaign.views import CampaignView
from risuskit.web.forms.declared import SheetOffer, forms_in_play
from risuskit.web.sheet.standing import Standing


def offers_for(view: CampaignView, row: Standing) -> dict[str, list[SheetOffer]]:
    """By the heading that they have in the menu. Those that are not `in_menu` stand on the sheet instead."""
    is_gm = row.role == "gm"
    if not (is_gm or row.mine):
        is_available = row.role == "player" and row.who.offered and not row.holder
        return {"": [SheetOffer("claim", f"Play {row.who.name}")]} if is_available else {}
    supplements = [offer for forms in forms_in_play(view) for offer in forms.sheet_offers(view, row.who)]
    in_play = [offer for offer in [*_in_play(view, row), *supplements] if is_gm or not offer.gm]
    return {"In play": in_play} | ({"What players see": _seen(row), "Character": _kept(view, row)} if is_gm else {})


def _fitting(offers: dict[SheetOffer, object]) -> list[SheetOffer]:
    return [offer for offer, fits in offers.items() if fits]


def _in_play(view: CampaignView, row: Standing) -> list[SheetOffer]:
    who = row.who
    is_resting = not view.fight and not who.dead
    is_hurt = any(one.current < one.usable for one in who.cliches) or (who.life or 0) < (who.full_life or 0)
    is_between_scenes = is_resting and not (view.scene or who.helpless)
    leaving = f"Leave the team? {who.name} drops to 0 dice, and is out of this fight."
    return _fitting(
        {
            SheetOffer("heal", "Heal", in_menu=not (is_resting and is_hurt), gm=True): True,
            SheetOffer("advance", "Advance", gm=True): who.hero and who.may_advance and is_between_scenes,
            SheetOffer("leave", "Leave team", in_menu=True, warning=leaving if view.fight else ""): row.team,
            SheetOffer("disband", "Disband team", in_menu=True, gm=True): row.team,
            SheetOffer("pay", "Pay", "giver", in_menu=True): who.tracks,
        }
    )


def _seen(row: Standing) -> list[SheetOffer]:
    who = row.who
    is_unheld = who.hero and not row.holder
    hide_numbers = "Keep numbers hidden" if who.secret else "Hide numbers"
    show_numbers = "Show numbers once revealed" if who.secret else "Show numbers"
    return _fitting(
        {
            SheetOffer("reveal", "Reveal with numbers" if who.numbers_open else "Reveal"): who.secret,
            SheetOffer("hide", "Hide", in_menu=True): not who.secret,
            SheetOffer("hide --numbers", hide_numbers, in_menu=True): who.numbers_open,
            SheetOffer("reveal --numbers", show_numbers, in_menu=True): not who.numbers_open,
            SheetOffer("offer --withdraw", "Stop offering", in_menu=True): is_unheld and who.offered,
            SheetOffer("offer", "Reveal and offer" if who.secret else "Offer to players", in_menu=True): (
                is_unheld and not who.offered
            ),
        }
    )


def _kept(view: CampaignView, row: Standing) -> list[SheetOffer]:
    who = row.who
    return _fitting(
        {
            SheetOffer("move", "Bring into the scene in play"): who.off_stage and view.scene,
            SheetOffer("keep", "Keep this extra"): who.walk_on,
            SheetOffer("side", "Change side", "who", in_menu=True): True,
            SheetOffer("hero --off", "No longer a hero", in_menu=True): who.hero,
            SheetOffer("hero", "Make a hero", in_menu=True): not who.hero,
            SheetOffer("move --off", "Send out of this scene", in_menu=True): not (who.hero or who.off_stage),
            SheetOffer("move", "Move to a scene", "who", in_menu=True): not who.hero,
            SheetOffer("copy", "Copy", in_menu=True): True,
        }
    )
