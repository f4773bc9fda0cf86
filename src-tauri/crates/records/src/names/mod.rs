//! The names that the database holds: listing them, correcting one and erasing one. Names that
//! differ only in case, accents or spacing are one. The bin is treated like the rest, so that undoing
//! a deletion brings no old name back.

mod change;
mod documents;
mod json;

use std::collections::BTreeMap;

use rules::name_key;
use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use self::documents::Document;
pub use self::json::{is_named_in, names_in, replace_name_in};
use crate::schema::texts;
use crate::{Records, RecordsError, bin};

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct StoredName {
    /// As it has most often been written.
    pub name: String,
    /// Finished, alone or in a match.
    pub games: u32,
    /// The matches filed under it as a group.
    pub group_matches: u32,
    /// Whether it is in an unfinished game or match.
    pub playing: bool,
}

const COUNTS: &str = "
    SELECT player, sum(NOT is_group), sum(is_group) FROM (
        SELECT player, 0 AS is_group FROM results
        UNION ALL SELECT player, 0 FROM match_seats
        UNION ALL SELECT group_name, 1 FROM match_choices JOIN matches USING (game)
    ) WHERE player <> '' GROUP BY player ORDER BY count(*) DESC";

impl Records {
    /// In alphabetical order, with `others` that are stored elsewhere.
    pub fn stored_names(&self, others: Vec<String>) -> Result<Vec<StoredName>, RecordsError> {
        let mut names = BTreeMap::new();
        let mut statement = self.connection.prepare(COUNTS)?;
        for counted in statement.query_map([], |row| row.try_into())? {
            let (name, games, group_matches): (String, u32, u32) = counted?;
            let stored = entry(&mut names, name);
            stored.games += games;
            stored.group_matches += group_matches;
        }
        for name in spellings(&self.connection)?.into_iter().chain(others) {
            entry(&mut names, name);
        }
        for document in Document::all(&self.connection)? {
            for name in names_in(&document.json) {
                entry(&mut names, name).playing |= document.is_saved_game();
            }
        }
        Ok(names.into_values().collect())
    }
}

fn entry(names: &mut BTreeMap<String, StoredName>, name: String) -> &mut StoredName {
    names.entry(name_key(&name)).or_insert(StoredName {
        name,
        ..StoredName::default()
    })
}

/// Each way in which any name is written in a column.
fn spellings(connection: &Connection) -> rusqlite::Result<Vec<String>> {
    let tables = bin::prepare(connection)?;
    let of_players = tables.iter().filter(|table| table.has("player"));
    let columns = of_players.map(|table| (table.name.as_str(), "player"));
    let mut all = Vec::new();
    for (table, column) in columns.chain([("match_choices", "group_name")]) {
        let sql = format!(
            "SELECT DISTINCT {column} FROM {table} UNION SELECT DISTINCT {column} FROM bin_{table} EXCEPT SELECT ''"
        );
        all.extend(texts(connection, &sql, [])?);
    }
    Ok(all)
}
