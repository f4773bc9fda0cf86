//! The PIN as it is stored: a slow, salted hash, and how often it has been missed.
//!
//! It has a file of its own, which no command that writes settings can reach, and which a teacher
//! who has forgotten the PIN deletes.

use std::fs;
use std::io;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::error::{ErrorKind, Result};

pub const PIN_FILE: &str = "pin.json";

const DIGITS: RangeInclusive<usize> = 4..=12;
const FREE_MISSES: u32 = 2;
const FIRST_WAIT: Duration = Duration::from_secs(5);
const LONGEST_WAIT: Duration = Duration::from_secs(300);

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredPin {
    /// A PHC string, which names its own salt and cost.
    hash: String,
    /// In a row. They are stored so that reopening the game does not forgive them.
    pub misses: u32,
}

impl StoredPin {
    pub fn new(typed: &str) -> Result<StoredPin> {
        let hash = Argon2::default().hash_password(digits(typed)?);
        let hash = hash.map_err(|error| {
            ErrorKind::Internal.because(format!("No se ha podido crear el PIN ({error})."))
        })?;
        Ok(StoredPin {
            hash: hash.to_string(),
            misses: 0,
        })
    }

    /// A file that cannot be read still locks, with a PIN that nothing matches.
    pub fn read(folder: &Path) -> Option<StoredPin> {
        let path = folder.join(PIN_FILE);
        let read = || serde_json::from_slice(&fs::read(&path).ok()?).ok();
        path.exists().then(|| read().unwrap_or_default())
    }

    /// With no PIN, the file goes.
    pub fn write(pin: Option<&StoredPin>, folder: &Path) -> Result<()> {
        let path = folder.join(PIN_FILE);
        let is_written = match pin {
            Some(pin) => packs::write_safely(&path, json!(pin).to_string().as_bytes()).is_ok(),
            None => fs::remove_file(path)
                .map_or_else(|error| error.kind() == io::ErrorKind::NotFound, |()| true),
        };
        is_written.then_some(()).ok_or_else(|| {
            ErrorKind::Storage.because(
                "El PIN no ha cambiado: revisa los permisos de la carpeta de datos y el espacio libre.",
            )
        })
    }

    pub fn matches(&self, typed: &str) -> Result<bool> {
        let hash = PasswordHash::new(&self.hash).map_err(|_| {
            ErrorKind::Pin.because("El PIN guardado está dañado. El manual explica cómo quitarlo.")
        })?;
        let verdict = Argon2::default().verify_password(digits(typed)?, &hash);
        Ok(verdict.is_ok())
    }

    /// How long the next try must wait. It doubles with each miss.
    pub fn wait(&self) -> Duration {
        match self.misses.checked_sub(FREE_MISSES + 1) {
            Some(doublings) => (FIRST_WAIT * 2_u32.saturating_pow(doublings)).min(LONGEST_WAIT),
            None => Duration::ZERO,
        }
    }
}

fn digits(typed: &str) -> Result<&[u8]> {
    let digits = typed.trim().as_bytes();
    if DIGITS.contains(&digits.len()) && digits.iter().all(u8::is_ascii_digit) {
        return Ok(digits);
    }
    let (fewest, most) = DIGITS.into_inner();
    Err(ErrorKind::Pin.because(format!(
        "El PIN tiene de {fewest} a {most} cifras, sin letras ni espacios."
    )))
}
