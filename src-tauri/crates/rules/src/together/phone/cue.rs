//! What a phone can do.

use rand::Rng;
use serde::Deserialize;
use ts_rs::TS;

use super::{GuestId, Stirred};
use crate::action::require;
use crate::together::{Match, Play};
use crate::{Confidence, Letter, Lifeline, Moment, Refusal};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
pub struct PhoneCue {
    /// That of the view acted on.
    pub turn: usize,
    #[serde(flatten)]
    pub action: PhoneAction,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PhoneAction {
    /// The first stands, except from the chair, where it waits for `confirm`.
    Answer {
        letter: Letter,
    },
    /// A seat's private 50 %, or any of the contestant's.
    Lifeline {
        lifeline: Lifeline,
    },
    /// In the race for the chair.
    Order {
        order: Vec<Letter>,
    },
    /// From the friend who is being called.
    Advise {
        letter: Letter,
        confidence: Confidence,
    },
    /// The contestant's yes to "¿Respuesta definitiva?".
    Confirm,
    /// The contestant takes back an answer, or gives up choosing a friend.
    Reconsider,
    /// The contestant's choice of friend.
    Call {
        seat: usize,
    },
    WalkAway,
}

impl Match {
    /// The match after a phone's cue, which arrived `now`.
    pub fn hear(
        &self,
        guest: GuestId,
        cue: &PhoneCue,
        now: Moment,
        rng: &mut impl Rng,
    ) -> Result<Stirred, Refusal> {
        require(!self.is_over(), Refusal::GameOver)?;
        let seat = self.seat_of(guest).ok_or(Refusal::NoSuchSeat)?;
        require(cue.turn == self.turn(), Refusal::OtherQuestion)?;
        require(!self.is_paused(), Refusal::Paused)?;

        let (mut next, table) = (self.clone(), self.table(now));
        let is_own_business = match &mut next.progress.play {
            Play::Turns(_) => return Err(Refusal::NoSuchSeat),
            Play::AllAtOnce(all) => {
                all.hear(seat, &cue.action, table, rng)?;
                true
            }
            Play::Programme(programme) => {
                let is_on_stage = programme.contestant() == Some(seat);
                programme.hear(seat, &cue.action, table, rng)?;
                !is_on_stage
            }
        };
        Ok(self.stirred(next, is_own_business))
    }
}
