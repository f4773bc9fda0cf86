//! Giving each column its role from its header, and from its cells where the header falls short.

use packs::text::shorten;

use super::heading::{Heading, Label, Sense};
use super::mask;
use super::sample::{BY_LETTER_OR_TEXT, IN_ANY_WAY, Sample};
use super::surroundings;
use crate::{ColumnRole, ImportNote, KeyChoice};

pub struct Layout {
    pub roles: Vec<ColumnRole>,
    /// What was guessed, for the user to check.
    pub notes: Vec<ImportNote>,
}

impl Layout {
    pub fn new(roles: Vec<ColumnRole>) -> Layout {
        Layout {
            roles,
            notes: Vec::new(),
        }
    }

    pub fn columns(&self, role: ColumnRole) -> Vec<usize> {
        (0..self.roles.len())
            .filter(|&column| self.roles[column] == role)
            .collect()
    }

    pub fn column(&self, role: ColumnRole) -> Option<usize> {
        self.roles.iter().position(|&other| other == role)
    }

    pub fn assign(&mut self, columns: impl IntoIterator<Item = usize>, role: ColumnRole) {
        columns
            .into_iter()
            .for_each(|column| self.roles[column] = role);
    }

    /// A single column holds all the options.
    pub fn assign_options(&mut self, columns: &[usize]) {
        let role = match columns {
            [_] => ColumnRole::Options,
            _ => ColumnRole::Option,
        };
        self.assign(columns.iter().copied(), role);
    }
}

/// "A" for 0, as a spreadsheet has it.
pub fn column_name(column: usize) -> String {
    rust_xlsxwriter::column_number_to_name(column as u16)
}

/// `chosen` is how the user said to read the key.
pub fn from_headings(headings: &[Heading], sample: &Sample, chosen: Option<KeyChoice>) -> Layout {
    let mut layout = Layout::new(vec![ColumnRole::Ignored; headings.len()]);
    let named =
        |sense: Sense| (0..headings.len()).filter(move |&column| headings[column].sense == sense);
    for (sense, role) in [
        (Sense::Level, ColumnRole::Level),
        (Sense::Category, ColumnRole::Category),
        (Sense::KeepOrder, ColumnRole::KeepOrder),
        (Sense::Markup, ColumnRole::Markup),
        (Sense::Id, ColumnRole::Id),
    ] {
        layout.assign(named(sense).next(), role);
    }
    let explanation = named(Sense::Explanation)
        .rev()
        .max_by_key(|&column| sample.length(column));
    layout.assign(explanation, ColumnRole::Explanation);
    layout.assign(named(Sense::Image), ColumnRole::Image);

    // "Pregunta" may hold the number, and "Enunciado" or "Texto" the question.
    let worded = |sense| {
        named(sense)
            .filter(|&column| !sample.is_numeric(column))
            .max_by_key(|&column| sample.length(column))
    };
    let asking =
        || named(Sense::Unknown).find(|&column| sample.is_most(sample.question_marks(column)));
    let leading = || {
        named(Sense::Unknown).rfind(|&column| {
            headings.get(column + 1).is_some_and(Heading::is_option) && !sample.is_numeric(column)
        })
    };
    let question = worded(Sense::Question)
        .or_else(|| worded(Sense::Text))
        .or_else(asking)
        .or_else(|| named(Sense::Question).chain(named(Sense::Text)).next())
        .or_else(leading);
    layout.assign(question, ColumnRole::Question);

    surroundings::assign(&mut layout.roles, headings, sample);

    let options = option_columns(headings, sample, question);
    layout.assign_options(&options);
    assign_key(&mut layout, headings, sample, &options, chosen);
    layout
}

fn option_columns(headings: &[Heading], sample: &Sample, question: Option<usize>) -> Vec<usize> {
    let all = 0..headings.len();
    let answers = headings
        .iter()
        .filter(|heading| heading.sense == Sense::Answer)
        .count();
    let is_option =
        |heading: &Heading| heading.is_option() || heading.sense == Sense::Answer && answers >= 3;
    let named: Vec<usize> = all
        .clone()
        .filter(|&column| is_option(&headings[column]))
        .collect();
    if named.len() > 1
        || named
            .first()
            .is_some_and(|&only| sample.holds_several_options(only))
    {
        return named;
    }
    if question.is_some_and(|question| sample.holds_whole_questions(question)) {
        return Vec::new();
    }
    // Headers that are not understood, or one "Opciones" merged across its columns.
    let is_candidate = |&column: &usize| {
        (headings[column].sense == Sense::Unknown || named.contains(&column))
            && sample.is_filled(column)
    };
    let after_question = all.skip(question.map_or(0, |question| question + 1));
    after_question
        .skip_while(|column| !is_candidate(column))
        .take_while(is_candidate)
        .collect()
}

