//! The messages, as `docs/room.md` describes them.

use rules::{PhoneCue, PhoneView};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Request {
    /// A page cannot see the WebSocket's own pings, so it has these to tell a dead socket by.
    Ping,
    /// Asks what joining takes.
    Knock,
    Join(Join),
    #[serde(untagged)]
    Cue(PhoneCue),
}

#[derive(Deserialize)]
pub(super) struct Join {
    pub code: Option<String>,
    pub name: Option<String>,
    pub token: Option<String>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[serde(rename_all_fields = "camelCase")]
pub(super) enum Reply<'a> {
    Pong,
    Door { locked: bool, names_given: bool },
    Joined { token: &'a str, name: &'a str },
    Refused { reason: &'a str, message: String },
    View(&'a PhoneView),
}
