//! The Preguntas screen: packs and their questions.

use packs::{DamagedPack, Draft, DraftField, PackError, RemovedQuestion};
use rules::QuestionMarkup;
use serde::Serialize;
use tauri::State;
use ts_rs::TS;

use crate::catalogue::{PackSummary, QuestionFilter, QuestionPage, Rows};
use crate::error::Result;
use crate::host::Host;

const SAVED_APART: &str = "Esa pregunta había cambiado en el archivo del paquete. \
    Para no perder nada, tu versión se ha guardado como una pregunta aparte.";

/// A fault is an answer rather than an error, so that it can name its field.
#[derive(Serialize, TS)]
#[serde(tag = "outcome", rename_all = "snake_case")]
pub enum Saving {
    Saved {
        id: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        note: Option<&'static str>,
    },
    Faulty {
        field: DraftField,
        message: String,
    },
}

#[tauri::command]
pub async fn damaged_packs(host: State<'_, Host>) -> Result<Vec<DamagedPack>> {
    host.with_packs(|shelves| Ok(shelves.listing().damaged))
        .await
}

#[tauri::command]
pub async fn create_pack(host: State<'_, Host>, name: String) -> Result<String> {
    host.with_packs(move |shelves| Ok(shelves.library.create(&name, Vec::new())?))
        .await
}

#[tauri::command]
pub async fn rename_pack(host: State<'_, Host>, pack: String, name: String) -> Result<()> {
    host.with_packs(move |shelves| Ok(shelves.library.rename(&pack, &name)?))
        .await
}

#[tauri::command]
pub async fn copy_pack(host: State<'_, Host>, pack: String) -> Result<String> {
    host.with_packs(move |shelves| Ok(shelves.library.copy(&pack)?))
        .await
}

#[tauri::command]
pub async fn delete_pack(host: State<'_, Host>, pack: String) -> Result<()> {
    host.with_packs(move |shelves| {
        shelves.deleted.push(shelves.library.delete(&pack)?);
        Ok(())
    })
    .await
}

#[tauri::command]
pub async fn pack_summary(host: State<'_, Host>, pack: String) -> Result<PackSummary> {
    let marks = host
        .owners()
        .await?
        .archive
        .hidden_marks(pack.clone())
        .await;
    host.with_packs(move |shelves| shelves.pack_summary(&pack, &marks))
        .await
}

#[tauri::command]
pub async fn list_questions(
    host: State<'_, Host>,
    pack: String,
    filter: QuestionFilter,
    rows: Rows,
) -> Result<QuestionPage> {
    let marks = host
        .owners()
        .await?
        .archive
        .hidden_marks(pack.clone())
        .await;
    host.with_packs(move |shelves| shelves.list_questions(&pack, &filter, rows, &marks))
        .await
}

/// Replaces the question that has the draft's id, or with no id adds one. `seen` is that
/// question as the writer found it.
#[tauri::command]
pub async fn save_question(
    host: State<'_, Host>,
    pack: String,
    draft: Draft,
    seen: Option<Draft>,
) -> Result<Saving> {
    if let Err(fault) = draft.check_formulas() {
        return Ok(Saving::Faulty {
            field: fault.field(),
            message: fault.to_string(),
        });
    }
    host.with_packs(move |shelves| {
        let library = &mut shelves.library;
        let saved = match &draft.id {
            Some(id) => library
                .replace_question(&pack, id, &draft, seen.as_ref())
                .map(|one| (one.question, one.is_apart)),
            None => library
                .add_question(&pack, &draft)
                .map(|question| (question, false)),
        };
        match saved {
            Ok((question, is_apart)) => Ok(Saving::Saved {
                id: question.id,
                note: is_apart.then_some(SAVED_APART),
            }),
            Err(PackError::Unplayable(fault)) => Ok(Saving::Faulty {
                field: fault.field(),
                message: fault.to_string(),
            }),
            Err(error) => Err(error.into()),
        }
    })
    .await
}

/// For the editor's live card.
#[tauri::command]
pub async fn draft_trees(draft: Draft) -> Option<QuestionMarkup> {
    draft.trees()
}

#[tauri::command]
pub async fn remove_question(
    host: State<'_, Host>,
    pack: String,
    question: String,
) -> Result<RemovedQuestion> {
    host.with_packs(move |shelves| Ok(shelves.library.remove_question(&pack, &question)?))
        .await
}

#[tauri::command]
pub async fn restore_question(
    host: State<'_, Host>,
    pack: String,
    removed: RemovedQuestion,
) -> Result<()> {
    host.with_packs(move |shelves| Ok(shelves.library.restore_question(&pack, removed)?))
        .await
}
