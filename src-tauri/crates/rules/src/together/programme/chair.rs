//! One question of the contestant's, from when it is asked to its verdict.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::log::Log;
use crate::action::require;
use crate::countdown::Countdown;
use crate::together::Table;
use crate::together::reserve::Reserve;
use crate::together::round::Round;
use crate::{Action, Game, Letter, Lifeline, Moment, Refusal, Reply};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Chair {
    pub seat: usize,
    pub game: Game,
    /// The game as it stood before this question, so that the question can be annulled.
    pub before: Game,
    /// What is on stage while the verdict is held back: the game just before it.
    veiled: Option<Game>,
    /// What everyone else answers.
    pub round: Round,
    since: Moment,
    /// A lifeline that was asked for on this question, and that nobody answered.
    pub given_back: Option<Lifeline>,
    pub phase: ChairPhase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ChairPhase {
    Asking,
    Poll(Countdown),
    Dialling,
    Call { friend: usize, countdown: Countdown },
    Suspense { until: Moment },
    Verdict,
}

impl Chair {
    /// Asks the question that `before` has reached.
    pub fn ask(seat: usize, before: Game, reserve: &mut Reserve, table: Table) -> Chair {
        let level = before.level_at(before.reached() - 1).unwrap_or(1);
        let mut game = match reserve.take(seat, level) {
            Some(card) => before.clone().with_card(table.cards[card].clone()),
            None => before.clone(),
        };
        let has_one_to_spare = reserve.spares.len() > game.length() - game.reached();
        let spare = reserve
            .peek(seat, game.level())
            .filter(|_| has_one_to_spare);
        game.ask(spare.map(|card| &table.cards[card]), table.now);
        Chair {
            seat,
            game,
            before,
            veiled: None,
            round: Round::among(audience(seat, table)),
            since: table.now,
            given_back: None,
            phase: ChairPhase::Asking,
        }
    }

    pub fn fits(&self, seats: usize) -> bool {
        let games = [&self.game, &self.before, self.on_stage()];
        games.into_iter().all(Game::fits)
            && self
                .round
                .asked()
                .chain([self.seat])
                .all(|seat| seat < seats)
    }

    pub fn on_stage(&self) -> &Game {
        self.veiled.as_ref().unwrap_or(&self.game)
    }

    /// The audience answers until the contestant's word is final.
    pub fn takes_ballots(&self) -> bool {
        self.game.reply().is_none()
    }

    pub fn cast(&mut self, seat: usize, letter: Letter, now: Moment) -> Result<(), Refusal> {
        let is_repeated = self.round.letter_of(seat) == Some(letter);
        require(self.takes_ballots() || is_repeated, Refusal::TooLate)?;
        let (taken, question) = (now.saturating_sub(self.since), &self.game.card().question);
        self.round.cast_once(seat, letter, taken, question)
    }

    /// Anything of the contestant's but the two lifelines that the room answers.
    pub fn play(
        &mut self,
        action: Action,
        log: &mut Log,
        table: Table,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        let next = self.game.step(self.game.turn(), action, table.now, rng)?;
        let before = std::mem::replace(&mut self.game, next);
        if self.game.turn() != before.turn() {
            // A swap. Its answer is never revealed, so nobody scores on it.
            log.add(self.seat, &self.game, before.turn(), Round::EMPTY);
            (self.round, self.since) = (Round::among(audience(self.seat, table)), table.now);
            self.given_back = None;
        } else if let Some(letter) = self.game.given() {
            self.veiled = Some(before.awaiting_verdict(Some(letter)));
            self.phase = ChairPhase::Suspense {
                until: table.now + self.game.staging().suspense(),
            };
        } else if self.game.reply().is_some() {
            self.reveal(log);
        }
        Ok(())
    }

    pub fn reveal(&mut self, log: &mut Log) {
        (self.phase, self.veiled) = (ChairPhase::Verdict, None);
        log.add(self.seat, &self.game, self.game.turn(), self.round.clone());
    }

    pub fn annul(&mut self, log: &mut Log) -> Result<(), Refusal> {
        require(!self.is_annulled(), Refusal::NotNow)?;
        if self.phase == ChairPhase::Verdict {
            log.take_back_last();
        }
        self.game.annul();
        self.round.annulled = true;
        self.reveal(log);
        Ok(())
    }

    pub fn is_annulled(&self) -> bool {
        self.game.reply() == Some(Reply::Annulled)
    }
}

fn audience(contestant: usize, table: Table) -> impl Iterator<Item = usize> {
    let seats = table.present();
    seats.filter(move |&seat| seat != contestant && table.has_device(seat))
}
