//! The table of modes. No rule of play asks which mode is being played: it reads the [`Rules`].

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Lifeline::{Audience, Fifty, Friend, Swap, Time};
use crate::{Difficulty, MissRule, Order, Pace, Rules, Stakes, WalkAway};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Contrarreloj,
    Escalera,
    Millon,
    Tele,
    Personalizada,
}

const ESCALERA: [i64; 12] = [
    500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 75_000, 150_000, 250_000, 500_000, 1_000_000,
];
const MILLON: [i64; 15] = [
    100, 200, 300, 500, 1000, 2000, 4000, 8000, 16_000, 32_000, 64_000, 125_000, 250_000, 500_000,
    1_000_000,
];
const TELE: [i64; 15] = [
    100, 250, 500, 750, 1500, 2500, 5000, 10_000, 15_000, 20_000, 30_000, 50_000, 100_000, 300_000,
    1_000_000,
];

impl Mode {
    pub const ALL: [Mode; 5] = [
        Mode::Contrarreloj,
        Mode::Escalera,
        Mode::Millon,
        Mode::Tele,
        Mode::Personalizada,
    ];

    /// The name that storage and the page know it by.
    pub fn id(self) -> &'static str {
        match self {
            Mode::Contrarreloj => "contrarreloj",
            Mode::Escalera => "escalera",
            Mode::Millon => "millon",
            Mode::Tele => "tele",
            Mode::Personalizada => "personalizada",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Mode::Contrarreloj => "Contrarreloj",
            Mode::Escalera => "La escalera",
            Mode::Millon => "El millón",
            Mode::Tele => "Como en la tele",
            Mode::Personalizada => "Personalizada",
        }
    }

    /// Games that share their rules can be compared, so they are ranked by score.
    pub fn is_ranked(self) -> bool {
        self.rules().is_some()
    }

    /// None for the mode whose rules the player writes, as [`crate::CustomRules`].
    pub fn rules(self) -> Option<Rules> {
        Some(match self {
            Mode::Contrarreloj => Rules::default(),
            Mode::Escalera => Rules {
                lifelines: vec![Fifty, Friend, Audience],
                ..for_money(Stakes::ladder(&ESCALERA, &[], "$"))
            },
            Mode::Millon => Rules {
                miss: MissRule::KeepHalf,
                walk_away: WalkAway::AfterRightAnswer,
                ..for_money(Stakes::ladder(&MILLON, &[5, 10], "$"))
            },
            Mode::Tele => Rules {
                lifelines: vec![Fifty, Friend, Audience, Swap],
                miss: MissRule::KeepNet,
                walk_away: WalkAway::AnyTime,
                confirm_answers: true,
                ..for_money(Stakes::ladder(&TELE, &[5, 10], "€"))
            },
            Mode::Personalizada => return None,
        })
    }
}

/// The rules of the default mode, Contrarreloj.
impl Default for Rules {
    fn default() -> Rules {
        Rules {
            length: Some(10),
            order: Order::ByLevel,
            difficulty: Difficulty::Normal,
            seconds: Some(15),
            stakes: Stakes::Points,
            lifelines: vec![Fifty, Time, Swap],
            lifeline_cost: 100,
            no_debts: false,
            miss: MissRule::KeepPrize,
            walk_away: WalkAway::Never,
            confirm_answers: false,
            pace: Pace::Brisk,
        }
    }
}

fn for_money(stakes: Stakes) -> Rules {
    Rules {
        length: Some(stakes.rungs().len()),
        seconds: None,
        stakes,
        lifelines: Vec::new(),
        lifeline_cost: 0,
        pace: Pace::Explained,
        ..Rules::default()
    }
}
