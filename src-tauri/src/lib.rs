//! The shell: what joins the pages to the game, the packs and the records. It owns the clock, the
//! settings and start-up, and holds no rule of the game.

pub mod archive;
pub mod catalogue;
pub mod clock;
pub mod commands;
pub mod error;
pub mod events;
pub mod host;
pub mod launch;
pub mod lobby;
pub mod lock;
pub mod progress;
pub mod settings;
pub mod stage;
pub mod updates;
pub mod venue;
pub mod voice;
