//! Correcting a name and erasing one. What is left is looked for in the bytes of every file, so a
//! table or a file that is added later is covered too.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::answers::stored;
use crate::app::*;
use crate::together::{cue, view_of_match};
use crate::undoing::{all_rows, begin_together, play_alone, play_together, undo_latest};

const NAME: &str = "Zenóbia Quirzh";
/// What all its spellings and keys have, in lower case.
const TRACE: &[u8] = b"quirzh";

fn files_with_trace(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .expect("a folder")
        .flatten()
        .map(|entry| entry.path());
    let search = |path: PathBuf| match fs::read(&path) {
        Ok(bytes)
            if bytes
                .windows(TRACE.len())
                .any(|part| part.eq_ignore_ascii_case(TRACE)) =>
        {
            vec![path]
        }
        Err(_) if path.is_dir() => files_with_trace(&path),
        _ => Vec::new(),
    };
    paths.flat_map(search).collect()
}

/// Stores the name in every way that the app can.
fn leave_traces(app: &App, folder: &Path) {
    play_alone(app, "Luis", 2);
    for spelling in [NAME, "ZENOBIA  QUIRZH", NAME] {
        play_alone(app, spelling, 2);
    }
    app.call("delete_ranking_entry", json!({"id": 4}));
    play_together(app, "3.º B", &[NAME, "Luis"]);
    play_together(app, NAME, &["Eva", "Luis"]);
    play_together(app, "", &["Eva", NAME]);
    app.call("delete_match", json!({"id": 3}));
    let seats = json!([{"name": "Luis"}, {"name": NAME, "difficulty": "easy"}, {"name": "Eva"}]);
    let choice = json!({"format": "turnos", "seats": seats});
    let setup = json!({"kind": "match", "choice": choice});
    app.call("save_setup", json!({"name": "Primos", "setup": setup}));
    app.call("start_match", json!({ "choice": choice }));
    let room = json!({"members": [{"name": NAME, "key": "zenobia quirzh"}]});
    let database = rusqlite::Connection::open(folder.join(records::DATABASE_FILE));
    let sql = "INSERT INTO saved_match_rooms SELECT game, ? FROM saved_matches";
    let rooms = database.and_then(|database| database.execute(sql, [room.to_string()]));
    assert_eq!(rooms, Ok(1));
    let choice = json!({"mode": "escalera", "packs": ["general"]});
    app.climb(
        app.call("start_game", json!({"name": NAME, "choice": choice})),
        1,
    );
}

fn listed(app: &App) -> Value {
    let names = app.call("stored_names", json!({}));
    let row = |one: &Value| {
        json!([
            one["name"],
            one["games"],
            one["group_matches"],
            one["playing"]
        ])
    };
    names.as_array().expect("a list").iter().map(row).collect()
}

fn seats_of_setup(app: &App) -> Value {
    let setups = app.call(
        "setups",
        json!({"current": {"kind": "match", "choice": {}}}),
    );
    let seats = setups[2]["setup"]["choice"]["seats"]
        .as_array()
        .expect("seats");
    seats.iter().map(|seat| seat["name"].clone()).collect()
}

