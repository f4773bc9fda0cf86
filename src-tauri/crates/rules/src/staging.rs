//! How much is made of a question: its light, its entrance and the wait for its verdict. All of it
//! follows from the question's place in the game, and so none of it can tell of the right answer.

use std::ops::Range;
use std::time::Duration;

use serde::Serialize;
use ts_rs::TS;

use crate::{Pace, Rules, Stakes};

/// The light at the question that the whole game was for.
pub(crate) const CLOSEST: u8 = 5;

const SUSPENSE_PER_TENSION_MS: u32 = 550;
/// For a safety net, and the least at the summit.
const LONG_SUSPENSE_MS: u32 = 2200;
const SUSPENSE_FOR_THE_TOP_PRIZE_MS: u32 = 5000;
/// Every seat of a match goes through it.
const SUSPENSE_IN_THE_LAST_ROUND_MS: u32 = 2800;
/// Of a ladder with no net to climb from.
const LONGEST_SUMMIT: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Staging {
    /// How far the light has closed in: 0 below the summit, and 5 at its last question.
    pub closeness: u8,
    /// None for a question that comes all at once.
    pub entrance: Option<Entrance>,
    /// How long a final answer waits for its verdict.
    pub suspense_ms: u32,
}

/// How long each part has the stage to itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Entrance {
    pub prize_ms: u32,
    pub question_ms: u32,
    pub option_ms: u32,
}

impl Staging {
    /// For the question at `index` of a game of `length`.
    pub(crate) fn of(rules: &Rules, index: usize, length: usize) -> Staging {
        if rules.pace == Pace::Brisk {
            return Staging::default();
        }
        let summit = summit(&rules.stakes, length);
        if !summit.contains(&index) {
            let usual = SUSPENSE_PER_TENSION_MS * u32::from(tension(index, length));
            let is_net = rules.stakes.is_net(index + 1);
            return Staging {
                suspense_ms: if is_net { LONG_SUSPENSE_MS } else { usual },
                ..Staging::default()
            };
        }
        let (step, steps) = ((index + 1 - summit.start) as u32, summit.len() as u32);
        let (closeness, longest) = match rules.stakes {
            Stakes::Rising => (CLOSEST - 2, SUSPENSE_IN_THE_LAST_ROUND_MS),
            _ => (closeness(step, steps), SUSPENSE_FOR_THE_TOP_PRIZE_MS),
        };
        Staging {
            closeness,
            entrance: Some(Entrance {
                prize_ms: if closeness == CLOSEST { 3200 } else { 2000 },
                question_ms: 1400,
                option_ms: 650,
            }),
            suspense_ms: LONG_SUSPENSE_MS + (longest - LONG_SUSPENSE_MS) * step / steps,
        }
    }

    /// Where all answer at once nobody is kept waiting, and only the light closes in.
    pub(crate) fn for_all(index: usize, length: usize) -> Staging {
        let steps = (length / 3).min(3);
        let step = (index + 1 + steps).saturating_sub(length);
        Staging {
            closeness: closeness(step as u32, steps as u32),
            ..Staging::default()
        }
    }

    pub(crate) fn suspense(self) -> Duration {
        Duration::from_millis(self.suspense_ms.into())
    }

    /// Whether the wait leaves time to say something.
    pub(crate) fn is_drawn_out(self) -> bool {
        self.suspense_ms >= LONG_SUSPENSE_MS
    }
}

/// How far the stakes have risen at a question, from 1 to 3.
pub(crate) fn tension(index: usize, length: usize) -> u8 {
    1 + (3 * index / length) as u8
}

fn closeness(step: u32, steps: u32) -> u8 {
    match step {
        0 => 0,
        _ => (u32::from(CLOSEST) * step / steps).max(1) as u8,
    }
}

/// The questions that are staged in full: those above a ladder's last net, or a match's last round.
fn summit(stakes: &Stakes, length: usize) -> Range<usize> {
    let first = match stakes {
        Stakes::Points => length,
        Stakes::Rising => length - 1,
        Stakes::Ladder { .. } => (1..length)
            .rfind(|&number| stakes.is_net(number))
            .unwrap_or(length - length.div_ceil(3).min(LONGEST_SUMMIT)),
    };
    first..length
}
