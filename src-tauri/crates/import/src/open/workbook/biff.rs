//! A pass over the records of an XLS ([MS-XLS]) for what calamine does not give: each cell's style
//! and format, without which 50% reads as 0.5, and how much text the cells will expand to.

use std::collections::HashMap;

use packs::limits;

use super::cells::local_format;
use super::records::{SharedText, StringTable, number, records};
use crate::ImportError;
use crate::open::styled::{Script, Style, Styled};

const FORMULA: usize = 0x0006;
const PASSWORD: usize = 0x002f;
const FONT: usize = 0x0031;
const CONTINUE: usize = 0x003c;
const SHEET: usize = 0x0085;
const NUMBERS: usize = 0x00bd;
const STYLE: usize = 0x00e0;
const DRAWINGS: usize = 0x00eb;
const STRINGS: usize = 0x00fc;
const STRING_CELL: usize = 0x00fd;
const NUMBER: usize = 0x0203;
const SHORT_NUMBER: usize = 0x027e;
const FORMAT: usize = 0x041e;

/// A sheet, a row and a column.
type Place = (usize, usize, usize);

#[derive(Default)]
pub struct Survey {
    pub has_pictures: bool,
    /// A format's code by its id, a style's format id and look by its index, and a cell's style.
    codes: HashMap<usize, String>,
    formats: Vec<(usize, Style)>,
    styles: HashMap<Place, usize>,
    fonts: Vec<Style>,
    texts: Vec<SharedText>,
    /// The index of each cell's text, if it has runs.
    rich_cells: HashMap<Place, usize>,
}

impl Survey {
    pub fn of(stream: &[u8]) -> Result<Survey, ImportError> {
        let mut survey = Survey::default();
        let mut sheets = Vec::new();
        let mut globals = records(stream).peekable();
        while let Some((kind, data)) = globals.next() {
            match kind {
                PASSWORD => return Err(ImportError::Password),
                SHEET => sheets.extend(number::<4>(data, 0)),
                FONT => survey.fonts.push(font(data).unwrap_or_default()),
                STYLE => {
                    let look = look(data, &survey.fonts).unwrap_or_default();
                    survey
                        .formats
                        .extend(number::<2>(data, 2).map(|id| (id, look)));
                }
                DRAWINGS => survey.has_pictures |= holds_pictures(data),
                FORMAT => survey.codes.extend(format_code(data)),
                STRINGS => {
                    let more =
                        std::iter::from_fn(|| globals.next_if(|&(kind, _)| kind == CONTINUE));
                    let mut table = StringTable {
                        part: data.get(8..).unwrap_or_default(),
                        more: more.map(|(_, part)| part),
                    };
                    survey.texts = std::iter::from_fn(|| table.next_text())
                        .take(limits::CELLS)
                        .collect();
                }
                _ => {}
            }
        }
        if sheets.len() > limits::SHEETS {
            return Err(ImportError::TooManySheets);
        }

        let (mut count, mut text) = (0, 0);
        for (sheet, start) in sheets.into_iter().enumerate() {
            for (kind, data) in records(stream.get(start..).unwrap_or_default()) {
                count += survey.note_styles(sheet, kind, data).unwrap_or(0).max(1);
                if kind == STRING_CELL {
                    text += survey.note_text(sheet, data).unwrap_or(0);
                }
                if count > limits::CELLS || text > limits::CELL_BYTES {
                    return Err(ImportError::TooMuchData);
                }
            }
        }
        Ok(survey)
    }

    pub fn format_at(&self, sheet: usize, row: usize, column: usize) -> (Option<&str>, Style) {
        let index = self.styles.get(&(sheet, row, column));
        let Some(&(id, style)) = index.and_then(|&index| self.formats.get(index)) else {
            return Default::default();
        };
        let own = self.codes.get(&id).map(String::as_str);
        let built_in = || ssfmt::format_code_from_id(id as u32);
        (local_format(id as u32).or(own).or_else(built_in), style)
    }

