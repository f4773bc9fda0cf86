//! Turning a row into an entry, once each column has its role.

use std::borrow::Cow;

use packs::text::{compact, is_yes};
use packs::{Draft, Fault, is_picture_name, refers_to_others};
use rules::Picture;

use super::heading::{Heading, Label};
use super::layout::Layout;
use super::question_cell;
use super::sample::{BY_LETTER_OR_TEXT, IN_ANY_WAY, Sample};
use super::shared_cell::Splitter;
use super::typed_code::{add_program, with_typed_code};
use crate::open::grid::Row;
use crate::open::styled::Styled;
use crate::read::entry::Entry;
use crate::read::illustrated::is_picture_file;
use crate::read::key;
use crate::read::styles::Styles;
use crate::{ColumnRole, ImportPlace, KeyChoice};

pub struct RowReader<'a> {
    layout: &'a Layout,
    /// The column of each option, in the order that a key counts them.
    options: Vec<Option<usize>>,
    shared: Vec<(usize, Splitter)>,
    /// Columns that are named like the key, and were not taken as it.
    other_keys: Vec<usize>,
    /// The file says which of its texts are markup.
    is_literal: bool,
}

impl<'a> RowReader<'a> {
    pub fn new(
        layout: &'a Layout,
        headings: &[Heading],
        sample: &Sample,
        is_ours: bool,
    ) -> RowReader<'a> {
        let columns = layout.columns(ColumnRole::Option);
        let splitter = |column| (column, Splitter::for_cells(sample.cells(column)));
        RowReader {
            layout,
            is_literal: is_ours || layout.column(ColumnRole::Markup).is_some(),
            options: by_label(&columns, headings)
                .unwrap_or_else(|| columns.into_iter().map(Some).collect()),
            shared: layout
                .columns(ColumnRole::Options)
                .into_iter()
                .map(splitter)
                .collect(),
            other_keys: layout
                .columns(ColumnRole::Ignored)
                .into_iter()
                .filter(|&column| headings[column].is_key())
                .collect(),
        }
    }

    /// `None` for a row with neither a question nor options, such as Kahoot's numbered blanks.
    pub fn read(&self, row: &Row, place: ImportPlace) -> Option<Entry> {
        let piece = |role| Piece::whole(row, self.layout.column(role));
        let cell = |role| Some(row.cell(self.layout.column(role)?).to_owned());
        let cells = |role| self.pieces(row, role).map(|piece| piece.text);
        let mut entry = Entry::new(place);
        entry.key = cell(ColumnRole::Key).unwrap_or_default();
        entry.level = cell(ColumnRole::Level).unwrap_or_default();
        entry.passage = cell(ColumnRole::Passage).unwrap_or_default();

        let mut question = piece(ColumnRole::Question);
        let mut options = self.options(row, &mut question, &mut entry);
        if question.text.is_empty() && options.iter().all(|option| option.text.is_empty()) {
            return None;
        }
        let marks = cells(ColumnRole::Mark).enumerate();
        let marked = marks
            .filter(|(_, mark)| is_yes(mark))
            .map(|(option, _)| option);
        let right = add_right_options(&mut options, self.pieces(row, ColumnRole::RightOption));
        entry.draft = Draft {
            id: cell(ColumnRole::Id),
            text: question.text.to_string(),
            options: options
                .iter()
                .map(|option| option.text.to_string())
                .collect(),
            right: right.unwrap_or_else(|| marked.collect()),
            category: cell(ColumnRole::Category),
            explanation: cell(ColumnRole::Explanation),
            keep_order: cells(ColumnRole::KeepOrder).any(|cell| is_yes(&cell)),
            markup: cells(ColumnRole::Markup).any(|cell| is_yes(&cell)),
            ..Draft::default()
        };
        if (self.other_keys.iter()).any(|&column| contradicts(row.cell(column), &entry)) {
            entry.doubts.push(
                "Dos columnas indican la correcta y no coinciden. Comprueba cuál vale.".to_owned(),
            );
        }
        for cell in cells(ColumnRole::Image).filter(|cell| names_a_file(cell)) {
            match picture(&cell).filter(|_| entry.draft.picture.is_none()) {
                Some(picture) => entry.draft.picture = Some(picture),
                None => entry.rule_out(Fault::NeedsMedia),
            }
        }

        let code = cell(ColumnRole::Code).unwrap_or_default();
        let says_more = match self.is_literal {
            true => !row.cells.iter().all(Styled::is_plain),
            false => row.cells.iter().any(Styles::may_be_in),
        };
        if (says_more || !code.is_empty()) && !entry.draft.markup {
            let mut text = question.styled();
            add_program(&mut text, &code);
            let options: Vec<Styled> = options.iter().map(Piece::styled).collect();
            let explanation = piece(ColumnRole::Explanation).styled();
            // The backticks around code are gone from these.
            let plain = |text: &Styled| text.as_str().to_owned();
            entry.key = plain(&piece(ColumnRole::Key).styled());
            entry.draft.text = plain(&text);
            entry.draft.options = options.iter().map(plain).collect();
            entry.draft.explanation = Some(plain(&explanation));
            entry.dress(&text, &options, Some(&explanation));
        }
        Some(entry)
    }

    fn pieces<'r>(&self, row: &'r Row, role: ColumnRole) -> impl Iterator<Item = Piece<'r>> {
        let columns = self.layout.roles.iter().enumerate();
        let columns = columns.filter(move |&(_, &own)| own == role);
        columns.map(move |(column, _)| Piece::whole(row, Some(column)))
    }

    /// From their own columns, from a cell that they share, or else from the question's.
    fn options<'r>(
        &self,
        row: &'r Row,
        question: &mut Piece<'r>,
        entry: &mut Entry,
    ) -> Vec<Piece<'r>> {
        let mut options: Vec<_> = (self.options.iter())
            .map(|&column| Piece::whole(row, column))
            .collect();
        for (column, splitter) in &self.shared {
            let cell = row.cells.get(*column);
            match splitter.split(row.cell(*column)) {
                Some(texts) => options.extend(texts.into_iter().map(|text| Piece { cell, text })),
                None => entry.rule_out(Fault::Garbled(
                    "No se sabe dónde acaba cada opción. Sepáralas con «|».",
                )),
            }
        }
        let cell = question.cell;
        if options.iter().all(|option| option.text.is_empty())
            && let Some((text, inside)) = cell.and_then(|cell| question_cell::split(cell.as_str()))
        {
            question.text = text.into();
            let pieces = inside.into_iter().map(Cow::from);
            return pieces.map(|text| Piece { cell, text }).collect();
        }
        options
    }
}

