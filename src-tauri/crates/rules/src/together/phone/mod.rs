//! Seats that play from a device: who they are, what each may do and what it may know.

mod cue;
mod guests;
mod view;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::cue::{PhoneAction, PhoneCue};
pub use self::guests::{Guest, GuestId};
pub use self::view::{PhonePart, PhonePhase, PhoneView, SeatName};
use super::Match;
use crate::{Card, Moment};

/// How a match uses the room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Phones {
    /// They get only the letters, so that everyone looks at the stage.
    pub hide_text: bool,
}

/// A match after something that came from the room.
#[derive(Clone, Debug, PartialEq)]
pub struct Stirred {
    pub played: Match,
    /// It is one ballot, or someone's connection: no other phone would see a difference.
    pub is_quiet: bool,
}

impl Match {
    /// The match that its room's guests will join.
    pub fn with_phones(mut self, phones: Phones) -> Match {
        Arc::make_mut(&mut self.setup).phones = Some(phones);
        self
    }

    pub fn has_phones(&self) -> bool {
        self.setup.phones.is_some()
    }

    /// Whether phones may have a picture: that of the question in play, or any for the review.
    pub fn shows_picture(&self, file: &str) -> bool {
        let has_it = |card: &Card| {
            let picture = card.question.picture.as_ref();
            picture.is_some_and(|picture| picture.file == file)
        };
        self.has_phones()
            && match self.card() {
                Some(card) => has_it(card),
                None => self.is_over() && self.setup.cards.iter().any(has_it),
            }
    }

    fn stirred(&self, played: Match, is_own_business: bool) -> Stirred {
        let in_common = |one: &Match| (one.turn(), one.beat(), one.clock(Moment::ZERO));
        Stirred {
            is_quiet: is_own_business && in_common(self) == in_common(&played),
            played,
        }
    }
}
