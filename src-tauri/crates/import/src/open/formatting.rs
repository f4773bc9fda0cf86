//! What a named style or a run's own properties say about its look, and how one style builds on
//! another. Word, ODT and HTML differ only in how they spell it.

use std::collections::HashMap;

use super::fonts::Font;
use super::styled::{Kind, Script, Style};
use crate::ImportError;

/// Real documents have hundreds, and some programs write one for each paragraph.
const MOST_STYLES: usize = 500_000;
/// A chain of styles may be a circle.
const MOST_ANCESTORS: usize = 12;

/// `None` where it says nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Formatting {
    pub bold: Option<bool>,
    pub italic: Option<bool>,
    pub underline: Option<bool>,
    pub struck: Option<bool>,
    pub hidden: Option<bool>,
    pub script: Option<Script>,
    pub font: Option<Font>,
    pub colour: Option<Option<u32>>,
    pub highlight: Option<Option<u32>>,
}

impl Formatting {
    pub fn over(self, base: Formatting) -> Formatting {
        Formatting {
            bold: self.bold.or(base.bold),
            italic: self.italic.or(base.italic),
            underline: self.underline.or(base.underline),
            struck: self.struck.or(base.struck),
            hidden: self.hidden.or(base.hidden),
            script: self.script.or(base.script),
            font: self.font.or(base.font),
            colour: self.colour.or(base.colour),
            highlight: self.highlight.or(base.highlight),
        }
    }

    pub fn is_hidden(self) -> bool {
        self.hidden == Some(true)
    }

    pub fn font(self) -> Font {
        self.font.unwrap_or_default()
    }

    pub fn style(self) -> Style {
        Style {
            bold: self.bold == Some(true),
            italic: self.italic == Some(true),
            underline: self.underline == Some(true),
            struck: self.struck == Some(true),
            script: self.script.unwrap_or_default(),
            kind: match self.font() {
                Font::Typewriter => Kind::Code,
                _ => Kind::Prose,
            },
            colour: self.colour.flatten(),
            highlight: self.highlight.flatten(),
        }
    }

    /// An equation is in italics anyway, but may be coloured as the right answer.
    pub fn formula_style(self) -> Style {
        Style {
            kind: Kind::Formula,
            italic: false,
            script: Script::Level,
            ..self.style()
        }
    }
}

/// "FF0000" or "#ff0000".
pub fn hex_colour(hex: &str) -> Option<u32> {
    let digits = hex.trim_start_matches('#');
    u32::from_str_radix(digits, 16)
        .ok()
        .filter(|_| digits.len() == 6)
}

/// A document's named styles, each with the name of the one that it is based on.
pub struct Named<T>(HashMap<String, (T, Option<String>)>);

impl<T> Default for Named<T> {
    fn default() -> Named<T> {
        Named(HashMap::new())
    }
}

impl<T> Named<T> {
    pub fn add(&mut self, name: &str, style: T, parent: Option<&str>) -> Result<(), ImportError> {
        self.0
            .insert(name.to_owned(), (style, parent.map(str::to_owned)));
        (self.0.len() <= MOST_STYLES)
            .then_some(())
            .ok_or(ImportError::TooMuchData)
    }

    /// The style, and then those that it inherits from.
    pub fn lineage(&self, name: Option<&str>) -> impl Iterator<Item = &T> + use<'_, T> {
        let first = name.and_then(|name| self.0.get(name));
        let chain = std::iter::successors(first, |(_, parent)| self.0.get(parent.as_ref()?));
        chain.take(MOST_ANCESTORS).map(|(style, _)| style)
    }
}
