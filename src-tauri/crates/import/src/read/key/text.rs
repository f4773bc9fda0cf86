//! A key that repeats the right option's text, perhaps not letter for letter.

use packs::text::tidy;
use rules::fold;

use super::whole;

/// From the strictest way to compare two texts to the loosest.
const SPELLINGS: [fn(&str) -> String; 3] = [tidy, caseless, unaccented];

/// The only option that matches, in the strictest comparison that finds any.
pub fn position(key: &str, options: &[String]) -> Option<usize> {
    if let Some(exact) = options.iter().position(|option| option == key) {
        // As plain text, 2³ and 23 are alike.
        return (!options[exact + 1..].iter().any(|option| option == key)).then_some(exact);
    }
    let matches = SPELLINGS.into_iter().find_map(|spell| {
        let key = spell(key);
        let found: Vec<usize> = (0..options.len())
            .filter(|&at| spell(&options[at]) == key)
            .collect();
        (!found.is_empty()).then_some(found)
    })?;
    // A keyboard may lack the "ñ", but nobody types one by mistake: "año" is not "ano".
    let enes = |text: &str| caseless(text).matches('ñ').count();
    match matches[..] {
        [only] if enes(key) <= enes(&options[only]) => Some(only),
        _ => None,
    }
}

/// The only option that is this number with a unit: "3 lados" or "$3" for "3".
pub fn amount(key: &str, options: &[String]) -> Option<usize> {
    let is_digit = |sign: char| sign.is_ascii_digit();
    let key = Some(whole(key)).filter(|key| key.ends_with(is_digit))?;
    let has_it = |&at: &usize| {
        let unit = options[at]
            .trim_start_matches(['$', '€', ' '])
            .strip_prefix(key);
        unit.is_some_and(|unit| !unit.contains(is_digit) && !unit.starts_with(['.', ')', '-']))
    };
    let mut found = (0..options.len()).filter(has_it);
    found.next().filter(|_| found.next().is_none())
}

/// Whether the key may mean something else than the `option` that it matched: "papá" and "papa",
/// "CO" and "Co", or any difference at all in a question on spelling.
pub fn may_differ(key: &str, option: &str, options: &[String]) -> bool {
    if key == option || bare(key) == bare(option) {
        return false;
    }
    let loose = unaccented(option);
    let alike = options.iter().filter(|other| unaccented(other) == loose);
    caseless(key) != caseless(option) || is_symbol(option) || alike.count() > 1
}

/// "Co" or "5 MHz": no word in it is an ordinary one, whose case would not matter.
fn is_symbol(text: &str) -> bool {
    let is_ordinary = |word: &str| {
        word.chars().count() > 2
            && (word.chars().skip(1).all(char::is_lowercase)
                || word.chars().all(char::is_uppercase))
    };
    let mut words = text.split(|sign: char| !sign.is_alphabetic());
    !words.any(is_ordinary) && !["sí", "no"].contains(&caseless(text).as_str())
}

fn bare(text: &str) -> String {
    let text = tidy(text);
    whole(
        text.trim_end_matches('.')
            .trim_matches(['«', '»', '“', '”']),
    )
    .to_owned()
}

fn caseless(text: &str) -> String {
    bare(text).to_lowercase()
}

fn unaccented(text: &str) -> String {
    fold(&bare(text))
}
