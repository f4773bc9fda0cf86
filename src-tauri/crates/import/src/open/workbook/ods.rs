//! ODS, read straight from its XML. It stores each cell's text as shown, which calamine drops for
//! numbers, and it repeats rows and cells by a count, which calamine would write out in memory.

use packs::limits;
use quick_xml::events::BytesStart;

use super::{Placed, Sheet, Workbook};
use crate::open::archive::Archive;
use crate::open::element::Gatherer;
use crate::open::formatting::Formatting;
use crate::open::grid::{Grid, clipped};
use crate::open::odt::styles::Styles;
use crate::open::styled::{Kind, Style, Styled};
use crate::open::xml::{Step, attribute};
use crate::progress::Progress;
use crate::{ImportError, ImportFormat};

pub fn open(archive: &mut Archive, progress: &mut Progress) -> Result<Workbook, ImportError> {
    let mut book = Book::default();
    archive.walk("styles.xml", progress, |step, path| {
        book.gather_style(&step, path)
    })?;
    if !archive.walk("content.xml", progress, |step, path| book.visit(step, path))? {
        return Err(ImportError::damaged_workbook());
    }
    Ok(Workbook {
        format: ImportFormat::Ods,
        sheets: book.sheets,
        unread: book.grid.unread,
    })
}

#[derive(Default)]
struct Book {
    gatherer: Gatherer,
    styles: Styles,
    sheets: Vec<Sheet>,
    grid: Grid,
    sheet: Sheet,
    /// What each column's cells have, unless they name a style.
    column_styles: Vec<Formatting>,
    rows_above: usize,
    row_repeats: usize,
    /// The filled cells of the current row, with their columns.
    row: Vec<(usize, Styled)>,
    column: usize,
    cell: Cell,
}

#[derive(Default)]
struct Cell {
    text: Styled,
    /// For when the file does not store its text.
    value: Option<String>,
    formatting: Option<Formatting>,
    spans: Vec<Formatting>,
    repeats: usize,
    /// The row in which its latest drawing ends.
    drawn_to: usize,
}

impl Book {
    fn gather_style(&mut self, step: &Step, path: &[String]) -> Result<(), ImportError> {
        let style = self.gatherer.step(step, path, &["style"])?;
        style.map_or(Ok(()), |style| self.styles.add(&style))
    }

    fn visit(&mut self, step: Step, path: &[String]) -> Result<(), ImportError> {
        let is_inside = |name: &str| path.iter().any(|open| open == name);
        if path.get(1).is_some_and(|part| part == "automatic-styles") {
            return self.gather_style(&step, path);
        }
        let name = path.last().map_or("", String::as_str);
        // A comment or a drawing has paragraphs too.
        if name != "image" && name != "frame" && is_inside("frame") || is_inside("annotation") {
            return Ok(());
        }
        match (step, name) {
            (Step::Open(table), "table") => {
                self.sheet.name = attribute(table, "name").unwrap_or_default();
                self.column_styles.clear();
                self.rows_above = 0;
            }
            (Step::Open(column), "table-column") => {
                let formatting = self.formatting(column, "default-cell-style-name");
                let count = repeats(column, "number-columns-repeated");
                let width = self.column_styles.len().saturating_add(count);
                (self.column_styles)
                    .resize(width.min(limits::COLUMNS), formatting.unwrap_or_default());
            }
            (Step::Open(row), "table-row") => {
                (self.column, self.row_repeats) = (0, repeats(row, "number-rows-repeated"));
            }
            (Step::Open(cell), "table-cell" | "covered-table-cell") => {
                self.cell = Cell {
                    value: ["value", "string-value", "date-value"]
                        .iter()
                        .find_map(|name| attribute(cell, name)),
                    formatting: self.formatting(cell, "style-name"),
                    repeats: repeats(cell, "number-columns-repeated"),
                    ..Cell::default()
                };
            }
            (Step::Open(span), "span") => {
                let own = self.formatting(span, "style-name");
                self.cell.spans.push(own.unwrap_or_default());
            }
            (Step::Close, "span") => _ = self.cell.spans.pop(),
            (Step::Open(_), "p") if self.cell.text.as_str().is_empty() => {}
            (Step::Open(_), "p" | "line-break") => self.write("\n")?,
            (Step::Open(spaces), "s") => self.write(&" ".repeat(repeats(spaces, "c").min(40)))?,
            (Step::Open(_), "tab") => self.write("\t")?,
            (Step::Text(text), _) if is_inside("p") => self.write(text)?,
            (Step::Open(frame), "frame") => {
                let end = attribute(frame, "end-cell-address").unwrap_or_default();
                let row = end.rsplit(|sign: char| !sign.is_ascii_digit()).next();
                self.cell.drawn_to = row.and_then(|row| row.parse().ok()).unwrap_or(0);
            }
            (Step::Open(image), "image") => self.place(image, is_inside("table-row"))?,
            (Step::Close, "table-cell" | "covered-table-cell") => self.finish_cell()?,
            (Step::Close, "table-row") => self.finish_row()?,
            (Step::Close, "table") if self.sheets.len() < limits::SHEETS => {
                self.sheet.rows = self.grid.take_rows();
                self.sheets.push(std::mem::take(&mut self.sheet));
            }
            (Step::Close, "table") => self.grid.unread.sheets = true,
            _ => {}
        }
        Ok(())
    }

