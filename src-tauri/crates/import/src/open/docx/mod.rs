//! Word's `.docx`. Each paragraph is parsed whole and then written out, with its look from
//! `styles`, its number from `numbering` and its equations from `math`.

mod numbering;
mod paragraph;
mod styles;

use std::collections::HashMap;

use super::archive::Archive;
use super::element::Gatherer;
use super::lines::{Lines, Source, Writer};
use super::xml::{Step, attribute};
use crate::ImportError;
use crate::progress::Progress;
use numbering::Numbering;
use styles::Styles;

/// Word on the web gives the second name.
const MAIN_PARTS: [&str; 2] = ["word/document.xml", "word/document2.xml"];

struct Word {
    styles: Styles,
    numbering: Numbering,
    /// The path in the ZIP for each id.
    related: HashMap<String, String>,
    writer: Writer,
}

pub fn main_part(archive: &Archive) -> Option<&'static str> {
    MAIN_PARTS.into_iter().find(|part| archive.has(part))
}

pub fn open(
    archive: &mut Archive,
    part: &str,
    progress: &mut Progress,
) -> Result<Lines, ImportError> {
    let mut word = Word {
        styles: Styles::open(archive, progress)?,
        numbering: Numbering::open(archive, progress)?,
        related: archive.relationships(part, progress)?,
        writer: Writer::new(Source::Word),
    };
    let mut gatherer = Gatherer::default();
    let mut columns = 1;
    archive.walk(part, progress, |step, path| {
        let is_outside = !gatherer.is_gathering();
        let name = path.last().map_or("", String::as_str);
        if let Some(paragraph) = gatherer.step(&step, path, &["p"])? {
            word.paragraph(&paragraph);
        } else if is_outside {
            match (step, name) {
                (Step::Open(_), "tbl") => word.writer.begin_table(),
                (Step::Open(span), "gridSpan") => {
                    columns = attribute(span, "val").map_or(1, |span| span.parse().unwrap_or(1));
                }
                (Step::Open(shade), "shd") if path.iter().any(|name| name == "tcPr") => {
                    word.styles.shade_cell(attribute(shade, "fill").as_deref());
                }
                (Step::Close, "tc") => {
                    word.styles.shade_cell(None);
                    word.writer.end_cell(std::mem::replace(&mut columns, 1));
                }
                (Step::Close, "tr") => word.writer.end_row(),
                (Step::Close, "tbl") => word.writer.end_table(),
                _ => {}
            }
        }
        word.writer.check()
    })?;
    Ok(word.writer.finish()?.without_uniform_code())
}
