//! A limit on how often something may happen, which lets a burst through.

use std::time::Duration;

use tokio::time::Instant;

pub(crate) struct Allowance {
    interval: Duration,
    burst: u32,
    /// When all that was spent will have been earned back.
    whole_at: Instant,
}

impl Allowance {
    pub fn new(burst: u32, interval: Duration) -> Allowance {
        Allowance {
            interval,
            burst,
            whole_at: Instant::now(),
        }
    }

    /// False, and nothing is spent, when none is left.
    pub fn spend(&mut self) -> bool {
        let now = Instant::now();
        let whole_at = self.whole_at.max(now) + self.interval;
        let allowed = whole_at <= now + self.interval * self.burst;
        if allowed {
            self.whole_at = whole_at;
        }
        allowed
    }

    pub fn is_whole(&self) -> bool {
        self.whole_at <= Instant::now()
    }
}
