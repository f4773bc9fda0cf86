//! How a cue moves El programa. The contestant's are the same from a phone as at the machine.

use rand::Rng;

use super::chair::{Chair, ChairPhase};
use super::race::Race;
use super::{Phase, Programme};
use crate::action::require;
use crate::together::{MatchCue, Table};
use crate::{Action, Lifeline, Refusal};

impl Programme {
    pub fn step(
        &mut self,
        cue: &MatchCue,
        table: Table,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        match (cue, &mut self.phase) {
            (MatchCue::End, _) => {
                self.empty_the_chair();
                self.phase = Phase::Over;
            }
            (&MatchCue::Remove { seat }, _) => self.do_without(seat),
            (_, Phase::Chair(_)) => self.step_in_the_chair(cue, table, rng)?,
            (&MatchCue::Pick { seat }, _) => self.give_the_chair(seat, table)?,
            (MatchCue::Ready, Phase::Interval) => self.start_race(table)?,
            (MatchCue::Reveal, Phase::Race(race)) if race.countdown.is_some() => {
                race.countdown = None;
            }
            (MatchCue::Play(Action::Continue), Phase::Race(race)) if race.countdown.is_none() => {
                match race.winner(table) {
                    Some(seat) => self.give_the_chair(seat, table)?,
                    None => self.start_race(table)?,
                }
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn step_in_the_chair(
        &mut self,
        cue: &MatchCue,
        table: Table,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        use self::ChairPhase::{Asking, Call, Dialling, Poll, Suspense, Verdict};
        let Phase::Chair(chair) = &mut self.phase else {
            return Err(Refusal::NotNow);
        };
        match (cue, chair.phase) {
            (MatchCue::Annul, _) => chair.annul(&mut self.log)?,
            (&MatchCue::Play(action), Asking) => match action {
                Action::Abandon => return Err(Refusal::NotNow),
                Action::Lifeline {
                    lifeline: lifeline @ (Lifeline::Audience | Lifeline::Friend),
                } => chair.ask_the_room(lifeline, table, rng)?,
                _ => {
                    let (turn, level) = (chair.game.turn(), chair.game.level());
                    chair.play(action, &mut self.log, table, rng)?;
                    if chair.game.turn() != turn {
                        self.reserve.take(chair.seat, level);
                        self.serial += 1;
                    }
                }
            },
            (MatchCue::Reveal, Poll(_)) => chair.close_poll(table, rng)?,
            (&MatchCue::Call { seat }, Dialling) => chair.call(seat, table)?,
            (MatchCue::Play(Action::Reconsider), Dialling) => chair.phase = Asking,
            (MatchCue::Reveal, Call { .. }) => chair.give_back(Lifeline::Friend),
            (MatchCue::Skip, Suspense { .. }) => chair.reveal(&mut self.log),
            (&MatchCue::Play(action @ Action::WalkAway), Verdict) => {
                chair.game = chair.game.step(chair.game.turn(), action, table.now, rng)?;
                self.empty_the_chair();
            }
            (MatchCue::Play(Action::Continue), Verdict) => self.go_on(table),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    pub fn admit(&mut self, seat: usize) {
        if let Phase::Chair(chair) = &mut self.phase
            && chair.takes_ballots()
        {
            chair.round.admit(seat);
        }
    }

    pub fn do_without(&mut self, seat: usize) {
        match &mut self.phase {
            Phase::Chair(chair) if chair.seat == seat => self.empty_the_chair(),
            Phase::Chair(chair) if chair.takes_ballots() => {
                chair.round.excuse(seat);
                if chair.friend() == Some(seat) {
                    chair.give_back(Lifeline::Friend);
                }
            }
            _ => {}
        }
    }

    /// Ends a race, or the wait for a vote, that every connected phone has answered.
    pub fn close_if_all_answered(&mut self, table: Table) {
        let is_racing = |seat| table.is_connected(seat) && self.competes(seat, table);
        let is_race_done = self.race().is_some_and(|race| {
            let mut racing = table.present().filter(|&seat| is_racing(seat));
            !race.entries.is_empty() && racing.all(|seat| race.entry_of(seat).is_some())
        });
        match &mut self.phase {
            Phase::Race(race) if is_race_done => race.countdown = None,
            Phase::Chair(chair) => chair.hasten_poll(table),
            _ => {}
        }
    }

    /// For a match that is resumed, whose phones have yet to return.
    pub fn restart_clock(&mut self, table: Table) {
        match &mut self.phase {
            Phase::Race(race) => race.restart(table.now),
            Phase::Chair(chair) => chair.restart_clock(table),
            _ => {}
        }
    }

    fn start_race(&mut self, table: Table) -> Result<(), Refusal> {
        require(self.can_seat_another(), Refusal::OutOfQuestions)?;
        let index = self.races.checked_rem(table.races.len());
        let race = Race::new(index.ok_or(Refusal::OutOfQuestions)?, table.now);
        let mut connected = table.present().filter(|&seat| table.is_connected(seat));
        if connected.clone().next().is_some() && connected.all(|seat| self.sat.contains(&seat)) {
            self.sat.clear();
        }
        self.races += 1;
        self.enter(Phase::Race(race));
        Ok(())
    }

    fn give_the_chair(&mut self, seat: usize, table: Table) -> Result<(), Refusal> {
        require(table.has(seat), Refusal::NoSuchSeat)?;
        let chair = Chair::ask(seat, self.game_for(seat, table)?, &mut self.reserve, table);
        self.sat.insert(seat);
        self.enter(Phase::Chair(Box::new(chair)));
        Ok(())
    }

    /// An annulled question is asked anew, lifelines and all, unless none is left to spare.
    fn go_on(&mut self, table: Table) {
        let Some(chair) = self.chair() else {
            return;
        };
        let (seat, game) = (chair.seat, &chair.game);
        let has_one_to_spare = self.reserve.spares.len() > game.length() - game.reached();
        let game = match game.ending() {
            _ if chair.is_annulled() && has_one_to_spare => chair.before.clone(),
            None => game.clone().moved_on(),
            Some(_) => return self.empty_the_chair(),
        };
        let chair = Chair::ask(seat, game, &mut self.reserve, table);
        self.enter(Phase::Chair(Box::new(chair)));
    }

    /// The contestant keeps what the game has come to. An answer that is final counts.
    fn empty_the_chair(&mut self) {
        if let Phase::Chair(chair) = &mut self.phase {
            if matches!(chair.phase, ChairPhase::Suspense { .. }) {
                chair.reveal(&mut self.log);
            }
            self.log.pay(chair.seat, &chair.game);
            self.enter(Phase::Interval);
        }
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.serial += 1;
    }
}
