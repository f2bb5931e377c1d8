"""The server's settings, read afresh from the variables given."""

import os
import runpy

import pytest

from rummy_site.hosting.environment import SettingError

HTTPS = {
    "RUMMY_HTTPS": "1",
    "RUMMY_ALLOWED_HOSTS": "rummy.example.org",
    "RUMMY_TRUSTED_PROXIES": "127.0.0.1",
}


@pytest.fixture
def read(monkeypatch, settings):
    def read(**variables):
        monkeypatch.setattr(os, "environ", {"RUMMY_DATA_DIR": str(settings.DATA_DIR), **variables})
        return runpy.run_path(settings.BASE_DIR / "rummy_site/settings/server.py")

    return read


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "hunter2"),
        ("DATABASE_URL", "mysql://rummy:hunter2@db/rummy"),
        ("DATABASE_URL", "postgres://rummy:hunter2@db"),
        ("DATABASE_URL", "postgres://rummy:hunter2@db:port/rummy"),
        ("DATABASE_URL", "postgres://rummy:hunter2@db/" + "r" * 64),
        ("DATABASE_URL", "postgres://rummy:[hunter2]@db/rummy"),
        ("DATABASE_URL", "postgres://rummy:hunter2#@db/rummy"),
        ("DATABASE_URL", "postgres://rummy:12/hunter2@db/rummy"),
        ("RUMMY_ALLOWED_HOSTS", "https://rummy.example.org"),
        ("RUMMY_ALLOWED_HOSTS", "example.org, rummy.example.org:8443"),
        ("RUMMY_ALLOWED_HOSTS", "*.example.org"),
        ("RUMMY_TRUSTED_PROXIES", "proxy.example.org"),
        ("RUMMY_TRUSTED_PROXIES", "10.0.0.5/24"),
        ("RUMMY_TRUSTED_PROXIES", "0.0.0.0/0"),
        ("RUMMY_RATE_LIMITS", "of"),
        ("RUMMY_HTTPS", "always"),
        ("RUMMY_DEBUG", "2"),
    ],
)
def test_a_wrong_value_is_named_in_one_line_without_the_password(read, name, value):
    with pytest.raises(SettingError, match=rf"^{name} .*\Z") as refused:
        read(**{name: value})
    assert "hunter2" not in str(refused.value)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"RUMMY_ALLOWED_HOSTS": ""}, "RUMMY_ALLOWED_HOSTS"),
        ({"RUMMY_TRUSTED_PROXIES": ""}, "RUMMY_TRUSTED_PROXIES"),
        ({"RUMMY_SECRET_KEY": "too short"}, "RUMMY_SECRET_KEY"),
        ({"RUMMY_SECRET_KEY": "ab" * 40}, "RUMMY_SECRET_KEY"),
        ({"DATABASE_URL": "postgres://db/rummy"}, "RUMMY_SECRET_KEY"),
        ({"RUMMY_DEBUG": "1"}, "RUMMY_DEBUG"),
    ],
)
def test_a_public_site_needs_its_name_its_proxy_and_a_good_key(read, change, named):
    with pytest.raises(SettingError, match=named):
        read(**HTTPS | change)


def test_lists_take_commas_or_spaces(read):
    found = read(
        RUMMY_ALLOWED_HOSTS=".example.org, 192.168.1.7 [fd00::7]",
        RUMMY_TRUSTED_PROXIES="10.0.0.0/24,::1",
    )
    assert found["ALLOWED_HOSTS"][-3:] == [".example.org", "192.168.1.7", "[fd00::7]"]
    assert list(map(str, found["TRUSTED_PROXIES"])) == ["10.0.0.0/24", "::1/128"]


def test_a_url_may_hold_an_encoded_password_and_its_own_options(read):
    url = "postgresql://rummy:a%2Fb%40c@db:6432/night?sslmode=require&connect_timeout=9"
    database = read(DATABASE_URL=url)["DATABASES"]["default"]
    assert (database["PASSWORD"], database["PORT"], database["NAME"]) == ("a/b@c", 6432, "night")
    assert database["OPTIONS"].items() >= {"sslmode": "require", "connect_timeout": 9}.items()
