"""The wording of the choices that rules ask for."""

from risuskit.dice.ask import Choice

QUESTIONS = {
    "volunteer": "Who in {who}'s team volunteers to take double, for vengeance?",
    "takes": "Who in {who}'s team takes the loss?",
    "bleeding": "Does {who}'s wound bleed?",
    "pump against the spirit": "How many dice does {who} pump against the spirit?",
}


def word_choice(choice: Choice) -> str:
    who = choice.about or choice.who
    return QUESTIONS[choice.purpose].format(who=who.name if who else "")
