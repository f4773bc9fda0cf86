//! How many days running the challenge has been played. It is worked out from the tries each
//! time, so there is no counter for a wrong date to reset.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use ts_rs::TS;

use crate::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Try {
    /// Whose challenge it was.
    pub day: Day,
    /// When it was played, in the time zone of today. It fills the date that a journey skips.
    pub played: Day,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Streak {
    pub days: usize,
    pub longest: usize,
}

/// Days with no gap between them.
struct Run {
    last: i64,
    tries: usize,
}

impl Streak {
    pub fn of(tries: &[Try], today: Day) -> Streak {
        let runs = runs(tries);
        // One that reaches yesterday is alive. So is a later one, when the clock has gone back.
        let alive = runs.iter().find(|run| run.last >= today.0 - 1);
        Streak {
            days: alive.map_or(0, |run| run.tries),
            longest: runs.iter().map(|run| run.tries).max().unwrap_or(0),
        }
    }
}

/// The earliest first.
fn runs(tries: &[Try]) -> Vec<Run> {
    let counted: BTreeSet<Day> = tries.iter().map(|one| one.day).collect();
    let mut days: BTreeMap<Day, usize> = tries.iter().map(|one| (one.played, 0)).collect();
    days.extend(counted.into_iter().map(|day| (day, 1)));
    let mut runs: Vec<Run> = Vec::new();
    for (Day(day), tries) in days {
        match runs.last_mut() {
            Some(run) if run.last + 1 == day => (run.last, run.tries) = (day, run.tries + tries),
            _ => runs.push(Run { last: day, tries }),
        }
    }
    runs
}
