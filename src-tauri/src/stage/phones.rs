//! What reaches a match from the room. It is judged at once, and waits for no disk.
//!
//! A ballot is quiet: it stays in memory until the next change that is stored, the closing of its
//! round at the latest, and the pages hear of such changes in batches.

use std::time::Duration;

use rules::{Guest, GuestId, Match, MatchCue, Moment, PhoneCue, Refusal, Stirred};

use super::{Snapshot, Stage, State};
use crate::events::Event;

/// The least time between two events that tell the pages of what phones have done.
pub const BATCH: Duration = Duration::from_millis(200);

impl Stage<Match> {
    pub fn hear(&self, guest: GuestId, cue: &PhoneCue) -> Result<(), Refusal> {
        let mut state = self.state();
        let (played, now) = (state.live.as_ref(), self.0.clock.now());
        let stirred = played
            .ok_or(Refusal::NotNow)?
            .hear(guest, cue, now, &mut rand::rng())?;
        self.take(&mut state, stirred, now);
        Ok(())
    }

    pub fn follow(&self, guests: &[Guest]) {
        let mut state = self.state();
        let (played, now) = (state.live.as_ref(), self.0.clock.now());
        if let Some(stirred) = played.and_then(|played| played.follow(guests, now)) {
            self.take(&mut state, stirred, now);
        }
    }

    pub async fn pause_for_phones(&self) {
        if let Some(played) = self.unfinished().filter(Match::has_phones) {
            _ = self.cue(&played.setup().id, 0, &MatchCue::Pause).await;
        }
    }

    fn take(&self, state: &mut State<Match>, stirred: Stirred, now: Moment) {
        if !stirred.is_quiet {
            return drop(self.commit(state, stirred.played, now));
        }
        state.live = Some(stirred.played);
        if !std::mem::replace(&mut state.has_news, true) {
            self.0.clock.spawn(self.clone().publish_news(now + BATCH));
        }
    }

    /// Through the archive's queue, so as not to overtake a change that is being stored.
    async fn publish_news(self, when: Moment) {
        self.0.clock.sleep_until(Some(when)).await;
        let mut state = self.state();
        let has_news = std::mem::take(&mut state.has_news);
        let Some(live) = state.live.clone().filter(|_| has_news) else {
            return;
        };
        state.revision += 1;
        let (revision, shared) = (state.revision, self.clone().0);
        drop(self.0.archive.run(move |_| {
            let now = shared.clock.now();
            let snapshot = Snapshot {
                live,
                revision,
                now,
            };
            shared.outbox.send(Event::Match(Box::new(snapshot.scene())));
            Ok(())
        }));
    }
}