    fn formatting(&self, element: &BytesStart, name: &str) -> Option<Formatting> {
        attribute(element, name).map(|style| self.styles.formatting(Some(&style)))
    }

    fn write(&mut self, text: &str) -> Result<(), ImportError> {
        let of_column = self.column_styles.get(self.column).copied();
        let base = self.cell.formatting.or(of_column).unwrap_or_default();
        let spans = self.cell.spans.iter();
        let style = spans.fold(base, |outer, span| span.over(outer)).style();
        // A sheet's font says nothing of code.
        let kind = Kind::Prose;
        self.cell.text.push(text, Style { kind, ..style });
        let fits = self.cell.text.weight() <= limits::CELL_BYTES;
        fits.then_some(()).ok_or(ImportError::TooMuchData)
    }

    fn place(&mut self, image: &BytesStart, is_in_row: bool) -> Result<(), ImportError> {
        let row = self.rows_above.saturating_add(1);
        self.sheet.pictures.push(Placed {
            row: is_in_row.then_some(row),
            column: self.column,
            overflows: self.cell.drawn_to.saturating_sub(1) > row,
            file: attribute(image, "href").unwrap_or_default(),
        });
        let fits = self.sheet.pictures.len() <= limits::QUESTIONS;
        fits.then_some(()).ok_or(ImportError::TooMuchData)
    }

    fn finish_cell(&mut self) -> Result<(), ImportError> {
        if let Some(value) = self.cell.value.take()
            && self.cell.text.as_str().trim().is_empty()
        {
            self.write(&value)?;
        }
        let end = self.column.saturating_add(self.cell.repeats);
        if !self.cell.text.as_str().trim().is_empty() {
            self.grid.unread.columns |= end > limits::COLUMNS;
            let text = self.cell.text.part(clipped(self.cell.text.as_str()));
            let columns = self.column..end.min(limits::COLUMNS);
            self.row
                .extend(columns.map(|column| (column, text.clone())));
        }
        self.column = end;
        Ok(())
    }

    /// A sheet ends with a million repeats of a blank row, which must cost nothing.
    fn finish_row(&mut self) -> Result<(), ImportError> {
        for copy in (1..=self.row_repeats).take_while(|_| !self.row.is_empty()) {
            for (column, text) in &self.row {
                (self.grid).set_styled(self.rows_above.saturating_add(copy), *column, text)?;
            }
        }
        self.row.clear();
        self.rows_above = self.rows_above.saturating_add(self.row_repeats);
        Ok(())
    }
}

fn repeats(element: &BytesStart, name: &str) -> usize {
    attribute(element, name)
        .and_then(|count| count.parse().ok())
        .unwrap_or(1)
}
