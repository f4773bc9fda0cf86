//! What the database says of its own tables. Deleting, undoing, renaming and erasing ask it, and so
//! cover a table from the day that a migration adds it.

use rusqlite::{Connection, Params};

pub(crate) struct Table {
    pub name: String,
    pub columns: Vec<String>,
}

impl Table {
    pub fn named(connection: &Connection, name: String) -> rusqlite::Result<Table> {
        let columns = texts(connection, "SELECT name FROM pragma_table_info(?)", [&name])?;
        Ok(Table { name, columns })
    }

    /// Those with a `game` column, in the order in which a game fills them.
    pub fn of_games(connection: &Connection) -> rusqlite::Result<Vec<Table>> {
        let sql = "SELECT own.name FROM sqlite_schema AS own, pragma_table_info(own.name) AS field
                   WHERE own.type = 'table' AND field.name = 'game'
                   ORDER BY own.name <> 'answers', own.rowid";
        let names = texts(connection, sql, [])?.into_iter();
        names.map(|name| Table::named(connection, name)).collect()
    }

    pub fn has(&self, column: &str) -> bool {
        self.columns.iter().any(|own| own == column)
    }

    /// For an `INSERT` or a `SELECT`.
    pub fn listed(&self) -> String {
        format!("\"{}\"", self.columns.join("\", \""))
    }
}

/// The first column of a query.
pub(crate) fn texts(
    connection: &Connection,
    sql: &str,
    parameters: impl Params,
) -> rusqlite::Result<Vec<String>> {
    (connection.prepare(sql)?)
        .query_map(parameters, |row| row.get(0))?
        .collect()
}
