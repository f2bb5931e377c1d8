"""Keeps out of the logs whatever would let their reader into a sheet, a game or the database."""

import logging
import re

from django.conf import settings

_HIDDEN = "[hidden]"
# Ids, keys, cookies and seeds are all 24 or more hex digits. A link cut short is nearly as good.
_TOKEN = re.compile(r"[0-9a-f]{16,}", re.IGNORECASE)


class DiscreetFormatter(logging.Formatter):
    """Works on the finished text, since a traceback or a database's message can quote anything."""

    def format(self, record: logging.LogRecord) -> str:
        return without_secrets(super().format(record))


def without_secrets(text: str) -> str:
    database = settings.DATABASES["default"]
    password = database.get("PASSWORD") or database["OPTIONS"].get("password")
    for secret in (settings.SECRET_KEY, password):
        if secret:
            text = re.sub(rf"(?<!\w){re.escape(str(secret))}(?!\w)", _HIDDEN, text)
    return _TOKEN.sub(_HIDDEN, text)
