"""Reads environment variables, and refuses a wrong one before it can do harm."""

import os
import re
from ipaddress import IPv4Network, IPv6Network, ip_network

_HOST = re.compile(r"\*|\.?[a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:.]+\]", re.ASCII | re.IGNORECASE)
_SWITCH = {"1": True, "on": True, "true": True, "0": False, "off": False, "false": False}
_MAKE_A_KEY = "Make one with: openssl rand -hex 32"


class SettingError(Exception):
    """The message is one line for the person at the terminal, and holds no secret."""


def switch(name: str, *, default: bool = False) -> bool:
    text = os.environ.get(name, "").strip()
    if text and text.lower() not in _SWITCH:
        raise SettingError(f"{name} must be on or off (or 1 or 0), not {text!r}.")
    return _SWITCH.get(text.lower(), default)


def whole_number(name: str, *, default: int) -> int:
    text = os.environ.get(name, "").strip()
    if text and not re.fullmatch(r"[0-9]{1,9}", text):
        raise SettingError(f"{name} must be a whole number, not {text!r}.")
    return int(text or default)


def host_names(name: str) -> list[str]:
    hosts = _items(name)
    for host in hosts:
        if not _HOST.fullmatch(host):
            raise SettingError(
                f"{name} holds {host!r}, which is not a host name. Give rummy.example.org, "
                "or .example.org for a whole domain, with no scheme, port or path."
            )
    return hosts


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    return [_network(name, text) for text in _items(name)]


def check_ready_for_https(secret_key: str) -> None:
    """What a public site can't do without."""
    if switch("RUMMY_DEBUG"):
        raise SettingError("RUMMY_DEBUG shows the site's insides. Unset it to use RUMMY_HTTPS.")
    if not host_names("RUMMY_ALLOWED_HOSTS"):
        raise SettingError("RUMMY_HTTPS needs RUMMY_ALLOWED_HOSTS, such as rummy.example.org.")
    if not networks("RUMMY_TRUSTED_PROXIES"):
        raise SettingError(
            "RUMMY_HTTPS needs RUMMY_TRUSTED_PROXIES: the proxy's address, such as 127.0.0.1."
        )
    if os.environ.get("DATABASE_URL") and not os.environ.get("RUMMY_SECRET_KEY"):
        raise SettingError(
            "RUMMY_HTTPS with DATABASE_URL needs RUMMY_SECRET_KEY, the same on every server. "
            + _MAKE_A_KEY
        )
    # The measure that Django's own check uses.
    if len(secret_key) < 50 or len(set(secret_key)) < 5:
        raise SettingError(f"RUMMY_SECRET_KEY needs 50 or more random characters. {_MAKE_A_KEY}")


def _network(name: str, text: str) -> IPv4Network | IPv6Network:
    try:
        network = ip_network(text)
    except ValueError:
        raise SettingError(
            f"{name} holds {text!r}, which is neither an address like 10.0.0.5 "
            "nor a network like 10.0.0.0/24."
        ) from None
    if network.prefixlen == 0:
        raise SettingError(f"{name} holds {text!r}, which is everyone. Name only your proxies.")
    return network


def _items(name: str) -> list[str]:
    return os.environ.get(name, "").replace(",", " ").split()
