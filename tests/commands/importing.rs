use import::ImportOptions;
use millonario::catalogue::{Importer, Source};
use millonario::error::ErrorKind;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::app::*;
use crate::editing::{column, list, own_pack_names};

const TABLE: &str = "Pregunta;A;B;C;D;Correcta
¿Capital de Perú?;Quito;Lima;Bogotá;La Paz;B
¿Capital de Chile?;Santiago;Lima;;;A
¿Capital de Cuba?;Quito;Lima;La Habana;La Paz;C";

fn preview(app: &App, text: &str) -> Result<Value, Value> {
    let origin = json!({"kind": "pasted", "text": text});
    app.call("begin_import", json!({ "origin": origin }));
    app.attempt("preview_import", json!({"options": {}}))
}

fn page(app: &App, command: &str) -> Value {
    app.call(command, json!({"rows": {"from": 0, "count": 50}}))
}

fn accept_as(app: &App, name: &str) -> Result<Value, Value> {
    app.attempt(
        "accept_import",
        json!({"target": {"kind": "new", "name": name}}),
    )
}

#[test]
fn a_preview_lists_what_is_taken_and_what_is_left_out_and_stores_nothing() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    let summary = preview(&app, TABLE).unwrap();
    assert_eq!([&summary["questions"], &summary["skipped"]], [2, 1]);
    let answers = column(&page(&app, "import_questions"), "answer");
    assert_eq!(answers, json!(["B", "C"]));
    let places = column(&page(&app, "import_skipped"), "place");
    assert_eq!(places, json!(["fila 3"]));

    app.call("cancel_import", json!({}));
    assert_eq!(accept_as(&app, "Tarde").unwrap_err()["kind"], "refused");
    assert!(!folder.path().join("packs").exists());
}

#[test]
fn a_preview_outlasts_a_bad_name_and_is_accepted_only_once() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    preview(&app, TABLE).unwrap();
    assert_eq!(accept_as(&app, "").unwrap_err()["kind"], "pack");
    accept_as(&app, "Capitales").unwrap();
    assert_eq!(accept_as(&app, "Otra").unwrap_err()["kind"], "refused");
    assert_eq!(own_pack_names(&app), json!(["Capitales"]));
}

#[test]
fn an_import_can_be_added_to_a_pack_of_ones_own() {
    let folder = tempdir().unwrap();
    let pack = write_pack(folder.path(), 3);
    let app = App::open(folder.path());
    preview(&app, TABLE).unwrap();
    let into = |pack| json!({"target": {"kind": "existing", "pack": pack}});
    assert!(app.attempt("accept_import", into("general")).is_err());
    app.call("accept_import", into(pack));
    assert_eq!(list(&app, pack, json!({}))["total"], 5);
}

#[test]
fn an_ambiguous_key_must_be_chosen_before_anything_is_imported() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    let text = r#"[{"pregunta": "¿Cuál?", "opciones": ["w", "x", "y", "z"], "correcta": 2}]"#;
    assert_eq!(preview(&app, text).unwrap()["needs_key"], true);
    assert_eq!(accept_as(&app, "Dudas").unwrap_err()["kind"], "import");
    for (key, answer) in [("from_0", "C"), ("from_1", "B")] {
        app.call("preview_import", json!({"options": {"key": key}}));
        assert_eq!(page(&app, "import_questions")["rows"][0]["answer"], answer);
    }
}

#[test]
fn what_cannot_be_read_gets_its_cause_and_leaves_no_earlier_preview_to_accept() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    preview(&app, TABLE).unwrap();
    let error = preview(&app, "  ").unwrap_err();
    assert_eq!(error["kind"], "import");
    assert!(error["message"].to_string().contains("vacío"));
    assert_eq!(accept_as(&app, "Nada").unwrap_err()["kind"], "refused");
}

#[test]
fn with_no_file_dropped_there_is_nothing_to_import() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    let title = app.call("begin_import", json!({"origin": kind("dropped")}));
    assert_eq!(title, Value::Null);
}

#[test]
fn a_reading_reports_its_progress_and_stops_when_cancelled() {
    let (importer, options) = (Importer::default(), ImportOptions::default());
    importer.begin(Source::Pasted(TABLE.to_owned()));
    let mut heard = Vec::new();
    importer
        .read(&options, |percent| heard.push(percent))
        .unwrap();
    assert!(heard.is_sorted() && heard.ends_with(&[100]));

    heard.clear();
    let cancelled = importer.read(&options, |percent| {
        heard.push(percent);
        importer.end();
    });
    assert_eq!(cancelled.unwrap_err().kind, ErrorKind::Refused);
    assert_eq!(heard, [0]);
    assert!(importer.preview().is_err());
}

#[test]
fn a_mended_question_and_a_corrected_key_outlast_another_reading_and_are_stored() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    preview(&app, TABLE).unwrap();
    app.call("correct_imported", json!({"index": 1, "answer": "D"}));
    let mut draft = app.call("skipped_draft", json!({"index": 0}));
    assert_eq!(draft["options"], json!(["Santiago", "Lima", "", ""]));
    assert_eq!(draft["right"], json!([0]));

    let refused = app.call("mend_skipped", json!({"index": 0, "draft": draft}));
    assert_eq!(refused["field"], json!({"name": "option", "index": 2}));
    draft["options"] = json!(["Santiago", "Lima", "Cali", "Sucre"]);
    let mended = app.call("mend_skipped", json!({"index": 0, "draft": draft}));
    assert_eq!(mended["summary"]["skipped"], 0);
    for (command, arguments) in [
        ("mend_skipped", json!({"index": 0, "draft": draft})),
        ("correct_imported", json!({"index": 3, "answer": "A"})),
    ] {
        assert_eq!(
            app.attempt(command, arguments).unwrap_err()["kind"],
            "refused"
        );
    }

    app.call("preview_import", json!({"options": {"key": "letter"}}));
    let answers = || column(&page(&app, "import_questions"), "answer");
    assert_eq!(answers(), json!(["B", "A", "D"]));
    let pack = accept_as(&app, "Capitales").unwrap();
    assert_eq!(
        column(&list(&app, pack.as_str().unwrap(), json!({})), "answer"),
        json!(["B", "A", "D"])
    );

    // They belong to that import alone.
    preview(&app, TABLE).unwrap();
    assert_eq!(answers(), json!(["B", "C"]));
}
