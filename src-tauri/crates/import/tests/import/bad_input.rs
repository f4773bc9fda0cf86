//! Files that cannot be imported get a message that names the cause; the limits; cancelling.

use std::ops::ControlFlow;

use import::{ImportError, ImportOptions};
use packs::limits;

use crate::support::{sample, try_read, zip_of};

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, cause: &str) {
    let message = try_read(file).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!("<document><table>{rows}</table></document>");
    zip_of(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", &content),
    ])
}

#[test]
fn an_empty_binary_or_unknown_file_is_named_as_such() {
    assert_refused("", "vacío");
    assert_refused("\u{feff} \r\n", "vacío");
    assert_refused((0..=255).cycle().take(4000).collect::<Vec<u8>>(), "binario");
    assert_refused([0; 100], "binario");
    assert_refused("%PDF-1.7", "PDF");

    assert_refused(
        "<!DOCTYPE html><html><body>Hola</body></html>",
        "ninguna pregunta",
    );
    assert_refused(
        "Querida Ana:\nMañana, si puedo, te mando las preguntas.\nUn abrazo.",
        "No se reconoce",
    );
    assert_refused("Pregunta;A;B;C;D;Correcta\n", "ninguna pregunta");
    assert_refused(r#"{"response_code": 1, "results": []}"#, "ninguna pregunta");
    assert_refused(r#"{"format": 3, "questions": []}"#, "más nueva");
}

#[test]
fn a_file_cut_short_is_said_to_be() {
    for name in [
        "desde-cero.json",
        "moodle.xml",
        "estilo-kahoot.xlsx",
        "libro.xls",
        "libro.ods",
    ] {
        let file = sample(name);
        assert_refused(&file[..file.len() / 2], "cortado");
    }
}

#[test]
fn a_big_file_is_refused_by_its_size() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(limits::FILE_BYTES + 1).unwrap();
    let error =
        import::from_path(file.path(), &ImportOptions::default(), import::unwatched).unwrap_err();
    assert!(error.to_string().contains("50 MB"));
}

#[test]
fn too_many_questions_are_refused() {
    assert_refused("a{=b}\n".repeat(limits::QUESTIONS + 1), "100.000");
    assert_refused(
        ods(
            r#"<table-row number-rows-repeated="999999999999"><table-cell><p>x</p></table-cell></table-row>"#,
        ),
        "100.000",
    );
}

#[test]
fn absurd_nesting_is_refused() {
    assert_refused("[".repeat(100_000), "anida");
    assert_refused(format!("<quiz>{}", "<a>".repeat(100_000)), "anida");
}

#[test]
fn repeated_cells_are_refused_before_they_fill_the_memory() {
    let cell = format!(
        r#"<table-cell number-columns-repeated="16384"><p>{}</p></table-cell>"#,
        "x".repeat(30_000)
    );
    assert_refused(
        ods(&format!(
            r#"<table-row number-rows-repeated="90000">{cell}</table-row>"#
        )),
        "demasiadas celdas",
    );
}

#[test]
fn a_workbook_that_unpacks_past_the_limit_is_refused() {
    const SIZE_FIELD: usize = 24;
    let mut file = zip_of(&[("xl/workbook.xml", "x")]);
    let directory = file
        .windows(4)
        .position(|bytes| bytes == b"PK\x01\x02")
        .unwrap();
    let size = u32::try_from(limits::UNPACKED_BYTES + 1).unwrap();
    file[directory + SIZE_FIELD..][..4].copy_from_slice(&size.to_le_bytes());
    assert_refused(file, "300 MB");
}

#[test]
fn entities_that_an_xml_defines_are_not_expanded() {
    let file = r#"<?xml version="1.0"?><!DOCTYPE quiz [<!ENTITY a "ja"><!ENTITY b "&a;&a;">]>
        <quiz><question><questiontext><text>&b;</text></questiontext></question></quiz>"#;
    assert_eq!(try_read(file).unwrap().skipped[0].text, "&b;");
}

#[test]
fn progress_rises_to_the_end_and_can_cancel_midway() {
    let file = "¿Cuál?;Uno;Dos;Tres;Cuatro;A\n".repeat(3000);
    let mut seen = Vec::new();
    let watch = |percent| {
        seen.push(percent);
        ControlFlow::Continue(())
    };
    import::from_bytes(file.as_bytes(), &ImportOptions::default(), watch).unwrap();
    assert!(
        seen.is_sorted() && seen.len() > 3 && seen.ends_with(&[100]),
        "{seen:?}"
    );

    let cancel = |percent| {
        if percent > 0 {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let cancelled = import::from_bytes(file.as_bytes(), &ImportOptions::default(), cancel);
    assert!(matches!(cancelled, Err(ImportError::Cancelled)));
}
