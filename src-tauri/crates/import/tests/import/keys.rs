//! Reading the key from the whole file, and asking when it is ambiguous.

use KeyChoice::{First, From0, From1, Text};
use import::{ImportOptions, ImportPreview, KeyChoice};

use crate::support::{
    answers, assert_each_answers, assert_each_is_skipped, has_warning, read, read_with, sample,
};

const LETTERED: &str = "Pregunta;A;B;C;D;Correcta";
const NUMBERED: &str = "Pregunta;Opción 1;Opción 2;Opción 3;Opción 4;Correcta";
const COLOURS: &str = "Rojo;Verde;Azul;Gris";

/// A table with one row for each key.
fn table(header: &str, options: &str, keys: &[&str]) -> String {
    let rows = keys
        .iter()
        .enumerate()
        .map(|(number, key)| format!("\n¿Pregunta {number}?;{options};{key}"));
    header.to_owned() + &rows.collect::<String>()
}

fn asked(preview: &ImportPreview) -> Vec<KeyChoice> {
    assert!(
        preview.needs_key() && preview.questions.is_empty(),
        "{preview:#?}"
    );
    preview
        .key_candidates
        .iter()
        .map(|candidate| candidate.key)
        .collect()
}

#[test]
fn a_key_is_read_in_any_of_its_spellings() {
    for keys in [
        ["b", "D"],
        ["B)", "(d)"],
        ["Opción B", "opcion_d"],
        ["b) Verde", "D. gris"],
        ["2", "4"],
        ["2.0", "4.0"],
        ["opcion2", "Respuesta 4"],
        ["Verde", "GRIS."],
    ] {
        assert_eq!(
            answers(&read(table(LETTERED, COLOURS, &keys))),
            ["Verde", "Gris"],
            "{keys:?}"
        );
    }
}

#[test]
fn a_zero_a_four_or_numbered_headers_settle_where_counting_starts() {
    assert_eq!(
        answers(&read(table(LETTERED, COLOURS, &["1", "0"]))),
        ["Verde", "Rojo"]
    );
    assert_eq!(
        answers(&read(table(LETTERED, COLOURS, &["1", "4"]))),
        ["Rojo", "Gris"]
    );
    assert_eq!(
        answers(&read(table(NUMBERED, COLOURS, &["1", "3"]))),
        ["Rojo", "Azul"]
    );
    assert_eq!(
        answers(&read(table(
            "pregunta;op0;op1;op2;op3;clave",
            COLOURS,
            &["1"]
        ))),
        ["Verde"]
    );
}

#[test]
fn zeros_overrule_headers_numbered_from_one_with_a_warning() {
    for header in [NUMBERED, &format!("{NUMBERED};Time limit")] {
        let preview = read(table(header, COLOURS, &["1", "0", "2"]));
        assert_eq!(answers(&preview), ["Verde", "Rojo", "Azul"]);
        assert!(has_warning(&preview, "desde 0"));
    }
}

#[test]
fn one_stray_zero_does_not_shift_a_long_file() {
    let mut keys = ["1", "2", "3"].repeat(7);
    keys.push("0");
    assert_eq!(
        asked(&read(table(NUMBERED, COLOURS, &keys))),
        [From1, From0]
    );
    keys.extend(["4"; 5]);
    let preview = read(table(LETTERED, COLOURS, &keys));
    assert_eq!((preview.key, preview.skipped.len()), (Some(From1), 1));
}

#[test]
fn what_is_truly_ambiguous_is_asked() {
    assert_eq!(
        asked(&read(table(LETTERED, COLOURS, &["1", "3"]))),
        [From1, From0]
    );
    assert_eq!(
        asked(&read(table(LETTERED, COLOURS, &["0", "2", "4"]))),
        [From1, From0]
    );
    assert_eq!(
        asked(&read(table(NUMBERED, "4;3;2;1", &["1", "4"]))),
        [From1, Text]
    );
    assert_eq!(
        asked(&read(table(
            "Pregunta;A;B;C;D;Puntos",
            COLOURS,
            &["1", "4"]
        ))),
        [First]
    );
    assert_eq!(
        asked(&read("¿Cuál?\na) Rojo\nb) Verde\nc) Azul\nd) Gris")),
        [First]
    );
}

#[test]
fn a_number_that_can_only_be_a_text_settles_the_column() {
    assert_eq!(
        answers(&read(table(NUMBERED, "8;3;2;1", &["1", "8", "2"]))),
        ["1", "8", "2"]
    );
}

#[test]
fn each_candidate_shows_its_effect_and_stays_once_chosen() {
    let file = sample("clave-ambigua.json");
    for candidate in read(&file).key_candidates {
        let chosen = read_with(
            &file,
            &ImportOptions {
                key: Some(candidate.key),
                ..Default::default()
            },
        );
        assert_eq!(chosen.questions, candidate.examples);
        assert_eq!(chosen.questions.len(), candidate.playable);
        assert_eq!(chosen.key_candidates.len(), 2);
        assert_eq!(
            answers(&chosen)[1],
            if candidate.key == From0 {
                "1492"
            } else {
                "1392"
            }
        );
    }
}

