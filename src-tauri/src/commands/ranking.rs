//! The ranking screen.

use packs::Library;
use records::{Narrowing, RankingPage, RankingTable, RulesChoice};
use rules::Reviewed;
use serde::Serialize;
use tauri::State;
use ts_rs::TS;

use crate::error::{ErrorKind, Result};
use crate::host::Host;
use crate::lock::Lock;

#[derive(Serialize, TS)]
pub struct Ranking {
    pub table: RankingTable,
    /// An unranked table lists the newest games first, with no places.
    pub ranked: bool,
    /// As much of what was asked for as applies to this mode.
    pub narrowing: Narrowing,
    pub rules_choices: Vec<RulesChoice>,
    #[serde(flatten)]
    pub page: RankingPage,
}

/// With no `table`, that of the last game played.
#[tauri::command]
pub async fn ranking(
    host: State<'_, Host>,
    table: Option<RankingTable>,
    search: String,
    page: i64,
    narrowing: Option<Narrowing>,
) -> Result<Ranking> {
    host.with_records(move |records| {
        let table = match table {
            Some(table) => table,
            None => records.last_table()?.unwrap_or_default(),
        };
        let narrowing = narrowing.unwrap_or_default().within(table.mode);
        Ok(Ranking {
            ranked: table.mode.is_ranked() || narrowing.rules.is_some(),
            page: records.narrowed_ranking(&table, &narrowing, &search, page)?,
            rules_choices: records.rules_choices(&table)?,
            narrowing,
            table,
        })
    })
    .await
}

/// Empty for a game from before answers were kept. The answers of one's own packs need the PIN.
#[tauri::command]
pub async fn game_review(
    host: State<'_, Host>,
    lock: State<'_, Lock>,
    id: i64,
) -> Result<Vec<Reviewed>> {
    let review = host.with_records(move |records| Ok(records.review(id)?));
    let gone = || ErrorKind::Refused.because("Esa partida ya no está en el ranking.");
    let review = review.await?.ok_or_else(gone)?;
    let is_built_in = |one: &Reviewed| Library::built_in().any(|shelved| shelved.id == one.pack);
    if !review.iter().all(is_built_in) {
        lock.require_open()?;
    }
    Ok(review)
}

#[tauri::command]
pub async fn delete_ranking_entry(host: State<'_, Host>, id: i64) -> Result<()> {
    host.with_records(move |records| Ok(records.delete_entry(id)?))
        .await
}

#[tauri::command]
pub async fn delete_ranking_table(host: State<'_, Host>, table: RankingTable) -> Result<()> {
    host.with_records(move |records| Ok(records.delete_table(&table)?))
        .await
}
