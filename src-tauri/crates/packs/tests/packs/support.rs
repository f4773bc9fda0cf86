//! What several groups of tests share.

use packs::Draft;
use rules::Question;

/// A draft whose first option is right.
pub fn draft(text: &str, options: &[&str]) -> Draft {
    let options = options.iter().map(ToString::to_string).collect();
    Draft {
        text: text.to_owned(),
        options,
        right: vec![0],
        ..Draft::default()
    }
}

pub fn question(text: &str) -> Question {
    draft(text, &["Uno", "Dos", "Tres", "Cuatro"])
        .check()
        .unwrap()
}
