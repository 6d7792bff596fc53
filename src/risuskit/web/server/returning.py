"""Players who have lost their link and ask for their old seat, until the GM answers. None of it is stored."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from risuskit.campaign.seats import Seat
from risuskit.web.server import limits


@dataclass
class SeatClaim:
    seat: Seat
    invitation: str
    """The secret of the invitation that it came by. It lapses when that is renewed."""
    device: str
    made: float
    number: int
    """Shown to both the asker and the GM, who can so tell one asker from another."""
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    token: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    """Known only to the browser that asked."""
    answered: bool = False
    granted: str = ""
    """The seat's new secret, once the GM has let them in."""


class SeatClaims:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._claims: list[SeatClaim] = []
        self._rate = limits.RateLimiter(limits.CLAIM_RATE, clock)

    def current(self, invitation: str) -> list[SeatClaim]:
        oldest = self._clock() - limits.CLAIM_SECONDS
        self._claims = [one for one in self._claims if one.made > oldest]
        return [one for one in self._claims if one.invitation == invitation]

    def waiting(self, invitation: str) -> list[SeatClaim]:
        return [one for one in self.current(invitation) if not one.answered]

    def add(self, seat: Seat, invitation: str, device: str) -> SeatClaim:
        if len(self.waiting(invitation)) >= limits.CLAIMS or not self._rate.spend(invitation):
            raise limits.Busy("Too many are asking to come back at once. Try again in a minute.")
        taken = {one.number for one in self.current(invitation)}
        number = secrets.choice([one for one in range(100, 1000) if one not in taken])
        self._claims.append(SeatClaim(seat, invitation, device, self._clock(), number))
        return self._claims[-1]

    def drop(self, claim: SeatClaim) -> None:
        self._claims = [one for one in self._claims if one is not claim]
