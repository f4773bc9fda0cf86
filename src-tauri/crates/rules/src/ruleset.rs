//! Everything in which one mode differs from another.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Difficulty, Lifeline, Order, Stakes};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Rules {
    /// The number of questions; none means the whole pack.
    pub length: Option<usize>,
    pub order: Order,
    /// In a match, each seat has its own instead.
    #[serde(default)]
    pub difficulty: Difficulty,
    /// The time for each question; none means no clock.
    pub seconds: Option<u32>,
    pub stakes: Stakes,
    pub lifelines: Vec<Lifeline>,
    /// Taken from the score as each lifeline is used.
    pub lifeline_cost: i64,
    /// Whether that stops at nothing, or can leave a score below it.
    #[serde(default)]
    pub no_debts: bool,
    pub miss: MissRule,
    pub walk_away: WalkAway,
    /// Whether an answer waits for "¿Respuesta definitiva?".
    pub confirm_answers: bool,
    pub pace: Pace,
}

/// What a wrong answer, or running out of time, does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MissRule {
    KeepPrize,
    /// Half the prize reached, but never less than the last net.
    KeepHalf,
    KeepNet,
    /// Nothing is lost, and the game goes on.
    PlayOn,
}

/// When the player may stop and keep the prize reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum WalkAway {
    Never,
    AfterRightAnswer,
    AnyTime,
}

/// What follows an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    /// The next question comes by itself.
    Brisk,
    /// The explanation stays until "Continuar".
    Explained,
}

impl Rules {
    /// What a miss leaves of the prize for so many right answers.
    pub fn prize_after_miss(&self, right: usize) -> i64 {
        let (prize, net) = (self.stakes.prize(right), self.stakes.last_net(right));
        match self.miss {
            MissRule::KeepPrize | MissRule::PlayOn => prize,
            MissRule::KeepHalf => (prize / 2).max(net),
            MissRule::KeepNet => net,
        }
    }
}

impl MissRule {
    /// Safety nets mean something only where a miss loses something.
    pub fn uses_nets(self) -> bool {
        matches!(self, MissRule::KeepHalf | MissRule::KeepNet)
    }
}
