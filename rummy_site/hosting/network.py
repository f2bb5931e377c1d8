"""Ports, addresses and connections of this computer."""

import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"  # noqa: S104

_OPEN_FILES = 10_240  # the most that macOS is sure to grant
_OTHER_FILES = 128

# Containers, virtual machines and VPNs have addresses that no phone can reach.
_VIRTUAL_INTERFACES = ("br-", "docker", "lxc", "lxd", "tun", "veth", "virbr", "vmnet", "wg")


def is_listening(port: int, host: str = LOOPBACK) -> bool:
    with suppress(OSError), socket.create_connection((host, port), timeout=1):
        return True
    return False


def reachable_at(host: str) -> str:
    """Where this computer finds its own server that listens on `host`."""
    return {EVERY_INTERFACE: LOOPBACK, "::": "::1"}.get(host, host)


def make_room_for_connections() -> int:
    """How many this process may then have. Each is an open file, often limited to 1,024."""
    if sys.platform == "win32":
        return _OPEN_FILES - _OTHER_FILES
    import resource  # noqa: PLC0415 - Windows has none.

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return allowed - _OTHER_FILES


def lan_addresses() -> list[str]:
    """This computer's addresses, the likeliest to be on the home Wi-Fi first."""
    real = [each for each in ifaddr.get_adapters() if not each.name.startswith(_VIRTUAL_INTERFACES)]
    addresses = {IPv4Address(each.ip) for adapter in real for each in adapter.ips if each.is_IPv4}
    reachable = [each for each in addresses if not (each.is_loopback or each.is_link_local)]
    # Of the private ranges, home routers favour 192.168, the highest.
    reachable.sort(key=lambda address: (address.is_private, address), reverse=True)
    return [str(address) for address in reachable]
