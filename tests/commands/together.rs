//! Matches: what is refused at set-up, what is stored, and what a restart brings back.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::answers::stored;
use crate::app::*;

pub fn choice(format: &str, names: &[&str]) -> Value {
    let seats: Vec<_> = names.iter().map(|name| json!({"name": name})).collect();
    json!({"format": format, "seats": seats, "packs": ["aula.json"], "rounds": 5, "length": "3"})
}

pub fn view_of_match(app: &App) -> Value {
    app.call("current_match", json!({}))["view"].clone()
}

pub fn cue(app: &App, cue: Value) -> Value {
    let view = view_of_match(app);
    app.call(
        "cue_match",
        json!({"id": view["id"], "turn": view["turn"], "cue": cue}),
    )["view"]
        .clone()
}

/// In the pack of `write_pack`, "a" is always right.
pub fn letter_of(board: &Value, option: &str) -> Value {
    let mut answers = board["answers"].as_array().into_iter().flatten();
    answers
        .find(|answer| answer["text"] == option)
        .expect("an option")["letter"]
        .clone()
}

/// The cues of a match in turns in which the first seat is always right and the second never.
fn next_cue(view: &Value) -> Value {
    match view["beat"].as_str() {
        Some("ready") => kind("ready"),
        Some("question") => {
            let option = if view["turns"]["seat"] == 0 { "a" } else { "b" };
            json!({"kind": "answer", "letter": letter_of(&view["turns"]["game"], option)})
        }
        Some("suspense") => kind("skip"),
        _ => kind("continue"),
    }
}

fn play_out(app: &App, mut view: Value) {
    while view["beat"] != "over" {
        view = cue(app, next_cue(&view));
    }
}

pub fn open_with_pack(folder: &Path) -> App {
    write_pack(folder, 12);
    App::open(folder)
}

#[test]
fn each_fault_of_a_set_up_is_named_beside_its_cause() {
    let folder = tempdir().unwrap();
    let app = open_with_pack(folder.path());
    let with = |mut choice: Value, field: &str, value: Value| {
        *choice.pointer_mut(field).unwrap() = value;
        choice
    };
    let two = || choice("turnos", &["Ana", "Luis"]);
    let cases = [
        (choice("turnos", &["Ana"]), json!("seats"), "al menos dos"),
        (
            choice("turnos", &["1", "2", "3", "4", "5", "6", "7", "8", "9"]),
            json!("seats"),
            "caben 8",
        ),
        (
            choice("todos", &["Ana", " "]),
            json!({"name": 1}),
            "Escribe el nombre",
        ),
        (
            choice("todos", &["Inés", "Luis", "INES"]),
            json!({"name": 2}),
            "ya está",
        ),
        (
            choice("turnos", &["Ana", "Luis", "Eva"]),
            json!("packs"),
            "Solo hay 12 preguntas y hacen falta 15",
        ),
        (
            with(two(), "/packs", json!(["gone"])),
            json!("packs"),
            "ya no existe",
        ),
        (
            with(two(), "/seats/1", json!({"name": "Luis", "packs": []})),
            json!({"seat": 1}),
            "marca algún",
        ),
        (
            with(two(), "/seats/1", json!({"name": "Luis", "seconds": 3})),
            json!({"seat": 1}),
            "entre 10 y 120",
        ),
        (
            with(choice("todos", &["Ana", "Luis"]), "/length", json!("dos")),
            json!("rules"),
            "número entero",
        ),
    ];
    for (choice, field, words) in cases {
        let fault = app.call("check_match", json!({"choice": choice}))["faults"][0].clone();
        assert_eq!(fault["field"], field, "{choice}");
        assert!(
            fault["message"].as_str().unwrap().contains(words),
            "{fault}"
        );
        assert_eq!(
            app.attempt("start_match", json!({"choice": choice}))
                .unwrap_err()["message"],
            fault["message"]
        );
    }
    assert!(app.lobby()["unfinished_match"].is_null());
}

