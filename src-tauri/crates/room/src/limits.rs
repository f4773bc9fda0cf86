//! How much a stranger may ask of the room. `docs/room.md` states the same figures.

use std::time::Duration;

pub const GUESTS: usize = 300;
/// Connections without a seat: pages that are loading, and people typing their names.
pub const STRANGERS: usize = 600;

pub const MESSAGE_BYTES: usize = 2048;
pub const MESSAGE_BURST: u32 = 40;
/// What a connection may keep up after its burst.
pub const MESSAGE_INTERVAL: Duration = Duration::from_millis(100);

/// Slips of the thumb from one address, which cost nothing.
pub const FREE_WRONG_CODES: u32 = 3;
pub const WRONG_CODE_FORGIVEN: Duration = Duration::from_secs(20);
/// How long each further wrong code holds up the next code from that address.
pub const WRONG_CODE_DELAY: Duration = Duration::from_millis(500);
pub const LONGEST_CODE_WAIT: Duration = Duration::from_secs(10);

pub const HEARTBEAT: Duration = Duration::from_secs(5);
pub const MISSED_HEARTBEATS: u8 = 2;
/// For a message to leave, when the phone is not reading.
pub const SEND_TIME: Duration = Duration::from_secs(10);
/// A guest whose connection ends counts as present for this long, so a reload closes no question.
pub const GRACE: Duration = Duration::from_secs(4);

pub const REQUEST_BYTES: usize = 16 * 1024;
/// For a request's headers to arrive, which also closes a connection left idle.
pub const REQUEST_TIME: Duration = Duration::from_secs(10);
