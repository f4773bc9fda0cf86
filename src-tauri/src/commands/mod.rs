//! The commands that the page can call. Each is a thin, async door to an owner.
//! Released commands keep their names and arguments; `docs/commands.md` lists them.
//! `lock/table.rs` says which of them need the PIN.

mod app;
mod bin;
mod export;
mod file_dialogs;
mod game;
mod import;
mod levels;
mod lock;
mod names;
mod packs;
mod pictures;
mod presenter;
mod progress;
mod ranking;
mod reports;
mod room;
mod setups;
mod speech;
mod together;
mod window_events;

use std::sync::Mutex;

use rules::Emcee;
use tauri::{Builder, Runtime};

pub use self::bin::Deleted;
pub use self::import::{Amending, ImportOrigin, ImportTarget};
pub use self::levels::MeasuredQuestion;
pub use self::packs::Saving;
pub use self::pictures::PictureOrigin;
pub use self::ranking::Ranking;
pub use self::speech::OnStage;
use crate::catalogue::Importer;
use crate::launch::presenter::{Projection, Stagehand};
use crate::lock::guarded;
use crate::voice::Voice;

/// Adds the commands, and the plugins that they rely on.
pub fn register<R: Runtime>(builder: Builder<R>) -> Builder<R> {
    builder
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .manage(Importer::default())
        .manage(window_events::CloseGuard::default())
        .manage(Projection::default())
        .manage(Stagehand::default())
        .manage(Mutex::new(Emcee::default()))
        .manage(Voice::default())
        .on_window_event(window_events::handle)
        .invoke_handler(guarded(tauri::generate_handler![
            app::lobby,
            app::overview,
            app::change_settings,
            app::set_player_name,
            app::log_page_error,
            app::quit,
            lock::lock_state,
            lock::unlock,
            lock::lock,
            lock::set_pin,
            game::check_choice,
            game::custom_rules_from,
            game::start_game,
            game::current_game,
            game::play,
            game::current_scene,
            game::cue,
            game::abandon_game,
            game::set_question_hidden,
            together::check_match,
            together::start_match,
            together::rematch,
            together::current_match,
            together::cue_match,
            together::rename_seat,
            together::match_result,
            speech::emcee_line,
            speech::has_voice,
            speech::say,
            speech::hush,
            room::open_room,
            room::current_room,
            room::cue_room,
            room::close_room,
            presenter::open_presenter,
            presenter::close_presenter,
            presenter::set_ceremony,
            presenter::presenter_view,
            progress::progress,
            progress::start_practice,
            progress::challenge,
            progress::start_challenge,
            ranking::ranking,
            ranking::game_review,
            ranking::delete_ranking_entry,
            ranking::delete_ranking_table,
            bin::delete_match,
            bin::deleted,
            bin::undo_deletion,
            names::stored_names,
            names::rename_player,
            names::erase_player,
            setups::setups,
            setups::save_setup,
            setups::delete_setup,
            setups::next_group,
            reports::past_matches,
            reports::match_report,
            reports::review_alone,
            reports::review_together,
            levels::pack_results,
            levels::set_levels,
            packs::damaged_packs,
            packs::create_pack,
            packs::rename_pack,
            packs::copy_pack,
            packs::delete_pack,
            packs::pack_summary,
            packs::list_questions,
            packs::save_question,
            packs::draft_trees,
            packs::remove_question,
            packs::restore_question,
            pictures::picture,
            pictures::add_picture,
            pictures::paste_picture,
            import::opened_file,
            import::begin_import,
            import::preview_import,
            import::import_questions,
            import::import_skipped,
            import::skipped_draft,
            import::mend_skipped,
            import::correct_imported,
            import::import_notes,
            import::accept_import,
            import::cancel_import,
            import::compare_import,
            import::undo_import,
            export::export_losses,
            export::export_pack,
            export::export_template,
            export::export_ranking,
            export::export_ranking_workbook,
            export::export_report,
            export::export_cards,
            export::export_cheque,
            window_events::guard_close,
        ]))
}
