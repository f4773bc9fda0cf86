//! Choices that are kept to be played again: the named set-ups, and the one behind each match.
//! They are the shell's types, and only JSON here.

use rules::name_key;
use rusqlite::OptionalExtension;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Records, RecordsError};

impl Records {
    /// By name. One that cannot be read is kept, but not listed.
    pub fn setups<T: DeserializeOwned>(
        &self,
        kind: &str,
    ) -> Result<Vec<(String, T)>, RecordsError> {
        let sql = "SELECT name, choice FROM setups WHERE kind = ? ORDER BY name_key";
        let rows: Vec<(String, String)> = (self.connection.prepare(sql)?)
            .query_map([kind], |row| row.try_into())?
            .collect::<Result<_, _>>()?;
        let read = |(name, choice): (_, String)| Some((name, serde_json::from_str(&choice).ok()?));
        Ok(rows.into_iter().filter_map(read).collect())
    }

    /// Replaces any of that kind and name.
    pub fn save_setup(
        &self,
        kind: &str,
        name: &str,
        choice: &impl Serialize,
    ) -> Result<(), RecordsError> {
        let row = [kind, name, &name_key(name), &serde_json::to_string(choice)?];
        self.connection
            .execute("INSERT OR REPLACE INTO setups VALUES (?, ?, ?, ?)", row)?;
        Ok(())
    }

    pub fn delete_setup(&self, kind: &str, name: &str) -> Result<(), RecordsError> {
        let sql = "DELETE FROM setups WHERE kind = ? AND name_key = ?";
        self.connection.execute(sql, [kind, &name_key(name)])?;
        Ok(())
    }

    pub fn keep_match_choice(
        &self,
        game: &str,
        group: &str,
        choice: &impl Serialize,
    ) -> Result<(), RecordsError> {
        let row = [game, group, &serde_json::to_string(choice)?];
        self.connection
            .execute("INSERT OR IGNORE INTO match_choices VALUES (?, ?, ?)", row)?;
        Ok(())
    }

    /// None for a match that 1.1.0 began.
    pub fn match_choice<T: DeserializeOwned>(&self, game: &str) -> Result<Option<T>, RecordsError> {
        let sql = "SELECT choice FROM match_choices WHERE game = ?";
        let choice = self.connection.query_row(sql, [game], |row| row.get(0));
        let choice: Option<String> = choice.optional()?;
        Ok(choice.and_then(|choice| serde_json::from_str(&choice).ok()))
    }
}
