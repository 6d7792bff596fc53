"""The wording of the choices and rolls that people are asked for."""

from collections.abc import Mapping, Sequence

from risuskit import supplements
from risuskit.campaign.seats import RollContext
from risuskit.dice.ask import Choice
from risuskit.dice.questions import Question
from risuskit.dice.typed_rolls import TypedRoll
from risuskit.events import Event, Who
from risuskit.events.scenes import PURPOSE

_MOST_NAMED = 3
_QUESTIONS = {
    "loss": "{who}'s team is hit. Who takes the loss? A volunteer takes double, and earns vengeance.",
    "takes": "Who in {who}'s team takes the loss?",
    "team-up": "{whom} wants to team up with {who}.",
    "bleeding": "Does {who}'s wound bleed?",
    "casting cliché": "With which cliché does {who} cast it?",
    "changed cliché": "Which of {who}'s clichés does the spell change?",
}
_ANSWERS = {"team-up": {"no": "No, thanks", "yes": "Team up"}}


def every_question() -> dict[str, str]:
    """The template of each question, by the purpose of its choice."""
    every = [getattr(one.load("events"), "QUESTIONS", {}) for one in supplements.installed()]
    return _QUESTIONS | {purpose: text for one in every for purpose, text in one.items()}


def word_choice(choice: Choice) -> str:
    who = choice.about or choice.who
    text = _QUESTIONS.get(choice.purpose) or every_question()[choice.purpose]
    whom = choice.against.name if choice.against else ""
    spell = f"{choice.spell or 'the spell'} from {whom}" if whom else "the spell"
    return text.format(who=who.name if who else "", whom=whom or "Someone", spell=spell)


def word_answers(choice: Choice) -> dict[str, str]:
    """What a button says, for each option that is only a word to type."""
    every = [_ANSWERS, *[getattr(one.load("events"), "ANSWERS", {}) for one in supplements.installed()]]
    return next((answers[choice.purpose] for answers in every if choice.purpose in answers), {})


def word_roll_asked(question: Question, occasion: RollContext, story: Sequence[Event]) -> str:
    who, parts = question.who, filter(None, [question.key[1], _against(question, occasion)])
    return f"Roll {question.pool}{f' for {who.name}' if who else ''}: {', '.join(parts)}{_purpose(story)}."


def word_roll_heading(question: Question, occasion: RollContext) -> str:
    """What a roll is for and against, without its dice or its roller."""
    text = " ".join(filter(None, [question.key[1], _against(question, occasion)]))
    return text[:1].upper() + text[1:]


def _against(question: Question, occasion: RollContext) -> str:
    who, tn = question.who, occasion.tn if question.target is None else question.target
    is_actor = bool(who and any(one.id == who.id for one in occasion.actors))
    is_other = bool(who and any(one.id == who.id for one in occasion.others))
    if is_actor and not is_other and occasion.others:
        return f"{'on' if occasion.is_spell else 'against'} {_names(occasion.others)}"
    if is_other and not is_actor and occasion.actors:
        return f"against {_names(occasion.actors)}"
    return "" if tn is None else f"against target number {tn}"


def word_roller(who: Who | None, purpose: str) -> str:
    return who.name if who else purpose[:1].upper() + purpose[1:]


def word_typed(dice: TypedRoll) -> str:
    return f"={dice.total.value}{'!' if dice.total.mishap else ''}" if dice.total else " ".join(map(str, dice.faces))


def word_tactic_asked(
    who: Who, is_defence: bool, occasion: RollContext, story: Sequence[Event], needs: Mapping[str, int | None]
) -> str:
    if is_defence:
        return f"{word_tactic_heading(who, True, occasion)}{_purpose(story)}. How does {who.name} defend?"
    if set(needs.values()) <= {occasion.tn} - {None}:
        target = "" if occasion.tn is None else f" against target number {occasion.tn}"
        return f"{who.name} is to roll{target}{_purpose(story)}. With which cliché?"
    each = [f"{name} cannot try" if tn is None else f"{name} needs {tn}" for name, tn in needs.items()]
    return f"{who.name} is to roll{_purpose(story)}. {', '.join(each)}. With which cliché?"


def word_tactic_heading(who: Who, is_defence: bool, occasion: RollContext, *, is_you: bool = False) -> str:
    if not is_defence:
        return "The GM calls for a roll" if is_you else f"{who.name} is to roll"
    return f"{_names(occasion.actors)} {'attack' if len(occasion.actors) > 1 else 'attacks'} {'you' if is_you else who.name}"


def _names(side: Sequence[Who]) -> str:
    names = [one.name for one in side]
    return " and ".join(names) if len(names) <= _MOST_NAMED else f"{names[0]} and {len(names) - 1} others"


def purpose_of(story: Sequence[Event]) -> str:
    """What a command is for, in the words of whoever gave it."""
    return next((str(one.facts["text"]) for one in PURPOSE.among(story)), "")


def _purpose(story: Sequence[Event]) -> str:
    return f" ({text})" if (text := purpose_of(story)) else ""
