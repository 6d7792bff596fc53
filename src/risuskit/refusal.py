"""The one kind of error that users see."""


class Refusal(Exception):
    """A request that has no meaning or breaks a rule. The message says why, and nothing has changed."""


class Unknown(Refusal):
    """A name matches nothing."""


class Ambiguous(Refusal):
    """A name matches more than one thing."""


class Salvageable(Refusal):
    """A campaign file is damaged, in a part that `Table.salvage` may do without."""


class WrongDice(Refusal):
    """Dice that were typed do not fit the roll. It speaks only of that roll, so whoever typed them may hear it."""
