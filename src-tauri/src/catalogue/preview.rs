//! An import's preview as the page sees it: a summary, and its long lists a page at a time.

use import::{ImportColumn, ImportNote, ImportPreview, KeyCandidate, KeyChoice};
use serde::Serialize;
use ts_rs::TS;

use super::listing::{ListedQuestion, QuestionPage, Rows};

#[derive(Serialize, TS)]
pub struct ImportSummary {
    pub format: String,
    /// The format in plain words.
    pub read_as: String,
    /// A name to suggest for the pack.
    pub name: Option<String>,
    pub questions: usize,
    pub skipped: usize,
    pub notes: usize,
    pub first_warning: Option<Remark>,
    pub key: Option<KeyChoice>,
    /// Whether nothing can be listed until one of `key_candidates` is chosen.
    pub needs_key: bool,
    pub key_candidates: Vec<KeyCandidate>,
    pub columns: Vec<ImportColumn>,
    pub sheets: Vec<String>,
    pub sheet: Option<usize>,
}

/// A note, or why a question was left out.
#[derive(Serialize, TS)]
pub struct Remark {
    /// Such as "fila 7". None when it is about the whole file.
    pub place: Option<String>,
    /// The start of the question that was left out.
    pub excerpt: Option<String>,
    pub message: String,
    pub warning: bool,
    /// The position of the imported question that a note is about.
    pub question: Option<usize>,
}

#[derive(Serialize, TS)]
pub struct RemarkPage {
    pub total: usize,
    pub rows: Vec<Remark>,
}

impl From<&ImportPreview> for ImportSummary {
    fn from(preview: &ImportPreview) -> ImportSummary {
        let first_warning = preview.notes.iter().find(|note| note.warning);
        ImportSummary {
            format: preview.format.to_string(),
            read_as: preview.format.in_plain_words(),
            name: preview.name.clone(),
            questions: preview.questions.len(),
            skipped: preview.skipped.len(),
            notes: preview.notes.len(),
            first_warning: first_warning.map(|note| Remark::of(note, preview)),
            key: preview.key,
            needs_key: preview.needs_key(),
            key_candidates: preview.key_candidates.clone(),
            columns: preview.columns.clone(),
            sheets: preview.sheets.clone(),
            sheet: preview.sheet,
        }
    }
}

impl Remark {
    fn of(note: &ImportNote, preview: &ImportPreview) -> Remark {
        Remark {
            place: note.place.map(|place| place.to_string()),
            excerpt: None,
            message: note.message.clone(),
            warning: note.warning,
            question: note
                .place
                .and_then(|place| preview.places.binary_search(&place).ok()),
        }
    }
}

impl QuestionPage {
    pub fn previewed(preview: &ImportPreview, rows: Rows) -> QuestionPage {
        let listed = |(position, question)| ListedQuestion::new(position, question);
        QuestionPage {
            total: preview.questions.len(),
            rows: rows.of(&preview.questions).map(listed).collect(),
        }
    }
}

impl RemarkPage {
    pub fn skipped(preview: &ImportPreview, rows: Rows) -> RemarkPage {
        let remarks = rows.of(&preview.skipped).map(|(_, skipped)| Remark {
            place: Some(skipped.place.to_string()),
            excerpt: Some(skipped.text.clone()),
            message: skipped.reason.clone(),
            warning: true,
            question: None,
        });
        RemarkPage {
            total: preview.skipped.len(),
            rows: remarks.collect(),
        }
    }

    pub fn notes(preview: &ImportPreview, rows: Rows) -> RemarkPage {
        let remarks = rows
            .of(&preview.notes)
            .map(|(_, note)| Remark::of(note, preview));
        RemarkPage {
            total: preview.notes.len(),
            rows: remarks.collect(),
        }
    }
}
