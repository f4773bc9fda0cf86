//! Telling a header from a question whose options happen to be "Q", "A" or "Pregunta".

use std::mem::discriminant;

use packs::text::compact;

use super::heading::{Heading, Label, Sense};
use crate::open::grid::Row;
use crate::read::labels::letter_position;

pub fn headings<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<Heading> {
    let mut headings: Vec<_> = cells.map(|cell| Heading::new(cell.trim())).collect();
    in_context(&mut headings);
    headings
}

pub fn is_header(cells: &[impl AsRef<str>]) -> bool {
    score(&headings(cells.iter().map(AsRef::as_ref))) > 0
}

/// How many columns a row names, or 0 if it is no header.
pub fn score(headings: &[Heading]) -> usize {
    let count = |test: fn(&Heading) -> bool| headings.iter().filter(|one| test(one)).count();
    let asks = |heading: &Heading| heading.title.contains('?') && !heading.is_key();
    let names_question = |heading: &Heading| {
        matches!(heading.sense, Sense::Question | Sense::Text)
            && (heading.title.len() > 1 || is_one_series(headings))
    };
    // Whatever follows a question is likelier its options than a header.
    let has_question = (headings.iter())
        .take_while(|heading| !asks(heading))
        .any(names_question);
    let options = count(Heading::is_option);
    let keys = count(|heading| heading.is_key() && heading.label.is_none());
    let has_shared_options = count(|heading| heading.sense == Sense::Options) > 0;
    let names_the_rest =
        (options >= 3 || has_shared_options) && keys > 0 && !headings.iter().any(asks);
    if has_question && options + keys > 0 || names_the_rest {
        count(|heading| heading.sense != Sense::Unknown)
    } else {
        0
    }
}

/// Among questions, a header must name little else, and a set of options as no question would.
pub fn is_full_header(row: &Row) -> bool {
    let found = headings(row.texts());
    let known = found.iter().filter(|one| one.sense != Sense::Unknown);
    let options: Vec<&Heading> = found.iter().filter(|one| one.is_option()).collect();
    !row.texts().any(|cell| cell.contains('?'))
        && known.count() * 4 > row.filled() * 3
        && (options.len() >= 3 || options.iter().any(|one| one.sense == Sense::Options))
        && is_one_series(&found)
        && score(&found) > 0
}

/// The options' labels are all letters or all numbers, with none twice and none far off.
fn is_one_series(headings: &[Heading]) -> bool {
    let options = headings.iter().filter(|one| one.is_option());
    let labels: Vec<Label> = options.filter_map(|one| one.label).collect();
    labels.iter().enumerate().all(|(at, label)| {
        let (Label::Letter(value) | Label::Number(value)) = *label;
        discriminant(label) == discriminant(&labels[0])
            && !labels[..at].contains(label)
            && value <= labels.len() + usize::from(matches!(label, Label::Number(_)))
    })
}

/// What only its neighbours tell of a name: "Q_1", "Q_2" and "Q_3" are options, and "Respuestas"
/// beside options is their key.
pub fn in_context(headings: &mut [Heading]) {
    if !headings
        .iter()
        .any(|one| one.is_option() && !one.names_answers())
    {
        let series = (0..headings.len()).map(|start| (start, series(&headings[start..])));
        if let Some((start, labels)) = series.into_iter().find(|(_, labels)| labels.len() >= 3) {
            for (heading, label) in headings[start..].iter_mut().zip(labels) {
                (heading.sense, heading.label) = (Sense::Option, Some(label));
            }
        }
    }
    let labelled = headings
        .iter()
        .filter(|one| one.is_option() && one.label.is_some());
    if labelled.count() >= 2 {
        for heading in headings.iter_mut().filter(|one| one.names_answers()) {
            heading.sense = Sense::Answer;
        }
    }
}

/// The labels of the unknown names at the start that differ only in a rising number or letter.
fn series(headings: &[Heading]) -> Vec<Label> {
    let parts = |heading: &Heading| {
        let is_short = heading.sense == Sense::Unknown && heading.title.len() <= 20;
        let mut stem = is_short.then(|| compact(&heading.title))?;
        let last = stem.pop()?;
        let number = last.to_digit(10).map(|digit| Label::Number(digit as usize));
        let label = number.or(letter_position(last).map(Label::Letter))?;
        Some((stem, label))
    };
    let mut found = headings.iter().map_while(parts).peekable();
    let Some((stem, Label::Letter(0) | Label::Number(1))) = found.peek().cloned() else {
        return Vec::new();
    };
    if !matches!(
        Heading::new(&stem).sense,
        Sense::Unknown | Sense::Question | Sense::Text
    ) {
        return Vec::new();
    }
    let follows = |(at, (own, label)): (usize, (String, Label))| {
        let is_next = [Label::Letter(at), Label::Number(at + 1)].contains(&label);
        (own == stem && is_next).then_some(label)
    };
    found.enumerate().map_while(follows).collect()
}
