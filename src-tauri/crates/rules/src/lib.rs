//! The game: modes as data, lifelines and drawing.
//!
//! Nothing here does I/O, reads a clock or reaches for global randomness. Time and chance are
//! passed in, so a seed and a list of actions replay a game.

mod action;
mod audience;
mod cheque;
mod countdown;
mod custom;
mod deck;
mod describe;
mod dilemma;
mod draw;
mod emcee;
mod fingerprint;
mod friend;
mod game;
mod lifeline;
mod mode;
mod player;
mod progress;
mod question;
mod ruleset;
mod show;
mod staging;
mod stakes;
mod stopwatch;
mod text;
mod together;
mod view;

pub use action::{Action, Refusal};
pub use cheque::Cheque;
pub use countdown::{ClockView, Moment};
pub use custom::{CustomField, CustomRules, FieldFault, LifelineCost, RungForm};
pub use deck::{Card, Deck};
pub use draw::{Candidate, Order, TooFewQuestions, deal, distinct};
pub use emcee::Emcee;
pub use fingerprint::Fingerprint;
pub use friend::{Advice, Confidence};
pub use game::{Answer, Ending, Game, PackRef, Progress, Reply, Setup};
pub use lifeline::Lifeline;
pub use mode::Mode;
pub use player::{NameFault, PlayerName, name_key};
pub use progress::{Achievement, Day, Purpose, Revision, Streak, Try, deal_challenge};
pub use question::{LEVELS, Letter, OPTIONS, Picture, Question};
pub use ruleset::{MissRule, Pace, Rules, WalkAway};
pub use show::{Beat, Cue, Show};
pub use staging::{Entrance, Staging};
pub use stakes::{Rung, Stakes};
pub use text::fold;
pub use together::{
    AllAtOnceRules, Difficulty, Entrant, Guest, GuestId, Match, MatchBeat, MatchCue, MatchFormat,
    MatchProgress, MatchSetup, MatchView, OrderingQuestion, PhoneAction, PhoneCue, PhonePart,
    PhonePhase, PhoneView, Phones, Placing, PresenterView, SeatShortage, Stirred, TurnsRules,
    programme_sentences, seat_name,
};
pub use view::{
    AnswerState, BoardView, GameView, QuestionMarkup, Reviewed, RungState, RungView, Verdict,
};
