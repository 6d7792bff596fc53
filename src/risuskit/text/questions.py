"""The wording of the choices that rules ask for."""

from risuskit import supplements
from risuskit.dice.ask import Choice

_QUESTIONS = {
    "loss": "{who}'s team is hit. Who takes the loss? A volunteer takes double, and earns vengeance.",
    "takes": "Who in {who}'s team takes the loss?",
    "bleeding": "Does {who}'s wound bleed?",
}


def every_question() -> dict[str, str]:
    """By the purpose of the choice."""
    return _QUESTIONS | {
        purpose: text for one in supplements.installed() for purpose, text in one.load("phrases").QUESTIONS.items()
    }


def word_choice(choice: Choice) -> str:
    who = choice.about or choice.who
    text = _QUESTIONS.get(choice.purpose) or every_question()[choice.purpose]
    return text.format(who=who.name if who else "")
