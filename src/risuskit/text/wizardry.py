"""A magician's or a spirit's state, in words."""

from risuskit.campaign.magic_views import SpiritView, WizardView
from risuskit.text.phrases.phrase import counted


def word_wizardry(wizard: WizardView) -> list[str]:
    """What Rank, Wards and Energy alone do not say."""
    wards = [ward.name + f" ({counted(ward.fractures, 'fracture')})" * bool(ward.fractures) for ward in wizard.wards]
    facts = {
        wizard.title: wizard.rank,
        f"warded by {', '.join(wards)}": wards,
        f"Injuries {wizard.injuries}": wizard.injuries,
        f"chanting for {counted(wizard.chant or 0, 'more round')}": wizard.chant,
        "the Sigil is ready": wizard.chant == 0,
    }
    return [fact for fact, holds in facts.items() if holds] + (_word_spirit(wizard.spirit) if wizard.spirit else [])


def _word_spirit(spirit: SpiritView) -> list[str]:
    daimon = spirit.daimon
    facts = {
        "bound" if spirit.bound else "unbound": True,
        f"{spirit.build}, Evasion {spirit.evasion:+}": spirit.evasion,
        f"Down {counted(spirit.downs, 'time')}": spirit.downs,
        "at double strength": spirit.mighty,
        "apart from its master": daimon and not daimon.connected,
        "in sight of a fire": daimon and daimon.fire == "present",
        "near a flame": daimon and daimon.fire == "near",
        "in darkness": daimon and daimon.dark,
        "under a light": daimon and daimon.lit,
    }
    return [fact for fact, holds in facts.items() if holds]
