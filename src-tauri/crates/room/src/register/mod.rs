//! Who belongs to the room, and which connection is theirs. Nothing here waits.

mod direct;
mod join;
mod saved;

use std::collections::BTreeMap;
use std::net::SocketAddr;

use rules::{GuestId, name_key};
use tokio::sync::oneshot;

pub use direct::RoomCue;
pub(crate) use join::{Admission, Applicant, Pass, Verdict};
pub use saved::SavedRoom;
use saved::{Member, Standing};

use crate::limits::GUESTS;
use crate::refusal::Refusal;
use crate::view::Qr;
use crate::{ClaimView, ExpelledView, Guest, GuestView, RoomAddress, RoomView};

pub(crate) struct Register {
    room: SavedRoom,
    addresses: Vec<RoomAddress>,
    qr: Qr,
    /// The guests who count as connected.
    lines: BTreeMap<GuestId, Line>,
    lines_opened: u64,
    claims: BTreeMap<GuestId, oneshot::Sender<Verdict>>,
}

/// A guest's newest connection. It stays through the grace after that connection has ended.
struct Line {
    number: u64,
    hang_up: oneshot::Sender<Refusal>,
}

impl Register {
    pub fn new(saved: Option<SavedRoom>, bound: SocketAddr, found: Vec<RoomAddress>) -> Register {
        let mut register = Register {
            room: saved.map_or_else(|| SavedRoom::new(bound), |saved| saved.reopened(bound)),
            addresses: Vec::new(),
            qr: Qr::default(),
            lines: BTreeMap::new(),
            lines_opened: 0,
            claims: BTreeMap::new(),
        };
        register.set_addresses(found);
        register
    }

    /// Keeps to the address on show for as long as the machine has it. True if anything changed.
    pub fn set_addresses(&mut self, found: Vec<RoomAddress>) -> bool {
        let Some(best) = found.first().filter(|_| found != self.addresses) else {
            return false;
        };
        if !found.iter().any(|it| it.ip == self.room.address.ip()) {
            self.room.address.set_ip(best.ip);
        }
        self.addresses = found;
        true
    }

    pub fn saved(&self) -> &SavedRoom {
        &self.room
    }

    pub fn guests(&self) -> Vec<Guest> {
        self.room.admitted().map(|it| self.as_guest(it)).collect()
    }

    pub fn guest(&self, id: GuestId) -> Option<Guest> {
        let member = self.room.member(id).filter(|it| it.is_admitted())?;
        Some(self.as_guest(member))
    }

    pub fn claimed(&self) -> Vec<GuestId> {
        self.claims.keys().copied().collect()
    }

    /// Forgets the claims that nobody is waiting on.
    pub fn drop_abandoned_claims(&mut self) {
        self.claims.retain(|_, claimant| !claimant.is_closed());
    }

    /// Counts the guest as away, unless a newer connection has taken over.
    pub fn leave(&mut self, guest: GuestId, line: u64) {
        if self.lines.get(&guest).is_some_and(|it| it.number == line) {
            self.lines.remove(&guest);
        }
    }

    pub fn view(&mut self) -> RoomView {
        let SavedRoom { address, code, .. } = &self.room;
        let url = format!("http://{address}/?code={code}");
        let others = self.addresses.iter().filter(|it| it.ip != address.ip());
        let name = |member: &Member| member.name.as_str().to_owned();
        let guests = self.room.admitted().map(|member| GuestView {
            id: member.id,
            name: name(member),
            connected: self.lines.contains_key(&member.id),
        });
        let expelled = self.room.members.iter().filter(|it| !it.is_admitted());
        let expelled = expelled.map(|member| ExpelledView {
            id: member.id,
            name: name(member),
            barred: member.standing == Standing::Barred,
        });
        let claims = self.claims.keys().filter_map(|&id| self.room.member(id));
        let claims = claims.map(|member| ClaimView {
            id: member.id,
            name: name(member),
        });
        RoomView {
            qr: self.qr.svg(&url),
            url,
            address: address.to_string(),
            code: code.clone(),
            other_addresses: others.cloned().collect(),
            locked: self.room.locked,
            names_given: self.room.names_given,
            capacity: GUESTS,
            guests: guests.collect(),
            expelled: expelled.collect(),
            claims: claims.collect(),
        }
    }

    fn as_guest(&self, member: &Member) -> Guest {
        Guest {
            id: member.id,
            name: member.name.clone(),
            connected: self.lines.contains_key(&member.id),
        }
    }

    fn is_full(&self) -> bool {
        self.room.admitted().count() >= GUESTS
    }

    /// Whether anyone but `owner` has the name, among the guests and the `others`.
    fn is_taken(&self, name: &str, owner: Option<GuestId>, others: &[String]) -> bool {
        let key = name_key(name);
        (self.room.admitted()).any(|member| member.key == key && Some(member.id) != owner)
            || others.iter().any(|other| name_key(other) == key)
    }

    /// Ends the guest's connection, and any claim to their seat.
    fn hang_up(&mut self, guest: GuestId, why: Refusal) {
        // A claimant who gets no verdict is denied.
        self.claims.remove(&guest);
        if let Some(line) = self.lines.remove(&guest) {
            // During the grace there is nobody to tell.
            let _ = line.hang_up.send(why);
        }
    }
}
