//! The shapes of tables.

use import::{ColumnRole, ImportOptions, ImportPlace};

use crate::support::{
    answers, assert_all_give, assert_each_is_skipped, has_warning, read, read_with,
};

const CAPITAL: &[(&str, &str)] = &[("¿Capital de Perú?", "Lima")];
const HEADER: &str = "Pregunta;A;B;C;D;Correcta";

#[test]
fn headers_are_understood_in_many_spellings_and_orders() {
    assert_all_give(
        &[
            "question,option_a,option_b,option_c,option_d,correctAnswer\n¿Capital de Perú?,Quito,Lima,Cali,Sucre,b",
            "ENUNCIADO;respuesta_posible1;respuesta_posible2;respuesta_posible3;respuesta_posible4;Solución\n¿Capital de Perú?;Quito;Lima;Cali;Sucre;2",
            "Pregunta;R1;R2;R3;R4;Nº respuesta correcta\n¿Capital de Perú?;Quito;Lima;Cali;Sucre;2",
            "Correcta;D;C;B;A;Pregunta\nB;Sucre;Cali;Lima;Quito;¿Capital de Perú?",
            "Pregunta;Texto;1;2;3;4;Clave\n7;¿Capital de Perú?;Quito;Lima;Cali;Sucre;2",
            "Pregunta;Respuesta;Respuesta;Respuesta;Respuesta;Correcta\n¿Capital de Perú?;Quito;Lima;Cali;Sucre;B",
            "Pregunta;Opciones;;;;Correcta\n;A;B;C;D;\n¿Capital de Perú?;Quito;Lima;Cali;Sucre;B",
            "Pregunta;Opciones;;;;Correcta\n¿Capital de Perú?;Quito;Lima;Cali;Sucre;B",
            "Ítem;A;B;C;D;Correcta\n¿Capital de Perú?;Quito;Lima;Cali;Sucre;B",
            "Pregunta;A;B;C;D;La que vale\n¿Capital de Perú?;Quito;Lima;Cali;Sucre;B",
            "Pregunta;A;B;C;D;Solución;Respuesta\n¿Capital de Perú?;Quito;Lima;Cali;Sucre;Desde 1535;B",
            "pregunta,a,b,c,d,correcta\n¿Capital de Perú?;Quito;Lima;Cali;Sucre;b",
        ],
        CAPITAL,
    );
}

#[test]
fn the_right_option_may_stand_apart_or_be_marked() {
    assert_all_give(
        &[
            "Pregunta;Incorrecta 1;Incorrecta 2;Incorrecta 3;Correcta\n¿Capital de Perú?;Quito;Cali;Sucre;Lima",
            "Pregunta;Respuesta;Opción 2;Opción 3;Opción 4\n¿Capital de Perú?;Lima;Quito;Cali;Sucre",
            "Pregunta;Respuesta;Opción 1;Opción 2;Opción 3\n¿Capital de Perú?;Lima;Quito;Cali;Sucre",
            "Pregunta;Correcta;Incorrectas\n¿Capital de Perú?;Lima;Quito|Cali|Sucre",
            "Pregunta;A;B;C;D\n¿Capital de Perú?;Quito;*Lima;Cali;Sucre",
            "Pregunta;A;Correcta;B;Correcta;C;Correcta;D;Correcta\n¿Capital de Perú?;Quito;0;Lima;1;Cali;0;Sucre;0",
            "Pregunta;A;B;C;D;Correcta\n¿Capital de Perú?;a) Quito;b) Lima;c) Cali;d) Sucre;b",
        ],
        CAPITAL,
    );
}

