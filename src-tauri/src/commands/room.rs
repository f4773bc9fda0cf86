//! The room, as its host directs it.

use room::{RoomCue, RoomView};
use tauri::State;

use crate::error::Result;
use crate::host::Host;

#[tauri::command]
pub async fn open_room(host: State<'_, Host>) -> Result<RoomView> {
    host.owners().await?.venue.open().await
}

/// Nothing while it is closed.
#[tauri::command]
pub async fn current_room(host: State<'_, Host>) -> Result<Option<RoomView>> {
    Ok(host.owners().await?.venue.view().await)
}

#[tauri::command]
pub async fn cue_room(host: State<'_, Host>, cue: RoomCue) -> Result<RoomView> {
    host.owners().await?.venue.direct(cue).await
}

#[tauri::command]
pub async fn close_room(host: State<'_, Host>) -> Result<()> {
    host.owners().await?.venue.close().await;
    Ok(())
}
