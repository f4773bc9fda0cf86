//! From the choices of "Jugar juntos" to a match, or to what is wrong with them.

mod dealing;
mod format;
mod rules_of_play;

use records::Marks;
use rules::{Guest, Match, MatchFormat, Moment, Phones, PlayerName, seat_name};
use serde::Serialize;
use ts_rs::TS;

pub use self::format::FormatInfo;
use self::rules_of_play::RulesOfPlay;
use crate::catalogue::Shelves;
use crate::error::{CommandError, ErrorKind, Result};
use crate::settings::MatchChoice;

/// What a choice would play, and why it cannot be played yet.
#[derive(Serialize, TS)]
pub struct MatchCheck {
    /// Empty while the rules have a fault.
    pub sentences: Vec<String>,
    pub faults: Vec<MatchFault>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct MatchFault {
    pub field: MatchField,
    pub message: String,
}

/// What a fault is shown beside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MatchField {
    /// Their number.
    Seats,
    /// The name of one, by index.
    Name(usize),
    /// Its own packs or clock.
    Seat(usize),
    Packs,
    Rules,
    Group,
}

type Checked<T> = std::result::Result<T, MatchFault>;

impl MatchField {
    fn because(self, message: impl ToString) -> MatchFault {
        MatchFault {
            field: self,
            message: message.to_string(),
        }
    }
}

impl From<MatchFault> for CommandError {
    fn from(fault: MatchFault) -> CommandError {
        match fault.field {
            MatchField::Name(_) => ErrorKind::Name.because(fault.message),
            _ => ErrorKind::Choice.because(fault.message),
        }
    }
}

impl MatchChoice {
    /// Every pack that some seat plays with.
    pub fn all_packs(&self) -> Vec<String> {
        let own = self
            .seats
            .iter()
            .filter_map(|seat| seat.packs.as_ref())
            .flatten();
        let mut packs: Vec<String> = self.packs.iter().chain(own).cloned().collect();
        packs.sort();
        packs.dedup();
        packs
    }

    /// It deals a trial match, since only that tells whether packs that overlap are enough.
    /// There are no `guests` while the room is closed.
    pub fn check(
        &self,
        guests: Option<&[Guest]>,
        shelves: &mut Shelves,
        marks: &Marks,
    ) -> MatchCheck {
        let guests = guests.filter(|_| self.format.takes_phones());
        let (rules, (names, mut faults)) =
            (RulesOfPlay::of(self, guests.is_some()), self.names(guests));
        let sentences = rules
            .as_ref()
            .map(RulesOfPlay::sentences)
            .unwrap_or_default();
        let dealt = rules.and_then(|rules| {
            let is_seated = faults.is_empty();
            is_seated
                .then(|| dealing::deal(self, &rules, names, shelves, marks))
                .transpose()
        });
        faults.extend(dealt.err());
        MatchCheck { sentences, faults }
    }

    pub fn deal(
        &self,
        guests: Option<&[Guest]>,
        shelves: &mut Shelves,
        marks: &Marks,
    ) -> Result<Match> {
        let guests = guests.filter(|_| self.format.takes_phones());
        let (names, faults) = self.names(guests);
        if let Some(fault) = faults.into_iter().next() {
            return Err(fault.into());
        }
        let rules = RulesOfPlay::of(self, guests.is_some())?;
        let dealt = dealing::deal(self, &rules, names, shelves, marks)?;
        Ok(self.seat(guests, dealt))
    }

    /// Adds the room's guests to a match that has just been dealt.
    pub(super) fn seat(&self, guests: Option<&[Guest]>, dealt: Match) -> Match {
        let Some(guests) = guests else {
            return dealt;
        };
        let hide_text = self.hide_text;
        let dealt = dealt.with_phones(Phones { hide_text });
        let seated = dealt.follow(guests, Moment::ZERO);
        seated.map_or(dealt, |seated| seated.played)
    }

    /// The good names, and the faults of the rest and of their number.
    fn names(&self, guests: Option<&[Guest]>) -> (Vec<PlayerName>, Vec<MatchFault>) {
        let (mut names, mut faults): (Vec<PlayerName>, _) = (Vec::new(), Vec::new());
        let (most, title) = (self.format.most_seats(), self.format.title());
        for (index, seat) in self.seats.iter().enumerate().take(most + 1) {
            let in_the_room = guests.into_iter().flatten().map(|guest| &guest.name);
            let others = names.iter().chain(in_the_room).map(PlayerName::as_str);
            match seat_name(&seat.name, others) {
                Ok(name) => names.push(name),
                Err(fault) => faults.push(MatchField::Name(index).because(fault)),
            }
        }
        let seats = self.seats.len();
        let fault = match guests {
            None if self.format == MatchFormat::Programa => {
                Some(format!("«{title}» se juega con móviles: abre la sala."))
            }
            None if seats < MatchFormat::FEWEST_SEATS => {
                Some("Hacen falta al menos dos jugadores o equipos.".to_owned())
            }
            Some([]) if seats == 0 => Some("Todavía no ha entrado nadie en la sala.".to_owned()),
            _ => (seats > most)
                .then(|| format!("En «{title}» caben {most} jugadores o equipos como máximo.")),
        };
        faults.extend(fault.map(|fault| MatchField::Seats.because(fault)));
        if !self.group.trim().is_empty() {
            faults.extend(
                PlayerName::new(&self.group)
                    .err()
                    .map(|fault| MatchField::Group.because(fault)),
            );
        }
        (names, faults)
    }
}
