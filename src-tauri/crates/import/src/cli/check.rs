//! `check PATH...`. A fault is whatever keeps a question out; notes and warnings are only printed.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use packs::files::visible_files;
use packs::text::count_of_questions;
use packs::{PackError, standard};
use rules::Question;

use super::report;
use crate::ImportOptions;
use crate::judge::warnings::{MOST_REPEATS_NAMED, repeats};

/// Returns whether no path has a fault.
pub fn run(paths: &[PathBuf], options: &ImportOptions, out: &mut dyn Write) -> io::Result<bool> {
    let mut is_sound = true;
    for path in paths {
        is_sound &= if standard::is_pack_folder(path) {
            check_built_in(path, out)?
        } else if path.is_dir() {
            check_folder(path, options, out)?
        } else {
            report::import(path, options, out)?.is_some_and(|preview| preview.skipped.is_empty())
        };
    }
    Ok(is_sound)
}

/// Holds a built-in pack to the standard, which asks more than being playable.
fn check_built_in(folder: &Path, out: &mut dyn Write) -> io::Result<bool> {
    let name = folder.display();
    let report = match standard::check(folder) {
        Ok(report) => report,
        Err(error) => return writeln!(out, "{name}: {error}").map(|()| false),
    };
    for breach in &report.breaches {
        writeln!(out, "{name}: {breach}")?;
    }
    let is_sound = report.breaches.is_empty();
    let verdict = if is_sound { "Cumple" } else { "No cumple" };
    let total = count_of_questions(report.questions.len());
    writeln!(
        out,
        "{name}: {total} en total. {verdict} las normas de los paquetes del juego."
    )?;
    Ok(is_sound)
}

/// Checks each file, and then all their questions as one pack.
fn check_folder(folder: &Path, options: &ImportOptions, out: &mut dyn Write) -> io::Result<bool> {
    let name = folder.display();
    let files = match visible_files(folder) {
        Ok(files) => files,
        Err(error) => return writeln!(out, "{name}: {}", PackError::Read(error)).map(|()| false),
    };
    let mut files_are_sound = true;
    let mut questions = Vec::new();
    for file in files {
        let preview = report::import(&file, options, out)?;
        files_are_sound &= preview
            .as_ref()
            .is_some_and(|preview| preview.skipped.is_empty());
        questions.extend(preview.into_iter().flat_map(|preview| preview.questions));
    }
    let faults = faults_as_a_pack(&questions);
    for fault in &faults {
        writeln!(out, "{name}: {fault}")?;
    }
    writeln!(
        out,
        "{name}: {} en total.",
        count_of_questions(questions.len())
    )?;
    Ok(files_are_sound && faults.is_empty())
}

/// The faults that show only with all of a folder's questions together.
fn faults_as_a_pack(questions: &[Question]) -> Vec<String> {
    let mut faults = Vec::new();
    if questions.is_empty() {
        faults.push(
            "La carpeta no contiene ninguna pregunta. Indica la carpeta de un paquete.".to_owned(),
        );
    }
    let mut ids = HashSet::new();
    let twins = questions.iter().filter(|one| !ids.insert(&one.id));
    faults.extend(first_few(
        twins.map(|twin| format!("El id «{}» está repetido.", twin.id)),
    ));
    faults.extend(first_few(repeats(questions).into_iter().map(
        |(first, repeat)| {
            let (first, repeat) = (&questions[first], &questions[repeat]);
            format!(
                "{} repite la pregunta {}: «{}»",
                repeat.id, first.id, first.text
            )
        },
    )));
    faults
}

fn first_few(mut repeats: impl Iterator<Item = String>) -> Vec<String> {
    let mut named: Vec<String> = repeats.by_ref().take(MOST_REPEATS_NAMED).collect();
    if let more @ 1.. = repeats.count() {
        named.push(format!("Además de esas repeticiones, hay {more} más."));
    }
    named
}
