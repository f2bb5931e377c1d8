import logging

from rummy_site.common.records.tokens import digest, new_id, new_secret
from rummy_site.hosting.logs import DiscreetFormatter


def test_no_secret_survives_in_a_message_or_a_traceback(settings, monkeypatch):
    monkeypatch.setitem(settings.DATABASES["default"], "PASSWORD", "p@ss (word)")
    secrets = [new_id(), new_secret(), digest("cookie"), settings.SECRET_KEY, "p@ss (word)"]
    error = ValueError(f"Failing row contains ({', '.join(secrets)})")
    record = logging.makeLogRecord(
        {"msg": "At /sheets/%s/poll/", "args": (secrets[0],), "exc_info": (ValueError, error, None)}
    )
    assert DiscreetFormatter().format(record).splitlines() == [
        "At /sheets/[hidden]/poll/",
        f"ValueError: Failing row contains ({', '.join(['[hidden]'] * 5)})",
    ]
