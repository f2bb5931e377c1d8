"""A link that is to be sent to another phone."""

from typing import NamedTuple
from urllib.parse import urlsplit

import segno


class Link(NamedTuple):
    address: str

    @property
    def qr_code(self) -> str:
        return str(segno.make_qr(self.address).svg_data_uri(light="#fff", omitsize=True))

    @property
    def works_only_here(self) -> bool:
        host = urlsplit(self.address).hostname or ""
        return host in ("localhost", "127.0.0.1", "::1") or host.endswith(".localhost")
