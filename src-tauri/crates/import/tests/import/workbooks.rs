//! What only workbooks have: sheets, and cells that are not text.

use import::ImportOptions;
use rust_xlsxwriter::{Format, FormatUnderline, Image, Workbook, Worksheet};

use crate::support::{answers, has_warning, png, read, read_2, read_with, sample, zip_of};

/// A sheet with a question for each right option.
fn sheet(name: &str, right: &[&str]) -> Worksheet {
    let mut sheet = Worksheet::new();
    sheet
        .set_name(name)
        .unwrap()
        .write_row(0, 0, ["Pregunta", "A", "B", "C", "D", "Correcta"])
        .unwrap();
    for (row, right) in (1..).zip(right) {
        sheet
            .write_row(row, 0, ["¿Cuál?", right, "Dos", "Tres", "Cuatro", "A"])
            .unwrap();
    }
    sheet
}

fn xlsx(sheets: impl IntoIterator<Item = Worksheet>) -> Vec<u8> {
    let mut workbook = Workbook::new();
    sheets
        .into_iter()
        .for_each(|sheet| workbook.push_worksheet(sheet));
    workbook.save_to_buffer().unwrap()
}

#[test]
fn a_number_reads_as_it_shows() {
    let code = |code| Format::new().set_num_format(code);
    for (number, format, shown) in [
        (1810.0, Format::new(), "1810"),
        (0.1 + 0.2, Format::new(), "0.3"),
        (0.125, code("0.0%"), "12.5%"),
        (2.5, code("0.00"), "2.50"),
        (0.75, code("?/?"), "3/4"),
        (40075.0, code("#,##0 \"km\""), "40 075 km"),
        (
            25404.0,
            Format::new().set_num_format_index(14),
            "20/07/1969",
        ),
        (25404.0, code("d \"de\" mmmm"), "20 de julio"),
        (0.5, code("h:mm"), "12:00"),
    ] {
        let mut sheet = sheet("Hoja", &[""]);
        sheet
            .write_number_with_format(1, 1, number, &format)
            .unwrap();
        assert_eq!(answers(&read(xlsx([sheet]))), [shown]);
    }
}

#[test]
fn the_fullest_sheet_is_read_and_another_can_be_chosen() {
    let mut notes = Worksheet::new();
    notes.write(0, 0, "Instrucciones").unwrap();
    let file = xlsx([
        notes,
        sheet("Ejemplo", &["Uno"]),
        sheet("Tema 1", &["Sol", "Mar"]),
    ]);

    let preview = read(&file);
    assert_eq!(
        (answers(&preview), preview.sheet),
        (vec!["Sol", "Mar"], Some(2))
    );
    assert!(has_warning(&preview, "«Ejemplo»"));
    assert_eq!(
        answers(&read_with(
            &file,
            &ImportOptions {
                sheet: Some(1),
                ..Default::default()
            }
        )),
        ["Uno"]
    );
}

#[test]
fn a_cell_in_the_far_corner_costs_nothing() {
    let mut sheet = sheet("Hoja", &["Uno"]);
    sheet.write(1_048_575, 16_383, "x").unwrap();
    assert_eq!(answers(&read(xlsx([sheet]))), ["Uno"]);
}

/// Its rows part their cells with semicolons.
fn typed(name: &str, rows: &[&str]) -> Worksheet {
    let mut sheet = Worksheet::new();
    sheet.set_name(name).unwrap();
    for (number, row) in (0..).zip(rows) {
        sheet.write_row(number, 0, row.split(';')).unwrap();
    }
    sheet
}

const UNKEYED: [&str; 3] = [
    "N.º;Pregunta;A;B;C;D",
    "1;¿Perú?;Quito;Lima;Cali;Sucre",
    "2;¿Chile?;Lima;Cali;Santiago;Sucre",
];

#[test]
fn a_key_on_another_sheet_is_matched_by_what_names_each_question() {
    for key in [
        &["N.º;Correcta", "2;C", "1;B"][..],
        &[
            "Soluciones",
            "Pregunta;Respuesta;Explicación",
            "Pregunta 2;Santiago;Sí",
            "Pregunta 1;Lima;Sí",
        ],
        &["Pregunta;Respuestas", "¿Chile?;c", "¿Perú?;b"],
        &["2.;c)", "1.;b)"],
    ] {
        for order in [[0, 1], [1, 0]] {
            let sheets = order.map(|at| typed(["Examen", "Clave"][at], [&UNKEYED[..], key][at]));
            let preview = read(xlsx(sheets));
            assert_eq!(answers(&preview), ["Lima", "Santiago"], "{key:?}");
            assert!(!has_warning(&preview, ""), "{key:?}");
        }
    }
}

#[test]
fn a_key_with_no_names_is_taken_in_order_with_a_warning_and_only_if_it_is_whole() {
    let with = |key: &[&str]| read(xlsx([typed("Examen", &UNKEYED), typed("Clave", key)]));
    let whole = with(&["Correcta", "B", "C"]);
    assert_eq!(answers(&whole), ["Lima", "Santiago"]);
    assert!(has_warning(&whole, "por su orden"));
    assert!(with(&["Correcta", "C"]).needs_key());
}

