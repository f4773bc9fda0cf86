//! The owner of what is being played.
//!
//! Its lock is held only for a pure step, and the time is read under it, so an action is judged by
//! when it arrived and never waits for a pack or the disk. Each change then queues in the archive,
//! which stores it and only then publishes it.

mod phones;
pub mod solo;
mod together;
mod withdraw;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rules::{Moment, Refusal};
use tokio::sync::watch;

pub use self::phones::BATCH;
use crate::archive::{Archive, Keeper};
use crate::clock::Clock;
use crate::error::Result;
use crate::events::{Event, Outbox};

/// Something that is played on a stage.
pub trait Performance: Clone + Send + 'static {
    /// When its clock next changes on screen, or something happens by itself.
    fn next_wake(&self, now: Moment) -> Option<Moment>;

    /// What it has become by now, if something was due.
    fn wake(&self, now: Moment) -> Option<Self>;

    fn tick(snapshot: &Snapshot<Self>) -> Option<Event>;

    /// Saves a change, and gives the events that tell of it.
    fn record(snapshot: &Snapshot<Self>, before: Option<&Self>, keeper: &mut Keeper) -> Vec<Event>;
}

pub struct Snapshot<P> {
    pub live: P,
    pub revision: u64,
    pub now: Moment,
}

#[derive(Clone)]
pub struct Stage<P>(Arc<Shared<P>>);

struct Shared<P> {
    state: Mutex<State<P>>,
    next_wake: watch::Sender<Option<Moment>>,
    changes: watch::Sender<()>,
    clock: Clock,
    archive: Archive,
    outbox: Outbox,
}

struct State<P> {
    /// What is being played, or the last thing that was.
    live: Option<P>,
    revision: u64,
    /// Whether it has changed quietly since it was last published.
    has_news: bool,
}

impl<P: Performance> Stage<P> {
    pub fn start(live: Option<P>, clock: Clock, archive: Archive, outbox: Outbox) -> Stage<P> {
        let shared = Arc::new(Shared {
            state: Mutex::new(State {
                live,
                revision: 1,
                has_news: false,
            }),
            changes: watch::Sender::new(()),
            next_wake: watch::Sender::new(None),
            clock,
            archive,
            outbox,
        });
        shared.clock.spawn(Stage(Arc::clone(&shared)).keep_time());
        Stage(shared)
    }

    pub fn snapshot(&self) -> Result<Snapshot<P>> {
        let state = self.state();
        Ok(Snapshot {
            live: state.live.clone().ok_or(Refusal::GameOver)?,
            revision: state.revision,
            now: self.0.clock.now(),
        })
    }

    /// Looks, which must be quick, at what is being played now.
    pub fn read<T>(&self, look: impl FnOnce(&P, Moment) -> T) -> Option<T> {
        Some(look(self.state().live.as_ref()?, self.0.clock.now()))
    }

    /// Marked at each step, before it is stored, and as the clock ticks.
    pub fn changes(&self) -> watch::Receiver<()> {
        self.0.changes.subscribe()
    }

    /// Takes a step, which must be quick, and resolves once it is stored and published.
    pub async fn change(
        &self,
        step: impl FnOnce(Option<&P>, Moment) -> Result<P>,
    ) -> Result<Snapshot<P>> {
        let published = {
            let mut state = self.state();
            let now = self.0.clock.now();
            let next = step(state.live.as_ref(), now)?;
            self.commit(&mut state, next, now)
        };
        published.await
    }

    /// Called with the lock held, which keeps the archive's queue in the order of the steps.
    fn commit(
        &self,
        state: &mut State<P>,
        live: P,
        now: Moment,
    ) -> impl Future<Output = Result<Snapshot<P>>> + use<P> {
        self.0.next_wake.send_replace(live.next_wake(now));
        let before = state.live.replace(live.clone());
        (state.revision, state.has_news) = (state.revision + 1, false);
        self.0.changes.send_replace(());
        let (revision, shared) = (state.revision, Arc::clone(&self.0));
        self.0.archive.run(move |keeper| {
            let now = shared.clock.now();
            let snapshot = Snapshot {
                live,
                revision,
                now,
            };
            for event in P::record(&snapshot, before.as_ref(), keeper) {
                shared.outbox.send(event);
            }
            Ok(snapshot)
        })
    }

    /// Wakes only when something is due, so a game with no clock costs nothing.
    async fn keep_time(self) {
        let mut next_wake = self.0.next_wake.subscribe();
        loop {
            let moment = *next_wake.borrow_and_update();
            tokio::select! {
                biased;
                _ = next_wake.changed() => {}
                () = self.0.clock.sleep_until(moment) => self.wake(),
            }
        }
    }

    fn wake(&self) {
        let mut state = self.state();
        let (revision, now) = (state.revision, self.0.clock.now());
        let Some(live) = state.live.clone() else {
            return;
        };
        if let Some(next) = live.wake(now) {
            return drop(self.commit(&mut state, next, now));
        }
        self.0.next_wake.send_replace(live.next_wake(now));
        drop(state);
        self.0.changes.send_replace(());
        if let Some(tick) = P::tick(&Snapshot {
            live,
            revision,
            now,
        }) {
            self.0.outbox.send(tick);
        }
    }

    fn state(&self) -> MutexGuard<'_, State<P>> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
