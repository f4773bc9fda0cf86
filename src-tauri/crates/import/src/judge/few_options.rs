//! Doubting the questions whose few options may be a sign that they were cut or misread.

use rules::{OPTIONS, Question};

use crate::read::entry::Entry;
use crate::read::truth::truth;
use crate::{ImportNote, ImportPlace};

/// Further short questions are only counted.
const MOST_NAMED: usize = 20;

pub fn doubt_gap(entry: &mut Entry) {
    let options = &entry.draft.options;
    let filled = options.iter().filter(|option| !option.is_empty()).count();
    if filled < *OPTIONS.end() && options[..filled].iter().any(String::is_empty) {
        let doubt = "Hay un hueco entre sus opciones. Comprueba que no falta ninguna.";
        entry.doubts.push(doubt.to_owned());
    }
}

/// Warns of the questions that have fewer options than most. True or false has all that it needs.
pub fn short_questions(questions: &[Question], places: &[ImportPlace]) -> Vec<ImportNote> {
    let is_true_or_false = |question: &Question| {
        let mut truths = question.options.iter().map(|option| truth(option));
        question.options.len() == 2 && truths.all(|truth| truth.is_some())
    };
    let counts = (questions.iter().zip(places))
        .filter(|(question, _)| !is_true_or_false(question))
        .map(|(question, &place)| (question.options.len(), place));
    let having = |&options: &usize| counts.clone().filter(|(own, _)| *own == options).count();
    // Of equals the last wins, which is the greatest.
    let usual = OPTIONS.max_by_key(having).unwrap_or_default();
    let mut short = counts.clone().filter(|&(count, _)| count < usual);
    let warn = |(count, place)| {
        let message = format!(
            "Tiene {count} opciones, y lo habitual en el archivo son {usual}. \
             Comprueba que no falta ninguna."
        );
        ImportNote::warning(message).at(place)
    };
    let mut notes: Vec<_> = short.by_ref().take(MOST_NAMED).map(warn).collect();
    if let more @ 1.. = short.count() {
        let message = format!("Además de esas preguntas con menos opciones, hay {more} más.");
        notes.push(ImportNote::warning(message));
    }
    notes
}
