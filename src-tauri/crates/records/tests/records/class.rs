//! The worked class of `tests/worked-class`, whose figures were counted apart from this code.

use records::{DATABASE_FILE, Records};
use serde_json::Value;
use tempfile::TempDir;

use crate::games::open;

const ROWS: &str = include_str!("../../../../../tests/worked-class/class.sql");
const FIGURES: &str = include_str!("../../../../../tests/worked-class/figures.json");

pub const GAME: &str = "clase";

/// The class's database, after some more statements.
pub fn class_with(changes: &str) -> (Records, TempDir) {
    let folder = tempfile::tempdir().expect("a folder");
    let records = open(folder.path());
    let beside = rusqlite::Connection::open(folder.path().join(DATABASE_FILE)).expect("a database");
    let statements = format!("BEGIN; {ROWS} {changes}; COMMIT");
    beside.execute_batch(&statements).expect("the class");
    (records, folder)
}

pub fn figures() -> Value {
    serde_json::from_str(FIGURES).expect("JSON")
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().expect("a list")
}
