//! The teacher's lock: what it refuses, what it leaves open, and how it takes a wrong PIN.

use std::fs;
use std::path::Path;

use argon2::password_hash::PasswordHasher;
use argon2::{Argon2, Params};
use millonario::lock::{Access, PIN_FILE};
use serde_json::{Value, json};
use tauri::ipc::InvokeBody;
use tempfile::tempdir;

use crate::app::*;

const PIN: &str = "73915082";
const EXAM: &str = "examen.json";
const SECRET: &str = "Secreto";
/// Open commands that would end the tests, or listen on the machine's network.
const NOT_CALLED: [&str; 2] = ["quit", "open_room"];

/// An app with an exam, and a PIN whose hash costs the least that Argon2 allows.
fn locked(folder: &Path) -> App {
    let question = |number| {
        json!({"text": format!("¿Pregunta {number}?"), "options": ["a", "b", "c", "d"],
            "answer": "A", "explanation": SECRET})
    };
    let pack = json!({"format": 1, "name": "Examen", "questions": (1..=20).map(question).collect::<Value>()});
    fs::create_dir_all(folder.join("packs")).expect("a folder");
    fs::write(folder.join("packs").join(EXAM), pack.to_string()).expect("a file");
    let cheap = Argon2::from(Params::new(8, 1, 1, None).expect("a cost"));
    let hash = cheap.hash_password(PIN.as_bytes()).expect("a hash");
    let stored = json!({"hash": hash.to_string()});
    fs::write(folder.join(PIN_FILE), stored.to_string()).expect("a file");
    App::open(folder)
}

fn registered() -> Vec<&'static str> {
    let source = include_str!("../../src-tauri/src/commands/mod.rs");
    let (_, list) = source.split_once("generate_handler![").expect("the list");
    let (list, _) = list.split_once(']').expect("its end");
    let names = list.split(',').filter_map(|path| path.rsplit_once("::"));
    names.map(|(_, name)| name.trim()).collect()
}

fn about(pack: &str) -> Value {
    json!({"pack": pack, "filter": {"reveal": true}, "rows": {"from": 0, "count": 20}})
}

fn is_refused(app: &App, command: &str, arguments: Value) -> bool {
    app.attempt(command, arguments)
        .is_err_and(|error| error["kind"] == "locked")
}

/// The new state, or the message.
fn unlock(app: &App, pin: &str) -> Value {
    let tried = app.attempt("unlock", json!({ "pin": pin }));
    tried.unwrap_or_else(|mut error| error["message"].take())
}

fn start_match(app: &App) -> Value {
    let seats = json!([{"name": "Ana"}, {"name": "Luis"}]);
    let choice = json!({"format": "todos", "seats": seats, "packs": [EXAM]});
    app.call("start_match", json!({ "choice": choice }))
}

#[test]
fn every_registered_command_is_classified_and_none_tells_an_answer_with_the_lock_closed() {
    let folder = tempdir().unwrap();
    let app = locked(folder.path());
    let exam = fs::read(folder.path().join("packs").join(EXAM)).unwrap();
    start_match(&app);
    let commands = registered();
    assert!(commands.contains(&"lobby") && commands.contains(&"guard_close"));
    for command in commands {
        let access = Access::of(command);
        assert!(
            access.is_some(),
            "add {command} to one list of src-tauri/src/lock/table.rs"
        );
        let is_telling = ["export", "delete", "erase", "undo", "report"]
            .iter()
            .any(|word| command.contains(word));
        assert!(!is_telling || access == Some(Access::Guarded), "{command}");
        if NOT_CALLED.contains(&command) {
            continue;
        }
        let answer = app.attempt(command, about(EXAM));
        let is_locked = matches!(&answer, Err(error) if error["kind"] == "locked");
        assert_eq!(is_locked, access != Some(Access::Open), "{command}");
        assert!(!format!("{answer:?}").contains(SECRET), "{command}");
    }
    assert!(exam == fs::read(folder.path().join("packs").join(EXAM)).unwrap());
    assert!(is_refused(&app, "a_command_in_no_list", json!({})));

    assert_eq!(unlock(&app, PIN), "open");
    let listed = app.call("list_questions", about(EXAM));
    assert_eq!(listed["rows"][0]["explanation"], SECRET);
}

#[test]
fn built_in_packs_stay_open_but_no_other_way_of_naming_a_pack_does() {
    let folder = tempdir().unwrap();
    let app = locked(folder.path());
    assert!(app.call("list_questions", about("general"))["rows"][0]["answer"].is_string());
    for pack in ["general/../examen.json", "examen", "general.json", ""] {
        assert!(is_refused(&app, "list_questions", about(pack)), "{pack}");
    }
    let as_bytes = InvokeBody::Raw(about(EXAM).to_string().into_bytes());
    let refusal = app.send("list_questions", as_bytes).unwrap_err();
    assert_eq!(refusal["kind"], "locked");
}

#[test]
fn a_ranking_row_tells_the_answers_of_ones_own_pack_only_with_the_pin() {
    let folder = tempdir().unwrap();
    let app = locked(folder.path());
    for pack in ["general", EXAM] {
        let choice = json!({"mode": "contrarreloj", "packs": [pack]});
        let begun = app.call("start_game", json!({"name": "Ana", "choice": choice}));
        app.play(&app.climb(begun, 1), kind("abandon"));
    }
    assert!(app.call("game_review", json!({"id": 1}))[0]["right_answer"].is_string());
    assert!(is_refused(&app, "game_review", json!({"id": 2})));
    unlock(&app, PIN);
    assert_eq!(
        app.call("game_review", json!({"id": 2}))[0]["explanation"],
        SECRET
    );
}