fn assign_key(
    layout: &mut Layout,
    headings: &[Heading],
    sample: &Sample,
    options: &[usize],
    chosen: Option<KeyChoice>,
) {
    let free = layout.columns(ColumnRole::Ignored);
    let keys: Vec<usize> = free
        .iter()
        .copied()
        .filter(|&column| headings[column].is_key())
        .collect();
    let fit = |column| sample.fit(column, options, IN_ANY_WAY);
    let title = |column: usize| shorten(&headings[column].title, 40);
    // Beside a "Correcta" with a slip or two, a bare "Respuesta" may be a pupil's.
    let rank = |&column: &usize| {
        let says_right = headings[column].sense == Sense::Right;
        (fit(column) * if says_right { 2 } else { 1 }, says_right)
    };

    let Some(key) = keys.iter().copied().rev().max_by_key(rank) else {
        // Points or seconds pass for a numeric key, so that is taken only on the user's word.
        let chosen = chosen
            .filter(|&choice| choice != KeyChoice::First)
            .map(|choice| [choice]);
        let choices = chosen.as_ref().map_or(BY_LETTER_OR_TEXT, |chosen| chosen);
        let fits = |&column: &usize| {
            (chosen.is_some() || !sample.is_numeric(column))
                && sample.is_most(sample.fit(column, options, choices))
        };
        // Backwards, since a column that numbers the questions comes before any key.
        if let Some(key) = free.into_iter().rfind(fits) {
            layout.roles[key] = ColumnRole::Key;
            let message = format!(
                "Se ha tomado la columna «{}» como la que indica la correcta. Compruébalo.",
                title(key)
            );
            layout.notes.push(ImportNote::warning(message));
        }
        return;
    };

    if holds_the_right_option(headings, key, options) {
        // With "Correcta 1" and "Correcta 2", a question that fills both has several answers.
        let labelled = keys
            .iter()
            .copied()
            .filter(|&column| headings[column].label.is_some());
        let right = keys
            .iter()
            .copied()
            .find(|&column| headings[column].sense == Sense::Right)
            .unwrap_or(key);
        layout.assign(labelled.chain([right]), ColumnRole::RightOption);
    } else if keys.len() >= 3 {
        // A yes or no beside each option. One of them alone would pass for a key of 0s and 1s.
        layout.assign(keys, ColumnRole::Mark);
    } else if options.len() == 3
        && sample.is_filled(key)
        && !sample.is_most(fit(key) * 2)
        && !sample.mostly(key, |cell| {
            cell.len() == 1 || mask::is_shaped_like_one(cell)
        })
    {
        layout.roles[key] = ColumnRole::RightOption;
        let message = format!(
            "«{}» no repite ninguna de las tres opciones: se ha tomado como la cuarta, y correcta.",
            title(key)
        );
        layout.notes.push(ImportNote::warning(message));
    } else {
        layout.roles[key] = ColumnRole::Key;
    }
}

/// Whether the headers say that `key` is no key, but an option beside the wrong ones.
fn holds_the_right_option(headings: &[Heading], key: usize, options: &[usize]) -> bool {
    let is_wrong = |&option: &usize| headings[option].sense == Sense::Wrong;
    let is_second = |option: usize| {
        matches!(
            headings[option].label,
            Some(Label::Number(2) | Label::Letter(1))
        )
    };
    match *options {
        [] => false,
        // "Opción A (correcta)", or "Correcta" followed by "Opción 2", 3 and 4.
        [next, _, _] if headings[key].label.is_some() || next == key + 1 && is_second(next) => true,
        _ if headings[key].label.is_some() && headings[key].title.ends_with(')') => true,
        _ => options.iter().all(is_wrong),
    }
}
