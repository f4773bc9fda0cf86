//! A released database, in a process that is killed while it migrates.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use records::DATABASE_FILE;
use rusqlite::Connection;
use tempfile::tempdir;

use crate::games::open;

const RELEASED: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../../tests/fixtures/data-1.0.0/records.sqlite"
);
const FOLDER: &str = "MIGRATING_FOLDER";

#[test]
#[ignore = "the other half of the test below, which runs it as a process"]
fn migrate() {
    open(Path::new(&env::var_os(FOLDER).unwrap()));
}

/// Every row that version 1 knows of.
fn contents(database: &Connection) -> Vec<String> {
    let tables = [
        (
            "results",
            "id, game, mode, player, player_folded, reached, right_answers, length, score, unit,
             merit, packs, pack_names, finished_at",
        ),
        ("tallies", "*"),
        ("shown_questions", "sequence, pack, question"),
        ("hidden_questions", "pack, question"),
        ("saved_games", "*"),
        ("saved_progress", "*"),
    ];
    let read = |(table, columns)| -> rusqlite::Result<Vec<String>> {
        let mut statement =
            database.prepare(&format!("SELECT {columns} FROM {table} ORDER BY 1, 2"))?;
        statement
            .query_map([], |row| Ok(format!("{row:?}")))?
            .collect()
    };
    tables
        .into_iter()
        .flat_map(|table| read(table).expect("a table"))
        .collect()
}

fn version(database: &Connection) -> i64 {
    let version = database.pragma_query_value(None, "user_version", |row| row.get(0));
    version.expect("a version")
}

#[test]
fn a_kill_during_the_migration_loses_nothing() {
    let folder = tempdir().unwrap();
    let path = folder.path().join(DATABASE_FILE);
    fs::write(&path, fs::read(RELEASED).unwrap()).unwrap();
    let reader = Connection::open(&path).unwrap();
    let before = contents(&reader);

    // While someone is reading, the migration can begin but not commit.
    reader
        .execute_batch("BEGIN; SELECT count(*) FROM results")
        .unwrap();
    let mut process = Command::new(env::current_exe().unwrap())
        .args(["migration::migrate", "--exact", "--ignored"])
        .env(FOLDER, folder.path())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    while !path.with_extension("sqlite-journal").exists() {
        assert!(process.try_wait().unwrap().is_none(), "it never began");
        thread::yield_now();
    }
    process.kill().unwrap();
    process.wait().unwrap();
    reader.execute_batch("COMMIT").unwrap();
    assert_eq!(version(&reader), 1);

    assert!(open(folder.path()).saved_game().unwrap().is_some());
    assert!(version(&reader) > 1);
    assert_eq!(contents(&reader), before);
}