#[test]
fn no_setting_opened_file_or_plugin_gets_round_it() {
    let folder = tempdir().unwrap();
    let app = locked(folder.path());
    for changes in [json!({"pin": null}), json!({"lock": "open"})] {
        let refusal = app.attempt("change_settings", json!({ "changes": changes }));
        assert_eq!(refusal.unwrap_err()["kind"], "choice");
    }
    app.hand_over(folder.path().join("packs").join(EXAM));
    let opened = json!({"origin": {"kind": "opened"}});
    assert!(is_refused(&app, "begin_import", opened.clone()));
    unlock(&app, PIN);
    assert!(app.call("begin_import", opened).is_string());

    // A plugin's commands do not pass the gate, so no window may be given any but this.
    let config: Value = serde_json::from_str(include_str!("../../tauri.conf.json")).unwrap();
    let capabilities = config["app"]["security"]["capabilities"].as_array();
    for capability in capabilities.unwrap() {
        assert_eq!(
            capability["permissions"],
            json!(["core:event:allow-listen"])
        );
    }
}

#[test]
fn locking_again_stops_the_presenters_window_and_drops_the_imports_preview() {
    let folder = tempdir().unwrap();
    let app = locked(folder.path());
    start_match(&app);
    unlock(&app, PIN);
    let text = "¿Dos y dos?\nA) 4\nB) 5\nC) 6\nD) 7\nRespuesta: A";
    let pasted = json!({"origin": {"kind": "pasted", "text": text}});
    app.call("begin_import", pasted);
    app.call("preview_import", json!({"options": {}}));
    app.call("import_questions", about(EXAM));
    app.call("open_presenter", json!({"shared": true}));
    assert!(app.attempt_from("presenter", "presenter_view").is_ok());

    assert_eq!(app.call("lock", json!({})), "closed");
    let refusal = app.attempt_from("presenter", "presenter_view").unwrap_err();
    assert_eq!(refusal["kind"], "locked");
    unlock(&app, PIN);
    assert!(app.attempt("import_questions", about(EXAM)).is_err());
}

#[test]
fn from_the_third_wrong_pin_each_try_waits_twice_as_long_even_after_a_restart() {
    let folder = tempdir().unwrap();
    let app = locked(folder.path());
    let waiting = |start, seconds| format!("{start}. Espera {seconds}\u{a0}s y prueba otra vez.");
    for _ in 0..2 {
        assert_eq!(unlock(&app, "0000"), "Ese no es el PIN.");
    }
    for seconds in [5, 10, 20, 40, 80, 160, 300, 300] {
        assert_eq!(unlock(&app, "0000"), waiting("Ese no es el PIN", seconds));
        app.jump_seconds(seconds - 1);
        assert_eq!(unlock(&app, PIN), waiting("Demasiados intentos", 1));
        app.jump_seconds(1);
    }
    drop(app);

    let app = App::open(folder.path());
    assert_eq!(unlock(&app, PIN), waiting("Demasiados intentos", 300));
    app.jump_seconds(300);
    assert_eq!(unlock(&app, &format!(" {PIN} ")), "open");
    assert_eq!(unlock(&app, "0000"), "Ese no es el PIN.");
}

#[test]
fn guesses_made_side_by_side_are_counted_one_by_one() {
    let folder = tempdir().unwrap();
    let app = locked(folder.path());
    let judged = std::thread::scope(|scope| {
        let guesses = [(); 8].map(|()| scope.spawn(|| unlock(&app, "0000")));
        guesses.map(|guess| guess.join().unwrap().to_string().contains("Ese no es"))
    });
    assert_eq!(judged.iter().filter(|&&was| was).count(), 3);
}

#[test]
fn a_pin_is_stored_only_as_a_slow_hash_and_locks_at_once() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    assert_eq!(app.call("lock", json!({})), "no_pin");
    for pin in ["", "123", "12 34", "abcd", "1234567890123", "١٢٣٤"] {
        let refusal = app.attempt("set_pin", json!({ "pin": pin })).unwrap_err();
        assert_eq!(refusal["kind"], "pin", "{pin}");
    }
    assert_eq!(app.call("set_pin", json!({ "pin": PIN })), "closed");
    let stored = fs::read_to_string(folder.path().join(PIN_FILE)).unwrap();
    assert!(stored.contains("$argon2id$v=19$m=19456,t=2,") && !stored.contains(PIN));
    assert!(is_refused(&app, "set_pin", json!({})));
}

#[test]
fn it_is_closed_at_every_start_until_the_pin_is_taken_away() {
    let folder = tempdir().unwrap();
    unlock(&locked(folder.path()), PIN);
    let app = App::open(folder.path());
    assert_eq!(app.call("lock_state", json!({})), "closed");
    unlock(&app, PIN);
    assert_eq!(app.call("set_pin", json!({})), "no_pin");
    drop(app);
    App::open(folder.path()).call("list_questions", about(EXAM));
}

#[test]
fn a_damaged_file_keeps_it_closed_and_deleting_the_file_resets_it() {
    let folder = tempdir().unwrap();
    let file = folder.path().join(PIN_FILE);
    fs::write(&file, "{\"hash\": ").unwrap();
    let app = App::open(folder.path());
    assert!(unlock(&app, PIN).to_string().contains("dañado"));
    assert!(is_refused(&app, "create_pack", json!({"name": "Mío"})));
    drop(app);
    fs::remove_file(file).unwrap();
    App::open(folder.path()).call("create_pack", json!({"name": "Mío"}));
}
