//! What all the answers on this device say of a question: how hard it is, and whether its key may
//! be wrong.

use rules::{LEVELS, Question};
use serde::Serialize;
use ts_rs::TS;

use crate::reports::{percent, tempting};
use crate::{Records, RecordsError};

/// With fewer, a share says more about luck than about the question.
const ENOUGH_ANSWERS: u32 = 20;

/// Silence is left out, since it may be a phone that was asleep. So is a seat that the host removed.
const VOTES: &str = "
    SELECT chosen, count(*)
    FROM answers LEFT JOIN matches USING (game) LEFT JOIN match_seats USING (game, seat)
    WHERE question = ? AND verdict IN ('right', 'wrong') AND chosen NOT NULL
        AND (matches.id IS NULL OR place NOT NULL)
    GROUP BY chosen";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct QuestionResults {
    pub answers: u32,
    /// Of right answers.
    pub percent: u32,
    /// The level that this share stands for.
    pub level: u8,
    /// A wrong option that was chosen more than the right one.
    pub rival: Option<RivalOption>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct RivalOption {
    /// An index of the question's options.
    pub option: usize,
    pub percent: u32,
}

impl Records {
    /// Of each question that has enough answers, twins included, with its index.
    pub fn question_results(
        &self,
        questions: &[Question],
    ) -> Result<Vec<(usize, QuestionResults)>, RecordsError> {
        // Within one read, SQLite locks the file once rather than for each question.
        let reading = rusqlite::Transaction::new_unchecked(
            &self.connection,
            rusqlite::TransactionBehavior::Deferred,
        )?;
        let mut statement = reading.prepare(VOTES)?;
        let mut results = Vec::new();
        for (index, question) in questions.iter().enumerate() {
            let mut votes = vec![0; question.options.len()];
            for row in statement.query_map([question.fingerprint().0], |row| row.try_into())? {
                let (chosen, count): (String, u32) = row?;
                if let Some(option) = question.options.iter().position(|one| *one == chosen) {
                    votes[option] = count;
                }
            }
            let found = QuestionResults::of(&votes, question.answer.index());
            results.extend(found.map(|found| (index, found)));
        }
        Ok(results)
    }
}

impl QuestionResults {
    fn of(votes: &[u32], right: usize) -> Option<QuestionResults> {
        let answers = Some(votes.iter().sum()).filter(|&sum| sum >= ENOUGH_ANSWERS)?;
        let share = |option: usize| percent(*votes.get(option)?, answers);
        let percent = share(right)?;
        let strongest = tempting(votes, right).first().copied();
        let rival = strongest.filter(|&option| votes[option] > votes[right]);
        Some(QuestionResults {
            answers,
            percent,
            // One level for each ten points: 1 from 90 % up, and 10 under 10 %.
            level: (LEVELS.end() - (percent / 10) as u8).max(*LEVELS.start()),
            rival: rival.and_then(|option| {
                let percent = share(option)?;
                Some(RivalOption { option, percent })
            }),
        })
    }
}
