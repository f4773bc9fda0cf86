//! Comparing text the way people do when they search, and writing numbers in it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Lower case and without accents, so that "lucia" finds "Lucía".
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for character in text.chars() {
        // Most are ASCII, and Unicode's tables for all would be a third of an import's time.
        if character.is_ascii() {
            folded.push(character.to_ascii_lowercase());
        } else {
            let letters = character.nfd().filter(|&part| !is_combining_mark(part));
            folded.extend(letters.flat_map(char::to_lowercase));
        }
    }
    folded
}

/// "32 000", with no-break spaces.
pub(crate) fn in_thousands(number: i64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{}\u{a0}{:03}", in_thousands(thousands), number % 1000),
    }
}
