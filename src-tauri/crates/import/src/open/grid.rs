//! The cells of a table, kept within the limits as they arrive.

use packs::{PackError, limits};

use super::delimited::Typing;
use super::styled::{Style, Styled};
use crate::ImportError;

/// Room for titles and headers above the most questions allowed.
const MOST_ROWS: usize = limits::QUESTIONS + 1000;

/// A cell is cut here, far past the longest text that a question may have.
const LONGEST_CELL: usize = 32 * 1024;

/// A row with something in it. Blank rows are never stored, so a sparse sheet costs nothing.
#[derive(Clone)]
pub struct Row {
    /// From 1, as the user's program shows it.
    pub number: usize,
    pub cells: Vec<Styled>,
    pub typing: Typing,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", Styled::as_str)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(Styled::as_str)
    }

    pub fn filled(&self) -> usize {
        self.texts().filter(|cell| !cell.is_empty()).count()
    }
}

/// What lay past the limits or cannot be read, and was passed over.
#[derive(Clone, Copy, Default)]
pub struct Unread {
    pub sheets: bool,
    pub columns: bool,
    /// Of a JSON question.
    pub fields: bool,
    /// Those inside an XLSX's cells, and any in an XLS.
    pub pictures: bool,
}

/// Gathers the rows of one sheet after another, counting all of them against the limits.
#[derive(Default)]
pub struct Grid {
    rows: Vec<Row>,
    cells: usize,
    bytes: usize,
    pub unread: Unread,
}

impl Grid {
    /// Rows come in order, and columns count from 0.
    pub fn set(&mut self, number: usize, column: usize, text: &str) -> Result<(), ImportError> {
        self.put(number, column, Styled::plain(clipped(text)))
    }

    pub fn set_styled(
        &mut self,
        number: usize,
        column: usize,
        text: &Styled,
    ) -> Result<(), ImportError> {
        let cell = text.part(clipped(text.as_str()));
        self.bytes += cell.runs().skip(1).count() * size_of::<Style>();
        self.put(number, column, cell)
    }

    fn put(&mut self, number: usize, column: usize, cell: Styled) -> Result<(), ImportError> {
        let length = cell.as_str().len();
        if length == 0 || column >= limits::COLUMNS {
            self.unread.columns |= length > 0;
            return Ok(());
        }
        if self.rows.last().is_none_or(|row| row.number != number) {
            if self.rows.len() == MOST_ROWS {
                return Err(PackError::TooManyQuestions.into());
            }
            let usual_width = self.rows.last().map_or(0, |row| row.cells.len());
            self.rows.push(Row {
                number,
                cells: Vec::with_capacity(usual_width),
                typing: Typing::default(),
            });
        }
        let last = self.rows.len() - 1;
        let cells = &mut self.rows[last].cells;
        self.cells += (column + 1).saturating_sub(cells.len()).max(1);
        self.bytes += length;
        if self.cells > limits::CELLS || self.bytes > limits::CELL_BYTES {
            return Err(ImportError::TooMuchData);
        }
        cells.resize_with(cells.len().max(column + 1), Styled::default);
        cells[column] = cell;
        Ok(())
    }

    pub fn set_typing(&mut self, number: usize, typing: Typing) {
        if let Some(row) = self.rows.last_mut().filter(|row| row.number == number) {
            row.typing = typing;
        }
    }

    pub fn take_rows(&mut self) -> Vec<Row> {
        std::mem::take(&mut self.rows)
    }
}

pub fn clipped(text: &str) -> &str {
    text[..text.floor_char_boundary(LONGEST_CELL)].trim()
}
