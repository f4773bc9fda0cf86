//! Who learnt what in a match. A report is drawn from the stored answers alone, so it does not
//! change with the packs.

mod counts;
mod listing;
mod missed;
mod questions;
mod rows;
mod summary;

use std::collections::HashMap;

use rules::{MatchFormat, fold};
use serde::Serialize;
use ts_rs::TS;

pub(crate) use self::counts::percent;
pub use self::counts::{ReportCounts, ReportOutcome};
pub use self::listing::{PastMatch, PastMatches};
pub use self::missed::MissedBy;
pub use self::questions::ReportQuestion;
pub(crate) use self::questions::tempting;
use self::rows::{SeatRow, Turn};
pub use self::summary::ReportSummary;
use crate::{Records, RecordsError};

#[derive(Clone, Debug, Serialize, TS)]
pub struct Report {
    pub about: PastMatch,
    /// Whether each seat had questions of its own, rather than all the same ones.
    pub in_turns: bool,
    /// In the order in which they were asked.
    pub questions: Vec<ReportQuestion>,
    /// In alphabetical order. A seat that was removed is left out, and so are its answers.
    pub pupils: Vec<ReportPupil>,
    /// Of the grid: the most cells that any pupil has.
    pub columns: usize,
    pub summary: ReportSummary,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ReportPupil {
    pub name: String,
    pub place: i64,
    pub score: i64,
    pub counts: ReportCounts,
    /// One for each question of the match or, in turns, for each of this seat's own.
    pub cells: Vec<ReportCell>,
    /// Goes at another seat's question. They risk nothing, and so are in no count.
    pub rebounds: Vec<ReportCell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ReportCell {
    /// An index of [`Report::questions`].
    pub question: usize,
    pub outcome: ReportOutcome,
    /// An index of that question's options.
    pub chosen: Option<usize>,
}

impl Records {
    /// Of the finished match that had this id on stage.
    pub fn report(&self, game: &str) -> Result<Report, RecordsError> {
        let about = self.past_match(game)?;
        let in_turns = about.format == MatchFormat::Turnos;
        let seats = rows::seats(&self.connection, game)?;
        let turns = rows::turns(&self.connection, game, &seats, in_turns)?;
        let mut pupils = pupils(&seats, &turns, in_turns);
        pupils.sort_by_cached_key(|pupil| alphabetical(&pupil.name));
        let asked = |(index, turn)| ReportQuestion::of(index + 1, turn, &seats, in_turns);
        let questions: Vec<_> = turns.into_iter().enumerate().map(asked).collect();
        let lengths = pupils.iter().map(|pupil| pupil.cells.len());
        Ok(Report {
            summary: ReportSummary::of(&questions, &pupils),
            columns: lengths.max().unwrap_or(0),
            about,
            in_turns,
            questions,
            pupils,
        })
    }
}

fn pupils(seats: &HashMap<i64, SeatRow>, turns: &[Turn], in_turns: bool) -> Vec<ReportPupil> {
    let pupil = |(seat, row): (&i64, &SeatRow)| {
        let (mut cells, mut rebounds) = (Vec::new(), Vec::new());
        for (question, turn) in turns.iter().enumerate() {
            let cell = |(outcome, chosen)| ReportCell {
                question,
                outcome,
                chosen,
            };
            match turn.replies.get(seat) {
                Some(reply) => cells.push(cell((reply.outcome, reply.chosen))),
                None if in_turns => {}
                None => cells.push(cell((ReportOutcome::Absent, None))),
            }
            let rebound = turn.rebound.filter(|(taker, _)| taker == seat);
            rebounds.extend(rebound.map(|(_, reply)| cell((reply.outcome, reply.chosen))));
        }
        ReportPupil {
            name: row.name.clone(),
            place: row.place,
            score: row.score,
            counts: cells.iter().map(|cell| cell.outcome).collect(),
            cells,
            rebounds,
        }
    };
    seats.iter().map(pupil).collect()
}

/// As a class list has them: "Ñoño" after "Nuria", and "Equipo 2" before "Equipo 10".
fn alphabetical(name: &str) -> (String, Option<u64>, String) {
    let folded = fold(&name.replace(['ñ', 'Ñ'], "n~"));
    let words = folded.trim_end_matches(|last: char| last.is_ascii_digit());
    let number = folded[words.len()..].parse().ok();
    (words.to_owned(), number, name.to_owned())
}
