//! What strangers put in a table's cells and in JSON fields, besides a plain question.

use import::{ImportOptions, KeyChoice};

use crate::support::{answers, assert_all_give, has_warning, read, read_2, read_with};

const CAPITALS: &[(&str, &str)] = &[("¿Perú?", "Lima"), ("¿Chile?", "Santiago")];

fn capitals(header: &str, first: &str, second: &str) -> String {
    format!(
        "{header}\n¿Perú?;Quito;Lima;Cali;Sucre;{first}\n¿Chile?;Lima;Cali;Sucre;Santiago;{second}"
    )
}

#[test]
fn a_mask_is_a_key_however_it_is_written() {
    for header in [
        "Pregunta;A;B;C;D;Correcta",
        "Question;Q_1;Q_2;Q_3;Q_4;Answers",
        "Pregunta;Var A;Var B;Var C;Var D;Respuestas",
    ] {
        for (first, second) in [
            ("0 1 0 0", "0 0 0 1"),
            ("0100", "0001"),
            ("100", "1"),
            ("[0,1,0,0]", "[0,0,0,1]"),
            ("F V F F", "F F F V"),
        ] {
            assert_all_give(&[&capitals(header, first, second)], CAPITALS);
        }
    }
    let binary = "Pregunta;A;B;C;D;Correcta\n¿Cuatro en binario?;0100;0010;1000;0001;0100";
    assert_eq!(answers(&read(binary)), ["0100"]);
    let two = read(capitals("Pregunta;A;B;C;D;Correcta", "0 1 0 0", "1 0 0 1"));
    assert!(two.skipped[0].reason.contains("varias"));
}

#[test]
fn a_number_beside_options_with_units_is_asked_about_unless_it_can_mean_only_one() {
    let table = |keys: [u8; 2]| {
        format!(
            "Pregunta;A;B;C;D;Respuesta\n¿Uno?;2 km;3 km;4 km;12 km;{}\n¿Dos?;$2;$4;$6;$8;{}",
            keys[0], keys[1]
        )
    };
    assert!(read(table([3, 4])).needs_key());
    let by_text = ImportOptions {
        key: Some(KeyChoice::Text),
        ..Default::default()
    };
    assert_eq!(answers(&read_with(table([3, 4]), &by_text)), ["3 km", "$4"]);
    assert_eq!(answers(&read(table([12, 8]))), ["12 km", "$8"]);
}

#[test]
fn what_follows_a_key_explains_it_unless_it_is_another_answer() {
    let header = "Pregunta;A;B;C;D;Correcta";
    for (first, second) in [
        ("Lima. Es la sede", "Santiago, junto a los Andes"),
        ("Lima (es la sede)", "Santiago"),
        ("b) Lima: es la sede", "D porque sí"),
    ] {
        let preview = read(capitals(header, first, second));
        assert_eq!(answers(&preview), ["Lima", "Santiago"], "{first}");
        assert_eq!(
            preview.questions[0].explanation.as_deref(),
            Some("Es la sede")
        );
    }
    for key in [
        "Lima, Quito",
        "Lima, Quito y Cali",
        "A. Einstein",
        "Lima o Quito",
    ] {
        assert_eq!(
            answers(&read(capitals(header, key, "Santiago"))),
            ["Santiago"],
            "{key}"
        );
    }
}

#[test]
fn options_may_be_inside_the_cell_of_their_question() {
    let file = |header: &str, gap: &str, labels: [&str; 4], keys: [&str; 2]| {
        let cell = |text: &str, options: [&str; 4]| {
            let labelled = labels
                .iter()
                .zip(options)
                .map(|(label, text)| format!("{gap}{label} {text}"));
            format!("\"{text}{}\"", labelled.collect::<String>())
        };
        let first = cell("¿Perú?", ["Quito", "Lima", "Cali", "Sucre"]);
        let second = cell("¿Chile?", ["Lima", "Cali", "Sucre", "Santiago"]);
        format!(
            "{header}T1;{first};{};Libro\nT1;{second};{};Libro",
            keys[0], keys[1]
        )
    };
    let header = "Tema;Pregunta;Respuesta;Fuente\n";
    assert_all_give(
        &[
            &file(header, "\n", ["a)", "b)", "c)", "d)"], ["B", "D"]),
            &file(header, "\n", ["A.", "B.", "C.", "D."], ["Lima", "Santiago"]),
            &file(header, " ", ["a)", "b)", "c)", "d)"], ["b", "d"]),
            &file(header, "\n", ["1)", "2)", "3)", "4)"], ["2", "4"]),
            &file("", " ", ["a)", "b)", "c)", "d)"], ["b", "d"]),
        ],
        CAPITALS,
    );
}

