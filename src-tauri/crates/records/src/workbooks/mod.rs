//! Reports and rankings as XLSX, which opens alike whatever a country separates lists with.

mod grid;
mod ranking;
mod report;
mod sheet;
mod summary;

use rust_xlsxwriter::{Workbook, Worksheet};

pub use self::ranking::ranking_workbook;
use crate::RecordsError;

fn workbook(sheets: impl IntoIterator<Item = Worksheet>) -> Result<Vec<u8>, RecordsError> {
    let mut workbook = Workbook::new();
    for sheet in sheets {
        workbook.push_worksheet(sheet);
    }
    Ok(workbook.save_to_buffer()?)
}
