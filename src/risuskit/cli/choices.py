"""Putting a rule's question to the person at the terminal."""

from risuskit.cli.output import Output
from risuskit.dice.questions import Answer, Undecided
from risuskit.events import for_the_gm
from risuskit.readers.names import match
from risuskit.refusal import Refusal
from risuskit.wording.events import word
from risuskit.wording.questions import word_choice
from risuskit.wording.report import Line


def decide(undecided: Undecided, output: Output, shown: int) -> list[Answer]:
    """Asks until a choice is made. `shown` counts the events that an earlier question has put on the screen."""
    options = undecided.choice.options
    listed = [Line("working", f"{number}) {option}") for number, option in enumerate(options, 1)]
    so_far = [line._replace(kind="aside", text=str(line)) for line in word(for_the_gm(undecided.events[shown:]))]
    output.lines([*so_far, Line("headline", word_choice(undecided.choice)), *listed])
    named = [(option, option) for option in options]
    numbered = {str(number): option for number, option in enumerate(options, 1)}
    while True:
        try:
            typed = input("Choose [1]: ").strip() or "1"
            return undecided.answered(numbered.get(typed) or match(typed, named, "choice"))
        except EOFError:
            raise Refusal("Cancelled. Nothing has changed.") from None
        except Refusal as refusal:
            output.refuse(refusal)
