//! XLSX, read cell by cell so that a far-off cell does not make a huge grid.

use std::collections::HashMap;
use std::io::Cursor;

use calamine::{Color, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use packs::limits;

use super::cells::{CellWriter, local_format};
use super::runs::RichTexts;
use super::{Sheet, Workbook, drawings};
use crate::open::archive::{Archive, MOST_ELEMENTS};
use crate::open::grid::Grid;
use crate::open::styled::{Style, background, ink};
use crate::open::xml::{Step, attribute};
use crate::progress::Progress;
use crate::{ImportError, ImportFormat};

const BOOK: &str = "xl/workbook.xml";
/// calamine holds every style, at hundreds of bytes each.
const MOST_STYLE_ELEMENTS: usize = 500_000;

pub fn open(archive: &mut Archive, progress: &mut Progress) -> Result<Workbook, ImportError> {
    check_styles(archive, progress)?;
    let rich_texts = RichTexts::of(archive, progress)?;
    let parts = sheet_parts(archive, progress)?;

    let damaged = |_: XlsxError| ImportError::damaged_workbook();
    let mut book = Xlsx::new(Cursor::new(archive.packed)).map_err(damaged)?;
    let writer = CellWriter::new(book.has_1904_epoch());
    let shown = book.sheets_metadata().iter().filter(|one| is_shown(one));
    let names: Vec<String> = shown.map(|sheet| sheet.name.clone()).collect();

    let mut grid = Grid::default();
    grid.unread.sheets = names.len() > limits::SHEETS;
    grid.unread.pictures = archive.has("xl/richData/richValueRel.xml");
    let (mut sheets, mut count) = (Vec::new(), 0);
    for name in names.into_iter().take(limits::SHEETS) {
        let part = parts.get(&name).map_or("", String::as_str);
        let rich_cells = rich_texts.in_sheet(archive, part, progress)?;
        let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
        let (last_row, first) = (cells.dimensions().end.0 as usize, count);
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (row, column) = cell.get_position();
            progress.step(row as usize, last_row)?;
            let format = cells.styles().get(style);
            let style = format.map(style_of).unwrap_or_default();
            let text = match rich_cells.get(&(count - first)) {
                Some(runs) => runs.over(style),
                None => {
                    let text = writer.text(cell.get_value(), format.and_then(number_format));
                    [(&*text, style)].into_iter().collect()
                }
            };
            grid.set_styled(row as usize + 1, column as usize, &text)?;
            count += 1;
            if count > MOST_ELEMENTS {
                return Err(ImportError::TooMuchData);
            }
        }
        sheets.push(Sheet {
            name,
            rows: grid.take_rows(),
            pictures: drawings::on_sheet(archive, part, progress)?,
        });
    }
    Ok(Workbook {
        format: ImportFormat::Xlsx,
        sheets,
        unread: grid.unread,
    })
}

pub fn is_shown(sheet: &calamine::Sheet) -> bool {
    sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
}

fn check_styles(archive: &mut Archive, progress: &mut Progress) -> Result<(), ImportError> {
    let mut elements = 0;
    for part in archive.names_ending("styles.xml") {
        archive.walk(&part, progress, |step, _| {
            elements += usize::from(matches!(step, Step::Open(_)));
            let fits = elements <= MOST_STYLE_ELEMENTS;
            fits.then_some(()).ok_or(ImportError::TooMuchData)
        })?;
    }
    Ok(())
}

/// The part of the archive that holds each sheet, by the sheet's name.
fn sheet_parts(
    archive: &mut Archive,
    progress: &mut Progress,
) -> Result<HashMap<String, String>, ImportError> {
    let mut targets = archive.relationships(BOOK, progress)?;
    let mut parts = HashMap::new();
    archive.walk(BOOK, progress, |step, _| {
        if let Step::Open(sheet) = step
            && let Some(part) = attribute(sheet, "id").and_then(|id| targets.remove(&id))
        {
            parts.extend(attribute(sheet, "name").map(|name| (name, part)));
        }
        Ok(())
    })?;
    Ok(parts)
}

fn number_format(style: &calamine::Style) -> Option<&str> {
    let format = style.number_format.as_ref()?;
    let local = format.format_id.and_then(local_format);
    Some(local.unwrap_or(&format.format_code))
}

fn style_of(style: &calamine::Style) -> Style {
    let rgb = |colour: Color| colour.to_argb() & 0xff_ff_ff;
    let font = style.font.as_ref();
    let fill = style.fill.as_ref().filter(|fill| fill.is_visible());
    Style {
        bold: font.is_some_and(|font| font.is_bold()),
        underline: font.is_some_and(|font| font.has_underline()),
        colour: font.and_then(|font| ink(rgb(font.color?))),
        highlight: fill.and_then(|fill| background(rgb(fill.get_color()?))),
        ..Style::default()
    }
}
