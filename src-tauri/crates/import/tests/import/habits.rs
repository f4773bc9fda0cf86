//! The habits of people who write questions by hand, in any format.

use crate::support::{answers, assert_all_give, read};

const WANTED: &[(&str, &str)] = &[("¿Cielo?", "Azul"), ("¿Plomo?", "Gris")];
const OPTIONS: &str = "a) Rojo\nb) Verde\nc) Azul\nd) Gris";
const COLOURS: &str = "Rojo;Verde;Azul;Gris";

fn exam(sheet: &str) -> String {
    format!("1. ¿Cielo?\n{OPTIONS}\n2. ¿Plomo?\n{OPTIONS}\n{sheet}\n")
}

#[test]
fn an_answer_sheet_gives_the_keys_by_number() {
    for sheet in [
        "\nSOLUCIONES\n1. c\n2. d",
        "Respuestas: 2-D, 1-C",
        "**Clave:**\n1c 2d",
    ] {
        assert_all_give(&[&exam(sheet)], WANTED);
    }
}

#[test]
fn each_answer_sheet_serves_the_questions_above_it() {
    let file = exam("Soluciones: 1c 2d") + "\nTEMA 2\n\n" + &exam("Soluciones: 1a 2b");
    assert_eq!(answers(&read(file)), ["Azul", "Gris", "Rojo", "Verde"]);
}

#[test]
fn an_answer_sheet_does_not_guess_between_equal_numbers() {
    for file in [
        exam("Soluciones: 1a 1c 2d"),
        format!("1. ¿Mar?\n{OPTIONS}\n") + &exam("Soluciones: 1c 2d"),
    ] {
        let preview = read(file);
        assert_eq!(answers(&preview), ["Gris"]);
        assert!(preview.skipped[0].reason.contains("repetido"));
    }
}

#[test]
fn a_key_may_be_a_sentence_or_come_before_the_options() {
    assert_all_give(
        &[
            &format!(
                "¿Cielo?\n{OPTIONS}\nLa respuesta correcta es la c.\n¿Plomo?\n{OPTIONS}\nLa correcta es la D"
            ),
            &format!("¿Cielo?\nRespuesta: C\n{OPTIONS}\n¿Plomo?\nRespuesta: D\n{OPTIONS}"),
        ],
        WANTED,
    );
}

#[test]
fn a_reason_after_the_key_is_the_explanation() {
    for key in ["C (porque se ve)", "c), porque se ve"] {
        let preview = read(format!("¿Cielo?\n{OPTIONS}\nCorrecta: {key}"));
        assert_eq!(answers(&preview), ["Azul"]);
        assert_eq!(
            preview.questions[0].explanation.as_deref(),
            Some("Porque se ve")
        );
    }
}

#[test]
fn a_mark_beside_a_key_is_removed_and_must_agree() {
    let rows = "Pregunta;A;B;C;D;Correcta\n¿Cielo?;Rojo;Verde;Azul *;Gris;C\n¿Plomo?;Rojo;Verde;Azul;Gris *;D";
    let list = format!(
        "¿Cielo?\n{}\nRespuesta: C\n¿Plomo?\n{OPTIONS} *\nRespuesta: D",
        OPTIONS.replace("Azul", "Azul *")
    );
    assert_all_give(&[rows, &list], WANTED);
    let preview = read(format!("{rows}\n¿Sangre?;Rojo *;Verde;Azul;Gris;B"));
    assert_eq!(answers(&preview), ["Azul", "Gris"]);
    assert!(preview.skipped[0].reason.contains("varias"));
}

#[test]
fn a_second_header_orders_the_rows_under_it() {
    for second in [
        "Pregunta;D;C;B;A;Correcta\n¿Plomo?;Gris;Azul;Verde;Rojo;D",
        "PREGUNTA;Respuesta;A;B;C;D\n¿Plomo?;D;Rojo;Verde;Azul;Gris",
        "Pregunta;Opción 1;Opción 2;Opción 3;Opción 4;Correcta\n¿Plomo?;Rojo;Verde;Azul;Gris;D",
    ] {
        assert_all_give(
            &[&format!(
                "Pregunta;A;B;C;D;Correcta\n¿Cielo?;{COLOURS};C\n{second}"
            )],
            WANTED,
        );
    }
}

#[test]
fn a_question_whose_options_sound_like_a_header_is_no_header() {
    let file = format!(
        "Pregunta;A;B;C;D;Correcta\nLo que se contesta es una;Pregunta;Respuesta;Solución;Explicación;A\n\
        El cielo es;{COLOURS};C"
    );
    assert_eq!(answers(&read(file)), ["Pregunta", "Azul"]);
}

#[test]
fn a_fuller_header_further_down_loses_no_row_above_it() {
    let file = format!(
        "Pregunta;A;B;C;D;Correcta\nEl cielo es;{COLOURS};C\n\
        Tema;Pregunta;A;B;C;D;Correcta\nMetales;El plomo es;{COLOURS};D"
    );
    assert_eq!(answers(&read(file)), ["Azul", "Gris"]);
}

#[test]
fn a_header_may_name_the_right_option_or_be_the_key() {
    assert_all_give(
        &[
            "Pregunta;Opción A (correcta);Opción B;Opción C;Opción D\n¿Cielo?;Azul;Rojo;Verde;Gris\n¿Plomo?;Gris;Rojo;Verde;Azul",
            &format!(
                "pregunta;respuesta_posible1;respuesta_posible2;respuesta_posible3;respuesta_posible4;correcta\n\
            ¿Cielo?;{COLOURS};respuesta_posible3\n¿Plomo?;{COLOURS};respuesta_posible4"
            ),
        ],
        WANTED,
    );
}

#[test]
fn a_json_key_follows_the_options_own_numbers() {
    let file = r#"[{"pregunta": "¿Plomo?", "correcta": 4, "opciones": [
        {"id": 4, "texto": "Gris"}, {"id": 2, "texto": "Verde"},
        {"id": 1, "texto": "Rojo"}, {"id": 3, "texto": "Azul"}]}]"#;
    assert_all_give(&[file], &WANTED[1..]);
}

#[test]
fn a_sharp_is_not_empty_gift_feedback() {
    assert_eq!(answers(&read("¿Cuál?{=C# ~C ~Go ~Java}")), ["C#"]);
    assert_eq!(answers(&read("¿Cuál?{=C# ~R# ~Go# ~Java#}")), ["C"]);
}

#[test]
fn a_workbook_with_one_column_is_read_as_text() {
    let csv =
        "pregunta,a,b,c,d,correcta\n¿Cielo?,Rojo,Verde,Azul,Gris,C\n¿Plomo?,Rojo,Verde,Azul,Gris,D";
    for text in [csv, &exam("Soluciones: 1c 2d")] {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        let sheet = workbook.add_worksheet();
        for (row, line) in (0..).zip(text.lines()) {
            sheet.write(row, 0, line).unwrap();
        }
        assert_eq!(
            answers(&read(workbook.save_to_buffer().unwrap())),
            ["Azul", "Gris"]
        );
    }
}
