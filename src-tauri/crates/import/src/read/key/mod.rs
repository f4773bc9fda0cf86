//! The key: what a file gives to tell which option is right. This file reads one key in one way,
//! `text` matches one that repeats an option, and `reason` parts one from its explanation.

mod reason;
mod text;

use packs::text::{excerpt, words};
use rules::fold;

use crate::KeyChoice;
use crate::read::labels::{letter_position, lettered};

/// The words around the letter or number in "la opción b" and "answer2".
const NOUNS: &[&str] = &[
    "opcion",
    "option",
    "respuesta",
    "answer",
    "alternativa",
    "letra",
    "choice",
    "posible",
];
const LINKS: &[&str] = &["la", "y", "and"];

/// The positions of the options that `key` points at, or `None` if it cannot be read this way.
pub fn read(key: &str, options: &[String], choice: KeyChoice) -> Option<Vec<usize>> {
    let mut positions = match choice {
        // In this order, since "d) C++" is not the letters D and C.
        KeyChoice::Letter => letter_with_text(key, options).or_else(|| listed(key, letter))?,
        KeyChoice::From0 => listed(whole(key), |word| word.parse().ok())?,
        KeyChoice::From1 => listed(whole(key), |word| {
            word.trim_end_matches('ª')
                .parse::<usize>()
                .ok()?
                .checked_sub(1)
        })?,
        KeyChoice::Text => {
            vec![text::position(key, options).or_else(|| text::amount(key, options))?]
        }
        KeyChoice::First => vec![0],
    };
    positions.dedup();
    let exists = |&position: &usize| {
        options
            .get(position)
            .is_some_and(|option| !option.is_empty())
    };
    positions.iter().all(exists).then_some(positions)
}

/// A key that goes on to say why, cut into the key itself and that reason.
pub fn without_reason<'a>(key: &'a str, options: &[String]) -> Option<(&'a str, &'a str)> {
    let (head, reason) = key
        .contains([' ', '\n'])
        .then(|| reason::split(key, options))??;
    let fits = |choice| read(key, options, choice).is_some();
    (!fits(KeyChoice::Text) && !fits(KeyChoice::Letter)).then_some((head, reason))
}

/// A warning for a key that is read as a text, and differs from its option in what may matter.
pub fn spelling_doubt(key: &str, options: &[String]) -> Option<String> {
    let option = &options[text::position(key, options)?];
    text::may_differ(key, option, options).then(|| {
        format!(
            "La respuesta, «{}», no se escribe igual que la opción «{}», \
             que se ha tomado como correcta. Compruébalo.",
            excerpt(key),
            excerpt(option)
        )
    })
}

/// "b", "B)", "Opción B", or several: "1,3", "a y c".
fn listed(key: &str, position: impl Fn(&str) -> Option<usize>) -> Option<Vec<usize>> {
    // "-1" and "2%" are values, not positions.
    if key.len() > 40 || key.starts_with(['-', '−']) || key.contains(['%', '$', '€', '°']) {
        return None;
    }
    let folded = fold(key);
    let bare = words(&folded).into_iter().map(|word| {
        NOUNS
            .iter()
            .find_map(|noun| word.strip_prefix(noun))
            .unwrap_or(word)
    });
    let named = bare.filter(|word| !word.is_empty() && !LINKS.contains(word));
    named
        .map(position)
        .collect::<Option<Vec<_>>>()
        .filter(|positions| !positions.is_empty())
}

fn letter(word: &str) -> Option<usize> {
    letter_position(word.parse().ok()?)
}

/// "b) Helio" or "B (Helio)", provided that option B is indeed "Helio".
fn letter_with_text(key: &str, options: &[String]) -> Option<Vec<usize>> {
    let (position, text) = match lettered(key) {
        Some(label) => (label.value, label.text),
        None => key
            .split_once(' ')
            .and_then(|(word, text)| Some((letter(&fold(word))?, text)))?,
    };
    let agrees = match text::position(text.trim_matches(['(', ')']), options) {
        Some(named) => named == position,
        None => words(&fold(text)) == words(&fold(options.get(position)?)),
    };
    agrees.then(|| vec![position])
}

/// "2" for "2.0", which is how some programs write every number.
pub fn whole(number: &str) -> &str {
    let digits = number
        .strip_suffix(".0")
        .or_else(|| number.strip_suffix(".00"));
    digits
        .filter(|digits| digits.parse::<i64>().is_ok())
        .unwrap_or(number)
}
