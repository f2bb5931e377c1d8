"""Reading a real server's live events."""

import json
from contextlib import closing, contextmanager
from http.client import HTTPConnection


@contextmanager
def following(port, record_id):
    """Gives the reply, and an iterator of its events that ends when the stream does."""
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("GET", f"/api/v1/events/{record_id}/", None, {"Accept-Encoding": "gzip"})
        reply = connection.getresponse()
        yield reply, (json.loads(line[5:]) for line in reply if line.startswith(b"data:"))
