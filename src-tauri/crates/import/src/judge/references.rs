//! Options and explanations that name an option by its number or its letter, and so would lose
//! their sense in a shuffle. `packs` itself spots "a y b" and "todas las anteriores".

use packs::text::words;
use rules::{OPTIONS, fold};

use crate::read::entry::Entry;
use crate::read::labels::letter_position;

// Each list holds folded words, parted by spaces.
const NOUNS: &str = "opcion opciones respuesta respuestas alternativa alternativas inciso incisos \
    apartado literal option options answer choice";
const VERDICTS: &str = "correcta correctas cierta ciertas verdadera verdaderas valida validas falsa \
    falsas incorrecta incorrectas correct incorrect";
const LINKS: &str =
    "la las el los es son y e o ni solo tanto como ambas letra is are and or only both";
const ORDINALS: &str = "primera segunda tercera cuarta ultima";

pub fn keep_order(entry: &mut Entry) {
    let options = entry.options();
    let by_option = options.iter().any(|option| names_numbers(option, options));
    let explanation = entry.draft.explanation.as_deref().unwrap_or_default();
    let by_explanation = !explanation.is_empty() && names_an_option(explanation, options);
    let all_fit = options.iter().skip(*OPTIONS.end()).all(String::is_empty);
    entry.draft.keep_order |= by_option || by_explanation && all_fit;
    if by_explanation && !all_fit {
        let doubt =
            "La explicación nombra una opción por su lugar, que cambia al quedar solo cuatro.";
        entry.doubts.push(doubt.to_owned());
    }
}

/// A warning if the explanation says that another letter than that of `right` is the answer.
pub fn doubt(entry: &Entry, right: usize) -> Option<String> {
    let folded = fold(entry.draft.explanation.as_deref()?);
    let said = clauses(&folded).find_map(|words| {
        let at = words
            .windows(2)
            .position(|pair| pair == ["correcta", "es"])?;
        let rest = &words[at + 2..];
        let start = rest
            .iter()
            .position(|word| !is(word, "la opcion letra respuesta"))?;
        letter(&rest[start..], entry.options())
    })?;
    let doubt = "La explicación da por correcta otra opción. Comprueba cuál vale.";
    (said != right).then(|| doubt.to_owned())
}

/// "1 y 3 son correctas", or a bare "1 y 3" whose first and third options are words.
fn names_numbers(option: &str, options: &[String]) -> bool {
    if option.len() > 60 || !option.contains(['1', '2', '3', '4']) || !option.contains(' ') {
        return false;
    }
    let folded = fold(option);
    let (numbers, rest): (Vec<&str>, Vec<&str>) = words(&folded)
        .into_iter()
        .partition(|word| word.parse::<u8>().is_ok());
    let named = |number: &&str| options.get(number.parse::<usize>().ok()?.checked_sub(1)?);
    let Some(named) = numbers.iter().map(named).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let is_explicit = |word: &&str| is(word, NOUNS) || is(word, VERDICTS) || *word == "la";
    let is_worded = |other: &&String| !other.contains(|sign: char| sign.is_ascii_digit());
    !numbers.is_empty()
        && rest.iter().any(|word| is(word, LINKS))
        && rest.iter().all(|word| is_explicit(word) || is(word, LINKS))
        && (rest.iter().any(is_explicit) || named.iter().all(is_worded))
}

/// "La correcta es la B", "la opción 2", "la c) no" or "la primera opción".
fn names_an_option(explanation: &str, options: &[String]) -> bool {
    let folded = fold(explanation);
    let bracketed = folded.split(' ').map(|word| word.trim_start_matches('('));
    let mut labels = bracketed.filter_map(|word| Some(word.split_once(')')?.0));
    labels.any(|label| letter(&[label], options).is_some())
        || clauses(&folded)
            .any(|words| (0..words.len()).any(|at| opens_reference(&words[at..], options)))
}

fn opens_reference(words: &[&str], options: &[String]) -> bool {
    let is_label = |words: &[&str]| {
        let number = words
            .first()
            .filter(|word| is(word, "1 2 3 4") && !is_offered(word, options));
        number.is_some() || letter(words, options).is_some()
    };
    match words {
        [ordinal, noun, ..] if is(ordinal, ORDINALS) => is(noun, NOUNS),
        ["la", label, next, ..] if is(next, "es no y") => letter(&[label], options).is_some(),
        [label, "es" | "is", rest @ ..] if rest.iter().take(3).any(|word| is(word, VERDICTS)) => {
            letter(&[label], options).is_some()
        }
        [first, rest @ ..] if is(first, NOUNS) || is(first, VERDICTS) => {
            let start = rest
                .iter()
                .position(|word| !is(word, "es son la las letra is"));
            start.is_some_and(|start| {
                is_label(&rest[start..]) || start > 0 && is(rest[start], ORDINALS)
            })
        }
        _ => false,
    }
}

/// The option whose letter starts `words`. It is no letter in "la respuesta a la pregunta", nor
/// where an option is "Vitamina C".
fn letter(words: &[&str], options: &[String]) -> Option<usize> {
    let (word, rest) = words.split_first()?;
    let position = letter_position(word.parse().ok()?).filter(|&at| at < options.len())?;
    let is_a_word = is(word, "a e")
        && rest
            .first()
            .is_some_and(|next| !is(next, "es no y porque is"));
    (!is_a_word && !is_offered(word, options)).then_some(position)
}

/// Whether an option starts with this number, or ends with this letter.
fn is_offered(word: &str, options: &[String]) -> bool {
    options.iter().any(|option| {
        let folded = fold(option);
        let words = words(&folded);
        match word.parse::<u8>() {
            Ok(_) => words.first() == Some(&word),
            Err(_) => words.len() <= 2 && words.last() == Some(&word),
        }
    })
}

fn clauses(folded: &str) -> impl Iterator<Item = Vec<&str>> {
    folded.split(['.', ',', ';', ')', '\n']).map(words)
}

fn is(word: &str, list: &str) -> bool {
    list.contains(word) && list.split(' ').any(|listed| listed == word)
}
