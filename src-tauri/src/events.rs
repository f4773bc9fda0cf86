//! What the shell tells the page without being asked.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use room::RoomView;
use serde::Serialize;
use tauri::{AppHandle, Emitter, Runtime};
use ts_rs::TS;

use crate::lock::LockState;
use crate::updates::{MatchScene, Scene, Tick, Update};

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Event {
    Tick(Tick),
    /// Any change to the game for one, whoever made it.
    Scene(Box<Scene>),
    /// Any change to the match.
    Match(Box<MatchScene>),
    MatchTick(Tick),
    /// Any change to the room, and none when it closes.
    Room(Option<Box<RoomView>>),
    /// Time ran out in the game for one.
    Game(Box<Update>),
    /// Something the player should know, such as that a game could not be saved.
    Notice(String),
    /// The percentage read of the file being imported.
    ImportProgress(u8),
    FileDrag(FileDrag),
    /// The system has handed the game a file, which `opened_file` names.
    FileOpened,
    /// The window stayed open because the page holds typed work.
    CloseRequested,
    /// The window has entered or left full screen, and the setting has followed it.
    Fullscreen(bool),
    Lock(LockState),
    /// Whether the podium is being revealed place by place.
    Ceremony(bool),
}

/// A file being dragged over the window. Its path stays in Rust.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum FileDrag {
    Over,
    Left,
    Dropped,
    DroppedSeveral,
}

impl Event {
    pub fn send<R: Runtime>(&self, app: &AppHandle<R>) {
        if let Err(error) = app.emit(self.name(), self) {
            log::warn!("the {} event was not sent: {error}", self.name());
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Event::Tick(_) => "tick",
            Event::Scene(_) => "scene",
            Event::Match(_) => "match",
            Event::MatchTick(_) => "match_tick",
            Event::Room(_) => "room",
            Event::Game(_) => "game",
            Event::Notice(_) => "notice",
            Event::ImportProgress(_) => "import_progress",
            Event::FileDrag(_) => "file_drag",
            Event::FileOpened => "file_opened",
            Event::CloseRequested => "close_requested",
            Event::Fullscreen(_) => "fullscreen",
            Event::Lock(_) => "lock",
            Event::Ceremony(_) => "ceremony",
        }
    }
}

/// Sends events for those who know nothing of Tauri.
#[derive(Clone)]
pub struct Outbox {
    emit: Arc<dyn Fn(Event) + Send + Sync>,
    /// The notices from start-up, until there is a page to hear them.
    held: Arc<Mutex<Option<Vec<String>>>>,
}

impl Outbox {
    pub fn new<R: Runtime>(app: &AppHandle<R>) -> Outbox {
        let app = app.clone();
        Outbox {
            emit: Arc::new(move |event| event.send(&app)),
            held: Arc::new(Mutex::new(Some(Vec::new()))),
        }
    }

    pub fn send(&self, event: Event) {
        (self.emit)(event);
    }

    /// Tells the player, and the log.
    pub fn notify(&self, message: impl ToString) {
        let message = message.to_string();
        log::warn!("{message}");
        if let Some(held) = self.held().as_mut() {
            return held.push(message);
        }
        self.send(Event::Notice(message));
    }

    pub fn release_notices(&self) {
        let held = self.held().take();
        for message in held.into_iter().flatten() {
            self.send(Event::Notice(message));
        }
    }

    fn held(&self) -> MutexGuard<'_, Option<Vec<String>>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
