"""Ports and addresses of this computer."""

import socket
import struct
import sys
from contextlib import suppress
from ipaddress import IPv4Address

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"  # noqa: S104

# Containers, virtual machines and VPNs have addresses that no phone can reach.
_VIRTUAL_INTERFACES = ("br-", "docker", "lxc", "lxd", "tun", "veth", "virbr", "vmnet", "wg")


def is_listening(port: int, host: str = LOOPBACK) -> bool:
    with suppress(OSError), socket.create_connection((host, port), timeout=1):
        return True
    return False


def reachable_at(host: str) -> str:
    """Where this computer finds its own server that listens on `host`."""
    return {EVERY_INTERFACE: LOOPBACK, "::": "::1"}.get(host, host)


def lan_addresses() -> list[str]:
    """This computer's addresses, the likeliest to be on the home Wi-Fi first."""
    addresses = {IPv4Address(text) for text in _own_addresses()}
    reachable = [each for each in addresses if not (each.is_loopback or each.is_link_local)]
    # Of the private ranges, home routers favour 192.168, the highest.
    reachable.sort(key=lambda address: (address.is_private, address), reverse=True)
    return [str(address) for address in reachable]


def _own_addresses() -> list[str]:
    if sys.platform == "linux":
        # The host name usually stands for loopback here, so ask each interface.
        names = [name for _, name in socket.if_nameindex()]
        real = [name for name in names if not name.startswith(_VIRTUAL_INTERFACES)]
        return [address for name in real if (address := _address_of(name))]
    with suppress(OSError):
        return socket.gethostbyname_ex(socket.gethostname())[2]
    return []


def _address_of(interface: str) -> str | None:
    import fcntl  # noqa: PLC0415 - Windows has none.

    get_address = 0x8915  # SIOCGIFADDR, which fills in a `struct ifreq`.
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        reply = fcntl.ioctl(probe, get_address, struct.pack("40s", interface.encode()))
        return socket.inet_ntoa(reply[20:24])
    return None
