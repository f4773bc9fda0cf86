//! Keys that give a yes or a no for each option: "0 1 0 0", "0100" or "F, V, F, F".

use crate::read::entry::Entry;
use crate::read::truth::truth;

/// Marks the right options, if most of the file's keys are masks: a lone "10" is a number.
pub fn apply(entries: &mut [Entry]) {
    let keyed = || entries.iter().filter(|entry| !entry.key.is_empty());
    let is_sure = |entry: &Entry| entry.key.len() > 2 && flags(entry).is_some();
    if !keyed().any(is_sure) || keyed().filter_map(flags).count() * 2 <= keyed().count() {
        return;
    }
    // A spreadsheet drops the zeros that lead a number, and then "0001" is "1".
    let drops_zeros = keyed().all(|entry| entry.key.starts_with('1'));
    for entry in entries {
        if let Some(flags) = flags(entry).filter(|_| entry.key.len() > 1 || drops_zeros) {
            entry.draft.right = (0..flags.len()).filter(|&at| flags[at]).collect();
            entry.key.clear();
        }
    }
}

pub fn is_shaped_like_one(key: &str) -> bool {
    let digits = key.matches(['0', '1']).count();
    digits >= 3 && key.chars().all(|sign| "01 ,;|-[]".contains(sign))
}

fn flags(entry: &Entry) -> Option<Vec<bool>> {
    let (key, options) = (&entry.key, &entry.draft.options);
    let count = options.iter().rposition(|option| !option.is_empty())? + 1;
    let flag = |word: &str| match word {
        "0" => Some(false),
        "1" => Some(true),
        word => truth(word),
    };
    let is_digits = key.bytes().all(|digit| matches!(digit, b'0' | b'1'));
    let flags: Vec<bool> = if is_digits && !key.is_empty() {
        // With a blank option, who knows how many zeros were dropped.
        let width = if count == options.len() { count } else { 0 };
        format!("{key:0>width$}")
            .bytes()
            .map(|digit| digit == b'1')
            .collect()
    } else {
        let words = key.split(|sign: char| !sign.is_alphanumeric());
        words
            .filter(|word| !word.is_empty())
            .map(flag)
            .collect::<Option<_>>()?
    };
    let is_an_option = options
        .iter()
        .any(|option| option.split(' ').next() == Some(key));
    (flags.len() >= count && !is_an_option && !options.contains(key)).then_some(flags)
}
