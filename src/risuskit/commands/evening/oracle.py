"""Asking the oracle."""

from typing import Annotated, Literal

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.state import Campaign
from risuskit.commands.evening.drawing import Drawing, tables_of
from risuskit.commands.parsing.declare import Action, Opt, arg
from risuskit.dice.ask import Roll
from risuskit.dice.dealer import Dealer
from risuskit.dice.pool import Pool
from risuskit.dice.readings import FACES, TOTAL
from risuskit.events.evening import ANSWERED, ASKED, DRAWN, EITHER_OR, ORACLE_NEEDS
from risuskit.readers.oracle_questions import kind_of_question
from risuskit.refusal import Refusal
from risuskit.rules.random_tables import NEEDED, Likelihood, chance_of_yes, consult
from risuskit.wording.report import percent


class AskOracle(Action, tag="ask"):
    """Ask the oracle a question. It says yes or no, and doubles bring a twist. An open question gets prompt words.

    risus ask "Is the door locked?" --likely
    risus ask "Who is behind the door?"
    """

    question: Annotated[tuple[str, ...], arg("The question.", hint="")] = ()
    likely: Annotated[bool, Opt("A yes is two chances in three.")] = False
    unlikely: Annotated[bool, Opt("It is one in three.")] = False
    very: Annotated[bool, Opt("With either, it is five in six or one in six.")] = False
    answer: Annotated[
        Literal["yes-no", "words"] | None,
        Opt("The kind of answer, whatever else is said.", blank="whichever suits the question"),
    ] = None
    secret: Annotated[bool, Opt("Only the GM, and whoever asks, sees it.")] = False

    player = ""
    repeatable = True
    dice_order = "the oracle's two dice and then any twist's, or one for each prompt word"

    def run(self, campaign: Campaign, ask: Dealer) -> dict[str, object]:
        question, likelihood = " ".join(" ".join(self.question).split()), self._likelihood()
        limits.check(len(question), limits.MESSAGE, "letters in a message")
        if question:
            ask.tell(ASKED, question=question)
        kind = kind_of_question(question)
        if self.answer == "words" or (not self.answer and kind == "open" and likelihood == "even"):
            ask.take_lone_numbers_as_totals()
            words = Drawing(campaign, ask).draw(tables_of(campaign)["prompt"])[1]
            ask.tell(DRAWN, table="Prompt", text=words)
            return {"yes": None, "answer": words, "chance": None, "twist": None}
        roll = Roll(None, "dice for the oracle", Pool(2), replace(TOTAL, name=FACES, from_total=None), public=True)
        _, [(first, second)] = ask.throw(roll, to_come=0)
        oracle = consult(first, second, likelihood)
        answer = ("Yes" if oracle.yes else "No") + (f", {oracle.degree}…" if oracle.degree else ".")
        ask.tell(ANSWERED, answer=answer)
        if kind == "either-or":
            ask.tell(EITHER_OR)
        ask.tell(ORACLE_NEEDS, face=NEEDED[likelihood], chance=percent(chance_of_yes(likelihood)))
        twist = Drawing(campaign, ask).draw(tables_of(campaign)["twist"])[1] if oracle.twist else None
        if twist:
            ask.tell(DRAWN, table="A twist", text=twist)
        return {"yes": oracle.yes, "answer": answer, "chance": chance_of_yes(likelihood), "twist": twist}

    def _likelihood(self) -> Likelihood:
        if self.likely == self.unlikely and (self.likely or self.very):
            raise Refusal("Say either --likely or --unlikely.")
        if self.likely:
            return "very-likely" if self.very else "likely"
        return "very-unlikely" if self.very else "unlikely" if self.unlikely else "even"
