//! The matches that have a report, newest first.

use rules::{MatchFormat, fold, name_key};
use rusqlite::{OptionalExtension, Row};
use serde::Serialize;
use ts_rs::TS;

use crate::{Records, RecordsError, from_word};

const PAST_MATCHES: &str = include_str!("past_matches.sql");

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PastMatch {
    pub id: i64,
    /// The id that it had on stage, which names its report.
    pub game: String,
    pub format: MatchFormat,
    pub format_title: &'static str,
    /// Empty if it was given no name.
    pub group: String,
    pub packs: String,
    /// In local time.
    pub date: String,
    pub seats: i64,
    pub winners: Vec<String>,
    /// Of the scores.
    pub unit: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PastMatches {
    /// How many match the search.
    pub total: usize,
    pub rows: Vec<PastMatch>,
}

impl Records {
    /// `search` is part of the name of a group, a pack or anyone who played.
    pub fn past_matches(
        &self,
        search: &str,
        skip: usize,
        take: usize,
    ) -> Result<PastMatches, RecordsError> {
        let found = self.find_matches(search)?;
        let wanted = found.iter().skip(skip).take(take);
        Ok(PastMatches {
            rows: (wanted.map(|game| self.past_match(game))).collect::<Result<_, _>>()?,
            total: found.len(),
        })
    }

    pub(super) fn past_match(&self, game: &str) -> Result<PastMatch, RecordsError> {
        let sql = format!("{PAST_MATCHES} WHERE game = ?");
        let mut statement = self.connection.prepare_cached(&sql)?;
        let found = statement.query_row([game], read_match).optional()?;
        found.ok_or(RecordsError::NoSuchMatch)
    }

    /// SQLite cannot see past accents, so the names that have no key are compared here.
    fn find_matches(&self, search: &str) -> rusqlite::Result<Vec<String>> {
        let search = name_key(search);
        let mut statement = self.connection.prepare(&format!(
            "SELECT game, group_name || ' ' || pack_names, ?1 = '' OR EXISTS (
                 SELECT 1 FROM match_seats WHERE game = past.game AND instr(player_key, ?1))
             FROM ({PAST_MATCHES}) AS past ORDER BY id DESC"
        ))?;
        let mut found = Vec::new();
        for row in statement.query_map([&search], |row| row.try_into())? {
            let (game, titles, has_player): (String, String, bool) = row?;
            if has_player || fold(&titles).contains(&search) {
                found.push(game);
            }
        }
        Ok(found)
    }
}

fn read_match(row: &Row) -> rusqlite::Result<PastMatch> {
    let format: MatchFormat = from_word(row, "format")?;
    let winners: String = row.get("winners")?;
    Ok(PastMatch {
        id: row.get("id")?,
        game: row.get("game")?,
        format,
        format_title: format.title(),
        group: row.get("group_name")?,
        packs: row.get("pack_names")?,
        date: row.get("date")?,
        seats: row.get("seats")?,
        winners: serde_json::from_str(&winners).unwrap_or_default(),
        unit: row.get("unit")?,
    })
}
