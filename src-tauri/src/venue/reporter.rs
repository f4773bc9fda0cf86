//! Carries the match's changes to the phones, and the room's to the stage and the disk.

use std::sync::Arc;

use room::Room;
use rules::Match;

use crate::archive::Archive;
use crate::events::{Event, Outbox};
use crate::stage::{BATCH, Stage};

#[derive(Clone)]
pub(super) struct Reporter {
    pub room: Arc<Room>,
    pub stage: Stage<Match>,
    pub archive: Archive,
    pub outbox: Outbox,
}

impl Reporter {
    /// Until its task is aborted.
    pub async fn report(self) {
        tokio::join!(self.tell_phones(), self.tell_stage());
    }

    /// The room is stored only with a match in progress, and goes when that does.
    pub async fn save(&self) {
        let Some(played) = self.stage.unfinished().filter(Match::has_phones) else {
            return;
        };
        let room = Arc::clone(&self.room);
        let saving = self.archive.run(move |keeper| {
            Ok(keeper
                .records
                .save_room(&played.setup().id, &room.saved())?)
        });
        // The match's own saving tells the player of a disk that fails.
        _ = saving.await;
    }

    async fn tell_phones(&self) {
        let (mut changes, phones) = (self.stage.changes(), self.room.refresher());
        while changes.changed().await.is_ok() {
            phones.refresh();
        }
    }

    async fn tell_stage(&self) {
        let mut changes = self.room.changes();
        changes.mark_changed();
        while changes.changed().await.is_ok() {
            self.outbox
                .send(Event::Room(Some(Box::new(self.room.view()))));
            self.save().await;
            tokio::time::sleep(BATCH).await;
        }
    }
}
