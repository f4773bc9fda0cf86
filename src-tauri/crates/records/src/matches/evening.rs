//! The total of the matches that the same players have played in one sitting.

use std::cmp::Reverse;
use std::time::SystemTime;

use rules::{Match, name_key};
use rusqlite::params;
use serde::Serialize;
use ts_rs::TS;

use super::company;
use crate::{Records, RecordsError, unix_seconds};

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Evening {
    pub matches: u32,
    /// Most wins first.
    pub seats: Vec<EveningTotal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct EveningTotal {
    pub seat: usize,
    /// A shared first place counts for each.
    pub wins: u32,
    /// Points and prizes do not add up, so there is a sum for each unit.
    pub scores: Vec<(i64, String)>,
}

impl Records {
    /// For a match that has just been recorded.
    pub fn evening(&self, played: &Match, now: SystemTime) -> Result<Evening, RecordsError> {
        let (names, company) = (played.names().collect::<Vec<_>>(), company(played));
        let mut statement = self.connection.prepare(include_str!("evening.sql"))?;
        let mut evening = Evening::default();
        for seat in played.placings().iter().map(|placing| placing.seat) {
            let key = name_key(names[seat].as_str());
            let player = params![company, unix_seconds(now), key, played.setup().id];
            let rows = statement.query_map(player, |row| row.try_into())?;
            let by_unit: Vec<(String, i64, u32, u32)> = rows.collect::<Result<_, _>>()?;
            evening.matches = by_unit.iter().map(|&(.., matches)| matches).sum();
            evening.seats.push(EveningTotal {
                seat,
                wins: by_unit.iter().map(|&(_, _, wins, _)| wins).sum(),
                scores: by_unit
                    .into_iter()
                    .map(|(unit, score, ..)| (score, unit))
                    .collect(),
            });
        }
        evening
            .seats
            .sort_by_key(|total| Reverse((total.wins, total.scores.clone())));
        Ok(evening)
    }
}
