//! Taking out of a table's cells what is not part of a question: numbers, labels and fillers.

use crate::read::entry::Entry;
use crate::read::labels::{lettered, numbered};

pub fn remove(entries: &mut [Entry]) {
    for entry in entries.iter_mut() {
        blank_fillers(entry);
        if let Some(label) = numbered(&entry.draft.text).filter(|label| label.text.starts_with('¿'))
        {
            entry.draft.text = label.text.to_owned();
        }
    }
    remove_labels(entries);
}

/// Empties the "-" that fills the last cells of a question with fewer options. Among other signs
/// or numbers it is an option.
fn blank_fillers(entry: &mut Entry) {
    let is_filler = |option: &String| ["", "-", "--", "---", "–", "—"].contains(&option.as_str());
    let options = &mut entry.draft.options;
    let given = options.len()
        - options
            .iter()
            .rev()
            .take_while(|option| is_filler(option))
            .count();
    if options[..given]
        .iter()
        .all(|option| option.contains(char::is_alphabetic))
    {
        options[given..].iter_mut().for_each(String::clear);
    }
}

/// Takes "a) ", "b) "… or "1. ", "2. "… off the options, if most rows have them: in one, they may
/// be initials.
fn remove_labels(entries: &mut [Entry]) {
    let labelled = entries.iter().filter_map(unlabelled).count();
    if labelled * 2 <= entries.len() {
        return;
    }
    for entry in entries {
        let Some(options) = unlabelled(entry) else {
            continue;
        };
        // A key that repeats "3. Azul" must still match it. "c) Azul" reads as a letter anyway.
        let repeated = entry
            .draft
            .options
            .iter()
            .position(|option| *option == entry.key);
        if let Some(position) = repeated.filter(|_| numbered(&entry.key).is_some()) {
            entry.key.clone_from(&options[position]);
        }
        entry.draft.options = options;
    }
}

/// `None` unless every option bears the label of its place.
fn unlabelled(entry: &Entry) -> Option<Vec<String>> {
    let text = |(position, option): (usize, &String)| {
        if option.is_empty() {
            return Some(String::new());
        }
        let by_number =
            || numbered(option).filter(|label| label.value == position + 1 && label.closer != '-');
        let label = lettered(option)
            .filter(|label| label.value == position)
            .or_else(by_number)?;
        (!label.text.is_empty()).then(|| label.text.to_owned())
    };
    entry.draft.options.iter().enumerate().map(text).collect()
}
