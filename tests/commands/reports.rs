//! The reports of matches that are really played, their reviews, and levels from results.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::app::*;
use crate::together::{choice, cue, letter_of, open_with_pack, view_of_match};

/// Plays a question for each row, with an option for each seat. "-" holds up no card.
fn play_cards(app: &App, names: &[&str], rows: &[&str]) -> Value {
    let mut choice = choice("todos", names);
    choice["order"] = json!("as_in_pack");
    choice["group"] = json!("5.º A");
    choice["standings"] = json!(false);
    choice["length"] = json!(rows.len().to_string());
    let mut view = app.call("start_match", json!({ "choice": choice }))["view"].clone();
    for row in rows {
        for (seat, option) in row.chars().enumerate().filter(|&(_, card)| card != '-') {
            let letter = letter_of(&view["round"], &option.to_string());
            cue(app, json!({"kind": "mark", "seat": seat, "letter": letter}));
        }
        cue(app, kind("reveal"));
        view = cue(app, kind("continue"));
    }
    view["id"].clone()
}

fn three_teams(folder: &Path) -> (App, Value) {
    let app = open_with_pack(folder);
    let game = play_cards(&app, &["Rojos", "Azules", "Verdes"], &["aaa", "b-a", "aac"]);
    (app, game)
}

fn each(list: &Value, pointer: &str) -> Value {
    let items = list.as_array().into_iter().flatten();
    items.map(|item| item.pointer(pointer).cloned()).collect()
}

#[test]
fn a_report_is_the_same_after_its_pack_is_edited_and_deleted() {
    let folder = tempdir().unwrap();
    let (app, game) = three_teams(folder.path());
    let report = || app.call("match_report", json!({ "game": game }));
    let before = report();
    assert_eq!(
        each(&before["questions"], "/counts/percent"),
        json!([100, 33, 67])
    );
    assert_eq!(
        each(&before["pupils"], "/counts/mark"),
        json!([6.7, 6.7, 6.7])
    );

    let file = folder.path().join("packs/aula.json");
    let reworded = std::fs::read_to_string(&file)
        .unwrap()
        .replace("Pregunta", "Otra");
    std::fs::write(file, reworded).unwrap();
    assert_eq!(report(), before);
    app.call("delete_pack", json!({"pack": "aula.json"}));
    assert_eq!(report(), before);
    let listed = app.call(
        "past_matches",
        json!({"search": "aula", "rows": {"from": 0, "count": 9}}),
    );
    assert_eq!(listed["rows"], json!([before["about"]]));
}

#[test]
fn in_turns_each_seat_has_its_own_questions_and_a_rebound_is_apart() {
    let folder = tempdir().unwrap();
    let app = open_with_pack(folder.path());
    let mut choice = choice("turnos", &["Luis", "Ana"]);
    choice["rebounds"] = json!(true);
    app.call("start_match", json!({ "choice": choice }));
    let answer = |option| {
        let letter = letter_of(&view_of_match(&app)["turns"]["game"], option);
        cue(&app, json!({"kind": "answer", "letter": letter}));
        cue(&app, kind("skip"));
    };
    cue(&app, kind("ready"));
    answer("b");
    answer("a");
    cue(&app, kind("continue"));
    cue(&app, kind("ready"));
    cue(&app, lifeline("swap"));
    answer("a");
    let game = cue(&app, kind("end"))["id"].clone();

    let report = app.call("match_report", json!({ "game": game }));
    let (pupils, questions) = (&report["pupils"], &report["questions"]);
    assert_eq!(each(questions, "/asked_of"), json!(["Luis", "Ana", "Ana"]));
    assert_eq!(each(questions, "/counts/percent"), json!([0, null, 100]));
    assert_eq!(
        each(&pupils[0]["cells"], "/outcome"),
        json!(["swapped", "right"])
    );
    assert_eq!(each(&pupils[0]["rebounds"], "/outcome"), json!(["right"]));
    assert_eq!(each(pupils, "/counts/asked"), json!([1, 1]));
    assert_eq!(each(pupils, "/score"), json!([150, 0]));
}

#[test]
fn a_review_asks_what_was_missed_though_the_pack_is_gone_and_changes_no_setting() {
    let folder = tempdir().unwrap();
    let (app, game) = three_teams(folder.path());
    app.call("delete_pack", json!({"pack": "aula.json"}));
    let settings = app.lobby()["settings"].clone();

    let alone = app.call(
        "review_alone",
        json!({"game": game, "missed": "most", "name": "5.º A"}),
    );
    let alone = &alone["game"];
    assert_eq!(
        json!([alone["question"], alone["length"], alone["purpose"]["kind"]]),
        json!(["¿Pregunta 2?", 1, "practice"])
    );

    let view = app.call("review_together", json!({"game": game, "missed": "any"}))["view"].clone();
    assert_eq!(
        each(&view["seats"], "/name"),
        json!(["Azules", "Rojos", "Verdes"])
    );
    assert_eq!(view["round"]["length"], 2);
    assert_eq!(app.lobby()["settings"], settings);

    cue(&app, kind("end"));
    let search = json!({"search": "5.º a", "rows": {"from": 0, "count": 9}});
    let listed = &app.call("past_matches", search)["rows"];
    assert_eq!(each(listed, "/group"), json!(["5.º A", "5.º A"]));
    assert_eq!(each(listed, "/packs"), json!(["Repaso de Aula", "Aula"]));
}

#[test]
fn with_nothing_missed_or_no_such_match_a_review_says_why() {
    let folder = tempdir().unwrap();
    let app = open_with_pack(folder.path());
    let game = play_cards(&app, &["Ana", "Luis"], &["aa", "aa", "aa"]);
    for (game, cause) in [
        (game, "no se falló ninguna"),
        (json!("otra"), "no está guardada"),
    ] {
        let refusal = app.attempt("review_together", json!({"game": game, "missed": "any"}));
        assert!(
            refusal.unwrap_err()["message"]
                .as_str()
                .unwrap()
                .contains(cause)
        );
    }
}

#[test]
fn twenty_answers_give_a_question_a_level_that_can_be_set_and_undone() {
    let folder = tempdir().unwrap();
    let app = open_with_pack(folder.path());
    let names = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
    let pack = json!({"pack": "aula.json"});
    for measured in [0, 2] {
        play_cards(&app, &names, &["aaaaaaaaab", "aaabbbbbcd", "a---------"]);
        assert_eq!(
            app.call("pack_results", pack.clone())
                .as_array()
                .unwrap()
                .len(),
            measured
        );
    }
    let levels = || each(&app.call("pack_results", pack.clone()), "/question/level");
    let measured = app.call("pack_results", pack.clone());
    assert_eq!(
        each(&measured, "/results"),
        json!([
            {"answers": 20, "percent": 90, "level": 1, "rival": null},
            {"answers": 20, "percent": 30, "level": 7, "rival": {"option": 1, "percent": 50}}
        ])
    );

    let set = |levels| app.attempt("set_levels", json!({"pack": "aula.json", "levels": levels}));
    let [easy, hard] = [0, 1].map(|at| measured[at]["question"]["id"].as_str().unwrap());
    assert_eq!(set(json!({easy: 1, hard: 11})).unwrap_err()["kind"], "pack");
    assert_eq!(levels(), json!([null, null]));
    let before = set(json!({easy: 1, hard: 7, "gone": 3})).unwrap();
    assert_eq!(levels(), json!([1, 7]));
    set(before).unwrap();
    assert_eq!(levels(), json!([null, null]));
}
