//! Tables pasted one under another, each with its own header and its own order of columns.

use super::header_row::{headings, is_full_header};
use super::heading::{Heading, Sense};
use crate::open::delimited::Typing;
use crate::open::grid::Row;
use crate::open::styled::Styled;

/// Puts the cells under each other header in the order of the one at `main`, and makes that
/// header a repeat of it.
pub fn align(rows: &mut [Row], main: usize, wanted: &[Heading]) {
    let Some(question) = wanted
        .iter()
        .find(|heading| heading.sense == Sense::Question)
    else {
        return;
    };
    let header = rows[main].cells.clone();
    let mut sources = None;
    let mut width = 0;
    for row in rows {
        // Comparing one title first spares parsing every cell of the table.
        let names_question = |cell: &str| cell.eq_ignore_ascii_case(&question.title);
        if row.texts().eq(header.iter().map(Styled::as_str)) {
            sources = None;
        } else if row.texts().any(names_question) && is_full_header(row) {
            sources = Some(matching_columns(wanted, &headings(row.texts())));
            width = row.cells.len();
            row.cells.clone_from(&header);
        } else if let Some(sources) = &sources {
            let mut take = |column: usize| row.cells.get_mut(column).map(std::mem::take);
            let mut cells: Vec<Styled> = sources
                .iter()
                .map(|source| source.and_then(&mut take).unwrap_or_default())
                .collect();
            // A row that overflows its own header overflows this one too.
            cells.extend(row.cells.drain(..).skip(width));
            while cells.pop_if(|cell| cell.as_str().is_empty()).is_some() {}
            row.cells = cells;
            row.typing = Typing::default();
        }
    }
}

/// For each wanted column, where `found` has it. A key with no match is lost, not misread.
fn matching_columns(wanted: &[Heading], found: &[Heading]) -> Vec<Option<usize>> {
    let tests: [fn(&Heading, &Heading) -> bool; 4] = [
        |one, other| one.title.eq_ignore_ascii_case(&other.title),
        |one, other| {
            one.sense == other.sense && one.label == other.label && one.sense != Sense::Unknown
        },
        |one, other| one.is_key() && other.is_key(),
        |one, other| one.sense == Sense::Option && other.sense == Sense::Option,
    ];
    let mut sources = vec![None; wanted.len()];
    let mut free: Vec<usize> = (0..found.len()).collect();
    for is_alike in tests {
        for (source, heading) in sources.iter_mut().zip(wanted) {
            if source.is_none() {
                let at = free
                    .iter()
                    .position(|&column| is_alike(heading, &found[column]));
                *source = at.map(|at| free.remove(at));
            }
        }
    }
    sources
}
