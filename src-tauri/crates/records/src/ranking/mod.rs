//! The ranking: adding a finished game. `read` lists it.

mod narrowed;
mod read;
mod review;

use std::time::SystemTime;

use rules::{Game, Mode, PackRef, Purpose, fold};
use rusqlite::{Connection, named_params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::narrowed::{Narrowing, RulesChoice};
pub use self::read::{PackChoice, RankingEntry, RankingPage};
use crate::{RecordsError, unix_seconds};

/// Stored in place of a mode, which keeps these games out of every table.
const PRACTICE: &str = "repaso";
pub(crate) const CHALLENGE: &str = "reto";

/// The games of one mode, with one choice of packs or with any.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct RankingTable {
    pub mode: Mode,
    /// A [`PackChoice::key`]; none means all packs.
    pub packs: Option<String>,
}

impl RankingTable {
    /// The table in which a game competes.
    pub fn of(game: &Game) -> RankingTable {
        let setup = game.setup();
        let mut ids: Vec<&str> = setup.packs.iter().map(|pack| pack.id.as_str()).collect();
        ids.sort_unstable();
        let packs = Some(serde_json::Value::from(ids).to_string());
        RankingTable {
            mode: setup.mode,
            packs,
        }
    }

    /// The SQL condition for this table, on `?1` and `?2`. It has two forms rather than one with
    /// `OR`, so that each can use its own index.
    pub(crate) fn condition(&self) -> &'static str {
        match self.packs {
            Some(_) => "mode = ?1 AND packs = ?2",
            None => "mode = ?1 AND ?2 IS NULL",
        }
    }
}

pub(crate) fn insert(
    connection: &Connection,
    game: &Game,
    now: SystemTime,
) -> Result<(), RecordsError> {
    let setup = game.setup();
    let (mode, day) = match setup.purpose {
        Purpose::Contest => (setup.mode.id(), None),
        Purpose::Practice => (PRACTICE, None),
        Purpose::Challenge { day } => (CHALLENGE, Some(day.0)),
    };
    let has_own_rules = setup.purpose == Purpose::Contest && !setup.mode.is_ranked();
    let rules = has_own_rules
        .then(|| serde_json::to_string(&setup.rules))
        .transpose()?;
    let names: Vec<&str> = setup
        .packs
        .iter()
        .map(|PackRef { name, .. }| name.as_str())
        .collect();
    connection.execute(
        include_str!("insert.sql"),
        named_params! {
            ":game": setup.id,
            ":mode": mode,
            ":player": setup.player.as_str(),
            ":player_folded": fold(setup.player.as_str()),
            ":reached": game.reached() as i64,
            ":right_answers": game.right_answers() as i64,
            ":length": game.length() as i64,
            ":score": game.score(),
            ":unit": setup.rules.stakes.unit(),
            ":merit": merit(game),
            ":packs": RankingTable::of(game).packs,
            ":pack_names": names.join(" + "),
            ":finished_at": unix_seconds(now),
            ":rules": rules,
            ":day": day,
        },
    )?;
    Ok(())
}

/// Orders by score, then right answers, then the question reached. No ranked mode comes near a
/// thousand questions.
fn merit(game: &Game) -> i64 {
    if !game.setup().mode.is_ranked() {
        return 0;
    }
    (game.score() * 1000 + game.right_answers() as i64) * 1000 + game.reached() as i64
}
