//! The tries at the daily challenge.

use std::cmp::Reverse;
use std::collections::HashSet;

use rules::{Day, Streak, Try, name_key};
use serde::Serialize;
use ts_rs::TS;

use super::{IS_THEIRS, Spellings, local_day};
use crate::ranking::CHALLENGE;
use crate::{Records, RecordsError};

const WEEK: i64 = 7;

/// A day's challenge, as one player stands in it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Challenge {
    pub day: Day,
    /// As the player reads it.
    pub date: String,
    pub streak: Streak,
    /// The last seven days, ending with this one, and their right answers on each that they played.
    pub week: Vec<(Day, Option<i64>)>,
    pub own: Option<ChallengeResult>,
    /// Of everyone on this device, the best first.
    pub results: Vec<ChallengeResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ChallengeResult {
    /// What `game_review` takes.
    pub id: i64,
    pub player: String,
    pub right_answers: i64,
    /// Whether each question was answered rightly.
    pub marks: Vec<bool>,
}

impl Records {
    pub fn challenge(&self, player: &Spellings, day: Day) -> Result<Challenge, RecordsError> {
        let sql = format!(
            "SELECT day, {}, id, right_answers FROM results INDEXED BY results_by_player
             WHERE {IS_THEIRS} AND mode = '{CHALLENGE}' ORDER BY id",
            local_day("finished_at")
        );
        let played: Vec<(i64, i64, i64, i64)> =
            self.select(&sql, [player.json()], |row| row.try_into())?;
        let on = |day| played.iter().find(|one| one.0 == day);
        let tries = played.iter().map(|&(day, played, ..)| Try {
            day: Day(day),
            played: Day(played),
        });
        let week =
            (day.0 + 1 - WEEK..=day.0).map(|day| (Day(day), on(day).map(|&(.., right)| right)));
        let results = self.challenge_results(day)?;
        let own_id = on(day.0).map(|&(_, _, id, _)| id);
        let date = "SELECT coalesce(strftime('%d/%m/%Y', ? * 86400, 'unixepoch'), '')";
        Ok(Challenge {
            day,
            date: self.connection.query_row(date, [day.0], |row| row.get(0))?,
            streak: Streak::of(&tries.collect::<Vec<_>>(), day),
            week: week.collect(),
            own: results.iter().find(|one| Some(one.id) == own_id).cloned(),
            results,
        })
    }

    fn challenge_results(&self, day: Day) -> rusqlite::Result<Vec<ChallengeResult>> {
        let sql =
            "SELECT id, player, right_answers, length, game FROM results WHERE day = ? ORDER BY id";
        let hits = "SELECT turn FROM answers WHERE game = ? AND verdict = 'right'";
        let mut results = self.select(sql, [day.0], |row| {
            let (id, player, right_answers, length, game): (_, _, _, i64, String) =
                row.try_into()?;
            let hits: Vec<i64> = self.select(hits, [game], |row| row.get(0))?;
            let marks = (1..=length).map(|turn| hits.contains(&turn)).collect();
            Ok(ChallengeResult {
                id,
                player,
                right_answers,
                marks,
            })
        })?;
        // Two names that were merged may both have played. The first try stands.
        let mut names = HashSet::new();
        results.retain(|one| names.insert(name_key(&one.player)));
        results.sort_by_key(|one| Reverse(one.right_answers));
        Ok(results)
    }
}

impl Challenge {
    /// The player's result for a chat: it names no question, option or letter.
    pub fn to_share(&self) -> Option<String> {
        let ChallengeResult {
            right_answers,
            marks,
            ..
        } = self.own.as_ref()?;
        let streak = match self.streak.days {
            0 | 1 => String::new(),
            days => format!(" · racha de {days} días"),
        };
        let row: String = marks
            .iter()
            .map(|&is_right| if is_right { '✅' } else { '❌' })
            .collect();
        Some(format!(
            "Millonario · Reto del {}\n{right_answers} de {}{streak}\n{row}",
            self.date,
            marks.len()
        ))
    }
}
