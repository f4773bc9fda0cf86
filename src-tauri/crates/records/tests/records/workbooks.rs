//! The workbooks, read back by another library.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use records::ranking_workbook;
use rules::Mode;
use serde_json::{Value, json};

use crate::class::{GAME, class_with, figures, list};
use crate::games::{finished, open, save, table};

/// A sheet's rows. Texts and numbers keep their kind, so that "007" is not 7.
fn sheet(bytes: &[u8], name: &str) -> Vec<Vec<Value>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).expect("a workbook");
    assert!(workbook.worksheet_formula(name).expect(name).is_empty());
    let cell = |cell: &Data| match cell {
        Data::String(text) => json!(text),
        Data::Float(number) => json!(number),
        Data::DateTime(date) => json!({"day": date.as_f64().floor()}),
        _ => Value::Null,
    };
    let range = workbook.worksheet_range(name).expect(name);
    range
        .rows()
        .map(|row| row.iter().map(cell).collect())
        .collect()
}

fn class_sheet(changes: &str, name: &str) -> Vec<Vec<Value>> {
    let report = class_with(changes).0.report(GAME).expect("a report");
    sheet(&report.workbook().expect("a workbook"), name)
}

/// Some of the worked figures, as a sheet holds them.
fn cells(figures: &Value, names: &str) -> Vec<Value> {
    let cell = |name: &str| match figures[name].as_f64() {
        Some(percent) if name == "percent" => json!(percent / 100.0),
        Some(number) => json!(number),
        None => figures[name].clone(),
    };
    names.split(' ').map(cell).collect()
}

#[test]
fn the_pupils_sheet_has_each_mark_and_keeps_names_as_text() {
    let names = "name mark right wrong unanswered asked absent score place";
    let figures = figures();
    let expected = list(&figures["pupils"])
        .iter()
        .map(|pupil| cells(pupil, names));
    assert_eq!(
        class_sheet("", "Alumnos")[1..],
        expected.collect::<Vec<_>>()
    );
}

#[test]
fn the_questions_sheet_starts_with_the_most_missed_and_keeps_them_as_text() {
    let rows = class_sheet("", "Preguntas");
    for (row, one) in rows[1..].iter().zip(list(&figures()["questions"])) {
        let tempting = &one["tempting"][0];
        let votes = tempting
            .as_str()
            .and_then(|text| one["votes"][text].as_f64());
        let expected = [
            cells(one, "number text percent answer"),
            vec![tempting.clone(), json!(votes)],
            cells(one, "right wrong unanswered absent seconds"),
        ];
        assert_eq!(row[..11], expected.concat());
    }
    assert_eq!((rows.len(), &rows[10][2]), (11, &json!("Anulada")));
}

#[test]
fn the_grid_has_a_word_for_each_outcome() {
    let words = json!({"right": "Acierto", "wrong": "Fallo", "unanswered": "Sin responder", "annulled": "Anulada", "absent": "No participó"});
    let figures = figures();
    let expected = list(&figures["pupils"]).iter().map(|pupil| {
        let outcomes = pupil["cells"].as_str().unwrap().split(' ');
        let row = std::iter::once(&pupil["name"]).chain(outcomes.map(|outcome| &words[outcome]));
        row.cloned().collect::<Vec<_>>()
    });
    assert_eq!(
        class_sheet("", "Respuestas")[1..],
        expected.collect::<Vec<_>>()
    );
}

#[test]
fn the_summary_has_the_groups_figures_and_its_three_most_missed() {
    let (rows, figures) = (class_sheet("", "Resumen"), figures());
    for (row, one) in rows[4..7].iter().zip(list(&figures["questions"])) {
        assert_eq!(row[..3], cells(one, "text percent answer"));
        assert_eq!(row[3], one["tempting"][0]);
    }
    let beside = |label: &str| rows.iter().find(|row| row[0] == label).unwrap()[1].clone();
    assert_eq!(
        ["% de aciertos", "Aciertos", "Fallos", "Sin responder"].map(beside)[..],
        cells(&figures["total"], "percent right wrong unanswered")
    );
    assert_eq!(beside("Nota media"), figures["mean_mark"]);
    for (name, scale) in [("bands", 1.0), ("topics", 100.0)] {
        for pair in list(&figures[name]) {
            let figure = pair[1].as_f64().unwrap() / scale;
            assert_eq!(beside(pair[0].as_str().unwrap()), figure);
        }
    }
}

#[test]
fn a_picture_is_told_by_its_description() {
    let pictured = "UPDATE questions SET content = json_set(content, '$.picture',
                    json_object('file', 'a.png', 'alt', 'La órbita'))";
    assert_eq!(
        class_sheet(pictured, "Preguntas")[1][1],
        "¿Por qué hay estaciones del año? [Imagen: La órbita]"
    );
}

#[test]
fn the_ranking_keeps_a_name_as_text_a_negative_score_as_a_number_and_a_date_as_a_date() {
    let folder = tempfile::tempdir().unwrap();
    let mut records = open(folder.path());
    save(&mut records, &finished("=A1", "t-"));
    let mut entries = records.whole_table(&table(Mode::Contrarreloj)).unwrap();
    entries[0].date = "02/01/2000 09:30".into();
    assert_eq!(
        json!(sheet(&ranking_workbook(&entries).unwrap(), "Ranking")[1]),
        json!([1.0, "=A1", 1.0, 0.0, 10.0, -100.0, "puntos", "GENERAL", {"day": 36527.0}])
    );
}
