//! A match's rows, read and gathered by question.

use std::collections::{BTreeMap, HashMap};

use rules::{Card, Verdict};
use rusqlite::{Connection, Row};

use super::ReportOutcome;
use crate::{RecordsError, from_word};

pub(super) struct SeatRow {
    pub name: String,
    pub place: i64,
    pub score: i64,
}

/// One question as it was put, with what each seat made of it.
pub(super) struct Turn {
    pub card: Card,
    pub replies: BTreeMap<i64, Reply>,
    pub rebound: Option<(i64, Reply)>,
}

#[derive(Clone, Copy)]
pub(super) struct Reply {
    pub outcome: ReportOutcome,
    pub chosen: Option<usize>,
    pub milliseconds: Option<u32>,
}

/// By seat number.
pub(super) fn seats(
    connection: &Connection,
    game: &str,
) -> rusqlite::Result<HashMap<i64, SeatRow>> {
    let sql = "SELECT seat, player, place, score FROM match_seats WHERE game = ?";
    let seat = |row: &Row| {
        let (seat, name, place, score) = row.try_into()?;
        Ok((seat, SeatRow { name, place, score }))
    };
    connection.prepare(sql)?.query_map([game], seat)?.collect()
}

/// Those that were put to any of `seats`.
pub(super) fn turns(
    connection: &Connection,
    game: &str,
    seats: &HashMap<i64, SeatRow>,
    in_turns: bool,
) -> Result<Vec<Turn>, RecordsError> {
    let mut statement = connection.prepare(
        "SELECT turn, seat, question, pack, chosen, verdict, milliseconds
         FROM answers WHERE game = ? ORDER BY turn, id",
    )?;
    let mut rows = statement.query([game])?;
    let (mut turns, mut last_number): (Vec<Turn>, _) = (Vec::new(), None);
    while let Some(row) = rows.next()? {
        let number: Option<i64> = row.get("turn")?;
        let is_first = last_number != number;
        last_number = number;
        if is_first {
            turns.push(Turn {
                card: card(connection, row)?,
                replies: BTreeMap::new(),
                rebound: None,
            });
        }
        let seat = row.get("seat")?;
        let Some(turn) = turns.last_mut().filter(|_| seats.contains_key(&seat)) else {
            continue;
        };
        let reply = reply(row, &turn.card)?;
        if in_turns && !is_first {
            turn.rebound = Some((seat, reply));
        } else {
            turn.replies.insert(seat, reply);
        }
    }
    turns.retain(|turn| !turn.replies.is_empty());
    if !in_turns {
        turns.iter_mut().for_each(|turn| share_swap(turn, seats));
    }
    Ok(turns)
}

/// In El programa a swap is stored for the contestant alone, yet it took the question from everyone.
fn share_swap(turn: &mut Turn, seats: &HashMap<i64, SeatRow>) {
    let mut replies = turn.replies.values().copied();
    if let Some(swap) = replies.find(|reply| reply.outcome == ReportOutcome::Swapped) {
        turn.replies = seats.keys().map(|&seat| (seat, swap)).collect();
    }
}

fn card(connection: &Connection, answer: &Row) -> Result<Card, RecordsError> {
    let fingerprint: i64 = answer.get("question")?;
    let content: String = connection
        .prepare_cached("SELECT content FROM questions WHERE fingerprint = ?")?
        .query_row([fingerprint], |row| row.get(0))?;
    Ok(Card {
        pack: answer.get("pack")?,
        question: serde_json::from_str(&content)?,
    })
}

fn reply(answer: &Row, card: &Card) -> rusqlite::Result<Reply> {
    let chosen: Option<String> = answer.get("chosen")?;
    let mut options = card.question.options.iter();
    Ok(Reply {
        outcome: from_word::<Verdict>(answer, "verdict")?.into(),
        chosen: chosen.and_then(|chosen| options.position(|option| *option == chosen)),
        milliseconds: answer.get("milliseconds")?,
    })
}
