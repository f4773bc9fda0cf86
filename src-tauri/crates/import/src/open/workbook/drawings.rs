//! Where the pictures of an XLSX's sheet lie. calamine would hold a copy of a picture for each
//! place that shows it, with no limit, and does not tell where one ends.

use packs::limits;

use super::Placed;
use crate::ImportError;
use crate::open::archive::Archive;
use crate::open::xml::{Step, attribute};
use crate::progress::Progress;

/// Ten pixels, in Office's units: how far a picture may stray into the next row.
const SLACK: usize = 95_250;

/// A picture's corners, from 0.
#[derive(Default)]
struct Anchor {
    top: Option<usize>,
    left: usize,
    bottom: usize,
    past_bottom: usize,
}

pub fn on_sheet(
    archive: &mut Archive,
    sheet: &str,
    progress: &mut Progress,
) -> Result<Vec<Placed>, ImportError> {
    let mut placed = Vec::new();
    let parts = archive.relationships(sheet, progress)?.into_values();
    for part in parts.filter(|part| part.contains("drawings/") && part.ends_with(".xml")) {
        let files = archive.relationships(&part, progress)?;
        let mut anchor = Anchor::default();
        archive.walk(&part, progress, |step, path| {
            match (step, path) {
                (Step::Open(_), [.., name]) if name.ends_with("Anchor") => {
                    anchor = Anchor::default()
                }
                (Step::Text(number), [.., corner, name]) => anchor.set(corner, name, number),
                (Step::Open(picture), [.., name]) if name == "blip" => {
                    let file = attribute(picture, "embed").and_then(|id| files.get(&id));
                    placed.push(anchor.holding(file.cloned().unwrap_or_default()));
                }
                _ => {}
            }
            let fits = placed.len() <= limits::QUESTIONS;
            fits.then_some(()).ok_or(ImportError::TooMuchData)
        })?;
    }
    Ok(placed)
}

impl Anchor {
    fn set(&mut self, corner: &str, name: &str, number: &str) {
        match (
            corner,
            name,
            number.parse::<u32>().map(|number| number as usize),
        ) {
            ("from", "row", Ok(row)) => self.top = Some(row),
            ("from", "col", Ok(column)) => self.left = column,
            ("to", "row", Ok(row)) => self.bottom = row,
            ("to", "rowOff", Ok(offset)) => self.past_bottom = offset,
            _ => {}
        }
    }

    fn holding(&self, file: String) -> Placed {
        Placed {
            row: self.top.map(|top| top + 1),
            column: self.left,
            overflows: (self.top)
                .is_some_and(|top| (self.bottom, self.past_bottom) > (top + 1, SLACK)),
            file,
        }
    }
}
