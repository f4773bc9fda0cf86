//! What El programa has asked and paid so far.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::stakes::POINTS_PER_ANSWER;
use crate::together::round::Round;
use crate::together::standings::Tally;
use crate::{Answer, Card, Ending, Game, Letter, Lifeline, Question, Verdict};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Log {
    /// Shared, so that a ballot does not copy every earlier one.
    asked: Vec<Arc<Asked>>,
    pub sittings: Vec<Sitting>,
}

/// One contestant's time in the chair.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Sitting {
    pub seat: usize,
    pub prize: i64,
    pub right_answers: usize,
    /// None if the host cut it short.
    pub ending: Option<Ending>,
}

/// A question that is settled: what the contestant made of it, and what the audience did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Asked {
    card: Card,
    contestant: usize,
    chosen: Option<Letter>,
    verdict: Verdict,
    milliseconds: Option<u32>,
    lifelines: Vec<Lifeline>,
    round: Round,
}

pub(super) fn audience_points(round: &Round, seat: usize, question: &Question) -> i64 {
    match round.verdict(seat, question) {
        Verdict::Right => POINTS_PER_ANSWER,
        _ => 0,
    }
}

impl Log {
    pub fn fits(&self, seats: usize) -> bool {
        let asked = self.asked.iter();
        let mut named = asked.flat_map(|asked| asked.round.asked().chain([asked.contestant]));
        named.all(|seat| seat < seats) && self.sittings.iter().all(|one| one.seat < seats)
    }

    /// Adds the question that was a game's [`Game::turn`] `turn`.
    pub fn add(&mut self, contestant: usize, game: &Game, turn: usize, round: Round) {
        let answer = game.answers_after(turn - 1).next();
        self.asked.extend(answer.map(|answer| {
            Arc::new(Asked {
                card: answer.card.clone(),
                contestant,
                chosen: answer.chosen,
                verdict: answer.verdict,
                milliseconds: answer.milliseconds,
                lifelines: answer.lifelines,
                round,
            })
        }));
    }

    pub fn take_back_last(&mut self) {
        self.asked.pop();
    }

    pub fn pay(&mut self, seat: usize, game: &Game) {
        self.sittings.push(Sitting {
            seat,
            prize: game.score(),
            right_answers: game.right_answers(),
            ending: game.ending(),
        });
    }

    pub fn has_sat(&self, seat: usize) -> bool {
        self.sittings.iter().any(|sitting| sitting.seat == seat)
    }

    pub fn in_the_chair(&self, seat: usize) -> Tally {
        let own = self.sittings.iter().filter(|sitting| sitting.seat == seat);
        Tally {
            score: own.clone().map(|sitting| sitting.prize).sum(),
            right_answers: own.map(|sitting| sitting.right_answers).sum(),
            tie_break: 0,
        }
    }

    pub fn in_the_audience(&self, seat: usize) -> Tally {
        let asked = self.asked.iter();
        Tally::of(asked.map(|asked| audience_points(&asked.round, seat, &asked.card.question)))
    }

    pub fn answers_from(&self, turn: usize) -> Vec<(usize, Answer<'_>)> {
        let numbered = (1..).zip(&self.asked).skip(turn.saturating_sub(1));
        let all = numbered.flat_map(|(number, asked)| {
            let own = (asked.contestant, asked.in_the_chair(number));
            asked.round.answers(number, &asked.card).chain([own])
        });
        all.collect()
    }

    pub fn answers_of(&self, seat: usize) -> Vec<Answer<'_>> {
        let own = (1..).zip(&self.asked).filter_map(|(number, asked)| {
            let in_the_chair = (asked.contestant == seat).then(|| asked.in_the_chair(number));
            in_the_chair.or_else(|| asked.round.answer_of(seat, number, &asked.card))
        });
        own.collect()
    }
}

impl Asked {
    fn in_the_chair(&self, number: usize) -> Answer<'_> {
        Answer {
            number,
            turn: number,
            card: &self.card,
            chosen: self.chosen,
            verdict: self.verdict,
            milliseconds: self.milliseconds,
            lifelines: self.lifelines.clone(),
        }
    }
}
