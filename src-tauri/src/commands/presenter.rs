//! The presenter's window, the only one that is told an answer before it is revealed.

use tauri::{AppHandle, Runtime, State, WebviewWindow};

use crate::error::{ErrorKind, Result};
use crate::events::Event;
use crate::host::Host;
use crate::launch::presenter;
use crate::launch::window::PRESENTER;
use crate::updates::PresenterScene;

/// Answers false, and opens nothing, if the room would see the window and `shared` is not set.
/// It is async because on Windows a synchronous command that makes a window never returns.
#[tauri::command]
pub async fn open_presenter<R: Runtime>(app: AppHandle<R>, shared: Option<bool>) -> Result<bool> {
    presenter::open(&app, shared.unwrap_or(false)).await
}

#[tauri::command]
pub async fn close_presenter<R: Runtime>(app: AppHandle<R>) -> Result<()> {
    Ok(presenter::close(&app)?)
}

/// The stage says when the podium's ceremony starts and ends, and the presenter may end it sooner.
#[tauri::command]
pub fn set_ceremony<R: Runtime>(app: AppHandle<R>, running: bool) {
    Event::Ceremony(running).send(&app);
}

/// A command rather than an event, because any window can listen to any event.
#[tauri::command]
pub async fn presenter_view<R: Runtime>(
    host: State<'_, Host>,
    window: WebviewWindow<R>,
) -> Result<PresenterScene> {
    if window.label() != PRESENTER {
        return Err(
            ErrorKind::Refused.because("Las respuestas solo se ven en la ventana del presentador.")
        );
    }
    Ok(host.owners().await?.together.snapshot()?.presenter_scene())
}
