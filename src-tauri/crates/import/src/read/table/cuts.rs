//! Spotting a CSV row in which an unquoted separator cut a cell in two, and shifted the rest.
//! A row with a sure sign of it, or with two weak ones, is left out; one weak sign is a warning.

use std::collections::BTreeMap;

use packs::Fault;

use super::layout::Layout;
use crate::ColumnRole;
use crate::open::grid::Row;
use crate::read::entry::Entry;

const PAIRS: [(char, char); 4] = [('¿', '?'), ('¡', '!'), ('(', ')'), ('«', '»')];

pub struct CutFinder<'a> {
    layout: &'a Layout,
    /// 0 with no header.
    header_width: usize,
    /// Most rows overflow the header, so there are columns that it does not name.
    has_unnamed_columns: bool,
    /// Those of most rows, or of the header when no two rows agree.
    usual_fields: usize,
    /// A field that the rows keep spacing oddly shows only a habit.
    usual_odd_field: Option<usize>,
    last_option: usize,
}

impl<'a> CutFinder<'a> {
    pub fn new(rows: &[Row], header_width: usize, layout: &'a Layout) -> CutFinder<'a> {
        let full = rows.iter().filter(|row| row.filled() >= 3);
        let wider = full.clone().filter(|row| row.cells.len() > header_width);
        let (usual_odd_field, uses) = commonest(full.clone().map(|row| row.typing.odd_field));
        let (fields, rows_alike) = commonest(full.clone().map(|row| row.typing.fields));
        CutFinder {
            layout,
            header_width,
            has_unnamed_columns: wider.count() * 2 > full.count(),
            usual_fields: if rows_alike > 1 || header_width == 0 {
                fields
            } else {
                header_width
            },
            usual_odd_field: usual_odd_field.filter(|_| uses > 1),
            last_option: layout.roles.iter().rposition(is_option).unwrap_or(0),
        }
    }

    /// In a file that `is_ours`, brackets and question marks are taken as they stand.
    pub fn check(&self, row: &Row, entry: &mut Entry, is_ours: bool) {
        let overflows = row.cells.len() > self.header_width && self.header_width > 0;
        let key = self.layout.column(ColumnRole::Key);
        // A key after the options gives a shift away, unless an option can pass for a key.
        let closing_key = key.filter(|&key| key > self.last_option);
        let may_be_shifted = closing_key.is_none_or(|key| row.cell(key + 1).len() == 1);
        // The weak signs: a field too many, the real key under "Explicación", and odd spacing.
        let has_spare_field =
            may_be_shifted && row.typing.fields > self.usual_fields.max(self.header_width);
        let has_second_key = closing_key.is_some_and(|key| {
            may_be_shifted && self.layout.roles.get(key + 1) == Some(&ColumnRole::Explanation)
        });
        let tail = row.typing.odd_field.filter(|&field| {
            let is_habit = Some(field) == self.usual_odd_field && !self.is_mid_sentence(row, field);
            field <= self.last_option && Some(field) != key && !is_habit
        });
        let is_longer = may_be_shifted && (overflows || row.typing.fields > self.usual_fields);
        let is_confirmed = |tail| is_longer || self.is_mid_sentence(row, tail);

        if overflows && !self.has_unnamed_columns
            || !is_ours && self.splits_a_pair(row)
            || tail.is_some_and(is_confirmed)
        {
            entry.fault = Some(Fault::Garbled(
                "La fila tiene columnas de más: si un texto lleva el separador, ponlo entre comillas.",
            ));
        } else if tail.is_some() || has_spare_field || has_second_key {
            entry.doubts.push(
                "Puede que un separador haya partido una celda. Comprueba las opciones y, \
                 si un texto lo lleva, ponlo entre comillas."
                    .to_owned(),
            );
        }
    }

    /// The cell starts in lower case, and the other options do not.
    fn is_mid_sentence(&self, row: &Row, tail: usize) -> bool {
        let starts = |column, case: fn(char) -> bool| row.cell(column).starts_with(case);
        let mut others = self.options().filter(|&column| column != tail);
        starts(tail, char::is_lowercase) && others.all(|column| starts(column, char::is_uppercase))
    }

    /// "¿Qué ave" and later "la andina?", or "(0" and "0)".
    fn splits_a_pair(&self, row: &Row) -> bool {
        let has_only = |column: usize, sign: char, partner: char| {
            let cell = row.cell(column);
            cell.contains(sign) && !cell.contains(partner) && cell.contains(char::is_alphanumeric)
        };
        PAIRS.into_iter().any(|(opener, closer)| {
            let head = (0..self.last_option).find(|&column| has_only(column, opener, closer));
            head.is_some_and(|head| {
                self.options().any(|tail| {
                    tail > head
                        && row.cell(tail).ends_with(closer)
                        && has_only(tail, closer, opener)
                })
            })
        })
    }

    fn options(&self) -> impl Iterator<Item = usize> {
        (0..=self.last_option)
            .filter(|&column| self.layout.roles.get(column).is_some_and(is_option))
    }
}

fn is_option(role: &ColumnRole) -> bool {
    use ColumnRole::{Option, Options, RightOption};
    matches!(role, Option | Options | RightOption)
}

/// The least of the values that occur most, and how often it does.
fn commonest<T: Ord + Default>(values: impl Iterator<Item = T>) -> (T, usize) {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0) += 1);
    let most = counts.into_iter().rev().max_by_key(|&(_, count)| count);
    most.unwrap_or_default()
}
