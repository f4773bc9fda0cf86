//! Word's automatic lists. The file holds no "1." or "b)": they are counted as Word counts them.

use std::collections::HashMap;

use packs::text::shorten;

use super::styles::formatting;
use crate::ImportError;
use crate::open::archive::Archive;
use crate::open::element::{Element, Gatherer};
use crate::open::formatting::Formatting;
use crate::open::lines::Numerals;
use crate::progress::Progress;

const LEVELS: usize = 9;
/// One for each question of the longest exam, and as many again.
const MOST_LISTS: usize = 2 * packs::limits::QUESTIONS;
const LONGEST_PATTERN: usize = 40;

#[derive(Default)]
pub struct Numbering {
    definitions: HashMap<usize, Definition>,
    lists: HashMap<usize, List>,
}

/// Lists that share one also share its count.
#[derive(Default)]
struct Definition {
    levels: Vec<Level>,
    counts: [Option<usize>; LEVELS],
}

struct List {
    definition: usize,
    own_levels: Vec<Level>,
    /// Each level that starts afresh at this list's first item, and from what.
    restarts: Vec<(usize, usize)>,
}

struct Level {
    index: usize,
    start: usize,
    numerals: Numerals,
    /// "%2)" stands for the count of the second level and a bracket.
    pattern: String,
    formatting: Formatting,
}

impl Numbering {
    pub fn open(archive: &mut Archive, progress: &mut Progress) -> Result<Numbering, ImportError> {
        let (mut numbering, mut gatherer) = (Numbering::default(), Gatherer::default());
        archive.walk("word/numbering.xml", progress, |step, path| {
            if let Some(element) = gatherer.step(&step, path, &["abstractNum", "num"])? {
                numbering.add(&element);
            }
            let fits = numbering.lists.len().max(numbering.definitions.len()) <= MOST_LISTS;
            fits.then_some(()).ok_or(ImportError::TooMuchData)
        })?;
        Ok(numbering)
    }

    fn add(&mut self, element: &Element) -> Option<()> {
        if element.is("abstractNum") {
            let definition = Definition {
                levels: element
                    .all("lvl")
                    .take(LEVELS)
                    .filter_map(Level::of)
                    .collect(),
                ..Definition::default()
            };
            self.definitions
                .insert(element.number("abstractNumId")?, definition);
        } else {
            let overrides = || element.all("lvlOverride").take(LEVELS);
            let restart = |own: &Element| {
                Some((
                    own.number("ilvl")?,
                    own.child("startOverride")?.number("val")?,
                ))
            };
            let list = List {
                definition: element.child("abstractNumId")?.number("val")?,
                own_levels: overrides()
                    .filter_map(|own| Level::of(own.child("lvl")?))
                    .collect(),
                restarts: overrides().filter_map(restart).collect(),
            };
            self.lists.insert(element.number("numId")?, list);
        }
        Some(())
    }

    /// Counts one more item, and gives its label with the look that its level sets.
    pub fn next(&mut self, list: usize, index: usize) -> Option<(String, Formatting)> {
        let list = self.lists.get_mut(&list)?;
        let Definition { levels, counts } = self.definitions.get_mut(&list.definition)?;
        let restart = list
            .restarts
            .extract_if(.., |&mut (at, _)| at == index)
            .last();
        let level_at = |index| {
            list.own_levels
                .iter()
                .chain(&*levels)
                .find(|level| level.index == index)
        };
        let level = level_at(index)?;
        let following = counts
            .get(index)?
            .map_or(level.start, |count| count.saturating_add(1));
        counts[index] = Some(restart.map_or(following, |(_, start)| start));
        counts[index + 1..].fill(None);

        let mut label = level.pattern.clone();
        for shown in (0..=index).filter_map(level_at) {
            let count = shown
                .numerals
                .write(counts[shown.index].unwrap_or(shown.start));
            label = label.replace(&format!("%{}", shown.index + 1), &count);
        }
        // A bare "a" or "1" would not read as a label.
        if label.ends_with(char::is_alphanumeric) {
            label.push('.');
        }
        Some((label, level.formatting)).filter(|(label, _)| !label.is_empty())
    }
}

impl Level {
    fn of(level: &Element) -> Option<Level> {
        let formatting = formatting(level.child("rPr"));
        let format = level.value("numFmt").unwrap_or_default();
        let capital = format.starts_with("upper");
        let pattern = level.value("lvlText").unwrap_or_default();
        Some(Level {
            index: level.number("ilvl")?,
            start: level
                .child("start")
                .and_then(|start| start.number("val"))
                .unwrap_or(1),
            numerals: match format {
                "lowerLetter" | "upperLetter" => Numerals::Letters { capital },
                "lowerRoman" | "upperRoman" => Numerals::Roman { capital },
                _ => Numerals::Arabic,
            },
            pattern: match format {
                "bullet" => formatting.font().bullet(pattern).to_owned(),
                "none" => String::new(),
                _ => shorten(pattern, LONGEST_PATTERN),
            },
            formatting,
        })
    }
}
