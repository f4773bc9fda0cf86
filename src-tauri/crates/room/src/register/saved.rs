//! What outlives the app, so that phones find their seats again by themselves.

use std::net::{IpAddr, SocketAddr};

use rules::{GuestId, PlayerName, name_key};
use serde::{Deserialize, Serialize};

/// It holds every guest's token: store it, and show it to no page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRoom {
    pub(crate) address: SocketAddr,
    pub(crate) code: String,
    pub(crate) locked: bool,
    pub(crate) names_given: bool,
    next_id: u32,
    /// By id, which is the order of arrival.
    pub(super) members: Vec<Member>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Member {
    pub id: GuestId,
    pub name: PlayerName,
    /// The name's `name_key`, which every arrival is compared with.
    pub key: String,
    pub token: String,
    /// Where they last connected from.
    pub ip: IpAddr,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Standing {
    Admitted,
    Removed,
    Barred,
}

impl Member {
    pub fn is_admitted(&self) -> bool {
        self.standing == Standing::Admitted
    }

    pub fn rename(&mut self, name: PlayerName) {
        self.key = name_key(name.as_str());
        self.name = name;
    }
}

impl SavedRoom {
    pub(super) fn new(address: SocketAddr) -> SavedRoom {
        SavedRoom {
            address,
            code: new_code(),
            locked: false,
            names_given: false,
            // At random, so that a match saved in one room gives no seat to a guest of another.
            next_id: rand::random_range(0..1 << 30),
            members: Vec::new(),
        }
    }

    pub(super) fn reopened(mut self, bound: SocketAddr) -> SavedRoom {
        self.address.set_port(bound.port());
        self
    }

    pub(super) fn admitted(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.is_admitted())
    }

    pub(super) fn member(&self, id: GuestId) -> Option<&Member> {
        self.members.get(self.place(id)?)
    }

    pub(super) fn member_mut(&mut self, id: GuestId) -> Option<&mut Member> {
        let place = self.place(id)?;
        self.members.get_mut(place)
    }

    /// Returns the new guest's token.
    pub(super) fn admit(&mut self, name: PlayerName, ip: IpAddr) -> String {
        let token = new_token();
        self.members.push(Member {
            id: GuestId(self.next_id),
            key: name_key(name.as_str()),
            name,
            token: token.clone(),
            ip,
            standing: Standing::Admitted,
        });
        self.next_id += 1;
        token
    }

    /// The code changes, so that those who have gone cannot come back from the corridor.
    pub(super) fn empty(&mut self) {
        self.members.clear();
        self.locked = false;
        let old = self.code.clone();
        while self.code == old {
            self.code = new_code();
        }
    }

    fn place(&self, id: GuestId) -> Option<usize> {
        self.members.binary_search_by_key(&id, |it| it.id).ok()
    }
}

/// No leading zero, which people leave out.
fn new_code() -> String {
    rand::random_range(1000..10_000).to_string()
}

pub(super) fn new_token() -> String {
    format!("{:032x}", rand::random::<u128>())
}
