"""Set everything up and serve the site."""

import errno
import os
import socket
import sys
from argparse import ArgumentParser
from io import StringIO
from ipaddress import ip_address
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from rummy_site.common.typed import read_number
from rummy_site.hosting.data_folder import check_writable, sole_use_of
from rummy_site.hosting.database import disconnect, migrate
from rummy_site.hosting.network import EVERY_INTERFACE, LOOPBACK, lan_addresses, reachable_at
from rummy_site.hosting.server import run_server
from rummy_site.hosting.static_files import collect_static_files
from rummy_site.offline.pack import current_pack


class Command(BaseCommand):
    help = "Prepare the database and static files, then serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--port",
            help="Default: the PORT variable, or 8000.",
        )
        parser.add_argument(
            "--workers",
            default=str(min(os.cpu_count() or 1, 4)),
            help="Processes that answer requests. Default: one a core, up to 4.",
        )
        where = parser.add_mutually_exclusive_group()
        where.add_argument(
            "--lan", action="store_true", help="Let phones on the same Wi-Fi open the site."
        )
        where.add_argument(
            "--host",
            metavar="ADDRESS",
            help="Where to listen, for a proxy on another machine. "
            f"Default: the RUMMY_HOST variable, or {LOOPBACK}.",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if settings.DEBUG:
            raise CommandError("RUMMY_DEBUG is for `runserver` only. Unset it to use `serve`.")
        lan = options["lan"]
        if lan and settings.SECURE_SSL_REDIRECT:
            raise CommandError("--lan serves plain HTTP. Unset RUMMY_HTTPS, or use --host.")
        host = EVERY_INTERFACE if lan else _address(options["host"] or os.environ.get("RUMMY_HOST"))
        port = _number("The port", options["port"] or os.environ.get("PORT") or "8000", 65535)
        workers = _number("--workers", options["workers"], 256)
        with _reserve(host, port):
            _set_up()
        if lan:
            _answer_to_any_name()
        run_server(host, port, workers, lambda: self._announce(host, port, lan=lan))

    def _announce(self, host: str, port: int, *, lan: bool) -> None:
        here = reachable_at(host)
        here = f"[{here}]" if ":" in here else here
        self.stdout.write(f"Rummy Companion is at http://{here}:{port}/")
        if lan:
            self._invite_phones([f"http://{address}:{port}/" for address in lan_addresses()])
        elif host == LOOPBACK and not settings.TRUSTED_PROXIES:
            self.stdout.write("For phones on this Wi-Fi, add --lan (make serve ARGS=--lan).")
        if not current_pack():
            again = "run `make serve`" if settings.IN_CHECKOUT else "install this package again"
            self.stdout.write(f"Saving for offline is off. To get it, install npm and {again}.")
        if connection.vendor != "sqlite" and not os.environ.get("RUMMY_SECRET_KEY"):
            self.stdout.write(
                "If other servers share this database, give all one RUMMY_SECRET_KEY."
            )
        place = settings.DATA_DIR if connection.vendor == "sqlite" else "PostgreSQL"
        self.stdout.write(f"Its data is in {place}. Press Ctrl+C to stop.")
        self.stdout.flush()

    def _invite_phones(self, links: list[str]) -> None:
        if not links:
            self.stdout.write("Found no network address for phones. Is the Wi-Fi connected?")
            return
        self.stdout.write(f"On a phone on the same Wi-Fi, open {' or '.join(links)}")
        has_block_characters = "utf" in (sys.stdout.encoding or "").lower()
        code = StringIO()
        segno.make_qr(links[0]).terminal(code, compact=has_block_characters)
        self.stdout.write(code.getvalue())


def _number(name: str, text: str, highest: int) -> int:
    if (number := read_number(text)) and number <= highest:
        return number
    raise CommandError(f"{name} must be a whole number from 1 to {highest}, not {text!r}.")


def _address(text: str | None) -> str:
    try:
        return str(ip_address(text or LOOPBACK))
    except ValueError:
        raise CommandError(
            f"--host or RUMMY_HOST must be an address such as 10.0.0.5 or 0.0.0.0, not {text!r}."
        ) from None


def _reserve(host: str, port: int) -> socket.socket:
    """Granian would quietly share a port with another Granian, so try it alone first."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno in {errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT}:
            raise CommandError(
                f"{host} is not an address of this computer. Check --host or RUMMY_HOST."
            ) from error
        in_use = error.errno == errno.EADDRINUSE
        cause = "is in use" if in_use else f"can't be opened ({os.strerror(error.errno or 0)})"
        raise CommandError(f"Port {port} {cause}. Choose another with --port or PORT.") from error


def _set_up() -> None:
    check_writable(settings.DATA_DIR)
    with sole_use_of(settings.DATA_DIR):
        migrate()
        collect_static_files()
    current_pack()  # Loaded now, so that it is of the same code as the server.
    disconnect()


def _answer_to_any_name() -> None:
    """A phone may know this computer by any address or name, and both can change."""
    settings.ALLOWED_HOSTS = ["*"]  # For workers that are forked.
    os.environ["RUMMY_ALLOWED_HOSTS"] = "*"  # For workers that start afresh.
