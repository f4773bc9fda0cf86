//! What the game writes it can read, and what it does not read it names.

use std::fs;

use packs::Pack;
use packs::export::{self, ExportFormat, LoosePictures};
use rust_xlsxwriter::Workbook;
use tempfile::tempdir;

use crate::support::{has_warning, question, read, try_read, zip_of};

const HEADER: [&str; 6] = ["Pregunta", "A", "B", "C", "D", "Correcta"];
const ROW: [&str; 6] = ["¿Cuál?", "Uno", "Dos", "Tres", "Cuatro", "A"];

/// The exit code of `millonario-packs`, and all that it printed.
fn run(arguments: &[&std::path::Path], command: &str) -> (u8, String) {
    let paths = arguments.iter().map(|path| path.to_str().unwrap());
    let line: Vec<&str> = ["millonario-packs", command]
        .into_iter()
        .chain(paths)
        .collect();
    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let code = import::cli::run_with(line, &mut output, &mut errors);
    (code, String::from_utf8([output, errors].concat()).unwrap())
}

#[test]
fn a_question_that_speaks_of_a_graph_comes_back_from_every_format() {
    let text = "En una función, ¿qué representa la gráfica?";
    let pack = Pack::new("Funciones", vec![question(text)]);
    for format in ExportFormat::ALL {
        let preview = read(export::to_bytes(&pack, format, &LoosePictures::new()).unwrap());
        let texts: Vec<_> = preview.questions.iter().map(|one| &one.text).collect();
        assert_eq!(texts, [text], "{format:?}");
        let is_doubted = has_warning(&preview, "imagen");
        let is_a_pack = matches!(format, ExportFormat::Pack | ExportFormat::Millonario);
        assert_eq!(is_doubted, !is_a_pack, "{format:?}");
    }
}

#[test]
fn a_file_too_big_to_be_read_back_is_not_made() {
    let mut long = question(&"ñ".repeat(500));
    long.explanation = Some("ñ".repeat(1000));
    let pack = Pack::new("Enorme", vec![long; 18_000]);
    let refusal =
        export::to_bytes(&pack, ExportFormat::Pack, &LoosePictures::new()).map(|bytes| bytes.len());
    assert!(refusal.unwrap_err().to_string().contains("50 MB"));
}

#[test]
fn of_many_repeats_a_few_are_placed_and_the_rest_counted() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("repetidas.csv");
    let rows = format!("{}\n", ROW.join(";")).repeat(1001);
    fs::write(&file, format!("{}\n{rows}", HEADER.join(";"))).unwrap();
    for path in [&file, folder.path()] {
        let (_, printed) = run(&[path], "check");
        assert!(printed.lines().count() < 50, "{printed}");
        assert!(printed.contains("980 más"), "{printed}");
    }
}

#[test]
fn sheets_past_the_limit_are_named_whether_or_not_the_rest_hold_questions() {
    let workbook = |sheets: usize, filled: usize| {
        let mut workbook = Workbook::new();
        for _ in 0..sheets {
            workbook.add_worksheet();
        }
        let sheet = workbook.worksheet_from_index(filled).unwrap();
        sheet.write_row_matrix(0, 0, [HEADER, ROW]).unwrap();
        workbook.save_to_buffer().unwrap()
    };
    assert!(!has_warning(&read(workbook(200, 199)), "200 hojas"));
    assert!(has_warning(&read(workbook(201, 0)), "200 hojas"));
    let refusal = try_read(workbook(201, 200)).unwrap_err();
    assert!(refusal.to_string().contains("200 hojas"), "{refusal}");
}

#[test]
fn a_cell_past_the_last_column_read_is_named() {
    for (blanks, is_past) in [(93, false), (94, true), (300, true)] {
        let rows = [HEADER, ROW].map(|row| [&row[..], &vec![""; blanks], &["Nota"]].concat());
        let csv = rows
            .clone()
            .map(|row| row.join(";"))
            .join("\n")
            .into_bytes();
        let mut xlsx = Workbook::new();
        let sheet = xlsx.add_worksheet();
        sheet.write_row_matrix(0, 0, rows.clone()).unwrap();
        let cell = |text: &&str| format!("<table-cell><p>{text}</p></table-cell>");
        let ods_rows = rows.map(|row| {
            let cells: String = row.iter().map(cell).collect();
            format!("<table-row>{cells}</table-row>")
        });
        let ods = zip_of(&[
            ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
            (
                "content.xml",
                &format!("<table>{}</table>", ods_rows.concat()),
            ),
        ]);
        for file in [csv, xlsx.save_to_buffer().unwrap(), ods] {
            let preview = read(file);
            let is_named = has_warning(&preview, "100 columnas");
            assert_eq!(is_named, is_past, "{blanks} in {}", preview.format);
            assert_eq!(preview.questions.len(), 1);
        }
    }
}

#[test]
fn a_write_clears_what_a_killed_one_left_but_not_one_under_way() {
    let folder = tempdir().unwrap();
    let [left, busy, other] =
        [".millonario-a.tmp", ".millonario-b.tmp", "mío.tmp"].map(|name| folder.path().join(name));
    for path in [&left, &busy, &other] {
        fs::write(path, "{").unwrap();
    }
    let writer = fs::File::options().write(true).open(&busy).unwrap();
    writer.lock().unwrap();
    packs::write_safely(&folder.path().join("a.json"), b"{}").unwrap();
    assert_eq!(
        [left, busy, other].map(|path| path.exists()),
        [false, true, true]
    );
}
