//! Letting a phone in: back to its seat by a token, or to a new one by the code and a name.

use std::net::IpAddr;

use rules::{GuestId, NameFault, PlayerName, name_key};
use tokio::sync::oneshot;

use super::{Line, Member, Register, Standing};
use crate::names::{give_name, is_rude};
use crate::refusal::Refusal;

/// Someone who has given the right code.
pub(crate) struct Applicant<'a> {
    pub name: &'a str,
    /// From an earlier visit.
    pub token: Option<&'a str>,
    pub ip: IpAddr,
}

pub(crate) enum Admission {
    Seated(Pass),
    /// The name is an absent guest's, and the host will say whether this is the same person.
    Claimed(oneshot::Receiver<Verdict>),
}

/// The host's yes to a claim: the seat's new token. A no drops the channel.
pub(crate) struct Verdict(pub String);

/// A connection's right to play for a guest.
pub(crate) struct Pass {
    pub guest: GuestId,
    pub name: PlayerName,
    pub token: String,
    pub line: u64,
    pub hung_up: oneshot::Receiver<Refusal>,
}

impl Register {
    /// The newest connection wins.
    pub fn rejoin(&mut self, token: &str, ip: IpAddr) -> Result<Pass, Refusal> {
        let member = self.room.members.iter_mut().find(|it| it.token == token);
        let member = member.ok_or(Refusal::UnknownToken)?;
        match member.standing {
            Standing::Admitted => member.ip = ip,
            Standing::Removed => return Err(Refusal::Removed),
            Standing::Barred => return Err(Refusal::Barred),
        }
        let (guest, name) = (member.id, member.name.clone());
        self.hang_up(guest, Refusal::Replaced);
        self.lines_opened += 1;
        let number = self.lines_opened;
        let (hang_up, hung_up) = oneshot::channel();
        self.lines.insert(guest, Line { number, hang_up });
        Ok(Pass {
            guest,
            name,
            token: token.to_owned(),
            line: number,
            hung_up,
        })
    }

    pub fn join(&mut self, who: &Applicant, others: &[String]) -> Result<Admission, Refusal> {
        if self.is_barred(who) {
            return Err(Refusal::Barred);
        }
        let key = name_key(who.name);
        let namesake = self.room.admitted().find(|member| member.key == key);
        if let Some(Member { id, token, .. }) = namesake.cloned() {
            // Coming back is not arriving, so neither the lock nor a full room stands in the way.
            if who.token == Some(&token) {
                return self.rejoin(&token, who.ip).map(Admission::Seated);
            } else if self.is_absent(id) {
                let (verdict, awaited) = oneshot::channel();
                self.claims.insert(id, verdict);
                return Ok(Admission::Claimed(awaited));
            }
        }
        if self.room.locked {
            return Err(Refusal::Locked);
        } else if self.is_full() {
            return Err(Refusal::Full);
        }
        let name = self.name_for(who.name, others)?;
        // Whoever was removed and starts afresh is no longer there to be readmitted.
        (self.room.members).retain(|it| it.is_admitted() || who.token != Some(&it.token));
        let token = self.room.admit(name, who.ip);
        self.rejoin(&token, who.ip).map(Admission::Seated)
    }

    fn name_for(&self, typed: &str, others: &[String]) -> Result<PlayerName, Refusal> {
        let is_free = |name: &str| !self.is_taken(name, None, others);
        if self.room.names_given {
            return give_name(is_free).ok_or(Refusal::Full);
        }
        let name = PlayerName::new(typed)?;
        if is_rude(name.as_str()) {
            Err(Refusal::RudeName)
        } else if is_free(name.as_str()) {
            Ok(name)
        } else {
            Err(NameFault::Taken.into())
        }
    }

    /// Away, or in the grace: closing a private tab and opening another takes less than that.
    fn is_absent(&self, guest: GuestId) -> bool {
        (self.lines.get(&guest)).is_none_or(|line| line.hang_up.is_closed())
    }

    /// A token is easily thrown away, so the address counts too, unless guests share it.
    fn is_barred(&self, who: &Applicant) -> bool {
        let shared = self.room.admitted().any(|member| member.ip == who.ip);
        (self.room.members.iter())
            .filter(|member| member.standing == Standing::Barred)
            .any(|member| who.token == Some(&member.token) || (member.ip == who.ip && !shared))
    }
}