    /// A cell's text, with the styles of its runs over the cell's own.
    pub fn styled(&self, place: Place, text: &str, cell: Style) -> Styled {
        let Some(&index) = self.rich_cells.get(&place) else {
            return [(text, cell)].into_iter().collect();
        };
        let mut runs = self.texts[index].runs.iter().peekable();
        let (mut styled, mut style, mut units) = (Styled::default(), cell, 0);
        for letter in text.chars() {
            while let Some(&(_, font)) = runs.next_if(|&&(start, _)| start <= units) {
                let highlight = cell.highlight;
                style = Style {
                    highlight,
                    ..numbered(&self.fonts, font).unwrap_or(cell)
                };
            }
            styled.push(letter.encode_utf8(&mut [0; 4]), style);
            units += letter.len_utf16();
        }
        styled
    }

    /// Returns the length of the cell's text.
    fn note_text(&mut self, sheet: usize, data: &[u8]) -> Option<usize> {
        let index = number::<4>(data, 6)?;
        let text = self.texts.get(index)?;
        if !text.runs.is_empty() {
            let place = (sheet, number::<2>(data, 0)?, number::<2>(data, 2)?);
            self.rich_cells.insert(place, index);
        }
        Some(text.length + text.runs.len())
    }

    /// Returns how many cells the record holds.
    fn note_styles(&mut self, sheet: usize, kind: usize, data: &[u8]) -> Option<usize> {
        let count = match kind {
            NUMBER | SHORT_NUMBER | FORMULA | STRING_CELL => 1,
            NUMBERS => data.len().saturating_sub(6) / 6,
            _ => return None,
        };
        let (row, first_column) = (number::<2>(data, 0)?, number::<2>(data, 2)?);
        for cell in 0..count {
            self.styles.insert(
                (sheet, row, first_column + cell),
                number::<2>(data, 4 + 6 * cell)?,
            );
        }
        Some(count)
    }
}

/// Comments are drawings too. Only pictures have a store, which is a record of kind 0xF001.
fn holds_pictures(drawings: &[u8]) -> bool {
    let after_first = number::<4>(drawings, 12).and_then(|length| length.checked_add(18));
    after_first.and_then(|at| number::<2>(drawings.get(at..)?, 0)) == Some(0xf001)
}

fn font(data: &[u8]) -> Option<Style> {
    Some(Style {
        colour: colour(number::<2>(data, 4)?),
        bold: number::<2>(data, 6)? >= 600,
        underline: number::<1>(data, 10)? > 0,
        script: match number::<2>(data, 8)? {
            1 => Script::Raised,
            2 => Script::Lowered,
            _ => Script::Level,
        },
        ..Style::default()
    })
}

/// There is no font number 4.
fn numbered(fonts: &[Style], font: usize) -> Option<Style> {
    fonts.get(font - usize::from(font > 4)).copied()
}

/// A style's font and fill.
fn look(data: &[u8], fonts: &[Style]) -> Option<Style> {
    let is_filled = number::<4>(data, 14)? >> 26 > 0;
    Some(Style {
        highlight: colour(number::<2>(data, 18)? & 0x7f).filter(|_| is_filled),
        ..numbered(fonts, number::<2>(data, 0)?)?
    })
}

/// Colours are only compared, so a place in the palette does as well as its shade. Those outside
/// this range are black, white or the system's.
fn colour(place: usize) -> Option<u32> {
    (10..64).contains(&place).then_some(place as u32)
}

fn format_code(data: &[u8]) -> Option<(usize, String)> {
    let (flags, letters) = data.get(4..)?.split_first()?;
    let code = match flags {
        0 => letters.iter().copied().map(char::from).collect(),
        1 => encoding_rs::UTF_16LE
            .decode_without_bom_handling(letters)
            .0
            .into_owned(),
        // Excel 95 lays the record out in another way.
        _ => return None,
    };
    Some((number::<2>(data, 0)?, code))
}
