//! Finding the columns that a question cannot be answered without: its passage and its code.

use packs::text::compact;

use super::heading::{Heading, Sense};
use super::sample::Sample;
use crate::ColumnRole;

pub fn assign(roles: &mut [ColumnRole], headings: &[Heading], sample: &Sample) {
    let asks = |column| sample.is_most(sample.question_marks(column));
    let is_prose =
        |column| sample.mostly_when_filled(column, |cell| cell.matches(' ').count() >= 3);
    // Of "Enunciado" and "Pregunta", the longer may only set the scene.
    if let Some(longer) = question(roles).filter(|&column| !asks(column))
        && let Some(asking) = (0..headings.len())
            .find(|&column| headings[column].sense == Sense::Question && asks(column))
    {
        roles.swap(longer, asking);
    }
    let has_plain_question = question(roles).is_some_and(asks);
    let free = (0..roles.len())
        .filter(|&column| roles[column] == ColumnRole::Ignored)
        .collect::<Vec<_>>();
    let passage = free.iter().copied().find(|&column| {
        let may_be = match headings[column].sense {
            Sense::Passage => true,
            Sense::Question => has_plain_question && !asks(column),
            Sense::Text => compact(&headings[column].title).starts_with("text") && !asks(column),
            _ => false,
        };
        may_be && is_prose(column)
    });
    let is_program = |cell: &str| {
        cell.contains(['(', '=', ';', '<', '{', '\n']) || cell.matches(' ').count() >= 2
    };
    let code = free.into_iter().find(|&column| {
        headings[column].sense == Sense::Code && sample.mostly_when_filled(column, is_program)
    });
    for (column, role) in [(passage, ColumnRole::Passage), (code, ColumnRole::Code)] {
        if let Some(column) = column {
            roles[column] = role;
        }
    }
}

fn question(roles: &[ColumnRole]) -> Option<usize> {
    roles.iter().position(|&role| role == ColumnRole::Question)
}
