//! Correcting a name or erasing it, with every owner that holds names.

use std::fs;
use std::path::Path;

use records::{Records, RecordsError, StoredName, is_named_in, names_in, replace_name_in};
use rules::{Match, MatchCue, PlayerName, Show, name_key};
use serde_json::json;
use tauri::State;
use tauri::async_runtime::spawn_blocking;

use crate::error::{ErrorKind, Result};
use crate::host::{Host, Owners};

#[tauri::command]
pub async fn stored_names(host: State<'_, Host>) -> Result<Vec<StoredName>> {
    let settings = json!(host.owners().await?.preferences.current().await?);
    host.with_records(move |records| Ok(records.stored_names(names_in(&settings))?))
        .await
}

/// If `to` is stored already, the two become one name.
#[tauri::command]
pub async fn rename_player(host: State<'_, Host>, name: String, to: String) -> Result<()> {
    let (owners, name, to) = (host.owners().await?, stored(&name)?, PlayerName::new(&to)?);
    let (old, new) = (name.clone(), to.clone());
    rewrite(owners, &name, move |records| {
        records.rename_player(&old, &new)
    })
    .await?;
    replace_in_settings(owners, &name, to.as_str()).await
}

/// An unfinished match in which it plays is ended first, so that the others keep their results.
#[tauri::command]
pub async fn erase_player(host: State<'_, Host>, name: String) -> Result<()> {
    let (owners, name) = (host.owners().await?, stored(&name)?);
    if let Some(played) = owners.together.unfinished()
        && has_seat(&played, &name)
    {
        let (id, turn) = (&played.setup().id, played.turn());
        owners.together.cue(id, turn, &MatchCue::End).await?;
    }
    let erased = name.clone();
    rewrite(owners, &name, move |records| records.erase_player(&erased)).await?;
    replace_in_settings(owners, &name, "").await?;
    let logs = owners.folder.join("logs");
    Ok(spawn_blocking(move || erase_from_logs(&logs, &name)).await?)
}

/// A blank one would stand for every field that holds no name.
fn stored(name: &str) -> Result<String> {
    let is_blank = name_key(name).is_empty();
    (!is_blank)
        .then(|| name.to_owned())
        .ok_or_else(|| ErrorKind::Name.because("Elige un nombre de la lista."))
}

fn has_seat(played: &Match, name: &str) -> bool {
    is_named_in(&json!(played.progress()), name)
}

/// Changes the records with whatever holds the name off its stage, and then takes up what is saved.
async fn rewrite(
    owners: &Owners,
    name: &str,
    change: impl FnOnce(&mut Records) -> std::result::Result<(), RecordsError> + Send + 'static,
) -> Result<()> {
    let is_all_saved = owners.archive.run(|keeper| Ok(!keeper.is_behind()));
    if !is_all_saved.await? {
        return Err(RecordsError::NotWritable.into());
    }
    let is_playing = |show: &Show| name_key(show.game().setup().player.as_str()) == name_key(name);
    let had_game = owners.solo.withdraw(is_playing);
    let had_match = owners.together.withdraw(|played| has_seat(played, name));
    let changed = owners
        .archive
        .run(|keeper| Ok(change(&mut keeper.records)?));
    let changed = changed.await;
    if had_game {
        owners.solo.reload().await?;
    }
    if had_match {
        owners.together.reload().await?;
    }
    changed
}

async fn replace_in_settings(owners: &Owners, name: &str, new: &str) -> Result<()> {
    let before = json!(owners.preferences.current().await?);
    let mut changes = before.clone();
    replace_name_in(&mut changes, name, new);
    if let Some(changes) = changes.as_object_mut() {
        changes.retain(|field, value| before[field] != *value);
    }
    owners.preferences.remember(changes).await?;
    Ok(())
}

/// A notice can name a player, and notices are logged.
fn erase_from_logs(folder: &Path, name: &str) {
    let key = name_key(name);
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        let log = fs::read_to_string(file.path()).unwrap_or_default();
        let lines = log.split_inclusive('\n');
        let kept: String = lines
            .filter(|line| !name_key(line).contains(&key))
            .collect();
        if kept != log
            && let Err(error) = fs::write(file.path(), kept)
        {
            log::warn!("a log keeps an erased name: {error}");
        }
    }
}
