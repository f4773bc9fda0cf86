//! Finding which separator a delimited text uses, and reading its rows.

use packs::formula_guard::unguard;
use packs::limits;
use packs::text::strip_prefix_ignoring_case;

use super::header;
use super::header_row::is_header;
use crate::ImportError;
use crate::open::delimited::Records;
use crate::open::delimited::Typing;
use crate::open::grid::Grid;
use crate::progress::Progress;

/// In order of trust: prose has commas, but seldom tabs. A "|" often splits one cell's options.
const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
const SAMPLE_ROWS: usize = 200;

#[derive(Clone, Copy)]
pub struct Dialect {
    pub separator: char,
    /// The header may have been typed with another separator than the rows.
    header_separator: Option<char>,
    /// Its fields, the blank ones at the end included.
    pub header_width: usize,
    /// Of the rows sampled, how many have enough fields to be a question.
    pub wide_rows: usize,
    rows: usize,
    widest: usize,
}

impl Dialect {
    pub fn of(sample: &str) -> Dialect {
        let (declared, sample) = take_declaration(sample);
        let header = SEPARATORS.into_iter().find_map(|separator| {
            let mut rows = Records {
                rest: sample,
                separator,
            }
            .take(header::SEARCHED_ROWS);
            rows.find(|fields| is_header(fields))
                .map(|fields| (separator, fields.len().min(limits::COLUMNS)))
        });
        let dialects = SEPARATORS.map(|separator| {
            let widths = widths(sample, separator);
            Dialect {
                separator,
                header_separator: header.map(|(separator, _)| separator),
                header_width: header.map_or(0, |(_, width)| width),
                wide_rows: widths.iter().filter(|&&width| width >= 3).count(),
                rows: widths.len(),
                widest: widths.into_iter().max().unwrap_or(0),
            }
        });

        let chosen = match (header, declared) {
            // The rows' separator is the one that fills the header's columns best.
            (Some((own, width)), _) => dialects.into_iter().max_by_key(|dialect| {
                let filled = widths(sample, dialect.separator)
                    .into_iter()
                    .map(|filled| filled.min(width));
                let filled = filled.filter(|&filled| filled > 1).sum::<usize>();
                let is_own = dialect.separator == own;
                // The header's own separator is not credited with the header.
                (
                    filled.saturating_sub(if is_own { width } else { 0 }),
                    is_own,
                )
            }),
            (None, Some(declared)) => dialects
                .into_iter()
                .find(|dialect| dialect.separator == declared),
            (None, None) => {
                let most = dialects
                    .iter()
                    .map(|dialect| dialect.wide_rows)
                    .max()
                    .unwrap_or(0);
                dialects
                    .into_iter()
                    .find(|dialect| dialect.wide_rows * 5 >= most * 4)
            }
        };
        chosen.unwrap_or(dialects[0])
    }

    pub fn has_header(&self) -> bool {
        self.header_separator.is_some()
    }

    /// Nearly every line is a row.
    pub fn is_regular(&self) -> bool {
        self.is_plausible() && self.wide_rows * 5 >= self.rows * 4
    }

    /// There is a table here, perhaps under some titles. Prose has a couple of commas a line too.
    pub fn is_plausible(&self) -> bool {
        self.wide_rows > 0
            && self.wide_rows * 5 >= self.rows
            && (self.separator != ',' || self.widest >= 5 || self.wide_rows == self.rows)
    }

    pub fn grid(&self, text: &str, progress: &mut Progress) -> Result<Grid, ImportError> {
        let mut grid = Grid::default();
        let mut records = Records {
            rest: take_declaration(text).1,
            separator: self.separator,
        };
        let mut number = 0;
        while let Some(mut fields) = records.next() {
            number += 1;
            progress.step(text.len() - records.rest.len(), text.len())?;
            if let Some(separator) = self
                .header_separator
                .filter(|&other| other != self.separator)
                && number <= header::SEARCHED_ROWS
            {
                let split = fields[0]
                    .split(separator)
                    .map(|field| field.trim_matches([' ', '"']).to_owned().into());
                fields = Some(split.collect::<Vec<_>>())
                    .filter(|split| is_header(split))
                    .unwrap_or(fields);
            }
            for (column, field) in fields.iter().enumerate() {
                grid.set(number, column, unguard(field.trim()))?;
            }
            grid.set_typing(number, Typing::of(&fields));
        }
        Ok(grid)
    }
}

/// How many fields each sampled row has, leaving blank rows out.
fn widths(sample: &str, separator: char) -> Vec<usize> {
    let rows = Records {
        rest: sample,
        separator,
    };
    let filled = rows.filter(|fields| fields.iter().any(|field| !field.trim().is_empty()));
    filled
        .take(SAMPLE_ROWS)
        .map(|fields| fields.len())
        .collect()
}

/// Takes off Excel's "sep=;", but not its line end, so that rows keep their numbers.
fn take_declaration(text: &str) -> (Option<char>, &str) {
    let (first, rest) = text.split_at(text.find('\n').unwrap_or(text.len()));
    match strip_prefix_ignoring_case(first.trim_matches('"'), "sep=") {
        Some(separator) => (separator.chars().next(), rest),
        None => (None, text),
    }
}
