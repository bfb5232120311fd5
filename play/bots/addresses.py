"""Which webhook addresses we will call. A stranger's must not lead into the host's own network."""

import socket
from collections.abc import Callable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import quote, urlsplit

SETTING = "ACROSSWORDS_ALLOW_PRIVATE_WEBHOOKS"
_NAT64 = ip_network("64:ff9b::/96")
_PUBLIC_IPV6 = ip_network("2000::/3")
_NOT_PUBLIC = ip_network("192.0.0.0/24")  # older Pythons count most of it as global

Resolver = Callable[[str], list[str]]


class AddressError(ValueError):
    pass


class Target(NamedTuple):
    is_secure: bool
    host: str
    port: int
    path: str


def system_resolver(host: str) -> list[str]:
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(str(entry[4][0]) for entry in found))


def parse_url(url: str) -> Target:
    try:
        parts = urlsplit(url)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        path = quote(parts.path + (f"?{parts.query}" if parts.query else ""), "/?&=%:@!$'()*+,;~")
    except ValueError:
        raise AddressError("The webhook address is not a valid URL.") from None
    if parts.scheme not in ("http", "https") or not host or not url.isprintable() or " " in url:
        raise AddressError("The webhook address must be an http:// or https:// URL.")
    if port == 0:
        raise AddressError("The webhook address cannot have port 0.")
    if parts.username is not None:
        raise AddressError(
            "The webhook address cannot hold a user name. Check our signature instead."
        )
    is_secure = parts.scheme == "https"
    return Target(
        is_secure, host, port or (443 if is_secure else 80), path if parts.path else f"/{path}"
    )


def check_public(addresses: list[str]) -> None:
    if not all(_is_public(ip_address(address)) for address in addresses):
        raise AddressError(
            "The webhook address leads to a loopback, private or link-local network. "
            "Give one that can be reached from the internet. "
            f"If this server is yours, you can allow it with {SETTING}=on."
        )


def _is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv6Address):
        inner = (
            IPv4Address(address.packed[-4:])
            if address in _NAT64
            else address.ipv4_mapped or address.sixtofour
        )
        return _is_public(inner) if inner else address.is_global and address in _PUBLIC_IPV6
    return address.is_global and not address.is_multicast and address not in _NOT_PUBLIC
