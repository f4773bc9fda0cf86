//! A document as lines of styled text, which is what plain text, Markdown, HTML, Word and ODT
//! have in common. An automatic number is written at the start of its line, as a reader sees it.

mod counter;
mod writer;

use std::collections::HashMap;
use std::ops::Range;

use rules::Picture;

use super::styled::{Kind, Style, Styled};
pub use counter::Numerals;
pub use writer::{Writer, from_base64};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Text,
    Markdown,
    Html,
    Word,
    Odt,
}

impl Source {
    /// Whether its author sees numbered lines, and may have broken one only to fit the screen.
    pub fn is_typed(self) -> bool {
        matches!(self, Source::Text | Source::Markdown)
    }
}

pub struct Lines {
    pub source: Source,
    /// All the lines, each after a line break.
    pub text: Styled,
    /// Those that are not blank.
    pub lines: Vec<Line>,
    /// Each with the position of its line, in order.
    pub media: Vec<(usize, Media)>,
    /// The content of the pictures that are written into the text itself.
    pub pictures: HashMap<String, Vec<u8>>,
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    range: Range<usize>,
    /// In the file, if it is typed.
    pub number: usize,
    pub after_blank: bool,
    pub role: Role,
    /// How many lists it is in.
    pub depth: u8,
    pub cell: Option<Cell>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Body,
    Heading,
    Quote,
    /// In a block of code.
    Code,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub table: u32,
    pub row: u32,
    pub column: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Media {
    /// Named as the document names it: a part of its ZIP, a path or an address.
    Picture(Picture),
    /// A chart, a sound, a video or an old equation.
    Unreadable,
    /// A line or a figure drawn on the page, which may be only an ornament.
    Shape,
}

impl Lines {
    pub fn of_text(text: &str) -> Lines {
        let mut lines = Vec::new();
        let (mut start, mut after_blank) = (0, true);
        for (number, line) in (1..).zip(text.split('\n')) {
            let is_blank = line.trim().is_empty();
            if !is_blank {
                lines.push(Line {
                    range: start..start + line.len(),
                    number,
                    after_blank,
                    ..Line::default()
                });
            }
            (start, after_blank) = (start + line.len() + 1, is_blank);
        }
        Lines {
            source: Source::Text,
            text: Styled::plain(text),
            lines,
            media: Vec::new(),
            pictures: HashMap::new(),
        }
    }

    /// With its indentation.
    pub fn text_of(&self, line: &Line) -> &str {
        &self.text.as_str()[line.range.clone()]
    }

    /// From the start of one slice of its text to the end of a later one.
    pub fn text_between<'a>(&'a self, first: &str, last: &'a str) -> &'a str {
        let ends = self.text.range_of(first).zip(self.text.range_of(last));
        let between = ends.and_then(|(first, last)| self.text.as_str().get(first.start..last.end));
        between.unwrap_or(last)
    }

    pub fn picture_names(&self) -> impl Iterator<Item = &str> {
        self.media.iter().filter_map(|(_, media)| match media {
            Media::Picture(picture) => Some(picture.file.as_str()),
            _ => None,
        })
    }

    /// Of the lines at these positions.
    pub fn media_in(&self, lines: Range<usize>) -> &[(usize, Media)] {
        let before = |line| self.media.partition_point(|&(at, _)| at < line);
        &self.media[before(lines.start)..before(lines.end)]
    }

    /// These lines as one text, with the cells of a table's row on one line.
    pub fn joined(&self, lines: &[Line]) -> Styled {
        let mut joined = Styled::default();
        let mut above: Option<&Line> = None;
        for line in lines {
            if let Some(above) = above {
                match (above.cell, line.cell) {
                    (Some(left), Some(cell)) if left.is_beside(cell) => {
                        joined.push(" | ", Style::default());
                    }
                    _ if above.role == Role::Code && line.role == Role::Code => {
                        let breaks = if line.after_blank { "\n\n" } else { "\n" };
                        joined.push(breaks, Style::of(Kind::Code));
                    }
                    _ => joined.push("\n", Style::default()),
                }
            }
            let text = self.text_of(line);
            joined.append(&self.text.part(match line.role {
                Role::Code => text.trim_end(),
                _ => text.trim(),
            }));
            above = Some(line);
        }
        joined
    }

    /// A whole document in a typewriter's font is no code.
    pub fn without_uniform_code(mut self) -> Lines {
        let code = self.text.runs().filter(|run| run.1.kind == Kind::Code);
        let code: usize = code.map(|(text, _)| text.len()).sum();
        let all: usize = self.lines.iter().map(|line| line.range.len()).sum();
        if code * 10 > all * 9 {
            self.text = self.text.restyled(|style| match style.kind {
                Kind::Code => Style {
                    kind: Kind::Prose,
                    ..style
                },
                _ => style,
            });
            for line in self.lines.iter_mut().filter(|line| line.role == Role::Code) {
                line.role = Role::Body;
            }
        }
        self
    }
}

impl Cell {
    /// Whether `other` is another cell of its row.
    pub fn is_beside(self, other: Cell) -> bool {
        (self.table, self.row) == (other.table, other.row) && self.column != other.column
    }
}
