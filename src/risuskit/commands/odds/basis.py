"""Whether a fight's odds could have changed, for a page that would rather not ask them again."""

from hashlib import blake2b
from typing import Annotated

from msgspec import msgpack

from risuskit.campaign.forecast import bearing_on
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Query, arg
from risuskit.wording.report import Report


class FightBasis(Query[str]):
    """A digest that stays the same only while the odds among these fighters do. It is empty if none can be made."""

    fighters: Annotated[tuple[int, ...], arg("Their ids.")]
    choices: Annotated[str, arg("Whatever else the page's question rests on.")]

    def answer(self, campaign: Campaign) -> Report[str]:
        basis = bearing_on(campaign, [campaign.characters[id] for id in self.fighters if id in campaign.characters])
        return Report(blake2b(msgpack.encode((basis, self.choices)), digest_size=12).hexdigest() if basis else "", [])
