//! What there is to say at one moment: the lines that would fit, and the facts that fill them.

use std::ops::RangeInclusive;

use super::lines::Lines;
use crate::text::in_thousands;

const RIGHT_TO_LEFT: [RangeInclusive<char>; 3] = [
    '\u{590}'..='\u{8ff}',
    '\u{fb1d}'..='\u{fdff}',
    '\u{fe70}'..='\u{fefc}',
];

#[derive(Debug, Default)]
pub(super) struct Remark {
    /// The most telling first.
    pub groups: Vec<Lines>,
    /// Whether silence would be worse than a line that has been heard before.
    pub is_owed: bool,
    facts: Vec<(&'static str, String)>,
}

impl Remark {
    pub fn or(mut self, lines: Lines) -> Remark {
        self.groups.push(lines);
        self
    }

    pub fn or_if(self, fits: bool, lines: Lines) -> Remark {
        if fits { self.or(lines) } else { self }
    }

    /// These lines come before all that it has.
    pub fn first_if(mut self, fits: bool, lines: Lines) -> Remark {
        if fits {
            self.groups.insert(0, lines);
        }
        self
    }

    pub fn owed(mut self) -> Remark {
        self.is_owed = true;
        self
    }

    /// What `{name}` stands for in a line.
    pub fn with(mut self, name: &'static str, fact: impl ToString) -> Remark {
        self.facts.push((name, fact.to_string()));
        self
    }

    /// A user's words, which keep their own direction in the sentence.
    pub fn with_text(self, name: &'static str, text: &str) -> Remark {
        self.with(name, isolated(text))
    }

    /// Written as the pages write it: 1000, but 32 000.
    pub fn with_amount(self, name: &'static str, amount: i64, unit: &str) -> Remark {
        let digits = match amount {
            ..10_000 => amount.to_string(),
            _ => in_thousands(amount),
        };
        let unit = match (amount, unit) {
            (1, "puntos") => "punto",
            _ => unit,
        };
        self.with(name, format!("{digits}\u{a0}{}", isolated(unit)))
    }

    /// In one pass, so that a player called "{prize}" stays so.
    pub fn worded(&self, line: &str) -> String {
        let fill = |part: &str| {
            let name = part.strip_prefix('{')?.strip_suffix('}')?;
            let (_, fact) = self.facts.iter().rfind(|(known, _)| *known == name)?;
            Some(fact.as_str())
        };
        let parts = line.split_inclusive('}').flat_map(|piece| {
            let (words, gap) = piece.split_at(piece.find('{').unwrap_or(piece.len()));
            [words, fill(gap).unwrap_or(gap)]
        });
        parts.collect()
    }
}

fn isolated(text: &str) -> String {
    let runs_leftwards = |letter| RIGHT_TO_LEFT.iter().any(|script| script.contains(&letter));
    if text.chars().any(runs_leftwards) {
        format!("\u{2068}{text}\u{2069}")
    } else {
        text.to_owned()
    }
}
