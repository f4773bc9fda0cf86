//! A document's questions are written one under another, or one in each row of its tables.

use std::ops::Range;

use packs::Draft;

use super::entry::{Entry, Reading};
use super::table::Table;
use super::truth::truth;
use super::{list, media};
use crate::open::grid::Grid;
use crate::open::lines::{Line, Lines, Media};
use crate::progress::Progress;
use crate::{ColumnRole, ImportError, ImportNote, ImportOptions, ImportPlace};

/// A question and two options.
const FEWEST_COLUMNS: u32 = 3;

/// The way that gives more questions wins.
pub fn read(
    mut document: Lines,
    options: &ImportOptions,
    progress: &mut Progress,
) -> Result<Reading, ImportError> {
    let (table, rows) = wide_tables(&document)?;
    let has_header = !table.headings.is_empty();
    let mut reading = match list::read(&document, progress) {
        Ok(listed) if rows.is_empty() => listed,
        // Each cell of a long table may count as a question.
        Err(ImportError::Pack(_)) if has_header => tabulated(&document, table, &rows, options)?,
        Ok(listed) => {
            let tabulated = tabulated(&document, table, &rows, options)?;
            let (in_list, in_table) = (answered(&listed), answered(&tabulated));
            let beside_table = document.lines.len() - rows.iter().map(Range::len).sum::<usize>();
            // Otherwise the list was made of the table's own cells.
            let list_fits_beside = beside_table >= in_list * 3;
            let is_table = options.columns.is_some()
                || match has_header {
                    true => in_table >= in_list || !list_fits_beside && in_table * 2 >= rows.len(),
                    false => in_table > 0 && in_list == 0,
                };
            let mut reading = if is_table { tabulated } else { listed };
            if has_header && in_list.min(in_table) > 0 && list_fits_beside {
                reading.notes.push(ImportNote::warning(
                    "Parece haber preguntas en una tabla y también fuera de ella, y solo se han \
                     leído las más numerosas. Copia las otras y pégalas aparte.",
                ));
            }
            reading
        }
        Err(error) => return Err(error),
    };
    let is_open = |entry: &Entry| entry.draft.options.is_empty() && entry.key.is_empty();
    if !document.source.is_typed()
        && reading.columns.is_empty()
        && reading.entries.iter().all(is_open)
    {
        return Err(ImportError::NoOptions);
    }
    reading.embedded.extend(document.pictures.drain());
    Ok(reading)
}

/// How many have options and something that may tell the right one, or are true or false.
fn answered(reading: &Reading) -> usize {
    let is_answered = |entry: &&Entry| {
        let Draft {
            text,
            options,
            right,
            ..
        } = &entry.draft;
        let has_options = options.iter().filter(|option| !option.is_empty()).count() > 1;
        let has_sign = !entry.key.is_empty() || !right.is_empty() || entry.styles.is_some();
        !text.is_empty() && (has_options && has_sign || truth(&entry.key).is_some())
    };
    reading.entries.iter().filter(is_answered).count()
}

/// Their rows one under another, and the document's lines that each row has.
fn wide_tables(document: &Lines) -> Result<(Table, Vec<Range<usize>>), ImportError> {
    let table_of = |line: &Line| line.cell.map(|cell| cell.table);
    let row_of = |line: &Line| line.cell.map(|cell| cell.row);
    let is_wide = |row: &&[Line]| {
        let has_words = row
            .iter()
            .any(|line| document.text_of(line).trim().contains([' ', '?']));
        has_words
            && row
                .iter()
                .flat_map(|line| line.cell)
                .any(|cell| cell.column >= FEWEST_COLUMNS - 1)
    };
    let (mut grid, mut ranges, mut start) = (Grid::default(), Vec::new(), 0);
    for table in document
        .lines
        .chunk_by(|one, next| table_of(one) == table_of(next))
    {
        let rows = || table.chunk_by(|one, next| row_of(one) == row_of(next));
        let is_taken = rows().filter(is_wide).count() * 3 > rows().count();
        for row in rows() {
            ranges.extend(is_taken.then(|| start..start + row.len()));
            start += row.len();
            for lines in row
                .chunk_by(|one, next| one.cell == next.cell)
                .filter(|_| is_taken)
            {
                let column = lines[0].cell.map_or(0, |cell| cell.column as usize);
                grid.set_styled(ranges.len(), column, &document.joined(lines))?;
            }
        }
    }
    Ok((Table::from_rows(grid.take_rows()), ranges))
}

fn tabulated(
    document: &Lines,
    table: Table,
    rows: &[Range<usize>],
    options: &ImportOptions,
) -> Result<Reading, ImportError> {
    let mut reading = table.read(list::format_of(document.source, false), options)?;
    let columns = reading.columns.clone();
    for entry in &mut reading.entries {
        let ImportPlace::Row(number) = entry.place else {
            continue;
        };
        let shown = rows
            .get(number - 1)
            .map_or(&[][..], |row| document.media_in(row.clone()));
        let is_in_option = |(line, _): &&(usize, Media)| {
            let column = document.lines[*line]
                .cell
                .and_then(|cell| columns.get(cell.column as usize));
            column.is_some_and(|column| {
                matches!(column.role, ColumnRole::Option | ColumnRole::RightOption)
            })
        };
        let (in_options, in_text): (Vec<_>, Vec<_>) = shown.iter().partition(is_in_option);
        media::show(
            entry,
            in_text.iter().map(|(_, media)| media),
            in_options.iter().map(|(_, media)| media),
            true,
        );
    }
    Ok(reading)
}
