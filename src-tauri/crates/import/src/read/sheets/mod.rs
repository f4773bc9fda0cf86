//! Choosing the sheet of a workbook that holds its questions.

mod key_sheet;
pub mod pictures;

use key_sheet::{KeySheet, Match};
use packs::limits;

use super::entry::Reading;
use super::read_text;
use super::table::Table;
use crate::open::workbook::{Placed, Sheet, Workbook};
use crate::progress::Progress;
use crate::{ImportError, ImportFormat, ImportNote, ImportOptions};

pub fn read(
    workbook: Workbook,
    options: &ImportOptions,
    progress: &mut Progress,
) -> Result<Reading, ImportError> {
    let reading = read_sheet(workbook.format, workbook.sheets, options, progress);
    workbook.unread.tell(reading)
}

fn read_sheet(
    format: ImportFormat,
    sheets: Vec<Sheet>,
    options: &ImportOptions,
    progress: &mut Progress,
) -> Result<Reading, ImportError> {
    if let Some(text) = as_text(&sheets).filter(|_| options.sheet.unwrap_or(0) == 0) {
        match read_text(&text, options, progress) {
            Err(ImportError::UnknownFormat) => {}
            reading => {
                let mut reading = Reading { format, ..reading? };
                (sheets.iter()).for_each(|sheet| pictures::place(&mut reading, &sheet.pictures));
                return Ok(reading);
            }
        }
    }
    let mut sheets: Vec<Found> = (sheets.into_iter())
        .filter(|sheet| !sheet.rows.is_empty())
        .map(Found::from)
        .collect();
    let names: Vec<String> = sheets.iter().map(|sheet| sheet.name.clone()).collect();
    let chosen = match options.sheet {
        Some(sheet) if sheet < sheets.len() => sheet,
        Some(_) => return Err(ImportError::NoSuchSheet(names.join(", "))),
        // Of equals the last wins, so going backwards finds the first.
        None => (0..sheets.len())
            .rev()
            .max_by_key(|&sheet| sheets[sheet].promise)
            .ok_or(ImportError::NoQuestions)?,
    };
    let mut sheet = sheets.remove(chosen);
    // A key sheet follows its questions.
    sheets.rotate_left(chosen);
    let is_alike = |other: &&Found| other.promise > (sheet.promise.0, sheet.promise.1, 0);
    let others: Vec<String> = (sheets.iter().filter(is_alike))
        .map(|other| format!("«{}»", other.name))
        .collect();
    let key_note = sheet.take_key_from(&sheets, !others.is_empty());
    drop(sheets);

    let mut reading = sheet.table.read(format, options)?;
    pictures::place(&mut reading, &sheet.pictures);
    reading.notes.extend(key_note);
    if options.sheet.is_none() && !others.is_empty() {
        reading.notes.push(ImportNote::warning(format!(
            "Solo se ha leído la hoja «{}». También parece haber preguntas en {}.",
            sheet.name,
            others.join(", ")
        )));
    }
    Ok(Reading {
        sheets: names,
        sheet: Some(chosen),
        ..reading
    })
}

/// A sheet that holds anything.
struct Found {
    name: String,
    table: Table,
    pictures: Vec<Placed>,
    as_key: Option<KeySheet>,
    /// Whether it is more than a key, whether it has a header, and how many questions.
    promise: (bool, bool, usize),
}

impl From<Sheet> for Found {
    fn from(sheet: Sheet) -> Found {
        let as_key = KeySheet::of(&sheet.rows);
        let table = Table::from_rows(sheet.rows);
        let (has_header, rows) = (!table.headings.is_empty(), table.full_rows());
        Found {
            name: sheet.name,
            promise: (as_key.is_none() && rows > 0, has_header && rows > 0, rows),
            table,
            pictures: sheet.pictures,
            as_key,
        }
    }
}

impl Found {
    /// If it has none of its own. With `rivals`, the key may be to another sheet's questions.
    fn take_key_from(&mut self, others: &[Found], rivals: bool) -> Option<ImportNote> {
        let mut keys: Vec<_> = (others.iter())
            .filter_map(|other| Some((&other.name, other.as_key.as_ref()?)))
            .collect();
        if keys.is_empty() || self.table.has_key() {
            return None;
        }
        keys.sort_by_key(|(name, _)| !name.contains(&self.name));
        let (name, how) =
            (keys.iter()).find_map(|(name, key)| Some((name, key.add_to(&mut self.table)?)))?;
        let taken = format!("Las respuestas se han tomado de la hoja «{name}»");
        Some(match how {
            Match::InOrder => ImportNote::warning(format!(
                "{taken}, por su orden. Comprueba que cada una es de su pregunta."
            )),
            Match::Named if rivals || keys.len() > 1 => ImportNote::warning(format!(
                "{taken}. Comprueba que son las de estas preguntas."
            )),
            Match::Named => ImportNote::plain(format!("{taken}.")),
        })
    }
}

/// A line for each row, if only one sheet is in use and none of its rows has a second cell: a
/// list pasted into a sheet, or a CSV file opened with the wrong separator.
fn as_text(sheets: &[Sheet]) -> Option<String> {
    let mut filled = sheets.iter().filter(|sheet| !sheet.rows.is_empty());
    let rows = &filled.next()?.rows;
    let is_text = rows
        .iter()
        .all(|row| row.filled() == 1 && row.number <= limits::LINES);
    if !is_text || filled.next().is_some() {
        return None;
    }
    let mut text = String::new();
    let mut line = 1;
    for row in rows {
        // Blank rows stay, since they part questions and keep the numbers of those below.
        text.push_str(&"\n".repeat(row.number.saturating_sub(line)));
        text.extend(row.texts());
        line = line.max(row.number);
    }
    Some(text)
}