#[test]
fn one_odd_row_costs_at_most_itself() {
    let rows = [
        "¿Perú?;Quito;Lima;Cali;Sucre;B;2",
        "¿Chile?;Lima;Cali;Sucre;Santiago;D;4",
        "¿Cuba?;La Habana;Cali;Sucre;Lima;A;7",
    ];
    let odd_rows = [
        "¿Qué letra sigue a la P?;Q;Z;X;J;A;1",
        "Símbolo del fósforo;P;F;B;C;A;1",
        "Traduce question;Pregunta;Respuesta;Duda;Opción;A;1",
        "¿Cuál?;a) Uno;b) Dos;c) Tres;d) Cuatro;0 1 0 0;1",
        "¿Cuál?;Uno*;Dos;Tres;Cuatro;;1",
        "¿Cuál?;1;2;3;4;3;1",
        "Segunda parte",
    ];
    for header in ["", "Pregunta;A;B;C;D;Correcta;Nivel\n"] {
        for (odd, at) in odd_rows
            .iter()
            .flat_map(|odd| (1..=3).map(move |at| (odd, at)))
        {
            let mut all = rows.to_vec();
            all.insert(at, odd);
            let preview = read(format!("{header}{}", all.join("\n")));
            let mut found = answers(&preview);
            found.retain(|answer| {
                rows.iter()
                    .any(|row| answer.len() > 3 && row.contains(answer))
            });
            assert_eq!(
                found,
                ["Lima", "Santiago", "La Habana"],
                "{header}{odd}, at {at}"
            );
        }
    }
}

#[test]
fn a_stray_level_does_not_change_the_scale_of_the_others() {
    let rows = [2, 3, 4, 5, 6, 50].map(|level| format!("\n¿{level}?;a1;b1;c1;d1;A;{level}"));
    let preview = read(format!("Pregunta;A;B;C;D;Correcta;Nivel{}", rows.concat()));
    let levels: Vec<_> = preview
        .questions
        .iter()
        .map(|one| one.level.unwrap_or(0))
        .collect();
    assert_eq!(levels, [2, 3, 4, 5, 6, 0]);
}

#[test]
fn a_passage_goes_above_its_question_and_code_below_but_a_reference_number_goes_nowhere() {
    let text = |header: &str, first: &str| {
        let file = format!("{header};Pregunta;A;B;Correcta\n{first};¿Qué da?;Uno;Dos;A");
        read_2(file).questions.remove(0).text
    };
    for header in ["Lectura", "Texto", "Enunciado"] {
        assert_eq!(
            text(header, "Ana tiene un peral muy viejo."),
            "Ana tiene un peral muy viejo.\n¿Qué da?"
        );
    }
    assert_eq!(text("Código", "print(1)"), "¿Qué da?\n```\nprint(1)\n```");
    assert_eq!(text("Código", "GEO-001"), "¿Qué da?");
}

