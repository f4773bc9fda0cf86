//! Importing: `begin_import` takes a source, `preview_import` reads it as often as the user changes
//! how, and only `accept_import` stores anything. The page never names a path.

use import::ImportOptions;
use packs::{Draft, DraftField, Novelty};
use rules::Letter;
use serde::{Deserialize, Serialize};
use tauri::async_runtime::spawn_blocking;
use tauri::{AppHandle, Runtime, State, WebviewWindow};
use ts_rs::TS;

use super::file_dialogs;
use crate::catalogue::{ImportSummary, Importer, QuestionPage, RemarkPage, Rows, Source};
use crate::error::{ErrorKind, Result};
use crate::events::Event;
use crate::host::Host;

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ImportOrigin {
    Dialog,
    /// The file last dropped on the window.
    Dropped,
    /// The file that `opened_file` names.
    Opened,
    Pasted {
        text: String,
        /// The same with its styles, if the clipboard had them.
        #[ts(optional)]
        html: Option<String>,
    },
}

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ImportTarget {
    New {
        name: String,
    },
    Existing {
        pack: String,
        /// Whether a changed question takes the place of its earlier version.
        #[ts(optional)]
        updates: Option<bool>,
    },
}

#[derive(Serialize, TS)]
#[serde(tag = "outcome", rename_all = "snake_case")]
pub enum Amending {
    Amended { summary: Box<ImportSummary> },
    Faulty { field: DraftField, message: String },
}

/// The name of the file that the system handed to the game, until its import begins.
#[tauri::command]
pub async fn opened_file(importer: State<'_, Importer>) -> Result<Option<String>> {
    Ok(importer.opened_title())
}

/// Returns what to call the source, or nothing if no file was chosen.
#[tauri::command]
pub async fn begin_import<R: Runtime>(
    importer: State<'_, Importer>,
    window: WebviewWindow<R>,
    origin: ImportOrigin,
) -> Result<Option<String>> {
    let source = match origin {
        ImportOrigin::Dialog => file_dialogs::ask_to_open(&window).await?.map(Source::File),
        ImportOrigin::Dropped => importer.take_dropped().map(Source::File),
        ImportOrigin::Opened => importer.take_opened().map(Source::File),
        ImportOrigin::Pasted { text, html: None } => Some(Source::Pasted(text)),
        ImportOrigin::Pasted {
            text,
            html: Some(html),
        } => Some(Source::Styled { text, html }),
    };
    Ok(source.map(|source| importer.begin(source)))
}

/// Sends `import_progress` events. A reading that is cancelled or overtaken ends as a refusal.
#[tauri::command]
pub async fn preview_import<R: Runtime>(
    host: State<'_, Host>,
    importer: State<'_, Importer>,
    app: AppHandle<R>,
    mut options: ImportOptions,
) -> Result<ImportSummary> {
    options.stored = Some(host.owners().await?.pictures.clone());
    let importer = importer.inner().clone();
    let report = move |percent| Event::ImportProgress(percent).send(&app);
    let preview = spawn_blocking(move || importer.read(&options, report)).await??;
    Ok(ImportSummary::from(&*preview))
}

#[tauri::command]
pub async fn import_questions(importer: State<'_, Importer>, rows: Rows) -> Result<QuestionPage> {
    Ok(QuestionPage::previewed(&*importer.preview()?, rows))
}

#[tauri::command]
pub async fn import_skipped(importer: State<'_, Importer>, rows: Rows) -> Result<RemarkPage> {
    Ok(RemarkPage::skipped(&*importer.preview()?, rows))
}

#[tauri::command]
pub async fn import_notes(importer: State<'_, Importer>, rows: Rows) -> Result<RemarkPage> {
    Ok(RemarkPage::notes(&*importer.preview()?, rows))
}

/// What was understood of a question that was left out.
#[tauri::command]
pub async fn skipped_draft(importer: State<'_, Importer>, index: usize) -> Result<Draft> {
    importer.skipped_draft(index)
}

/// Takes `draft` into the preview, in the place of a question that was left out.
#[tauri::command]
pub async fn mend_skipped(
    importer: State<'_, Importer>,
    index: usize,
    draft: Draft,
) -> Result<Amending> {
    Ok(match draft.check_formulas().and_then(|()| draft.check()) {
        Ok(question) => {
            let preview = importer.amend(|preview| preview.mending(index, question))?;
            let summary = Box::new(ImportSummary::from(&*preview));
            Amending::Amended { summary }
        }
        Err(fault) => Amending::Faulty {
            field: fault.field(),
            message: fault.to_string(),
        },
    })
}

/// Makes `answer` the right option of a question of the preview.
#[tauri::command]
pub async fn correct_imported(
    importer: State<'_, Importer>,
    index: usize,
    answer: Letter,
) -> Result<ImportSummary> {
    let preview = importer.amend(|preview| preview.correction(index, answer))?;
    Ok(ImportSummary::from(&*preview))
}

/// What each question of the preview would be to a pack.
#[tauri::command]
pub async fn compare_import(
    host: State<'_, Host>,
    importer: State<'_, Importer>,
    pack: String,
) -> Result<Vec<Novelty>> {
    let preview = importer.preview()?;
    host.with_packs(move |shelves| Ok(shelves.library.compare(&pack, &preview.questions)?))
        .await
}

/// Returns the id of the pack that took the questions. After a failure the preview is still there.
#[tauri::command]
pub async fn accept_import(
    host: State<'_, Host>,
    importer: State<'_, Importer>,
    target: ImportTarget,
) -> Result<String> {
    let importer = importer.inner().clone();
    let pictures = host.owners().await?.pictures.clone();
    // All in one job, so that a second click finds the preview gone.
    host.with_packs(move |shelves| {
        let preview = importer.preview()?;
        let questions = preview.questions.clone();
        if questions.is_empty() {
            return Err(ErrorKind::Import.because("No hay ninguna pregunta que importar."));
        }
        // First, so that no pack names a picture that is not there.
        let shown = questions.iter().flat_map(|question| &question.picture);
        for picture in shown.filter_map(|picture| preview.pictures.get(&picture.file)) {
            pictures.store(picture)?;
        }
        let library = &mut shelves.library;
        let addition = match target {
            ImportTarget::New { name } => library.add_as_pack(&name, questions)?,
            ImportTarget::Existing { pack, updates } => {
                library.add_questions(&pack, questions, updates == Some(true))?
            }
        };
        let pack = shelves.last_import.insert(addition).pack.clone();
        importer.end();
        Ok(pack)
    })
    .await
}

/// Takes back the latest import, which must have gone into `pack`.
#[tauri::command]
pub async fn undo_import(host: State<'_, Host>, pack: String) -> Result<()> {
    host.with_packs(move |shelves| {
        let Some(addition) = shelves
            .last_import
            .as_ref()
            .filter(|last| last.pack == pack)
        else {
            return Err(ErrorKind::Refused.because("Esa importación ya no se puede deshacer."));
        };
        shelves.library.undo_addition(addition)?;
        shelves.last_import = None;
        Ok(())
    })
    .await
}

#[tauri::command]
pub async fn cancel_import(importer: State<'_, Importer>) -> Result<()> {
    importer.end();
    Ok(())
}
