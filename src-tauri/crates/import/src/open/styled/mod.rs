//! Text with the styles that a document gave it. Nothing here says what a style means.

mod as_markup;
mod style;
mod typed;

use std::ops::Range;

pub use as_markup::{Emphasis, all_as_markup};
pub use style::{Kind, Script, Style, background, ink};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Styled {
    text: String,
    /// Where each style starts, in order. Before the first, the text is plain.
    changes: Vec<(usize, Style)>,
}

impl Styled {
    pub fn plain(text: impl Into<String>) -> Styled {
        Styled {
            text: text.into(),
            changes: Vec::new(),
        }
    }

    /// A formula reads as its LaTeX.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn is_plain(&self) -> bool {
        self.changes.is_empty()
    }

    /// The bytes that it takes in memory.
    pub fn weight(&self) -> usize {
        self.text.len() + size_of_val(self.changes.as_slice())
    }

    pub fn push(&mut self, text: &str, style: Style) {
        let latest = self.changes.last().map(|&(_, style)| style);
        if !text.is_empty() && latest.unwrap_or_default() != style {
            self.changes.push((self.text.len(), style));
        }
        self.text.push_str(text);
    }

    pub fn append(&mut self, other: &Styled) {
        for (text, style) in other.runs() {
            self.push(text, style);
        }
    }

    pub fn runs(&self) -> impl Iterator<Item = (&str, Style)> {
        self.runs_in(0..self.text.len())
    }

    fn runs_in(&self, range: Range<usize>) -> impl Iterator<Item = (&str, Style)> {
        let mut next = self.changes.partition_point(|&(at, _)| at <= range.start);
        let mut start = range.start;
        std::iter::from_fn(move || {
            let style = self.changes.get(..next)?.last().map(|&(_, style)| style);
            let change = self.changes.get(next).map(|&(at, _)| at);
            let end = change.unwrap_or(range.end).min(range.end);
            let text = self.text.get(start..end).filter(|text| !text.is_empty())?;
            (start, next) = (end, next + 1);
            Some((text, style.unwrap_or_default()))
        })
    }

    /// Where `part` lies, if it was cut from [`Styled::as_str`]. So readers can work on plain
    /// slices, and ask for their styles at the end.
    pub fn range_of(&self, part: &str) -> Option<Range<usize>> {
        let start = (part.as_ptr().addr()).checked_sub(self.text.as_ptr().addr())?;
        (start + part.len() <= self.text.len()).then(|| start..start + part.len())
    }

    /// The runs of a slice of [`Styled::as_str`].
    pub fn runs_of(&self, part: &str) -> impl Iterator<Item = (&str, Style)> {
        self.runs_in(self.range_of(part).unwrap_or_default())
    }

    /// A slice of [`Styled::as_str`] with its styles. Any other text comes back plain.
    pub fn part(&self, part: &str) -> Styled {
        if self.range_of(part).is_none() {
            return Styled::plain(part);
        }
        self.runs_of(part).collect()
    }

    pub fn trimmed(&self) -> Styled {
        self.part(self.text.trim())
    }

    pub fn restyled(&self, change: impl Fn(Style) -> Style) -> Styled {
        self.runs()
            .map(|(text, style)| (text, change(style)))
            .collect()
    }

    /// Without the emphasis that all of it has, which stresses nothing.
    pub fn evened(&self) -> Styled {
        let is_everywhere =
            |has: fn(Style) -> bool| matches!(self.share(has), (such, all) if such == all);
        let [bold, italic, underline, colour] = [
            is_everywhere(|style| style.bold),
            is_everywhere(|style| style.italic),
            is_everywhere(|style| style.underline),
            is_everywhere(|style| style.colour.or(style.highlight).is_some()),
        ];
        self.restyled(|style| Style {
            bold: style.bold && !bold,
            italic: style.italic && !italic,
            underline: style.underline && !underline,
            colour: style.colour.filter(|_| !colour),
            highlight: style.highlight.filter(|_| !colour),
            ..style
        })
    }

    /// How many of its letters and digits are in such a style, and how many it has. Code and
    /// formulas, which are styled apart, count only with no prose; and signs, with nothing else.
    pub fn share(&self, is_such: impl Fn(Style) -> bool) -> (usize, usize) {
        let is_prose = |(text, style): (&str, Style)| {
            style.kind == Kind::Prose && text.contains(char::is_alphanumeric)
        };
        let has_prose = self.runs().any(is_prose);
        let counts = |sign: &char| sign.is_alphanumeric() || !has_prose && !sign.is_whitespace();
        let runs = self.runs().filter(|&run| !has_prose || is_prose(run));
        runs.fold((0, 0), |(such, all), (text, style)| {
            let length = text.chars().filter(counts).count();
            (such + length * usize::from(is_such(style)), all + length)
        })
    }

    /// Each trait that more than half of the text has.
    pub fn usual_style(&self) -> Style {
        if self.is_plain() {
            return Style::default();
        }
        let mostly = |has: &dyn Fn(Style) -> bool| {
            let (such, all) = self.share(has);
            such * 2 > all
        };
        let usual_colour = |of: fn(Style) -> Option<u32>| {
            let coloured = self.runs().filter(|&(_, style)| of(style).is_some());
            let longest = coloured.max_by_key(|(text, _)| text.len());
            of(longest?.1).filter(|_| mostly(&|style| of(style).is_some()))
        };
        Style {
            bold: mostly(&|style| style.bold),
            italic: mostly(&|style| style.italic),
            underline: mostly(&|style| style.underline),
            struck: mostly(&|style| style.struck),
            colour: usual_colour(|style| style.colour),
            highlight: usual_colour(|style| style.highlight),
            ..Style::default()
        }
    }
}

impl<'a> FromIterator<(&'a str, Style)> for Styled {
    fn from_iter<Runs: IntoIterator<Item = (&'a str, Style)>>(runs: Runs) -> Styled {
        let mut styled = Styled::default();
        for (text, style) in runs {
            styled.push(text, style);
        }
        styled
    }
}
