//! Whole files as teachers and their programs write them, each with the same two questions.

use crate::support::{answers, assert_each_answers, assert_each_is_skipped, has_warning, read};

const LINES: &str = "a) Rojo\nb) Verde\nc) Azul\nd) Gris";
const CELLS: &str = "Rojo;Verde;Azul;Gris";
const LIST: &str = r#"["Rojo", "Verde", "Azul", "Gris"]"#;

/// Writes `question` twice, each time with its own number, text, key and right option.
fn twice(question: &str) -> String {
    let names = [
        "{n}", "{text}", "{letter}", "{from 1}", "{from 0}", "{right}",
    ];
    let shared = [("{lines}", LINES), ("{cells}", CELLS), ("{list}", LIST)];
    let fill = |values: [&str; 6]| {
        let pairs = names.into_iter().zip(values).chain(shared);
        pairs.fold(format!("{question}\n"), |file, (name, value)| {
            file.replace(name, value)
        })
    };
    fill(["1", "¿Cielo?", "c", "3", "2", "Azul"]) + &fill(["2", "¿Plomo?", "d", "4", "3", "Gris"])
}

/// The wrong options must be clean too, or they would give the right one away.
#[track_caller]
fn assert_is_read_cleanly(file: &str) {
    let preview = read(file);
    let context = format!("\n{file}\n{preview:#?}");
    assert_eq!(answers(&preview), ["Azul", "Gris"], "{context}");
    for (question, text) in preview.questions.iter().zip(["¿Cielo?", "¿Plomo?"]) {
        assert_eq!(question.text, text, "{context}");
        assert_eq!(question.options.join(";"), CELLS, "{context}");
    }
    assert!(
        preview.skipped.is_empty() && !has_warning(&preview, ""),
        "{context}"
    );
}

#[test]
fn tables_are_read_cleanly() {
    const USUAL: &str = "Pregunta;A;B;C;D;Respuesta";
    const SHARED: &str = "Pregunta;Opciones;Respuesta";
    for (header, row) in [
        (
            "N.º;Enunciado de la pregunta;Respuesta A;Respuesta B;Respuesta C;Respuesta D;Respuesta correcta (A-D);Puntos",
            "{n};{text};{cells};{letter};1",
        ),
        (
            "Pregunta;1ª opción;2ª opción;3ª opción;4ª opción;Opción correcta",
            "{text};{cells};{from 1}",
        ),
        (
            "Pregunta;Primera;Segunda;Tercera;Cuarta;Solución",
            "{text};{cells};{from 1}ª",
        ),
        (
            "PREGUNTA;A);B);C);D);RESP. CORRECTA",
            "{text};{cells};{letter}.",
        ),
        (
            "Pregunta;A;B;C;D;Respuesta del alumno;Correcta",
            "{text};{cells};A;{letter}",
        ),
        (
            "Pregunta;A;B;C;D;Correcta;Respuesta",
            "{text};{cells};{letter};{right}",
        ),
        (
            "Pregunta;Respuesta correcta;A;B;C;D",
            "{text};{right};{cells}",
        ),
        (
            "question;answer_0;answer_1;answer_2;answer_3;correct",
            "{text};{cells};{from 0}",
        ),
        ("Pregunta;A;B;C;D;E;Correcta", "{text};{cells};-;{letter}"),
        (USUAL, "{text};{cells};{letter} - {right}"),
        (USUAL, "{n}. {text};{cells};«{right}»"),
        (
            USUAL,
            "{text};A) Rojo;B) Verde;C) Azul;D) Gris;{letter}) {right}",
        ),
        (
            USUAL,
            "{text};1) Rojo;2) Verde;3) Azul;4) Gris;{from 1}) {right}",
        ),
        (SHARED, "{text};A. Rojo B. Verde C. Azul D. Gris;{letter}"),
        (
            SHARED,
            "{text};\"1. Rojo\n2. Verde\n3. Azul\n4. Gris\";{from 1}",
        ),
    ] {
        assert_is_read_cleanly(&format!("{header}\n{}", twice(row)));
    }
}

#[test]
fn typed_exams_are_read_cleanly() {
    for question in [
        "{n}) {text}\n{lines}\nR/ {letter}",
        "{n}.{text}\n\n\ta) Rojo\n\n\tb) Verde\n\n\tc) Azul\n\n\td) Gris\n\nRespuesta correcta → {letter}",
        "### Pregunta {n}\n{text}\n{lines}\n✅ Respuesta correcta: **{letter}) {right}**\n",
        "{n}. {text} a) Rojo b) Verde c) Azul d) Gris\nSol: {letter}",
        "{text}\nA. Rojo   B. Verde   C. Azul   D. Gris\nANSWER: {letter}",
        "{text}\na) Rojo     c) Azul\nb) Verde\td) Gris\nRespuesta: {letter}",
        "Pregunta: {text}\nOpciones:\n{lines}\nRespuesta: {letter}",
        "{n}. {text}\n{lines}\n(Respuesta: {letter})",
        "{text}\n{lines}\n\nRespuesta: {letter}) {right}. Porque se ve.",
        "{text}\nRojo\nVerde\nAzul\nGris\nRespuesta: {from 1}",
    ] {
        assert_is_read_cleanly(&twice(question));
        assert_is_read_cleanly(&twice(question).replace(' ', "\u{a0}"));
    }
    assert_is_read_cleanly(
        &(twice("{n}. {text}\n{lines}") + "Solucionario\n1. c) Azul\n2. d) Gris"),
    );
}

