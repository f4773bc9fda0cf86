//! LibreOffice's `.odt`. Its styles and its equations are read first, and then each paragraph.

mod lists;
mod paragraph;
pub mod styles;

use std::collections::HashMap;

use super::archive::Archive;
use super::element::Gatherer;
use super::lines::{Lines, Source, Writer};
use super::math::mathml;
use super::xml::{Step, attribute};
use crate::ImportError;
use crate::progress::Progress;
use lists::Lists;
use styles::Styles;

const CONTENT: &str = "content.xml";
const GATHERED: &[&str] = &["p", "h", "frame", "style", "list-style", "tracked-changes"];

struct Odt {
    styles: Styles,
    lists: Lists,
    /// The LaTeX of each embedded object that is an equation, by its folder.
    equations: HashMap<String, String>,
    writer: Writer,
}

pub fn open(archive: &mut Archive, progress: &mut Progress) -> Result<Lines, ImportError> {
    let mut odt = Odt {
        styles: Styles::default(),
        lists: Lists::default(),
        equations: equations(archive, progress)?,
        writer: Writer::new(Source::Odt),
    };
    for part in ["styles.xml", CONTENT] {
        let mut gatherer = Gatherer::default();
        archive.walk(part, progress, |step, path| {
            let is_outside = !gatherer.is_gathering();
            // The paragraphs among the styles are the page's header and footer.
            let is_body = part == CONTENT;
            match gatherer.step(&step, path, GATHERED)? {
                Some(style) if style.is("style") => odt.styles.add(&style)?,
                Some(style) if style.is("list-style") => odt.lists.add(&style)?,
                Some(block) if is_body && !block.is("tracked-changes") => odt.paragraph(&block),
                None if is_body && is_outside => odt.structure(step, path),
                _ => {}
            }
            odt.writer.check()
        })?;
    }
    Ok(odt.writer.finish()?.without_uniform_code())
}

impl Odt {
    fn structure(&mut self, step: Step, path: &[String]) {
        match (step, path.last().map_or("", String::as_str)) {
            (Step::Open(list), "list") => self.lists.begin(|name| attribute(list, name)),
            (Step::Close, "list") => self.lists.end(),
            (Step::Open(item), "list-item") => self.lists.item(attribute(item, "start-value")),
            (Step::Open(_), "table") => self.writer.begin_table(),
            (Step::Close, "table") => self.writer.end_table(),
            (Step::Close, "table-row") => self.writer.end_row(),
            (Step::Open(cell), "table-cell") => {
                self.styles
                    .shade_cell(attribute(cell, "style-name").as_deref());
            }
            (Step::Close, "table-cell" | "covered-table-cell") => {
                self.styles.shade_cell(None);
                self.writer.end_cell(1);
            }
            _ => {}
        }
    }
}

fn equations(
    archive: &mut Archive,
    progress: &mut Progress,
) -> Result<HashMap<String, String>, ImportError> {
    let mut equations = HashMap::new();
    let names: Vec<String> = archive
        .names()
        .map(|name| name.as_ref().to_owned())
        .collect();
    for part in names {
        let Some(folder) = part.strip_suffix("/content.xml") else {
            continue;
        };
        let mut gatherer = Gatherer::default();
        archive.walk(&part, progress, |step, path| {
            if let Some(math) = gatherer.step(&step, path, &["math"])? {
                equations.insert(folder.to_owned(), mathml::latex(&math));
            }
            Ok(())
        })?;
    }
    Ok(equations)
}
