//! El programa: a race for the chair, a contestant's [`Game`](crate::Game), and a
//! [`Round`](super::round::Round) for everyone else at each of its questions.

mod chair;
mod lifelines;
mod log;
mod phone;
mod race;
mod setup;
mod step;
mod view;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use self::chair::{Chair, ChairPhase};
use self::log::Log;
use self::race::Race;
pub use self::race::{OrderingQuestion, RACE_SECONDS, Shuffled};
pub use self::view::ProgrammeView;
use super::reserve::Reserve;
use super::standings::{Tally, rank};
use super::{MatchBeat, MatchCue, Placing, Table};
use crate::countdown::Countdown;
use crate::{Answer, Card, Letter, Moment, Rules};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Programme {
    /// Those of each contestant's game.
    rules: Rules,
    reserve: Reserve,
    /// How many races have begun.
    races: usize,
    /// Those who have had the chair since everyone last had.
    sat: BTreeSet<usize>,
    log: Log,
    /// What [`Programme::turn`] gives.
    serial: usize,
    phase: Phase,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    /// The chair is empty.
    Interval,
    Race(Race),
    Chair(Box<Chair>),
    Over,
}

impl Programme {
    pub fn fits(&self, table: Table) -> bool {
        let seats = table.seats.len();
        let is_phase_whole = match &self.phase {
            Phase::Race(race) => race.fits(table),
            Phase::Chair(chair) => chair.fits(seats),
            Phase::Interval | Phase::Over => true,
        };
        is_phase_whole && self.reserve.fits(table) && self.log.fits(seats)
    }

    pub fn turn(&self) -> usize {
        self.serial
    }

    pub fn beat(&self) -> MatchBeat {
        match &self.phase {
            Phase::Interval => MatchBeat::Ready,
            Phase::Race(race) if race.countdown.is_some() => MatchBeat::Race,
            Phase::Race(_) => MatchBeat::RaceResult,
            Phase::Chair(chair) => match chair.phase {
                ChairPhase::Asking => MatchBeat::Question,
                ChairPhase::Poll(_) => MatchBeat::Poll,
                ChairPhase::Dialling => MatchBeat::Dialling,
                ChairPhase::Call { .. } => MatchBeat::Call,
                ChairPhase::Suspense { .. } => MatchBeat::Suspense,
                ChairPhase::Verdict => MatchBeat::Verdict,
            },
            Phase::Over => MatchBeat::Over,
        }
    }

    pub fn unit(&self) -> &str {
        self.rules.stakes.unit()
    }

    pub fn contestant(&self) -> Option<usize> {
        Some(self.chair()?.seat)
    }

    pub fn card(&self) -> Option<&Card> {
        Some(self.chair()?.game.card())
    }

    /// The one that the contestant would be asked next.
    pub fn next_card<'a>(&self, table: Table<'a>) -> Option<&'a Card> {
        let chair = self.chair()?;
        let level = chair.game.level_at(chair.game.reached())?;
        Some(&table.cards[self.reserve.peek(chair.seat, level)?])
    }

    pub fn right_order(&self, table: Table) -> Option<Vec<Letter>> {
        Some(self.race()?.question(table).right_order.clone())
    }

    pub fn countdown(&self) -> Option<Countdown> {
        match self.chair().map(|chair| chair.phase) {
            Some(ChairPhase::Poll(countdown) | ChairPhase::Call { countdown, .. }) => {
                Some(countdown)
            }
            _ => self.race()?.countdown,
        }
    }

    /// Its prizes. Seats that won the same are parted by how they did in the audience.
    pub fn tally(&self, seat: usize) -> Tally {
        let (chair, audience) = (self.log.in_the_chair(seat), self.log.in_the_audience(seat));
        Tally {
            score: chair.score,
            right_answers: chair.right_answers + audience.right_answers,
            tie_break: audience.right_answers,
        }
    }

    /// Those who have left the chair, best prize first.
    pub fn contestants(&self, table: Table) -> Vec<Placing> {
        let seats = table.present().filter(|&seat| self.log.has_sat(seat));
        rank(seats, |seat| self.log.in_the_chair(seat))
    }

    /// Every seat with a device, by its points.
    pub fn audience(&self, table: Table) -> Vec<Placing> {
        let seats = table.present().filter(|&seat| table.has_device(seat));
        rank(seats, |seat| self.log.in_the_audience(seat))
    }

    pub fn answers_from(&self, turn: usize) -> Vec<(usize, Answer<'_>)> {
        self.log.answers_from(turn)
    }

    pub fn answers_of(&self, seat: usize) -> Vec<Answer<'_>> {
        self.log.answers_of(seat)
    }

    pub fn next_wake(&self, now: Moment) -> Option<Moment> {
        match self.chair().map(|chair| chair.phase) {
            Some(ChairPhase::Suspense { until }) => Some(until),
            _ => Some(self.countdown()?.next_tick(now)),
        }
    }

    pub fn due(&self, now: Moment) -> Option<MatchCue> {
        match self.chair().map(|chair| chair.phase) {
            Some(ChairPhase::Suspense { until }) => (now >= until).then_some(MatchCue::Skip),
            _ => (now >= self.countdown()?.deadline()).then_some(MatchCue::Reveal),
        }
    }

    fn chair(&self) -> Option<&Chair> {
        match &self.phase {
            Phase::Chair(chair) => Some(chair),
            _ => None,
        }
    }

    fn race(&self) -> Option<&Race> {
        match &self.phase {
            Phase::Race(race) => Some(race),
            _ => None,
        }
    }

    fn competes(&self, seat: usize, table: Table) -> bool {
        table.has(seat) && table.has_device(seat) && !self.sat.contains(&seat)
    }
}
