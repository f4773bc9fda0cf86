//! From a reader's entries to the preview: each is imported, or listed with its reason.

pub mod attachments;
mod candidates;
mod complete;
mod few_options;
mod format_1;
mod key;
mod looks;
mod references;
mod verdict;
pub mod warnings;

use std::collections::HashSet;

use packs::text::{count_of_questions, shorten, tidy, tidy_lines};
use packs::{Fault, Format, limits, number_repeated_ids};

use crate::progress::Progress;
use crate::read::entry::{Entry, Reading};
use crate::read::levels;
use crate::{ImportError, ImportFormat, ImportNote, ImportOptions, ImportPreview, KeyChoice};
use attachments::Attachments;
use candidates::candidates;
use key::Decision;
use looks::Habit;
use verdict::Judge;

pub fn review(
    reading: Reading,
    mut attachments: Attachments,
    options: &ImportOptions,
    progress: &mut Progress,
) -> Result<ImportPreview, ImportError> {
    let Reading {
        mut entries,
        mut notes,
        key_hint,
        ..
    } = reading;
    // A table is still shown, since other columns or another sheet may hold the questions.
    let can_be_rearranged = reading.sheets.len() > 1
        || reading
            .columns
            .iter()
            .any(|column| !column.sample.is_empty());
    if entries.is_empty() && !can_be_rearranged {
        return Err(ImportError::NoQuestions);
    }
    let (declared, format) = (reading.declared, options.format.unwrap_or(reading.declared));
    let (total, is_pack) = (entries.len(), reading.format == ImportFormat::Pack);
    for (done, entry) in entries.iter_mut().enumerate() {
        progress.step(done / 8, total)?;
        complete::complete(entry);
        if !is_pack {
            references::keep_order(entry);
        }
        fit(entry, format, declared);
    }
    let habit = Habit::of(&entries);
    if let Some(habit) = habit
        .as_ref()
        .filter(|_| options.key != Some(KeyChoice::First))
    {
        notes.extend(habit.answer(&mut entries));
    }
    attachments.embedded = reading.embedded;
    let pictures = attachments.attach(&mut entries, progress)?;
    notes.extend(levels::assign(&mut entries, reading.levels_out_of_ten));
    notes.extend(entries.iter_mut().flat_map(shorten_extras));

    let decision = key::decide(&entries, key_hint, reading.format);
    let (chosen, decision) = match (options.key, options.earlier_key) {
        (None, Some(earlier)) => decision.given(earlier),
        (chosen, _) => (chosen, decision),
    };
    let (key, choices) = match decision {
        Decision::NotNeeded => (None, Vec::new()),
        Decision::Sure(choice) => (chosen.or(Some(choice)), Vec::new()),
        Decision::Likely(choice, warning) => {
            notes.extend(chosen.is_none().then(|| ImportNote::warning(warning)));
            (
                chosen.or(Some(choice)),
                vec![KeyChoice::From1, KeyChoice::From0],
            )
        }
        Decision::Ask(choices) => (chosen, choices),
    };
    let judge = Judge {
        choice: key,
        habit: habit.as_ref(),
        keys_may_vary: reading.columns.is_empty(),
        is_pack,
    };
    let key_candidates = candidates(&entries, &choices, judge, progress)?;
    let mut preview = ImportPreview {
        format: reading.format,
        name: reading.name.as_deref().and_then(pack_name),
        questions: Vec::new(),
        places: Vec::new(),
        pictures,
        skipped: Vec::new(),
        notes,
        key,
        key_candidates,
        columns: reading.columns,
        sheets: reading.sheets,
        sheet: reading.sheet,
    };
    if !preview.needs_key() {
        sort_out(entries, judge, &mut preview, progress)?;
        if declared == Format::One {
            let short = few_options::short_questions(&preview.questions, &preview.places);
            preview.notes.extend(short);
        }
    }
    let shown = preview.questions.iter().flat_map(|one| &one.picture);
    let mendable = preview.skipped.iter().flat_map(|one| &one.draft.picture);
    let shown: HashSet<&String> = shown.chain(mendable).map(|picture| &picture.file).collect();
    preview.pictures.retain(|file, _| shown.contains(file));
    preview.notes.sort_by_key(|note| !note.warning);
    Ok(preview)
}

pub fn pack_name(name: &str) -> Option<String> {
    Some(shorten(&tidy(name), limits::NAME_CHARS)).filter(|name| !name.is_empty())
}

fn fit(entry: &mut Entry, format: Format, declared: Format) {
    entry.draft.format = format;
    if format == Format::One {
        return format_1::fit(entry, declared);
    }
    few_options::doubt_gap(entry);
    if entry.fault == Some(Fault::NeedsMedia) {
        entry.fault = Some(Fault::Garbled(
            "Necesita una imagen, un sonido o un vídeo que no se puede traer de este archivo. \
             Si es una imagen, puedes añadírsela tú.",
        ));
    }
}

fn sort_out(
    entries: Vec<Entry>,
    judge: Judge,
    preview: &mut ImportPreview,
    progress: &mut Progress,
) -> Result<(), ImportError> {
    let (total, mut for_format_2) = (entries.len(), 0);
    for (done, entry) in entries.into_iter().enumerate() {
        progress.step(done, total)?;
        match judge.admit(&entry, &mut preview.notes) {
            Ok(question) => {
                preview.places.push(entry.place);
                preview.questions.push(question);
            }
            Err(fault) => {
                let is_limit = entry.draft.format == Format::One && format_1::is_limit(&fault);
                for_format_2 += usize::from(is_limit);
                preview.skipped.push(judge.left_out(entry, &fault));
            }
        }
    }
    if for_format_2 > 0 {
        preview.notes.push(ImportNote::plain(format!(
            "El formato 1 deja fuera {}. Con --format 2 se admiten dos o tres opciones, \
             imágenes, código y textos más largos.",
            count_of_questions(for_format_2)
        )));
    }
    number_repeated_ids(&mut preview.questions);
    let warnings = warnings::about(&preview.questions, &preview.places, preview.key);
    preview.notes.extend(warnings);
    Ok(())
}

/// A long category or explanation is no reason to lose a question.
fn shorten_extras(entry: &mut Entry) -> Vec<ImportNote> {
    let tidy_explanation = if entry.draft.markup { tidy_lines } else { tidy };
    let extras = [
        (
            &mut entry.draft.category,
            limits::CATEGORY_CHARS,
            "categoría",
            tidy as fn(&str) -> String,
        ),
        (
            &mut entry.draft.explanation,
            limits::EXPLANATION_CHARS,
            "explicación",
            tidy_explanation,
        ),
    ];
    let mut notes = Vec::new();
    for (extra, limit, name, tidy) in extras {
        let Some(text) = extra.as_mut().filter(|text| text.len() > limit) else {
            continue;
        };
        let tidied = tidy(text);
        *text = shorten(&tidied, limit);
        if *text != tidied {
            notes.push(
                ImportNote::plain(format!("La {name} se ha acortado a {limit} caracteres."))
                    .at(entry.place),
            );
        }
    }
    notes
}
