//! What each role may know of a match. Only the presenter's view holds an unrevealed answer.

use serde::Serialize;
use ts_rs::TS;

use super::all_at_once::RoundView;
use super::programme::ProgrammeView;
use super::standings::PLACES_ON_STAGE;
use super::turns::TurnView;
use super::{GuestId, Match, MatchFormat, Placing, Play};
use crate::view::Reveal;
use crate::{AnswerState, BoardView, Card, Cheque, ClockView, GameView, Letter, Moment, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MatchBeat {
    /// The next seat has yet to say that it is ready or, in El programa, the chair is empty.
    Ready,
    /// El dedo más rápido.
    Race,
    RaceResult,
    Question,
    /// The host is counting a show of hands.
    Hands,
    /// The host is marking the cards.
    Marking,
    /// The contestant has asked for the room's vote.
    Poll,
    /// The contestant is choosing whom to call.
    Dialling,
    Call,
    Suspense,
    /// The next seat may try the question that was missed.
    Rebound,
    Verdict,
    Standings,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct MatchView {
    /// With `turn`, what a cue must name.
    pub id: String,
    pub turn: usize,
    pub format: MatchFormat,
    pub title: &'static str,
    pub beat: MatchBeat,
    pub paused: bool,
    /// Whether the room's guests play in it.
    pub has_phones: bool,
    pub seats: Vec<SeatView>,
    pub unit: String,
    pub clock: Option<ClockView>,
    /// Best first. Where all answer at once it has the top five, and only when they are to be shown.
    /// In El programa it has those who have sat, by their prizes.
    pub placings: Vec<Placing>,
    /// How many more seats tie with the last of those.
    pub also_tied: usize,
    pub can_annul: bool,
    pub can_remove: bool,
    /// In turns, until the match is over.
    pub turns: Option<TurnView>,
    /// Where all answer at once, until the match is over.
    pub round: Option<RoundView>,
    /// In El programa, even once it is over.
    pub programme: Option<ProgrammeView>,
    /// For an outright winner or, in El programa, whoever has just left the chair.
    pub cheque: Option<Cheque>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SeatView {
    pub name: String,
    pub removed: bool,
    /// None for a seat with no device.
    pub guest: Option<GuestId>,
    pub connected: bool,
    /// Whether its questions are read aloud, whatever the settings say for everyone.
    pub read_aloud: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PresenterView {
    pub stage: MatchView,
    /// The question on stage.
    pub current: Option<KeyView>,
    pub next: Option<KeyView>,
    /// That of the race on stage.
    pub right_order: Option<Vec<Letter>>,
    /// Every seat, best first.
    pub placings: Vec<Placing>,
}

/// A question with its right answer lit, and its explanation.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct KeyView {
    #[serde(flatten)]
    pub board: BoardView,
    pub reveal: Reveal,
}

impl Match {
    pub fn view(&self, now: Moment) -> MatchView {
        let (table, beat) = (self.table(now), self.beat());
        let (mut turns, mut round, mut programme) = (None, None, None);
        let (mut placings, mut left_out) = (Vec::new(), Vec::new());
        match &self.progress.play {
            Play::Turns(play) => {
                (turns, placings) = (play.view(table, self.progress.stopwatch), self.placings());
            }
            Play::AllAtOnce(play) => {
                if matches!(beat, MatchBeat::Standings | MatchBeat::Over) {
                    placings = self.placings();
                    left_out = placings.split_off(placings.len().min(PLACES_ON_STAGE));
                }
                round = play.view(table);
            }
            Play::Programme(play) => {
                placings = play.contestants(table);
                programme = Some(play.view(table));
            }
        }
        let game = game_on_stage(&turns, &programme).map(|game| &game.reveal);
        let reveal = game.or(round.as_ref().map(|round| &round.reveal));
        let paid = match (beat, placings.as_slice(), &programme) {
            (MatchBeat::Over, [_, second, ..], _) if second.place == 1 => None,
            (MatchBeat::Over, [first, ..], _) => Some((first.seat, first.score)),
            (MatchBeat::Ready, _, Some(programme)) => programme
                .sittings
                .last()
                .map(|last| (last.seat, last.prize)),
            _ => None,
        };
        let title = self.format().title();
        let last_place = placings.last().map(|last| last.place);
        let seats = table.seats.iter().map(|seat| SeatView {
            name: seat.name.as_str().to_owned(),
            removed: seat.removed,
            guest: seat.guest,
            connected: seat.connected,
            read_aloud: seat.read_aloud,
        });
        MatchView {
            id: self.setup.id.clone(),
            turn: self.turn(),
            format: self.format(),
            title,
            beat,
            paused: self.is_paused(),
            has_phones: self.has_phones(),
            seats: seats.collect(),
            unit: self.unit().to_owned(),
            clock: self.clock(now),
            also_tied: left_out
                .iter()
                .filter(|one| Some(one.place) == last_place)
                .count(),
            placings,
            can_annul: reveal.is_some_and(|reveal| {
                reveal
                    .as_ref()
                    .is_none_or(|reveal| reveal.verdict != Verdict::Annulled)
            }),
            can_remove: self.can_remove(),
            turns,
            round,
            programme,
            cheque: paid
                .and_then(|(seat, won)| Cheque::new(table.name(seat), won, self.unit(), title)),
        }
    }

    pub fn presenter_view(&self, now: Moment) -> PresenterView {
        let table = self.table(now);
        let (next, right_order) = match &self.progress.play {
            Play::Turns(turns) => (turns.next_card(table), None),
            Play::AllAtOnce(all) => (all.next_card(table.cards), None),
            Play::Programme(programme) => {
                (programme.next_card(table), programme.right_order(table))
            }
        };
        PresenterView {
            stage: self.view(now),
            current: self.card().map(KeyView::of),
            next: next.map(KeyView::of),
            right_order,
            placings: self.placings(),
        }
    }

    pub fn clock(&self, now: Moment) -> Option<ClockView> {
        let stopwatch = self.progress.stopwatch;
        let clock = match &self.progress.play {
            Play::Turns(turns) => turns.clock(stopwatch.read(now))?,
            Play::AllAtOnce(all) => all.countdown()?.view(stopwatch.read(now)),
            Play::Programme(programme) => programme.countdown()?.view(stopwatch.read(now)),
        };
        Some(stopwatch.show(clock))
    }
}

impl MatchView {
    /// That of the seat in turn, or in the chair.
    pub(crate) fn game(&self) -> Option<&GameView> {
        game_on_stage(&self.turns, &self.programme)
    }
}

fn game_on_stage<'a>(
    turns: &'a Option<TurnView>,
    programme: &'a Option<ProgrammeView>,
) -> Option<&'a GameView> {
    let in_the_chair = || Some(&programme.as_ref()?.chair.as_ref()?.game);
    turns
        .as_ref()
        .and_then(|turn| turn.game.as_ref())
        .or_else(in_the_chair)
}

impl KeyView {
    fn of(Card { question, .. }: &Card) -> KeyView {
        let state = |letter| {
            if letter == question.answer {
                AnswerState::Right
            } else {
                AnswerState::Open
            }
        };
        KeyView {
            board: BoardView::of(question, state),
            reveal: Reveal::of(question, Verdict::Right),
        }
    }
}
