//! Making an entry whole before its key is read: its markup, its passage and its options.

use packs::text::compact;
use packs::{Fault, limits};

use crate::read::entry::Entry;
use crate::read::illustrated::is_picture_file;
use crate::read::key;
use crate::read::truth::{make_true_or_false, truth};

pub fn complete(entry: &mut Entry) {
    take_reason(entry);
    true_or_false(entry);
    options_that_are_pictures(entry);
    write_styles(entry);
    add_passage(entry);
}

/// What a key says after naming its option joins the explanation.
fn take_reason(entry: &mut Entry) {
    let Some((key, reason)) = key::without_reason(&entry.key, entry.options()) else {
        return;
    };
    let mut letters = reason.chars();
    let mut reason: String = letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect();
    if entry.draft.markup {
        reason = markup::escape(&reason);
    }
    entry.key = key.to_owned();
    let rest = entry.draft.explanation.take().unwrap_or_default();
    entry.draft.explanation = Some(format!("{reason} {rest}"));
}

/// People write the key of a true-or-false question as "V" whatever the others' keys are, and
/// often leave its options out.
fn true_or_false(entry: &mut Entry) {
    let options = entry.options();
    if options.iter().skip(2).any(|option| !option.is_empty()) {
        return;
    }
    let Some(is_true) = truth(&entry.key) else {
        return;
    };
    let place = |wanted| {
        options
            .iter()
            .position(|option| truth(option) == Some(wanted))
    };
    if options.iter().all(String::is_empty) {
        make_true_or_false(entry, is_true);
        entry.typed.clear();
    } else if let (Some(right), Some(_), []) =
        (place(is_true), place(!is_true), &*entry.draft.right)
    {
        entry.draft.right = vec![right];
        entry.key.clear();
    }
}

/// Unless the question is about files.
fn options_that_are_pictures(entry: &mut Entry) {
    let mut filled = entry
        .options()
        .iter()
        .filter(|option| !option.is_empty())
        .peekable();
    let is_about_files = || {
        let text = compact(&entry.draft.text);
        ["archivo", "fichero", "extension", "formato", "ruta", "file"]
            .iter()
            .any(|word| text.contains(word))
    };
    if filled.peek().is_some() && filled.all(|option| is_picture_file(option)) && !is_about_files()
    {
        entry.rule_out(Fault::Garbled(
            "Sus opciones son imágenes, y solo la pregunta puede llevar una.",
        ));
    }
}

fn write_styles(entry: &mut Entry) {
    let Some(styles) = entry.styles.take() else {
        return;
    };
    entry.looks = styles.looks(&entry.draft);
    if let Some(written) = styles.as_markup(&entry.draft) {
        entry.make_markup();
        let mut written = written.into_iter();
        entry.draft.text = written.next().unwrap_or_default();
        entry.draft.explanation = written.next();
        entry.draft.options = written.collect();
    }
}

fn add_passage(entry: &mut Entry) {
    if entry.passage.trim().is_empty() || entry.draft.text.is_empty() {
        return;
    }
    if entry
        .passage
        .chars()
        .chain(entry.draft.text.chars())
        .count()
        >= limits::TEXT_CHARS
    {
        let doubt = "Va con un texto que no cabe en la pregunta, y se ha dejado fuera. \
                     Comprueba que se entiende sin él.";
        return entry.doubts.push(doubt.to_owned());
    }
    entry.make_markup();
    entry.draft.text = format!("{}\n{}", entry.passage.trim(), entry.draft.text);
}
