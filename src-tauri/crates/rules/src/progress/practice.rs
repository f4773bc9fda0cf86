//! When a missed question comes back.

use crate::Day;

/// The days that it waits after the miss, and after each right answer that follows.
const WAITS: [i64; 4] = [1, 3, 7, 21];

/// A missed question on its way to being learnt. Another miss starts a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision {
    step: usize,
    since: Day,
}

impl Revision {
    pub fn missed(day: Day) -> Revision {
        Revision {
            step: 0,
            since: day,
        }
    }

    /// None once it is learnt. An answer before its day proves nothing, and changes nothing.
    pub fn answered_rightly(self, day: Day) -> Option<Revision> {
        if self.days_left(day) > 0 {
            return Some(self);
        }
        let step = self.step + 1;
        (step < WAITS.len()).then_some(Revision { step, since: day })
    }

    /// Until it is due, and negative once it is overdue. One dated in the future is due, or a
    /// clock that was years ahead would put it off for years.
    pub fn days_left(self, today: Day) -> i64 {
        match today.0 - self.since.0 {
            // As far back as another time zone can set the date.
            ..-2 => 0,
            waited => WAITS[self.step] - waited,
        }
    }
}
