//! The teacher's lock. With a PIN it is closed at every start, and `gate` then refuses the commands
//! that `table` does not leave open. It deters pupils, and encrypts nothing.

mod gate;
mod pin;
mod table;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rules::Moment;
use serde::Serialize;
use tauri::async_runtime::spawn_blocking;
use ts_rs::TS;

pub use self::gate::guarded;
pub use self::pin::PIN_FILE;
use self::pin::StoredPin;
pub use self::table::Access;
use crate::clock::Clock;
use crate::error::{ErrorKind, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LockState {
    NoPin,
    Closed,
    Open,
}

pub struct Lock {
    /// Apart from the PIN, so that the gate never waits for a hash.
    state: Mutex<LockState>,
    /// Held through each try, so that guesses cannot be made side by side.
    keyhole: tokio::sync::Mutex<Keyhole>,
    folder: PathBuf,
    clock: Clock,
}

struct Keyhole {
    pin: Option<StoredPin>,
    /// A wait counts from here: the last miss, or the start of the app.
    since: Moment,
}

impl Lock {
    pub fn read(folder: &Path, clock: Clock) -> Lock {
        let (pin, since) = (StoredPin::read(folder), clock.now());
        Lock {
            state: Mutex::new(at_rest(pin.as_ref())),
            keyhole: Keyhole { pin, since }.into(),
            folder: folder.to_owned(),
            clock,
        }
    }

    pub fn state(&self) -> LockState {
        *self.state_mut()
    }

    pub fn require_open(&self) -> Result<()> {
        match self.state() {
            LockState::Closed => Err(ErrorKind::Locked.because("Para esto hace falta el PIN.")),
            LockState::NoPin | LockState::Open => Ok(()),
        }
    }

    pub fn close(&self) {
        let mut state = self.state_mut();
        if *state == LockState::Open {
            *state = LockState::Closed;
        }
    }

    pub async fn open(&self, typed: String) -> Result<()> {
        let mut keyhole = self.keyhole.lock().await;
        let Some(mut pin) = keyhole.pin.clone() else {
            return Ok(());
        };
        let left = (keyhole.since + pin.wait()).saturating_sub(self.clock.now());
        if !left.is_zero() {
            return Err(ErrorKind::Pin.because(format!("Demasiados intentos. {}", wait_for(left))));
        }
        let folder = self.folder.clone();
        let judged = spawn_blocking(move || -> Result<StoredPin> {
            let before = pin.misses;
            let is_right = pin.matches(&typed)?;
            pin.misses = if is_right {
                0
            } else {
                before.saturating_add(1)
            };
            if pin.misses != before {
                // In a folder that cannot be written, misses count until the app is closed.
                _ = StoredPin::write(Some(&pin), &folder);
            }
            Ok(pin)
        });
        let pin = judged.await??;
        let (misses, wait) = (pin.misses, pin.wait());
        (keyhole.pin, keyhole.since) = (Some(pin), self.clock.now());
        match misses {
            0 => *self.state_mut() = LockState::Open,
            _ if wait.is_zero() => return Err(ErrorKind::Pin.because("Ese no es el PIN.")),
            _ => {
                return Err(ErrorKind::Pin.because(format!("Ese no es el PIN. {}", wait_for(wait))));
            }
        }
        Ok(())
    }

    /// A new PIN closes the lock at once. None takes the lock away.
    pub async fn set_pin(&self, typed: Option<String>) -> Result<()> {
        let mut keyhole = self.keyhole.lock().await;
        let folder = self.folder.clone();
        let stored = spawn_blocking(move || -> Result<_> {
            let pin = typed.as_deref().map(StoredPin::new).transpose()?;
            StoredPin::write(pin.as_ref(), &folder)?;
            Ok(pin)
        });
        keyhole.pin = stored.await??;
        *self.state_mut() = at_rest(keyhole.pin.as_ref());
        Ok(())
    }

    fn state_mut(&self) -> MutexGuard<'_, LockState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn at_rest(pin: Option<&StoredPin>) -> LockState {
    pin.map_or(LockState::NoPin, |_| LockState::Closed)
}

fn wait_for(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000);
    format!("Espera {seconds}\u{a0}s y prueba otra vez.")
}
