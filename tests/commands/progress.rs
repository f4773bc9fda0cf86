//! Progress, practice and the daily challenge. Their dates are tried in `rules` and `records`.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::app::{App, kind, write_pack};

/// Changes what is stored, as if it had been played on another day or by another version.
pub fn rewrite(folder: &Path, sql: &str) {
    let database = rusqlite::Connection::open(folder.join("records.sqlite"));
    database.and_then(|one| one.execute_batch(sql)).expect(sql);
}

pub const YESTERDAY: &str = "UPDATE answers SET answered_at = answered_at - 90000";

pub fn miss_in(app: &App, pack: &str) -> Value {
    let choice = json!({"mode": "contrarreloj", "packs": [pack]});
    let update = app.call("start_game", json!({"name": "Ana", "choice": choice}));
    app.play(&update, app.answer(&update, false))
}

fn ana(app: &App, command: &str) -> Value {
    app.call(command, json!({"name": "ana"}))
}

#[test]
fn a_new_device_has_an_empty_progress_and_nothing_to_practise() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    let progress = app.call("progress", json!({}));
    assert_eq!(
        json!([progress["players"], progress["games"], progress["trend"]]),
        json!([[], 0, null])
    );
    let refusal = |command, name| app.attempt(command, json!({"name": name})).unwrap_err();
    assert_eq!(
        refusal("start_practice", "Ana")["message"],
        "Hoy no tienes fallos que repasar."
    );
    assert_eq!(refusal("start_challenge", " ")["kind"], "name");
}

#[test]
fn progress_counts_a_game_by_level_and_against_the_bank() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    let sixth = app.climb(app.start("contrarreloj"), 5);
    let end = app.play(&sixth, app.answer(&sixth, false));
    assert_eq!(end["achievements"][0]["title"], "Relámpago");

    let progress = app.call("progress", json!({}));
    assert_eq!(
        progress["answers"],
        json!({"right": 5, "asked": 6, "percent": 83})
    );
    assert_eq!(
        progress["levels"][5],
        json!([6, {"right": 0, "asked": 1, "percent": 0}])
    );
    assert_eq!(progress["seen"][0]["seen"], 6);
    let review = app.call("game_review", json!({"id": progress["bests"][0]["id"]}));
    assert_eq!(review.as_array().unwrap().len(), 6);
    assert_eq!(
        review[5]["wrong_answer"],
        end["game"]["outcome"]["review"][5]["wrong_answer"]
    );
}

#[test]
fn yesterdays_miss_is_practised_unless_it_was_hidden_or_its_pack_is_gone() {
    let folder = tempdir().unwrap();
    let pack = write_pack(folder.path(), 10);
    let app = App::open(folder.path());
    let [missed, hidden, _] = ["general", "general", pack].map(|pack| miss_in(&app, pack));
    assert_eq!(ana(&app, "progress")["practice"]["waiting"], 3);
    rewrite(folder.path(), YESTERDAY);
    assert_eq!(ana(&app, "progress")["practice"]["due"], 3);

    let id = &hidden["game"]["outcome"]["review"][0]["id"];
    app.call(
        "set_question_hidden",
        json!({"pack": "general", "question": id, "hidden": true}),
    );
    app.call("delete_pack", json!({"pack": pack}));
    let practice = ana(&app, "start_practice");
    let game = &practice["game"];
    assert_eq!(
        json!([game["title"], game["length"], game["question"]]),
        json!(["Repasar fallos", 1, missed["game"]["question"]])
    );
    assert_eq!(app.climb(practice, 1)["standing"], Value::Null);
    let practice = &ana(&app, "progress")["practice"];
    assert_eq!(json!([practice["due"], practice["waiting"]]), json!([0, 1]));
    assert_eq!(app.ranking("personalizada")["games"], 0);
}

#[test]
fn the_challenge_survives_a_restart_and_leaving_it_spends_the_days_try() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    let purpose = app.climb(ana(&app, "start_challenge"), 2)["game"]["purpose"].clone();
    drop(app);

    let app = App::open(folder.path());
    assert_eq!(app.lobby()["unfinished"]["mode_title"], "Reto del día");
    app.play(&app.call("current_game", json!({})), kind("abandon"));
    let again = app.attempt("start_challenge", json!({"name": "ANA"}));
    let today = ana(&app, "challenge");
    // Unless midnight has just passed.
    if today["day"] == purpose["day"] {
        assert_eq!(again.unwrap_err()["kind"], "refused");
        assert_eq!(today["own"]["right_answers"], 2);
    }
    assert_eq!(today["streak"]["days"], 1);
}
