//! An exam laid out in a table, where a label, its text and a cross each have a cell.

use super::label::{self, Label};
use super::line::{Kind, Line};
use crate::open::lines::Lines;
use crate::read::labels::letter_position;
use crate::read::truth::truth;

/// The table, and its columns headed "V" and "F".
type TruthColumns = (u32, [u32; 2]);

pub fn join<'a>(document: &'a Lines, lines: Vec<Line<'a>>) -> Vec<Line<'a>> {
    if lines.iter().all(|line| line.origin.cell.is_none()) {
        return lines;
    }
    let row_of = |line: &Line| line.origin.cell.map(|cell| (cell.table, cell.row));
    let mut joined = Vec::with_capacity(lines.len());
    let mut columns = None;
    for row in lines.chunk_by(|one, next| row_of(one).is_some() && row_of(one) == row_of(next)) {
        if let Some(found) = truth_columns(row) {
            columns = Some(found);
            continue;
        }
        let mut row = with_labels_joined(document, row);
        if !take_truth(&mut row, columns) {
            take_cross(&mut row);
        }
        joined.extend(row);
    }
    joined
}

fn with_labels_joined<'a>(document: &'a Lines, mut row: &[Line<'a>]) -> Vec<Line<'a>> {
    let mut joined = Vec::new();
    while let [cell, rest @ ..] = row {
        row = rest;
        let next = rest.first().filter(|next| {
            next.is_beside(cell)
                && next.is_text()
                && !(next.position().is_some() && next.text.is_empty())
        });
        match next.and_then(|next| Some((next, label_for(cell, next, joined.is_empty())?))) {
            Some((next, label)) => {
                joined.push(Line {
                    whole: document.text_between(cell.whole, next.whole),
                    label,
                    is_marked: cell.is_marked,
                    after_blank: cell.after_blank,
                    text: next.whole,
                    ..*next
                });
                row = &rest[1..];
            }
            None => joined.push(*cell),
        }
    }
    joined
}

/// A bare "a" or "1" is a label too, in a cell of its own.
fn label_for(cell: &Line, next: &Line, opens_row: bool) -> Option<Label> {
    if cell.label != Label::None {
        return cell.text.is_empty().then_some(cell.label);
    }
    if let Some((value, "")) = label::digits(cell.whole) {
        let is_sentence = next.leads_in() || next.whole.split(' ').nth(3).is_some();
        return (opens_row && is_sentence).then_some(Label::Number { value, closer: '.' });
    }
    let letter: char = cell.whole.parse().ok()?;
    Some(Label::Letter {
        position: letter_position(letter)? as u8,
        is_capital: letter.is_uppercase(),
        closer: ')',
    })
}

fn is_cross(cell: &Line) -> bool {
    matches!(
        cell.whole,
        "X" | "x" | "*" | "✓" | "✔" | "☒" | "☑" | "(X)" | "(x)"
    )
}

/// Only beside one option: between two, it could be for either.
fn take_cross(row: &mut Vec<Line>) {
    let at = match &row[..] {
        [cross, option] if is_cross(cross) && option.position().is_some() => 0,
        [option, cross] if is_cross(cross) && option.position().is_some() => 1,
        _ => return,
    };
    row.remove(at);
    row[0].is_marked = true;
}

/// A header has no statement before its "V" and its "F".
fn truth_columns(row: &[Line]) -> Option<TruthColumns> {
    let [before @ .., yes, no] = row else {
        return None;
    };
    let is_header = before
        .iter()
        .all(|cell| cell.whole.split(' ').nth(2).is_none() || cell.whole.ends_with(':'))
        && (truth(yes.whole), truth(no.whole)) == (Some(true), Some(false));
    let (yes, no) = (yes.origin.cell?, no.origin.cell?);
    // Alone under a question, they are its options.
    (is_header && yes.column > 0).then_some((yes.table, [yes.column, no.column]))
}

/// A statement with its "V" or "F" beside it, or with a cross under one of them.
fn take_truth(row: &mut [Line], columns: Option<TruthColumns>) -> bool {
    let [statement, last] = row else {
        return false;
    };
    let crossed = || {
        let ((table, columns), cell) = columns.zip(last.origin.cell)?;
        let at = columns.iter().position(|&column| column == cell.column)?;
        (is_cross(last) && cell.table == table).then_some(["V", "F"][at])
    };
    let is_statement = statement.text.split(' ').nth(2).is_some() && statement.is_beside(last);
    let written = || {
        truth(last.whole)
            .map(|_| last.whole)
            .filter(|_| is_statement && last.whole.chars().all(char::is_alphabetic))
    };
    let Some(key) = crossed().or_else(written) else {
        return false;
    };
    statement.kind = Kind::Question;
    *last = last.followed_by(Kind::Key, key);
    true
}