/// A cell, or a part of one.
struct Piece<'a> {
    cell: Option<&'a Styled>,
    text: Cow<'a, str>,
}

impl<'a> Piece<'a> {
    fn whole(row: &'a Row, column: Option<usize>) -> Piece<'a> {
        let cell = column.and_then(|column| row.cells.get(column));
        let text = cell.map_or("", Styled::as_str).into();
        Piece { cell, text }
    }

    fn styled(&self) -> Styled {
        let part = self.cell.map(|cell| cell.part(&self.text));
        with_typed_code(&part.unwrap_or_default())
    }
}

/// Whether `other` names an option that the entry's key cannot mean, however it is read.
fn contradicts(other: &str, entry: &Entry) -> bool {
    let readings = |key: &str, choices: &[KeyChoice]| -> Vec<Vec<usize>> {
        let read = |&choice| key::read(key, &entry.draft.options, choice);
        choices.iter().filter_map(read).collect()
    };
    let meant = readings(&entry.key, IN_ANY_WAY);
    !meant.is_empty()
        && !readings(other, BY_LETTER_OR_TEXT).is_empty()
        && !readings(other, IN_ANY_WAY)
            .iter()
            .any(|named| meant.contains(named))
}

/// "B" means the column headed B wherever it stands, even when the one headed A is missing.
fn by_label(columns: &[usize], headings: &[Heading]) -> Option<Vec<Option<usize>>> {
    let labels: Vec<Label> = columns
        .iter()
        .map(|&column| headings.get(column)?.label)
        .collect::<Option<_>>()?;
    let first_number = usize::from(!labels.contains(&Label::Number(0)));
    let mut ordered = Vec::new();
    for (&column, label) in columns.iter().zip(labels) {
        let position = match label {
            Label::Letter(position) => position,
            Label::Number(number) => number - first_number,
        };
        ordered.resize(ordered.len().max(position + 1), None);
        if ordered[position].replace(column).is_some() {
            return None;
        }
    }
    Some(ordered)
}

/// Such a file gives its options in no order, so "Todas las anteriores" is moved to the end.
/// Returns the positions of the right ones, if there are any.
fn add_right_options<'a>(
    options: &mut Vec<Piece<'a>>,
    right: impl Iterator<Item = Piece<'a>>,
) -> Option<Vec<usize>> {
    let right = right.filter(|piece| !piece.text.is_empty());
    let mut all: Vec<(Piece, bool)> = right.map(|piece| (piece, true)).collect();
    all.first()?;
    all.extend(options.drain(..).map(|piece| (piece, false)));
    all.sort_by_cached_key(|(piece, _)| refers_to_others(&piece.text));
    let positions = (0..all.len()).filter(|&at| all[at].1).collect();
    options.extend(all.into_iter().map(|(piece, _)| piece));
    Some(positions)
}

/// Our own tables give a picture's name and then its description, and others a path.
fn picture(cell: &str) -> Option<Picture> {
    let (name, alt) = cell.split_once(' ').unwrap_or((cell, ""));
    let (file, alt) = if is_picture_name(name) {
        (name, alt)
    } else {
        (cell, "")
    };
    is_picture_file(file).then(|| Picture {
        file: file.to_owned(),
        alt: Some(alt.to_owned()),
    })
}

fn names_a_file(cell: &str) -> bool {
    !matches!(
        compact(cell).as_str(),
        "" | "no" | "0" | "na" | "null" | "none" | "false" | "falso" | "ninguna"
    )
}
