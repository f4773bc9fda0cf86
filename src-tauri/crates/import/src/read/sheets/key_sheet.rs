//! A sheet that holds the key to the questions of another. Its columns are added to theirs, so
//! that they are read, and shown in the preview, like any others.

use std::collections::HashMap;

use packs::limits;
use packs::text::compact;

use crate::open::grid::Row;
use crate::read::labels::letter_position;
use crate::read::table::{Heading, Sense, Table};

/// Only so many of each sheet's columns are tried as the one that tells the questions apart.
const NAMING_COLUMNS: usize = 12;
/// A wider sheet holds questions, under names that are not known.
const MOST_COLUMNS: usize = 5;
const TITLE_ROWS: usize = 10;

pub struct KeySheet {
    /// The key, and any explanation.
    columns: Vec<(usize, Heading)>,
    rows: Vec<Row>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Match {
    /// By a number, a code or the question's text, which both sheets give.
    Named,
    InOrder,
}

impl KeySheet {
    /// `None` for a sheet of another kind.
    pub fn of(rows: &[Row]) -> Option<KeySheet> {
        let holds_options =
            |cell: &str| Table::is_whole_question(cell) || cell.matches('|').count() > 1;
        if rows
            .iter()
            .take(TITLE_ROWS)
            .any(|row| row.texts().any(holds_options))
        {
            return None;
        }
        let header = rows
            .iter()
            .take(TITLE_ROWS)
            .enumerate()
            .find_map(|(at, row)| {
                let mut headings: Vec<Heading> = row.texts().map(Heading::new).collect();
                for plural in headings.iter_mut().filter(|one| one.names_answers()) {
                    plural.sense = Sense::Answer;
                }
                let is_title = row.filled() == 1 && rows.get(at + 1)?.filled() > 1;
                (!is_title && headings.iter().any(Heading::is_key)).then_some((at, headings))
            });
        let (below, columns) = match header {
            Some((_, headings))
                if headings.len() > MOST_COLUMNS || headings.iter().any(Heading::is_option) =>
            {
                return None;
            }
            Some((at, headings)) => {
                let is_wanted = |one: &Heading| one.is_key() || one.sense == Sense::Explanation;
                let columns = headings.into_iter().enumerate();
                (at + 1, columns.filter(|(_, one)| is_wanted(one)).collect())
            }
            None => (
                0,
                vec![(column_of_letters(rows)?, Heading::new("Correcta"))],
            ),
        };
        let (key, _) = columns.iter().find(|(_, heading)| heading.is_key())?;
        let rows = rows[below..]
            .iter()
            .filter(|row| row.filled() > 1 || !row.cell(*key).is_empty());
        Some(KeySheet {
            rows: rows.cloned().collect(),
            columns,
        })
    }

    /// `None`, and the table as it was, if nothing tells which row is whose.
    pub fn add_to(&self, table: &mut Table) -> Option<Match> {
        let (how, partners) = match self.named_partners(table) {
            Some(partners) => (Match::Named, partners),
            None if table.full_rows() == self.rows.len() => {
                let mut next = self.rows.iter();
                let partner = |row: &Row| Table::is_full(row).then(|| next.next())?;
                (Match::InOrder, table.rows.iter().map(partner).collect())
            }
            None => return None,
        };
        let widths = table.rows.iter().map(|row| row.cells.len());
        let width = widths.fold(table.headings.len(), usize::max);
        if (width + self.columns.len()) * table.rows.len() > limits::CELLS {
            return None;
        }
        for (row, partner) in table.rows.iter_mut().zip(partners) {
            let Some(partner) = partner else { continue };
            row.cells.resize_with(width, Default::default);
            let cell = |(column, _): &(usize, _)| partner.cells.get(*column).cloned();
            row.cells.extend(
                self.columns
                    .iter()
                    .map(|column| cell(column).unwrap_or_default()),
            );
        }
        if !table.headings.is_empty() {
            table.headings.resize(width, Heading::new(""));
            (table.headings).extend(self.columns.iter().map(|(_, heading)| heading.clone()));
        }
        Some(how)
    }

    /// For each of the table's rows, the one here with its name, by the pair of columns that
    /// matches most of them.
    fn named_partners(&self, table: &Table) -> Option<Vec<Option<&Row>>> {
        let may_name = |&column: &usize| {
            let heading = table.headings.get(column);
            heading.map_or(column < 2, |one| {
                !one.is_option() && one.sense != Sense::Level
            })
        };
        let theirs: Vec<_> = (0..NAMING_COLUMNS)
            .filter(may_name)
            .map(|column| by_name(&table.rows, column))
            .collect();
        let ours: Vec<_> = (0..NAMING_COLUMNS)
            .filter(|column| self.columns.iter().all(|(taken, _)| taken != column))
            .map(|column| by_name(&self.rows, column))
            .collect();
        let pairs = theirs
            .iter()
            .flat_map(|one| ours.iter().map(move |other| (one, other)));
        let shared = |&(one, other): &(&Names, &Names)| {
            one.keys().filter(|name| other.contains_key(*name)).count()
        };
        let (theirs, ours) = pairs.rev().max_by_key(shared)?;
        let mut partners = vec![None; table.rows.len()];
        for (name, &row) in theirs {
            partners[row] = ours.get(name).map(|&own| &self.rows[own]);
        }
        (shared(&(theirs, ours)) * 2 > table.full_rows()).then_some(partners)
    }
}

type Names = HashMap<String, usize>;

/// The position of each row by what this column calls it, unless another is called the same.
fn by_name(rows: &[Row], column: usize) -> Names {
    let mut names: HashMap<String, Option<usize>> = HashMap::new();
    for (position, row) in rows.iter().enumerate() {
        let cell = row.cell(column).trim_end_matches(['.', ')']).to_lowercase();
        let name = cell
            .trim_start_matches("pregunta")
            .trim_start_matches([' ', '0']);
        if !name.is_empty() {
            let known = names.entry(name.to_owned());
            known
                .and_modify(|row| *row = None)
                .or_insert(Some(position));
        }
    }
    let unique = names
        .into_iter()
        .filter_map(|(name, row)| Some((name, row?)));
    unique.collect()
}

/// Of a narrow sheet with no header.
fn column_of_letters(rows: &[Row]) -> Option<usize> {
    let is_letter = |cell: &str| {
        cell.len() <= 3
            && compact(cell)
                .parse()
                .ok()
                .and_then(letter_position)
                .is_some()
    };
    let width = rows
        .iter()
        .map(|row| row.cells.len())
        .max()
        .filter(|&width| width <= 3)?;
    (0..width).find(|&column| {
        rows.iter()
            .filter(|row| is_letter(row.cell(column)))
            .count()
            * 2
            > rows.len()
    })
}
