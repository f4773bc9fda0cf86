//! Exams as teachers type them, and quizzes as they are written in Markdown.

use crate::support::assert_outlines;

const TWO: &str = "¿Cielo? ⟨Rojo|=Azul|Gris⟩\n¿Plomo? ⟨Rojo|Azul|=Gris⟩";
const TRUTHS: &str =
    "El Sol es una estrella. ⟨=Verdadero|Falso⟩\nLa Luna tiene luz. ⟨Verdadero|=Falso⟩";

/// Each "@" stands for three options.
fn written_out(file: &str) -> String {
    file.replace('@', "a) Rojo\nb) Azul\nc) Gris")
}

#[track_caller]
fn assert_all_give(files: &[&str], wanted: &str) {
    assert_outlines(
        &files
            .iter()
            .map(|file| (written_out(file), wanted))
            .collect::<Vec<_>>(),
    );
}

#[track_caller]
fn assert_each_gives(cases: &[(&str, &str)]) {
    let case = |&(file, wanted): &(&str, &str)| {
        (written_out(file), wanted.replace('@', "⟨Rojo|=Azul|Gris⟩"))
    };
    assert_outlines(&cases.iter().map(case).collect::<Vec<_>>());
}

#[test]
fn questions_are_numbered_and_keyed_in_many_ways() {
    assert_all_give(
        &[
            "1º) ¿Cielo? (1 punto)\n@\nR: b\n2º) (0,5 ptos.) ¿Plomo?\n@\nR: Gris",
            "1.1. ¿Cielo?\n@\nRespuesta:\nb) Azul\n\n1.2. ¿Plomo?\n@\nRespuesta:\nc) Gris",
            "1 - ¿Cielo? (b)\n@\n2 - ¿Plomo? ( c )\n@",
            "P: ¿Cielo?\na.- Rojo   c.- Gris\nb.- Azul\nR: b\nP: ¿Plomo?\na. Rojo\tb. Azul\nc. Gris\nR: c",
            "( b ) 1. ¿Cielo?\n@\n( c ) 2. ¿Plomo?\n@",
            "1. ¿Cielo? a) Rojo\nb) Azul\nc) Gris  Respuesta: b\n2. ¿Plomo? a) Rojo b) Azul c) Gris Respuesta: c",
            "1\t¿Cielo?\n@\nLa respuesta correcta es Azul\n2\t¿Plomo?\n@\nLa correcta es la c",
            "1. ¿Cielo?\n1. Rojo\n2. Azul\n3. Gris\nSolución: 2\n2. ¿Plomo?\n1. Rojo\n2. Azul\n3. Gris\nSolución: 3",
            "¿Cielo?\nRespuestas:\n@\nCorrecta: B\n\n¿Plomo?\nRespuestas:\n@\nCorrecta: C",
            "¿Cielo?\n☐ Rojo  ☒ Azul  ☐ Gris\n¿Plomo?\n( ) Rojo\n( ) Azul\n(X) Gris",
            "IES EL PINAR\nExamen de Plástica\nNombre: ________\nCada pregunta vale 2 puntos.\n\n\
             PRIMERA PARTE\n1. ¿Cielo?\n@\nR: b\nSEGUNDA PARTE\n2. ¿Plomo?\n@\nR: c\n\n¡Suerte!",
            "Pregunta 1\nCorrecta\nPuntúa 1,00 sobre 1,00\nMarcar pregunta\nEnunciado de la pregunta\n\
             ¿Cielo?\nSeleccione una:\na.\nRojo\n\nb.\nAzul\n\nc.\nGris\nRetroalimentación\n\
             La respuesta correcta es: Azul\n\nPregunta 2\nIncorrecta\n¿Plomo?\n@\nLa respuesta correcta es: Gris",
        ],
        TWO,
    );
}

#[test]
fn the_keys_may_come_together_at_the_end() {
    let exam = |sheet| format!("1. ¿Cielo?\n@\n2. ¿Plomo?\n@\n\n{sheet}");
    let files = [
        "1-b 2-c",
        "1. b\n2. c",
        "HOJA DE RESPUESTAS\nPregunta\tRespuesta\n1\tB\n2\tC",
        "Plantilla de corrección\n1\t2\nb\tc",
        "Soluciones del test:\n1. Azul\n2. Gris",
        "## Respuestas\n\n| Pregunta | Respuesta |\n|---|---|\n| 1 | **B** |\n| 2 | **C** |",
        "## Clave\n\n| 1 | 2 |\n|---|---|\n| b | c |",
    ]
    .map(exam);
    assert_all_give(&files.each_ref().map(String::as_str), TWO);
    assert_all_give(
        &[
            "¿Cielo?\n@\n\n¿Plomo?\n@\n\nSoluciones: 1b, 2c",
            "Tema 1\n1. ¿Cielo?\n@\nTema 2\n1. ¿Plomo?\n@\n\nSoluciones\nTema 1\n1. b\nTema 2\n1. c",
        ],
        TWO,
    );
}

