//! Printing what an import found, one line each, starting with the file's name.

use std::io::{self, Write};
use std::path::Path;

use clap::ValueEnum;
use packs::text::count_of_questions;

use crate::{ImportError, ImportOptions, ImportPreview};

/// Imports a file and prints all there is to say about it. `None` if it gave no result.
pub fn import(
    path: &Path,
    options: &ImportOptions,
    out: &mut dyn Write,
) -> io::Result<Option<ImportPreview>> {
    let file = path.display();
    let preview = match crate::from_path(path, options, crate::unwatched) {
        Ok(preview) if preview.needs_key() => {
            return ask_for_key(path, &preview, out).map(|()| None);
        }
        Ok(preview) if preview.questions.is_empty() && preview.skipped.is_empty() => {
            Err(ImportError::NoQuestions)
        }
        other => other,
    };
    let preview = match preview {
        Ok(preview) => preview,
        Err(error) => return writeln!(out, "{file}: {error}").map(|()| None),
    };
    for note in &preview.notes {
        let place = note
            .place
            .map(|place| format!(", {place}"))
            .unwrap_or_default();
        writeln!(
            out,
            "{file}{place}: {}: {}",
            if note.warning { "aviso" } else { "nota" },
            note.message
        )?;
    }
    for skipped in &preview.skipped {
        let text = if skipped.text.is_empty() {
            String::new()
        } else {
            format!(" «{}»", skipped.text)
        };
        writeln!(
            out,
            "{file}, {}: omitida{text}: {}",
            skipped.place, skipped.reason
        )?;
    }
    let left_out = match preview.skipped.len() {
        0 => String::new(),
        1 => ", 1 omitida".to_owned(),
        count => format!(", {count} omitidas"),
    };
    writeln!(
        out,
        "{file}: {}{left_out} ({}).",
        count_of_questions(preview.questions.len()),
        preview.format
    )?;
    Ok(Some(preview))
}

fn ask_for_key(path: &Path, preview: &ImportPreview, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "{}: No está claro cómo se indica la respuesta correcta. Dilo con --key:",
        path.display()
    )?;
    for candidate in &preview.key_candidates {
        let value = candidate.key.to_possible_value().unwrap_or_default();
        writeln!(out, "  --key {}: {}.", value.get_name(), candidate.label)?;
        for example in &candidate.examples {
            writeln!(out, "      {} → {}", example.text, example.right_option())?;
        }
    }
    Ok(())
}
