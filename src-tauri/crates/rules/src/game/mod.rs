//! The state of a game, and what can be read from it. `step` is the only thing that changes it.
//!
//! [`Setup`] and [`Progress`] are the saved game as it is stored: a change to either must still
//! read what earlier releases wrote.

mod answers;
mod score;
mod seated;
mod step;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::answers::Answer;
use crate::countdown::Countdown;
use crate::lifeline::Help;
use crate::staging::{Staging, tension};
use crate::{Card, ClockView, Deck, Letter, Lifeline, Mode, Moment, PlayerName, Purpose, Rules};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PackRef {
    pub id: String,
    pub name: String,
}

/// What never changes during a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// Unique among all games, so that none reaches the ranking twice.
    pub id: String,
    pub player: PlayerName,
    pub mode: Mode,
    #[serde(default)]
    pub purpose: Purpose,
    pub rules: Rules,
    pub packs: Vec<PackRef>,
    pub deck: Deck,
}

/// What does change. It is small, since it is saved at every step.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The question on screen, from 0.
    pub(crate) index: usize,
    /// One for each settled question.
    pub(crate) replies: Vec<Reply>,
    /// The milliseconds that each of them took, where that is known.
    #[serde(default)]
    pub(crate) times: Vec<Option<u32>>,
    pub(crate) used: Vec<Lifeline>,
    /// The turn at which each was used, where that is known.
    #[serde(default)]
    pub(crate) helped: Vec<(usize, Lifeline)>,
    pub(crate) swapped_at: Option<usize>,
    pub(crate) help: Help,
    /// The answer that waits for "¿Respuesta definitiva?".
    pub(crate) chosen: Option<Letter>,
    /// Present only while a timed question is open.
    pub(crate) countdown: Option<Countdown>,
    /// The time on the game's own stopwatch, while it is paused.
    #[serde(default)]
    pub(crate) paused_at: Option<Moment>,
    pub(crate) ending: Option<Ending>,
}

/// How a question was settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Right,
    Wrong(Letter),
    TimedOut,
    /// The player left the game with the question open.
    Unanswered,
    /// By the host of a match.
    Annulled,
}

impl Reply {
    fn letter(self, card: &Card) -> Option<Letter> {
        match self {
            Reply::Right => Some(card.question.answer),
            Reply::Wrong(letter) => Some(letter),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    /// Reached the end with some misses, playing on.
    Completed,
    Missed,
    TimedOut,
    WalkedAway,
    /// Left when walking away was not allowed, which pays as a miss.
    Abandoned,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    setup: Arc<Setup>,
    progress: Progress,
    /// When the open question was drawn, and when it was reported on screen. Only a match saves
    /// these, since only its time carries on after a restart.
    drawn_at: Option<Moment>,
    shown_at: Option<Moment>,
}

/// Two games are the same if they would be saved the same.
impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        let is_same_setup = Arc::ptr_eq(&self.setup, &other.setup) || self.setup == other.setup;
        is_same_setup && self.progress == other.progress
    }
}

impl Game {
    pub fn new(setup: Setup, now: Moment) -> Game {
        let mut game = Game::of(setup, Progress::default());
        game.open_question(now);
        game
    }

    fn of(setup: Setup, progress: Progress) -> Game {
        Game {
            setup: Arc::new(setup),
            progress,
            drawn_at: None,
            shown_at: None,
        }
    }

    /// Brings back a saved game, or none if its two parts do not fit together. A question whose
    /// clock was running has timed out: closing the app buys no time.
    pub fn resume(setup: Setup, progress: Progress) -> Option<Game> {
        let mut game = Some(Game::of(setup, progress)).filter(Game::fits)?;
        if game.progress.countdown.is_some() && game.progress.paused_at.is_none() {
            game.time_out();
        }
        Some(game)
    }

    pub(crate) fn fits(&self) -> bool {
        let index = self.progress.index;
        index < self.length()
            && (index..=index + 1).contains(&self.settled())
            && self
                .progress
                .swapped_at
                .is_none_or(|swapped| swapped <= index)
    }

    pub(crate) fn set_paused(&mut self, at: Option<Moment>) {
        self.progress.paused_at = at;
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    /// Counts the questions shown, a swapped one included. Every action names the turn it is
    /// meant for, so that a late one cannot touch the next question.
    pub fn turn(&self) -> usize {
        self.reached() + usize::from(self.progress.swapped_at.is_some())
    }

    /// The number of the question on screen, from 1.
    pub fn reached(&self) -> usize {
        self.progress.index + 1
    }

    pub fn length(&self) -> usize {
        self.setup.deck.slots.len()
    }

    /// The question on screen, right answer and all. The page gets [`Game::view`] instead.
    pub fn card(&self) -> &Card {
        self.setup
            .deck
            .card(self.progress.index, self.progress.swapped_at)
    }

    /// How the question on screen was settled; none while it is open.
    pub fn reply(&self) -> Option<Reply> {
        self.progress.replies.get(self.progress.index).copied()
    }

    /// The answer given to the question on screen, once it is final.
    pub fn given(&self) -> Option<Letter> {
        self.reply()?.letter(self.card())
    }

    pub fn tension(&self) -> u8 {
        tension(self.progress.index, self.length())
    }

    pub fn staging(&self) -> Staging {
        Staging::of(self.rules(), self.progress.index, self.length())
    }

    /// Whether a staged question has yet to be reported on screen, whole.
    pub(crate) fn is_entering(&self) -> bool {
        let is_untouched = self.reply().is_none() && self.progress.chosen.is_none();
        let is_unshown = self.drawn_at.is_some() && self.shown_at.is_none();
        is_untouched && is_unshown && self.staging().entrance.is_some()
    }

    /// A ranked clock is the same for everyone.
    pub(crate) fn can_hold_clock(&self) -> bool {
        self.rules().seconds.is_none() || !self.setup.mode.is_ranked()
    }

    /// This game with `letter` lit and the clock stopped, for showing only.
    pub(crate) fn awaiting_verdict(mut self, letter: Option<Letter>) -> Game {
        (self.progress.chosen, self.progress.countdown) = (letter, None);
        self
    }

    pub fn ending(&self) -> Option<Ending> {
        self.progress.ending
    }

    pub fn right_answers(&self) -> usize {
        let replies = self.progress.replies.iter();
        replies.filter(|&&reply| reply == Reply::Right).count()
    }

    pub fn clock(&self, now: Moment) -> Option<ClockView> {
        Some(self.progress.countdown?.view(now))
    }

    /// When the clock next changes on screen. The last tick is the deadline.
    pub fn next_tick(&self, now: Moment) -> Option<Moment> {
        Some(self.progress.countdown?.next_tick(now))
    }
}
