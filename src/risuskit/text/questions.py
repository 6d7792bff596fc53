"""The wording of the choices that rules ask for."""

from risuskit.dice.ask import Choice

QUESTIONS = {
    "volunteer": "Who in {who}'s team volunteers to take double, for vengeance?",
    "takes": "Who in {who}'s team takes the loss?",
}


def word_choice(choice: Choice) -> str:
    return QUESTIONS[choice.purpose].format(who=choice.who.name if choice.who else "")
