"""The names that the server goes by."""

import re
import socket
import struct
import sys
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address

from starlette.requests import HTTPConnection

from risuskit.refusal import Refusal

LOOPBACK = "127.0.0.1"
_URL = re.compile(r"(https?)://([a-z0-9.-]+)(?::([0-9]{1,5}))?/?")
_PASTED = re.compile(r"(?<![\w./@-])(https?://)?((?:[a-z0-9-]+\.)+[a-z0-9-]+(?::[0-9]{1,5})?)(?![\w@-]|[.:]\w)")
_RELAY_HEADERS = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "wg")


@dataclass
class Addresses:
    port: int
    lan: str = ""
    """This machine's address on the network, if it listens there."""
    url: str = ""
    """The origin that a proxy or a name of the host's choosing gives it."""
    tunnel: str = ""
    """The public origin of a tunnel, while one is in use."""
    is_tunnel_proven: bool = False
    """A browser has come by that origin, or `cloudflared` itself gave it."""
    tunnel_port: int = 0
    """The port on loopback that is for tunnels alone, once it has been opened."""

    @property
    def own(self) -> str:
        """The start of a link for the host."""
        return self.url or f"http://{LOOPBACK}:{self.port}"

    @property
    def nearby(self) -> str:
        """The start of a link for someone in the room."""
        return self.url or f"http://{self.lan or LOOPBACK}:{self.port}"

    @property
    def shared(self) -> str:
        """The start of a link for anyone else, wherever they are."""
        return self.tunnel or self.nearby

    def is_tunnelled(self, request: HTTPConnection) -> bool:
        """Whether a request came to the tunnel's port, which no header can fake or hide."""
        return tuple(request.scope.get("server") or ()) == (LOOPBACK, self.tunnel_port)

    def is_local(self, request: HTTPConnection) -> bool:
        """Whether a request seems to be from this computer. Behind a proxy all do, so none is trusted."""
        is_relayed = self.url or self.is_tunnelled(request)
        return not is_relayed and request.client is not None and request.client.host == LOOPBACK

    def is_misdirected(self, request: HTTPConnection) -> bool:
        """Whether a request was relayed to the host's own port, which expects no proxy."""
        if self.url or self.is_tunnelled(request):
            return False
        # A tunnel of bare bytes adds no header, but its guests' browsers give its name.
        names_tunnel = self.tunnel.endswith("//" + request.headers.get("host", "").lower())
        return (names_tunnel and self.is_local(request)) or any(name in request.headers for name in _RELAY_HEADERS)

    def origin_for(self, request: HTTPConnection) -> str | None:
        """The one origin that may use the request's Host header, if that is ours at all."""
        host = request.headers.get("host", "").lower()
        if self.is_tunnelled(request):
            # Some tunnels put the address that they deliver to in place of their own.
            names = self.tunnel.partition("://")[2], f"{LOOPBACK}:{self.tunnel_port}", f"localhost:{self.tunnel_port}"
            return self.tunnel if self.tunnel and host in names else None
        if self.url and host == self.url.partition("://")[2]:
            return self.url
        name, _, port = host.partition(":")
        if (port or "80") != str(self.port):
            return None
        if name in (LOOPBACK, "localhost") or (self.lan and _is_this_machine(name)):
            return f"http://{host}"
        return None


def _is_this_machine(name: str) -> bool:
    """Whether a host is ours, not a stranger's name that resolves here. Any address will do: Wi-Fi may change ours."""
    machine = socket.gethostname().lower().partition(".")[0]
    return name in (machine, f"{machine}.local") or bool(re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,3}){3}", name))


def read_url(text: str) -> str:
    """Returns the URL as a browser would write it in an Origin header."""
    found = _URL.fullmatch(text.lower())
    if not found:
        raise Refusal("--url is where players reach the table, with no path, such as https://risus.example.org.")
    scheme, name, port = found.groups()
    usual = port in (None, {"http": "80", "https": "443"}[scheme])
    return f"{scheme}://{name}" if usual else f"{scheme}://{name}:{port}"


def read_pasted(text: str) -> str:
    """Finds a tunnel's origin in what was pasted: a name, a link, or the line that the tunnel printed."""
    found = [
        (scheme, name) for scheme, name in _PASTED.findall(text[:2000].lower()) if not name.startswith(("127.", "0."))
    ]
    found = [one for one in found if one[0]] or found
    if not found:
        raise Refusal("Paste the public address that the tunnel gave you, such as https://example.trycloudflare.com.")
    if len({name for _, name in found}) > 1:
        raise Refusal("That has several addresses in it. Paste only the one that players are to open.")
    scheme, name = max(found)  # https, if there are both
    if not scheme and ":" in name:
        raise Refusal("Put https:// or http:// before that address, whichever the tunnel uses.")
    return read_url((scheme or "https://") + name)


def lan_addresses() -> list[str]:
    return likeliest_first(_interfaces())


def is_public(address: str) -> bool:
    return IPv4Address(address).is_global


def likeliest_first(interfaces: list[tuple[str, str]]) -> list[str]:
    """Of (interface, address) pairs, the addresses that a phone in the same room might reach."""

    def doubt(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, address = interface[0], IPv4Address(interface[1])
        is_out_of_reach = name.startswith(_VIRTUAL) or address.is_link_local
        # Windows does not say which is virtual. A network that a computer makes for itself gives it the first address.
        return is_out_of_reach, address.is_global, interface[1].endswith(".1"), not interface[1].startswith("192.168.")

    return [address for _, address in sorted(interfaces, key=doubt) if not IPv4Address(address).is_loopback]


def _interfaces() -> list[tuple[str, str]]:
    """Lists the (interface, address) pairs. It asks the system, so nothing is sent and no internet is needed."""
    found = []
    if sys.platform == "win32":
        with suppress(OSError):
            found = [("", address) for address in socket.gethostbyname_ex(socket.gethostname())[2]]
    else:
        import fcntl

        get_address = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR
        with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
            for _, name in socket.if_nameindex():
                with suppress(OSError):  # it has no address
                    answer = fcntl.ioctl(handle, get_address, struct.pack("256s", name.encode()[:15]))
                    found.append((name, socket.inet_ntoa(answer[20:24])))
    return found
