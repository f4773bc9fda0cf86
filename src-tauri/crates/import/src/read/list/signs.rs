//! How much a text looks like a list of questions.

use super::label::Label;
use super::line::{Kind, Line};
use crate::open::lines::Lines;
use crate::read::marks;
use crate::read::truth::truth;

#[derive(Default)]
pub struct Signs {
    /// Lines that are options by their label or their mark.
    pub options: usize,
    has_keys: bool,
    /// A key follows a labelled option, as in no other format.
    pub is_aiken: bool,
}

impl Signs {
    pub fn in_document(document: &Lines) -> Signs {
        let mut signs = Signs::default();
        for section in super::sections(document).unwrap_or_default() {
            // A mark stands for its question's other options, which show no sign of their own.
            let weight = |line: &Line| match line.is_option() {
                true if marks::is_marked(line.whole) && line.position().is_none() => 4,
                true if line.label != Label::None => 1,
                _ => 0,
            };
            signs.options += section.lines.iter().map(weight).sum::<usize>();
            signs.has_keys |= !section.sheet.is_empty();
            for pair in section
                .lines
                .windows(2)
                .filter(|pair| pair[1].kind == Kind::Key)
            {
                signs.has_keys |= pair[0].is_option() || truth(pair[1].text).is_some();
                signs.is_aiken |= pair[0].is_option() && pair[0].label != Label::None;
            }
        }
        signs
    }

    pub fn is_list(&self) -> bool {
        self.has_keys || self.options > 1
    }
}
