//! Deleting games, and undoing it for the rest of the run.
//!
//! A deleted game's rows leave every table that has a `game` column, and wait in a temporary twin
//! of it, `bin_TABLE`, which ends with the connection. Tallies follow by their own triggers.

use rules::{MatchFormat, Mode};
use rusqlite::{Connection, Params, Row};

use crate::schema::{Table, texts};
use crate::{RankingTable, Records, RecordsError};

/// What one deletion took.
#[derive(Clone, Debug, PartialEq)]
pub struct DeletedGames {
    pub id: i64,
    /// In Spanish.
    pub title: String,
}

impl Records {
    pub fn delete_entry(&mut self, id: i64) -> Result<(), RecordsError> {
        self.delete("results", "id = ?", [id])
    }

    pub fn delete_table(&mut self, table: &RankingTable) -> Result<(), RecordsError> {
        self.delete(
            "results",
            table.condition(),
            (table.mode.id(), &table.packs),
        )
    }

    pub fn delete_match(&mut self, id: i64) -> Result<(), RecordsError> {
        self.delete("matches", "id = ?", [id])
    }

    /// The latest first.
    pub fn deleted_games(&self) -> Result<Vec<DeletedGames>, RecordsError> {
        prepare(&self.connection)?;
        let mut statement = self.connection.prepare(include_str!("bin.sql"))?;
        Ok(statement.query_map([], read)?.collect::<Result<_, _>>()?)
    }

    /// Puts a deletion's games back as they were. A second time, it does nothing.
    pub fn restore_games(&mut self, deletion: i64) -> Result<(), RecordsError> {
        let transaction = self.connection.transaction()?;
        let tables = prepare(&transaction)?;
        let asked = "SELECT question FROM bin_answers WHERE deletion = ?1";
        let sql = format!(
            "INSERT OR IGNORE INTO questions
             SELECT {} FROM bin_questions WHERE deletion = ?1 AND fingerprint IN ({asked})",
            questions(&transaction)?.listed()
        );
        transaction.execute(&sql, [deletion])?;
        transaction.execute("DELETE FROM bin_questions WHERE deletion = ?", [deletion])?;
        for table in tables {
            put_back(&transaction, &table, deletion)?;
        }
        Ok(transaction.commit()?)
    }

    fn delete(&mut self, from: &str, which: &str, given: impl Params) -> Result<(), RecordsError> {
        let deletion = self.deletions + 1;
        let transaction = self.connection.transaction()?;
        let tables = prepare(&transaction)?;
        let sql = format!("SELECT game FROM {from} WHERE {which}");
        let games = serde_json::to_string(&texts(&transaction, &sql, given)?)?;
        let of_games = "game IN (SELECT value FROM json_each(?1))";
        let asked = format!("fingerprint IN (SELECT question FROM answers WHERE {of_games})");
        let copy = |table: &Table, which: &str| {
            let (name, columns) = (&table.name, table.listed());
            let sql =
                format!("INSERT INTO bin_{name} SELECT ?2, {columns} FROM {name} WHERE {which}");
            transaction.execute(&sql, (&games, deletion))
        };
        copy(&questions(&transaction)?, &asked)?;
        for table in &tables {
            copy(table, of_games)?;
        }
        for Table { name, .. } in tables.iter().rev() {
            transaction.execute(&format!("DELETE FROM {name} WHERE {of_games}"), [&games])?;
        }
        transaction.commit()?;
        self.deletions = deletion;
        Ok(())
    }
}

/// The tables of games, each with its twin made.
pub(crate) fn prepare(connection: &Connection) -> rusqlite::Result<Vec<Table>> {
    let tables = Table::of_games(connection)?;
    for table in tables.iter().chain([&questions(connection)?]) {
        let (name, columns) = (&table.name, table.listed());
        connection.execute_batch(&format!(
            "CREATE TEMP TABLE IF NOT EXISTS bin_{name} AS
             SELECT 0 AS deletion, {columns} FROM {name} LIMIT 0"
        ))?;
    }
    Ok(tables)
}

fn questions(connection: &Connection) -> rusqlite::Result<Table> {
    Table::named(connection, "questions".to_owned())
}

fn put_back(connection: &Connection, table: &Table, deletion: i64) -> rusqlite::Result<()> {
    let (name, columns) = (&table.name, table.listed());
    let binned = format!("bin_{name} WHERE deletion = {deletion}");
    let mut order = "rowid";
    if table.has("id") {
        // Where later rows have taken some of their numbers, they all go after the last.
        connection.execute_batch(&format!(
            "UPDATE bin_{name} SET id = id + (SELECT max(id) FROM {name})
             WHERE deletion = {deletion}
                 AND EXISTS (SELECT 1 FROM {name} WHERE id IN (SELECT id FROM {binned}))"
        ))?;
        order = "id";
    }
    connection.execute_batch(&format!(
        "INSERT INTO {name} ({columns}) SELECT {columns} FROM {binned} ORDER BY {order};
         DELETE FROM {binned}"
    ))
}

fn read(row: &Row) -> rusqlite::Result<DeletedGames> {
    let (id, games, kind, who, date): (i64, i64, String, String, String) = row.try_into()?;
    let mode = Mode::ALL.into_iter().find(|mode| mode.id() == kind);
    let format = serde_json::from_value(kind.into()).map(MatchFormat::title);
    let what = mode.map(Mode::title).or(format.ok()).unwrap_or("Partida");
    let title = match games {
        1 => format!("{what} · {who} · {date}"),
        _ => format!("{what} · {games} partidas"),
    };
    Ok(DeletedGames { id, title })
}
