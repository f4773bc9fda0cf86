//! A match: a game for several seats. This is what its formats share, which is the seats, the
//! pause and the host's powers. `turns`, `all_at_once` and `programme` each play one format.
//!
//! [`MatchSetup`] and [`MatchProgress`] are the saved match as it is stored: a change to either
//! must still read what earlier releases wrote.

mod all_at_once;
mod cue;
mod describe;
mod format;
mod phone;
mod programme;
mod reserve;
mod round;
mod seat;
mod standings;
mod step;
mod turns;
mod view;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::all_at_once::AllAtOnce;
pub use self::all_at_once::AllAtOnceRules;
pub(crate) use self::all_at_once::RoundView;
pub use self::cue::MatchCue;
pub use self::describe::programme_sentences;
pub use self::format::MatchFormat;
pub use self::phone::{
    Guest, GuestId, PhoneAction, PhoneCue, PhonePart, PhonePhase, PhoneView, Phones, Stirred,
};
pub use self::programme::OrderingQuestion;
use self::programme::{Programme, Shuffled};
use self::seat::Seat;
pub use self::seat::{Difficulty, seat_name};
pub use self::standings::Placing;
use self::standings::Remembered;
pub(crate) use self::turns::TurnView;
use self::turns::Turns;
pub use self::turns::{Entrant, SeatShortage, TurnsRules};
pub use self::view::{MatchBeat, MatchView, PresenterView};
use crate::stopwatch::Stopwatch;
use crate::{Answer, Card, Moment, PackRef, PlayerName};

/// What never changes during a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchSetup {
    /// Unique among all games and matches, so that none is recorded twice.
    pub id: String,
    pub packs: Vec<PackRef>,
    /// The questions that all are asked or, in the other formats, those held in reserve.
    cards: Vec<Card>,
    /// Those of the races for the chair.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    races: Vec<Shuffled>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    phones: Option<Phones>,
}

impl MatchSetup {
    fn new(id: String, packs: Vec<PackRef>, cards: Vec<Card>) -> MatchSetup {
        MatchSetup {
            id,
            packs,
            cards,
            races: Vec::new(),
            phones: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchProgress {
    seats: Arc<Vec<Seat>>,
    play: Play,
    stopwatch: Stopwatch,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Play {
    Turns(Box<Turns>),
    AllAtOnce(AllAtOnce),
    Programme(Box<Programme>),
}

/// What a format is given to take a step. Its time stands still in a pause.
#[derive(Clone, Copy)]
struct Table<'a> {
    seats: &'a [Seat],
    cards: &'a [Card],
    races: &'a [Shuffled],
    now: Moment,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    setup: Arc<MatchSetup>,
    progress: MatchProgress,
    by_points: Remembered,
}

impl Match {
    fn new(setup: MatchSetup, seats: impl Iterator<Item = Seat>, play: Play) -> Match {
        Match {
            setup: Arc::new(setup),
            progress: MatchProgress {
                seats: Arc::new(seats.collect()),
                play,
                stopwatch: Stopwatch::stopped_at(Moment::ZERO),
            },
            by_points: Remembered::default(),
        }
    }

    /// A match is dealt with its time stopped, since dealing may take a while.
    pub fn started(mut self, now: Moment) -> Match {
        self.progress.stopwatch = self.progress.stopwatch.set(true, now);
        self
    }

    /// Brings back a saved match, paused, or none if its two parts do not fit together.
    pub fn resume(setup: MatchSetup, progress: MatchProgress) -> Option<Match> {
        let saved = Match {
            setup: Arc::new(setup),
            progress,
            by_points: Remembered::default(),
        };
        let (mut resumed, table) = (saved.clone(), saved.table(Moment::ZERO));
        let fits = match &mut resumed.progress.play {
            Play::Turns(turns) => turns.fits(table),
            Play::AllAtOnce(all) => {
                if saved.has_phones() {
                    all.restart_clock(table);
                }
                all.fits(table)
            }
            Play::Programme(programme) => {
                programme.restart_clock(table);
                programme.fits(table)
            }
        };
        fits.then_some(resumed)
    }

    pub fn setup(&self) -> &MatchSetup {
        &self.setup
    }

    pub fn progress(&self) -> &MatchProgress {
        &self.progress
    }

    pub fn format(&self) -> MatchFormat {
        match self.progress.play {
            Play::Turns(_) => MatchFormat::Turnos,
            Play::AllAtOnce(_) => MatchFormat::Todos,
            Play::Programme(_) => MatchFormat::Programa,
        }
    }

    /// By seat, removed ones included.
    pub fn names(&self) -> impl Iterator<Item = &PlayerName> {
        self.progress.seats.iter().map(|seat| &seat.name)
    }

    pub fn is_over(&self) -> bool {
        self.beat() == MatchBeat::Over
    }

    pub fn is_paused(&self) -> bool {
        !self.progress.stopwatch.is_running() && !self.is_over()
    }

    /// Rises whenever a cue would come to mean something else: a new question, or another seat.
    pub fn turn(&self) -> usize {
        match &self.progress.play {
            Play::Turns(turns) => turns.turn(),
            Play::AllAtOnce(all) => all.turn(),
            Play::Programme(programme) => programme.turn(),
        }
    }

    pub fn beat(&self) -> MatchBeat {
        match &self.progress.play {
            Play::Turns(turns) => turns.beat(),
            Play::AllAtOnce(all) => all.beat(self.table(Moment::ZERO)),
            Play::Programme(programme) => programme.beat(),
        }
    }

    /// The question on stage, right answer and all.
    pub fn card(&self) -> Option<&Card> {
        match &self.progress.play {
            Play::Turns(turns) => turns.card(),
            Play::AllAtOnce(all) => all.card(&self.setup.cards),
            Play::Programme(programme) => programme.card(),
        }
    }

    /// Each seat's answers from an [`Answer::turn`] on. Only those of the last can still change.
    pub fn answers_from(&self, turn: usize) -> Vec<(usize, Answer<'_>)> {
        match &self.progress.play {
            Play::Turns(turns) => turns.answers_from(turn),
            Play::AllAtOnce(all) => all.answers_from(turn, &self.setup.cards),
            Play::Programme(programme) => programme.answers_from(turn),
        }
    }

    fn table(&self, now: Moment) -> Table<'_> {
        Table {
            seats: &self.progress.seats,
            cards: &self.setup.cards,
            races: &self.setup.races,
            now: self.progress.stopwatch.read(now),
        }
    }
}

impl<'a> Table<'a> {
    fn name(self, seat: usize) -> &'a str {
        self.seats.get(seat).map_or("", |seat| seat.name.as_str())
    }

    fn has_device(self, seat: usize) -> bool {
        self.seats
            .get(seat)
            .is_some_and(|seat| seat.guest.is_some())
    }

    fn is_connected(self, seat: usize) -> bool {
        self.seats.get(seat).is_some_and(|seat| seat.connected)
    }

    /// Whether some seat answers by holding up a card.
    fn has_cards(self) -> bool {
        self.present().any(|seat| !self.has_device(seat))
    }

    fn has(self, seat: usize) -> bool {
        self.seats.get(seat).is_some_and(|seat| !seat.removed)
    }

    /// The seats that have not been removed.
    fn present(self) -> impl Iterator<Item = usize> + Clone {
        (0..self.seats.len()).filter(move |&seat| self.has(seat))
    }
}
