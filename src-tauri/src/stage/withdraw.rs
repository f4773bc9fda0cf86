//! Taking what is being played off the stage while its saved copy is rewritten, so that no step
//! can store the old state again.

use rules::{Match, Show};

use super::{Performance, Stage, solo};
use crate::error::Result;

impl<P: Performance> Stage<P> {
    /// Tells whether there was such a thing on the stage.
    pub fn withdraw(&self, is_it: impl FnOnce(&P) -> bool) -> bool {
        self.state().live.take_if(|live| is_it(live)).is_some()
    }

    async fn put_back(&self, saved: Option<P>) -> Result<()> {
        if let Some(saved) = saved {
            // Something else may have begun meanwhile.
            self.change(|live, _| Ok(live.cloned().unwrap_or(saved)))
                .await?;
        }
        Ok(())
    }
}

impl Stage<Show> {
    /// Takes up the saved game, as a start of the app does.
    pub async fn reload(&self) -> Result<()> {
        let (outbox, now) = (self.0.outbox.clone(), self.0.clock.now());
        let archive = &self.0.archive;
        let saved = archive.run(move |keeper| Ok(solo::recover(keeper, &outbox, now)));
        self.put_back(saved.await?).await
    }
}

impl Stage<Match> {
    /// Takes up the saved match, paused.
    pub async fn reload(&self) -> Result<()> {
        let archive = &self.0.archive;
        let saved = archive.run(|keeper| Ok(keeper.records.saved_match()?));
        self.put_back(saved.await?).await
    }
}
