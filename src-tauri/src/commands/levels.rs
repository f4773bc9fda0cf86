//! What the stored answers say of a player's own pack, and setting its levels by them.

use std::collections::HashMap;

use records::QuestionResults;
use serde::Serialize;
use tauri::State;
use ts_rs::TS;

use crate::catalogue::ListedQuestion;
use crate::error::Result;
use crate::host::Host;

#[derive(Serialize, TS)]
pub struct MeasuredQuestion {
    pub question: ListedQuestion,
    pub results: QuestionResults,
}

/// The questions that have enough answers, in the pack's order. A built-in pack has none.
#[tauri::command]
pub async fn pack_results(host: State<'_, Host>, pack: String) -> Result<Vec<MeasuredQuestion>> {
    let shelved = host.with_packs(move |shelves| Ok(shelves.library.load(&pack)?));
    let shelved = shelved.await?;
    if shelved.built_in {
        return Ok(Vec::new());
    }
    host.with_records(move |records| {
        let questions = &shelved.pack.questions;
        let measured = |(index, results): (usize, _)| MeasuredQuestion {
            question: ListedQuestion::new(index, &questions[index]),
            results,
        };
        Ok(records
            .question_results(questions)?
            .into_iter()
            .map(measured)
            .collect())
    })
    .await
}

/// `levels` is by question id. It gives those that they had, which undo it.
#[tauri::command]
pub async fn set_levels(
    host: State<'_, Host>,
    pack: String,
    levels: HashMap<String, Option<u8>>,
) -> Result<HashMap<String, Option<u8>>> {
    host.with_packs(move |shelves| Ok(shelves.library.set_levels(&pack, &levels)?))
        .await
}
