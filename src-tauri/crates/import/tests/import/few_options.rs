//! Importing for format 2: two or three options, true or false, and what must not pass for them.

use import::{ImportOptions, ImportPlace, ImportPreview};
use packs::Format;

use crate::support::{answers, has_warning, read, read_with};

pub fn read_as_2(file: impl AsRef<[u8]>) -> ImportPreview {
    let options = ImportOptions {
        format: Some(Format::Two),
        ..ImportOptions::default()
    };
    read_with(file, &options)
}

#[test]
fn two_and_three_options_are_taken_only_when_format_2_is_asked_for() {
    for file in [
        "Pregunta;A;B;C;Correcta\n¿Capital?;Quito;Lima;Cali;B",
        "Pregunta;A;B;C;D;Correcta\n¿Capital?;Quito;Lima;-;-;B",
        "¿Capital?\nA) Quito\nB) Lima\nANSWER: B",
        "¿Capital?\na) Quito\n*b) Lima\nc) Cali",
        "::1::¿Capital? {~Quito =Lima}",
        r#"[{"pregunta": "¿Capital?", "opciones": ["Quito", "Lima"], "correcta": "Lima"}]"#,
    ] {
        let preview = read_as_2(file);
        assert_eq!((answers(&preview), &preview.notes), (vec!["Lima"], &vec![]));
        assert_eq!(read(file).questions, [], "{file}");
    }
}

#[test]
fn true_or_false_is_read_as_each_format_writes_it() {
    for file in [
        "::1::El Sol es un planeta. {F}",
        "::1::El Sol es un planeta. {FALSE#No.#Bien.}",
        "Pregunta;A;B;Correcta\nEl Sol es un planeta.;Verdadero;Falso;B",
        "Pregunta;A;B;C;D;Correcta\nEl Sol es un planeta.;;;;;FALSO",
        r#"<quiz><question type="truefalse"><questiontext><text>El Sol es un planeta.</text></questiontext>
           <answer fraction="0"><text>true</text></answer><answer fraction="100"><text>false</text></answer></question></quiz>"#,
    ] {
        let preview = read_as_2(file);
        assert_eq!(answers(&preview), ["Falso"], "{file}");
        let question = &preview.questions[0];
        assert!(question.keep_order && question.options == ["Verdadero", "Falso"]);
    }
}

#[test]
fn a_question_with_fewer_options_than_the_rest_is_pointed_out() {
    let table = "Correcta;Pregunta;A;B;C;D\nB;¿Uno?;a1;b1;c1;d1\nA;¿Dos?;Verdadero;Falso;;\n\
        C;¿Tres?;a3;b3;c3;d3\nA;¿Cuatro?;a4;b4";
    let list = "¿Uno?\na) a1\n*b) b1\nc) c1\nd) d1\n\n¿Dos?\n*a) a2\nb) b2";
    for (file, place) in [(table, ImportPlace::Row(5)), (list, ImportPlace::Line(7))] {
        let preview = read_as_2(file);
        assert!(has_warning(&preview, "Tiene 2 opciones"), "{preview:#?}");
        let places: Vec<_> = preview.notes.iter().map(|note| note.place).collect();
        assert_eq!(places, [Some(place)]);
    }
}

#[test]
fn a_gap_among_the_options_is_pointed_out() {
    let preview = read_as_2("¿Capital?\nA) Quito\nB) Lima\nD) Cali\nANSWER: D");
    assert_eq!(answers(&preview), ["Cali"]);
    assert!(has_warning(&preview, "hueco"));
}

#[test]
fn a_row_that_lost_its_key_and_a_question_that_lost_its_brace_are_left_out() {
    for file in [
        "Pregunta;A;B;C;D;Correcta\n¿Uno?;a1;b1;c1;d1;B\n¿Dos?;a2;b2",
        "::1::¿Uno? {~a1 =b1 ~c1 ~d1}\n\n::2::¿Dos? {=a2 ~b2",
    ] {
        let preview = read_as_2(file);
        assert_eq!((answers(&preview), preview.skipped.len()), (vec!["b1"], 1));
    }
}

#[test]
fn markup_and_a_picture_mean_nothing_in_a_pack_of_format_1() {
    let preview = read_as_2(
        r#"{"format": 1, "questions": [{"text": "¿$2*3$?", "markup": true, "picture": "x",
            "options": ["5", "6", "7", "8"], "answer": "B"}]}"#,
    );
    let question = &preview.questions[0];
    assert!(!question.markup && question.picture.is_none());
}
