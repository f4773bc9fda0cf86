//! Correcting a name and erasing one, each in a single transaction.

use rules::{PlayerName, fold, name_key};
use rusqlite::Connection;

use super::documents::Document;
use super::{is_named_in, spellings};
use crate::schema::texts;
use crate::{Records, RecordsError, bin, open};

/// Before a table's name: the table itself, and its twin in the bin.
const PLACES: [&str; 2] = ["", "bin_"];
/// `?1` is a JSON list of spellings.
const IS_SPELT: &str = "IN (SELECT value FROM json_each(?1))";

impl Records {
    /// If `new` is stored already, the two become one name.
    pub fn rename_player(&mut self, name: &str, new: &PlayerName) -> Result<(), RecordsError> {
        let (transaction, new) = (self.connection.transaction()?, new.as_str());
        let spelt = spellings_of(&transaction, name)?;
        if name_key(name) != name_key(new) && have_sat_together(&transaction, name, new)? {
            return Err(RecordsError::TwoPeople);
        }
        let forms = [
            ("player_key", name_key(new)),
            ("player_folded", fold(new)),
            ("player", new.to_owned()),
        ];
        let tables = bin::prepare(&transaction)?;
        for place in PLACES {
            for table in tables.iter().filter(|table| table.has("player")) {
                let (columns, values): (Vec<_>, Vec<_>) = forms
                    .iter()
                    .filter(|(column, _)| table.has(column))
                    .zip(2..)
                    .map(|((column, value), number)| (format!("{column} = ?{number}"), value))
                    .unzip();
                let (table, columns) = (&table.name, columns.join(", "));
                let sql = format!("UPDATE {place}{table} SET {columns} WHERE player {IS_SPELT}");
                let given = std::iter::once(&spelt).chain(values);
                transaction.execute(&sql, rusqlite::params_from_iter(given))?;
            }
            refile_matches(&transaction, place, name, &spelt, new)?;
        }
        for document in Document::all(&transaction)? {
            document.rename(&transaction, name, new)?;
        }
        Ok(transaction.commit()?)
    }

    /// Its games and its seats go; the matches of a group so named only lose that label. The file
    /// is then written afresh, and the damaged databases that were set aside are deleted.
    pub fn erase_player(&mut self, name: &str) -> Result<(), RecordsError> {
        let transaction = self.connection.transaction()?;
        let spelt = spellings_of(&transaction, name)?;
        let tables = bin::prepare(&transaction)?;
        for place in PLACES {
            for table in tables.iter().rev().filter(|table| table.has("player")) {
                let sql = format!("DELETE FROM {place}{} WHERE player {IS_SPELT}", table.name);
                transaction.execute(&sql, [&spelt])?;
            }
            let sql = format!(
                "SELECT game FROM {place}matches EXCEPT SELECT game FROM {place}match_seats"
            );
            for deserted in texts(&transaction, &sql, [])? {
                for table in tables.iter().rev() {
                    let sql = format!("DELETE FROM {place}{} WHERE game = ?", table.name);
                    transaction.execute(&sql, [&deserted])?;
                }
            }
            refile_matches(&transaction, place, name, &spelt, "")?;
        }
        for document in Document::all(&transaction)? {
            document.erase(&transaction, name)?;
        }
        transaction.execute("DELETE FROM setups WHERE name_key = ?", [name_key(name)])?;
        transaction.commit()?;
        // Earlier versions left what they deleted in free pages, and any version in spare room.
        self.connection.execute_batch("VACUUM")?;
        let folder = self.folder.as_deref();
        folder.map_or(Ok(()), open::delete_set_aside)
    }
}

fn spellings_of(connection: &Connection, name: &str) -> Result<String, RecordsError> {
    let (mut all, key) = (spellings(connection)?, name_key(name));
    all.retain(|spelling| name_key(spelling) == key);
    Ok(serde_json::to_string(&all)?)
}

fn have_sat_together(connection: &Connection, one: &str, other: &str) -> rusqlite::Result<bool> {
    let sql = "WITH seats AS (
                   SELECT game, player_key FROM match_seats
                   UNION ALL SELECT game, player_key FROM bin_match_seats
               )
               SELECT game FROM seats WHERE player_key = ?
               INTERSECT SELECT game FROM seats WHERE player_key = ?";
    let has_both = |saved: &Document| {
        let seats = serde_json::json!({ "seats": saved.json["seats"] });
        saved.is_saved_game() && is_named_in(&seats, one) && is_named_in(&seats, other)
    };
    Ok(
        !texts(connection, sql, [name_key(one), name_key(other)])?.is_empty()
            || Document::all(connection)?.iter().any(has_both),
    )
}

/// A match is also filed under its company of names, and under its group.
fn refile_matches(
    connection: &Connection,
    place: &str,
    name: &str,
    spelt: &str,
    new: &str,
) -> rusqlite::Result<usize> {
    let sql = format!(
        "UPDATE {place}matches AS played SET company = (
             SELECT json_group_array(player_key ORDER BY player_key) FROM {place}match_seats
             WHERE game = played.game
         ) WHERE ? IN (SELECT value FROM json_each(played.company))"
    );
    connection.execute(&sql, [name_key(name)])?;
    let sql =
        format!("UPDATE {place}match_choices SET group_name = ?2 WHERE group_name {IS_SPELT}");
    connection.execute(&sql, [spelt, new])
}
