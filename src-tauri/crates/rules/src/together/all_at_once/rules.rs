//! The rules of Todos a la vez, and what an answer is worth under them.

use serde::{Deserialize, Serialize};

use super::{Open, Phase};
use crate::countdown::Countdown;
use crate::stakes::POINTS_PER_ANSWER;
use crate::together::round::Round;
use crate::{Moment, Order, Question, Verdict};

/// By speed, what a right answer pays at once. At the last moment it pays half.
pub const POINTS_AT_ONCE: i64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AllAtOnceRules {
    /// None means the whole pack.
    pub length: Option<usize>,
    pub order: Order,
    pub seconds: Option<u32>,
    /// Whether the leaders are shown between questions.
    pub standings: bool,
    /// Meant for a match with a clock, in which every seat has a device.
    #[serde(default)]
    pub by_speed: bool,
}

impl AllAtOnceRules {
    pub(super) fn open(self, seats: impl Iterator<Item = usize>, now: Moment) -> Phase {
        Phase::Open(Open {
            round: Round::among(seats),
            countdown: self.countdown(now),
            since: now,
        })
    }

    pub(super) fn countdown(self, now: Moment) -> Option<Countdown> {
        Some(Countdown::drawn_at(now, self.seconds?))
    }

    pub(super) fn points(self, round: &Round, seat: usize, question: &Question) -> i64 {
        if round.verdict(seat, question) != Verdict::Right {
            return 0;
        }
        let taken = round.ballot_of(seat).and_then(|ballot| ballot.milliseconds);
        let whole = match taken.zip(self.seconds).filter(|_| self.by_speed) {
            Some((milliseconds, seconds)) => {
                let share = f64::from(milliseconds) / 1000.0 / f64::from(seconds);
                POINTS_AT_ONCE as f64 * (1.0 - share / 2.0)
            }
            None => POINTS_PER_ANSWER as f64,
        };
        let divisor = if round.was_halved_by(seat) { 2.0 } else { 1.0 };
        (whole / divisor).round() as i64
    }
}
