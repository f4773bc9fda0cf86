//! What lasts from one game to the next: practice, the daily challenge and achievements.

mod achievement;
mod challenge;
mod feats;
mod practice;
mod purpose;
mod streak;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::achievement::Achievement;
pub use self::challenge::deal_challenge;
pub use self::practice::Revision;
pub use self::purpose::Purpose;
pub use self::streak::{Streak, Try};

/// A date on the player's own calendar, counted from 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Day(pub i64);
