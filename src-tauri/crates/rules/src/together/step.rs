//! How a cue, or the passing of time, turns one state of a match into the next.

use std::sync::Arc;

use rand::Rng;

use super::{Match, MatchCue, MatchFormat, MatchProgress, Play, Table, seat_name};
use crate::action::require;
use crate::{Moment, NameFault, Refusal};

impl Match {
    /// The match after `cue`, which was meant for [`Match::turn`] `turn`.
    pub fn step(
        &self,
        turn: usize,
        cue: &MatchCue,
        now: Moment,
        rng: &mut impl Rng,
    ) -> Result<Match, Refusal> {
        require(!self.is_over(), Refusal::GameOver)?;
        require(
            cue.is_for_any_turn() || turn == self.turn(),
            Refusal::OtherQuestion,
        )?;
        require(cue.is_the_hosts() || !self.is_paused(), Refusal::Paused)?;

        let mut next = self.clone();
        let MatchProgress {
            seats,
            play,
            stopwatch,
        } = &mut next.progress;
        let is_running = match cue {
            MatchCue::Pause => false,
            MatchCue::Resume | MatchCue::Annul => true,
            _ => stopwatch.is_running(),
        };
        *stopwatch = stopwatch.set(is_running, now);
        if let MatchCue::Remove { seat } = *cue {
            require(self.can_remove(), Refusal::TooFewSeats)?;
            let seat = Arc::make_mut(seats)
                .get_mut(seat)
                .filter(|seat| !seat.removed);
            seat.ok_or(Refusal::NoSuchSeat)?.removed = true;
        }
        let table = Table {
            seats,
            ..self.table(now)
        };
        match (cue, play) {
            (MatchCue::Pause | MatchCue::Resume, _) => {}
            (_, Play::Turns(turns)) => turns.step(cue, table, rng)?,
            (_, Play::AllAtOnce(all)) => all.step(cue, table)?,
            (_, Play::Programme(programme)) => programme.step(cue, table, rng)?,
        }
        Ok(next)
    }

    pub fn rename(&self, seat: usize, typed: &str) -> Result<Match, NameFault> {
        let others = self.names().enumerate().filter(|&(other, _)| other != seat);
        let name = seat_name(typed, others.map(|(_, name)| name.as_str()))?;
        let mut next = self.clone();
        if let Some(seat) = Arc::make_mut(&mut next.progress.seats).get_mut(seat) {
            seat.name = name;
        }
        Ok(next)
    }

    /// When something next happens by itself: a second passes on the clock, or a wait ends.
    pub fn next_wake(&self, now: Moment) -> Option<Moment> {
        let now = self.progress.stopwatch.read(now);
        self.progress.stopwatch.when(match &self.progress.play {
            Play::Turns(turns) => turns.next_wake(now)?,
            Play::AllAtOnce(all) => all.next_wake(now)?,
            Play::Programme(programme) => programme.next_wake(now)?,
        })
    }

    /// The match after what is due by now, or none if nothing is.
    pub fn wake(&self, now: Moment, rng: &mut impl Rng) -> Option<Match> {
        let own_time = self.progress.stopwatch.read(now);
        let cue = match &self.progress.play {
            Play::Turns(turns) => turns.due(own_time)?,
            Play::AllAtOnce(all) => all.due(own_time)?,
            Play::Programme(programme) => programme.due(own_time)?,
        };
        self.step(self.turn(), &cue, now, rng).ok()
    }

    /// Where there is a room, someone else can always join.
    pub(super) fn can_remove(&self) -> bool {
        self.has_phones() || self.table(Moment::ZERO).present().count() > MatchFormat::FEWEST_SEATS
    }
}
