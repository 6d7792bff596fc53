"""Guessing what a question for the oracle wants: a yes or a no, one of two things, or ideas."""

import re
from typing import Literal

QuestionKind = Literal["yes-no", "either-or", "open"]

_VERB = (
    r"(?:(?:am|is|are|was|were|do|does|did|has|have|had|could|will|would|shall|should|may|might|must)(?:n'?t)?"
    r"|can|cannot|can't|won't|ain't)\b"
)
_ASKS_YES_OR_NO = re.compile(rf"{_VERB}|how (?:likely|probable)\b|what(?: are|'s| is) the (?:odds|chances?)\b")
_ASKS_OPENLY = re.compile(
    r"(?:(?:to|for|from|with|by|in|on|at|of|about) )?(?:who|whom|whose|what|which|why|how)\b"
    # These two also begin a condition, as in "When I knock does anyone come?"
    rf"|(?:when|where)(?:$|'s\b| (?:{_VERB}|(?:else|exactly|now|next|to|from|on earth)\b))"
    # Spanish, Portuguese, French, Italian, German, Dutch and Russian, less any word that also begins other questions.
    r"|(?:quién(?:es)?|qué|(?:a?d|de d)ónde|cuándo|cómo|cuál(?:es)?|cuánt[oa]s?|por qué|quem|o que|onde|por que"
    r"|qui|qu'est-ce|que \w+(?:-t)?-(?:ils?|elles?|on|je|nous)|où|pourquoi|comment|combien|quel(?:le)?s?"
    r"|chi|che cosa|cosa|dove|perché|quale|wer|wen|wem|wessen|wo|woher|wohin|wann|warum|wieso|wie|welche[mnrs]?"
    r"|wat|waar|waarom|hoe|кто|что|где|куда|почему|зачем|какой)\b"
)
_GERMAN_WHAT = re.compile(r"was (?:ist|sind|hat|haben|macht|passiert|geschieht|will (?:er|sie|es|der|die|das))\b")
_LEAD_IN = re.compile(r"^\W*(?:(?:and|but|so|then|now|well|ok|okay|just)\b\W*)*")


def kind_of_question(question: str) -> QuestionKind:
    """What the last sentence asks for. Anything that is in doubt takes a yes or a no."""
    sentences = re.split(r"(?<=[.!?])(?<!\b[dm]r\.)(?<!\bmrs\.)\s+", question.lower().replace("’", "'").strip())
    sentence = next((one for one in reversed(sentences) if "?" in one), sentences[-1])
    clauses = [_LEAD_IN.sub("", one).rstrip("?!.\"”' ") for one in re.split(r"[,;:—–¿]| - ", sentence)]
    first, last = clauses[0], clauses[-1]
    has_choice = bool(re.search(r"\w or (?!not\b|no\b|so\b)", last))
    # In "Who, if anyone, is there?" the verb is still the first word's.
    is_interrupted = " " not in first and _ASKS_OPENLY.match(first)
    if is_interrupted or _GERMAN_WHAT.match(first):
        return "open"
    if any(map(_ASKS_YES_OR_NO.match, clauses)):
        return "either-or" if has_choice else "yes-no"
    if _ASKS_OPENLY.match(last):
        return "open"
    if _ASKS_OPENLY.match(first):
        return "either-or" if has_choice else "open"
    return "either-or" if has_choice else "yes-no"
