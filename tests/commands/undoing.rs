//! Undoing the deletion of a result, a table, a match or a pack.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use rusqlite::Connection;
use rusqlite::types::Value as Cell;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::answers::stored;
use crate::app::*;
use crate::together::{cue, view_of_match};

/// Every row of every table, whoever added it, as sorted text.
pub fn all_rows(folder: &Path) -> BTreeMap<String, Vec<String>> {
    let database = Connection::open(folder.join(records::DATABASE_FILE)).expect("a database");
    let rows_of = |table: &str| -> rusqlite::Result<Vec<String>> {
        let mut statement = database.prepare(&format!("SELECT * FROM {table}"))?;
        let columns = 0..statement.column_count();
        let rows = statement.query_map([], |row| {
            let cells: Result<Vec<Cell>, _> = columns.clone().map(|at| row.get(at)).collect();
            Ok(format!("{:?}", cells?))
        })?;
        let mut rows = rows.collect::<Result<Vec<_>, _>>()?;
        rows.sort();
        Ok(rows)
    };
    let tables = stored(
        folder,
        "name",
        "SELECT name FROM sqlite_schema WHERE type = 'table'",
    );
    let tables: Vec<(String,)> = serde_json::from_value(tables).expect("names");
    let read = |(table,): (String,)| (table.clone(), rows_of(&table).expect("rows"));
    tables.into_iter().map(read).collect()
}

/// A game of Contrarreloj, left after so many right answers.
pub fn play_alone(app: &App, name: &str, right: usize) {
    let choice = json!({"mode": "contrarreloj", "packs": ["general"]});
    let begun = app.call("start_game", json!({"name": name, "choice": choice}));
    app.play(&app.climb(begun, right), kind("abandon"));
}

/// A match of cards whose first question everyone has answered.
pub fn begin_together(app: &App, group: &str, names: &[&str]) {
    let seats: Vec<_> = names.iter().map(|name| json!({ "name": name })).collect();
    let choice = json!({"format": "todos", "seats": seats, "group": group});
    app.call("start_match", json!({ "choice": choice }));
    cue(app, kind("shown"));
    for seat in 0..names.len() {
        cue(app, json!({"kind": "mark", "seat": seat, "letter": "A"}));
    }
    cue(app, kind("reveal"));
}

pub fn play_together(app: &App, group: &str, names: &[&str]) {
    begin_together(app, group, names);
    cue(app, kind("end"));
    assert_eq!(view_of_match(app)["beat"], "over");
}

pub fn undo_latest(app: &App) -> String {
    let latest = app.call("deleted", json!({}))[0].take();
    app.call("undo_deletion", latest.clone());
    // As a double click would.
    app.call("undo_deletion", latest.clone());
    latest["title"].as_str().expect("a title").to_owned()
}

#[test]
fn undoing_puts_every_table_back_as_it_was() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    for (name, right) in [("Ana", 3), ("Luis", 1), ("Ana", 2)] {
        play_alone(&app, name, right);
    }
    play_together(&app, "3.º B", &["Ana", "Eva"]);
    let deletions = [
        (
            "delete_ranking_entry",
            json!({"id": 2}),
            "Contrarreloj · Luis · ",
        ),
        (
            "delete_match",
            json!({"id": 1}),
            "Todos a la vez · 3.º B · ",
        ),
        (
            "delete_ranking_table",
            json!({"table": {"mode": "contrarreloj"}}),
            "Contrarreloj · 2 partidas",
        ),
    ];
    let before = deletions.map(|(command, arguments, title)| {
        let rows = all_rows(folder.path());
        assert_eq!(app.call(command, arguments), Value::Null);
        (rows, title)
    });
    for (table, rows) in all_rows(folder.path()) {
        let outlasts_games = ["shown_questions", "sqlite_sequence"].contains(&table.as_str());
        assert!(outlasts_games || rows.is_empty(), "{table} keeps {rows:?}");
    }
    for (rows, title) in before.into_iter().rev() {
        assert!(undo_latest(&app).starts_with(title), "{title}");
        assert_eq!(all_rows(folder.path()), rows, "{title}");
    }
    assert_eq!(app.call("deleted", json!({})), json!([]));
}

#[test]
fn a_result_comes_back_to_its_place_after_other_games_but_not_after_a_restart() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    play_alone(&app, "Ana", 3);
    app.call("delete_ranking_entry", json!({"id": 1}));
    play_alone(&app, "Luis", 2);
    undo_latest(&app);
    assert_eq!(app.ranking("contrarreloj")["entries"][0]["player"], "Ana");
    let right =
        "SELECT player, count(*) AS hits FROM answers JOIN questions ON question = fingerprint
                 WHERE verdict = 'right' GROUP BY player";
    assert_eq!(
        stored(folder.path(), "player, hits", right),
        json!([["Ana", 3], ["Luis", 2]])
    );

    app.call("delete_ranking_entry", json!({"id": 1}));
    drop(app);
    assert_eq!(
        App::open(folder.path()).call("deleted", json!({})),
        json!([])
    );
}

#[test]
fn a_pack_comes_back_byte_for_byte_and_never_over_another_file() {
    let folder = tempdir().unwrap();
    let pack = write_pack(folder.path(), 6);
    let file = folder.path().join("packs").join(pack);
    let (app, written) = (App::open(folder.path()), fs::read(&file).unwrap());
    app.call("delete_pack", json!({ "pack": pack }));
    assert!(!file.exists());
    assert_eq!(undo_latest(&app), "Aula");
    assert!(fs::read(&file).unwrap() == written);

    app.call("delete_pack", json!({ "pack": pack }));
    write_pack(folder.path(), 9);
    undo_latest(&app);
    let lobby = app.lobby();
    let own = lobby["packs"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|one| one["name"] == "Aula");
    let mut sizes: Vec<_> = own
        .map(|one| (one["id"] == pack, one["questions"].as_u64()))
        .collect();
    sizes.sort();
    assert_eq!(sizes, [(false, Some(6)), (true, Some(9))]);
}
