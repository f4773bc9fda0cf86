//! Bringing a file's difficulties, in whichever scale, to levels 1 to 10.

use std::collections::BTreeSet;

use packs::text::{compact, shorten, words};
use rules::{LEVELS, fold};

use crate::ImportNote;
use crate::read::entry::Entry;

const NAMED_LEVELS: &[(u8, &[&str])] = &[
    (1, &["muyfacil", "veryeasy"]),
    (
        2,
        &[
            "facil",
            "easy",
            "baja",
            "bajo",
            "basico",
            "basica",
            "principiante",
        ],
    ),
    (
        5,
        &[
            "media",
            "medio",
            "medium",
            "normal",
            "intermedio",
            "intermedia",
            "moderada",
        ],
    ),
    (
        9,
        &["dificil", "hard", "alta", "alto", "avanzado", "avanzada"],
    ),
    (10, &["muydificil", "veryhard", "experto", "expert"]),
];

/// Sets each draft's level, and tells what it changed.
pub fn assign(entries: &mut [Entry], out_of_ten: bool) -> Vec<ImportNote> {
    let numbers: Vec<Option<usize>> = entries.iter().map(|entry| number(&entry.level)).collect();
    let given = numbers.iter().flatten().copied();
    // A stray 50 among levels of 1 to 10 is a slip, and does not make points of them all.
    let has_strays =
        given.clone().filter(|&number| number > 15).count() * 5 <= given.clone().count();
    let used: BTreeSet<usize> = given
        .filter(|&number| number <= 15 || !has_strays)
        .collect();
    let scale = if out_of_ten {
        None
    } else {
        foreign_scale(&used)
    };

    let mut notes = Vec::new();
    if let Some([first, .., last]) = scale.as_deref() {
        let message = format!(
            "La dificultad, de {first} a {last}, se ha repartido entre los niveles 1 y 10."
        );
        notes.push(ImportNote::plain(message));
    }
    for (entry, number) in entries
        .iter_mut()
        .zip(numbers)
        .filter(|(entry, _)| !entry.level.is_empty())
    {
        entry.draft.level = match (number, &scale) {
            (Some(number), Some(scale)) => spread(number, scale),
            (Some(number), None) => u8::try_from(number)
                .ok()
                .filter(|level| LEVELS.contains(level)),
            (None, _) => named(&entry.level),
        };
        if entry.draft.level.is_none() {
            let level = shorten(&entry.level, 30);
            let message =
                format!("«{level}» no es un nivel del 1 al 10: la pregunta queda sin nivel.");
            notes.push(ImportNote::plain(message).at(entry.place));
        }
    }
    notes
}

pub fn is_level(text: &str) -> bool {
    number(text).is_some() || named(text).is_some()
}

/// The steps of the scale that these numbers are on, unless it is ours.
fn foreign_scale(used: &BTreeSet<usize>) -> Option<Vec<usize>> {
    Some(match (*used.first()?, *used.last()?) {
        (0, 0..=2) => (0..=2).collect(),
        (0, highest @ ..=15) => (0..=highest).collect(),
        (_, ..=3) => (1..=3).collect(),
        (_, ..=10) => return None,
        (_, ..=15) => (1..=15).collect(),
        // Points or prizes: only their order means anything.
        _ => used.iter().copied().collect(),
    })
}

fn spread(number: usize, scale: &[usize]) -> Option<u8> {
    let step = scale.binary_search(&number).ok()?;
    let above_first = (step * (LEVELS.len() - 1)).checked_div(scale.len() - 1)?;
    Some(LEVELS.start() + above_first as u8)
}

/// "3", "3.0" or "Nivel 3".
fn number(level: &str) -> Option<usize> {
    match words(&fold(level))[..] {
        [number] | [number, "0" | "00"] | ["nivel" | "level", number] => number.parse().ok(),
        _ => None,
    }
}

fn named(level: &str) -> Option<u8> {
    let name = compact(level);
    NAMED_LEVELS
        .iter()
        .find(|(_, names)| names.contains(&name.as_str()))
        .map(|&(level, _)| level)
}
