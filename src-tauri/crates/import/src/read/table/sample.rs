//! Judging a column by what its first cells hold.

use std::borrow::Cow;

use super::question_cell;
use super::shared_cell::Splitter;
use crate::KeyChoice;
use crate::open::grid::Row;
use crate::read::key;

const SAMPLE_ROWS: usize = 200;

pub const BY_LETTER_OR_TEXT: &[KeyChoice] = &[KeyChoice::Letter, KeyChoice::Text];
pub const IN_ANY_WAY: &[KeyChoice] = &[
    KeyChoice::Letter,
    KeyChoice::Text,
    KeyChoice::From1,
    KeyChoice::From0,
];

pub struct Sample<'a>(Vec<&'a Row>);

impl<'a> Sample<'a> {
    /// Leaves out the rows with one cell: section titles, and numbered rows with no question.
    pub fn of(rows: &'a [Row]) -> Sample<'a> {
        Sample(
            rows.iter()
                .filter(|row| row.filled() > 1)
                .take(SAMPLE_ROWS)
                .collect(),
        )
    }

    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.0.iter().map(move |row| row.cell(column))
    }

    pub fn is_most(&self, rows: usize) -> bool {
        rows * 2 > self.0.len()
    }

    pub fn mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        self.is_most(self.cells(column).filter(|cell| test(cell)).count())
    }

    pub fn is_filled(&self, column: usize) -> bool {
        self.mostly(column, |cell| !cell.is_empty())
    }

    pub fn is_numeric(&self, column: usize) -> bool {
        self.mostly(column, |cell| cell.parse::<f64>().is_ok())
    }

    pub fn question_marks(&self, column: usize) -> usize {
        self.cells(column).filter(|cell| cell.contains('?')).count()
    }

    pub fn length(&self, column: usize) -> usize {
        self.cells(column).map(str::len).sum()
    }

    /// Of the cells that are not blank, since few questions may have a passage or some code.
    pub fn mostly_when_filled(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        let filled = self.cells(column).filter(|cell| !cell.is_empty());
        filled.clone().filter(|cell| test(cell)).count() * 2 > filled.count()
    }

    pub fn holds_whole_questions(&self, column: usize) -> bool {
        self.mostly(column, |cell| question_cell::split(cell).is_some())
    }

    pub fn holds_several_options(&self, column: usize) -> bool {
        let splitter = Splitter::for_cells(self.cells(column));
        let is_a_date = |cell: &str| cell.len() <= 10 && cell.matches(['/', '-']).count() == 2;
        self.mostly(column, |cell| {
            !is_a_date(cell)
                && splitter
                    .split(cell)
                    .is_some_and(|options| options.len() >= 3)
        })
    }

    /// In how many rows `column` reads as the key to `options`, in the best of `choices`.
    pub fn fit(&self, column: usize, options: &[usize], choices: &[KeyChoice]) -> usize {
        let options: Vec<Vec<String>> = match *options {
            [shared] => {
                let splitter = Splitter::for_cells(self.cells(shared));
                self.cells(shared)
                    .map(|cell| match question_cell::split(cell) {
                        Some((_, options)) => options.into_iter().map(Cow::from).collect(),
                        None => splitter.split(cell).unwrap_or_default(),
                    })
                    .map(|options| options.into_iter().map(Cow::into_owned).collect())
                    .collect()
            }
            _ => self
                .0
                .iter()
                .map(|row| {
                    options
                        .iter()
                        .map(|&option| row.cell(option).to_owned())
                        .collect()
                })
                .collect(),
        };
        let fitting = |&choice: &KeyChoice| {
            let rows = self.cells(column).zip(&options);
            let fits = |&(cell, options): &(&str, &Vec<String>)| {
                let cell = key::without_reason(cell, options).map_or(cell, |(key, _)| key);
                key::read(cell, options, choice).is_some()
            };
            rows.filter(fits).count()
        };
        choices.iter().map(fitting).max().unwrap_or(0)
    }
}
