//! How a cue moves a match in turns.

use rand::Rng;

use super::Turns;
use super::turn::{Phase, Rebound, Turn};
use crate::action::require;
use crate::together::{MatchCue, Table};
use crate::{Action, Lifeline, Refusal, Reply};

const ASK_THE_AUDIENCE: Action = Action::Lifeline {
    lifeline: Lifeline::Audience,
};
const SWAP: Action = Action::Lifeline {
    lifeline: Lifeline::Swap,
};

impl Turns {
    pub fn step(
        &mut self,
        cue: &MatchCue,
        table: Table,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        let turn = self.current.as_mut().ok_or(Refusal::GameOver)?;
        match (cue, turn.phase) {
            (MatchCue::End, _) => self.close_turn(),
            (&MatchCue::Remove { seat }, _) => self.do_without(seat, table),
            (MatchCue::Annul, Phase::Ready) => return Err(Refusal::NotNow),
            (MatchCue::Annul, _) => self.annul(table)?,
            (MatchCue::Ready, Phase::Ready) => {
                let spare = self.reserve.peek(turn.seat, turn.game.level());
                turn.game
                    .ask(spare.map(|card| &table.cards[card]), table.now);
                turn.phase = Phase::Asking;
            }
            (&MatchCue::Play(action), Phase::Asking) => self.play(action, table, rng)?,
            (MatchCue::Hands { counts }, Phase::Hands { since }) => {
                turn.game.postpone(table.now.saturating_sub(since));
                turn.game = turn
                    .game
                    .step(turn.game.turn(), ASK_THE_AUDIENCE, table.now, rng)?;
                turn.game.count_hands(counts);
                turn.phase = Phase::Asking;
            }
            (MatchCue::Skip, Phase::Suspense { .. }) => self.reveal_or_rebound(table),
            (&MatchCue::Play(Action::Answer { letter }), Phase::Rebound) => {
                let is_left = turn.game.letters_left().any(|left| left == letter);
                require(
                    is_left && turn.game.given() != Some(letter),
                    Refusal::AnswerRemoved,
                )?;
                turn.rebound = turn.rebound.map(|rebound| Rebound {
                    letter: Some(letter),
                    ..rebound
                });
                turn.keep_in_suspense(table);
            }
            (MatchCue::Pass, Phase::Rebound) => turn.reveal(),
            (&MatchCue::Play(action @ (Action::Continue | Action::WalkAway)), Phase::Verdict) => {
                if action == Action::WalkAway {
                    turn.game = turn.game.step(turn.game.turn(), action, table.now, rng)?;
                }
                self.close_turn();
                self.open_turn(table);
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn play(&mut self, action: Action, table: Table, rng: &mut impl Rng) -> Result<(), Refusal> {
        let turn = self.current.as_mut().ok_or(Refusal::GameOver)?;
        // Only the host takes a seat out.
        require(action != Action::Abandon, Refusal::NotNow)?;
        let next = turn.game.step(turn.game.turn(), action, table.now, rng)?;
        if action == ASK_THE_AUDIENCE && self.show_of_hands {
            turn.phase = Phase::Hands { since: table.now };
            return Ok(());
        }
        if action == SWAP {
            self.reserve.take(turn.seat, turn.game.level());
            self.serial += 1;
        }
        let before = std::mem::replace(&mut turn.game, next);
        if turn.game.reply().is_some() {
            turn.veiled = Some(before.awaiting_verdict(turn.game.given()));
            match turn.game.given() {
                Some(_) => turn.keep_in_suspense(table),
                None => self.reveal_or_rebound(table),
            }
        }
        Ok(())
    }

    fn reveal_or_rebound(&mut self, table: Table) {
        let Some(turn) = &mut self.current else {
            return;
        };
        let later = table.present().filter(|&seat| seat > turn.seat);
        let next = later.chain(table.present()).next();
        match next.filter(|_| self.rebounds && self.sudden_death.is_none() && turn.can_rebound()) {
            Some(seat) => {
                (turn.phase, turn.rebound) = (Phase::Rebound, Some(Rebound { seat, letter: None }));
                self.serial += 1;
            }
            None => turn.reveal(),
        }
    }

    /// The seat starts its turn again, lifelines and all, unless no question is left to ask it.
    fn annul(&mut self, table: Table) -> Result<(), Refusal> {
        let turn = self.current.as_mut().ok_or(Refusal::GameOver)?;
        require(turn.game.reply() != Some(Reply::Annulled), Refusal::NotNow)?;
        turn.game.annul();
        turn.reveal();
        let Some(card) = self.reserve.take(turn.seat, turn.game.level()) else {
            return Ok(());
        };
        self.log.add(turn);
        let (seat, card) = (turn.seat, table.cards[card].clone());
        let game = match self.sudden_death {
            Some(_) => self.games[seat].tie_break(card),
            None => self.games[seat].clone().moved_on().with_card(card),
        };
        self.seat_for(seat, game);
        if let Some(turn) = &mut self.current {
            turn.is_retaken = true;
        }
        Ok(())
    }

    fn do_without(&mut self, seat: usize, table: Table) {
        let Some(turn) = &mut self.current else {
            return;
        };
        if turn.seat == seat {
            self.close_turn();
            self.open_turn(table);
        } else if turn.rebound.is_some_and(|rebound| rebound.seat == seat) {
            turn.reveal();
        }
    }
}

impl Turn {
    fn keep_in_suspense(&mut self, table: Table) {
        self.phase = Phase::Suspense {
            until: table.now + self.game.staging().suspense(),
        };
    }

    fn reveal(&mut self) {
        (self.phase, self.veiled) = (Phase::Verdict, None);
    }
}
