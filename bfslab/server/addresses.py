"""Where the app can be reached, and by whom."""

import re
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from socket import AF_INET, AF_INET6
from typing import Literal
from urllib.parse import urlsplit

Address = IPv4Address | IPv6Address
Reach = Literal["computer", "room", "anywhere"]

DEFAULT_HOST, DEFAULT_PORT = "127.0.0.1", 8501
_LOOPBACK = re.compile(r"(.+\.)?localhost|127(\.[0-9]+){3}|::1?|0\.0\.0\.0")


def network_addresses(version: int) -> list[Address]:
    """This computer's addresses on its networks, from the system's own tables. `::` takes IPv4 too."""
    import psutil

    families = (AF_INET,) if version == 4 else (AF_INET, AF_INET6)
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    found = [
        ip_address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name not in down and entry.family in families
    ]
    return [address for address in found if not (address.is_loopback or address.is_link_local)]


def as_host(address: Address) -> str:
    return str(address) if address.version == 4 else f"[{address}]"


def reach_of(url: str) -> Reach:
    host = urlsplit(url).hostname or ""
    if _LOOPBACK.fullmatch(host):
        return "computer"
    with suppress(ValueError):
        return "anywhere" if ip_address(host).is_global else "room"
    return "room" if host.endswith(".local") or "." not in host else "anywhere"


def urls_for_others(url: str, listening_on: str | None) -> list[str]:
    """A teacher who serves a room has the app open on loopback, which is of no use to a student."""
    if reach_of(url) != "computer" or listening_on not in ("0.0.0.0", "::"):
        return [url]
    parts = urlsplit(url)
    port = f":{parts.port}" if parts.port else ""
    addresses = network_addresses(ip_address(listening_on).version)
    return [parts._replace(netloc=as_host(each) + port).geturl() for each in addresses] or [url]
