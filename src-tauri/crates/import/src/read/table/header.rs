//! Finding the header among a table's first rows, and dropping the rows that are not questions.

use super::header_row::{headings, is_full_header, score};
use super::heading::{Heading, Sense};
use super::sections;
use crate::open::grid::Row;

/// How far down a header may be.
pub const SEARCHED_ROWS: usize = 50;

/// Takes the header out of `rows`. Empty if there is none.
pub fn take(rows: &mut Vec<Row>) -> Vec<Heading> {
    let searched = rows.len().min(SEARCHED_ROWS);
    let first_question = rows[..searched].iter().position(is_question);
    let candidates = (0..searched)
        .filter(|&index| {
            first_question.is_none_or(|at| index <= at || is_full_header(&rows[index]))
        })
        .map(|index| (index, headings_at(rows, index)));
    // Of equals the last wins, so going upwards finds the first.
    let best = candidates.rev().max_by_key(|(_, headings)| score(headings));
    let Some((index, headings)) = best.filter(|(_, headings)| score(headings) > 0) else {
        let titles = rows.iter().take_while(|row| is_title(row)).count();
        rows.drain(..if titles < rows.len() { titles } else { 0 });
        return Vec::new();
    };

    let header = rows[index].clone();
    sections::align(rows, index, &headings);
    let is_repeat = |row: &Row| row.texts().eq(header.texts());
    // The fullest header may not be the first.
    let start = rows
        .iter()
        .find(|row| is_repeat(row))
        .unwrap_or(&header)
        .number;
    rows.retain(|row| {
        !is_repeat(row) && !is_instructions(row) && (row.number > start || is_question(row))
    });
    headings
}

fn is_question(row: &Row) -> bool {
    row.filled() >= 5 && row.texts().any(|cell| cell.ends_with('?'))
}

/// A header in two rows has "Pregunta" in the upper one and "A", "B"… in the lower.
fn headings_at(rows: &[Row], index: usize) -> Vec<Heading> {
    let row = &rows[index];
    let own = headings(row.texts());
    let is_all_known = own
        .iter()
        .all(|heading| heading.title.is_empty() || heading.sense != Sense::Unknown);
    if index == 0 || score(&own) > 0 || !is_all_known || row.filled() < 3 {
        return own;
    }
    let above = &rows[index - 1];
    let lower_or_upper = |column| match row.cell(column) {
        "" => above.cell(column),
        lower => lower,
    };
    headings((0..row.cells.len().max(above.cells.len())).map(lower_or_upper))
}

/// Above a table with no header: a title, or a header of which only "Pregunta" is understood.
fn is_title(row: &Row) -> bool {
    let asks = row.texts().any(|cell| cell.contains('?'));
    let names_question = |cell: &str| cell.len() > 1 && Heading::new(cell).sense == Sense::Question;
    !asks && (row.filled() < 3 || row.texts().any(names_question))
}

/// Quizizz explains each column in the row under the header.
fn is_instructions(row: &Row) -> bool {
    let instructs = |cell: &&str| {
        ["(required", "(optional", "(obligatorio", "(opcional"]
            .iter()
            .any(|word| cell.contains(word))
    };
    row.number <= SEARCHED_ROWS && row.texts().filter(instructs).count() >= 2
}
