//! Why a game is played, which decides where it counts.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Day, MissRule, Order, Pace, Rules, Setup};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Purpose {
    /// For its mode's table in the ranking.
    #[default]
    Contest,
    /// Going over one's own misses.
    Practice,
    /// It counts for the day on which it began, whenever it ends.
    Challenge { day: Day },
}

impl Setup {
    pub fn title(&self) -> &'static str {
        match self.purpose {
            Purpose::Contest => self.mode.title(),
            Purpose::Practice => "Repasar fallos",
            Purpose::Challenge { .. } => "Reto del día",
        }
    }
}

impl Rules {
    /// Those of practice and of the challenge: every question is asked, with no clock and no help.
    pub fn quiz(length: usize) -> Rules {
        Rules {
            length: Some(length),
            order: Order::AsInPack,
            seconds: None,
            lifelines: Vec::new(),
            lifeline_cost: 0,
            miss: MissRule::PlayOn,
            pace: Pace::Explained,
            ..Rules::default()
        }
    }
}
