//! What 1.2.0 stored opens whole: El programa with its room, a report, a set-up, a PIN and a
//! daily challenge.

use serde_json::json;

use crate::app::kind;
use crate::released_data::open_a_copy;
use crate::together::cue;

#[test]
fn el_programa_goes_on_in_its_own_room() {
    let (app, _folder) = open_a_copy("1.2.0");
    let room = app.call("open_room", json!({}));
    assert_eq!(
        json!([room["address"], room["code"], room["guests"][1]["name"]]),
        json!(["127.0.0.1:14747", "3956", "Leo"])
    );
    let game = &cue(&app, kind("resume"))["programme"]["chair"]["game"];
    assert_eq!(json!([game["player"], game["score"]]), json!(["Ana", 100]));
}

#[test]
fn its_pin_opens_the_report_and_the_set_up_and_the_challenge_are_kept() {
    let (app, _folder) = open_a_copy("1.2.0");
    let query = json!({"search": "3.º B", "rows": {"from": 0, "count": 9}});
    assert!(app.attempt("past_matches", query.clone()).is_err());
    app.call("unlock", json!({"pin": "2580"}));
    let game = &app.call("past_matches", query)["rows"][0]["game"];
    let report = app.call("match_report", json!({ "game": game }));
    assert_eq!(report["pupils"][1]["counts"]["mark"], 3.3);

    let current = json!({"current": {"kind": "match", "choice": {}}});
    let saved = &app.call("setups", current)[2];
    assert_eq!(
        json!([saved["name"], saved["setup"]["choice"]["group"]]),
        json!(["Tema 4", "3.º B"])
    );
    let progress = app.call("progress", json!({"name": "Lucía"}));
    assert_eq!(progress["answers"]["right"], 9);
}
