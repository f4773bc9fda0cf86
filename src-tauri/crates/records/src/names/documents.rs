//! The columns that hold JSON with names in it.

use rules::name_key;
use rusqlite::Connection;
use serde_json::Value;

use super::json::{is_named_in, replace_name_in};

/// A new such column adds a line. `tests/commands/names.rs` fails on one that is missing.
const COLUMNS: [Column; 7] = [
    Column("saved_games", "setup", Some("saved_games")),
    Column("saved_match_progress", "progress", Some("saved_matches")),
    Column("saved_matches", "setup", Some("saved_matches")),
    Column("saved_match_rooms", "room", None),
    Column("match_choices", "choice", None),
    Column("bin_match_choices", "choice", None),
    Column("setups", "choice", None),
];

/// Its table and its name and, where it is part of a saved game, the table that owns that.
#[derive(Clone, Copy)]
struct Column(&'static str, &'static str, Option<&'static str>);

pub(super) struct Document {
    column: Column,
    row: i64,
    text: String,
    /// Null if the text is damaged.
    pub json: Value,
}

impl Document {
    pub fn all(connection: &Connection) -> rusqlite::Result<Vec<Document>> {
        let mut all = Vec::new();
        for column @ Column(table, field, _) in COLUMNS {
            let mut statement =
                connection.prepare(&format!("SELECT rowid, {field} FROM {table}"))?;
            for found in statement.query_map([], |row| row.try_into())? {
                let (row, text): (i64, String) = found?;
                let json = serde_json::from_str(&text).unwrap_or_default();
                all.push(Document {
                    column,
                    row,
                    text,
                    json,
                });
            }
        }
        Ok(all)
    }

    pub fn is_saved_game(&self) -> bool {
        self.column.2.is_some()
    }

    pub fn rename(
        mut self,
        connection: &Connection,
        name: &str,
        new: &str,
    ) -> rusqlite::Result<()> {
        if is_named_in(&self.json, name) {
            replace_name_in(&mut self.json, name, new);
            let Column(table, field, _) = self.column;
            let sql = format!("UPDATE {table} SET {field} = ? WHERE rowid = ?");
            connection.execute(&sql, (self.json.to_string(), self.row))?;
        }
        Ok(())
    }

    /// A saved game cannot be played without one of its seats, nor damaged JSON mended: they go whole.
    pub fn erase(self, connection: &Connection, name: &str) -> rusqlite::Result<()> {
        let (Column(table, _, owner), row) = (self.column, self.row);
        let is_beyond_mending =
            self.json.is_null() && name_key(&self.text).contains(&name_key(name));
        match owner {
            Some(owner) if is_beyond_mending || is_named_in(&self.json, name) => connection.execute_batch(&format!(
                "DELETE FROM {owner} WHERE game = (SELECT game FROM {table} WHERE rowid = {row})"
            )),
            None if is_beyond_mending => connection.execute_batch(&format!("DELETE FROM {table} WHERE rowid = {row}")),
            _ => self.rename(connection, name, ""),
        }
    }
}
