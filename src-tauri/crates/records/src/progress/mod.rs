//! What each name has played and learnt. Nothing here reads all of a player's answers: it reads
//! the tallies that `04-progress.sql` keeps, or a few rows by an index.

pub(crate) mod achievements;
mod challenge;
mod practice;
mod summary;
mod trend;

use std::collections::BTreeMap;
use std::time::SystemTime;

use rules::{Day, name_key};
use rusqlite::{Params, Row};

pub use self::achievements::Badge;
pub use self::challenge::{Challenge, ChallengeResult};
pub use self::practice::Miss;
pub use self::summary::Summary;
use crate::{Records, RecordsError, unix_seconds};

/// The SQL condition for a row of the player whose [`Spellings::json`] is `?1`.
const IS_THEIRS: &str = "player IN (SELECT value FROM json_each(?1))";

/// Every way in which one name has been typed: "Lucía" and "lucia" are one player.
pub struct Spellings(Vec<String>);

impl Spellings {
    fn json(&self) -> String {
        serde_json::Value::from(self.0.as_slice()).to_string()
    }
}

impl Records {
    /// Everyone who has played, in alphabetical order and as each most often writes their name.
    pub fn players(&self) -> Result<Vec<String>, RecordsError> {
        let names = self.typed_names()?.into_iter();
        let by_key: BTreeMap<_, _> = names.map(|name| (name_key(&name), name)).collect();
        Ok(by_key.into_values().collect())
    }

    pub fn spellings(&self, name: &str) -> Result<Spellings, RecordsError> {
        let (mut names, key) = (self.typed_names()?, name_key(name));
        names.retain(|name| name_key(name) == key);
        Ok(Spellings(names))
    }

    /// The date in the system's time zone. SQLite is what knows the zones.
    pub fn day_of(&self, time: SystemTime) -> Result<Day, RecordsError> {
        let (sql, time) = (format!("SELECT {}", local_day("?1")), unix_seconds(time));
        Ok(Day(self
            .connection
            .query_row(&sql, [time], |row| row.get(0))?))
    }

    /// The least used first.
    fn typed_names(&self) -> rusqlite::Result<Vec<String>> {
        let sql = "SELECT player FROM player_tallies ORDER BY answers, games";
        self.select(sql, [], |row| row.get(0))
    }

    pub(crate) fn select<T>(
        &self,
        sql: &str,
        parameters: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Vec<T>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        statement.query_map(parameters, read)?.collect()
    }
}

/// SQL for the [`Day`] of a time. SQLite's calendar ends with the year 9999.
fn local_day(seconds: &str) -> String {
    format!("coalesce(unixepoch({seconds}, 'unixepoch', 'localtime'), {seconds}) / 86400")
}

/// SQL for a time's date, as the player reads it.
fn local_date(seconds: &str) -> String {
    format!("coalesce(strftime('%d/%m/%Y', {seconds}, 'unixepoch', 'localtime'), '')")
}
