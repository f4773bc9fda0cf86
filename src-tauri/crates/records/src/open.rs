//! Opening the database, whatever state it is in.
//!
//! It keeps SQLite's rollback journal rather than a write-ahead log: that works on a USB stick or
//! a network share, and lets a database be read without changing a byte of it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, MAIN_DB, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use crate::{Records, RecordsError, claim};

pub const DATABASE_FILE: &str = "records.sqlite";
const SET_ASIDE: &str = "records-damaged-";

const MIGRATIONS: &[M] = &[
    M::up(include_str!("migrations/01-first.sql")),
    M::up(include_str!("migrations/02-answers.sql")),
    M::up(include_str!("migrations/03-matches.sql")),
    M::up(include_str!("migrations/04-rooms.sql")),
    M::up(include_str!("migrations/05-setups.sql")),
    M::up(include_str!("migrations/06-progress.sql")),
];

/// Another process holds the database for milliseconds at a time.
const BUSY_TIMEOUT: Duration = Duration::from_secs(20);

/// What the player must be told about the database that was found.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error(
        "El ranking guardado estaba dañado y se ha empezado uno nuevo. El archivo anterior se \
         conserva en {}",
        .0.display()
    )]
    SetAside(PathBuf),
    #[error(
        "Los datos guardados son de una versión más reciente de Millonario y no se tocarán. Puedes \
         jugar, pero no se guardarán partidas ni ajustes hasta que actualices el juego."
    )]
    Newer,
    #[error("Puedes jugar, pero las partidas y el ranking no se guardarán. {0}")]
    NotLasting(RecordsError),
}

impl Records {
    /// The database in `folder`, or one in memory if that cannot be used. It fails only when
    /// there is no memory for that either.
    pub fn open(folder: &Path) -> Result<(Records, Option<Trouble>), RecordsError> {
        let _one_at_a_time = claim::opening(folder);
        let path = folder.join(DATABASE_FILE);
        let (mut opened, mut trouble) = (connect(&path), None);
        if let Err(Trouble::NotLasting(RecordsError::Damaged)) = opened {
            trouble = set_aside(&path).map(Trouble::SetAside);
            opened = match trouble {
                Some(_) => connect(&path),
                None => Err(RecordsError::NotWritable.into()),
            };
        }
        let (connection, folder, trouble) = match opened {
            Ok(connection) => (connection, Some(folder.to_owned()), trouble),
            Err(trouble) => (
                copy_in_memory(&path).or_else(|_| empty_in_memory())?,
                None,
                Some(trouble),
            ),
        };
        Ok((
            Records {
                connection,
                folder,
                claims: claim::Claims::default(),
                deletions: 0,
            },
            trouble,
        ))
    }
}

impl From<RecordsError> for Trouble {
    fn from(error: RecordsError) -> Trouble {
        Trouble::NotLasting(error)
    }
}

fn connect(path: &Path) -> Result<Connection, Trouble> {
    let mut connection = Connection::open(path).map_err(RecordsError::from)?;
    if version(&connection)? > MIGRATIONS.len() as i64 {
        return Err(Trouble::Newer);
    }
    prepare(&mut connection)?;
    try_writing(&mut connection)?;
    Ok(connection)
}

fn version(connection: &Connection) -> Result<i64, RecordsError> {
    connection.busy_timeout(BUSY_TIMEOUT)?;
    Ok(connection.pragma_query_value(None, "user_version", |row| row.get(0))?)
}

fn prepare(connection: &mut Connection) -> Result<(), RecordsError> {
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        log::warn!("database: {verdict}");
        return Err(RecordsError::Damaged);
    }
    connection.pragma_update(None, "foreign_keys", true)?;
    // A name whose last game is deleted is no longer listed, and so could never be erased.
    connection.pragma_update(None, "secure_delete", true)?;
    // A transaction that began by reading would fail, not wait, on meeting another writer.
    connection.set_transaction_behavior(TransactionBehavior::Immediate);
    Ok(Migrations::from_slice(MIGRATIONS).to_latest(connection)?)
}

/// Finds out now, rather than at the end of a game, that nothing can be saved.
fn try_writing(connection: &mut Connection) -> Result<(), RecordsError> {
    let transaction = connection.transaction()?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
    Ok(transaction.rollback()?)
}

/// So that a read-only folder still shows its ranking.
fn copy_in_memory(path: &Path) -> Result<Connection, RecordsError> {
    if !path.exists() {
        return empty_in_memory();
    }
    let mut connection = Connection::open_in_memory()?;
    connection.restore(MAIN_DB, path, None::<fn(_)>)?;
    prepare(&mut connection)?;
    Ok(connection)
}

fn empty_in_memory() -> Result<Connection, RecordsError> {
    let mut connection = Connection::open_in_memory()?;
    prepare(&mut connection)?;
    Ok(connection)
}

/// Nothing can be taken out of a damaged database, so erasing a name takes all of it.
pub(crate) fn delete_set_aside(folder: &Path) -> Result<(), RecordsError> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    for file in files.filter(|file| file.file_name().to_string_lossy().starts_with(SET_ASIDE)) {
        fs::remove_file(file.path()).map_err(|_| RecordsError::NotWritable)?;
    }
    Ok(())
}

/// Renames a damaged database, with its journal, to a name that is free.
fn set_aside(path: &Path) -> Option<PathBuf> {
    let named = |number| path.with_file_name(format!("{SET_ASIDE}{number}.sqlite"));
    let aside = (1..).map(named).find(|name| !name.exists())?;
    fs::rename(path, &aside).ok()?;
    // There is seldom one.
    _ = fs::rename(
        path.with_extension("sqlite-journal"),
        aside.with_extension("sqlite-journal"),
    );
    Some(aside)
}
