//! What the pages are told of a game. A revision rises with every change, so that a page can drop
//! what is older than it has.

use records::{Badge, Evening};
use rules::{Beat, ClockView, GameView, MatchView, PresenterView};
use serde::Serialize;
use ts_rs::TS;

/// The whole game as it stands, with no staging.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Update {
    pub revision: u64,
    pub game: GameView,
    /// Whether the game as it stands will outlast the app.
    pub saved: bool,
    /// Once the game is over, in a ranked mode.
    pub standing: Option<Standing>,
    /// Once the game is over, the achievements that it has won for the first time.
    pub achievements: Vec<Badge>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Standing {
    pub place: i64,
    pub games: i64,
}

/// The game as the room should see it now.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Scene {
    pub revision: u64,
    pub game: GameView,
    pub beat: Beat,
    /// Whether the beat ends by itself, or sooner with `skip`.
    pub waiting: bool,
    pub can_pause: bool,
    pub paused: bool,
}

/// The clock, each time its seconds change. It is for display: the deadline is kept in Rust.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Tick {
    /// Of the change that it follows.
    pub revision: u64,
    pub clock: ClockView,
}

/// A match as the room should see it now.
#[derive(Clone, Debug, Serialize, TS)]
pub struct MatchScene {
    pub revision: u64,
    pub view: MatchView,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PresenterScene {
    pub revision: u64,
    pub view: PresenterView,
}

/// What the podium shows.
#[derive(Clone, Debug, Serialize, TS)]
pub struct MatchResult {
    pub view: MatchView,
    pub saved: bool,
    pub evening: Evening,
}
