//! What deserves a second look in questions that are playable.

use std::collections::HashMap;

use rules::{Letter, Question, fold};

use crate::{ImportNote, ImportPlace, KeyChoice};

/// With fewer questions, a key that is always or never used may be chance.
pub const LONG_FILE: usize = 10;

/// Further repeats are only counted.
pub const MOST_REPEATS_NAMED: usize = 20;

/// `places` holds the place of each question.
pub fn about(
    questions: &[Question],
    places: &[ImportPlace],
    key: Option<KeyChoice>,
) -> Vec<ImportNote> {
    let mut notes = Vec::new();
    if key.is_some_and(|key| key != KeyChoice::First) {
        notes.extend(same_key_throughout(questions));
    }
    let repeats = repeats(questions);
    for &(first, repeat) in repeats.iter().take(MOST_REPEATS_NAMED) {
        let message = format!("Pregunta repetida: ya está en la {}.", places[first]);
        notes.push(ImportNote::warning(message).at(places[repeat]));
    }
    if let more @ 1.. = repeats.len().saturating_sub(MOST_REPEATS_NAMED) {
        let message = format!("Además de esas preguntas repetidas, hay {more} más.");
        notes.push(ImportNote::warning(message));
    }
    notes
}

/// For each repeated question, where it first appears and where it comes again. One wording
/// with other options and another answer ("¿Cuál está bien escrita?") is not a repeat.
pub fn repeats(questions: &[Question]) -> Vec<(usize, usize)> {
    let mut firsts: HashMap<String, usize> = HashMap::with_capacity(questions.len());
    let mut repeats = Vec::new();
    for (position, question) in questions.iter().enumerate() {
        let mut wording = fold(&question.text);
        wording.retain(|letter| !" ¿?¡!.,:".contains(letter));
        wording.extend(question.picture.iter().map(|picture| picture.file.as_str()));
        let first = *firsts.entry(wording).or_insert(position);
        let offers_its_answer = || {
            let answer = fold(questions[first].right_option());
            question.options.iter().any(|option| fold(option) == answer)
        };
        if first != position && offers_its_answer() {
            repeats.push((first, position));
        }
    }
    repeats
}

fn same_key_throughout(questions: &[Question]) -> Option<ImportNote> {
    let total = questions.len();
    let uses = |letter| {
        questions
            .iter()
            .filter(|question| question.answer == letter)
            .count()
    };
    let (letter, count) = Letter::ALL
        .map(|letter| (letter, uses(letter)))
        .into_iter()
        .max_by_key(|&(_, count)| count)?;
    (total >= LONG_FILE && count * 10 >= total * 9).then(|| {
        ImportNote::warning(format!(
            "En {count} de las {total} preguntas la correcta es la misma, la {letter}. \
             Comprueba que es así."
        ))
    })
}
