//! The clock of one question.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A reading of a monotonic clock, from any fixed origin.
pub type Moment = Duration;

/// How long the page has to report the question on screen before the clock starts regardless.
pub(crate) const GRACE: Duration = Duration::from_secs(2);
/// How much longer it has while it presents the question: enough to read the longest aloud.
pub(crate) const PRESENTATION: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Countdown {
    starts: Moment,
    allowed: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ClockView {
    /// Whole seconds left, rounded up.
    pub seconds: u64,
    pub remaining_ms: u64,
    pub allowed_ms: u64,
    pub running: bool,
}

impl Countdown {
    pub fn drawn_at(now: Moment, seconds: u32) -> Countdown {
        Countdown {
            starts: now + GRACE,
            allowed: Duration::from_secs(seconds.into()),
        }
    }

    /// One that has nothing to wait for on screen.
    pub fn running_from(now: Moment, seconds: u32) -> Countdown {
        let mut countdown = Countdown::drawn_at(now, seconds);
        countdown.start(now);
        countdown
    }

    pub fn start(&mut self, now: Moment) {
        self.starts = self.starts.min(now);
    }

    /// Once, and only if it has not started.
    pub fn wait_for_presentation(&mut self, now: Moment) {
        if now < self.starts && self.starts <= now + GRACE {
            self.postpone(PRESENTATION);
        }
    }

    pub fn extend(&mut self, extra: Duration) {
        self.allowed += extra;
    }

    pub fn postpone(&mut self, lost: Duration) {
        self.starts += lost;
    }

    pub fn starts(self) -> Moment {
        self.starts
    }

    pub fn allowed(self) -> Duration {
        self.allowed
    }

    pub fn deadline(self) -> Moment {
        self.starts + self.allowed
    }

    /// The next moment at which the clock starts or its seconds change.
    pub fn next_tick(self, now: Moment) -> Moment {
        if now < self.starts {
            return self.starts;
        }
        let seconds_after = self.view(now).seconds.saturating_sub(1);
        self.deadline() - Duration::from_secs(seconds_after)
    }

    pub fn view(self, now: Moment) -> ClockView {
        let remaining = self.deadline().saturating_sub(now).min(self.allowed);
        ClockView {
            seconds: remaining.as_secs() + u64::from(remaining.subsec_nanos() > 0),
            remaining_ms: remaining.as_millis() as u64,
            allowed_ms: self.allowed.as_millis() as u64,
            running: now >= self.starts,
        }
    }
}
