//! The styles within a cell of an XLSX. calamine drops them, and then 2³ reads as 23.

use std::borrow::Cow;
use std::collections::HashMap;

use packs::limits;
use quick_xml::events::BytesStart;

use crate::ImportError;
use crate::open::archive::Archive;
use crate::open::styled::{Script, Style, Styled, ink};
use crate::open::xml::{Step, attribute};
use crate::progress::Progress;

/// The first colours of a theme are those of its text and its paper.
const FIRST_ACCENT: u32 = 4;

/// A run with no style of its own has its cell's.
#[derive(Clone, Default)]
pub struct Runs(Vec<(String, Option<Style>)>);

impl Runs {
    pub fn over(&self, cell: Style) -> Styled {
        let highlight = cell.highlight;
        let styled = |own: Option<Style>| own.map_or(cell, |own| Style { highlight, ..own });
        let runs = self.0.iter();
        runs.map(|(text, own)| (&**text, styled(*own))).collect()
    }

    /// `path` starts below the element that holds the text.
    fn take(&mut self, step: Step, path: &[String]) {
        let name = |depth: usize| path.get(depth).map(String::as_str);
        match (step, name(0), name(1), self.0.last_mut()) {
            (Step::Open(_), Some("r"), None, _) => self.0.push(Default::default()),
            (Step::Text(more), Some("r"), Some("t"), Some((text, _))) => {
                text.push_str(&more.replace("_x000D_", ""));
            }
            (Step::Open(element), Some("r"), Some("rPr"), Some((_, style))) => {
                apply(style.get_or_insert_default(), name(2), element);
            }
            _ => {}
        }
    }
}

/// Gathers the texts that have runs, each under a number that counts those with none too.
#[derive(Default)]
pub struct RichTexts {
    found: HashMap<usize, Runs>,
    texts: usize,
    runs: usize,
}

impl RichTexts {
    /// Of the workbook's shared texts. It also bounds their number, since calamine holds them all.
    pub fn of(archive: &mut Archive, progress: &mut Progress) -> Result<RichTexts, ImportError> {
        let mut shared = RichTexts::default();
        for part in archive.names_ending("sharedstrings.xml") {
            archive.walk(&part, progress, |step, path| {
                shared.texts += usize::from(matches!(step, Step::Close) && path.len() == 2);
                let fits = shared.texts <= limits::CELLS;
                fits.then_some(()).ok_or(ImportError::TooMuchData)?;
                shared.take(step, path.get(2..).unwrap_or_default())
            })?;
        }
        Ok(shared)
    }

    /// The cells that have runs, by their place among all the sheet's cells. It is read for them
    /// only if some shared text has runs, or if it holds its texts itself.
    pub fn in_sheet(
        &self,
        archive: &mut Archive,
        part: &str,
        progress: &mut Progress,
    ) -> Result<HashMap<usize, Cow<'_, Runs>>, ImportError> {
        let (mut found, mut own) = (HashMap::new(), RichTexts::default());
        if self.found.is_empty() && self.texts > 0 {
            return Ok(found);
        }
        let mut is_shared = false;
        archive.walk(part, progress, |step, path| {
            match (step, path.get(3..).unwrap_or_default()) {
                (Step::Open(cell), [c]) if c == "c" => {
                    is_shared = attribute(cell, "t").as_deref() == Some("s");
                }
                (Step::Close, [c]) if c == "c" => own.texts += 1,
                (Step::Text(index), [_, v]) if is_shared && v == "v" => {
                    let runs = index.parse().ok().and_then(|index| self.found.get(&index));
                    found.extend(runs.map(|runs| (own.texts, Cow::Borrowed(runs))));
                }
                (step, [_, _, inside @ ..]) => own.take(step, inside)?,
                _ => {}
            }
            Ok(())
        })?;
        found.extend(
            own.found
                .into_iter()
                .map(|(cell, runs)| (cell, Cow::Owned(runs))),
        );
        Ok(found)
    }

    fn take(&mut self, step: Step, path: &[String]) -> Result<(), ImportError> {
        if path.first().is_some_and(|name| name == "r") {
            self.runs += usize::from(matches!(step, Step::Open(_)) && path.len() == 1);
            self.found.entry(self.texts).or_default().take(step, path);
        }
        (self.runs <= limits::LINES)
            .then_some(())
            .ok_or(ImportError::TooMuchData)
    }
}

fn apply(style: &mut Style, property: Option<&str>, element: &BytesStart) {
    let value = attribute(element, "val");
    let is_on = !matches!(value.as_deref(), Some("0" | "false" | "none"));
    match (property, value.as_deref()) {
        (Some("b"), _) => style.bold = is_on,
        (Some("i"), _) => style.italic = is_on,
        (Some("u"), _) => style.underline = is_on,
        (Some("vertAlign"), Some("superscript")) => style.script = Script::Raised,
        (Some("vertAlign"), Some("subscript")) => style.script = Script::Lowered,
        (Some("color"), _) => {
            let number = |name, base| u32::from_str_radix(&attribute(element, name)?, base).ok();
            // Colours are only compared, so an accent's number does as well as its shade.
            let accent = number("theme", 10).filter(|&theme| theme >= FIRST_ACCENT);
            style.colour = number("rgb", 16).map_or(accent, |argb| ink(argb & 0xff_ff_ff));
        }
        _ => {}
    }
}
