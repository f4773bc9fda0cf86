//! Which address goes in the QR code. The adapters are made up, and nothing is dialled.

use room::{Adapter, reachable};

/// `traits` has a letter for each of physical, gateway and default route.
fn adapter(name: &str, ip: &str, traits: &str) -> Adapter {
    let (name, description) = name.split_once(": ").unwrap_or((name, ""));
    Adapter {
        ip: ip.parse().unwrap(),
        name: name.to_owned(),
        description: description.to_owned(),
        physical: traits.contains('p'),
        has_gateway: traits.contains('g'),
        default_route: traits.contains('d'),
    }
}

fn order(adapters: &[(&str, &str, &str)]) -> Vec<String> {
    let adapters = adapters.iter().map(|it| adapter(it.0, it.1, it.2));
    let found = reachable(adapters.collect());
    found.into_iter().map(|address| address.adapter).collect()
}

#[test]
fn the_wifi_beats_docker_and_a_vpn_that_has_the_default_route() {
    let adapters = [
        ("lo", "127.0.0.1", ""),
        ("docker0", "172.17.0.1", ""),
        ("tun0", "10.8.0.2", "gd"),
        ("wlp3s0", "192.168.1.20", "pg"),
    ];
    assert_eq!(order(&adapters), ["wlp3s0", "tun0", "docker0"]);
}

#[test]
fn software_that_passes_for_hardware_is_known_by_its_name() {
    for name in [
        "Ethernet 2: VirtualBox Host-Only Ethernet Adapter",
        "vEthernet (WSL): Hyper-V Virtual Ethernet Adapter",
        "Ethernet 3: TAP-Windows Adapter V9",
        "ProtonVPN",
        "utun3",
    ] {
        let adapters = [(name, "192.168.56.1", "pgd"), ("Wi-Fi", "10.0.0.7", "pg")];
        assert_eq!(order(&adapters)[0], "Wi-Fi", "{name}");
    }
}

#[test]
fn a_gateway_and_then_the_default_route_decide_between_real_adapters() {
    let adapters = [
        ("unplugged", "169.254.3.4", "p"),
        ("hotspot", "10.42.0.1", "p"),
        ("wifi", "192.168.1.20", "pg"),
        ("cable", "192.168.1.21", "pgd"),
    ];
    assert_eq!(order(&adapters), ["cable", "wifi", "hotspot", "unplugged"]);
}

#[test]
fn a_hotspot_of_the_machines_own_is_a_network_and_docker_alone_is_none() {
    let mut adapters = vec![("lo", "127.0.0.1", ""), ("docker0", "172.17.0.1", "")];
    assert!(order(&adapters).is_empty());
    adapters.push(("bridge100", "192.168.2.1", ""));
    assert_eq!(order(&adapters)[0], "bridge100");
}
