//! Start-up: from the command line to an open window.

mod arguments;
mod folders;
mod fullscreen;
#[cfg(target_os = "linux")]
mod linux;
mod menu;
mod opening;
mod placement;
pub(crate) mod presenter;
pub(crate) mod window;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use tauri::{App, Manager};
use tauri_plugin_log::{RotationStrategy, Target, TargetKind};

use self::folders::DataFolder;
use crate::clock::Clock;
use crate::host::Host;
use crate::settings::SettingsStore;
use crate::voice::Voice;
use crate::{commands, venue};

const LOG_BYTES: u128 = 256 * 1024;

pub fn run() -> ExitCode {
    match arguments::read().and_then(open_window) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            log::error!("could not start: {error}");
            let message = format!("Millonario no puede abrirse: {error}");
            eprintln!("{message}");
            // There the game is seldom started from a console, and on Windows it has none.
            #[cfg(not(target_os = "linux"))]
            rfd::MessageDialog::new()
                .set_title("Millonario")
                .set_description(message)
                .show();
            ExitCode::FAILURE
        }
    }
}

fn open_window(file: Option<PathBuf>) -> Result<(), Box<dyn Error>> {
    #[cfg(target_os = "linux")]
    linux::prepare()?;

    let mut context = tauri::generate_context!();
    let folder = DataFolder::find(&context.config().identifier);
    let directories = folder.app_directories(&context.config().identifier);
    context.config_mut().app.app_directories_override = Some(directories);

    // This plugin goes first, so that a second launch ends before it touches anything.
    let one_instance = tauri_plugin_single_instance::Builder::new()
        .dbus_id(folder.instance_name(&context.config().identifier))
        .callback(opening::follow_second_launch);
    let mut builder = tauri::Builder::default()
        .plugin(one_instance.build())
        .plugin(placement::plugin());
    if cfg!(target_os = "macos") {
        builder = builder.menu(menu::build).on_menu_event(menu::handle);
    }
    let app = commands::register(builder).build(context)?;

    start_log(&app);
    let settings = SettingsStore::open(app.handle(), folder.path());
    let fullscreen = settings.current().fullscreen;
    let clock = Clock::on(tauri::async_runtime::handle().inner().clone());
    let room_address = std::env::var(venue::ADDRESS_VARIABLE).ok();
    app.manage(Host::start(
        app.handle(),
        folder.path(),
        settings,
        clock,
        room_address,
    ));
    if let Some(file) = file {
        opening::hand_over(app.handle(), file);
    }
    window::open(&app, fullscreen)?;
    app.run(|app, event| {
        #[cfg(target_os = "macos")]
        if let tauri::RunEvent::Opened { urls } = &event {
            opening::follow_finder(app, urls);
        }
        if let tauri::RunEvent::Exit = event {
            presenter::Projection::forget(app);
            tauri::async_runtime::block_on(app.state::<Voice>().hush());
            tauri::async_runtime::block_on(app.state::<Host>().close());
        }
    });
    Ok(())
}

fn start_log(app: &App) {
    let plugin = tauri_plugin_log::Builder::new()
        .targets([Target::new(TargetKind::LogDir {
            file_name: Some("millonario".to_owned()),
        })])
        .level(log::LevelFilter::Info)
        .max_file_size(LOG_BYTES)
        .rotation_strategy(RotationStrategy::KeepSome(2));
    // A folder that takes no log is no reason not to play.
    if app.handle().plugin(plugin.build()).is_ok() {
        log::info!(
            "Millonario {} on {}",
            env!("CARGO_PKG_VERSION"),
            std::env::consts::OS
        );
    }
    let print_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        log::error!("{panic}");
        print_panic(panic);
    }));
}
