//! The formats of a match, as the player reads of them.

use rules::MatchFormat;
use serde::Serialize;
use ts_rs::TS;

use super::RulesOfPlay;
use crate::settings::MatchChoice;

#[derive(Serialize, TS)]
pub struct FormatInfo {
    pub id: MatchFormat,
    pub title: &'static str,
    /// Of those that have no device.
    pub most_seats: usize,
    pub takes_phones: bool,
    /// Its default rules.
    pub sentences: Vec<String>,
}

impl From<MatchFormat> for FormatInfo {
    fn from(format: MatchFormat) -> FormatInfo {
        let rules = RulesOfPlay::of(
            &MatchChoice {
                format,
                ..MatchChoice::default()
            },
            false,
        );
        FormatInfo {
            id: format,
            title: format.title(),
            most_seats: format.most_seats(),
            takes_phones: format.takes_phones(),
            sentences: rules.map(|rules| rules.sentences()).unwrap_or_default(),
        }
    }
}
