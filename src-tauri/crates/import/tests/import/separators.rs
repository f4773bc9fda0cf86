//! A separator typed inside a cell with no quotes, in a row that still fits its header.

use import::ImportPlace;

use crate::support::{answers, assert_each_answers, assert_each_is_skipped, has_warning, read};

const KEY_LAST: &str = "Pregunta,A,B,C,D,Correcta";
const RIGHT_FIRST: &str = "Pregunta,Correcta,Mala 1,Mala 2,Mala 3,Tema";

#[test]
fn a_row_with_a_cut_cell_is_listed() {
    let files = [
        format!("{RIGHT_FIRST}\n¿Capital?,Washington, D. C.,Boston,Miami,Dallas,"),
        format!("{RIGHT_FIRST}\nSi llueve, el suelo se…,Moja,Seca,Quema,Hiela"),
        format!("{RIGHT_FIRST}\n¿Origen?,(0,0),Uno,Dos,Tres"),
        format!("{KEY_LAST}\n¿Bandera?,Rojo, blanco y azul,Verde,Negro,B"),
        "Pregunta;Correcta;A;B;C;D;Tema\n¿Qué dijo?;B;Vine; vi;Nada;Adiós;Hola".to_owned(),
        "Pregunta,Correcta,Mala 1,Mala 2,Mala 3\n¿Capital?,Washington, D. C.,Boston,Miami,Dallas"
            .to_owned(),
    ];
    assert_each_is_skipped(&files.map(|file| (file, "comillas")));
}

#[test]
fn a_cut_row_is_told_from_its_neighbours() {
    let good = "¿Cielo?,C,Rojo,Verde,Azul,Gris\n¿Plomo?,D,Rojo,Verde,Azul,Gris";
    let cut = "¿Capital?,B,Lima, Perú,Quito,Cali,Sucre";
    for (file, row) in [
        (format!("{good}\n{cut}"), 3),
        (format!("Pregunta,Correcta,A,B,C,D,Tema\n{good}\n{cut}"), 4),
        (
            format!("Pregunta,Correcta,A,B,C,D\n{good}\nPregunta,Clave,A,B,C,D\n{cut}"),
            5,
        ),
    ] {
        let preview = read(&file);
        assert_eq!(answers(&preview), ["Azul", "Gris"], "{file}");
        assert_eq!(preview.skipped[0].place, ImportPlace::Row(row));
    }
}

#[test]
fn the_same_cut_in_every_row_is_no_habit() {
    let row = "\nSi llueve, el suelo se…,Moja,Seca,Quema,Hiela";
    let preview = read(format!("{RIGHT_FIRST}{row}{row}"));
    assert_eq!((preview.questions.len(), preview.skipped.len()), (0, 2));
}

#[test]
fn a_row_that_may_have_a_cut_cell_gets_a_warning() {
    assert_each_answers(
        &[
            (
                format!("{KEY_LAST}\n¿Cuál?,Lima, Perú,Quito,Cali,C"),
                "Quito",
            ),
            (format!("{RIGHT_FIRST}\n¿Pi?,3,14,2,5,6,"), "3"),
            (format!("{RIGHT_FIRST}\n¿Pi?, 3,14, 2, 5, 6"), "3"),
            (format!("{KEY_LAST},Explicación\n¿Pi?,3,14,2,1,4,1"), "1"),
        ],
        Some("comillas"),
    );
}

#[test]
fn spaces_and_spare_separators_alone_raise_no_doubt() {
    assert_each_answers(
        &[
            (
                format!("{KEY_LAST}\n¿Cielo?, Rojo, verde, Azul, Gris, C"),
                "Azul",
            ),
            (
                format!("{KEY_LAST}\n¿Cielo?,Rojo, Verde ,  Azul,Gris, C"),
                "Azul",
            ),
            (
                format!("{KEY_LAST},Tema\n¿Cielo?,Rojo,Verde,Azul,Gris,C, Luz,"),
                "Azul",
            ),
            (format!("{KEY_LAST}\n¿Qué signo abre?,(,),¿,?,C"), "¿"),
            (
                format!("{RIGHT_FIRST}\n¿Cielo?,\"Azul, claro\",Rojo,Verde,Gris,"),
                "Azul, claro",
            ),
        ],
        None,
    );
    let habit = read(format!(
        "{KEY_LAST}\n¿Cielo?, Rojo,Verde,Azul,Gris,C\n¿Plomo?, Rojo,Verde,Azul,Gris,D"
    ));
    assert_eq!(answers(&habit), ["Azul", "Gris"]);
    assert!(!has_warning(&habit, ""));
}
