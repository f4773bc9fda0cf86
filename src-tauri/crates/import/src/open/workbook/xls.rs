//! XLS, the format of Excel until 2003.

use std::io::{Cursor, Read};

use calamine::{Data, DataRef, Reader, Xls, XlsError, XlsOptions};
use packs::limits;

use super::biff::Survey;
use super::cells::CellWriter;
use super::xlsx::is_shown;
use super::{Sheet, Workbook};
use crate::open::grid::Grid;
use crate::progress::Progress;
use crate::{ImportError, ImportFormat};

pub fn open(bytes: &[u8], progress: &mut Progress) -> Result<Workbook, ImportError> {
    let survey = Survey::of(&workbook_stream(bytes)?)?;
    let mut options = XlsOptions::default();
    options.max_cells = limits::CELLS;
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(explain)?;
    let writer = CellWriter::new(workbook.has_1904_epoch());

    let mut grid = Grid::default();
    grid.unread.pictures = survey.has_pictures;
    let mut sheets = Vec::new();
    let all = workbook.sheets_metadata().to_vec();
    for (index, sheet) in all
        .into_iter()
        .enumerate()
        .filter(|(_, sheet)| is_shown(sheet))
    {
        let range = workbook.worksheet_range(&sheet.name).map_err(explain)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            progress.step(row, range.height())?;
            let (row, column) = (top as usize + row, left as usize + column);
            let (code, style) = survey.format_at(index, row, column);
            let value = borrowed(value);
            let text = survey.styled((index, row, column), &writer.text(&value, code), style);
            grid.set_styled(row + 1, column, &text)?;
        }
        sheets.push(Sheet {
            name: sheet.name,
            rows: grid.take_rows(),
            pictures: Vec::new(),
        });
    }
    Ok(Workbook {
        format: ImportFormat::Xls,
        sheets,
        unread: grid.unread,
    })
}

fn workbook_stream(bytes: &[u8]) -> Result<Vec<u8>, ImportError> {
    let damaged = |_| ImportError::damaged_workbook();
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    if file.exists("EncryptedPackage") {
        return Err(ImportError::Password);
    }
    if file.exists("WordDocument") {
        return Err(ImportError::OldDocument("de Word antiguo (.doc)"));
    }
    let stream = file
        .open_stream("Workbook")
        .or_else(|_| file.open_stream("Book"))
        .map_err(damaged)?;
    let mut records = Vec::new();
    stream
        .take(limits::FILE_BYTES)
        .read_to_end(&mut records)
        .map_err(damaged)?;
    Ok(records)
}

fn explain(error: XlsError) -> ImportError {
    match error {
        XlsError::Password => ImportError::Password,
        XlsError::CellLimitExceeded { .. } => ImportError::TooMuchData,
        _ => ImportError::damaged_workbook(),
    }
}

fn borrowed(value: &Data) -> DataRef<'_> {
    match value {
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => {
            DataRef::SharedString(text)
        }
        Data::Int(number) => DataRef::Int(*number),
        Data::Float(number) => DataRef::Float(*number),
        Data::Bool(truth) => DataRef::Bool(*truth),
        Data::DateTime(date) => DataRef::DateTime(*date),
        Data::Error(_) | Data::Empty => DataRef::Empty,
    }
}
