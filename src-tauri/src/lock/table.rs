//! What each command may do while the lock is closed. A new command adds its name to one list;
//! until then the closed lock refuses it, and `tests/commands/lock.rs` fails.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Playing, hosting a match, and whatever tells no answer and changes no stored work.
    Open,
    /// Open when its `pack` argument names a built-in pack.
    BuiltInPack,
    /// Needs the PIN.
    Guarded,
}

const OPEN: &[&str] = &[
    // The app.
    "lobby",
    "overview",
    "change_settings",
    "set_player_name",
    "log_page_error",
    "guard_close",
    "quit",
    // The lock itself.
    "lock_state",
    "lock",
    "unlock",
    // A game for one.
    "check_choice",
    "custom_rules_from",
    "start_game",
    "current_game",
    "play",
    "current_scene",
    "cue",
    "abandon_game",
    "picture",
    "ranking",
    "progress",
    "start_practice",
    "challenge",
    "start_challenge",
    // It asks for the PIN itself, if the game had a question from one's own packs.
    "game_review",
    // A match.
    "check_match",
    "start_match",
    "rematch",
    "current_match",
    "cue_match",
    "rename_seat",
    "match_result",
    "set_ceremony",
    "close_presenter",
    "next_group",
    "setups",
    // The presenter and the voice.
    "emcee_line",
    "has_voice",
    "say",
    "hush",
    // The room.
    "open_room",
    "current_room",
    "cue_room",
    "close_room",
    // These name a file or let go of one, and read no question from it.
    "damaged_packs",
    "opened_file",
    "cancel_import",
];

const BUILT_IN_PACK: &[&str] = &["pack_summary", "list_questions"];

const GUARDED: &[&str] = &[
    "set_pin",
    "open_presenter",
    "presenter_view",
    // Editing. Hiding a question also hides its twins in one's own packs.
    "create_pack",
    "rename_pack",
    "copy_pack",
    "save_question",
    "draft_trees",
    "remove_question",
    "restore_question",
    "set_question_hidden",
    "add_picture",
    "paste_picture",
    "pack_results",
    "set_levels",
    // Reports.
    "past_matches",
    "match_report",
    "review_alone",
    "review_together",
    // Importing.
    "begin_import",
    "preview_import",
    "import_questions",
    "import_skipped",
    "import_notes",
    "skipped_draft",
    "mend_skipped",
    "correct_imported",
    "compare_import",
    "accept_import",
    "undo_import",
    // Exporting, even of what is no secret: a file dialog can delete the lock's file.
    "export_losses",
    "export_pack",
    "export_template",
    "export_ranking",
    "export_ranking_workbook",
    "export_report",
    "export_cards",
    "export_cheque",
    // Deleting.
    "delete_pack",
    "delete_ranking_entry",
    "delete_ranking_table",
    "delete_match",
    "deleted",
    "undo_deletion",
    // Names and set-ups.
    "stored_names",
    "rename_player",
    "erase_player",
    "save_setup",
    "delete_setup",
];

impl Access {
    /// None for a command that is in no list, or in two.
    pub fn of(command: &str) -> Option<Access> {
        let lists = [
            (OPEN, Access::Open),
            (BUILT_IN_PACK, Access::BuiltInPack),
            (GUARDED, Access::Guarded),
        ];
        let mut found = lists.iter().filter(|(list, _)| list.contains(&command));
        let (_, access) = found.next()?;
        found.next().is_none().then_some(*access)
    }
}
