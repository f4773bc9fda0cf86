//! A cell that holds a question and, after it, its labelled options.

use crate::read::labels::{Labelled, lettered, numbered, split_inline};

/// The question and its options without their labels, all cut from `cell`.
pub fn split(cell: &str) -> Option<(&str, Vec<&str>)> {
    let by_number = |piece| {
        let label = numbered(piece)?;
        let value = label.value.checked_sub(1)?;
        Some(Labelled { value, ..label })
    };
    // "La capital es: a) Lima b) Quito" has no question mark to end at.
    let lines = cell.lines().flat_map(|line| {
        let first = [" a) ", " A) "].iter().find_map(|label| line.find(label));
        let (before, after) = line.split_at(first.unwrap_or(0));
        [before.trim(), after.trim()]
    });
    let pieces: Vec<&str> = lines
        .filter(|line| !line.is_empty())
        .flat_map(split_inline)
        .collect();
    labelled(cell, &pieces, lettered).or_else(|| labelled(cell, &pieces, by_number))
}

/// An option may run over several lines.
fn labelled<'a>(
    cell: &'a str,
    pieces: &[&'a str],
    label_of: impl Fn(&'a str) -> Option<Labelled<'a>>,
) -> Option<(&'a str, Vec<&'a str>)> {
    let offset = |part: &str| part.as_ptr().addr() - cell.as_ptr().addr();
    let is_first = |piece: &&'a str| label_of(piece).is_some_and(|label| label.value == 0);
    let first = pieces.iter().rposition(is_first).filter(|&at| at > 0)?;
    let mut spans: Vec<(usize, usize)> = Vec::new();
    for &piece in &pieces[first..] {
        let end = offset(piece) + piece.len();
        match label_of(piece) {
            Some(label) if label.value == spans.len() => spans.push((offset(label.text), end)),
            // With a label out of turn, a key would name the wrong option.
            Some(label) if label.closer == ')' => return None,
            _ => spans.last_mut()?.1 = end,
        }
    }
    let option =
        |&(start, end): &(usize, usize)| cell[start..end].trim().trim_end_matches([',', ';']);
    let question = cell[..offset(pieces[first])].trim_end();
    (spans.len() >= 2).then(|| (question, spans.iter().map(option).collect()))
}
