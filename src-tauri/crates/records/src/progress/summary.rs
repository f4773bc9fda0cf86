//! A player's games, best results and share of right answers.

use rules::{Fingerprint, Mode};
use rusqlite::{OptionalExtension, Row};
use serde::Serialize;
use ts_rs::TS;

use super::trend::Trend;
use super::{IS_THEIRS, Spellings, local_date};
use crate::{Records, RecordsError};

/// Imported packs can bring thousands. The most played are kept.
const MOST_CATEGORIES: i64 = 60;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Summary {
    /// Played alone, the daily challenge included and practice not.
    pub games: i64,
    pub matches: i64,
    pub answers: Hits,
    /// Of each ranked mode that they have played.
    pub bests: Vec<Best>,
    /// The best known first.
    pub categories: Vec<(String, Hits)>,
    pub levels: Vec<(u8, Hits)>,
    pub trend: Option<Trend>,
}

/// A question that was swapped, annulled or left unanswered does not count as asked.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Hits {
    pub right: i64,
    pub asked: i64,
    pub percent: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Best {
    /// Its entry in the ranking.
    pub id: i64,
    pub mode: Mode,
    pub score: i64,
    pub unit: String,
    pub date: String,
}

impl Hits {
    pub(super) fn new(right: i64, asked: i64) -> Hits {
        let percent = (200 * right + asked) / (2 * asked).max(1);
        Hits {
            right,
            asked,
            percent,
        }
    }

    fn read(row: &Row) -> rusqlite::Result<Hits> {
        Ok(Hits::new(row.get("hits")?, row.get("total")?))
    }
}

impl Records {
    pub fn summary(&self, player: &Spellings) -> Result<Summary, RecordsError> {
        let names = player.json();
        let played = format!(
            "SELECT coalesce(sum(games), 0), coalesce(sum(matches), 0)
             FROM player_tallies WHERE {IS_THEIRS}"
        );
        let (games, matches) = self
            .connection
            .query_row(&played, [&names], |row| row.try_into())?;

        let hits = format!(
            "coalesce(sum(right_answers), 0) AS hits, coalesce(sum(asked), 0) AS total
             FROM topic_tallies WHERE {IS_THEIRS}"
        );
        let by_category = format!(
            "SELECT * FROM (SELECT category, {hits} AND category <> ''
                            GROUP BY category ORDER BY total DESC LIMIT {MOST_CATEGORIES})
             ORDER BY 1.0 * hits / total DESC, total DESC, category"
        );
        let by_level = format!("SELECT level, {hits} AND level > 0 GROUP BY level ORDER BY level");
        let bests = Mode::ALL.into_iter().filter(|mode| mode.is_ranked());
        let bests = bests.filter_map(|mode| self.best(player, mode).transpose());
        Ok(Summary {
            games,
            matches,
            answers: self
                .connection
                .query_row(&format!("SELECT {hits}"), [&names], Hits::read)?,
            bests: bests.collect::<Result<_, _>>()?,
            categories: self.select(&by_category, [&names], |row| {
                Ok((row.get(0)?, Hits::read(row)?))
            })?,
            levels: self.select(&by_level, [&names], |row| {
                Ok((row.get(0)?, Hits::read(row)?))
            })?,
            trend: self.trend(player)?,
        })
    }

    /// How many of some questions the player has been shown, in whichever pack.
    pub fn seen_among(
        &self,
        player: &Spellings,
        questions: &[Fingerprint],
    ) -> Result<i64, RecordsError> {
        let questions: serde_json::Value = questions.iter().map(|one| one.0).collect();
        let sql = format!(
            "SELECT count(DISTINCT question) FROM seen_questions
             WHERE {IS_THEIRS} AND question IN (SELECT value FROM json_each(?2))"
        );
        let parameters = [player.json(), questions.to_string()];
        Ok(self
            .connection
            .query_row(&sql, parameters, |row| row.get(0))?)
    }

    fn best(&self, player: &Spellings, mode: Mode) -> rusqlite::Result<Option<Best>> {
        let sql = format!(
            "SELECT id, score, unit, {} FROM results INDEXED BY results_by_player
             WHERE {IS_THEIRS} AND mode = ?2 ORDER BY merit DESC, id LIMIT 1",
            local_date("finished_at")
        );
        let best = self
            .connection
            .query_row(&sql, (player.json(), mode.id()), |row| {
                let (id, score, unit, date) = row.try_into()?;
                Ok(Best {
                    id,
                    mode,
                    score,
                    unit,
                    date,
                })
            });
        best.optional()
    }
}
