//! A player or a team in a match.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Guest, GuestId};
use crate::{LEVELS, NameFault, PlayerName, name_key};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Seat {
    pub name: PlayerName,
    /// It keeps its number, and so do the others.
    pub removed: bool,
    /// None for a seat that plays with cards, or at the machine.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guest: Option<GuestId>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub read_aloud: bool,
    #[serde(skip)]
    pub connected: bool,
}

impl Seat {
    pub fn new(name: PlayerName) -> Seat {
        Seat {
            name,
            removed: false,
            guest: None,
            read_aloud: false,
            connected: false,
        }
    }

    pub fn of(guest: &Guest) -> Seat {
        Seat {
            guest: Some(guest.id),
            connected: guest.connected,
            ..Seat::new(guest.name.clone())
        }
    }
}

/// The levels that a seat's questions are spread over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    fn levels(self) -> RangeInclusive<u8> {
        match self {
            Difficulty::Easy => 1..=4,
            Difficulty::Normal => LEVELS,
            Difficulty::Hard => 5..=10,
        }
    }

    /// The level of the question at `index` in a game of `length`.
    pub(crate) fn level(self, index: usize, length: usize) -> u8 {
        let levels = self.levels();
        levels.start() + (levels.len() * index / length) as u8
    }
}

/// A name that the room can tell from the others.
pub fn seat_name<'a>(
    typed: &str,
    others: impl IntoIterator<Item = &'a str>,
) -> Result<PlayerName, NameFault> {
    let name = PlayerName::new(typed).map_err(|fault| match fault {
        NameFault::Blank => NameFault::BlankSeat,
        other => other,
    })?;
    let key = name_key(name.as_str());
    if others.into_iter().any(|other| name_key(other) == key) {
        return Err(NameFault::Taken);
    }
    Ok(name)
}
