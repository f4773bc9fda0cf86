//! What a table's headers say about how to read its key.

use packs::text::compact;

use super::heading::{Heading, Label};
use super::layout::Layout;
use crate::read::entry::KeyHint;
use crate::{ColumnRole, KeyChoice};

pub fn from_headings(headings: &[Heading], layout: &Layout) -> KeyHint {
    let Some(key) = layout
        .column(ColumnRole::Key)
        .map(|column| &headings[column])
    else {
        return KeyHint::None;
    };
    let options = layout.columns(ColumnRole::Option);
    let mut labels = options.iter().map(|&column| headings[column].label);
    let is_numbered = !options.is_empty()
        && labels
            .clone()
            .all(|label| matches!(label, Some(Label::Number(_))));
    let name = compact(&key.title);
    let says = |words: &[&str]| words.iter().any(|word| name.contains(word));
    // An index counts from 0 as often as not, whatever the options are called.
    let is_index = says(&["index", "indice", "idx"]);

    if says(&["letra", "letter"]) {
        KeyHint::Stated(KeyChoice::Letter)
    } else if key.mentions_range("0", "3")
        || is_numbered && labels.any(|label| label == Some(Label::Number(0)))
    {
        KeyHint::Numbered(KeyChoice::From0)
    } else if key.mentions_range("1", "4") || is_numbered && is_quiz_site_template(headings) {
        KeyHint::Stated(KeyChoice::From1)
    } else if is_numbered && !is_index {
        KeyHint::Numbered(KeyChoice::From1)
    } else {
        KeyHint::None
    }
}

/// Kahoot, Blooket and Quizizz all count their key from 1.
fn is_quiz_site_template(headings: &[Heading]) -> bool {
    const SIGNS: [&str; 3] = ["timelimit", "timeinseconds", "questiontype"];
    let mut names = headings.iter().map(|heading| compact(&heading.title));
    names.any(|name| SIGNS.iter().any(|sign| name.starts_with(sign)))
}
