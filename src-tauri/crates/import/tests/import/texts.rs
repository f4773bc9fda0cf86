//! Aiken, marked lists and GIFT.

use import::ImportPlace;

use crate::support::{answers, assert_all_give, assert_each_is_skipped, read, sample};

/// Each question must read the same alone, twice with a blank line, and twice with none.
fn assert_each_gives(questions: &[&str], wanted: (&str, &str)) {
    for question in questions {
        assert_all_give(&[question], &[wanted]);
        assert_all_give(
            &[
                &format!("{question}\n\n{question}"),
                &format!("{question}\n{question}"),
            ],
            &[wanted; 2],
        );
    }
}

const CAPITAL: (&str, &str) = ("¿Capital de Perú?", "Lima");

#[test]
fn aiken_is_read_as_people_type_it() {
    assert_each_gives(
        &[
            "1. ¿Capital de Perú?\na. Quito\nb. Lima\nc. Cali\nd. Sucre\nRESPUESTA: b",
            "Pregunta 1: ¿Capital\nde Perú?\n(A) Quito\n(B) Lima\n(C) Cali\n(D) Sucre\nSolución: B",
            "1.- ¿Capital de Perú?\na.- Quito\nb.- Lima\nc.- Cali\nd.- Sucre\nRespuesta correcta: b) Lima",
            "¿Capital de Perú?\na) Quito  b) Lima\nc) Cali  d) Sucre\nRespuesta: Lima\nExplicación: Desde 1535.",
            "**1. ¿Capital de Perú?**\n- A) Quito\n- B) Lima\n- C) Cali\n- D) Sucre\n**Respuesta:** B",
            "¿Capital de Perú?\n1) Quito\n2) Lima\n3) Cali\n4) Sucre\nRespuesta: 2",
        ],
        CAPITAL,
    );
}

#[test]
fn aiken_text_is_literal() {
    let options = "A. C++\nB. *p\nC. <html>\nD. {=a ~b}\nANSWER: C";
    for text in [
        "A. Machado, ¿qué?",
        "<html> abre…",
        "[\"a\"] es…",
        "2 - 1 = …",
        "Respuesta: ¿cuál?",
    ] {
        assert_each_gives(&[&format!("{text}\n{options}")], (text, "<html>"));
    }
}

#[test]
fn a_title_is_dropped_and_a_wrapped_option_is_joined() {
    assert_all_give(
        &[
            "Examen de repaso\n\n1. ¿Capital de Perú?\na) Quito\nb) La ciudad\nde Lima *\nc) Cali\nd) Sucre",
        ],
        &[("¿Capital de Perú?", "La ciudad de Lima")],
    );
}

#[test]
fn the_right_option_may_be_marked_in_many_ways() {
    assert_each_gives(
        &[
            "¿Capital de Perú?\na) Quito\n*b) Lima\nc) Cali\nd) Sucre",
            "¿Capital de Perú?\na) Quito\nb) +Lima\nc) Cali\nd) Sucre",
            "¿Capital de Perú?\na) Quito\nb) Lima+++\nc) Cali\nd) Sucre",
            "¿Capital de Perú?\na) Quito\n+++ b) Lima\nc) Cali\nd) Sucre",
            "¿Capital de Perú?\na) Quito\nb) **Lima**\nc) Cali\nd) Sucre",
            "*¿Capital de Perú?\n-Quito\n+Lima\n-Cali\n-Sucre",
            "¿Capital de Perú?\n- Quito\n- Lima *\n- Cali\n- Sucre",
            "¿Capital de Perú?\nQuito\n*Lima\nCali\nSucre",
            "¿Capital de Perú?\nQuito\nLima +\nCali\nSucre",
        ],
        CAPITAL,
    );
}

#[test]
fn a_plus_that_belongs_to_an_option_is_no_mark() {
    let preview = read(
        "¿Sodio?\na) Na+\nb) Na *\nc) S\nd) So\n\n¿Cloro?\na) Cl *\nb) C\nc) Co\nd) Cr\n\n\
         ¿Sin marcar?\na) K+\nb) K\nc) P\nd) Po",
    );
    assert_eq!(answers(&preview), ["Na", "Cl"]);
    assert_eq!(preview.questions[0].options[0], "Na+");
    assert_eq!(preview.skipped[0].place, ImportPlace::Line(13));
}

#[test]
fn a_typed_question_that_cannot_be_trusted_is_listed() {
    assert_each_is_skipped(&[
        ("¿Cuál?\na) Uno *\nb) Dos *\nc) Tres\nd) Cuatro", "varias"),
        (
            "¿Cuál?\n*a) Uno\nb) Dos\nc) Tres\nd) Cuatro\nANSWER: B",
            "varias",
        ),
        (
            "¿Cuál?\nA) Uno\nB) Dos\nC) Tres\nD) Cuatro\nANSWER: A, C",
            "varias",
        ),
        (
            "¿Cuál?\nA) Uno\nB) Dos\nB) Tres\nC) Cuatro\nANSWER: C",
            "repetidas",
        ),
        (
            "¿Cuál?\nA) Uno\nB) Dos\nD) Tres\nE) Cuatro\nANSWER: C",
            "no señala",
        ),
    ]);
}

#[test]
fn gift_is_read_with_weights_feedback_and_formats() {
    assert_each_gives(
        &[
            "¿Capital de Perú? {~Quito ~%100%Lima#¡Bien! ~%-33,3%Cali ~Sucre}",
            "::T\\:1:: [markdown]¿Capital de **Perú**?\n{\n~Quito\n\n=Lima\n// otra\n~Cali\n~Sucre\n}",
            "[html]<p>¿Capital de Per&uacute;?</p>{~<p>Quito</p> =<p>Lima</p> ~Cali ~Sucre}",
        ],
        CAPITAL,
    );
    assert_each_gives(
        &["La capital es {=Lima ~Quito ~Cali ~Sucre} desde 1535."],
        ("La capital es _____ desde 1535.", "Lima"),
    );
    assert_each_gives(
        &["¿\\{a\\}\\n\\#\\\\?{=\\~\\=\\: ~b ~c ~d}"],
        ("¿{a} #\\?", "~=:"),
    );
    assert_each_gives(
        &["¿Fuerza?{\n=F = ma\n~E = mc\n~V = IR\n~P = VI\n}"],
        ("¿Fuerza?", "F = ma"),
    );
}

#[test]
fn gift_gives_the_category_and_the_explanation() {
    let first = &read(sample("moodle.gift")).questions[0];
    assert_eq!(first.category.as_deref(), Some("Repaso"));
    assert_eq!(
        first.explanation.as_deref(),
        Some("Con él y con agua fabrican glucosa.")
    );
}

#[test]
fn other_gift_questions_are_listed_with_their_type() {
    assert_each_is_skipped(&[
        ("¿Año?{#1492}", "numérica"),
        ("Une.{=a -> 1 =b -> 2 =c -> 3 =d -> 4}", "emparejar"),
        ("¿Cuáles?{~%50%a ~%50%b ~c ~d}", "varias"),
        (
            "[html]¿Qué es? <img src\\=\"a.png\">{=a ~b ~c ~d}",
            "imagen",
        ),
        ("¿Cuál?{=a ~b ~c ~d", "llave"),
    ]);
}

#[test]
fn an_unclosed_gift_question_does_not_take_the_next_with_it() {
    let preview = read("¿Una?{=a ~b ~c ~d\n¿Otra?{~e =f ~g ~h}");
    assert_eq!((answers(&preview), preview.skipped.len()), (vec!["f"], 1));
}
