//! The room keeps the list of guests, and a match's seats follow it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Stirred;
use crate::together::seat::Seat;
use crate::together::{Match, Play, Table};
use crate::{Moment, PlayerName};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct GuestId(pub u32);

/// Someone whom the room has admitted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guest {
    pub id: GuestId,
    pub name: PlayerName,
    pub connected: bool,
}

impl Match {
    /// The match with a seat for each of these guests and for no other, or none if that is so.
    pub fn follow(&self, guests: &[Guest], now: Moment) -> Option<Stirred> {
        let before = &self.progress.seats;
        let seats = seats_for(before, guests);
        if !self.has_phones() || self.is_over() || seats == **before {
            return None;
        }
        let table = Table {
            seats: &seats,
            ..self.table(now)
        };
        let mut next = self.clone();
        let play = &mut next.progress.play;
        let (mut is_presence_only, mut has_anyone_left) = (true, false);
        for (index, seat) in seats.iter().enumerate() {
            let old = before.get(index).filter(|old| !old.removed);
            match (old, seat.removed) {
                (None, false) => play.admit(index),
                (Some(_), true) => play.do_without(index),
                _ => {}
            }
            is_presence_only &=
                old.map_or(seat.removed, |old| !seat.removed && old.name == seat.name);
            has_anyone_left |= old.is_some_and(|old| old.connected) && !seat.connected;
        }
        if has_anyone_left && !self.is_paused() {
            play.stop_waiting_for_the_absent(table);
        }
        next.progress.seats = Arc::new(seats);
        Some(self.stirred(next, is_presence_only))
    }

    pub fn guest_at(&self, seat: usize) -> Option<GuestId> {
        self.progress.seats.get(seat)?.guest
    }

    /// Those of the seats that play with cards or at the machine, which no guest may take.
    pub fn names_without_device(&self) -> impl Iterator<Item = &PlayerName> {
        let seats = self.progress.seats.iter();
        seats
            .filter(|seat| seat.guest.is_none())
            .map(|seat| &seat.name)
    }

    pub(super) fn seat_of(&self, guest: GuestId) -> Option<usize> {
        let mut seats = self.progress.seats.iter();
        seats.position(|seat| seat.guest == Some(guest) && !seat.removed)
    }
}

fn seats_for(before: &[Seat], guests: &[Guest]) -> Vec<Seat> {
    let mut unseated: BTreeMap<_, _> = guests.iter().map(|guest| (guest.id, guest)).collect();
    let follow = |seat: &Seat| match seat.guest.map(|id| unseated.remove(&id)) {
        None => seat.clone(),
        Some(Some(guest)) => Seat::of(guest),
        Some(None) => Seat {
            removed: true,
            connected: false,
            ..seat.clone()
        },
    };
    let mut seats: Vec<_> = before.iter().map(follow).collect();
    let newcomers = guests.iter().filter(|one| unseated.contains_key(&one.id));
    seats.extend(newcomers.map(Seat::of));
    seats
}

impl Play {
    fn admit(&mut self, seat: usize) {
        match self {
            Play::Turns(_) => {}
            Play::AllAtOnce(all) => all.admit(seat),
            Play::Programme(programme) => programme.admit(seat),
        }
    }

    fn do_without(&mut self, seat: usize) {
        match self {
            Play::Turns(_) => {}
            Play::AllAtOnce(all) => all.do_without(seat),
            Play::Programme(programme) => programme.do_without(seat),
        }
    }

    fn stop_waiting_for_the_absent(&mut self, table: Table) {
        match self {
            Play::Turns(_) => {}
            Play::AllAtOnce(all) => all.close_if_all_answered(table),
            Play::Programme(programme) => programme.close_if_all_answered(table),
        }
    }
}