#[test]
fn options_may_share_a_cell() {
    assert_all_give(
        &[
            "Pregunta,Opciones,Correcta\n¿Capital de Perú?,Quito-Lima-Cali-Sucre,Lima",
            "Pregunta,Opciones,Correcta\n¿Capital de Perú?,Quito - Lima - Cali-Valle - Sucre,B",
            "Pregunta,Opciones,Correcta\n¿Capital de Perú?,\"a) Quito\nb) Lima\nc) Cali\nd) Sucre\",B",
            "Pregunta,Opciones,Correcta\n¿Capital de Perú?,Quito;Lima;Cali;Sucre,B",
            "Pregunta;Opciones;Correcta\n¿Capital de Perú?;['Quito', 'Lima', 'Cali', 'Sucre'];B",
            "¿Capital de Perú?;Quito|Lima|Cali|Sucre;B",
        ],
        CAPITAL,
    );
}

#[test]
fn with_no_header_the_columns_are_told_by_their_cells() {
    assert_all_give(
        &[
            "1;Geografía;¿Capital de Perú?;Quito;Lima;Cali;Sucre;Lima;3",
            "¿Capital de Perú?;Quito;Cali;Sucre;Lima;4;A",
            "¿Capital de Perú?;Quito;Cali;Sucre;Salta;Lima;E",
            "¿Capital de Perú?;Quito;Lima;Cali;Sucre;Geografía;B",
            "¿Capital de Perú?\tB\tQuito\tLima\tCali\tSucre",
            "¿Capital de Perú?;Quito, Cali, Salta;Lima;Cali;Sucre;B",
            "¿Capital de Perú?|Quito|Lima|Cali|Sucre|B",
        ],
        CAPITAL,
    );
}

#[test]
fn the_blooket_and_quizizz_templates_count_from_one() {
    assert_all_give(
        &[
            "\"Blooket\nImport Template\",,,,,,,\n\
             Question #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",\"Answer 4\n(Optional)\",\
             \"Time Limit (sec)\n(Max: 300 seconds)\",\"Correct Answer(s)\n(Only include Answer #)\"\n\
             1,¿Cuánto es 1 + 2?,4,3,2,1,20,2\n2,,,,,,,",
            "Question Text,Question Type,Option 1,Option 2,Option 3,Option 4,Option 5,Correct Answer,Time in seconds,Image Link,Answer explanation\n\
             Text of the question (required),Question Type,Text for option 1 (required),Text for option 2 (required),Text for option 3 (optional),,,The correct option,,,\n\
             ¿Cuánto es 1 + 2?,Multiple Choice,4,3,2,1,,2,30,,Es una suma.",
        ],
        &[("¿Cuánto es 1 + 2?", "3")],
    );
}

#[test]
fn bare_quotes_are_kept_and_swallow_nothing() {
    for (cell, text) in [
        ("\"Guernica\" es de…", "\"Guernica\" es de…"),
        ("\"Sin cerrar", "\"Sin cerrar"),
        (
            "\"¿Y el \"Guernica\"; de quién?\"",
            "¿Y el \"Guernica\"; de quién?",
        ),
        (" \"Uno; \"\"dos\"\"\" ", "Uno; \"dos\""),
    ] {
        let file =
            format!("{HEADER}\n{cell};Dalí;Picasso;Miró;Goya;B\n¿Pulgadas?;1\";2\";3\";4\";C");
        assert_all_give(&[&file], &[(text, "Picasso"), ("¿Pulgadas?", "3\"")]);
    }
}

