//! What became of a question for one pupil, and the sums of that.

use rules::Verdict;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ReportOutcome {
    Right,
    Wrong,
    /// Also when time ran out.
    Unanswered,
    Annulled,
    Swapped,
    /// The pupil was not asked, since they had not joined yet or, in El programa, had no device.
    Absent,
}

impl From<Verdict> for ReportOutcome {
    fn from(verdict: Verdict) -> ReportOutcome {
        match verdict {
            Verdict::Right => ReportOutcome::Right,
            Verdict::Wrong => ReportOutcome::Wrong,
            Verdict::TimedOut | Verdict::Unanswered => ReportOutcome::Unanswered,
            Verdict::Swapped => ReportOutcome::Swapped,
            Verdict::Annulled => ReportOutcome::Annulled,
        }
    }
}

impl ReportOutcome {
    /// Whether it weighs on a mark, for or against.
    pub(super) fn counts(self) -> bool {
        matches!(self, Self::Right | Self::Wrong | Self::Unanswered)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct ReportCounts {
    pub right: u32,
    pub wrong: u32,
    pub unanswered: u32,
    /// The sum of those three.
    pub asked: u32,
    pub absent: u32,
    /// Right out of asked. None, like the mark, if nothing was asked.
    pub percent: Option<u32>,
    /// The same out of 10, to one decimal.
    pub mark: Option<f64>,
}

impl FromIterator<ReportOutcome> for ReportCounts {
    fn from_iter<Outcomes: IntoIterator<Item = ReportOutcome>>(outcomes: Outcomes) -> Self {
        let (mut right, mut wrong, mut unanswered, mut absent) = (0, 0, 0, 0);
        for outcome in outcomes {
            match outcome {
                ReportOutcome::Right => right += 1,
                ReportOutcome::Wrong => wrong += 1,
                ReportOutcome::Unanswered => unanswered += 1,
                ReportOutcome::Absent => absent += 1,
                ReportOutcome::Annulled | ReportOutcome::Swapped => {}
            }
        }
        let asked = right + wrong + unanswered;
        let percent = percent(right, asked);
        ReportCounts {
            right,
            wrong,
            unanswered,
            asked,
            absent,
            percent,
            mark: percent.map(tenths),
        }
    }
}

pub(crate) fn percent(part: u32, whole: u32) -> Option<u32> {
    rounded(100 * u64::from(part), whole.into())
}

/// A quotient with halves rounded up, as a spreadsheet does.
pub(super) fn rounded(dividend: u64, divisor: u64) -> Option<u32> {
    let quotient = (2 * dividend + divisor).checked_div(2 * divisor)?;
    quotient.try_into().ok()
}

pub(super) fn tenths(count: u32) -> f64 {
    f64::from(count) / 10.0
}
