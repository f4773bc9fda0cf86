//! The host's powers over the room.

use std::net::IpAddr;

use rules::{GuestId, NameFault, seat_name};
use serde::Deserialize;
use ts_rs::TS;

use super::saved::new_token;
use super::{Member, Register, Standing, Verdict};
use crate::RoomError;
use crate::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RoomCue {
    /// Keeps newcomers out. Guests still come back.
    Lock {
        on: bool,
    },
    /// Newcomers get a name instead of typing one.
    GiveNames {
        on: bool,
    },
    Rename {
        guest: GuestId,
        name: String,
    },
    /// They may join again, as someone new.
    Remove {
        guest: GuestId,
    },
    /// Removes them, and keeps their device out.
    Bar {
        guest: GuestId,
    },
    /// Undoes a removal or a bar.
    Readmit {
        guest: GuestId,
    },
    /// Gives the guest's seat to the device that claims it.
    HandOver {
        guest: GuestId,
    },
    DenyClaim {
        guest: GuestId,
    },
    /// Shows another of the machine's addresses.
    UseAddress {
        ip: IpAddr,
    },
    /// Forgets everybody and changes the code, for the next class.
    DismissAll,
}

impl Register {
    /// `others` are the names of the seats without a device.
    pub fn direct(&mut self, cue: RoomCue, others: &[String]) -> Result<(), RoomError> {
        match cue {
            RoomCue::Lock { on } => self.room.locked = on,
            RoomCue::GiveNames { on } => self.room.names_given = on,
            RoomCue::Rename { guest, name } => {
                let name = seat_name(&name, [])?;
                if self.is_taken(name.as_str(), Some(guest), others) {
                    return Err(NameFault::Taken.into());
                }
                self.known(guest)?.rename(name);
            }
            RoomCue::Remove { guest } => {
                self.known(guest)?.standing = Standing::Removed;
                self.hang_up(guest, Refusal::Removed);
            }
            RoomCue::Bar { guest } => {
                self.known(guest)?.standing = Standing::Barred;
                self.hang_up(guest, Refusal::Barred);
            }
            RoomCue::Readmit { guest } => self.readmit(guest, others)?,
            RoomCue::HandOver { guest } => self.hand_over(guest)?,
            RoomCue::DenyClaim { guest } => drop(self.claims.remove(&guest)),
            RoomCue::UseAddress { ip } => {
                if !self.addresses.iter().any(|address| address.ip == ip) {
                    return Err(RoomError::ForeignAddress(ip.to_string()));
                }
                self.room.address.set_ip(ip);
            }
            RoomCue::DismissAll => {
                for guest in self.guests() {
                    self.hang_up(guest.id, Refusal::Dismissed);
                }
                self.room.empty();
            }
        }
        Ok(())
    }

    fn readmit(&mut self, guest: GuestId, others: &[String]) -> Result<(), RoomError> {
        let member = self.known(guest)?.clone();
        if !member.is_admitted() && self.is_full() {
            return Err(RoomError::Full);
        } else if self.is_taken(member.name.as_str(), Some(guest), others) {
            return Err(NameFault::Taken.into());
        }
        self.known(guest)?.standing = Standing::Admitted;
        Ok(())
    }

    /// The token changes, so the old device cannot take the seat back when it wakes.
    fn hand_over(&mut self, guest: GuestId) -> Result<(), RoomError> {
        let claimant = self.claims.remove(&guest).ok_or(RoomError::NoClaim)?;
        let token = new_token();
        (claimant.send(Verdict(token.clone()))).map_err(|_| RoomError::NoClaim)?;
        self.known(guest)?.token = token;
        Ok(())
    }

    fn known(&mut self, guest: GuestId) -> Result<&mut Member, RoomError> {
        self.room.member_mut(guest).ok_or(RoomError::NoSuchGuest)
    }
}
