//! A player's progress, practice and the daily challenge.

use rules::{PlayerName, Setup};
use serde_json::json;
use tauri::State;

use crate::error::Result;
use crate::host::{Host, Owners};
use crate::progress::{PlayerProgress, TodaysChallenge, challenge_setup, practice_setup};
use crate::updates::Update;

/// With no `name`, that of the last player.
#[tauri::command]
pub async fn progress(host: State<'_, Host>, name: Option<String>) -> Result<PlayerProgress> {
    let owners = host.owners().await?;
    let last = owners.preferences.current().await?.player_name;
    PlayerProgress::of(owners, name.unwrap_or(last)).await
}

#[tauri::command]
pub async fn start_practice(host: State<'_, Host>, name: String) -> Result<Update> {
    let owners = host.owners().await?;
    owners.solo.require_free()?;
    begin(
        owners,
        practice_setup(owners, PlayerName::new(&name)?).await?,
    )
    .await
}

#[tauri::command]
pub async fn challenge(host: State<'_, Host>, name: String) -> Result<TodaysChallenge> {
    TodaysChallenge::of(host.owners().await?, name).await
}

#[tauri::command]
pub async fn start_challenge(host: State<'_, Host>, name: String) -> Result<Update> {
    let owners = host.owners().await?;
    owners.solo.require_free()?;
    begin(
        owners,
        challenge_setup(owners, PlayerName::new(&name)?).await?,
    )
    .await
}

async fn begin(owners: &Owners, setup: Setup) -> Result<Update> {
    let name = json!({"player_name": setup.player.as_str()});
    owners.preferences.remember(name).await?;
    owners.solo.begin(setup).await
}
