//! A mark on an option, in a file that gives its keys apart and marks nothing else.

use import::{ImportOptions, KeyChoice};

use crate::support::{assert_each_answers, assert_each_is_skipped, has_warning, read_with};

fn row(second: &str, key: &str) -> String {
    format!("Pregunta;A;B;C;D;Correcta\n¿Cuál?;Quito;{second};Cali;Sucre;{key}")
}

#[test]
fn a_lone_mark_that_contradicts_the_key_is_listed() {
    let files = [
        &row("*Lima", "A"),
        &row("Lima *", "Quito"),
        &row("1535*", "4"),
        &row("lima (correcta)", "A"),
        &row("**lima**", "A"),
        "¿Cuál?\nA) Quito\nB) Lima *\nC) Cali\nD) Sucre\nANSWER: A",
        "Pregunta;Correcta;Mala 1;Mala 2;Mala 3\n¿Cuál?;Quito;Lima ✓;Cali;Sucre",
        r#"{"pregunta": "¿Cuál?", "opciones": ["Quito", "*Lima", "Cali", "Sucre"], "correcta": 0}"#,
    ];
    assert_each_is_skipped(&files.map(|file| (file, "marca")));
}

#[test]
fn a_lone_mark_that_agrees_with_the_key_is_removed() {
    assert_each_answers(
        &[
            (&*row("*Lima", "B"), "Lima"),
            (&row("Lima *", "Lima"), "Lima"),
            (
                "Pregunta;Correcta;Mala 1;Mala 2;Mala 3\n¿Cuál?;Lima *;Quito;Cali;Sucre",
                "Lima",
            ),
        ],
        None,
    );
}

#[test]
fn a_star_that_may_belong_to_its_option_stays_with_a_warning() {
    assert_each_answers(
        &[
            (row("SELECT *", "A"), "Quito"),
            (row("lima*", "A"), "Quito"),
            (row("Sagitario A*", "B"), "Sagitario A*"),
        ],
        Some("marca"),
    );
}

#[test]
fn a_sign_that_surely_belongs_to_its_option_is_no_mark() {
    assert_each_answers(
        &[
            (&*row("Canal+", "A"), "Quito"),
            (&row("2*3", "A"), "Quito"),
            (&row("SELECT *", "SELECT *"), "SELECT *"),
            ("Pregunta;A;B;C;D;Correcta\n¿Cuál?;*p;p*q;&p;p;A", "*p"),
        ],
        None,
    );
}

#[test]
fn a_lone_mark_gets_a_warning_when_the_first_option_is_taken_as_right() {
    let plain = "\n¿Cuál?;Uno;Dos;Tres;Seis".repeat(5);
    let options = ImportOptions {
        key: Some(KeyChoice::First),
        ..Default::default()
    };
    let file = format!("Pregunta;A;B;C;D{plain}\n¿Otra?;Quito;*Lima;Cali;Sucre");
    assert!(has_warning(&read_with(file, &options), "marca"));
}