#[test]
fn a_match_comes_back_paused_after_a_restart_at_every_step_and_is_recorded_once() {
    let folder = tempdir().unwrap();
    let mut app = open_with_pack(folder.path());
    let mut view = app.call(
        "start_match",
        json!({"choice": choice("turnos", &["Ana", "Luis"])}),
    )["view"]
        .clone();
    std::fs::remove_dir_all(folder.path().join("packs")).unwrap();
    while view["beat"] != "over" {
        drop(app);
        app = App::open(folder.path());
        assert_eq!(app.call("current_match", json!({}))["view"]["paused"], true);
        assert_eq!(cue(&app, kind("resume")), view);
        view = cue(&app, next_cue(&view));
    }
    drop(app);

    let app = App::open(folder.path());
    assert!(app.lobby()["unfinished_match"].is_null());
    assert_eq!(app.ranking("personalizada")["games"], 0);
    let seats = stored(
        folder.path(),
        "player, place, score",
        "matches JOIN match_seats USING (game)",
    );
    assert_eq!(seats, json!([["Ana", 1, 1500], ["Luis", 2, 0]]));
    let answers = "SELECT player, verdict, count(*) AS times FROM answers GROUP BY 1, 2";
    assert_eq!(
        stored(folder.path(), "player, verdict, times", answers),
        json!([["Ana", "right", 5], ["Luis", "wrong", 5]])
    );
}

#[test]
fn a_corrected_name_and_an_annulled_question_reach_the_stored_answers() {
    let folder = tempdir().unwrap();
    let app = open_with_pack(folder.path());
    let mut set_up = choice("todos", &["Rojos", "Asules"]);
    set_up["standings"] = false.into();
    let mut view = app.call("start_match", json!({"choice": set_up}))["view"].clone();
    for last in ["continue", "annul"] {
        cue(
            &app,
            json!({"kind": "mark", "seat": 1, "letter": letter_of(&view["round"], "a")}),
        );
        cue(&app, kind("reveal"));
        view = cue(&app, kind(last));
    }
    let rename = |name| {
        app.attempt(
            "rename_seat",
            json!({"id": view["id"], "seat": 1, "name": name}),
        )
    };
    assert_eq!(rename("rojos").unwrap_err()["kind"], "name");
    rename("Azules").unwrap();
    assert_eq!(
        app.lobby()["settings"]["together"]["seats"][1]["name"],
        "Azules"
    );
    assert_eq!(cue(&app, kind("end"))["placings"][0]["score"], 100);
    assert_eq!(
        stored(
            folder.path(),
            "turn, player, verdict",
            "SELECT * FROM answers ORDER BY id"
        ),
        json!([
            [1, "Rojos", "unanswered"],
            [1, "Azules", "right"],
            [2, "Rojos", "annulled"],
            [2, "Azules", "annulled"]
        ])
    );
    assert_eq!(
        app.call("rematch", json!({}))["view"]["seats"][1]["name"],
        "Azules"
    );
}

#[test]
fn the_evening_adds_up_the_matches_of_the_same_players_and_each_name_keeps_its_choices() {
    let folder = tempdir().unwrap();
    let app = open_with_pack(folder.path());
    let play = |choice: Value| {
        play_out(
            &app,
            app.call("start_match", json!({"choice": choice}))["view"].clone(),
        )
    };
    let mut first = choice("turnos", &["Ana", "Eva"]);
    first["seats"][1]["difficulty"] = "easy".into();
    play(first);
    play(choice("turnos", &["ana", "Luis"]));
    play(choice("turnos", &["Luis", "Ana"]));
    play_out(&app, app.call("rematch", json!({}))["view"].clone());

    let totals = [(0, 2, 3000), (1, 1, 1500)].map(
        |(seat, wins, score)| json!({"seat": seat, "wins": wins, "scores": [[score, "puntos"]]}),
    );
    assert_eq!(
        app.call("match_result", json!({}))["evening"],
        json!({"matches": 3, "seats": totals})
    );
    let eva = &App::open(folder.path()).lobby()["settings"]["known_seats"][2];
    assert_eq!([&eva["name"], &eva["difficulty"]], ["Eva", "easy"]);
}

#[test]
fn a_game_for_one_leaves_a_match_where_it_was() {
    let folder = tempdir().unwrap();
    let app = open_with_pack(folder.path());
    let start = || {
        app.attempt(
            "start_match",
            json!({"choice": choice("turnos", &["Ana", "Luis"])}),
        )
    };
    let scene = start().unwrap();
    assert_eq!(start().unwrap_err()["kind"], "refused");
    app.play(&app.start("tele"), kind("walk_away"));
    assert_eq!(app.call("current_match", json!({})), scene);
}
