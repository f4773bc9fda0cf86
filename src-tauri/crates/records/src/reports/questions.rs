//! How one question went.

use std::collections::HashMap;

use rules::{Question, QuestionMarkup};
use serde::Serialize;
use ts_rs::TS;

use super::counts::{rounded, tenths};
use super::rows::{SeatRow, Turn};
use super::{ReportCounts, ReportOutcome};

#[derive(Clone, Debug, Serialize, TS)]
pub struct ReportQuestion {
    /// From 1, in the order asked.
    pub number: usize,
    /// Its options are as they were first shuffled on this device, so their letters mean nothing.
    pub question: Question,
    pub trees: Option<QuestionMarkup>,
    #[serde(skip)]
    pub pack: String,
    /// In turns, whose question it was.
    pub asked_of: Option<String>,
    pub counts: ReportCounts,
    /// Why it counts for nobody, if so.
    pub voided: Option<ReportOutcome>,
    /// How many chose each option.
    pub votes: Vec<u32>,
    /// The wrong options that were chosen most: several if they tie, none if none was chosen.
    pub tempting: Vec<usize>,
    /// The mean time of the answers that were timed, to one decimal.
    pub seconds: Option<f64>,
}

impl ReportQuestion {
    pub(super) fn of(
        number: usize,
        turn: Turn,
        seats: &HashMap<i64, SeatRow>,
        in_turns: bool,
    ) -> ReportQuestion {
        let question = turn.card.question;
        let outcomes = || turn.replies.values().map(|reply| reply.outcome);
        let unasked = seats.len() - turn.replies.len();
        let absences = std::iter::repeat_n(ReportOutcome::Absent, unasked).filter(|_| !in_turns);
        let counts: ReportCounts = outcomes().chain(absences).collect();

        let (mut votes, mut times) = (vec![0; question.options.len()], Vec::new());
        for reply in turn.replies.values().filter(|reply| reply.outcome.counts()) {
            if let Some(chosen) = reply.chosen {
                votes[chosen] += 1;
                times.extend(reply.milliseconds.map(u64::from));
            }
        }
        let owner = turn.replies.keys().next().filter(|_| in_turns);
        ReportQuestion {
            number,
            trees: question.trees(),
            pack: turn.card.pack,
            asked_of: owner.and_then(|seat| Some(seats.get(seat)?.name.clone())),
            voided: outcomes().next().filter(|_| counts.asked == 0),
            tempting: tempting(&votes, question.answer.index()),
            seconds: rounded(times.iter().sum(), 100 * times.len() as u64).map(tenths),
            counts,
            votes,
            question,
        }
    }

    pub fn misses(&self) -> u32 {
        self.counts.asked - self.counts.right
    }
}

/// The wrong options with the most votes.
pub(crate) fn tempting(votes: &[u32], right: usize) -> Vec<usize> {
    let wrong = (0..votes.len()).filter(|&option| option != right && votes[option] > 0);
    let most = wrong.clone().map(|option| votes[option]).max();
    wrong
        .filter(|&option| Some(votes[option]) == most)
        .collect()
}
