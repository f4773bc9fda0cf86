//! "Público" and "Llamada", which real people answer. Each is spent only once someone has.

use rand::Rng;

use super::chair::{Chair, ChairPhase};
use crate::action::require;
use crate::countdown::Countdown;
use crate::together::Table;
use crate::{Action, Advice, Confidence, Letter, Lifeline, Refusal};

const POLL_SECONDS: u32 = 20;
const DRUM_ROLL_SECONDS: u32 = 2;
const CALL_SECONDS: u32 = 30;

impl Chair {
    pub fn check_lifeline(&self, lifeline: Lifeline) -> Result<(), Refusal> {
        self.on_stage().check_lifeline(lifeline)?;
        require(self.phase == ChairPhase::Asking, Refusal::NotNow)?;
        let needs_the_room = matches!(lifeline, Lifeline::Audience | Lifeline::Friend);
        let is_alone = self.round.asked().next().is_none();
        require(!(needs_the_room && is_alone), Refusal::NobodyToAsk)
    }

    /// Asking for help takes back an answer that was not yet final.
    pub fn ask_the_room(
        &mut self,
        lifeline: Lifeline,
        table: Table,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        self.check_lifeline(lifeline)?;
        _ = self.apply(Action::Reconsider, table, rng);
        self.given_back = None;
        self.phase = match lifeline {
            Lifeline::Audience => {
                ChairPhase::Poll(Countdown::running_from(table.now, POLL_SECONDS))
            }
            _ => ChairPhase::Dialling,
        };
        self.hasten_poll(table);
        Ok(())
    }

    /// With every vote in, only a drum roll is left of the wait.
    pub fn hasten_poll(&mut self, table: Table) {
        let drum_roll = Countdown::running_from(table.now, DRUM_ROLL_SECONDS);
        if let ChairPhase::Poll(countdown) = &mut self.phase
            && drum_roll.deadline() < countdown.deadline()
            && self.round.is_complete(|seat| table.is_connected(seat))
        {
            *countdown = drum_roll;
        }
    }

    pub fn close_poll(&mut self, table: Table, rng: &mut impl Rng) -> Result<(), Refusal> {
        let votes = self.round.votes(&self.game.card().question);
        if !self.game.letters_left().any(|left| votes[left.index()] > 0) {
            self.give_back(Lifeline::Audience);
            return Ok(());
        }
        self.spend(Lifeline::Audience, table, rng)?;
        let counts: Vec<_> = votes.into_iter().map(|count| count as u16).collect();
        self.game.count_hands(&counts);
        Ok(())
    }

    pub fn call(&mut self, friend: usize, table: Table) -> Result<(), Refusal> {
        require(
            self.round.asked().any(|seat| seat == friend),
            Refusal::NoSuchSeat,
        )?;
        let countdown = Countdown::running_from(table.now, CALL_SECONDS);
        self.phase = ChairPhase::Call { friend, countdown };
        Ok(())
    }

    pub fn friend(&self) -> Option<usize> {
        match self.phase {
            ChairPhase::Call { friend, .. } => Some(friend),
            _ => None,
        }
    }

    /// It is the friend's own answer too, unless they have given one.
    pub fn advise(
        &mut self,
        seat: usize,
        (letter, confidence): (Letter, Confidence),
        table: Table,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        require(self.friend() == Some(seat), Refusal::NotNow)?;
        require(self.game.card().question.has(letter), Refusal::NoSuchAnswer)?;
        _ = self.cast(seat, letter, table.now);
        self.spend(Lifeline::Friend, table, rng)?;
        let advice = Advice::from_player(table.name(seat), letter, confidence);
        self.game.take_advice(advice);
        Ok(())
    }

    pub fn give_back(&mut self, lifeline: Lifeline) {
        (self.phase, self.given_back) = (ChairPhase::Asking, Some(lifeline));
    }

    /// After a restart, the room has the whole time again.
    pub fn restart_clock(&mut self, table: Table) {
        let whole = |seconds| Countdown::running_from(table.now, seconds);
        match &mut self.phase {
            ChairPhase::Poll(countdown) => *countdown = whole(POLL_SECONDS),
            ChairPhase::Call { countdown, .. } => *countdown = whole(CALL_SECONDS),
            _ => {}
        }
    }

    fn spend(
        &mut self,
        lifeline: Lifeline,
        table: Table,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        self.phase = ChairPhase::Asking;
        self.apply(Action::Lifeline { lifeline }, table, rng)
    }

    fn apply(&mut self, action: Action, table: Table, rng: &mut impl Rng) -> Result<(), Refusal> {
        self.game = self.game.step(self.game.turn(), action, table.now, rng)?;
        Ok(())
    }
}
