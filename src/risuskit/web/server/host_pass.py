"""The host's own link, which opens the list of campaigns and so all of them."""

import secrets
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

from risuskit.refusal import Refusal

_FILE = "home-link"
_ID_BYTES, _SECRET_BYTES = 6, 32


class HostPass(NamedTuple):
    id: str
    secret: str

    @classmethod
    def new(cls) -> Self:
        return cls(secrets.token_hex(_ID_BYTES), secrets.token_hex(_SECRET_BYTES))

    @classmethod
    def kept_in(cls, folder: Path, *, renew: bool = False) -> Self:
        """Loads or makes the pass, beside the campaigns that it opens. If it cannot be kept, it serves for one run."""
        path, fresh = folder / _FILE, cls.new()
        with suppress(OSError, ValueError):
            id, secret = (bytes.fromhex(part) for part in path.read_text(encoding="ascii").split())
            if (len(id), len(secret)) == (_ID_BYTES, _SECRET_BYTES) and not renew:
                return cls(id.hex(), secret.hex())
        try:
            folder.mkdir(parents=True, exist_ok=True)
            path.touch(0o600)
            path.write_text(" ".join(fresh), encoding="ascii")
        except OSError as error:
            if renew and path.exists():  # the old link would work again at the next start
                raise Refusal(
                    f"The home link cannot be renewed: {path} cannot be written ({error.strerror})."
                ) from None
        return fresh

    @property
    def base(self) -> str:
        return f"/home/{self.id}/"

    @property
    def link(self) -> str:
        return f"{self.base}?key={self.secret}"
