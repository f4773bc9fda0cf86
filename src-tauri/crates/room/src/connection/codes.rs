//! Slows down the guessing of the room's code.
//!
//! Codes from one address are checked in turn, and a wrong one delays the next, right or wrong:
//! were right ones let through at once, silence would tell a guesser as much as a refusal. Nobody
//! is locked out, because a whole school may be behind that address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use tokio::time::{Instant, sleep_until, timeout};

use crate::allowance::Allowance;
use crate::hall::lock;
use crate::limits::{FREE_WRONG_CODES, LONGEST_CODE_WAIT, WRONG_CODE_DELAY, WRONG_CODE_FORGIVEN};
use crate::refusal::Refusal;

/// Tokio's mutex is fair, which makes it a queue.
type Queue = Arc<tokio::sync::Mutex<Record>>;

#[derive(Default)]
pub(crate) struct CodeQueues(Mutex<HashMap<IpAddr, Queue>>);

struct Record {
    slips: Allowance,
    held_until: Option<Instant>,
}

impl CodeQueues {
    pub(super) async fn check(
        &self,
        ip: IpAddr,
        is_right: impl FnOnce() -> bool,
    ) -> Result<(), Refusal> {
        let queue = self.queue(ip);
        let turn = timeout(LONGEST_CODE_WAIT, queue.lock()).await;
        let mut record = turn.map_err(|_| Refusal::TooManyCodes)?;
        if let Some(held_until) = record.held_until {
            sleep_until(held_until).await;
            record.held_until = None;
        }
        if is_right() {
            return Ok(());
        }
        if !record.slips.spend() {
            record.held_until = Some(Instant::now() + WRONG_CODE_DELAY);
        }
        Err(Refusal::WrongCode)
    }

    fn queue(&self, ip: IpAddr) -> Queue {
        let mut queues = lock(&self.0);
        queues.retain(|_, queue| {
            let in_use = Arc::strong_count(queue) > 1;
            in_use || queue.try_lock().is_ok_and(|it| !it.slips.is_whole())
        });
        let queue = queues.entry(ip).or_insert_with(|| {
            Queue::new(tokio::sync::Mutex::new(Record {
                slips: Allowance::new(FREE_WRONG_CODES, WRONG_CODE_FORGIVEN),
                held_until: None,
            }))
        });
        queue.clone()
    }
}