#[test]
fn a_key_unlike_the_rest_of_its_column_is_listed() {
    let preview = read(table(
        LETTERED,
        COLOURS,
        &["a", "b", "2", "b) Azul", "a y c", "", "c"],
    ));
    assert_eq!(answers(&preview), ["Rojo", "Verde", "Azul"]);
    assert_eq!(preview.skipped.len(), 4);
}

#[test]
fn one_key_throughout_a_long_file_gets_a_warning() {
    assert!(has_warning(
        &read(table(LETTERED, COLOURS, &["a"; 12])),
        "la misma"
    ));
    assert!(!has_warning(
        &read(table(LETTERED, COLOURS, &["a"; 4])),
        "la misma"
    ));
}

fn numbered_json(name: &str, keys: &[&str]) -> String {
    let options = r#""choice1": "Rojo", "choice2": "Verde", "choice3": "Azul", "choice4": "Gris""#;
    let question = |key| format!(r#"{{"question": "¿Cuál?", {options}, "{name}": "{key}"}}"#);
    keys.iter().map(question).collect()
}

#[test]
fn a_start_that_only_the_headers_suggest_gets_a_warning_in_json_or_a_long_file() {
    let long = ["1", "2", "3"].repeat(4);
    for file in [
        numbered_json("answer", &["1", "3"]),
        table(NUMBERED, COLOURS, &long),
    ] {
        let preview = read(file);
        assert_eq!(answers(&preview)[0], "Rojo");
        assert!(has_warning(&preview, "desde 0"));
        assert_eq!(preview.key_candidates.len(), 2);
    }
    for file in [
        numbered_json("answer", &["1", "4"]),
        numbered_json("answer", &["choice1", "choice3"]),
        table(NUMBERED, COLOURS, &["1", "3"]),
        table(&format!("{NUMBERED};Time limit"), COLOURS, &long),
    ] {
        let preview = read(&file);
        assert_eq!(answers(&preview)[0], "Rojo");
        assert!(!has_warning(&preview, "desde 0"), "{file}");
    }
}

#[test]
fn numbered_headers_do_not_settle_a_key_called_an_index() {
    let file = numbered_json("answerIndex", &["1", "3"]);
    assert_eq!(asked(&read(file)), [From1, From0]);
}

fn keyed(options: &str, key: &str) -> String {
    table(LETTERED, options, &[key])
}

#[test]
fn a_text_key_that_is_another_word_is_listed() {
    assert_each_is_skipped(&[
        (keyed("ano;mes;día;hora", "año"), "no señala"),
        (keyed("papa;papá;pápa;pàpa", "a) papá"), "no señala"),
        (keyed("5;-5;6;-6", "a) -5"), "no señala"),
        (keyed("Co;CO;Ca;Cu", "co"), "no señala"),
    ]);
}

#[test]
fn a_text_key_that_may_be_another_word_gets_a_warning() {
    assert_each_answers(
        &[
            (keyed("papa;yuca;maíz;arroz", "papá"), "papa"),
            (keyed("Perú;Chile;Cuba;Haití", "Peru"), "Perú"),
            (keyed("España;Chile;Cuba;Haití", "Espana"), "España"),
            (keyed("Co;Ca;Cu;Cr", "CO"), "Co"),
            (keyed("5 mW;5 kW;5 W;5 GW", "5 MW"), "5 mW"),
            (keyed("papa;papá;mama;mamá", "PAPÁ"), "papá"),
        ],
        Some("no se escribe igual"),
    );
    assert_each_answers(
        &[
            (keyed("papa;papá;Papa;Papá", "Papa"), "Papa"),
            (keyed("La Paz;Lima;Quito;Cali", "LA PAZ."), "La Paz"),
            (keyed("Uno;Dos;Tres;Seis", "dos"), "Dos"),
            (keyed("1;20;3;4", "20.0"), "20"),
        ],
        None,
    );
}

#[test]
fn a_chosen_key_outlasts_a_change_of_columns_or_is_asked_again() {
    use import::ColumnRole::{self, Category, Ignored, Key, Question};

    let file = "Pregunta;Opción 1;Opción 2;Opción 3;Opción 4;Correcta;Otra\n".to_owned()
        + &"¿Cuál?;w;x;y;z;1;D\n".repeat(12);
    let with = |last: [ColumnRole; 2]| {
        let options = ImportOptions {
            earlier_key: Some(KeyChoice::From0),
            columns: Some([&[Question][..], &[ColumnRole::Option; 4], &last].concat()),
            ..Default::default()
        };
        read_with(&file, &options)
    };
    assert_eq!(answers(&with([Key, Category])), ["x"; 12]);
    assert!(with([Ignored, Key]).needs_key());
}
