//! "Tema:" and "Nivel:" lines among typed questions.

use crate::support::{assert_all_give, read};

const OPTIONS: &str = "a) Uno\nb) Dos\nc) Tres\nd) Cuatro";

/// Each `@` is a question's options, and each `!` its key.
fn written_out(outline: &str) -> String {
    outline.replace('@', OPTIONS).replace('!', "Respuesta: b")
}

#[track_caller]
fn assert_all_are_filed(outlines: &[&str], wanted: &[(Option<&str>, Option<u8>)]) {
    let texts = [("¿Una?", "Dos"), ("¿Otra?", "Dos"), ("¿Más?", "Dos")];
    for outline in outlines {
        let file = written_out(outline);
        assert_all_give(&[&file], &texts[..wanted.len()]);
        let questions = read(&file).questions;
        let filed = questions
            .iter()
            .map(|one| (one.category.as_deref(), one.level));
        assert_eq!(filed.collect::<Vec<_>>(), wanted, "\n{file}");
    }
}

#[test]
fn a_question_takes_the_tags_above_within_or_below_it() {
    assert_all_are_filed(
        &[
            "Tema: Ríos\nNivel: 2\n¿Una?\n@\n!\n\nTema: Mares\nNivel: 9\n¿Otra?\n@\n!",
            "Tema: Ríos\nNivel: 2\n¿Una?\n@\n!\nTema: Mares\nNivel: 9\n¿Otra?\n@\n!",
            "¿Una?\n@\n!\nCategoría: Ríos\nDificultad: fácil\n\n¿Otra?\n@\n!\nCATEGORIA: Mares\nDificultad: Difícil",
            "¿Una?\n@\n!\nTema: Ríos\nNivel: 2\n¿Otra?\n@\n!\nTema: Mares\nNivel: 9",
            "¿Una?\n@\nTema: Ríos\nNivel: 2\n!\n\n¿Otra?\n@\nTema: Mares\nNivel: 9\n!",
            "¿Una?\nTema: Ríos\nNivel: 2\n@\n!\n\n¿Otra?\nTema: Mares\nNivel: 9\n@\n!",
            "Pregunta 1\nTema: Ríos\nNivel: 2\n¿Una?\n@\n!\n\nPregunta 2\nTema: Mares\nNivel: 9\n¿Otra?\n@\n!",
            "**Tema:** Ríos\n\n1. ¿Una?\n\n@\n\n!\n\n**Nivel:** 2\n\n## Tema 2: Mares\n\n2. ¿Otra?\n\n@\n\n!\n\n**Nivel: 9**",
        ],
        &[(Some("Ríos"), Some(2)), (Some("Mares"), Some(9))],
    );
}

#[test]
fn a_heading_holds_until_the_next() {
    assert_all_are_filed(
        &[
            "Tema 1: Ríos\n\n¿Una?\n@\n!\n\n¿Otra?\n@\n!\n\nTema 2: Mares\n\n¿Más?\n@\n!",
            "Examen\nTema: Ríos\n1. ¿Una?\n@\n!\n2. ¿Otra?\n@\n!\nTema: Mares\n3. ¿Más?\n@\n!",
            "Tema: Ríos\n\n¿Una?\n@\n!\n\n¿Otra?\n@\n!\n\n¿Más?\n@\n!\nTema: Mares",
        ],
        &[
            (Some("Ríos"), None),
            (Some("Ríos"), None),
            (Some("Mares"), None),
        ],
    );
    assert_all_are_filed(
        &["¿Una?\n@\n!\n\n¿Otra?\n@\n!\n\nTema: Mares\n\n¿Más?\n@\n!"],
        &[(None, None), (None, None), (Some("Mares"), None)],
    );
}

#[test]
fn a_tag_below_one_question_is_not_the_next_ones() {
    assert_all_are_filed(
        &["¿Una?\n@\n!\nNivel: 7\n\n¿Otra?\n@\n!"],
        &[(None, Some(7)), (None, None)],
    );
}

#[test]
fn what_a_question_asks_about_is_no_tag() {
    for text in [
        "Materia: todo lo que tiene",
        "Tema: ¿de qué trata?",
        "¿Es cierto?\nMateria: lo que ocupa espacio",
        "Nivel: herramienta que mide\nla inclinación con",
    ] {
        let file = written_out(&format!("{text}\n@\n!"));
        assert_all_give(&[&file], &[(&text.replace('\n', " "), "Dos")]);
    }
}
