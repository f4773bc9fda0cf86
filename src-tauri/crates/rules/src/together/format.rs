//! The ways of playing together.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MatchFormat {
    #[default]
    Turnos,
    Todos,
    Programa,
}

impl MatchFormat {
    pub const ALL: [MatchFormat; 3] = [
        MatchFormat::Turnos,
        MatchFormat::Todos,
        MatchFormat::Programa,
    ];
    pub const FEWEST_SEATS: usize = 2;

    pub fn title(self) -> &'static str {
        match self {
            MatchFormat::Turnos => "Por turnos",
            MatchFormat::Todos => "Todos a la vez",
            MatchFormat::Programa => "El programa",
        }
    }

    pub fn takes_phones(self) -> bool {
        self != MatchFormat::Turnos
    }

    /// Of those that have no device.
    pub fn most_seats(self) -> usize {
        match self {
            MatchFormat::Turnos => 8,
            MatchFormat::Todos | MatchFormat::Programa => 12,
        }
    }
}
