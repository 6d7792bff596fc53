"""The wording of the choices and rolls that people are asked for."""

from collections.abc import Sequence

from risuskit import supplements
from risuskit.campaign.seats import RollContext
from risuskit.dice.ask import Choice
from risuskit.dice.questions import Question
from risuskit.events import Event, Happened, Who
from risuskit.events.scenes import PURPOSE

_MOST_NAMED = 3
_QUESTIONS = {
    "loss": "{who}'s team is hit. Who takes the loss? A volunteer takes double, and earns vengeance.",
    "takes": "Who in {who}'s team takes the loss?",
    "bleeding": "Does {who}'s wound bleed?",
}


def every_question() -> dict[str, str]:
    """The template of each question, by the purpose of its choice."""
    every = [getattr(one.load("events"), "QUESTIONS", {}) for one in supplements.installed()]
    return _QUESTIONS | {purpose: text for one in every for purpose, text in one.items()}


def word_choice(choice: Choice) -> str:
    who = choice.about or choice.who
    text = _QUESTIONS.get(choice.purpose) or every_question()[choice.purpose]
    return text.format(who=who.name if who else "", from_whom=f" from {choice.against.name}" if choice.against else "")


def word_answers(choice: Choice) -> dict[str, str]:
    """What a button says, for each option that is only a word to type."""
    every = [getattr(one.load("events"), "ANSWERS", {}) for one in supplements.installed()]
    return next((answers[choice.purpose] for answers in every if choice.purpose in answers), {})


def word_roll_asked(question: Question, occasion: RollContext, story: Sequence[Event]) -> str:
    who = question.who
    is_actor = bool(who and any(one.id == who.id for one in occasion.actors))
    is_other = bool(who and any(one.id == who.id for one in occasion.others))
    parts = [question.key[1]]
    if is_actor and not is_other and occasion.others:
        parts.append(f"{'on' if occasion.is_spell else 'against'} {_names(occasion.others)}")
    elif is_other and not is_actor and occasion.actors:
        parts.append(f"against {_names(occasion.actors)}")
    elif occasion.tn is not None:
        parts.append(f"against target number {occasion.tn}")
    return f"Roll {question.pool}{f' for {who.name}' if who else ''}: {', '.join(parts)}{_purpose(story)}."


def word_tactic_asked(who: Who, is_defence: bool, occasion: RollContext, story: Sequence[Event]) -> str:
    if is_defence:
        attack = "attack" if len(occasion.actors) > 1 else "attacks"
        return f"{_names(occasion.actors)} {attack} {who.name}{_purpose(story)}. How does {who.name} defend?"
    target = "" if occasion.tn is None else f" against target number {occasion.tn}"
    return f"{who.name} is to roll{target}{_purpose(story)}. With which cliché?"


def _names(side: Sequence[Who]) -> str:
    names = [one.name for one in side]
    return " and ".join(names) if len(names) <= _MOST_NAMED else f"{names[0]} and {len(names) - 1} others"


def _purpose(story: Sequence[Event]) -> str:
    return "".join(f" ({one.facts['text']})" for one in story if isinstance(one, Happened) and one.what == PURPOSE.key)
