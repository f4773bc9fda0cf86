//! The questions that a player has missed and not yet learnt. Nothing is stored for this but the
//! answers, so an annulled or deleted one leaves the schedule as if it had never been given.

use std::cmp::Reverse;

use rules::{Day, Fingerprint, Revision};
use rusqlite::{Transaction, TransactionBehavior};

use super::{IS_THEIRS, Spellings, local_day};
use crate::{Records, RecordsError};

#[derive(Clone, Debug, PartialEq)]
pub struct Miss {
    pub question: Fingerprint,
    /// Those in which it was asked.
    pub packs: Vec<String>,
    pub revision: Revision,
}

/// An answer's id, its day and whether it was right.
type Attempt = (i64, i64, bool);

impl Records {
    pub fn misses(&self, player: &Spellings) -> Result<Vec<Miss>, RecordsError> {
        let sql = format!(
            "SELECT question, json_group_array(pack) FROM seen_questions WHERE {IS_THEIRS}
             GROUP BY question HAVING sum(misses) > 0"
        );
        let missed: Vec<(i64, String)> =
            self.select(&sql, [player.json()], |row| row.try_into())?;
        let mut history = self.connection.prepare(&format!(
            "SELECT id, {}, verdict = 'right' FROM answers INDEXED BY answers_to_revise
             WHERE player = ? AND question = ? AND verdict IN ('right', 'wrong', 'timed_out')
             ORDER BY id DESC",
            local_day("answered_at")
        ))?;
        // Or each of thousands of queries would lock and unlock the file.
        let _reading = Transaction::new_unchecked(&self.connection, TransactionBehavior::Deferred)?;
        let mut misses = Vec::new();
        for (question, packs) in missed {
            let mut attempts: Vec<Attempt> = Vec::new();
            for name in &player.0 {
                for attempt in history.query_map((name, question), |row| row.try_into())? {
                    let attempt @ (_, _, is_right): Attempt = attempt?;
                    attempts.push(attempt);
                    if !is_right {
                        break;
                    }
                }
            }
            if let Some(revision) = revision_after(attempts) {
                misses.push(Miss {
                    question: Fingerprint(question),
                    packs: serde_json::from_str(&packs)?,
                    revision,
                });
            }
        }
        Ok(misses)
    }
}

/// Only the last miss matters, and what came after it.
fn revision_after(mut attempts: Vec<Attempt>) -> Option<Revision> {
    attempts.sort_unstable_by_key(|&(id, ..)| Reverse(id));
    let last_miss = attempts.iter().position(|&(.., is_right)| !is_right)?;
    let mut days = attempts[..=last_miss]
        .iter()
        .rev()
        .map(|&(_, day, _)| Day(day));
    let missed = Revision::missed(days.next()?);
    days.try_fold(missed, Revision::answered_rightly)
}