#[test]
fn each_sheet_of_questions_takes_the_key_that_is_named_after_it() {
    let file = xlsx([
        typed("Tema 1", &UNKEYED),
        typed("Tema 2", &UNKEYED),
        typed("Clave Tema 1", &["N.º;Correcta", "1;B", "2;C"]),
        typed("Clave Tema 2", &["N.º;Correcta", "1;A", "2;D"]),
    ]);
    let second = ImportOptions {
        sheet: Some(1),
        ..Default::default()
    };
    assert_eq!(answers(&read_with(&file, &second)), ["Quito", "Sucre"]);
    assert!(has_warning(&read(&file), "Clave Tema 1"));
}

#[test]
fn the_option_that_is_styled_unlike_its_fellows_is_right() {
    let (plain, red) = (Format::new, || Format::new().set_font_color("#FF0000"));
    for (right, wrong) in [
        (plain().set_bold(), plain()),
        (red(), plain()),
        (red().set_bold(), plain().set_bold()),
        (plain().set_font_color("#00B050"), red()),
        (plain().set_underline(FormatUnderline::Single), plain()),
        (
            plain().set_background_color("#FFFF00"),
            plain().set_background_color("#DDEBF7"),
        ),
    ] {
        let mut sheet = typed("Examen", &UNKEYED);
        for (row, answer) in [(1, "Lima"), (2, "Santiago")] {
            for (column, text) in (0..).zip(UNKEYED[row].split(';')).skip(2) {
                let format = if text == answer { &right } else { &wrong };
                sheet
                    .write_with_format(row as u32, column, text, format)
                    .unwrap();
            }
        }
        assert_eq!(answers(&read_2(xlsx([sheet]))), ["Lima", "Santiago"]);
    }
}

#[test]
fn a_key_outweighs_a_style_with_a_warning_unless_the_whole_column_has_it() {
    let bold_in = |rows: u32| {
        let mut sheet = sheet("Hoja", &["Sol", "Mar", "Río", "Luz"]);
        for row in 1..=rows {
            sheet
                .write_with_format(row, 2, "Dos", &Format::new().set_bold())
                .unwrap();
        }
        let preview = read(xlsx([sheet]));
        assert_eq!(answers(&preview), ["Sol", "Mar", "Río", "Luz"]);
        has_warning(&preview, "negrita")
    };
    assert!(bold_in(1) && !bold_in(4));
}

#[test]
fn fills_powers_and_pictures_are_read_as_libreoffice_saves_them() {
    for name in ["estilos.xlsx", "estilos.ods"] {
        let preview = read_2(sample(name));
        assert_eq!(answers(&preview), ["Lima", "8", "Un triángulo"], "{name}");
        assert_eq!(
            preview.questions[1].text, "¿Cuánto es 2<sup>3</sup>?",
            "{name}"
        );
        assert!(
            preview.questions[2].picture.is_some() && !has_warning(&preview, ""),
            "{name}"
        );
    }
    let old = read_2(sample("estilos.xls"));
    assert_eq!(answers(&old), ["Lima", "8", "Un triángulo"]);
    assert_eq!(old.questions[1].text, "¿Cuánto es 2<sup>3</sup>?");
    assert!(has_warning(&old, "imágenes que no se pueden leer"));
}

#[test]
fn a_power_is_kept_in_a_sheet_that_holds_its_own_texts() {
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(sample(
        "kinds/answer-marked-by-style.xlsx",
    )))
    .unwrap();
    let power = r#"<r><t>2</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>3</t></r>"#;
    let parts: Vec<_> = (0..archive.len())
        .map(|index| {
            let part = archive.by_index(index).unwrap();
            let name = String::from_utf8_lossy(part.name_raw()).into_owned();
            (
                name,
                std::io::read_to_string(part)
                    .unwrap()
                    .replace("<t>Santiago</t>", power),
            )
        })
        .collect();
    assert_eq!(answers(&read_2(zip_of(&parts))), ["Lima", "2<sup>3</sup>"]);
}

#[test]
fn a_picture_goes_to_the_question_on_its_row_and_a_stray_one_is_told() {
    let mut sheet = sheet("Hoja", &["Sol", "Mar", "Río"]);
    for (row, column) in [(0, 7), (2, 6), (3, 1), (3, 2), (9, 0)] {
        sheet
            .insert_image(row, column, &Image::new_from_buffer(&png()).unwrap())
            .unwrap();
    }
    let preview = read_2(xlsx([sheet]));
    let pictures: Vec<_> = preview
        .questions
        .iter()
        .map(|one| one.picture.is_some())
        .collect();
    assert_eq!(pictures, [false, true]);
    assert!(preview.skipped[0].reason.contains("varias imágenes"));
    assert!(has_warning(&preview, "no está en la fila"));
}
