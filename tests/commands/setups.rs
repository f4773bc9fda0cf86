//! Named set-ups, the choice that is kept with a match, and the next group.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::answers::stored;
use crate::app::*;
use crate::together::cue;
use crate::undoing::play_together;

fn listed(app: &App, kind: &str, choice: Value) -> Value {
    app.call(
        "setups",
        json!({"current": {"kind": kind, "choice": choice}}),
    )
}

fn save(app: &App, name: &str, choice: &Value) -> Result<Value, Value> {
    let setup = json!({"kind": "match", "choice": choice});
    app.attempt("save_setup", json!({"name": name, "setup": setup}))
}

#[test]
fn a_class_review_asks_a_whole_pack_with_no_clock_and_free_lifelines_whatever_is_missed() {
    let folder = tempdir().unwrap();
    let pack = write_pack(folder.path(), 23);
    let app = App::open(folder.path());
    for (pack, length) in [(pack, 23), ("general", 20)] {
        let review = listed(&app, "game", json!({"mode": "tele", "packs": [pack]}))[0].take();
        assert_eq!(review["name"], "Repaso en clase");
        let begun = app.call(
            "start_game",
            json!({"name": "3.º A", "choice": review["setup"]["choice"]}),
        );
        let helped = app.play(&begun, lifeline("fifty"));
        app.play(&helped, app.answer(&helped, false));
        let next = app.play(&helped, kind("continue"));
        let game = &next["game"];
        assert_eq!(
            json!([game["length"], game["number"], game["score"], game["clock"]]),
            json!([length, 2, 0, null])
        );
        app.play(&next, kind("abandon"));
    }
}

#[test]
fn every_ready_set_up_can_be_played_with_the_packs_and_seats_on_screen() {
    let folder = tempdir().unwrap();
    let pack = write_pack(folder.path(), 12);
    let app = App::open(folder.path());
    let seats = json!([{"name": "Ana"}, {"name": "Luis"}]);
    let current = json!({"mode": "tele", "packs": [pack], "seats": seats, "seconds": 20});
    for (kind, check) in [("game", "check_choice"), ("match", "check_match")] {
        let ready = listed(&app, kind, current.clone());
        assert_eq!(ready[1]["name"], "En familia");
        for one in ready.as_array().unwrap() {
            let choice = &one["setup"]["choice"];
            let checked = app.call(check, json!({ "choice": choice }));
            assert_eq!(
                json!([
                    checked["faults"],
                    checked["shortage"],
                    choice["packs"],
                    choice["seconds"]
                ]),
                json!([[], null, [pack], null])
            );
        }
    }
}

#[test]
fn a_set_up_is_kept_under_one_name_and_tells_when_its_pack_is_gone() {
    let folder = tempdir().unwrap();
    let pack = write_pack(folder.path(), 12);
    let app = App::open(folder.path());
    let seats = json!([{"name": "Ana", "difficulty": "easy"}, {"name": "Luis"}]);
    let choice = json!({"format": "todos", "seats": seats, "packs": [pack], "group": "3.º B", "seconds": 20});
    save(&app, "tema 4", &json!({})).unwrap();
    save(&app, " Téma 4 ", &choice).unwrap();
    for name in [" ", "EN FAMILIA", &"x".repeat(31)] {
        assert_eq!(save(&app, name, &choice).unwrap_err()["kind"], "name");
    }
    drop(app);

    let app = App::open(folder.path());
    let saved = || listed(&app, "match", json!({})).as_array().unwrap()[2..].to_vec();
    let [one] = &saved()[..] else {
        panic!("one set-up")
    };
    assert_eq!(
        json!([
            one["name"],
            one["summary"],
            one["lacks_packs"],
            one["setup"]["choice"]["seconds"]
        ]),
        json!([
            "Téma 4",
            "Todos a la vez · 3.º B · 2 jugadores · Aula",
            false,
            20
        ])
    );
    assert_eq!(one["setup"]["choice"]["seats"][0]["difficulty"], "easy");
    app.call("delete_pack", json!({ "pack": pack }));
    assert_eq!(saved()[0]["lacks_packs"], true);
    app.call("delete_setup", json!({"kind": "game", "name": "tema 4"}));
    assert_eq!(saved().len(), 1);
    app.call("delete_setup", json!({"kind": "match", "name": "tema 4"}));
    assert!(saved().is_empty());
}

#[test]
fn past_a_hundred_set_ups_one_can_be_replaced_but_none_added() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    for number in 1..=100 {
        save(&app, &format!("Tema {number}"), &json!({})).unwrap();
    }
    assert_eq!(
        save(&app, "Otro", &json!({})).unwrap_err()["kind"],
        "choice"
    );
    save(&app, "Tema 7", &json!({})).unwrap();
}

#[test]
fn a_rematch_repeats_its_own_match_whatever_has_been_set_up_since() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    let seats = json!([{"name": "Ana"}, {"name": "Luis"}]);
    let choice = json!({"format": "todos", "seats": seats, "length": "7", "group": " 3.º B "});
    app.call("start_match", json!({ "choice": choice }));
    let other = json!({"together": {"format": "turnos", "group": "4.º A"}});
    app.call("change_settings", json!({ "changes": other }));
    drop(app);

    let app = App::open(folder.path());
    cue(&app, kind("end"));
    assert_eq!(app.call("rematch", json!({}))["view"]["format"], "todos");
    let choices = "SELECT * FROM match_choices";
    assert_eq!(
        stored(folder.path(), "group_name, choice ->> 'length'", choices),
        json!([["3.º B", "7"], ["3.º B", "7"]])
    );
}

#[test]
fn the_next_group_has_the_same_rules_and_teams_but_neither_the_names_nor_the_total_of_the_last() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    play_together(&app, "3.º A", &["Equipo 1", "Ana", "Equipo 2"]);
    play_together(&app, "3.º A", &["Equipo 1", "Equipo 2"]);
    play_together(&app, "3.º A", &["Equipo 1", "Ana", "Equipo 2"]);
    let refusal = app.attempt("next_group", json!({"name": " "}));
    assert_eq!(refusal.unwrap_err()["kind"], "name");
    let next = app.call("next_group", json!({"name": "3.º B"}))["together"].take();
    app.call("start_match", json!({ "choice": next }));
    let view = cue(&app, kind("end"));
    assert_eq!(
        json!([view["format"], view["seats"][1]["name"], view["seats"][2]]),
        json!(["todos", "Equipo 2", null])
    );
    assert_eq!(app.call("match_result", json!({}))["evening"]["matches"], 1);
    let last = "SELECT * FROM matches JOIN match_choices USING (game) WHERE id = 4";
    assert_eq!(
        stored(folder.path(), "group_name", last),
        json!([["3.º B"]])
    );

    let too_long = json!({"choice": {"seats": next["seats"], "group": "x".repeat(31)}});
    assert_eq!(
        app.call("check_match", too_long)["faults"][0]["field"],
        "group"
    );
}
