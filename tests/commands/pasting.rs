use serde_json::{Value, json};
use tempfile::tempdir;

use crate::app::*;
use crate::editing::column;

fn answers(app: &App, text: &str, html: &str) -> Value {
    let origin = json!({"kind": "pasted", "text": text, "html": html});
    app.call("begin_import", json!({ "origin": origin }));
    app.call("preview_import", json!({"options": {"format": 2}}));
    let rows = json!({"rows": {"from": 0, "count": 50}});
    column(&app.call("import_questions", rows), "answer")
}

#[test]
fn pasted_styles_mark_the_answer_unless_they_only_highlight_a_source() {
    let folder = tempdir().unwrap();
    let app = App::open(folder.path());
    let html = "<p>¿Capital?</p><ol type=a><li>Quito<li>Cali<li style=color:red>Lima</ol>";
    assert_eq!(
        answers(&app, "¿Capital?\nQuito\nCali\nLima", html),
        json!(["C"])
    );
    assert_eq!(
        answers(&app, "¿Capital?{~Quito =Lima ~Cali}", html),
        json!(["B"])
    );
}