#[test]
fn a_gap_in_an_answer_sheet_shifts_no_key() {
    let exam = |sheet| format!("1. ¿Mar?\n@\n2. ¿Cielo?\n@\n3. ¿Añil?\n@\n\nSoluciones\n{sheet}");
    let rest = "¿Cielo? @\n¿Añil? @\n(left out)";
    assert_each_gives(&[
        (&exam("1-, 2-b, 3-b"), rest),
        (&exam("1.\n2. b\n3. b"), rest),
        (&exam("1. a y c\n2. b\n3. b"), rest),
    ]);
}

#[test]
fn true_or_false_is_read_as_people_write_it() {
    let both = |pattern: &str| {
        let line = |number, text, [word, other]: [&str; 2], boxes: &str| {
            let letter = &word[..1];
            let line = pattern
                .replace('#', number)
                .replace("{text}", text)
                .replace("{word}", word);
            line.replace("{letter}", letter)
                .replace("{other}", other)
                .replace("{boxes}", boxes)
        };
        line(
            "1",
            "El Sol es una estrella.",
            ["Verdadero", "a"],
            "V (X)  F ( )",
        ) + "\n"
            + &line("2", "La Luna tiene luz.", ["Falso", "b"], "V ( )  F (X)")
    };
    let files = [
        "#. {text} ({letter})",
        "#. {text} {letter}",
        "{text}\t{word}",
        "#) {text} → {word}",
        "#. ({letter}) {text}",
        "__{letter}__ {text}",
        "#. {text} {boxes}",
        "#. {text}\n{boxes}",
        "#. {text}\nRespuesta: {word}",
        "#. {text} (V/F)\nRespuesta: {letter}",
        "#. {text}\na) Verdadero\nb) Falso\nRespuesta: {other}",
    ]
    .map(both);
    assert_all_give(&files.each_ref().map(String::as_str), TRUTHS);
    assert_all_give(
        &[
            "3. Escribe V (verdadero) o F (falso):\na) El Sol es una estrella. (V)\nb) La Luna tiene luz. (F)",
            "Verdadero o falso\n1. El Sol es una estrella.\n2. La Luna tiene luz.\n\nSoluciones: 1-V, 2-F",
            "| Frase | V | F |\n|--|--|--|\n| El Sol es una estrella. | X | |\n| La Luna tiene luz. | | X |",
        ],
        TRUTHS,
    );
}

#[test]
fn a_volt_or_a_king_is_no_truth() {
    assert_each_gives(&[
        (
            "¿Tensión?\na) Se mide en voltios (V)\nb) Se mide en faradios (F)\nRespuesta: a",
            "¿Tensión? ⟨=Se mide en voltios (V)|Se mide en faradios (F)⟩",
        ),
        ("1. El color de Carlos V\n@\nR: b", "El color de Carlos V @"),
    ]);
}

#[test]
fn a_list_or_code_within_a_question_stays_in_it() {
    assert_each_gives(&[
        (
            "1. Considera:\n1) Mar\n2) Cielo\n¿Qué color?\n@\nR: b\n2. ¿Añil?\n@\nR: b",
            "Considera:\n1) Mar\n2) Cielo\n¿Qué color? @\n¿Añil? @",
        ),
        (
            "¿De qué color son?\n- el mar\n- el cielo\n@\nR: b",
            "¿De qué color son?\n- el mar\n- el cielo @",
        ),
        (
            "1. Sean:\nI. Mar\nII. Cielo\n¿Color?\n@\nR: b",
            "Sean:\nI. Mar\nII. Cielo\n¿Color? @",
        ),
        (
            "¿Qué imprime?\nfor c in colores:\n    print(c)\n@\nR: b",
            "¿Qué imprime?\n```\nfor c in colores:\n    print(c)\n``` @",
        ),
        (
            "¿De qué color\nes el cielo?\n@\nR: b",
            "¿De qué color es el cielo? @",
        ),
        (
            "Elige:\n1. Define color.\n2. El cielo es\n@\nR: b\n3. ¿Añil?\n@\nR: b",
            "El cielo es @\n¿Añil? @\n(left out)",
        ),
    ]);
}

#[test]
fn a_passage_goes_with_the_questions_that_are_about_it() {
    assert_each_gives(&[
        (
            "Lee el texto y responde a las preguntas 1 y 2.\nAna pintó el mar.\n1. ¿Con qué?\n@\nR: b\n2. ¿Y luego?\n@\nR: b\n3. ¿Cielo?\n@\nR: b",
            "Ana pintó el mar.\n¿Con qué? @\nAna pintó el mar.\n¿Y luego? @\n¿Cielo? @",
        ),
        (
            "1. ¿Cielo?\n@\nR: b\n\nAna pintó el mar.\n\n2. Según el texto, ¿con qué?\n@\nR: b",
            "¿Cielo? @\nAna pintó el mar.\nSegún el texto, ¿con qué? @",
        ),
        (
            "Ana pintó el mar.\n\n¿Con qué?\n@\nR: b",
            "¿Con qué? @\n(warning)",
        ),
        (
            "Según el texto, ¿con qué?\n@\nR: b",
            "Según el texto, ¿con qué? @\n(warning)",
        ),
    ]);
}

