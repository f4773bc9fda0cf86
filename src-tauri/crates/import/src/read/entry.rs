//! What every reader yields: questions as the file gives them, with nothing judged yet.

use std::collections::HashMap;

use packs::{Draft, Fault, Format, PackError, limits};

use super::styles::Styles;
use crate::open::styled::{Style, Styled};
use crate::{ImportColumn, ImportError, ImportFormat, ImportNote, ImportPlace, KeyChoice};

pub struct Entry {
    pub place: ImportPlace,
    /// Its `right` holds the options that the file itself marks.
    pub draft: Draft,
    /// As written, since only the whole file tells what a "2" means.
    pub key: String,
    pub styles: Option<Box<Styles>>,
    /// How each option looks, where the file has styles: the right one may stand out.
    pub looks: Vec<Style>,
    /// The options as plain text, for a key to repeat. Empty unless the draft's became markup.
    pub typed: Vec<String>,
    /// What the question is about, to be shown above it. It is markup if the draft is.
    pub passage: String,
    /// As written, since only the whole file tells the scale.
    pub level: String,
    /// What the reader saw that rules the question out.
    pub fault: Option<Fault>,
    /// Warnings to give if it is imported.
    pub doubts: Vec<String>,
}

impl Entry {
    pub fn new(place: ImportPlace) -> Entry {
        Entry {
            place,
            draft: Draft::default(),
            key: String::new(),
            styles: None,
            looks: Vec::new(),
            typed: Vec::new(),
            passage: String::new(),
            level: String::new(),
            fault: None,
            doubts: Vec::new(),
        }
    }

    /// What a key is compared with.
    pub fn options(&self) -> &[String] {
        match self.typed.is_empty() {
            true => &self.draft.options,
            false => &self.typed,
        }
    }

    /// Keeps the styles of the draft's plain texts, for the judge to write as markup.
    pub fn dress(&mut self, text: &Styled, options: &[Styled], explanation: Option<&Styled>) {
        self.styles = Styles::of(text, options, explanation).map(Box::new);
    }

    /// Rewrites plain texts as the markup that shows the same.
    pub fn make_markup(&mut self) {
        let draft = &mut self.draft;
        if !std::mem::replace(&mut draft.markup, true) {
            self.typed.clone_from(&draft.options);
            let texts = [&mut draft.text, &mut self.passage].into_iter();
            for text in texts
                .chain(&mut draft.options)
                .chain(&mut draft.explanation)
            {
                *text = markup::escape(text);
            }
        }
    }

    /// The first fault found is the one reported.
    pub fn rule_out(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }
}

/// What a file says about its key, besides the values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyHint {
    None,
    /// The format has no key, and marks its right options.
    Marked,
    /// The format or the key's header says how to read it.
    Stated(KeyChoice),
    /// The options are numbered, from 0 or from 1.
    Numbered(KeyChoice),
    /// No header names the key's column, so it may be no key at all.
    Guessed,
}

pub struct Reading {
    pub format: ImportFormat,
    /// The pack format that the file says it has.
    pub declared: Format,
    /// The content of the pictures that are written into it, by the names that entries use.
    pub embedded: HashMap<String, Vec<u8>>,
    pub name: Option<String>,
    pub entries: Vec<Entry>,
    pub key_hint: KeyHint,
    /// The file says that its levels run from 1 to 10, even if it uses only the first.
    pub levels_out_of_ten: bool,
    pub notes: Vec<ImportNote>,
    pub columns: Vec<ImportColumn>,
    pub sheets: Vec<String>,
    pub sheet: Option<usize>,
}

impl Reading {
    pub fn new(format: ImportFormat, key_hint: KeyHint) -> Reading {
        Reading {
            format,
            declared: Format::One,
            embedded: HashMap::new(),
            name: None,
            entries: Vec::new(),
            key_hint,
            levels_out_of_ten: false,
            notes: Vec::new(),
            columns: Vec::new(),
            sheets: Vec::new(),
            sheet: None,
        }
    }

    pub fn push(&mut self, entry: Entry) -> Result<(), ImportError> {
        if self.entries.len() == limits::QUESTIONS {
            return Err(PackError::TooManyQuestions.into());
        }
        self.entries.push(entry);
        Ok(())
    }
}
