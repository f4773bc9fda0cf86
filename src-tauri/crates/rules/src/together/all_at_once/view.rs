//! The question that all are answering, as the room may see it and as each phone may.

use serde::Serialize;
use ts_rs::TS;

use super::{AllAtOnce, Phase};
use crate::staging::{Staging, tension};
use crate::together::{PhoneView, Table};
use crate::view::{LifelineView, Reveal, rungs_around};
use crate::{AnswerState, BoardView, Letter, Lifeline, Rules, RungState, RungView, Verdict};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RoundView {
    /// From 1.
    pub number: usize,
    pub length: usize,
    pub tension: u8,
    pub staging: Staging,
    #[serde(flatten)]
    pub board: BoardView,
    /// By seat, the card that it holds up. What a device chose is its own business.
    pub marks: Vec<Option<Letter>>,
    /// The seats that have answered, by card or by device.
    pub answered: Vec<usize>,
    pub by_speed: bool,
    /// For each answer, once it is revealed.
    pub votes: Option<Vec<usize>>,
    /// Its verdict is on the group's favourite.
    pub reveal: Option<Reveal>,
    /// The group's own climb.
    pub ladder: Vec<RungView>,
    /// How many questions the group has got right.
    pub climbed: usize,
}

impl AllAtOnce {
    pub fn view(&self, table: Table) -> Option<RoundView> {
        let (number, length) = (self.number(), table.cards.len());
        let question = &self.card(table.cards)?.question;
        let (round, is_revealed) = (self.round(), self.is_revealed());
        let closed = self.closed.iter().zip(table.cards);
        let verdicts: Vec<_> = closed
            .map(|(round, card)| round.group_verdict(&card.question))
            .collect();
        let rung = |index: usize| RungView {
            state: match verdicts.get(index) {
                Some(Verdict::Right) => RungState::Won,
                Some(Verdict::Annulled) | None => RungState::Ahead,
                Some(_) => RungState::Missed,
            },
            current: index + 1 == number,
            ..Rules::default().rung(index + 1)
        };
        Some(RoundView {
            number,
            length,
            tension: tension(number - 1, length),
            staging: Staging::for_all(number - 1, length),
            board: BoardView::of(question, |letter| {
                if is_revealed && !round.annulled && letter == question.answer {
                    AnswerState::Right
                } else {
                    AnswerState::Open
                }
            }),
            marks: (0..table.seats.len())
                .map(|seat| round.letter_of(seat).filter(|_| !table.has_device(seat)))
                .collect(),
            answered: round.answered().collect(),
            by_speed: self.rules.by_speed,
            votes: is_revealed.then(|| round.votes(question)),
            reveal: is_revealed.then(|| Reveal::of(question, round.group_verdict(question))),
            ladder: rungs_around(number - 1, length).map(rung).collect(),
            climbed: verdicts
                .iter()
                .filter(|&&verdict| verdict == Verdict::Right)
                .count(),
        })
    }

    pub fn fill_phone(&self, view: &mut PhoneView, seat: usize, table: Table) {
        view.score = self.tally(seat, table.cards).score;
        let Some(question) = self.card(table.cards).map(|card| &card.question) else {
            return;
        };
        let round = self.round();
        view.show(round.board_for(seat, question, self.is_revealed()));
        (view.number, view.length) = (self.number(), table.cards.len());
        view.chosen = round.letter_of(seat);
        view.can_answer = view.chosen.is_none() && self.takes_ballots(table);
        view.lifelines = vec![LifelineView::of(
            Lifeline::Fifty,
            self.check_fifty(seat, table),
        )];
        if self.is_revealed() {
            let reveal = Reveal::of(question, round.verdict(seat, question));
            view.reveal(reveal, self.rules.points(round, seat, question));
        }
    }

    fn is_revealed(&self) -> bool {
        !matches!(self.phase, Phase::Open(_))
    }
}
