//! What 2.0.0 stored opens whole: its settings, a game at the summit, and a match that was closed
//! while a prize was being announced to a seat that is read to.

use serde_json::json;

use crate::app::kind;
use crate::released_data::open_a_copy;
use crate::together::cue;

#[test]
fn its_settings_and_its_game_are_kept() {
    let (app, _folder) = open_a_copy("2.0.0");
    let settings = &app.call("overview", json!({}))["settings"];
    let kept = ["large_text", "presenter_lines", "read_aloud"].map(|name| &settings[name]);
    assert_eq!(json!(kept), json!([true, false, false]));
    assert_eq!(settings["known_seats"][1]["read_aloud"], true);
    let game = &app.call("current_game", json!({}))["game"];
    assert_eq!(json!([game["number"], game["score"]]), json!([12, 30_000]));
}

#[test]
fn its_match_goes_on_from_the_announcement() {
    let (app, _folder) = open_a_copy("2.0.0");
    let view = cue(&app, kind("resume"));
    assert_eq!(view["seats"][1]["read_aloud"], true);
    let game = &view["turns"]["game"];
    assert_eq!(
        json!([game["player"], game["entering"]]),
        json!(["Leo", true])
    );
    assert_eq!(cue(&app, kind("shown"))["turns"]["game"]["entering"], false);
    let cheque = &cue(&app, kind("end"))["cheque"];
    assert_eq!(cheque["in_words"], "mil trescientos puntos");
}
