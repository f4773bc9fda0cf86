//! An ODT's automatic lists, which nest, and may take up the count of an earlier one.

use std::collections::HashMap;

use packs::text::shorten;

use crate::ImportError;
use crate::open::element::Element;
use crate::open::fonts::Font;
use crate::open::formatting::Named;
use crate::open::lines::Numerals;

const LEVELS: usize = 10;
const LONGEST_AFFIX: usize = 20;

#[derive(Default)]
pub struct Lists {
    styles: Named<Vec<Level>>,
    /// The count at each level, of every list and those that continue it.
    counts: Vec<[Option<usize>; LEVELS]>,
    /// A position in `counts`, by a list's id and by the name of the style that it last served.
    by_id: HashMap<String, usize>,
    by_style: HashMap<String, usize>,
    current: usize,
    /// The style of each open list.
    open: Vec<Option<String>>,
    /// An item has begun and has no label yet. It may say what its number is.
    unlabelled: Option<Option<usize>>,
}

struct Level {
    start: usize,
    /// `None` for a bullet, which is then all in `suffix`.
    numerals: Option<Numerals>,
    prefix: String,
    suffix: String,
}

impl Lists {
    pub fn add(&mut self, style: &Element) -> Result<(), ImportError> {
        let levels = style.elements().take(LEVELS).map(Level::of).collect();
        self.styles
            .add(style.get("name").unwrap_or_default(), levels, None)
    }

    pub fn begin(&mut self, attribute: impl Fn(&str) -> Option<String>) {
        let style = attribute("style-name");
        if self.open.is_empty() {
            let continues = attribute("continue-numbering").is_some_and(|value| value == "true");
            let earlier = match attribute("continue-list") {
                Some(id) => self.by_id.get(&id),
                None => style
                    .as_ref()
                    .filter(|_| continues)
                    .and_then(|style| self.by_style.get(style)),
            };
            self.current = earlier.copied().unwrap_or(self.counts.len());
            if self.current == self.counts.len() && self.current <= packs::limits::QUESTIONS * 2 {
                self.counts.push([None; LEVELS]);
            }
            if self.current < self.counts.len() && self.by_id.len() <= packs::limits::LINES {
                self.by_id
                    .extend(attribute("id").map(|id| (id, self.current)));
                self.by_style
                    .extend(style.clone().map(|style| (style, self.current)));
            }
        }
        let inherited = self.open.last().cloned().flatten();
        self.open.push(style.or(inherited));
        self.unlabelled = None;
    }

    pub fn end(&mut self) {
        self.open.pop();
        self.unlabelled = None;
    }

    pub fn item(&mut self, start: Option<String>) {
        self.unlabelled = Some(start.and_then(|start| start.parse().ok()));
    }

    pub fn depth(&self) -> u8 {
        self.open.len() as u8
    }

    /// For the first paragraph of an item, whose own style may name the list's.
    pub fn take_label(&mut self, own_style: Option<&str>) -> Option<String> {
        let start = self.unlabelled.take()?;
        let index = self.open.len().checked_sub(1)?;
        let name = self.open[index].as_deref().or(own_style);
        let level = self.styles.lineage(name).next()?.get(index)?;
        let counts = self.counts.get_mut(self.current)?;
        let count =
            start.unwrap_or(counts[index].map_or(level.start, |count| count.saturating_add(1)));
        counts[index] = Some(count);
        counts[index + 1..].fill(None);
        let numeral = level.numerals.map(|numerals| numerals.write(count));
        let label = format!(
            "{}{}{}",
            level.prefix,
            numeral.unwrap_or_default(),
            level.suffix
        );
        Some(label).filter(|label| !label.is_empty())
    }
}

impl Level {
    fn of(level: &Element) -> Level {
        let affix = |name| shorten(level.get(name).unwrap_or_default(), LONGEST_AFFIX);
        let font = level.child("text-properties");
        let font = font.and_then(|text| text.get("font-name").or(text.get("font-family")));
        let (numerals, prefix, suffix) = match level.get("num-format") {
            Some("") => (None, String::new(), String::new()),
            Some(first) => {
                let suffix = Some(affix("num-suffix")).filter(|suffix| !suffix.trim().is_empty());
                let numerals = Numerals::starting_with(first);
                (
                    Some(numerals),
                    affix("num-prefix"),
                    suffix.unwrap_or(".".to_owned()),
                )
            }
            None => {
                let bullet = Font::named(font.unwrap_or_default()).bullet(&affix("bullet-char"));
                (None, String::new(), bullet.to_owned())
            }
        };
        Level {
            start: level.number("start-value").unwrap_or(1),
            numerals,
            prefix,
            suffix,
        }
    }
}
