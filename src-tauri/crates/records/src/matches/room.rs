//! The room of a match in progress, so that its phones can return after a restart.

use rusqlite::OptionalExtension;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Records, RecordsError};

impl Records {
    /// It writes nothing if the room is as it was, or if the match is not a saved one.
    pub fn save_room(&mut self, game: &str, room: &impl Serialize) -> Result<(), RecordsError> {
        let sql = "INSERT INTO saved_match_rooms SELECT game, ?2 FROM saved_matches WHERE game = ?1
                   ON CONFLICT DO UPDATE SET room = ?2 WHERE room <> ?2";
        self.connection
            .execute(sql, [game, &serde_json::to_string(room)?])?;
        Ok(())
    }

    pub fn saved_room<R: DeserializeOwned>(&self, game: &str) -> Result<Option<R>, RecordsError> {
        let sql = "SELECT room FROM saved_match_rooms WHERE game = ?";
        let row = self.connection.query_row(sql, [game], |row| row.get(0));
        let room: Option<String> = row.optional()?;
        Ok(room.map(|room| serde_json::from_str(&room)).transpose()?)
    }
}