#[test]
fn an_erased_name_is_in_no_byte_of_the_data_folder_and_the_others_keep_theirs() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let app = App::open(folder);
    leave_traces(&app, folder);
    // What an earlier version leaves: free pages, a damaged database set aside, and a logged notice.
    let database = rusqlite::Connection::open(folder.join(records::DATABASE_FILE)).unwrap();
    let many = NAME.repeat(20_000);
    let sql = format!(
        "PRAGMA secure_delete = 0; CREATE TABLE old AS SELECT '{many}' AS text; DROP TABLE old"
    );
    database.execute_batch(&sql).unwrap();
    fs::write(folder.join("records-damaged-1.sqlite"), NAME).unwrap();
    fs::create_dir(folder.join("logs")).unwrap();
    let log = folder.join("logs/millonario.log");
    fs::write(&log, format!("Inicio\nLa partida de {NAME} terminó\n")).unwrap();
    assert_eq!(files_with_trace(folder).len(), 4);

    app.call("erase_player", json!({"name": "zenobia quirzh"}));
    assert_eq!(files_with_trace(folder), [] as [PathBuf; 0]);
    assert_eq!(fs::read_to_string(log).unwrap(), "Inicio\n");
    assert_eq!(
        listed(&app),
        json!([
            ["3.º B", 0, 1, false],
            ["Eva", 2, 0, false],
            ["Luis", 4, 0, false]
        ])
    );
    assert_eq!(seats_of_setup(&app), json!(["Luis", "Eva"]));

    undo_latest(&app);
    assert_eq!(app.call("deleted", json!({})), json!([]));
    for command in ["rematch", "current_game", "match_result"] {
        assert!(app.attempt(command, json!({})).is_err(), "{command}");
    }
    play_alone(&app, "Eva", 1);
    assert_eq!(files_with_trace(folder), [] as [PathBuf; 0]);
}

#[test]
fn erasing_every_name_empties_every_table_of_results() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    leave_traces(&app, folder.path());
    for name in [NAME, "Luis", "Eva"] {
        app.call("erase_player", json!({ "name": name }));
    }
    assert_eq!(listed(&app), json!([]));
    for (table, rows) in all_rows(folder.path()) {
        let is_nobodys = ["shown_questions", "sqlite_sequence", "setups"].contains(&table.as_str());
        assert!(is_nobodys || rows.is_empty(), "{table} keeps {rows:?}");
    }
}

#[test]
fn a_corrected_name_changes_everywhere_and_what_is_unfinished_goes_on() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    leave_traces(&app, folder.path());
    app.call(
        "rename_player",
        json!({"name": NAME, "to": " Íker \"O'Neil\" "}),
    );
    let new = "Íker \"O'Neil\"";
    assert_eq!(listed(&app)[2], json!([new, 3, 1, true]));
    assert_eq!(seats_of_setup(&app), json!(["Luis", new, "Eva"]));
    let found = json!({"table": {"mode": "contrarreloj"}, "search": "iker", "page": 0});
    assert_eq!(app.call("ranking", found)["games"], 2);

    let game = app.climb(app.call("current_game", json!({})), 1);
    assert_eq!(
        json!([game["game"]["player"], game["game"]["number"]]),
        json!([new, 3])
    );
    assert_eq!(view_of_match(&app)["seats"][1]["name"], new);
    cue(&app, kind("resume"));
    undo_latest(&app);
    assert!(undo_latest(&app).contains(new));
    let rows = format!("{:?}{}", all_rows(folder.path()), app.lobby());
    assert!(!rows.to_lowercase().contains("quirzh"));
}

#[test]
fn a_misspelt_name_joins_the_right_one_unless_both_sat_in_one_match() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    play_together(&app, "", &["Luica", "Eva"]);
    play_together(&app, "", &["Eva", "Lucía"]);
    app.call("rename_player", json!({"name": "Luica", "to": "Lucía"}));
    let known = app.lobby()["settings"]["known_seats"].take();
    assert_eq!(known.as_array().unwrap().len(), 2);
    assert_eq!(app.call("match_result", json!({}))["evening"]["matches"], 2);

    begin_together(&app, "", &["Mar", "Sol"]);
    let before = all_rows(folder.path());
    for (name, to) in [("Eva", "lucia"), ("Mar", "Sol"), ("Eva", " "), ("", "Eva")] {
        let refusal = app.attempt("rename_player", json!({"name": name, "to": to}));
        assert_eq!(refusal.unwrap_err()["kind"], "name", "{name}");
    }
    assert_eq!(all_rows(folder.path())["answers"], before["answers"]);
    assert_eq!(
        app.lobby()["unfinished_match"]["players"],
        json!(["Mar", "Sol"])
    );
    let seats = "SELECT player, count(*) AS games FROM match_seats GROUP BY player";
    assert_eq!(
        stored(folder.path(), "player, games", seats),
        json!([["Eva", 2], ["Lucía", 2]])
    );
}
