//! What players stored with a released version opens whole. The folders under `tests/fixtures` were
//! written by those versions, and are never edited or regenerated: a new format adds a new folder.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::app::*;

const PACK: &str = "paquete-ddd953458f9b12a8.json";

fn copy(from: &Path, to: &Path) -> std::io::Result<()> {
    if from.is_file() {
        return fs::write(to, fs::read(from)?);
    }
    fs::create_dir_all(to)?;
    fs::read_dir(from)?
        .flatten()
        .try_for_each(|entry| copy(&entry.path(), &to.join(entry.file_name())))
}

pub fn open_a_copy(version: &str) -> (App, TempDir) {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let folder = tempdir().expect("a folder");
    copy(&fixtures.join(format!("data-{version}")), folder.path()).expect("a copy");
    let app = App::open(folder.path());
    assert_eq!(app.notices(), "");
    (app, folder)
}

/// The named fields of each item of a list.
fn columns(list: &Value, fields: &[&str]) -> Value {
    let row = |item: &Value| {
        fields
            .iter()
            .map(|&field| item[field].clone())
            .collect::<Value>()
    };
    list.as_array().expect("a list").iter().map(row).collect()
}

#[test]
fn the_ranking_of_1_0_0_opens() {
    let (app, _folder) = open_a_copy("1.0.0");
    let table = |mode| {
        columns(
            &app.ranking(mode)["entries"],
            &["player", "reached", "score", "unit", "packs"],
        )
    };
    let general = "Cultura general";
    assert_eq!(
        table("contrarreloj"),
        json!([
            ["Lucía", 10, 1000, "puntos", general],
            ["<b>Ñu</b>'-- 🦉", 1, -100, "puntos", general]
        ])
    );
    assert_eq!(
        table("millon"),
        json!([["Mateo", 8, 2000, "$", "Cultura general + Infantil"]])
    );
    assert_eq!(
        table("personalizada"),
        json!([["5.º B", 5, 1500, "canicas", "Ciencias de 5.º"]])
    );
}

#[test]
fn the_settings_of_1_0_0_open() {
    let (app, _folder) = open_a_copy("1.0.0");
    let settings = app.lobby()["settings"].clone();
    let fields = [
        "sound",
        "music_volume",
        "effects_volume",
        "skip_intro",
        "player_name",
        "mode",
        "packs",
    ];
    assert_eq!(
        columns(&json!([settings]), &fields)[0],
        json!([false, 40, 65, true, "Ximena", "personalizada", [PACK]])
    );
    let custom = columns(
        &json!([settings["custom"]]),
        &["base", "length", "order", "unit"],
    );
    assert_eq!(custom[0], json!(["tele", "5", "as_in_pack", "canicas"]));
    assert_eq!(
        settings["custom"]["rungs"][0],
        json!({"amount": "100", "net": true})
    );
}

#[test]
fn the_pack_of_1_0_0_opens_with_what_was_shown_and_hidden() {
    let (app, _folder) = open_a_copy("1.0.0");
    app.with_session(|session| {
        let pack = &session.library.get(PACK).unwrap().pack;
        assert_eq!(
            (pack.name.as_str(), pack.questions.len()),
            ("Ciencias de 5.º", 7)
        );
        let fifth = &pack.questions[4];
        assert_eq!(
            (fifth.right_option(), fifth.level, fifth.keep_order),
            ("Todas las anteriores", Some(5), true)
        );
        assert_eq!(
            session.records.hidden(PACK).unwrap(),
            [pack.questions[6].id.clone()].into()
        );
        assert_eq!(session.records.last_shown(PACK).unwrap().len(), 6);
    });
}

#[test]
fn the_saved_game_of_1_0_0_is_resumed_and_won() {
    let (app, _folder) = open_a_copy("1.0.0");
    let update = app.call("current_game", json!({}));
    let game = &update["game"];
    assert_eq!(
        columns(&game["answers"], &["text", "state"]),
        json!([
            ["En vapor", "removed"],
            ["En hielo", "chosen"],
            ["En sal", "removed"],
            ["En arena", "open"]
        ])
    );
    assert_eq!(
        columns(&game["lifelines"], &["used"]),
        json!([[true], [true], [true], [true]])
    );
    assert_eq!(
        (&game["score"], &game["friend"]["friend"]),
        (&json!(100), &json!("La doctora Quispe"))
    );
    assert!(game["audience"][1].is_u64());

    let end = (0..3).fold(app.play(&update, kind("confirm")), |update, _| {
        let next = app.play(&update, kind("continue"));
        app.play(&app.play(&next, app.answer(&next, true)), kind("confirm"))
    });
    assert_eq!(
        (&end["game"]["outcome"]["ending"], &end["game"]["score"]),
        (&json!("won"), &json!(1500))
    );
}