#[test]
fn format_1_flattens_what_it_can_lists_the_rest_and_names_the_flag() {
    let file = r#"[
        {"question": "¿Qué hace `ls`?", "options": ["Lista", "Borra", "Copia", "Mueve"], "answer": "Lista"},
        {"question": "¿Cuánto es $x^2$?", "options": ["Uno", "Dos", "Tres", "Seis"], "answer": "Uno"},
        {"question": "¿Qué imprime?\n```py\nif a:\n    b()\n```", "options": ["`a`", "`b`", "`c`", "`d`"], "answer": "`b`"},
        {"question": "El Sol es una estrella.", "options": ["Verdadero", "Falso"], "answer": "V"}]"#;
    let preview = read(file);
    let texts: Vec<_> = preview
        .questions
        .iter()
        .map(|one| (&*one.text, one.markup))
        .collect();
    assert_eq!(texts, [("¿Qué hace ls?", false), ("¿Cuánto es x²?", false)]);
    assert!(has_warning(&preview, "fórmula"));
    assert!(
        preview
            .notes
            .iter()
            .any(|note| note.message.contains("2 preguntas. Con --format 2"))
    );
    let whole = read_2(file);
    assert_eq!(answers(&whole), ["Lista", "Uno", "`b`", "Verdadero"]);
    assert_eq!(
        whole.questions[2].text,
        "¿Qué imprime?\n```\nif a:\n    b()\n```"
    );
}

#[test]
fn json_may_nest_its_options_and_languages_and_is_told_its_limit_of_fields() {
    let options = r#"["Quito", "Lima", "Cali", "Sucre"]"#;
    let files = [
        format!(
            r#"[{{"question": "¿Perú?", "choices": {{"text": {options}, "label": ["A", "B", "C", "D"]}}, "answerKey": "B"}}]"#
        ),
        format!(
            r#"[{{"question": {{"en": "Peru?", "es": "¿Perú?"}}, "options": {options}, "answer": [0, 1, 0, 0]}}]"#
        ),
        format!(
            r#"[{{"question": {{"stem": "¿Perú?", "choices": {options}}}, "correct": [false, true, false, false]}}]"#
        ),
    ];
    assert_all_give(&files.each_ref().map(String::as_str), &CAPITALS[..1]);

    let extra: String = (0..100)
        .map(|number| format!(r#", "x{number}": 1"#))
        .collect();
    let wide =
        format!(r#"[{{"question": "¿Perú?", "options": {options}, "answer": "Lima"{extra}}}]"#);
    assert!(has_warning(&read(wide), "100 campos"));
}

fn question_with(last_option: &str, explanation: &str) -> import::ImportPreview {
    read(format!(
        "Pregunta;A;B;C;D;Correcta;Explicación\n¿Cuál?;Loro;Gato;Pato;{last_option};B;{explanation}"
    ))
}

#[test]
fn whatever_names_an_option_by_its_place_keeps_the_order() {
    let keeps = |option, explanation| question_with(option, explanation).questions[0].keep_order;
    for option in [
        "1 y 3",
        "1 y 3 son correctas",
        "Solo la 2",
        "Las opciones 1 y 2",
    ] {
        assert!(keeps(option, ""), "{option}");
    }
    for option in ["3 patos", "1 de cada 3", "5 y 6", "1 / 2"] {
        assert!(!keeps(option, ""), "{option}");
    }
    for explanation in [
        "La correcta es la B.",
        "La opción 2 maúlla",
        "La a) vuela",
        "La A no maúlla",
        "Es la segunda opción",
        "B es la correcta",
    ] {
        assert!(keeps("Oca", explanation), "{explanation}");
    }
    for explanation in [
        "La respuesta a esto es fácil",
        "Tiene vitamina B",
        "Vive 3 años",
        "Es la segunda mascota",
        "Vale f(a) o (a+b)",
    ] {
        assert!(!keeps("Oca", explanation), "{explanation}");
    }
}

#[test]
fn an_explanation_that_gives_another_letter_than_the_key_is_a_warning() {
    assert!(has_warning(
        &question_with("Oca", "La respuesta correcta es la C."),
        "otra opción"
    ));
    assert!(!has_warning(
        &question_with("Oca", "La respuesta correcta es la B."),
        ""
    ));
}

#[test]
fn options_that_name_pictures_are_left_out_unless_the_question_is_about_files() {
    let file = |text| format!("Pregunta;A;B;Correcta\n{text};a.png;img/b.JPG;B");
    assert!(
        read_2(file("¿Cuál es un ave?")).skipped[0]
            .reason
            .contains("son imágenes")
    );
    assert_eq!(
        answers(&read_2(file("¿Qué archivo pierde calidad?"))),
        ["img/b.JPG"]
    );
}
