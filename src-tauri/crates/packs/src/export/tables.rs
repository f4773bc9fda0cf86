//! XLSX and CSV.

use std::io;

use rules::{LEVELS, Question};
use rust_xlsxwriter::{DataValidation, DataValidationRule, Format, Workbook, XlsxError};

use crate::error::PackError;
use crate::formula_guard::guard;

/// Each column's header and width. "(letra)" and "(1-10)" guide whoever fills the sheet in, and
/// tell import not to ask about the key or to spread the levels.
const COLUMNS: [(&str, u8); 10] = [
    ("Pregunta", 60),
    ("Opción A", 22),
    ("Opción B", 22),
    ("Opción C", 22),
    ("Opción D", 22),
    ("Correcta (letra)", 16),
    ("Nivel (1-10)", 13),
    ("Categoría", 18),
    ("Explicación", 60),
    ("Orden fijo", 12),
];
/// These two are only in the table of a pack that needs them.
const MARKUP_COLUMN: (&str, u8) = ("Con formato", 13);
const PICTURE_COLUMN: (&str, u8) = ("Imagen", 40);
const KEY_COLUMN: u16 = 5;
const LEVEL_COLUMN: u16 = 6;
const LAST_ROW: u32 = crate::limits::QUESTIONS as u32;

/// CSV that Spanish Excel opens rightly: a byte-order mark, semicolons and CRLF. A cell that
/// would run as a formula gets an apostrophe in front, unless it is in the column of `numbers`.
pub fn csv_bytes<Row: IntoIterator<Item: AsRef<str>>>(
    rows: impl IntoIterator<Item = Row>,
    numbers: Option<usize>,
) -> Vec<u8> {
    const INFALLIBLE: &str = "writing to memory cannot fail";
    let mut writer = csv::WriterBuilder::new()
        .delimiter(b';')
        .terminator(csv::Terminator::CRLF)
        .flexible(true)
        .from_writer(Vec::from("\u{feff}"));
    for row in rows {
        let cells = row
            .into_iter()
            .enumerate()
            .map(|(column, cell)| match cell.as_ref() {
                number if Some(column) == numbers => number.to_owned(),
                text => guard(text),
            });
        writer.write_record(cells).expect(INFALLIBLE);
    }
    writer.into_inner().expect(INFALLIBLE)
}

/// An XLSX with the header alone, ready to fill in.
pub fn template() -> Result<Vec<u8>, PackError> {
    xlsx(&[])
}

pub fn csv(questions: &[Question]) -> Vec<u8> {
    let columns = columns(questions);
    let header = columns.iter().map(|(header, _)| header.to_string());
    let rows = questions.iter().map(|question| {
        let cells = cells(question, &columns).into_iter();
        cells.map(unlike_a_row).collect()
    });
    csv_bytes(
        std::iter::once(header.collect::<Vec<_>>()).chain(rows),
        None,
    )
}

/// With as many on the line of its opening quote, a field of several lines has swallowed rows.
pub const ROW_SEPARATORS: usize = 5;

/// Import takes a quote for unclosed when a whole row seems to follow it on its line, as code
/// with many semicolons does. So such a cell starts on the next.
fn unlike_a_row(cell: String) -> String {
    match cell.split_once('\n') {
        Some((first, _)) if first.matches(';').count() >= ROW_SEPARATORS => format!("\n{cell}"),
        _ => cell,
    }
}

pub fn xlsx(questions: &[Question]) -> Result<Vec<u8>, PackError> {
    workbook(questions).map_err(|error| PackError::Write(io::Error::other(error.to_string())))
}

fn workbook(questions: &[Question]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook
        .add_worksheet()
        .set_name("Preguntas")?
        .set_freeze_panes(1, 0)?;
    // In a text cell, "=2+2" is no formula and "1/2" no date, even when typed later.
    let text = Format::new().set_num_format("@");
    let bold = Format::new().set_bold();
    let columns = columns(questions);
    for (column, &(header, width)) in (0..).zip(&columns) {
        sheet
            .set_column_width(column, width)?
            .write_string_with_format(0, column, header, &bold)?;
        if column != LEVEL_COLUMN {
            sheet.set_column_format(column, &text)?;
        }
    }
    let letters = DataValidation::new().allow_list_strings(&["A", "B", "C", "D"])?;
    let levels = DataValidationRule::Between((*LEVELS.start()).into(), (*LEVELS.end()).into());
    sheet.add_data_validation(1, KEY_COLUMN, LAST_ROW, KEY_COLUMN, &letters)?;
    sheet.add_data_validation(
        1,
        LEVEL_COLUMN,
        LAST_ROW,
        LEVEL_COLUMN,
        &DataValidation::new().allow_whole_number(levels),
    )?;

    for (row, question) in (1..).zip(questions) {
        for (column, cell) in (0..)
            .zip(cells(question, &columns))
            .filter(|(_, cell)| !cell.is_empty())
        {
            match question.level.filter(|_| column == LEVEL_COLUMN) {
                Some(level) => sheet.write_number(row, column, level)?,
                None => sheet.write_string_with_format(row, column, cell, &text)?,
            };
        }
    }
    workbook.save_to_buffer()
}

fn columns(questions: &[Question]) -> Vec<(&'static str, u8)> {
    let has_markup = questions.iter().any(|question| question.markup);
    let has_pictures = questions.iter().any(|question| question.picture.is_some());
    let mut columns = COLUMNS.to_vec();
    columns.extend(has_markup.then_some(MARKUP_COLUMN));
    columns.extend(has_pictures.then_some(PICTURE_COLUMN));
    columns
}

fn cells(question: &Question, columns: &[(&str, u8)]) -> Vec<String> {
    let yes = |is_so| if is_so { "sí" } else { "" }.to_owned();
    let [a, b, c, d] = rules::Letter::ALL.map(|letter| question.option(letter).to_owned());
    let mut cells = vec![
        question.text.clone(),
        a,
        b,
        c,
        d,
        question.answer.to_string(),
        question
            .level
            .map(|level| level.to_string())
            .unwrap_or_default(),
        question.category.clone().unwrap_or_default(),
        question.explanation.clone().unwrap_or_default(),
        yes(question.keep_order),
    ];
    cells.extend(
        columns
            .contains(&MARKUP_COLUMN)
            .then(|| yes(question.markup)),
    );
    let picture = question.picture.as_ref().map(|picture| match &picture.alt {
        Some(alt) => format!("{} {alt}", picture.file),
        None => picture.file.clone(),
    });
    cells.extend(
        columns
            .contains(&PICTURE_COLUMN)
            .then(|| picture.unwrap_or_default()),
    );
    cells
}
