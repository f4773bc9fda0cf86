//! The second stage: from a document to entries. It knows the shapes of quizzes.

mod document;
pub mod entry;
mod fields;
pub mod gift;
mod h5p;
pub mod illustrated;
pub mod json;
pub mod key;
pub mod labels;
pub mod levels;
pub mod list;
pub mod marks;
mod media;
pub mod moodle;
pub mod shape;
pub mod sheets;
mod styles;
pub mod table;
mod text;
pub mod truth;
mod unread;

use crate::open::Document;
use crate::progress::Progress;
use crate::{ImportError, ImportOptions};
use entry::Reading;
use text::read_text;

pub fn read(
    document: Document,
    options: &ImportOptions,
    progress: &mut Progress,
) -> Result<Reading, ImportError> {
    match document {
        Document::Text(text) => read_text(&text, options, progress),
        Document::Lines(lines) => document::read(lines, options, progress),
        Document::Activity(activity) => h5p::read(activity, progress),
        Document::Sheets(workbook) => sheets::read(workbook, options, progress),
        Document::Tree(root) => json::read(root, options, progress),
    }
}
