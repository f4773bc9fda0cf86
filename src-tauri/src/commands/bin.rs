//! What has been deleted in this run, and bringing it back.

use serde::{Deserialize, Serialize};
use tauri::State;
use ts_rs::TS;

use crate::error::Result;
use crate::host::Host;

#[derive(Serialize, Deserialize, TS)]
#[serde(tag = "kind", content = "id", rename_all = "snake_case")]
pub enum Deletion {
    /// A result, a table of the ranking, or a match.
    Games(i64),
    Pack(String),
}

#[derive(Serialize, TS)]
pub struct Deleted {
    pub deletion: Deletion,
    pub title: String,
}

/// With its report and its answers.
#[tauri::command]
pub async fn delete_match(host: State<'_, Host>, id: i64) -> Result<()> {
    host.with_records(move |records| Ok(records.delete_match(id)?))
        .await
}

/// Packs and then games, the latest of each first.
#[tauri::command]
pub async fn deleted(host: State<'_, Host>) -> Result<Vec<Deleted>> {
    let packs = host.with_packs(|shelves| {
        let packs = shelves.deleted.iter().rev().map(|pack| Deleted {
            deletion: Deletion::Pack(pack.id.clone()),
            title: pack.name.clone(),
        });
        Ok(packs.collect::<Vec<_>>())
    });
    let mut all = packs.await?;
    let games = host.with_records(|records| Ok(records.deleted_games()?));
    all.extend(games.await?.into_iter().map(|games| Deleted {
        deletion: Deletion::Games(games.id),
        title: games.title,
    }));
    Ok(all)
}

/// A second time it does nothing. After a failure it can be tried again.
#[tauri::command]
pub async fn undo_deletion(host: State<'_, Host>, deletion: Deletion) -> Result<()> {
    match deletion {
        Deletion::Games(id) => {
            host.with_records(move |records| Ok(records.restore_games(id)?))
                .await
        }
        Deletion::Pack(id) => {
            host.with_packs(move |shelves| {
                if let Some(place) = shelves.deleted.iter().rposition(|pack| pack.id == id) {
                    shelves.library.restore(&shelves.deleted[place])?;
                    shelves.deleted.remove(place);
                }
                Ok(())
            })
            .await
        }
    }
}
