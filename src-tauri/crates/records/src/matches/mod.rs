//! The match in progress, and its result.

mod evening;
mod room;

use std::time::SystemTime;

use rules::{Match, PlayerName, name_key};
use rusqlite::{Connection, params};

pub use self::evening::Evening;
use crate::answers::{self, Answerer};
use crate::snapshots::Snapshots;
use crate::{Records, RecordsError, marks, unix_seconds};

const SAVED: Snapshots = Snapshots {
    setups: "saved_matches",
    progresses: "saved_match_progress",
    version: 1,
};

impl Records {
    /// Stores a match after a step, with its answers, in one transaction. One that is over is
    /// recorded in it too, and only once.
    pub fn save_match(&mut self, played: &Match, now: SystemTime) -> Result<(), RecordsError> {
        let id = &played.setup().id;
        self.claim(id);
        let transaction = self.connection.transaction()?;
        write_answers(&transaction, played, now)?;
        if let Some(card) = played.card() {
            marks::mark_shown(&transaction, card)?;
        }
        if played.is_over() {
            write_result(&transaction, played, now)?;
            SAVED.delete(&transaction, id)?;
        } else {
            SAVED.write(&transaction, id, played.setup(), played.progress())?;
        }
        transaction.commit()?;
        if played.is_over() {
            self.claims.release(id);
        }
        Ok(())
    }

    /// The newest saved match that no other process is playing, paused.
    pub fn saved_match(&mut self) -> Result<Option<Match>, RecordsError> {
        SAVED.claim_newest(self, Match::resume)
    }
}

fn write_answers(
    connection: &Connection,
    played: &Match,
    now: SystemTime,
) -> Result<(), RecordsError> {
    let game = &played.setup().id;
    let names: Vec<&PlayerName> = played.names().collect();
    // The last question stored may have been annulled since, or answered on a rebound.
    for (seat, answer) in played.answers_from(answers::last_turn(connection, game)?) {
        answers::store(
            connection,
            &Answerer {
                game,
                seat,
                player: names[seat],
            },
            &answer,
            now,
        )?;
    }
    let names: Vec<_> = names.iter().map(|name| name.as_str()).collect();
    let sql = "UPDATE answers SET player = ?2 ->> seat WHERE game = ?1 AND player <> ?2 ->> seat";
    connection.execute(sql, [game, &serde_json::to_string(&names)?])?;
    Ok(())
}

fn write_result(
    connection: &Connection,
    played: &Match,
    now: SystemTime,
) -> Result<(), RecordsError> {
    let (setup, names) = (played.setup(), played.names().collect::<Vec<_>>());
    let pack_names: Vec<_> = setup.packs.iter().map(|pack| pack.name.as_str()).collect();
    let is_new = 0 < connection.execute(
        "INSERT OR IGNORE INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?)",
        params![
            setup.id,
            serde_json::to_value(played.format())?.as_str(),
            company(played),
            played.unit(),
            pack_names.join(" + "),
            unix_seconds(now),
        ],
    )?;
    for placing in played.placings().iter().filter(|_| is_new) {
        let name = names[placing.seat].as_str();
        connection.execute(
            "INSERT INTO match_seats VALUES (?, ?, ?, ?, ?, ?, ?)",
            params![
                setup.id,
                placing.seat as i64,
                name,
                name_key(name),
                placing.place as i64,
                placing.score,
                placing.right_answers as i64,
            ],
        )?;
    }
    Ok(())
}

/// The same for any match of the same players, in whatever order they sit.
fn company(played: &Match) -> String {
    let names: Vec<_> = played.names().collect();
    let placings = played.placings();
    let mut keys: Vec<_> = placings
        .iter()
        .map(|one| name_key(names[one.seat].as_str()))
        .collect();
    keys.sort();
    serde_json::Value::from(keys).to_string()
}
