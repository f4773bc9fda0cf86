//! The presenter's lines, and the voice that reads aloud.

use std::sync::{Mutex, PoisonError};

use rules::Emcee;
use serde::Deserialize;
use tauri::State;
use ts_rs::TS;

use crate::error::Result;
use crate::host::Host;
use crate::voice::Voice;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum OnStage {
    Game,
    Match,
}

/// What the presenter says of the scene as it now stands, if anything.
#[tauri::command]
pub async fn emcee_line(
    host: State<'_, Host>,
    emcee: State<'_, Mutex<Emcee>>,
    about: OnStage,
) -> Result<Option<String>> {
    let owners = host.owners().await?;
    let mut emcee = emcee.lock().unwrap_or_else(PoisonError::into_inner);
    Ok(match about {
        OnStage::Game => {
            let scene = owners.solo.snapshot()?.scene();
            emcee.on_game(&scene.game, scene.beat, &mut rand::rng())
        }
        OnStage::Match => {
            let scene = owners.together.snapshot()?.scene();
            emcee.on_match(&scene.view, &mut rand::rng())
        }
    })
}

#[tauri::command]
pub async fn has_voice(voice: State<'_, Voice>) -> Result<bool> {
    Ok(voice.speaks_spanish().await)
}

#[tauri::command]
pub async fn say(voice: State<'_, Voice>, text: String) -> Result<bool> {
    Ok(voice.say(&text).await)
}

#[tauri::command]
pub async fn hush(voice: State<'_, Voice>) -> Result<()> {
    voice.hush().await;
    Ok(())
}
