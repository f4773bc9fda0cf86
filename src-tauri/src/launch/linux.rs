//! What WebKitGTK needs that the other systems' webviews do not.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, fs};

use gtk::glib::Propagation;
use gtk::prelude::{GtkSettingsExt, WidgetExt};
use tauri::WebviewWindow;

/// Whether the stage's page has all its files.
static HAS_LOADED: AtomicBool = AtomicBool::new(false);
/// Whether the desktop had its animations off at launch. Only the main thread may ask GTK.
static WANTS_STILLNESS: AtomicBool = AtomicBool::new(false);

/// Must be called while the program still has one thread.
pub fn prepare() -> Result<(), &'static str> {
    if !has_graphics_card() {
        // Compositing through a software OpenGL is slower than plain drawing, and takes more memory.
        set_unless_set("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
        if tauri::webview_version().is_ok_and(|version| does_without_opengl(&version)) {
            // Each would have this process load that OpenGL, only to ask what it can do.
            set_unless_set("GDK_GL", "disable");
            set_unless_set("WEBKIT_DISABLE_DMABUF_RENDERER", "1");
            set_unless_set("WEBKIT_WEB_RENDER_DEVICE_FILE", "/dev/null");
        }
    }
    // The page makes so little JavaScript garbage that the collector would hardly run, while each
    // discarded screen keeps far more native memory until it does. These make it run in full, and often.
    set_unless_set("JSC_gcMaxHeapSize", "2000000");
    set_unless_set("JSC_useGenerationalGC", "0");
    // Each playing of the video starts threads, whose own heaps would never be given back.
    set_unless_set("MALLOC_ARENA_MAX", "1");
    set_unless_set("MALLOC_MMAP_THRESHOLD_", "131072");
    // NVIDIA's explicit sync closes WebKitGTK windows on Wayland. Other drivers ignore this.
    set_unless_set("__NV_DISABLE_EXPLICIT_SYNC", "1");

    // Tauri would panic on the same failure.
    gtk::init().map_err(|_| {
        "no hay ninguna pantalla disponible. Ábrelo desde un escritorio gráfico, o revisa DISPLAY \
         y WAYLAND_DISPLAY."
    })?;
    let is_still =
        gtk::Settings::default().is_some_and(|desktop| !desktop.is_gtk_enable_animations());
    WANTS_STILLNESS.store(is_still, Ordering::Relaxed);
    Ok(())
}

/// What each page runs before its own scripts.
pub fn first_scripts() -> impl Iterator<Item = &'static str> {
    script_for_stillness()
        .into_iter()
        .chain(script_for_drivers())
}

/// Asked to draw a page that has no picture yet, WebKitGTK waits half a second for one, and it
/// waits on the thread that the page needs for its files. Until then the window's own navy shows.
pub fn draw_only_once_loaded(window: &WebviewWindow) -> tauri::Result<()> {
    window.with_webview(|webview| {
        webview.inner().connect_draw(|_, _| {
            if HAS_LOADED.load(Ordering::Relaxed) {
                Propagation::Proceed
            } else {
                Propagation::Stop
            }
        });
    })
}

pub fn page_has_loaded(window: &WebviewWindow) -> tauri::Result<()> {
    HAS_LOADED.store(true, Ordering::Relaxed);
    window.with_webview(|webview| webview.inner().queue_draw())
}

/// WebKitGTK reads the desktop's settings only on its way to OpenGL. Kept from that, it would never
/// match `prefers-reduced-motion`.
fn script_for_stillness() -> Option<&'static str> {
    WANTS_STILLNESS
        .load(Ordering::Relaxed)
        .then_some("document.documentElement.toggleAttribute('data-still', true);")
}

/// Without compositing, a WebDriver screenshot waits for the page's next frame, and a screen at
/// rest never draws one. So while a driver is in charge, and only then, the page runs this.
fn script_for_drivers() -> Option<&'static str> {
    env::var_os("TAURI_WEBVIEW_AUTOMATION").map(|_| include_str!("redraw-one-pixel.js"))
}

/// Later versions are reported to crash without their DMA-BUF renderer.
fn does_without_opengl(webkit_version: &str) -> bool {
    webkit_version.starts_with("2.50.")
}

fn has_graphics_card() -> bool {
    let mut devices = fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    devices.any(|device| device.file_name().to_string_lossy().starts_with("renderD"))
        || fs::exists("/dev/nvidiactl").unwrap_or(false)
}

#[expect(
    unsafe_code,
    reason = "these libraries are configured only through the environment"
)]
fn set_unless_set(name: &str, value: &str) {
    if env::var_os(name).is_none() {
        // SAFETY: no other thread exists yet, so none can be reading the environment.
        unsafe { env::set_var(name, value) };
    }
}
