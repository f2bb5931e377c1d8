from rummy_site.serving import network


def test_the_home_wifi_comes_first_and_unreachable_addresses_are_left_out(monkeypatch):
    own = ["127.0.0.1", "10.8.0.2", "169.254.3.4", "192.168.1.7", "192.168.1.7"]
    monkeypatch.setattr(network, "_own_addresses", lambda: own)
    assert network.lan_addresses() == ["192.168.1.7", "10.8.0.2"]
