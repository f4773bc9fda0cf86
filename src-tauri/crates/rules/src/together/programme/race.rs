//! El dedo más rápido: the quickest to put four things in their right order takes the chair.

use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::action::require;
use crate::countdown::Countdown;
use crate::together::Table;
use crate::{AnswerState, BoardView, Letter, Moment, Question, Refusal};

pub const RACE_SECONDS: u32 = 20;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OrderingQuestion {
    pub category: String,
    pub text: String,
    /// In their right order.
    pub items: [String; 4],
    pub explanation: String,
}

/// An ordering question as it is shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shuffled {
    /// Its options are the things to order, and its `answer` means nothing.
    pub(super) question: Question,
    pub(super) right_order: Vec<Letter>,
}

impl Shuffled {
    pub(super) fn of(ordering: &OrderingQuestion, rng: &mut impl Rng) -> Shuffled {
        let mut right_order = Letter::ALL.to_vec();
        right_order.shuffle(rng);
        let mut lettered: Vec<_> = right_order.iter().zip(ordering.items.clone()).collect();
        lettered.sort();
        Shuffled {
            question: Question {
                category: Some(ordering.category.clone()),
                text: ordering.text.clone(),
                options: lettered.into_iter().map(|(_, item)| item).collect(),
                explanation: Some(ordering.explanation.clone()),
                ..Question::default()
            },
            right_order,
        }
    }

    pub(super) fn board(&self) -> BoardView {
        BoardView::of(&self.question, |_| AnswerState::Open)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Race {
    /// Its place among the match's ordering questions.
    index: usize,
    /// None once the race is over.
    pub countdown: Option<Countdown>,
    /// In the order in which they arrived, which settles a tie.
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub seat: usize,
    pub order: Vec<Letter>,
    pub milliseconds: u32,
}

impl Race {
    /// The clock runs at once, since phones can answer before the stage has drawn the question.
    pub fn new(index: usize, now: Moment) -> Race {
        Race {
            index,
            countdown: Some(Countdown::running_from(now, RACE_SECONDS)),
            entries: Vec::new(),
        }
    }

    /// From the start, with nothing entered, if it was still being run.
    pub fn restart(&mut self, now: Moment) {
        if self.countdown.is_some() {
            *self = Race::new(self.index, now);
        }
    }

    pub fn fits(&self, table: Table) -> bool {
        let mut entries = self.entries.iter();
        self.index < table.races.len() && entries.all(|entry| entry.seat < table.seats.len())
    }

    pub fn question<'a>(&self, table: Table<'a>) -> &'a Shuffled {
        &table.races[self.index]
    }

    pub fn entry_of(&self, seat: usize) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.seat == seat)
    }

    /// A seat's first order stands. The same one again is a double tap, and no fault.
    pub fn enter(&mut self, seat: usize, order: &[Letter], now: Moment) -> Result<(), Refusal> {
        if let Some(first) = self.entry_of(seat) {
            return require(first.order == order, Refusal::AlreadyAnswered);
        }
        let countdown = self.countdown.filter(|clock| now < clock.deadline());
        let started = countdown.ok_or(Refusal::TooLate)?.starts();
        let has_each = Letter::ALL.iter().all(|letter| order.contains(letter));
        require(
            has_each && order.len() == Letter::ALL.len(),
            Refusal::NotAnOrder,
        )?;
        self.entries.push(Entry {
            seat,
            order: order.to_vec(),
            milliseconds: now.saturating_sub(started).as_millis() as u32,
        });
        Ok(())
    }

    /// Quickest first.
    pub fn right_entries(&self, table: Table) -> impl Iterator<Item = &Entry> {
        let right_order = &self.question(table).right_order;
        let entries = self.entries.iter();
        entries.filter(move |entry| entry.order == *right_order && table.has(entry.seat))
    }

    pub fn winner(&self, table: Table) -> Option<usize> {
        Some(self.right_entries(table).next()?.seat)
    }
}
