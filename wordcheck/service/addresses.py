"""Which of this computer's addresses a phone on the same network can reach."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import ifaddr

# Linux and macOS name an adapter by its kind. Windows describes it in words.
_VIRTUAL = re.compile(
    r"^(vbox|vmnet|vmenet|vnic|virbr|docker|podman|cni|lx[cd]|br-|bridge|veth|u?tun|tap|wg|zt|ppp)"
    r"|virtual|vmware|hyper-v|vpn|wireguard|wintun|tailscale|zerotier|hamachi|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
# The usual networks of VirtualBox, libvirt, Parallels (two), Docker and Tailscale.
_VIRTUAL_NETWORKS = [
    ip_network(network)
    for network in (
        *("192.168.56.0/24", "192.168.122.0/24", "10.211.55.0/24", "10.37.129.0/24"),
        *("172.17.0.0/16", "100.64.0.0/10"),
    )
]


def network_addresses(bound: str) -> list[str]:
    """Where other devices reach a socket bound to `bound`, the likeliest address first."""
    address = ip_address(bound)
    if not address.is_unspecified:
        return [] if address.is_loopback else [bound]
    # The addresses come from the system's own list, so no packet is sent to find them.
    ranks = {}
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            own = ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            if own.version == address.version and not own.is_loopback and not own.is_link_local:
                ranks[str(own)] = _rank(own, (adapter.name, adapter.nice_name))
    return sorted(ranks, key=ranks.__getitem__)


def url_of(address: str, port: int) -> str:
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"


def _rank(address: IPv4Address | IPv6Address, names: tuple[str, ...]) -> tuple[bool, bool, int]:
    """Real adapters come before virtual ones, and among them Wi-Fi comes first."""
    is_wireless = any(map(_WIRELESS.search, names))
    in_virtual_network = any(address in network for network in _VIRTUAL_NETWORKS)
    is_virtual = any(map(_VIRTUAL.search, names)) or (in_virtual_network and not is_wireless)
    # Home routers give out addresses in 192.168 or 10. Those in 172 are mostly containers'.
    return is_virtual, not is_wireless, {192: 0, 10: 1}.get(address.packed[0], 2)
