//! Por turnos: each seat plays a [`Game`] of its own, one question at a time.

mod dealer;
mod log;
mod order;
mod setup;
mod step;
mod turn;
mod view;

use serde::{Deserialize, Serialize};

pub use self::dealer::{Entrant, SeatShortage};
use self::log::Log;
use self::order::SuddenDeath;
pub use self::setup::TurnsRules;
use self::turn::{Phase, Turn};
pub use self::view::TurnView;
use super::reserve::Reserve;
use super::standings::Tally;
use super::{MatchBeat, MatchCue, Table};
use crate::{Action, Answer, Card, ClockView, Game, Moment, Stakes};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Turns {
    rebounds: bool,
    show_of_hands: bool,
    /// By seat, each as it stood before the turn in play, so that the turn can be annulled.
    games: Vec<Game>,
    /// By seat, the points won on rebounds before the turn in play.
    bonuses: Vec<i64>,
    reserve: Reserve,
    sudden_death: Option<SuddenDeath>,
    /// None once the match is over.
    current: Option<Turn>,
    /// What [`Turns::turn`] gives.
    serial: usize,
    log: Log,
}

impl Turns {
    pub fn fits(&self, table: Table) -> bool {
        let seats = table.seats.len();
        [self.games.len(), self.bonuses.len()] == [seats; 2]
            && self.games.iter().all(Game::fits)
            && self.reserve.fits(table)
            && self.current.as_ref().is_none_or(|turn| turn.fits(seats))
            && self.log.fits(seats)
    }

    pub fn turn(&self) -> usize {
        self.serial
    }

    pub fn beat(&self) -> MatchBeat {
        match self.current.as_ref().map(|turn| turn.phase) {
            None => MatchBeat::Over,
            Some(Phase::Ready) => MatchBeat::Ready,
            Some(Phase::Asking) => MatchBeat::Question,
            Some(Phase::Hands { .. }) => MatchBeat::Hands,
            Some(Phase::Suspense { .. }) => MatchBeat::Suspense,
            Some(Phase::Rebound) => MatchBeat::Rebound,
            Some(Phase::Verdict) => MatchBeat::Verdict,
        }
    }

    pub fn unit(&self) -> &str {
        let stakes = self.games.first().map(|game| &game.rules().stakes);
        stakes.unwrap_or(&Stakes::Points).unit()
    }

    pub fn card(&self) -> Option<&Card> {
        self.shown().map(|turn| turn.game.card())
    }

    pub fn clock(&self, now: Moment) -> Option<ClockView> {
        let turn = self.shown()?;
        match turn.phase {
            Phase::Hands { since } => Some(ClockView {
                running: false,
                ..turn.game.clock(since)?
            }),
            _ => turn.game.clock(now),
        }
    }

    /// Counts the turn in play only from its verdict on, or the scores would give that away.
    pub fn tally(&self, seat: usize) -> Tally {
        let turn = self
            .current
            .as_ref()
            .filter(|_| self.sudden_death.is_none());
        let own = turn.filter(|turn| turn.seat == seat);
        let game = own.map_or(&self.games[seat], Turn::on_stage);
        Tally {
            score: game.score() + self.bonuses[seat] + turn.map_or(0, |turn| turn.bonus_for(seat)),
            right_answers: game.right_answers(),
            tie_break: self
                .sudden_death
                .as_ref()
                .map_or(0, |duel| duel.survived_by(seat)),
        }
    }

    pub fn answers_from(&self, turn: usize) -> Vec<(usize, Answer<'_>)> {
        self.log.answers_from(turn, self.current.as_ref())
    }

    pub fn next_wake(&self, now: Moment) -> Option<Moment> {
        let turn = self.current.as_ref()?;
        match turn.phase {
            Phase::Asking => turn.game.next_tick(now),
            Phase::Suspense { until } => Some(until),
            _ => None,
        }
    }

    /// The cue that time would give now. The game refuses a time-out that is early.
    pub fn due(&self, now: Moment) -> Option<MatchCue> {
        match self.current.as_ref()?.phase {
            Phase::Asking => Some(MatchCue::Play(Action::TimeOut)),
            Phase::Suspense { until } if now >= until => Some(MatchCue::Skip),
            _ => None,
        }
    }

    /// The turn in play, once its question is on stage.
    fn shown(&self) -> Option<&Turn> {
        self.current
            .as_ref()
            .filter(|turn| turn.phase != Phase::Ready)
    }
}
