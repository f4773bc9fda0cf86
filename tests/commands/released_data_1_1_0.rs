//! What 1.1.0 stored opens whole: a paused game, a match of each format, and a pack of format 2.

use serde_json::{Value, json};

use crate::answers::stored;
use crate::app::*;
use crate::released_data::open_a_copy;
use crate::together::{cue, view_of_match};

fn scores(view: &Value) -> Value {
    let placings = view["placings"].as_array().into_iter().flatten();
    placings
        .map(|one| json!([one["seat"], one["score"]]))
        .collect()
}

#[test]
fn the_paused_game_goes_on_with_its_picture() {
    let (app, _folder) = open_a_copy("1.1.0");
    let scene = app.call("current_scene", json!({}));
    let game = &scene["game"];
    assert_eq!(
        json!([scene["paused"], game["number"], game["clock"]["seconds"]]),
        json!([true, 2, 15])
    );
    assert!(
        app.send("picture", json!({"file": game["picture"]["file"]}).into())
            .is_ok()
    );
    assert_eq!(app.climb(scene, 13)["game"]["score"], 1300);
}

#[test]
fn both_saved_matches_go_on_and_the_finished_one_counts() {
    let (app, folder) = open_a_copy("1.1.0");
    let view = cue(&app, kind("resume"));
    assert_eq!(view["clock"]["seconds"], 30);
    cue(&app, app.answer(&view["turns"], true));
    assert_eq!(scores(&cue(&app, kind("end"))), json!([[0, 100], [1, 100]]));
    assert_eq!(
        app.lobby()["settings"]["known_seats"][1]["difficulty"],
        "easy"
    );
    drop(app);

    let app = App::open(folder.path());
    assert_eq!(view_of_match(&app)["round"]["reveal"]["verdict"], "right");
    assert_eq!(scores(&cue(&app, kind("end"))), json!([[1, 100], [0, 0]]));
    assert_eq!(
        stored(folder.path(), "format", "matches"),
        json!([["turnos"], ["turnos"], ["todos"]])
    );
}
