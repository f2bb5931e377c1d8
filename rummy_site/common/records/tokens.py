"""Unguessable text, and digests of it."""

import hashlib
import re
import secrets

_TOKEN = re.compile(r"[\w-]{1,64}", re.ASCII)


def new_id() -> str:
    # Hex, because chat apps drop a dash or an underscore from the end of a link.
    return secrets.token_hex(12)


def new_secret() -> str:
    return secrets.token_hex(20)


def could_be_token(text: str) -> bool:
    """Keeps out what a database would choke on, such as NUL."""
    return _TOKEN.fullmatch(text) is not None


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()
