//! Which of the machine's addresses a phone is likeliest to reach.

use std::net::{IpAddr, Ipv4Addr};

use serde::Serialize;
use ts_rs::TS;

/// Always the same, so that one firewall rule serves for good.
pub const USUAL_PORT: u16 = 4747;

/// How the names of adapters to a VPN, a container or a virtual machine begin. Windows and macOS
/// report many of them as hardware.
const SOFTWARE: &str = "anyconnect br- docker fortinet hamachi hyper-v lxc lxd nordlynx parallels \
    podman tailscale tap tun utun vbox veth virbr virtualbox vmnet vmware wg wireguard zerotier";

/// One address of a network adapter that is up.
#[derive(Clone, Debug)]
pub struct Adapter {
    pub ip: Ipv4Addr,
    /// As the system shows it to people.
    pub name: String,
    pub description: String,
    pub physical: bool,
    pub has_gateway: bool,
    pub default_route: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct RoomAddress {
    pub ip: IpAddr,
    /// Such as "Wi-Fi".
    pub adapter: String,
}

impl Adapter {
    fn is_software(&self) -> bool {
        let names = format!("{} {}", self.name, self.description).to_lowercase();
        let mut words = names.split([' ', '(']);
        words.any(|word| SOFTWARE.split(' ').any(|part| word.starts_with(part)))
            || names.contains("vpn")
    }
}

/// The best first. Empty when nothing leads out of the machine.
pub fn reachable(mut adapters: Vec<Adapter>) -> Vec<RoomAddress> {
    adapters.retain(|adapter| !adapter.ip.is_loopback());
    let leads_out = |adapter: &Adapter| adapter.has_gateway || !adapter.is_software();
    if !adapters.iter().any(leads_out) {
        return Vec::new();
    }
    adapters.sort_by_key(|adapter| {
        (
            adapter.is_software(),
            // What an adapter gives itself when no router answers.
            adapter.ip.is_link_local(),
            !adapter.physical,
            !adapter.has_gateway,
            !adapter.default_route,
        )
    });
    let address = |adapter: Adapter| RoomAddress {
        ip: adapter.ip.into(),
        adapter: adapter.name,
    };
    adapters.into_iter().map(address).collect()
}

/// Where a server bound to `ip` can be reached at this moment.
pub(crate) async fn addresses_of(ip: IpAddr) -> Vec<RoomAddress> {
    if !ip.is_unspecified() {
        let adapter = String::new();
        return vec![RoomAddress { ip, adapter }];
    }
    let adapters = tokio::task::spawn_blocking(adapters).await;
    reachable(adapters.unwrap_or_default())
}

fn adapters() -> Vec<Adapter> {
    let mut adapters = Vec::new();
    for interface in netdev::get_interfaces() {
        if !(interface.is_up() && interface.is_running()) {
            continue;
        }
        let name = interface.friendly_name.as_ref().unwrap_or(&interface.name);
        adapters.extend(interface.ipv4_addrs().into_iter().map(|ip| Adapter {
            ip,
            name: name.clone(),
            description: interface.description.clone().unwrap_or_default(),
            physical: interface.is_physical(),
            has_gateway: interface.gateway.is_some(),
            default_route: interface.default,
        }));
    }
    adapters
}
