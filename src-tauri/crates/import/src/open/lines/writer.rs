//! Writing a document's lines as its file is walked.

use std::collections::HashMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use packs::limits;
use percent_encoding::percent_decode_str;
use rules::Picture;

use super::{Cell, Line, Lines, Media, Role, Source};
use crate::ImportError;
use crate::open::styled::{Style, Styled};

pub struct Writer {
    done: Lines,
    /// The line being written. Its role, depth and number are the caller's to set.
    pub line: Line,
    text: Styled,
    /// An automatic number, waiting for its paragraph's first text.
    label: Styled,
    /// The current cell of each open table, the innermost last.
    tables: Vec<Cell>,
    tables_begun: u32,
}

impl Writer {
    pub fn new(source: Source) -> Writer {
        Writer {
            done: Lines {
                source,
                text: Styled::default(),
                lines: Vec::new(),
                media: Vec::new(),
                pictures: HashMap::new(),
            },
            line: Line {
                after_blank: true,
                ..Line::default()
            },
            text: Styled::default(),
            label: Styled::default(),
            tables: Vec::new(),
            tables_begun: 0,
        }
    }

    /// `text` may hold line breaks.
    pub fn write(&mut self, text: &str, style: Style) {
        for (index, piece) in text.split('\n').enumerate() {
            if index > 0 {
                self.break_line();
            }
            match piece.contains('\u{a0}') {
                true => self.text.push(&piece.replace('\u{a0}', " "), style),
                false => self.text.push(piece, style),
            }
        }
    }

    pub fn label(&mut self, label: &str, style: Style) {
        self.label = [(label, style), (" ", style)].into_iter().collect();
    }

    pub fn media(&mut self, media: Media) {
        self.done.media.push((self.done.lines.len(), media));
    }

    /// A picture as the web names it: by an address, which may hold the picture itself.
    pub fn linked_picture(&mut self, address: &str, alt: Option<String>) {
        let address = percent_decode_str(address).decode_utf8_lossy();
        let inline = address
            .strip_prefix("data:")
            .and_then(|data| data.split_once(','));
        let file = match inline {
            Some((_, content)) => {
                let name = format!("imagen {}", self.done.pictures.len() + 1);
                self.done
                    .pictures
                    .insert(name.clone(), from_base64(content));
                name
            }
            None => address.split('?').next().unwrap_or_default().to_owned(),
        };
        self.media(Media::Picture(Picture { file, alt }));
    }

    /// What the current line holds so far.
    pub fn written(&self) -> &str {
        self.text.as_str()
    }

    /// Ends the line. If it is empty, it counts as a blank one.
    pub fn break_line(&mut self) {
        self.line.after_blank = !self.end_line();
        self.line.number += 1;
    }

    /// Ends the line if it holds anything, and tells whether it did.
    pub fn end_line(&mut self) -> bool {
        let (text, done) = (std::mem::take(&mut self.text), &mut self.done);
        let has_media = (done.media.last()).is_some_and(|&(at, _)| at == done.lines.len());
        if text.as_str().trim().is_empty() && !has_media {
            return false;
        }
        // One past the limit is enough for `check` to refuse it.
        if done.lines.len() <= limits::LINES {
            done.text.push("\n", Style::default());
            let start = done.text.as_str().len();
            done.text.append(&std::mem::take(&mut self.label));
            done.text.append(&text);
            done.lines.push(Line {
                range: start..done.text.as_str().len(),
                cell: self.tables.last().copied(),
                ..self.line.clone()
            });
        }
        self.line.after_blank = false;
        true
    }

    /// Ends a paragraph, whose role and number do not pass to the next.
    pub fn end_paragraph(&mut self) {
        self.break_line();
        self.label = Styled::default();
        (self.line.role, self.line.depth) = (Role::Body, 0);
    }

    pub fn begin_table(&mut self) {
        self.end_line();
        self.tables_begun += 1;
        self.tables.push(Cell {
            table: self.tables_begun,
            ..Cell::default()
        });
    }

    pub fn end_table(&mut self) {
        self.end_line();
        self.tables.pop();
    }

    pub fn end_row(&mut self) {
        self.end_line();
        if let Some(cell) = self.tables.last_mut() {
            (cell.row, cell.column) = (cell.row.saturating_add(1), 0);
        }
    }

    /// An empty cell is no blank line.
    pub fn end_cell(&mut self, columns: u32) {
        self.end_line();
        self.line.after_blank = false;
        if let Some(cell) = self.tables.last_mut() {
            cell.column = cell.column.saturating_add(columns.max(1));
        }
    }

    /// Refuses a document that has passed the limits. Cheap enough to call at every step.
    pub fn check(&self) -> Result<(), ImportError> {
        let bytes = self.done.text.weight() + self.text.weight();
        let items = self.done.lines.len().max(self.done.media.len());
        match items > limits::LINES || bytes > limits::CELL_BYTES {
            true => Err(ImportError::TooMuchData),
            false => Ok(()),
        }
    }

    pub fn finish(mut self) -> Result<Lines, ImportError> {
        self.end_line();
        self.check()?;
        Ok(self.done)
    }
}

/// What is not Base64 gives nothing, which is then refused as no picture.
pub fn from_base64(text: &str) -> Vec<u8> {
    let digits: Vec<u8> = text
        .bytes()
        .filter(|digit| !digit.is_ascii_whitespace())
        .collect();
    BASE64_STANDARD.decode(digits).unwrap_or_default()
}
