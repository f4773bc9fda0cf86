//! What the game remembers, in SQLite: the ranking, every answer, the questions shown or hidden,
//! and what is in progress. Settings and packs are kept elsewhere.

mod answers;
mod bin;
mod claim;
mod error;
mod marks;
mod matches;
mod names;
mod open;
mod pictures;
mod progress;
mod question_results;
mod ranking;
mod reports;
mod saved_game;
mod schema;
mod setups;
mod snapshots;
mod workbooks;

use std::time::{SystemTime, UNIX_EPOCH};

pub use bin::DeletedGames;
pub use error::RecordsError;
pub use marks::Marks;
pub use matches::Evening;
pub use names::{StoredName, is_named_in, names_in, replace_name_in};
pub use open::{DATABASE_FILE, Trouble};
pub use progress::{Badge, Challenge, ChallengeResult, Miss, Spellings, Summary};
pub use question_results::{QuestionResults, RivalOption};
pub use ranking::{Narrowing, PackChoice, RankingEntry, RankingPage, RankingTable, RulesChoice};
pub use reports::{
    MissedBy, PastMatch, PastMatches, Report, ReportCell, ReportCounts, ReportOutcome, ReportPupil,
    ReportQuestion, ReportSummary,
};
pub use workbooks::ranking_workbook;

/// The database of one data folder. [`Records::open`] always gives one.
pub struct Records {
    connection: rusqlite::Connection,
    /// None when the database is only in memory.
    folder: Option<std::path::PathBuf>,
    claims: claim::Claims,
    /// How many this run has made, which numbers them in the bin.
    deletions: i64,
}

impl Records {
    /// Whether what is written will still be there after the app is closed.
    pub fn is_lasting(&self) -> bool {
        self.folder.is_some()
    }

    /// Whether this process may play a saved game, which from then on no other will.
    fn claim(&mut self, game: &str) -> bool {
        let folder = self.folder.as_ref();
        folder.is_none_or(|folder| self.claims.take(folder, game))
    }
}

/// Reads a column that holds the name of an enum's variant.
fn from_word<T: serde::de::DeserializeOwned>(
    row: &rusqlite::Row,
    column: &str,
) -> rusqlite::Result<T> {
    let word: String = row.get(column)?;
    serde_json::from_value(word.into())
        .map_err(|error| rusqlite::types::FromSqlError::Other(error.into()).into())
}

fn unix_seconds(time: SystemTime) -> i64 {
    time.duration_since(UNIX_EPOCH)
        .unwrap_or_default()
        .as_secs() as i64
}
