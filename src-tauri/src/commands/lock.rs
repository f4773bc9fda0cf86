//! Opening and closing the teacher's lock, and choosing its PIN.

use tauri::{AppHandle, Manager, Runtime, State};

use crate::catalogue::Importer;
use crate::error::Result;
use crate::events::Event;
use crate::launch::presenter;
use crate::lock::{Lock, LockState};

#[tauri::command]
pub async fn lock_state<R: Runtime>(app: AppHandle<R>) -> LockState {
    app.state::<Lock>().state()
}

#[tauri::command]
pub async fn unlock<R: Runtime>(
    app: AppHandle<R>,
    lock: State<'_, Lock>,
    pin: String,
) -> Result<LockState> {
    lock.open(pin).await?;
    publish(&app)
}

#[tauri::command]
pub async fn lock<R: Runtime>(app: AppHandle<R>) -> Result<LockState> {
    app.state::<Lock>().close();
    publish(&app)
}

/// With no `pin`, it takes the lock away.
#[tauri::command]
pub async fn set_pin<R: Runtime>(
    app: AppHandle<R>,
    lock: State<'_, Lock>,
    pin: Option<String>,
) -> Result<LockState> {
    lock.set_pin(pin).await?;
    publish(&app)
}

/// Closing also puts away what the open lock let out: an import's preview, and the presenter's window.
fn publish<R: Runtime>(app: &AppHandle<R>) -> Result<LockState> {
    let state = app.state::<Lock>().state();
    Event::Lock(state).send(app);
    if state == LockState::Closed {
        app.state::<Importer>().end();
        presenter::close(app)?;
    }
    Ok(state)
}