#[test]
fn a_row_that_cannot_be_trusted_is_listed() {
    assert_each_is_skipped(&[
        ("¿Cuál?;Uno;Dos;Tres;Dos", "cuatro opciones"),
        (
            "Tema;Opciones;Correcta\nGeneral;Uno|Dos|Tres|Cuatro;Dos",
            "Falta el texto",
        ),
        ("¿Cuál?;Uno;Dos;Tres;B;2", "cuatro opciones"),
        (
            "Pregunta;A;B;C;D;Correcta;Imagen\n¿Cuál?;Uno;Dos;Tres;Cuatro;A;mapa.png",
            "imagen",
        ),
        (
            "Pregunta;B;C;D;E;Correcta\n¿Cuál?;Dos;Tres;Cuatro;Cinco;A",
            "no señala",
        ),
        (
            "Pregunta,Correcta,Mala 1,Mala 2,Mala 3,Tema\n¿Qué ave, la andina?,Cóndor,Tucán,Ñandú,Loro,",
            "comillas",
        ),
    ]);
    let shifted = read(
        "Pregunta,Correcta,Mala 1,Mala 2,Mala 3\nUno, dos y…,Tres,Seis,Diez,Mil\nCinco y…,Seis,Uno,Dos,Mil",
    );
    assert_eq!(
        (answers(&shifted), shifted.skipped[0].place),
        (vec!["Seis"], ImportPlace::Row(2))
    );
    let hyphenated = read(
        "Pregunta;Opciones;Correcta\n¿Una?;Perú-Chile-Cuba-Haití;B\n¿Otra?;Guinea-Bisáu-Malí-Chad-Togo;B",
    );
    assert_eq!(
        (answers(&hyphenated), hyphenated.skipped.len()),
        (vec!["Chile"], 1)
    );
}

#[test]
fn a_note_under_a_blank_header_is_not_a_shifted_cell() {
    let rows = ["", "", "Revisar"].map(|note| format!("\n¿Cuál?;Uno;Dos;Tres;Cuatro;B;{note}"));
    assert_all_give(
        &[&format!("{HEADER};{}", rows.concat())],
        &[("¿Cuál?", "Dos"); 3],
    );
}

#[test]
fn difficulty_is_spread_over_ten_levels_in_order() {
    for (header, given, wanted) in [
        ("Nivel", ["1", "2", "3"], [1, 5, 10]),
        ("Nivel", ["1", "4", "7"], [1, 4, 7]),
        ("Nivel", ["1", "8", "15"], [1, 5, 10]),
        ("Nivel", ["100", "500", "1000"], [1, 5, 10]),
        ("Nivel (1-10)", ["1", "2", "3"], [1, 2, 3]),
        ("Dificultad", ["Fácil", "medium", "DIFICIL"], [2, 5, 9]),
    ] {
        let rows = given.map(|level| format!("\n¿Nivel {level}?;Uno;Dos;Tres;Cuatro;A;{level}"));
        let preview = read(format!("{HEADER};{header}{}", rows.concat()));
        let levels: Vec<u8> = preview
            .questions
            .iter()
            .filter_map(|question| question.level)
            .collect();
        assert_eq!(levels, wanted, "{given:?}");
    }
}

#[test]
fn repeats_get_a_warning_and_a_fifth_option_a_note() {
    let preview = read("Pregunta;A;B;C;D;E;Correcta\n¿Cuál?;1;2;3;4;5;E\n¿CUAL?;5;6;7;8;;A");
    assert_eq!(answers(&preview), ["5", "5"]);
    assert!(has_warning(&preview, "fila 2"));
    assert!(
        preview
            .notes
            .iter()
            .any(|note| note.message.contains("5 opciones"))
    );
}

#[test]
fn columns_are_shown_and_can_be_reassigned() {
    let file = "Pregunta;A;B;C;D;Correcta;Bloque\n¿Cuál?;Uno;Dos;Tres;Cuatro;B;Números";
    let columns = read(file).columns;
    assert_eq!(
        (&*columns[6].header, &*columns[6].sample, columns[6].role),
        ("Bloque", "Números", ColumnRole::Ignored)
    );

    let mut roles: Vec<ColumnRole> = columns.iter().map(|column| column.role).collect();
    roles[6] = ColumnRole::Category;
    let preview = read_with(
        file,
        &ImportOptions {
            columns: Some(roles),
            ..Default::default()
        },
    );
    assert_eq!(answers(&preview), ["Dos"]);
    assert_eq!(preview.questions[0].category.as_deref(), Some("Números"));
}
