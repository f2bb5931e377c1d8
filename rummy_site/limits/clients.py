"""Who counts as one client."""

from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network

__all__ = ["client_at"]


def client_at(address: str) -> str:
    return _home_of(address) if ":" in address else address


@lru_cache(maxsize=1024)
def _home_of(address: str) -> str:
    """A home is given a whole /64, and a phone may change its address within it at will."""
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
