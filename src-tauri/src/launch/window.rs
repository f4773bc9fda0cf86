//! The game's window, which is the stage, and what the presenter's shares with it.

use tauri::webview::PageLoadEvent;
use tauri::window::Color;
use tauri::{App, AppHandle, Manager, Runtime, Url, WebviewUrl, WebviewWindowBuilder};

use super::{fullscreen, placement};

pub const STAGE: &str = "main";
pub const PRESENTER: &str = "presenter";
/// The stage's own navy, so that nothing white shows before the page does.
const BACKGROUND: Color = Color(6, 11, 38, 255);

/// What the two windows have in common.
pub(super) fn builder<'a, R: Runtime>(
    app: &'a AppHandle<R>,
    label: &str,
    page: &str,
) -> WebviewWindowBuilder<'a, R, AppHandle<R>> {
    let window = WebviewWindowBuilder::new(app, label, WebviewUrl::App(page.into()))
        .min_inner_size(800.0, 600.0)
        .center()
        // WebView2 would search on F3, reload on its key, and suggest the names of earlier players.
        .browser_accelerator_keys(false)
        .general_autofill_enabled(false)
        .background_color(BACKGROUND)
        .on_navigation(is_own_page);
    #[cfg(target_os = "linux")]
    let window =
        super::linux::first_scripts().fold(window, WebviewWindowBuilder::initialization_script);
    window
}

pub(super) fn open(app: &App, fullscreen: bool) -> tauri::Result<()> {
    let window = builder(app.handle(), STAGE, "index.html")
        .title("Millonario")
        // With its frame and a task bar, it fits a 1366×768 screen.
        .inner_size(1152.0, 648.0)
        .visible(!fullscreen)
        .on_page_load(|window, load| {
            if load.event() == PageLoadEvent::Finished {
                #[cfg(target_os = "linux")]
                let _ = super::linux::page_has_loaded(&window);
                _ = placement::fit_on_screen(&window);
            }
        })
        .build()?;
    #[cfg(target_os = "linux")]
    super::linux::draw_only_once_loaded(&window)?;
    if let Err(error) = placement::restore(&window) {
        log::warn!("the window was not put where it was: {error}");
    }
    // Only now, so that it fills the screen it was left on, and has a size to go back to.
    if fullscreen {
        window.show()?;
        window.set_fullscreen(true)?;
    }
    fullscreen::follow(&window, fullscreen)
}

pub(super) fn bring_forward<R: Runtime>(app: &AppHandle<R>, label: &str) {
    if let Some(window) = app.get_webview_window(label)
        && let Err(error) = window.unminimize().and_then(|()| window.set_focus())
    {
        log::warn!("the window was not brought forward: {error}");
    }
}

/// The page's origin is `tauri://localhost`, but `http://tauri.localhost` on Windows.
fn is_own_page(url: &Url) -> bool {
    matches!(url.scheme(), "tauri" | "about") || url.host_str() == Some("tauri.localhost")
}
