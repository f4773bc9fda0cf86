//! The owner of the room. It opens and closes it, and keeps the stage, the phones and the saved
//! match in step with it. Nothing listens, and no task runs, while it is closed.

mod desk;
mod reporter;

use std::net::SocketAddr;
use std::sync::Arc;

use room::{Room, RoomCue, RoomView, SavedRoom};
use rules::{Guest, Match};
use tauri::async_runtime::{JoinHandle, spawn};
use tokio::sync::Mutex;

pub use self::desk::MatchDesk;
use self::reporter::Reporter;
use crate::archive::Archive;
use crate::error::{ErrorKind, Result};
use crate::events::{Event, Outbox};

/// Where the room must listen, as `IP:PORT`.
pub const ADDRESS_VARIABLE: &str = "MILLONARIO_ROOM_ADDRESS";

pub struct Venue {
    /// As it was typed, so that a mistake is told when the room is asked for.
    fixed_address: Option<String>,
    desk: Arc<MatchDesk>,
    archive: Archive,
    outbox: Outbox,
    open: Mutex<Option<Open>>,
}

struct Open {
    reporter: Reporter,
    reporting: JoinHandle<()>,
}

impl Venue {
    pub fn new(
        fixed_address: Option<String>,
        desk: MatchDesk,
        archive: Archive,
        outbox: Outbox,
    ) -> Venue {
        Venue {
            fixed_address,
            desk: Arc::new(desk),
            archive,
            outbox,
            open: Mutex::new(None),
        }
    }

    /// A match that is waiting for its phones gets back its address, its code and its guests.
    pub async fn open(&self) -> Result<RoomView> {
        let mut open = self.open.lock().await;
        if let Some(open) = &*open {
            return Ok(open.reporter.room.view());
        }
        let (address, saved) = (self.address()?, self.saved_room().await);
        let reporter = Reporter {
            room: Arc::new(Room::open(address, saved, self.desk.clone()).await?),
            stage: self.desk.stage.clone(),
            archive: self.archive.clone(),
            outbox: self.outbox.clone(),
        };
        let (view, reporting) = (reporter.room.view(), spawn(reporter.clone().report()));
        *open = Some(Open {
            reporter,
            reporting,
        });
        Ok(view)
    }

    /// A match with phones is left paused.
    pub async fn close(&self) {
        let mut open = self.open.lock().await;
        let Some(closing) = open.take() else {
            return;
        };
        self.desk.stage.pause_for_phones().await;
        closing.reporting.abort();
        _ = closing.reporting.await;
        closing.reporter.room.close().await;
        closing.reporter.save().await;
        self.desk.see_everyone_off();
        self.outbox.send(Event::Room(None));
    }

    pub async fn view(&self) -> Option<RoomView> {
        Some(self.reporter().await?.room.view())
    }

    /// None while the room is closed.
    pub async fn guests(&self) -> Option<Vec<Guest>> {
        Some(self.reporter().await?.room.guests())
    }

    pub async fn direct(&self, cue: RoomCue) -> Result<RoomView> {
        let closed = || ErrorKind::Refused.because("La sala está cerrada: ábrela primero.");
        let room = self.reporter().await.ok_or_else(closed)?.room;
        room.direct(cue)?;
        Ok(room.view())
    }

    /// For a match that has just begun: seats whoever came in while it was being dealt, and stores
    /// the room with it.
    pub async fn join_match(&self) {
        if let Some(reporter) = self.reporter().await {
            self.desk.seat_guests();
            reporter.save().await;
        }
    }

    async fn reporter(&self) -> Option<Reporter> {
        Some(self.open.lock().await.as_ref()?.reporter.clone())
    }

    fn address(&self) -> Result<Option<SocketAddr>> {
        let typed = self.fixed_address.as_deref().map(str::trim);
        let parse = |typed: &str| {
            typed.parse().map_err(|_| {
                ErrorKind::Room.because(format!(
                    "{ADDRESS_VARIABLE} vale «{typed}», y debe ser una dirección con su puerto, \
                     como 192.168.1.20:{}.",
                    room::USUAL_PORT
                ))
            })
        };
        typed
            .filter(|typed| !typed.is_empty())
            .map(parse)
            .transpose()
    }

    /// Without it the match goes on, with whoever joins afresh.
    async fn saved_room(&self) -> Option<SavedRoom> {
        let waiting = self.desk.stage.unfinished().filter(Match::has_phones)?;
        let id = waiting.setup().id.clone();
        let saved = self
            .archive
            .run(move |keeper| Ok(keeper.records.saved_room(&id)?));
        saved.await.ok()?
    }
}
