//! The choices of "Jugar juntos", which the settings remember.

use rules::{CustomRules, Difficulty, MatchFormat, Mode, Order, name_key};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How many names keep their own choices.
const REMEMBERED_SEATS: usize = 100;

/// Fields that the format or the rules do not use keep their values for when they do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct MatchChoice {
    pub format: MatchFormat,
    pub seats: Vec<SeatChoice>,
    pub packs: Vec<String>,
    /// What its report is filed under, such as "3.º B". Empty for nothing.
    pub group: String,
    /// For each question, unless a mode brings its own clock.
    pub seconds: Option<u32>,

    /// In turns: the mode that each seat plays, or none for rising rounds.
    pub mode: Option<Mode>,
    /// Read only by a mode with no rules of its own.
    pub custom: Option<CustomRules>,
    pub rounds: usize,
    pub rebounds: bool,
    /// Gives every seat "Público", as a vote of the room.
    pub show_of_hands: bool,

    /// Where all answer at once: how many questions, as typed.
    pub length: String,
    pub whole_pack: bool,
    pub order: Order,
    pub standings: bool,

    /// With the room open: whether a quicker answer pays more, where all answer at once.
    pub by_speed: bool,
    /// Phones get only the letters.
    pub hide_text: bool,
}

/// Only a match in turns reads more than the name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct SeatChoice {
    pub name: String,
    pub difficulty: Difficulty,
    /// None for those of the match.
    pub packs: Option<Vec<String>>,
    /// None for the clock of the match, and 0 for no clock.
    pub seconds: Option<u32>,
    pub read_aloud: bool,
}

impl Default for MatchChoice {
    fn default() -> MatchChoice {
        MatchChoice {
            format: MatchFormat::default(),
            seats: Vec::new(),
            packs: vec!["general".to_owned()],
            group: String::new(),
            seconds: None,
            mode: None,
            custom: None,
            rounds: 10,
            rebounds: false,
            show_of_hands: false,
            length: "10".to_owned(),
            whole_pack: false,
            order: Order::ByLevel,
            standings: true,
            by_speed: false,
            hide_text: false,
        }
    }
}

impl MatchChoice {
    /// Its seats, and then those that were known before, most recent first.
    pub fn remembered_seats(&self, known: Vec<SeatChoice>) -> Vec<SeatChoice> {
        let seated: Vec<_> = self.seats.iter().map(|seat| name_key(&seat.name)).collect();
        let others = known
            .into_iter()
            .filter(|seat| !seated.contains(&name_key(&seat.name)));
        self.seats
            .iter()
            .cloned()
            .chain(others)
            .take(REMEMBERED_SEATS)
            .collect()
    }
}
