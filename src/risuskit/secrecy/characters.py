"""A character as a player may see them."""

from msgspec.structs import replace

from risuskit.parts.character import TEXTS
from risuskit.parts.effects import Effect, effects_seen_by
from risuskit.rules.character import Character
from risuskit.viewer import Viewer


def character_seen_by(character: Character, viewer: Viewer) -> Character | None:
    """Each field that may be seen is named here or says so in its `Text`, so that a new one is the GM's."""
    if character.id in viewer.unseen:
        return None
    known = character.without_secret_effects()
    effects = effects_seen_by(viewer, known.effects)
    seen = Character(
        character.id,
        character.name,
        group=character.group,
        dead=character.dead,
        hero=character.hero,
        offered=character.offered,
        awaits_gm=character.awaits_gm,
    )
    seen = replace(seen, picture=character.picture) if character.picture else seen
    if not character.hero:
        side = character.shown_side(serves_a_hero=character.master in viewer.heroes)
        seen = replace(seen, allegiance=side, seems=side or "unknown")
    if not character.shows_numbers_to(viewer):
        marks = [
            Effect(one.id, one.name, harmful=one.harmful, scene=one.scene, ends=one.ends, puts=one.puts, site=one.site)
            for one in effects
            if not one.embodied
        ]
        seen = replace(seen, seen_harm=character.seen_harm)
        stance = character.stance.from_outside(viewer.unseen, out=character.out)
        return replace(seen, stance=stance, effects=tuple(marks), veil=tuple(character.conditions))
    # The prose of an adventure is the GM's, even when the numbers are shown.
    open_to: tuple[str, ...] = ("numbers", "hero") if character.hero else ("numbers",)
    open_to += ("holder",) if character.hero and character.id in viewer.held else ()
    seen = replace(seen, **{name: getattr(character, name) for name, text in TEXTS.items() if text.seen in open_to})
    return replace(
        seen,
        cliches=tuple(replace(cliche, used=False) for cliche in known.cliches),  # which a secret roll would set
        first_roll=character.first_roll if character.hero else "made",
        allowed=character.allowed if character.awaits_gm else (),
        gear=character.gear,
        lucky_shots=character.lucky_shots,
        full_lucky_shots=character.full_lucky_shots,
        quests=character.quests,
        sidekicks=character.sidekicks,
        counters=tuple(counter for counter in character.counters if counter.seen_by(viewer)),
        stance=known.stance.without(viewer.unseen),
        secret=character.secret,
        shown=character.shown,
        effects=effects,
        body=character.body and character.body.seen_by(viewer),
        devotion=character.devotion.seen_by(viewer),
        wizardry=character.wizardry.seen_by(viewer),
    )
