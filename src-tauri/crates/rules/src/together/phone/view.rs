//! All that one phone may know. Before the reveal none of it depends on the right answer, but for
//! that seat's own 50 %, and it never holds another seat's answer.

use markup::Markup;
use serde::Serialize;
use ts_rs::TS;

use super::Guest;
use crate::together::{Match, Play};
use crate::view::{AnswerView, LifelineView, Outlook, Reveal, Reviewed};
use crate::{Advice, BoardView, ClockView, Letter, Lifeline, Moment, Picture, Stakes};

/// A review is of the last questions, up to this many.
const MOST_REVIEWED: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PhonePhase {
    /// No match has begun, or El programa is between contestants.
    #[default]
    Lobby,
    Question,
    Reveal,
    End,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct PhoneView {
    pub phase: PhonePhase,
    /// What a cue must name.
    pub turn: usize,
    pub name: String,
    /// In El programa, the points won in the audience.
    pub score: i64,
    pub unit: &'static str,
    /// The question is covered meanwhile.
    pub paused: bool,
    /// Of the question, from 1, among `length`. Both are 0 where there is no such count.
    pub number: usize,
    pub length: usize,
    /// None while the host hides the text, and then the answers have only their letters.
    pub question: Option<String>,
    pub question_markup: Option<Markup>,
    pub picture: Option<Picture>,
    pub answers: Vec<AnswerView>,
    /// Whether the stage is still announcing the question, which the page then does not give away.
    pub entering: bool,
    pub chosen: Option<Letter>,
    /// Whether an answer, or an order, would be taken now.
    pub can_answer: bool,
    /// As it stood when the view was sent: the page counts down by itself.
    pub clock: Option<ClockView>,
    pub lifelines: Vec<LifelineView>,
    /// Once the question is revealed.
    pub result: Option<PhoneResult>,
    /// From 1, among `players`: after a reveal if the standings are on, and at the end.
    pub place: Option<usize>,
    pub players: usize,
    /// What this seat is in El programa.
    pub part: Option<PhonePart>,
    /// At the end.
    pub review: Vec<Reviewed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PhoneResult {
    #[serde(flatten)]
    pub reveal: Reveal,
    /// What this question added to `score`.
    pub points: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PhonePart {
    /// Between contestants, and at the end.
    Resting {
        /// The total of this seat's sittings, if it has had any.
        prize: Option<i64>,
        unit: String,
    },
    /// The `answers` are the things to order.
    Racing {
        /// False for those who have sat, until all have.
        competes: bool,
        /// The order that it sent.
        order: Option<Vec<Letter>>,
    },
    Raced {
        right_order: Vec<Letter>,
        order: Option<Vec<Letter>>,
        milliseconds: Option<u32>,
        winner: Option<String>,
        has_won: bool,
    },
    /// In the chair. A `chosen` answer waits for `confirm` while `can_answer` holds.
    Contestant {
        prize: i64,
        unit: String,
        outlook: Option<Outlook>,
        /// Whom it may call, while it is choosing.
        friends: Option<Vec<SeatName>>,
        /// The lifeline that the room is answering now.
        awaiting: Option<Lifeline>,
        advice: Option<Advice>,
        /// A percentage for each answer.
        audience: Option<Vec<u8>>,
        /// Nobody answered it.
        given_back: Option<Lifeline>,
    },
    Audience {
        contestant: String,
        /// The contestant has asked for the room's vote.
        is_polled: bool,
        /// The contestant is calling this seat, which may `advise`.
        is_called: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SeatName {
    pub seat: usize,
    pub name: String,
}

impl PhoneView {
    /// For a guest who has no seat in a match.
    pub fn waiting(name: &str) -> PhoneView {
        PhoneView {
            name: name.to_owned(),
            unit: Stakes::Points.unit(),
            ..PhoneView::default()
        }
    }

    /// Whether a phone that has one needs no word of the other. Its own clock keeps the time.
    pub fn says_the_same_as(&self, other: &PhoneView) -> bool {
        let setting = |clock: ClockView| (clock.running, clock.allowed_ms);
        let timeless = PhoneView {
            clock: self.clock,
            ..other.clone()
        };
        self.clock.map(setting) == other.clock.map(setting) && *self == timeless
    }

    pub(in crate::together) fn show(&mut self, board: BoardView) {
        self.phase = PhonePhase::Question;
        self.question = Some(board.question);
        self.question_markup = board.question_markup;
        self.picture = board.picture;
        self.answers = board.answers;
    }

    pub(in crate::together) fn reveal(&mut self, reveal: Reveal, points: i64) {
        self.phase = PhonePhase::Reveal;
        self.result = Some(PhoneResult { reveal, points });
    }

    fn hide_text(&mut self) {
        (self.question, self.question_markup, self.picture) = (None, None, None);
        for answer in &mut self.answers {
            (answer.text, answer.markup) = (String::new(), None);
        }
    }
}

impl Match {
    pub fn phone_view(&self, guest: &Guest, now: Moment) -> PhoneView {
        let mut view = PhoneView::waiting(guest.name.as_str());
        let Some((seat, phones)) = self.seat_of(guest.id).zip(self.setup.phones) else {
            return view;
        };
        let table = self.table(now);
        let shows_place = match &self.progress.play {
            Play::Turns(_) => false,
            Play::AllAtOnce(all) => {
                all.fill_phone(&mut view, seat, table);
                all.shows_standings()
            }
            Play::Programme(programme) => {
                programme.fill_phone(&mut view, seat, table);
                programme
                    .card()
                    .is_some_and(|_| programme.contestant() != Some(seat))
            }
        };
        (view.turn, view.paused, view.clock) = (self.turn(), self.is_paused(), self.clock(now));
        view.can_answer &= !view.paused;
        if view.phase == PhonePhase::Question && (phones.hide_text || view.paused) {
            view.hide_text();
        }
        if self.is_over() {
            view.phase = PhonePhase::End;
            view.review = self.review(seat);
        }
        if self.is_over() || shows_place && view.phase == PhonePhase::Reveal {
            let standings = self.standings_by_points();
            let own = standings.iter().find(|placing| placing.seat == seat);
            (view.place, view.players) = (own.map(|own| own.place), standings.len());
        }
        view
    }

    fn review(&self, seat: usize) -> Vec<Reviewed> {
        let answers = match &self.progress.play {
            Play::Turns(_) => Vec::new(),
            Play::AllAtOnce(all) => all.answers_of(seat, &self.setup.cards),
            Play::Programme(programme) => programme.answers_of(seat),
        };
        let earlier = answers.len().saturating_sub(MOST_REVIEWED);
        answers
            .into_iter()
            .skip(earlier)
            .map(Reviewed::of)
            .collect()
    }
}
