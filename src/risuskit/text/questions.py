"""The wording of the choices that rules ask for."""

from risuskit.dice.ask import Choice

QUESTIONS = {
    "loss": "{who}'s team is hit. Who takes the loss? A volunteer takes double, and earns vengeance.",
    "takes": "Who in {who}'s team takes the loss?",
    "bleeding": "Does {who}'s wound bleed?",
    "pump against the spirit": "How many dice does {who} pump against the spirit?",
    "resistance": "Does {who} get a resistance roll?",
    "backlash": "Is there a backlash on {who}?",
    "ward": "Which of {who}'s wards meets the spell?",
    "contest the spell": "How does {who} contest the spell?",
    "opposite nature": "Is {who}'s counter-spell of the opposite nature?",
    "opposite function": "Does {who}'s counter-spell have the opposite function?",
    "the same nature or function": "Does {who}'s counter-spell have the same nature or function?",
}


def word_choice(choice: Choice) -> str:
    who = choice.about or choice.who
    return QUESTIONS[choice.purpose].format(who=who.name if who else "")