#[test]
fn feedback_and_reasons_are_the_explanation() {
    assert_all_give(
        &[
            "¿Cielo?\na) Rojo\n... Solo al alba.\n*b) Azul\n... Es por el aire.\nc) Gris",
            "¿Cielo?\na) Rojo\nFeedback: No.\nb) Azul\nFeedback: Es por el aire.\nc) Gris\nFeedback: No.\nR: b",
            "¿Cielo?\n@\nRespuesta: b\nEs por el aire.",
            "¿Cielo?\n@\nRespuesta: b\n\nExplicación:\n\nEs por\nel aire.",
            "### ¿Cielo?\n- [ ] Rojo\n- [x] Azul\n  > Es por el aire.\n- [ ] Gris",
            "### ¿Cielo?\n1. [ ] Rojo\n1. [x] Azul\n1. [ ] Gris\n\n> Es por el aire.",
            "**1. ¿Cielo?**\n\n@\n\n<details><summary>Respuesta</summary>\n\nb) Azul\n\n**Explicación:** Es por el aire.\n</details>",
        ],
        "¿Cielo? ⟨Rojo|=Azul|Gris⟩ Es por el aire.",
    );
}

#[test]
fn markdown_quizzes_are_read_as_they_are_written() {
    assert_all_give(
        &[
            "# Colores\n\n## Naturaleza\n\n#### Q1. ¿Cielo?\n\n- [ ] Rojo\n- [x] Azul\n- [ ] Gris\n\n[Fuente](x.html)\n\n\
             #### Q2. ¿Plomo?\n\n* [ ] Rojo\n* [ ] Azul\n* [X] Gris\n",
            "1. **¿Cielo?**\n   - Rojo\n   - **Azul**\n   - Gris\n2. **¿Plomo?**\n   - Rojo\n   - Azul\n   - **Gris**",
            "- ¿Cielo?\n  - Rojo\n  - Azul ✅\n  - Gris\n- ¿Plomo?\n  - Rojo\n  - Azul\n  - Gris ✅",
            "## Pregunta 1\n\n¿Cielo?\n\na) Rojo  \n**b) Azul**  \nc) Gris\n\n---\n\n## Pregunta 2\n\n¿Plomo?\n\na) Rojo\nb) Azul\n**c) Gris**",
            "**¿Cielo?**\n\n    A. Rojo\n    B. Azul\n    C. Gris\n\n> Respuesta: B\n\n**¿Plomo?**\n\n@\n\n> **Respuesta:** C",
            "###### 1. ¿Cielo?\n\n- A: Rojo\n- B: Azul\n- C: Gris\n\n<details><summary><b>Solución</b></summary>\n<p>\n\n#### Respuesta correcta: B\n\n</p>\n</details>\n\n---\n\n\
             ###### 2. ¿Plomo?\n\n- A: Rojo\n- B: Azul\n- C: Gris\n\n<details><summary><b>Solución</b></summary>\n<p>\n\n#### Respuesta correcta: C\n\n</p>\n</details>",
            "# Test\n\n| Pregunta | A | B | C | Correcta |\n|--|--|--|--|--|\n| ¿Cielo? | Rojo | Azul | Gris | B |\n| ¿Plomo? | Rojo | Azul | Gris | C |",
            "1. ¿Cielo?\n   1. Rojo\n   1. **Azul**\n   1. Gris\n1. ¿Plomo?\n   1. Rojo\n   1. Azul\n   1. **Gris**",
            "**1. ¿Cielo?**\n**a)** Rojo\n**b)** Azul\n**c)** Gris\n*Respuesta: b*\n\n**2. ¿Plomo?**\n@\n*Respuesta: c*",
        ],
        TWO,
    );
}

#[test]
fn markdown_keeps_its_code_and_its_formulas() {
    assert_each_gives(&[
        (
            "### ¿Qué da `2**3`?\n- [x] `*p`\n- [ ] 2*3*4\n- [ ] __init__\n- [ ] <div>",
            "¿Qué da `2**3`? ⟨=`*p`|2\\*3\\*4|__init__|<div>⟩",
        ),
        (
            "### ¿Cuánto es $x^2$?\n- [x] \\(\\frac{1}{2}\\)\n- [ ] $5 o $6",
            "¿Cuánto es $x^2$? ⟨=$\\frac{1}{2}$|\\$5 o \\$6⟩",
        ),
        (
            "### ¿Cuál?\n- [ ]\n```\nif a:\n  b\n```\n- [x]\n```\n- c\n```",
            "¿Cuál? ⟨```\nif a:\n  b\n```|=`- c`⟩",
        ),
        (
            "```c\n1. x = 1;\n\na) y;\n```\n\n¿Qué da?\n\n@\n\nR: b",
            "```\n1. x = 1;\n\na) y;\n```\n¿Qué da? @",
        ),
        ("### ¿Cuáles?\n- [x] Rojo\n- [x] Azul", "(left out)"),
        (
            "### ¿Qué es?\n![](https://ejemplo.invalid/a.png)\n- [x] Rojo\n- [ ] Azul",
            "(left out)",
        ),
    ]);
}
