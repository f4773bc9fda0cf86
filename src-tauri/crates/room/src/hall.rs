//! What the host's handle and every connection share.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rules::GuestId;
use tokio::sync::watch;

use crate::connection::CodeQueues;
use crate::register::Register;
use crate::server::Porch;
use crate::{Desk, Guest, Refresher};

pub(crate) struct Hall {
    pub desk: Arc<dyn Desk>,
    pub refresher: Refresher,
    /// Says that the host's view of the room may have changed.
    pub changes: watch::Sender<()>,
    pub porch: Porch,
    pub codes: CodeQueues,
    register: Mutex<Register>,
    /// Held through a change and its announcement, which keeps announcements in order. The
    /// register's own lock is not, so views can be read meanwhile.
    announced: Mutex<Announced>,
    closed: watch::Sender<bool>,
}

#[derive(Default)]
struct Announced {
    guests: Vec<Guest>,
    claimed: Vec<GuestId>,
}

impl Hall {
    pub fn new(register: Register, desk: Arc<dyn Desk>) -> Hall {
        let guests = register.guests();
        desk.guests_changed(&guests);
        Hall {
            desk,
            refresher: Refresher::default(),
            changes: watch::Sender::default(),
            porch: Porch::default(),
            codes: CodeQueues::default(),
            register: Mutex::new(register),
            announced: Mutex::new(Announced {
                guests,
                claimed: Vec::new(),
            }),
            closed: watch::Sender::default(),
        }
    }

    /// For reading. Anything that may touch the guests goes through `change`.
    pub fn register(&self) -> MutexGuard<'_, Register> {
        lock(&self.register)
    }

    /// Changes the register, and tells the desk and the host of whatever came of it.
    pub fn change<T>(&self, change: impl FnOnce(&mut Register) -> T) -> T {
        let mut announced = lock(&self.announced);
        let mut register = self.register();
        let outcome = change(&mut register);
        let (guests, claimed) = (register.guests(), register.claimed());
        drop(register);
        if guests != announced.guests && !*self.closed.borrow() {
            self.desk.guests_changed(&guests);
        }
        if guests != announced.guests || claimed != announced.claimed {
            *announced = Announced { guests, claimed };
            self.changes.send_replace(());
        }
        outcome
    }

    pub fn close(&self) {
        self.closed.send_replace(true);
    }

    pub async fn closed(&self) {
        // The sender is this hall's own, so it cannot have gone.
        let _ = self.closed.subscribe().wait_for(|&closed| closed).await;
    }
}

/// One connection's panic must not shut everybody else out.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
