"""Installs the project far from the checkout and uses it: `python -m tools.try_install SOURCE`."""

import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import venv
from argparse import ArgumentParser
from itertools import islice
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

_CONSTRAINTS = Path(__file__).resolve().parent.parent / "constraints.txt"
_PICTURE = _CONSTRAINTS.parent / "rummy_site/static/rummy_site/icons/192.png"
_OPENER = build_opener(ProxyHandler({}))
_PAGES = ["/", "/check/", "/rules/", "/api/docs/"]


def install(source: str, folder: Path, *, with_npm: bool) -> Path:
    venv.create(folder, with_pip=True)
    pip = [str(folder / "bin" / "pip"), "--quiet", "--disable-pip-version-check"]
    if not with_npm:
        (folder / "bin" / "npm").write_text("#!/bin/sh\nexit 1\n")
        (folder / "bin" / "npm").chmod(0o755)
    environment = os.environ | {"PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    command = [*pip, "install", "--no-compile", "--constraint", str(_CONSTRAINTS), source]
    subprocess.run(command, env=environment, check=True)
    return folder / "bin" / "rummy-site"


def fetch(address: str) -> str:
    """The body in Hindi. Any status but success raises."""
    request = Request(address, headers={"Accept-Language": "hi"})  # noqa: S310
    with _OPENER.open(request, timeout=30) as reply:
        return bytes(reply.read()).decode(errors="replace")


def post(address: str, body: object, key: str = "") -> Any:
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {key}"}
    request = Request(address, json.dumps(body).encode(), headers)  # noqa: S310
    with _OPENER.open(request, timeout=30) as reply:
        return json.load(reply)


def visit(site: str) -> None:
    fetch(f"{site}/healthz")
    for page in _PAGES:
        files = re.findall(r'[" ](/static/[^"#\s]+)', fetch(site + page))
        if not files:
            sys.exit(f"{page} links to no static file.")
        for file in files:
            fetch(site + file)
    # Words from the project's own catalogue, which Django's lacks.
    if "सीक्वेंस" not in fetch(f"{site}/rules/"):
        sys.exit("The rules page is not in Hindi.")


def follow_a_sheet(site: str) -> None:
    """Only a stream that the server holds open can bring a second event."""
    sheet = post(f"{site}/api/v1/sheets/", {"format": "points", "players": ["Asha", "Raj"]})
    with _OPENER.open(f"{site}/api/v1/events/{sheet['id']}/", timeout=30) as stream:
        post(f"{site}/api/v1/sheets/{sheet['id']}/key/", {"version": 1}, sheet["key"])
        if b'data: {"version": 2}\n' not in islice(stream, 5):
            sys.exit("A change to a sheet brought no event.")


def read_a_photo(site: str, *, has_reader: bool) -> None:
    """Only an install shows whether the networks' weights are in the wheel."""
    part = b'--edge\r\nContent-Disposition: form-data; name="photo"; filename="icon.png"\r\n\r\n'
    body = part + _PICTURE.read_bytes() + b"\r\n--edge--\r\n"
    headers = {"Content-Type": "multipart/form-data; boundary=edge"}
    request = Request(f"{site}/api/v1/hands/read/", body, headers)  # noqa: S310
    try:
        reply = _OPENER.open(request, timeout=30)
    except HTTPError as error:
        reply = error
    with reply:
        if reply.status != (200 if has_reader else 501):
            sys.exit(f"A photo was answered with {reply.status}.")


def ask_expert(site: str) -> None:
    hand = {"cards": "4H 5H 6H 10S JS 9D 7C 7D 7S KC KD 2S 3D", "wild": "9C"}
    if post(f"{site}/api/v1/advice/", hand)["drop"]["is_rough"]:
        sys.exit("The advice did not come from Expert.")


def visit_pack(site: str, *, expected: bool) -> None:
    if ('id="save-offline"' in fetch(f"{site}/")) != expected:
        sys.exit(f"The home page {'lacks' if expected else 'has'} the Save for offline button.")
    if expected:
        fetch(f"{site}/sw.js")
        for file in json.loads(fetch(f"{site}/offline/pack.json"))["files"]:
            fetch(site + file["url"])


def try_install(source: str, folder: Path, *, with_npm: bool) -> None:
    command = install(source, folder / "venv", with_npm=with_npm)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    # A developer's own settings could point it at a real site's database.
    ours = ("DJANGO_", "RUMMY_", "DATABASE_URL")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    environment |= {"RUMMY_DATA_DIR": str(folder / "data"), "PORT": str(port)}
    with subprocess.Popen(
        [command, "serve"], cwd=folder, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            if not (server.stdout and server.stdout.readline()):
                sys.exit("The installed server did not start.")
            visit(f"http://127.0.0.1:{port}")
            follow_a_sheet(f"http://127.0.0.1:{port}")
            has_reader = any(folder.glob("venv/lib/*/site-packages/onnxruntime"))
            read_a_photo(f"http://127.0.0.1:{port}", has_reader=has_reader)
            ask_expert(f"http://127.0.0.1:{port}")
            visit_pack(f"http://127.0.0.1:{port}", expected=with_npm)
        finally:
            server.terminate()
            server.wait()


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("source")
    parser.add_argument("--without-npm", action="store_true", help="Build with an npm that fails.")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        try_install(options.source, Path(scratch), with_npm=not options.without_npm)
    print(f"Installed from {options.source}, it serves its pages, static files, Hindi and events.")
