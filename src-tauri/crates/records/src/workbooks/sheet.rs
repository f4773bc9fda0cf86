//! Typed cells, and the look that every sheet shares.

use rust_xlsxwriter::{
    ExcelDateTime, Format, FormatAlign, FormatBorder, Worksheet, XlsxError as Error,
};

pub const NAVY: u32 = 0x16298a;
const RULE: u32 = 0xd5dbee;
const A4: u8 = 9;
/// In points.
const LINE_HEIGHT: usize = 15;

#[derive(Clone)]
pub enum Cell {
    Blank,
    /// Never read as a formula, a number or a date.
    Text(String),
    Whole(i64),
    OneDecimal(f64),
    Percent(u32),
    /// As `dd/mm/yyyy hh:mm`.
    Date(String),
}

impl Cell {
    pub fn text(text: impl ToString) -> Cell {
        Cell::Text(text.to_string())
    }

    pub fn whole(count: impl TryInto<i64>) -> Cell {
        count.try_into().map_or(Cell::Blank, Cell::Whole)
    }

    /// About how many it wraps to. A spreadsheet does not fit rows to their text when it opens.
    fn lines(&self, width: u8) -> usize {
        match self {
            Cell::Text(text) => (text.chars().count() * 11 / 10).div_ceil(width.into()),
            _ => 1,
        }
    }

    pub fn write(&self, sheet: &mut Worksheet, row: u32, column: u16) -> Result<(), Error> {
        let centred = |number| body().set_align(FormatAlign::Center).set_num_format(number);
        match self {
            Cell::Blank => sheet.write_blank(row, column, &body()),
            Cell::Text(text) => {
                let format = body().set_num_format("@").set_text_wrap();
                sheet.write_string_with_format(row, column, text, &format)
            }
            Cell::Whole(whole) => {
                sheet.write_number_with_format(row, column, *whole as f64, &centred("#,##0"))
            }
            Cell::OneDecimal(number) => {
                sheet.write_number_with_format(row, column, *number, &centred("0.0"))
            }
            Cell::Percent(percent) => {
                let share = f64::from(*percent) / 100.0;
                sheet.write_number_with_format(row, column, share, &centred("0%"))
            }
            Cell::Date(date) => {
                let (day, time) = date.split_once(' ').unwrap_or_default();
                let day: Vec<_> = day.rsplit('/').collect();
                let date = ExcelDateTime::parse_from_str(&format!("{} {time}", day.join("-")))?;
                sheet.write_datetime_with_format(row, column, date, &centred("dd/mm/yyyy hh:mm"))
            }
        }?;
        Ok(())
    }
}

pub fn body() -> Format {
    Format::new()
        .set_align(FormatAlign::VerticalCenter)
        .set_border_bottom(FormatBorder::Thin)
        .set_border_color(RULE)
}

pub fn heading() -> Format {
    Format::new()
        .set_bold()
        .set_font_color(0xffffff)
        .set_background_color(NAVY)
        .set_align(FormatAlign::Center)
        .set_align(FormatAlign::VerticalCenter)
        .set_text_wrap()
}

/// An empty sheet that prints on the width of one page.
pub fn named(name: &str) -> Result<Worksheet, Error> {
    let mut sheet = Worksheet::new();
    sheet.set_name(name)?.set_landscape().set_paper_size(A4);
    sheet.set_print_fit_to_pages(1, 0);
    Ok(sheet)
}

/// Writes a row that is tall enough for its texts in columns of these widths.
pub fn write_row(
    sheet: &mut Worksheet,
    row: u32,
    cells: &[Cell],
    widths: &[u8],
) -> Result<(), Error> {
    for (column, cell) in (0..).zip(cells) {
        cell.write(sheet, row, column)?;
    }
    let lines = cells.iter().zip(widths).map(|(cell, &w)| cell.lines(w));
    if let Some(lines @ 2..) = lines.max() {
        sheet.set_row_height(row, (lines.min(27) * LINE_HEIGHT) as f64)?;
    }
    Ok(())
}

/// A column's heading, its width, and what it holds for each row.
pub type Column<'a, Row> = (&'a str, u8, &'a dyn Fn(&Row) -> Cell);

/// A sheet that is one table, with its headings always in view and ready to sort by.
pub fn table<Row>(name: &str, columns: &[Column<Row>], rows: &[Row]) -> Result<Worksheet, Error> {
    let mut sheet = named(name)?;
    sheet.set_freeze_panes(1, 0)?.set_repeat_rows(0, 0)?;
    sheet.set_row_height(0, 2.2 * LINE_HEIGHT as f64)?;
    for (column, &(title, width, _)) in (0..).zip(columns) {
        sheet.set_column_width(column, width)?;
        sheet.write_string_with_format(0, column, title, &heading())?;
    }
    let widths: Vec<u8> = columns.iter().map(|&(_, width, _)| width).collect();
    for (number, row) in (1..).zip(rows) {
        let cells: Vec<Cell> = columns.iter().map(|(.., cell)| cell(row)).collect();
        write_row(&mut sheet, number, &cells, &widths)?;
    }
    sheet.autofilter(0, 0, rows.len() as u32, columns.len() as u16 - 1)?;
    Ok(sheet)
}
