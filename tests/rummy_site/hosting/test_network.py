from ifaddr import IP, Adapter

from rummy_site.hosting import network


def test_the_home_wifi_comes_first_and_unreachable_addresses_are_left_out(monkeypatch):
    own = {
        "lo": ["127.0.0.1"],
        "eth0": ["10.8.0.2", "169.254.3.4", ("fe80::1", 0, 2)],
        "wlan0": ["192.168.1.7", "192.168.1.7"],
        "docker0": ["172.17.0.1"],
    }
    adapters = [Adapter(name, name, [IP(ip, 24, name) for ip in ips]) for name, ips in own.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert network.lan_addresses() == ["192.168.1.7", "10.8.0.2"]
