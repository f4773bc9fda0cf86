//! Whether a player is getting better: their latest answers, in stretches of equal length.

use serde::Serialize;
use ts_rs::TS;

use super::summary::Hits;
use super::{IS_THEIRS, Spellings, local_date};
use crate::Records;

const STRETCHES: usize = 10;
const SHORTEST: usize = 5;
const LONGEST: usize = 25;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Trend {
    /// At least two, the oldest first, each with the date of its last answer.
    pub stretches: Vec<(String, Hits)>,
    /// The latest half of those answers, and as many before them.
    pub latest: Hits,
    pub earlier: Hits,
}

impl Records {
    pub(super) fn trend(&self, player: &Spellings) -> rusqlite::Result<Option<Trend>> {
        let sql = format!(
            "SELECT {}, verdict = 'right' FROM answers INDEXED BY answers_by_player
             WHERE {IS_THEIRS} AND verdict IN ('right', 'wrong', 'timed_out')
             ORDER BY id DESC LIMIT {}",
            local_date("answered_at"),
            STRETCHES * LONGEST,
        );
        let newest_first: Vec<(String, bool)> =
            self.select(&sql, [player.json()], |row| row.try_into())?;
        let length = (newest_first.len() / STRETCHES).max(SHORTEST);
        let stretches = newest_first.chunks_exact(length).take(STRETCHES).rev();
        let stretches: Vec<_> = stretches.map(|one| (one[0].0.clone(), hits(one))).collect();
        let half = stretches.len() * length / 2;
        Ok((stretches.len() >= 2).then(|| Trend {
            latest: hits(&newest_first[..half]),
            earlier: hits(&newest_first[half..2 * half]),
            stretches,
        }))
    }
}

fn hits(answers: &[(String, bool)]) -> Hits {
    let right = answers.iter().filter(|(_, is_right)| *is_right);
    Hits::new(right.count() as i64, answers.len() as i64)
}
