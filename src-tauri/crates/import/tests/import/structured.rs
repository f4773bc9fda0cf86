//! Moodle XML, Open Trivia DB and other JSON.

use base64::Engine;
use import::{ImportFormat, ImportPlace};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::json;

use crate::support::{assert_all_give, assert_each_is_skipped, read, sample};

fn moodle(kind: &str, html: &str) -> String {
    let answers = [(100, "Uno"), (0, "Dos"), (0, "Tres"), (0, "Cuatro")].map(|(fraction, text)| {
        format!("<answer fraction=\"{fraction}\"><text>{text}</text></answer>")
    });
    let text = format!("<questiontext format=\"html\"><text>{html}</text></questiontext>");
    format!(
        "<quiz><question type=\"{kind}\">{text}{}</question></quiz>",
        answers.concat()
    )
}

#[test]
fn moodle_html_becomes_plain_text() {
    for (html, text) in [
        (
            "&lt;p&gt;3 &amp;lt; 5&lt;/p&gt;&lt;p&gt;¿o no?&lt;/p&gt;",
            "3 < 5 ¿o no?",
        ),
        (
            "<![CDATA[10<sup>-3</sup>, e<sup>kt</sup> y C<sub>6</sub>]]>",
            "10⁻³, e^(kt) y C₆",
        ),
        (
            "<![CDATA[<!-- <b> --><style>p {}</style>Ca<b>s</b>a]]>",
            "Casa",
        ),
        ("<p>x<sup>2</sup></p>", "x²"),
    ] {
        assert_all_give(&[&moodle("multichoice", html)], &[(text, "Uno")]);
    }
}

#[test]
fn moodle_questions_of_another_type_or_with_an_image_are_listed() {
    assert_each_is_skipped(&[
        (&moodle("shortanswer", "¿Cuál?"), "respuesta corta"),
        (
            &moodle("multichoice", "<![CDATA[¿Qué es? <img src=\"a.png\">]]>"),
            "imagen",
        ),
    ]);
    let preview = read(sample("moodle.xml"));
    assert_eq!(preview.skipped[0].place, ImportPlace::Line(23));
    assert_eq!(preview.questions[0].category.as_deref(), Some("Repaso"));
}

#[test]
fn open_trivia_is_read_in_each_of_its_encodings() {
    let encoders: [fn(&str) -> String; 4] = [
        |text| text.replace('ñ', "&ntilde;"),
        |text| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string(),
        |text| {
            utf8_percent_encode(text, NON_ALPHANUMERIC)
                .to_string()
                .replace("%20", "+")
        },
        |text| base64::engine::general_purpose::STANDARD.encode(text),
    ];
    for encode in encoders {
        let wrong = ["Java", "Rust", "100%"].map(encode);
        let file = json!({"response_code": 0, "results": [{
            "difficulty": encode("hard"),
            "question": encode("¿Cuál añade clases a C?"),
            "correct_answer": encode("C++"),
            "incorrect_answers": wrong,
        }]})
        .to_string();
        assert_all_give(&[&file], &[("¿Cuál añade clases a C?", "C++")]);
        let preview = read(&file);
        assert_eq!(
            (preview.format, preview.questions[0].level),
            (ImportFormat::OpenTrivia, Some(9))
        );
    }
}

#[test]
fn other_json_is_read_by_its_shape() {
    assert_all_give(
        &[
            r#"[{"pregunta": "¿Año?", "opciones": {"B": 1492, "A": 1392, "C": 1512, "D": 1592}, "correcta": "B"}]"#,
            r#"{"questions": [{"question": "¿Año?", "choices": [1492, 1392, 1512, 1592], "answerIndex": 0}]}"#,
            r#"[{"Pregunta": "¿Año?", "opcion1": 1392, "opcion2": 1492, "opcion3": 1512, "opcion4": 1592, "respuesta": 2}]"#,
            r#"[{"pregunta": "¿Año?", "respuesta": "1492", "incorrectas": ["1392", "1512", "1592"]}]"#,
            r#"{"temas": [{"preguntas": [{"texto": "¿Año?", "respuestas": [{"texto": "1392"},
                {"texto": "1492", "esCorrecta": true}, {"texto": "1512", "esCorrecta": false}, {"texto": "1592"}]}]}]}"#,
            r#"[{"question": {"text": "¿Año?"}, "correctAnswer": "1492", "incorrectAnswers": [1, 2, 3]}]"#,
            r#"[["¿Año?", ["1392", "1492", "1512", "1592"], "B"]]"#,
            "// Repaso\n[{\"pregunta\": \"¿Año?\", \"opciones\": [1, 1492, 3, 4,], /* sí */ \"correcta\": \"b\",},]",
        ],
        &[("¿Año?", "1492")],
    );
}

#[test]
fn a_pack_with_a_bad_question_gives_up_the_rest() {
    let preview = read(
        r#"{"format": 1, "name": "Letras", "questions": [
            {"id": "x", "level": 2, "text": "¿Grupo?", "options": ["B", "A", "AB", "O"], "answer": "A"},
            {"options": ["1", "2", "3", "4"], "answer": "A"}]}"#,
    );
    let question = &preview.questions[0];
    assert_eq!(
        (&*question.id, question.level, question.right_option()),
        ("x", Some(2), "B")
    );
    assert_eq!(preview.skipped[0].place, ImportPlace::Question(2));
    assert_eq!(preview.name.as_deref(), Some("Letras"));
}
