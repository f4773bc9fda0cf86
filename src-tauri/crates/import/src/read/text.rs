//! Reading a text by the shape that it turns out to have.

use super::entry::Reading;
use super::shape::{self, TextShape};
use super::{document, gift, json, moodle, table};
use crate::open::tree;
use crate::progress::Progress;
use crate::{ImportError, ImportOptions};

pub fn read_text(
    text: &str,
    options: &ImportOptions,
    progress: &mut Progress,
) -> Result<Reading, ImportError> {
    // Word and web pages leave no-break spaces wherever a reader looks for a plain one.
    let spaced = text.contains('\u{a0}').then(|| text.replace('\u{a0}', " "));
    let text = spaced.as_deref().unwrap_or(text);
    let text = shape::without_declaration(shape::without_code_fence(text));
    match shape::text_shape(text)? {
        TextShape::Json => json::read(tree::parse(text)?, options, progress),
        TextShape::MoodleXml => moodle::read(text, progress),
        TextShape::Gift => gift::read(text, progress),
        TextShape::List => document::read(shape::as_lines(text)?, options, progress),
        TextShape::Table(dialect) => table::read_delimited(text, dialect, options, progress),
    }
}
