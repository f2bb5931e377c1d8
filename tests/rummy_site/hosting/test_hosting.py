"""Real servers, set up as docs/hosting.md says."""

import json
import re
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode

import psycopg
import pytest

from rummy_site.hosting.network import is_listening
from tests.servers import free_port, get, manage, refusal, serving, start, stopped_afterwards

PUBLIC = {
    "RUMMY_HTTPS": "1",
    "RUMMY_ALLOWED_HOSTS": "rummy.example.org",
    "RUMMY_TRUSTED_PROXIES": "127.0.0.1",
    "RUMMY_SECRET_KEY": "the same long key on every server of this one site",
}
NEW_SHEET = {"format": "pool", "rules": "standard", "name1": "Asha", "name2": "नानी"}


class Phone:
    """Keeps its cookies, and reaches whichever server the proxy picks."""

    def __init__(self):
        self.cookies = SimpleCookie()

    def open(self, port, path, form=None):
        headers = {
            "Host": "rummy.example.org",
            "Origin": "https://rummy.example.org",
            "X-Forwarded-For": "192.0.2.7",
            "X-Forwarded-Proto": "https",
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": "; ".join(f"{name}={each.value}" for name, each in self.cookies.items()),
        }
        with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
            connection.request("POST" if form else "GET", path, form and urlencode(form), headers)
            reply = connection.getresponse()
            reply.text = reply.read().decode()
        for cookie in reply.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return reply


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    """The ports of two servers that were started together, and share only an empty database."""
    variables = PUBLIC | {"DATABASE_URL": postgres.new_database()}
    ports = [free_port(), free_port()]
    with ExitStack() as stack:
        with psycopg.connect(variables["DATABASE_URL"]) as blocker:
            # Holds back whichever is first to migrate, so that the two are sure to meet.
            blocker.execute("CREATE TABLE django_migrations ()")
            servers = []
            for port in ports:
                folder = tmp_path_factory.mktemp("data")
                server = start(folder, "--port", port, "--workers", 1, **variables)
                servers.append(stack.enter_context(stopped_afterwards(server)))
            waiting = "SELECT count(*), pg_sleep(0.05) FROM pg_locks WHERE NOT granted"
            while blocker.execute(waiting).fetchone()[0] < 2:
                assert [server.poll() for server in servers] == [None, None]
            blocker.rollback()
        for server, port in zip(servers, ports, strict=True):
            assert f":{port}/" in server.stdout.readline()
        yield ports


def test_a_form_from_one_server_is_taken_by_the_other(pair):
    first, second = pair
    phone = Phone()
    form = phone.open(first, "/sheets/").text
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', form)[1]
    fields = NEW_SHEET | {"csrfmiddlewaretoken": token, "idempotency_key": "k" * 40}
    sheet = phone.open(second, "/sheets/", fields).headers["Location"]
    assert phone.open(first, "/sheets/", fields).headers["Location"] == sheet
    for port in pair:
        assert "Add hand" in phone.open(port, sheet).text
        assert "Add hand" not in Phone().open(port, sheet).text
    assert f"https://rummy.example.org{sheet}" in phone.open(first, f"{sheet}share/").text
    assert {name for name, cookie in phone.cookies.items() if cookie["secure"]} == {
        "browser",
        "csrftoken",
    }


def test_both_servers_give_files_the_same_names(pair):
    first, second = pair
    phone = Phone()
    files = re.findall(r'/static/[^"\s]+\.(?:css|js)\b', phone.open(first, "/check/").text)
    assert {phone.open(second, file).status for file in files} == {200}
    for path in ("/sw.js", "/offline/pack.json"):
        assert phone.open(first, path).text == phone.open(second, path).text


def test_plain_http_is_sent_to_https_except_for_the_health_check(pair):
    reply = get(pair[0], "/check/", Host="rummy.example.org")
    assert (reply.status, reply.headers["Location"]) == (301, "https://rummy.example.org/check/")
    assert get(pair[0], "/healthz").status == 200
    assert Phone().open(pair[0], "/").headers["Strict-Transport-Security"] == "max-age=31536000"


def test_the_deployment_check_is_clean(tmp_path):
    check = manage(tmp_path, "check", "--deploy", "--fail-level", "DEBUG", **PUBLIC)
    assert check.communicate()[0] == "System check identified no issues (2 silenced).\n"


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({"RUMMY_RATE_LIMITS": "of"}, "RUMMY_RATE_LIMITS must be on or off"),
        ({"PORT": "eighty"}, "The port must be a whole number"),
        ({"RUMMY_HOST": "my laptop"}, "RUMMY_HOST must be an address"),
    ],
)
def test_a_wrong_setting_stops_the_start_with_one_line(tmp_path, variables, cause):
    assert cause in refusal(tmp_path, **variables)


@pytest.mark.parametrize("command", ["serve", "migrate"])
def test_an_unreachable_database_gets_one_line_without_the_password(tmp_path, command):
    url = f"postgres://rummy:hunter2@127.0.0.1:{free_port()}/night"
    process = manage(tmp_path, command, DATABASE_URL=url, PORT=str(free_port()))
    [line] = process.communicate(timeout=60)[0].splitlines()
    assert process.returncode == 1
    assert "Can't use the database night" in line
    assert "Connection refused" in line
    assert "hunter2" not in line


def test_a_database_that_cannot_hold_hindi_is_refused(postgres, tmp_path):
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        connection.execute("CREATE DATABASE western ENCODING 'LATIN1' TEMPLATE template0")
    line = refusal(tmp_path, "--port", free_port(), DATABASE_URL=postgres.url("western"))
    assert "its encoding is LATIN1" in line


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has all of 127/8 on loopback.")
def test_it_listens_only_where_it_is_told(tmp_path):
    port = free_port()
    with stopped_afterwards(start(tmp_path, "--host", "127.0.0.2", "--port", port)) as server:
        assert f"http://127.0.0.2:{port}/" in server.stdout.readline()
        assert is_listening(port, "127.0.0.2")
        assert not is_listening(port)


def test_an_error_is_logged_to_standard_output_without_the_sheets_id_or_key(tmp_path, monkeypatch):
    monkeypatch.setattr(subprocess, "STDOUT", subprocess.PIPE)  # keeps standard error apart
    with serving(tmp_path, "--workers", 1) as (server, port):
        with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
            body = json.dumps({"format": "points", "players": ["Asha", "Dev"]})
            connection.request(
                "POST", "/api/v1/sheets/", body, {"Content-Type": "application/json"}
            )
            sheet = json.load(connection.getresponse())
        # A damaged row, whose error quotes the key.
        with closing(sqlite3.connect(tmp_path / "rummy.sqlite3")) as database, database:
            database.execute("UPDATE scorer_sheet SET standing_json = CAST(key || x'ff' AS TEXT)")
        assert get(port, f"/sheets/{sheet['id']}/?key={sheet['key']}").status >= 500
        server.terminate()
        logged, errors = server.communicate(timeout=30)
    assert "/sheets/[hidden]/" in logged
    assert "with text '[hidden]" in logged
    assert sheet["id"] not in logged
    assert sheet["key"] not in logged
    assert errors == ""


@pytest.mark.database
def test_no_process_that_a_test_starts_is_told_of_a_real_database():
    shows = [sys.executable, "-c", "import os; print(os.environ.get('DATABASE_URL'))"]
    assert subprocess.check_output(shows, text=True) == "None\n"
