from ipaddress import ip_network

import pytest


@pytest.fixture
def seen(client, settings):
    """The address and scheme that a view gets."""
    settings.TRUSTED_PROXIES = [
        ip_network(each) for each in ("10.0.0.0/24", "127.0.0.1", "fd00::/8")
    ]

    def seen(peer, forwarded_for, scheme="https"):
        headers = {"X-Forwarded-For": forwarded_for, "X-Forwarded-Proto": scheme}
        request = client.get(
            "/manifest.webmanifest", REMOTE_ADDR=peer, headers=headers
        ).wsgi_request
        return request.META["REMOTE_ADDR"], request.scheme

    return seen


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "visitor"),
    [
        ("127.0.0.1", "192.0.2.7", "192.0.2.7"),
        ("::ffff:10.0.0.9", "::ffff:192.0.2.7", "192.0.2.7"),
        ("fd00::1", "2001:DB8:0::7", "2001:db8::7"),
        ("127.0.0.1", "192.0.2.7, 10.0.0.2,10.0.0.3", "192.0.2.7"),
        ("127.0.0.1", "198.51.100.1, 10.0.0.2, 192.0.2.7", "192.0.2.7"),
        ("127.0.0.1", "192.0.2.7:51234", "192.0.2.7"),
        ("127.0.0.1", "[2001:db8::7]:443", "2001:db8::7"),
        ("127.0.0.1", "10.0.0.2, 10.0.0.3", "10.0.0.2"),
        ("127.0.0.1", "198.51.100.1, unknown, 10.0.0.2", "10.0.0.2"),
        ("127.0.0.1", "", "127.0.0.1"),
    ],
)
def test_the_visitor_is_the_nearest_address_that_is_no_proxy(seen, peer, forwarded_for, visitor):
    assert seen(peer, forwarded_for) == (visitor, "https")


@pytest.mark.parametrize("peer", ["192.0.2.9", "10.0.1.1", "::1", ""])
def test_nobody_else_is_believed(seen, peer):
    assert seen(peer, "198.51.100.1") == (peer, "http")


def test_loopback_is_not_trusted_unless_it_is_named(seen, settings):
    settings.TRUSTED_PROXIES = []
    assert seen("127.0.0.1", "198.51.100.1") == ("127.0.0.1", "http")


@pytest.mark.parametrize("scheme", ["http", "", "gopher", "https, http"])
def test_only_the_proxys_own_word_makes_a_request_secure(seen, scheme):
    assert seen("127.0.0.1", "192.0.2.7", scheme) == ("192.0.2.7", "http")
