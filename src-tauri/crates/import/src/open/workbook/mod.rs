//! XLSX, XLS and ODS: every sheet's cells as they show, with their styles and its pictures.

mod biff;
mod cells;
mod drawings;
mod ods;
mod records;
mod runs;
mod xls;
mod xlsx;

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use packs::limits;

use super::archive::Archive;
use super::grid::{Row, Unread};
use super::{Document, Opened};
use crate::progress::Progress;
use crate::{ImportError, ImportFormat};

pub struct Workbook {
    pub format: ImportFormat,
    pub sheets: Vec<Sheet>,
    pub unread: Unread,
}

#[derive(Default)]
pub struct Sheet {
    pub name: String,
    pub rows: Vec<Row>,
    pub pictures: Vec<Placed>,
}

/// A picture on a sheet, by its top left corner.
#[derive(Default)]
pub struct Placed {
    /// From 1. One that is fixed to the page has none.
    pub row: Option<usize>,
    pub column: usize,
    /// It reaches well into the rows below.
    pub overflows: bool,
    /// Its name in [`Opened::pictures`].
    pub file: String,
}

pub fn ods<'a>(mut archive: Archive, progress: &mut Progress) -> Result<Opened<'a>, ImportError> {
    with_pictures(ods::open(&mut archive, progress)?, archive)
}

pub fn xlsx<'a>(mut archive: Archive, progress: &mut Progress) -> Result<Opened<'a>, ImportError> {
    let workbook = without_panics(|| xlsx::open(&mut archive, progress))?;
    with_pictures(workbook, archive)
}

/// Refuses all but a workbook with no password.
pub fn old_office<'a>(bytes: &[u8], progress: &mut Progress) -> Result<Opened<'a>, ImportError> {
    Ok(Document::Sheets(without_panics(|| xls::open(bytes, progress))?).into())
}

fn with_pictures<'a>(workbook: Workbook, mut archive: Archive) -> Result<Opened<'a>, ImportError> {
    let mut pictures = HashMap::new();
    for Placed { file, .. } in workbook.sheets.iter().flat_map(|sheet| &sheet.pictures) {
        if !pictures.contains_key(file)
            && let Some(bytes) = archive.bytes(file, limits::PICTURE_BYTES)?
        {
            pictures.insert(file.clone(), bytes);
        }
    }
    Ok(Opened {
        pictures,
        ..Document::Sheets(workbook).into()
    })
}

/// calamine may panic on a damaged workbook.
fn without_panics<T>(read: impl FnOnce() -> Result<T, ImportError>) -> Result<T, ImportError> {
    catch_unwind(AssertUnwindSafe(read)).unwrap_or_else(|_| Err(ImportError::damaged_workbook()))
}
