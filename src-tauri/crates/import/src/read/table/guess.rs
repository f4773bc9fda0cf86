//! Giving each column its role in a table with no header.

use super::layout::{Layout, column_name};
use super::sample::{BY_LETTER_OR_TEXT, IN_ANY_WAY, Sample};
use crate::{ColumnRole, ImportNote, KeyChoice};

pub fn layout(width: usize, sample: &Sample) -> Layout {
    let mut layout = Layout::new(vec![ColumnRole::Ignored; width]);
    let Some(question) = question_column(width, sample) else {
        return layout;
    };
    layout.roles[question] = ColumnRole::Question;

    let after: Vec<usize> = (question + 1..width)
        .filter(|&column| sample.length(column) > 0)
        .collect();
    let is_shared = options_share_a_cell(sample, &after);
    let (asking, is_whole) = (
        [question],
        sample.holds_whole_questions(question) && after.len() < 4,
    );
    let found = match is_shared {
        _ if is_whole => (after.iter())
            .find(|&&key| fits(sample, key, &asking, IN_ANY_WAY))
            .map(|&key| (&after[..0], key)),
        true => after[1..]
            .iter()
            .find(|&&key| fits(sample, key, &after[..1], IN_ANY_WAY))
            .map(|&key| (&after[..1], key)),
        false => key_after_options(sample, &after)
            .or_else(|| key_before_options(sample, question, &after)),
    };
    let usual = &after[..after.len().min(if is_shared { 1 } else { 4 })];
    let options = found.map_or(usual, |(options, _)| options);
    layout.assign_options(if is_whole { &[] } else { options });

    if let Some((_, key)) = found {
        layout.roles[key] = ColumnRole::Key;
        layout.notes.push(ImportNote {
            // A level or a count of points looks just like a numeric key.
            warning: sample.is_numeric(key),
            ..ImportNote::plain(format!(
                "La tabla no tiene cabecera: \
                 se ha tomado la columna {} como la que indica la correcta.",
                column_name(key)
            ))
        });
    }
    layout
}

/// The column that asks, or else the first with long texts: an explanation comes later.
fn question_column(width: usize, sample: &Sample) -> Option<usize> {
    let asking = (0..width)
        .rev()
        .max_by_key(|&column| sample.question_marks(column))?;
    if sample.is_most(sample.question_marks(asking) * 2) {
        return Some(asking);
    }
    let longest = (0..width.saturating_sub(2))
        .map(|column| sample.length(column))
        .max()?;
    (0..width).find(|&column| sample.length(column) * 2 > longest && !sample.is_numeric(column))
}

/// One option may be a list too ("rojo, verde, azul"), but then others follow it.
fn options_share_a_cell(sample: &Sample, columns: &[usize]) -> bool {
    let holds_several = |index: usize| {
        columns
            .get(index)
            .is_some_and(|&column| sample.holds_several_options(column))
    };
    let has_four_and_a_key =
        || columns.len() > 4 && fits(sample, columns[4], &columns[..4], BY_LETTER_OR_TEXT);
    holds_several(0) && !holds_several(1) && !has_four_and_a_key()
}

/// The first column that fits as the key to those before it.
fn key_after_options<'a>(sample: &Sample, columns: &'a [usize]) -> Option<(&'a [usize], usize)> {
    (2..columns.len()).find_map(|before| {
        let key = columns[before];
        // What lies between the fourth option and the key is an option only if the key says so.
        let counts = before.min(4)..=before.min(6);
        let count = counts
            .rev()
            .max_by_key(|&count| sample.fit(key, &columns[..count], IN_ANY_WAY))?;
        let options = &columns[..count];
        let choices = if before < 4 {
            choices_beside(sample, options)
        } else {
            IN_ANY_WAY
        };
        let looks_like_an_option = before < 4 && sample.mostly(columns[0], |cell| cell.len() == 1);
        (!looks_like_an_option && fits(sample, key, options, choices)).then_some((options, key))
    })
}

/// The key right after the question, or a letter before it.
fn key_before_options<'a>(
    sample: &Sample,
    question: usize,
    after: &'a [usize],
) -> Option<(&'a [usize], usize)> {
    let next = after
        .get(1..5)
        .filter(|options| fits(sample, after[0], options, choices_beside(sample, options)));
    next.map(|options| (options, after[0])).or_else(|| {
        let options = after.get(..4)?;
        (0..question)
            .find(|&key| fits(sample, key, options, BY_LETTER_OR_TEXT))
            .map(|key| (options, key))
    })
}

/// Beside options that are numbers, one more small number is likelier an option than a key.
fn choices_beside(sample: &Sample, options: &[usize]) -> &'static [KeyChoice] {
    if options.iter().any(|&option| sample.is_numeric(option)) {
        BY_LETTER_OR_TEXT
    } else {
        IN_ANY_WAY
    }
}

fn fits(sample: &Sample, key: usize, options: &[usize], choices: &[KeyChoice]) -> bool {
    sample.is_most(sample.fit(key, options, choices))
}
