//! What can be done in a match.

use serde::Deserialize;
use ts_rs::TS;

use crate::{Action, Letter};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum MatchCue {
    /// The seat whose turn it is asks for its question. In El programa, a race for the chair begins.
    Ready,
    /// Cuts the suspense short.
    Skip,
    /// The next seat leaves a rebound untried.
    Pass,
    /// How many hands went up for each answer. With none, the studio's audience votes instead.
    Hands {
        counts: Vec<u16>,
    },
    /// Cards up: the host may now mark them.
    StopClock,
    /// The card that a seat holds up, or none to clear it.
    Mark {
        seat: usize,
        letter: Option<Letter>,
    },
    /// Closes what the room is answering: a question, a race, a vote or a call.
    Reveal,
    /// Gives the chair to a seat, with no race.
    Pick {
        seat: usize,
    },
    /// The contestant's choice of friend.
    Call {
        seat: usize,
    },
    Pause,
    Resume,
    /// Nobody scores. In turns, the seat is asked another if there is one.
    Annul,
    Remove {
        seat: usize,
    },
    /// Goes to the podium with the scores as they stand.
    End,
    /// As in a game for one. Where all answer at once, only `presenting`, `shown` and `continue`.
    #[serde(untagged)]
    Play(Action),
}

impl MatchCue {
    pub(super) fn is_for_any_turn(&self) -> bool {
        matches!(
            self,
            MatchCue::Pause | MatchCue::Resume | MatchCue::Remove { .. } | MatchCue::End
        )
    }

    /// These work in a pause too.
    pub(super) fn is_the_hosts(&self) -> bool {
        self.is_for_any_turn() || *self == MatchCue::Annul
    }
}
