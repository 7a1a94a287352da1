import ifaddr
import pytest

from wordcheck.service import network_addresses


@pytest.mark.parametrize(
    ("other", "reachable"),
    [
        (("vboxnet0", "192.168.57.1"), ("wlp2s0", "10.0.0.7")),
        (("VirtualBox Host-Only Ethernet Adapter", "192.168.3.1"), ("Intel Wi-Fi 6", "10.0.0.7")),
        (("Ethernet 2", "192.168.56.1"), ("Ethernet", "172.20.10.2")),
        (("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1"), ("Realtek", "10.0.0.7")),
        (("Hyper-V Virtual Ethernet Adapter", "192.168.80.1"), ("WLAN", "172.16.4.9")),
        (("utun3", "10.8.0.2"), ("en0", "172.20.10.2")),
        (("br-4f2a", "192.168.32.1"), ("eth0", "10.0.0.7")),
        (("eth0", "192.168.7.2"), ("wlan0", "192.168.56.40")),
    ],
)
def test_the_address_that_phones_reach_comes_first(monkeypatch, other, reachable):
    adapters = [
        ifaddr.Adapter("{ID}", name, [ifaddr.IP(ip, 24, name)]) for name, ip in (other, reachable)
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert network_addresses("0.0.0.0") == [reachable[1], other[1]]
