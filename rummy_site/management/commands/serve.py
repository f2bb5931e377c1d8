"""Set everything up and serve the site."""

import errno
import os
import socket
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from io import StringIO
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connections

from rummy_site.data_folder import sole_use_of
from rummy_site.offline.pack import current_pack
from rummy_site.serving.network import EVERY_INTERFACE, LOOPBACK, lan_addresses
from rummy_site.serving.server import run_server
from rummy_site.serving.static_files import collect_static_files


class Command(BaseCommand):
    help = "Prepare the database and static files, then serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--port",
            type=_number_up_to(65535),
            default=os.environ.get("PORT") or "8000",
            help="Default: the PORT variable, or 8000.",
        )
        parser.add_argument(
            "--workers",
            type=_number_up_to(256),
            default=min(os.cpu_count() or 1, 4),
            help="Processes that answer requests. Default: one a core, up to 4.",
        )
        parser.add_argument(
            "--lan", action="store_true", help="Let phones on the same Wi-Fi open the site."
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if settings.DEBUG:
            raise CommandError("RUMMY_DEBUG is for `runserver` only. Unset it to use `serve`.")
        port, lan = options["port"], options["lan"]
        host = EVERY_INTERFACE if lan else LOOPBACK
        with _reserve(host, port):
            _set_up()
        if lan:
            _answer_to_any_name()
        run_server(host, port, options["workers"], lambda: self._announce(port, lan=lan))

    def _announce(self, port: int, *, lan: bool) -> None:
        self.stdout.write(f"Rummy Companion is at http://{LOOPBACK}:{port}/")
        if lan:
            self._invite_phones([f"http://{address}:{port}/" for address in lan_addresses()])
        else:
            self.stdout.write("For phones on this Wi-Fi, add --lan (make serve ARGS=--lan).")
        if not current_pack():
            again = "run `make serve`" if settings.IN_CHECKOUT else "install this package again"
            self.stdout.write(f"Saving for offline is off. To get it, install npm and {again}.")
        self.stdout.write(f"Its data is in {settings.DATA_DIR}. Press Ctrl+C to stop.")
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


def _number_up_to(highest: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if text.isdecimal() and 1 <= int(text) <= highest:
            return int(text)
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 to {highest}")

    return number


def _reserve(host: str, port: int) -> socket.socket:
    """Granian would quietly share a port with another Granian, so try it alone first."""
    try:
        return socket.create_server((host, port))
    except OSError as error:
        in_use = error.errno == errno.EADDRINUSE
        cause = "is in use" if in_use else f"can't be opened ({os.strerror(error.errno or 0)})"
        raise CommandError(f"Port {port} {cause}. Choose another with --port or PORT.") from error


def _set_up() -> None:
    with sole_use_of(settings.DATA_DIR):
        try:
            call_command("migrate", interactive=False, verbosity=0)
        except DatabaseError as error:
            name = settings.DATABASES["default"]["NAME"]
            raise CommandError(f"Can't use the database {name} ({error}).") from error
        collect_static_files()
    # Loaded now, so that it is of the same code as the server and forked workers share it.
    current_pack()
    # A connection must not be carried into a forked worker.
    connections.close_all()


def _answer_to_any_name() -> None:
    """A phone may know this computer by any address or name, and both can change."""
    settings.ALLOWED_HOSTS = ["*"]  # For workers that are forked.
    os.environ["RUMMY_ALLOWED_HOSTS"] = "*"  # For workers that start afresh.
