//! One line of an exam, and what it has been found to be.

use super::label::{self, Label};
use crate::open::lines::{self, Media, Role};

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub origin: &'a lines::Line,
    pub media: &'a [(usize, Media)],
    /// Its place among the exam's lines, several of which may come from one of the document's.
    pub order: u32,
    pub after_blank: bool,
    /// Greater for a line that is further in.
    pub indent: u8,
    pub whole: &'a str,
    pub label: Label,
    pub is_marked: bool,
    /// What follows its label or its keyword.
    pub text: &'a str,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    /// Surely the start of a question.
    Question,
    FirstOption,
    Option,
    /// The rest of the option, the feedback or the explanation above it.
    More,
    /// What is said to whoever picks the option above it.
    Feedback,
    Key,
    Explanation,
}

impl<'a> Line<'a> {
    /// Another line in the same place, with this text.
    pub fn with(&self, whole: &'a str) -> Line<'a> {
        let head = label::head(whole);
        Line {
            whole,
            label: head.label,
            is_marked: head.is_marked,
            text: head.text,
            kind: Kind::Text,
            ..*self
        }
    }

    /// A line of this kind that was written at the end of this one.
    pub fn followed_by(&self, kind: Kind, text: &'a str) -> Line<'a> {
        Line {
            media: &[],
            after_blank: false,
            whole: text,
            label: Label::None,
            is_marked: false,
            text,
            kind,
            ..*self
        }
    }

    pub fn is_text(&self) -> bool {
        matches!(self.kind, Kind::Text | Kind::Question)
    }

    pub fn is_option(&self) -> bool {
        matches!(self.kind, Kind::FirstOption | Kind::Option)
    }

    pub fn is_code(&self) -> bool {
        self.origin.role == Role::Code
    }

    pub fn is_heading(&self) -> bool {
        self.origin.role == Role::Heading
    }

    pub fn is_picture(&self) -> bool {
        self.whole.is_empty()
    }

    /// Code, a quotation, a picture or a cell: something shown, and not said.
    pub fn is_exhibit(&self) -> bool {
        self.is_code()
            || self.is_picture()
            || self.origin.role == Role::Quote
            || self.origin.cell.is_some() && !self.asks()
    }

    pub fn asks(&self) -> bool {
        !self.is_code() && (self.whole.ends_with('?') || self.whole.contains('¿'))
    }

    /// It asks, or leaves its sentence for the options to end.
    pub fn leads_in(&self) -> bool {
        self.asks() || self.whole.ends_with([':', '…']) || self.whole.ends_with("...")
    }

    pub fn number(&self) -> Option<u32> {
        match self.label {
            Label::Number { value, .. } => Some(value),
            _ => None,
        }
    }

    /// What its letter says, from 0.
    pub fn position(&self) -> Option<usize> {
        match self.label {
            Label::Letter { position, .. } => Some(position.into()),
            _ => None,
        }
    }

    /// Whether it is another cell of the same row.
    pub fn is_beside(&self, other: &Line) -> bool {
        let cells = self.origin.cell.zip(other.origin.cell);
        cells.is_some_and(|(own, other)| own.is_beside(other))
    }
}