#[test]
fn the_marks_of_wrong_options_are_removed_too() {
    for (right, wrong) in [
        ("[x] _", "[ ] _"),
        ("- [x] _", "- [ ] _"),
        ("✅ _", "❌ _"),
        ("- _ ✔\u{fe0f}", "- _ ❌"),
        ("- _ (respuesta correcta)", "- _"),
    ] {
        let options = |answer: &str| -> String {
            let style = |option| if option == answer { right } else { wrong };
            CELLS
                .split(';')
                .map(|option| style(option).replace('_', option) + "\n")
                .collect()
        };
        assert_is_read_cleanly(&format!(
            "¿Cielo?\n{}\n¿Plomo?\n{}",
            options("Azul"),
            options("Gris")
        ));
    }
}

#[test]
fn json_from_other_games_is_read_cleanly() {
    for question in [
        r#"{"numb": {n}, "question": "{text}", "answer": "{right}", "options": {list}},"#,
        r#"{"pregunta": "{text}", "respuesta": "{letter}) {right}", "opciones": ["A) Rojo", "B) Verde", "C) Azul", "D) Gris"]},"#,
        r#"{"pregunta": "{text}", "correcta": "{letter}", "opciones": [{"a": "Rojo"}, {"b": "Verde"}, {"c": "Azul"}, {"d": "Gris"}]},"#,
        r#"{"pregunta": "{text}", "correcta": {from 1}, "opciones": {"1": "Rojo", "2": "Verde", "3": "Azul", "4": "Gris"}},"#,
        r#"{"pregunta": "{text}", "respuesta_id": {from 0}, "opciones": [{"id": 7, "texto": "Rojo"},
            {"id": 1, "texto": "Verde"}, {"id": 2, "texto": "Azul"}, {"id": 3, "texto": "Gris"}]},"#,
    ] {
        assert_is_read_cleanly(&format!("[{}]", twice(question)));
        assert_is_read_cleanly(&format!("const preguntas = [{}];\n", twice(question)));
        let script = "// Datos\nexport const test = { temas: [{ preguntas: [@] }] };";
        assert_is_read_cleanly(&script.replace('@', &twice(question)));
    }
}

#[test]
fn signs_and_initials_stay_in_their_options() {
    assert_each_answers(
        &[
            ("¿1 - 3?\n+3\n-2 *\n-1\n0", "-2"),
            ("¿Fuerza? {=F=ma ~E=mc ~V=IR ~P=VI}", "F=ma"),
            ("¿Cuál? {~Rojo~Verde=Azul~Gris}", "Azul"),
            (
                "¿Quién?\nA. Juan B. Justo\nB. A. Machado\nC. J. D. Salinger\nD. Poe\nANSWER: A",
                "Juan B. Justo",
            ),
            ("Pregunta;A;B;C;D;Correcta\n¿Resta?;x;/;+;-;D", "-"),
            (
                r#"[{"question": "¿Cuál?", "correct_answer": "C++", "incorrect_answers": ["C", "D", "R"]}]"#,
                "C++",
            ),
        ],
        None,
    );
    assert!(read(twice("{text}\na) +1\nb) -1\nc) 0\nd) -2")).needs_key());
}

#[test]
fn what_only_looks_playable_is_listed() {
    assert_each_is_skipped(&[
        (
            "Pregunta;A;B;C;D;Correcta\n¿Mar?;Rojo;Verde;Azul;-;c",
            "cuatro opciones",
        ),
        ("¿Ley de Ohm? {~V=I/R ~P ~Q ~S}", "Falta indicar"),
        (
            &format!("Observa la imagen.\n\n¿Color?\n{LINES}\nRespuesta: c"),
            "imagen",
        ),
        (
            &format!(
                r#"{{"pregunta": "¿Color?", "opciones": {LIST}, "correcta": "c", "imagen": {{"url": "a.png"}}}}"#
            ),
            "imagen",
        ),
    ]);
}

#[test]
fn keys_above_their_questions_go_to_no_other_question() {
    let preview = read(twice("Respuesta: {letter}\n{text}\n{lines}\n"));
    assert_eq!(preview.questions, []);
    assert!(preview.skipped[1].reason.contains("antes"));
}

#[test]
fn a_key_written_unlike_the_others_is_read_in_a_list_and_told_in_a_table() {
    let list = read(
        twice("{text}\n{lines}\nRespuesta: {letter}") + &format!("¿Mar?\n{LINES}\nRespuesta: Azul"),
    );
    assert_eq!(list.questions[2].right_option(), "Azul");
    let rows = ["A", "B", "Azul"].map(|key| format!("\n¿{key}?;Rojo;Azul;Gris;Rosa;{key}"));
    let table = read(format!("Pregunta;A;B;C;D;Correcta{}", rows.concat()));
    assert!(table.skipped[0].reason.contains("las demás"));
}

#[test]
fn a_fifth_line_among_options_with_no_letters_gets_a_warning() {
    let file = "¿Cielo?\nElige una\nRojo\nVerde\nAzul\nGris\nRespuesta: C";
    assert!(has_warning(&read(file), "no llevan letra"));
}

#[test]
fn of_two_keys_the_one_called_right_wins_with_a_warning() {
    let rows = twice("{text};{cells};A;{letter}");
    let preview = read(format!(
        "Pregunta;A;B;C;D;Respuesta;Correcta\n{rows}¿Mar?;{CELLS};A;"
    ));
    assert_eq!(answers(&preview), ["Azul", "Gris"]);
    assert!(has_warning(&preview, "no coinciden"));
}

#[test]
fn a_true_or_false_row_does_not_settle_where_counting_starts() {
    let file = format!("Pregunta;A;B;C;D;Correcta\n¿Cielo?;{CELLS};3\n¿Llueve?;Sí;No;;;0");
    assert!(read(file).needs_key());
}
