//! Many answers to one question. A round does not know how they reach it.

use std::collections::BTreeMap;
use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::action::require;
use crate::lifeline::Help;
use crate::{Answer, AnswerState, BoardView, Card, Letter, Lifeline, Question, Refusal, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Ballot {
    pub letter: Letter,
    /// None for a card, which the host marks in their own time.
    pub milliseconds: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Round {
    /// Every seat that was asked, with its answer if it has given one.
    ballots: BTreeMap<usize, Option<Ballot>>,
    /// By seat, the answers that its private 50 % took away.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    removed: BTreeMap<usize, Vec<Letter>>,
    pub annulled: bool,
}

impl Round {
    pub const EMPTY: Round = Round {
        ballots: BTreeMap::new(),
        removed: BTreeMap::new(),
        annulled: false,
    };

    pub fn among(seats: impl Iterator<Item = usize>) -> Round {
        Round {
            ballots: seats.map(|seat| (seat, None)).collect(),
            ..Round::EMPTY
        }
    }

    /// Sets or clears a seat's answer.
    pub fn cast(
        &mut self,
        seat: usize,
        ballot: Option<Ballot>,
        question: &Question,
    ) -> Result<(), Refusal> {
        require(
            ballot.is_none_or(|ballot| question.has(ballot.letter)),
            Refusal::NoSuchAnswer,
        )?;
        *self.ballots.get_mut(&seat).ok_or(Refusal::NoSuchSeat)? = ballot;
        Ok(())
    }

    /// A device's first answer stands. The same one again is a double tap, and no fault.
    pub fn cast_once(
        &mut self,
        seat: usize,
        letter: Letter,
        taken: Duration,
        question: &Question,
    ) -> Result<(), Refusal> {
        if let Some(first) = self.letter_of(seat) {
            return require(first == letter, Refusal::AlreadyAnswered);
        }
        require(!self.is_removed(seat, letter), Refusal::AnswerRemoved)?;
        let ballot = Ballot {
            letter,
            milliseconds: taken.as_millis().try_into().ok(),
        };
        self.cast(seat, Some(ballot), question)
    }

    pub fn leave_two(&mut self, seat: usize, question: &Question, rng: &mut impl Rng) {
        let mut help = Help::default();
        help.leave_two(question, rng);
        self.removed.insert(seat, help.removed);
    }

    pub fn was_halved_by(&self, seat: usize) -> bool {
        self.removed.contains_key(&seat)
    }

    pub fn admit(&mut self, seat: usize) {
        self.ballots.entry(seat).or_default();
    }

    pub fn excuse(&mut self, seat: usize) {
        self.ballots.remove(&seat);
    }

    pub fn asked(&self) -> impl Iterator<Item = usize> {
        self.ballots.keys().copied()
    }

    pub fn answered(&self) -> impl Iterator<Item = usize> {
        let ballots = self.ballots.iter();
        ballots.filter_map(|(&seat, ballot)| ballot.and(Some(seat)))
    }

    /// Whether someone has answered, and none of the rest is worth waiting for.
    pub fn is_complete(&self, is_awaited: impl Fn(usize) -> bool) -> bool {
        let mut ballots = self.ballots.iter();
        self.answered().next().is_some()
            && ballots.all(|(&seat, ballot)| ballot.is_some() || !is_awaited(seat))
    }

    pub fn ballot_of(&self, seat: usize) -> Option<Ballot> {
        *self.ballots.get(&seat)?
    }

    pub fn letter_of(&self, seat: usize) -> Option<Letter> {
        Some(self.ballot_of(seat)?.letter)
    }

    pub fn verdict(&self, seat: usize, question: &Question) -> Verdict {
        self.judge(self.letter_of(seat), question)
    }

    /// How many chose each answer.
    pub fn votes(&self, question: &Question) -> Vec<usize> {
        let cast = self.ballots.values().flatten();
        let count = |letter| {
            cast.clone()
                .filter(|ballot| ballot.letter == letter)
                .count()
        };
        question.letters().map(count).collect()
    }

    /// On the group's favourite. A tie at the top is no favourite, and so a miss.
    pub fn group_verdict(&self, question: &Question) -> Verdict {
        let votes = question.letters().zip(self.votes(question));
        let cast = votes.filter(|&(_, votes)| votes > 0);
        let favourite = cast.max_by_key(|&(letter, votes)| (votes, letter != question.answer));
        self.judge(favourite.map(|(letter, _)| letter), question)
    }

    /// The question as one seat sees it on its own device.
    pub fn board_for(&self, seat: usize, question: &Question, is_revealed: bool) -> BoardView {
        let is_judged = is_revealed && !self.annulled;
        BoardView::of(question, |letter| {
            match (is_judged, self.letter_of(seat) == Some(letter)) {
                (true, _) if letter == question.answer => AnswerState::Right,
                (true, true) => AnswerState::Wrong,
                (false, true) => AnswerState::Chosen,
                _ if self.is_removed(seat, letter) => AnswerState::Removed,
                _ => AnswerState::Open,
            }
        })
    }

    /// What is kept of it, for each seat that was asked.
    pub fn answers<'a>(
        &self,
        number: usize,
        card: &'a Card,
    ) -> impl Iterator<Item = (usize, Answer<'a>)> {
        let seats = self.asked();
        seats.filter_map(move |seat| Some((seat, self.answer_of(seat, number, card)?)))
    }

    /// None if the seat was not asked.
    pub fn answer_of<'a>(&self, seat: usize, number: usize, card: &'a Card) -> Option<Answer<'a>> {
        let ballot = *self.ballots.get(&seat)?;
        Some(Answer {
            number,
            turn: number,
            card,
            chosen: self.letter_of(seat),
            verdict: self.verdict(seat, &card.question),
            milliseconds: ballot.and_then(|ballot| ballot.milliseconds),
            lifelines: Vec::from_iter(self.was_halved_by(seat).then_some(Lifeline::Fifty)),
        })
    }

    fn is_removed(&self, seat: usize, letter: Letter) -> bool {
        let removed = self.removed.get(&seat);
        removed.is_some_and(|removed| removed.contains(&letter))
    }

    fn judge(&self, letter: Option<Letter>, question: &Question) -> Verdict {
        match letter {
            _ if self.annulled => Verdict::Annulled,
            None => Verdict::Unanswered,
            Some(letter) if letter == question.answer => Verdict::Right,
            Some(_) => Verdict::Wrong,
        }
    }
}
