//! El programa, as the room may see it.

use serde::Serialize;
use ts_rs::TS;

use super::chair::{Chair, ChairPhase};
use super::log::Sitting;
use super::race::Race;
use super::{Phase, Programme};
use crate::together::standings::PLACES_ON_STAGE;
use crate::together::{Placing, Table};
use crate::view::LifelineView;
use crate::{BoardView, GameView, Letter, Lifeline};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ProgrammeView {
    pub race: Option<RaceView>,
    pub chair: Option<ChairView>,
    /// In the order in which they ended.
    pub sittings: Vec<Sitting>,
    /// Those who do not race until everyone has had the chair.
    pub sat: Vec<usize>,
    /// The top five of those who have points, while the chair is empty and at the end.
    pub audience: Vec<Placing>,
    /// Whether there are questions left for another contestant.
    pub can_seat_another: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RaceView {
    /// Its answers are the things to order.
    #[serde(flatten)]
    pub board: BoardView,
    pub competing: Vec<usize>,
    pub answered: Vec<usize>,
    /// None until the race is over.
    pub result: Option<RaceResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RaceResult {
    pub right_order: Vec<Letter>,
    pub explanation: Option<String>,
    /// How many got it right.
    pub right: usize,
    /// Up to five of them, the winner first.
    pub quickest: Vec<RaceTime>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RaceTime {
    pub seat: usize,
    pub milliseconds: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ChairView {
    pub seat: usize,
    pub game: GameView,
    /// The seats that play along on this question, any of which can be called.
    pub audience: Vec<usize>,
    pub answered: Vec<usize>,
    /// For each answer, once it is revealed.
    pub votes: Option<Vec<usize>>,
    /// The seat that is being called.
    pub friend: Option<usize>,
    /// A lifeline that nobody answered.
    pub given_back: Option<Lifeline>,
}

impl Programme {
    pub fn view(&self, table: Table) -> ProgrammeView {
        let mut audience = match self.phase {
            Phase::Interval | Phase::Over => self.audience(table),
            _ => Vec::new(),
        };
        audience.truncate(PLACES_ON_STAGE);
        audience.retain(|placing| placing.score > 0);
        ProgrammeView {
            race: self.race().map(|race| self.race_view(race, table)),
            chair: self.chair().map(|chair| chair.view(self.serial, table)),
            sittings: self.log.sittings.clone(),
            sat: self.sat.iter().copied().collect(),
            audience,
            can_seat_another: self.can_seat_another(),
        }
    }

    fn race_view(&self, race: &Race, table: Table) -> RaceView {
        let shuffled = race.question(table);
        let times = race.right_entries(table).map(|entry| RaceTime {
            seat: entry.seat,
            milliseconds: entry.milliseconds,
        });
        let competing = table.present().filter(|&seat| self.competes(seat, table));
        RaceView {
            board: shuffled.board(),
            competing: competing.collect(),
            answered: race.entries.iter().map(|entry| entry.seat).collect(),
            result: race.countdown.is_none().then(|| RaceResult {
                right_order: shuffled.right_order.clone(),
                explanation: shuffled.question.explanation.clone(),
                right: race.right_entries(table).count(),
                quickest: times.take(PLACES_ON_STAGE).collect(),
            }),
        }
    }
}

impl Chair {
    fn view(&self, serial: usize, table: Table) -> ChairView {
        let is_revealed = self.phase == ChairPhase::Verdict;
        ChairView {
            seat: self.seat,
            game: GameView {
                id: serial.to_string(),
                ..self.game_view(table)
            },
            audience: self.round.asked().collect(),
            answered: self.round.answered().collect(),
            votes: is_revealed.then(|| self.round.votes(&self.game.card().question)),
            friend: self.friend(),
            given_back: self.given_back,
        }
    }

    pub(super) fn game_view(&self, table: Table) -> GameView {
        let mut view = self.on_stage().view(table.now);
        view.player = table.name(self.seat).to_owned();
        for one in &mut view.lifelines {
            *one = LifelineView::of(one.lifeline, self.check_lifeline(one.lifeline));
        }
        view
    }
}
