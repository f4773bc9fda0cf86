//! Who is ahead.

use std::cmp::Reverse;
use std::sync::OnceLock;

use serde::Serialize;
use ts_rs::TS;

use super::{Match, Play};
use crate::Moment;

/// Where all answer at once, nobody is shown to the room as doing worse than this.
pub(super) const PLACES_ON_STAGE: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Placing {
    pub seat: usize,
    /// From 1. Seats that tie share it.
    pub place: usize,
    pub score: i64,
    pub right_answers: usize,
}

/// What a seat has won, as far as the room has been shown.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    pub score: i64,
    pub right_answers: usize,
    /// Parts seats with the same score: how long each lasted in a sudden death.
    pub tie_break: usize,
}

impl Tally {
    /// From what each question paid, which is nothing unless it was answered rightly.
    pub fn of(points: impl Iterator<Item = i64> + Clone) -> Tally {
        Tally {
            right_answers: points.clone().filter(|&points| points > 0).count(),
            score: points.sum(),
            tie_break: 0,
        }
    }
}

/// The placings of one state of a match, worked out once for all its phones. A step begins with a
/// copy of the match, and a copy remembers nothing.
#[derive(Debug, Default)]
pub(super) struct Remembered(OnceLock<Vec<Placing>>);

impl Clone for Remembered {
    fn clone(&self) -> Remembered {
        Remembered::default()
    }
}

impl PartialEq for Remembered {
    fn eq(&self, _: &Remembered) -> bool {
        true
    }
}

impl Match {
    /// Every seat that has not been removed, best first.
    pub fn placings(&self) -> Vec<Placing> {
        let table = self.table(Moment::ZERO);
        rank(table.present(), |seat| match &self.progress.play {
            Play::Turns(turns) => turns.tally(seat),
            Play::AllAtOnce(all) => all.tally(seat, table.cards),
            Play::Programme(programme) => programme.tally(seat),
        })
    }

    /// As `placings`, but in El programa it is those of the audience.
    pub(super) fn standings_by_points(&self) -> &[Placing] {
        self.by_points.0.get_or_init(|| match &self.progress.play {
            Play::Programme(programme) => programme.audience(self.table(Moment::ZERO)),
            _ => self.placings(),
        })
    }

    /// What the scores are counted in.
    pub fn unit(&self) -> &str {
        match &self.progress.play {
            Play::Turns(turns) => turns.unit(),
            Play::AllAtOnce(_) => crate::Stakes::Points.unit(),
            Play::Programme(programme) => programme.unit(),
        }
    }
}

/// Best first.
pub(super) fn rank(
    seats: impl Iterator<Item = usize>,
    tally: impl Fn(usize) -> Tally,
) -> Vec<Placing> {
    let merit = |tally: Tally| Reverse((tally.score, tally.tie_break));
    let mut tallies: Vec<_> = seats.map(|seat| (seat, tally(seat))).collect();
    tallies.sort_by_key(|&(_, tally)| merit(tally));
    let placing = |&(seat, tally): &(usize, Tally)| Placing {
        seat,
        place: 1 + tallies.partition_point(|&(_, other)| merit(other) < merit(tally)),
        score: tally.score,
        right_answers: tally.right_answers,
    };
    tallies.iter().map(placing).collect()
}
