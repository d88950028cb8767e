"""The addresses at which the room can be reached, and those that it answers to."""

import ipaddress
import re
import socket
from dataclasses import dataclass, field
from functools import lru_cache
from urllib.parse import urlsplit

from facedown.core.errors import UserError, quote

EVERYWHERE = ("0.0.0.0", "::")
# Linux and macOS give an adapter a short name, and Windows a description.
_VIRTUAL = re.compile(
    r"^(anpi|awdl|br-|bridge|cni|docker|feth|flannel|gif|ham|ipsec|llw|lx[cd]br|podman|ppp|stf|tap"
    r"|tun|utun|vbox|veth|virbr|vmenet|vmnet|vnic|wg|zt)"
    r"|anyconnect|fortinet|globalprotect|hamachi|loopback|nordlynx|pangp|tailscale|tunnel|virtual"
    r"|vpn|warp|wintun|wireguard|zerotier",
    re.IGNORECASE,
)


def read_public_url(text: str) -> str:
    """A URL that ends in a slash. It may have a path, if the proxy strips that."""
    text = text.strip()
    try:
        parts = urlsplit(text)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or parts.query or parts.fragment or parts.username or not text.isascii():
        raise UserError(f"--public-url must be like https://cards.example.org, not {quote(text)}.")
    if is_loopback(parts.hostname or ""):
        raise UserError("--public-url must be an address that friends can reach, not this one.")
    netloc = parts.netloc.lower().removesuffix(":443" if parts.scheme == "https" else ":80")
    return f"{parts.scheme}://{netloc}{parts.path.rstrip('/')}/"


def _ip(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def is_loopback(name: str) -> bool:
    address = _ip(name)
    return address.is_loopback if address else name == "localhost"


def _own_addresses() -> dict[str, bool]:
    """This machine's IPv4 addresses, and whether each is a virtual adapter's. Nothing is sent."""
    import ifaddr

    return {
        ip.ip: any(_VIRTUAL.search(name) for name in (adapter.nice_name, ip.nice_name))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    }


def lan_addresses() -> list[str]:
    """The addresses to offer to friends, with the likeliest home network first.

    One that ends in .1 is a router's, so this machine has it on a network of its own making. A
    virtual adapter with any other may be all there is, as when Hyper-V takes over the real one.
    """
    own = _own_addresses()
    real = [address for address, virtual in own.items() if not virtual]
    found = real or [address for address in own if not address.endswith(".1")]
    return sorted(found, key=lambda ip: (ip.endswith(".1"), not ip.startswith("192.168."), ip))


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


@dataclass(eq=False)
class Addresses:
    host: str
    port: int
    public_url: str | None = None
    opened: list[str] = field(default_factory=list)  # Listened on as well, since the start.

    @property
    def local(self) -> str:
        """For a browser on this machine."""
        return url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host), self.port)

    def lan(self) -> list[str]:
        """For other devices on the same network. A laptop's address changes, so this looks anew."""
        if self.host in EVERYWHERE:
            return [url_of(address, self.port) for address in lan_addresses()]
        if not is_loopback(self.host):
            return [self.local]
        still_ours = lan_addresses() if self.opened else []
        return [url_of(address, self.port) for address in still_ours if address in self.opened]

    def for_guests(self, host_header: str) -> str | None:
        """Where to send the friends of someone who came by this Host. Never to loopback."""
        if self.public_url:
            return self.public_url
        came_by = f"http://{host_header}/"
        if self.host in EVERYWHERE and came_by in (url_of(a, self.port) for a in _own_addresses()):
            return came_by  # Even a VPN's: whoever chose it has friends there.
        return next(iter(self.lan()), None)

    @lru_cache(maxsize=64)  # noqa: B019 (there is one of these for the life of the process)
    def answers_to(self, host_header: str) -> bool:
        """Another site can point a name of its own at us, but it can't own an IP address."""
        try:
            name = urlsplit("//" + host_header).hostname or ""
        except ValueError:
            return False
        names = {"localhost", self.host.lower(), urlsplit(self.public_url or "").hostname}
        if self.opened or not is_loopback(self.host):
            machine = socket.gethostname().lower()
            names |= {machine, machine.split(".")[0] + ".local"}
        return name in names or _ip(name) is not None

    def is_own_page(self, origin: str, host_header: str) -> bool:
        if origin in (f"http://{host_header}", f"https://{host_header}"):
            return True
        public = urlsplit(self.public_url or "")
        return bool(self.public_url) and origin == f"{public.scheme}://{public.netloc}"
