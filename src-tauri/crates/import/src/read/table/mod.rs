//! Tables of questions, from delimited text, a workbook or JSON.
//!
//! `header` finds the header, and `heading` says what each name in it means. `layout` then gives
//! the columns their roles, or `guess` does when there is no header, and `rows` reads each row.
//! `cuts` distrusts the rows that a stray separator shifted, and `clutter` cleans the rest.

mod clutter;
mod cuts;
mod dialect;
mod guess;
mod header;
mod header_row;
mod heading;
mod key_hint;
mod layout;
mod mask;
mod question_cell;
mod rows;
mod sample;
mod sections;
mod shared_cell;
mod surroundings;
mod typed_code;

use crate::open::grid::Row;
use cuts::CutFinder;
pub use dialect::Dialect;
pub use heading::{EXPLANATION_WORDS, Heading, Label, Sense};
use packs::text::excerpt;

use crate::progress::Progress;
use crate::read::entry::{KeyHint, Reading};
use crate::read::marks;
use crate::{
    ColumnRole, ImportColumn, ImportError, ImportFormat, ImportOptions, ImportPlace, KeyChoice,
};
use layout::{Layout, column_name};
use rows::RowReader;
use sample::Sample;

pub struct Table {
    /// Empty when there is no header.
    pub headings: Vec<Heading>,
    pub rows: Vec<Row>,
}

pub fn read_delimited(
    text: &str,
    dialect: Dialect,
    options: &ImportOptions,
    progress: &mut Progress,
) -> Result<Reading, ImportError> {
    let format = if dialect.separator == '\t' {
        ImportFormat::Tsv
    } else {
        ImportFormat::Csv
    };
    let mut grid = dialect.grid(text, progress)?;
    let mut table = Table::from_rows(grid.take_rows());
    // A column with a blank header is still a column, and a note in it is no shifted cell.
    if (1..dialect.header_width).contains(&table.headings.len()) {
        table
            .headings
            .resize(dialect.header_width, Heading::new(""));
    }
    grid.unread.tell(table.read(format, options))
}

impl Table {
    pub fn from_rows(mut rows: Vec<Row>) -> Table {
        let headings = header::take(&mut rows);
        Table { headings, rows }
    }

    /// Whether it holds enough to be a question.
    pub fn is_full(row: &Row) -> bool {
        row.filled() >= 3 || row.texts().any(Table::is_whole_question)
    }

    pub fn is_whole_question(cell: &str) -> bool {
        question_cell::split(cell).is_some()
    }

    /// Whether a column that is not blank tells the right options.
    pub fn has_key(&self) -> bool {
        let sample = Sample::of(&self.rows);
        let width = self.rows.iter().map(|row| row.cells.len()).max();
        let layout = match self.headings.is_empty() {
            true => guess::layout(width.unwrap_or(0), &sample),
            false => layout::from_headings(&self.headings, &sample, None),
        };
        let roles = [ColumnRole::Key, ColumnRole::RightOption, ColumnRole::Mark];
        let mut columns = roles.into_iter().flat_map(|role| layout.columns(role));
        columns.any(|column| sample.length(column) > 0)
    }

    pub fn full_rows(&self) -> usize {
        self.rows.iter().filter(|row| Table::is_full(row)).count()
    }

    pub fn read(
        mut self,
        format: ImportFormat,
        options: &ImportOptions,
    ) -> Result<Reading, ImportError> {
        let has_header = !self.headings.is_empty();
        let header_width = self.headings.len();
        let width = self
            .rows
            .iter()
            .map(|row| row.cells.len())
            .fold(self.headings.len(), usize::max);
        self.headings.resize(width, Heading::new(""));
        header_row::in_context(&mut self.headings);
        let sample = Sample::of(&self.rows);
        let layout = match &options.columns {
            Some(roles) => Layout::new(
                roles
                    .iter()
                    .copied()
                    .chain(std::iter::repeat(ColumnRole::Ignored))
                    .take(width)
                    .collect(),
            ),
            None if has_header => layout::from_headings(&self.headings, &sample, options.key),
            None => guess::layout(width, &sample),
        };

        let key_hint = match format {
            ImportFormat::Pack => KeyHint::Stated(KeyChoice::Letter),
            _ if has_header => key_hint::from_headings(&self.headings, &layout),
            _ => KeyHint::Guessed,
        };
        let mut reading = Reading::new(format, key_hint);
        let level = layout
            .column(ColumnRole::Level)
            .map(|column| &self.headings[column]);
        reading.levels_out_of_ten = format == ImportFormat::Pack
            || level.is_some_and(|level| level.mentions_range("1", "10"));
        reading.columns = self.describe(&layout, &sample);

        // Our own exports say both things, and their text is taken as it stands.
        let is_ours = reading.levels_out_of_ten && key_hint == KeyHint::Stated(KeyChoice::Letter);
        let reader = RowReader::new(&layout, &self.headings, &sample, is_ours);
        let cuts = (format == ImportFormat::Csv)
            .then(|| CutFinder::new(&self.rows, header_width, &layout));
        for row in self.rows {
            let place = match format {
                ImportFormat::Pack | ImportFormat::Json | ImportFormat::OpenTrivia => {
                    ImportPlace::Question(row.number)
                }
                _ => ImportPlace::Row(row.number),
            };
            let Some(mut entry) = reader.read(&row, place) else {
                continue;
            };
            if let Some(cuts) = &cuts {
                cuts.check(&row, &mut entry, is_ours);
            }
            reading.push(entry)?;
        }
        if !is_ours {
            mask::apply(&mut reading.entries);
            clutter::remove(&mut reading.entries);
            marks::apply(&mut reading.entries);
        }
        reading.notes = layout.notes;
        Ok(reading)
    }

    fn describe(&self, layout: &Layout, sample: &Sample) -> Vec<ImportColumn> {
        let describe = |(column, heading): (usize, &Heading)| ImportColumn {
            header: match excerpt(&heading.title) {
                title if title.is_empty() => format!("Columna {}", column_name(column)),
                title => title,
            },
            sample: sample
                .cells(column)
                .find(|cell| !cell.is_empty())
                .map(excerpt)
                .unwrap_or_default(),
            role: layout.roles[column],
        };
        self.headings.iter().enumerate().map(describe).collect()
    }
}
