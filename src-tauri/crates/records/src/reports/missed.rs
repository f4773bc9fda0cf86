//! The questions that are worth asking again.

use rules::Candidate;
use serde::Deserialize;
use ts_rs::TS;

use super::{Report, ReportQuestion};

/// How many of those who were asked must have missed a question, or left it unanswered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MissedBy {
    /// More than half.
    Most,
    Any,
}

impl MissedBy {
    pub(super) fn includes(self, question: &ReportQuestion) -> bool {
        match self {
            MissedBy::Most => question.misses() > question.counts.right,
            MissedBy::Any => question.misses() > 0,
        }
    }
}

impl Report {
    /// In the order in which they were asked, ready to be dealt.
    pub fn missed(&self, by: MissedBy) -> impl Iterator<Item = Candidate<'_>> {
        let missed = self.questions.iter().filter(move |one| by.includes(one));
        missed.map(|one| Candidate::unseen(&one.pack, &one.question))
    }
}
