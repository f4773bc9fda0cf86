//! Listing the ranking, a page at a time.

use rules::{Game, Mode, fold};
use rusqlite::{OptionalExtension, Params, Row};
use serde::Serialize;
use ts_rs::TS;

use super::{CHALLENGE, PRACTICE};
use crate::{RankingTable, Records, RecordsError};

pub(super) const PAGE_SIZE: i64 = 10;

pub(super) const ENTRIES: &str = "
    SELECT id, player, reached, right_answers, length, score, unit, pack_names,
           strftime('%d/%m/%Y %H:%M', finished_at, 'unixepoch', 'localtime') AS date
    FROM results";
const MATCHES_SEARCH: &str = "instr(player_folded, ?3) > 0";

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RankingEntry {
    pub id: i64,
    /// In its whole table, also when found by a search. None in an unranked mode.
    pub place: Option<i64>,
    pub player: String,
    pub reached: i64,
    pub right_answers: i64,
    pub length: i64,
    pub score: i64,
    pub unit: String,
    pub packs: String,
    /// In local time.
    pub date: String,
}

/// Packs that have been played together.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PackChoice {
    pub key: String,
    pub names: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RankingPage {
    pub entries: Vec<RankingEntry>,
    /// From 0. A page past the end gives the last one.
    pub page: i64,
    pub pages: i64,
    /// How many games match the search.
    pub games: i64,
    /// The last game played on this device, if it is in this table, on whichever page.
    pub last_game: Option<RankingEntry>,
    pub pack_choices: Vec<PackChoice>,
}

impl Records {
    pub fn ranking(
        &self,
        table: &RankingTable,
        search: &str,
        page: i64,
    ) -> Result<RankingPage, RecordsError> {
        let search = fold(search.trim());
        let games = self.count(table, &search)?;
        let pages = ((games + PAGE_SIZE - 1) / PAGE_SIZE).max(1);
        let page = page.clamp(0, pages - 1);
        // The highest id ever given, which no other game takes over when that one is deleted.
        let last_game =
            "id = (SELECT seq FROM sqlite_sequence WHERE name = 'results' AND ?3 IS NULL)";
        Ok(RankingPage {
            entries: self.entries(table, &search, page * PAGE_SIZE, PAGE_SIZE)?,
            page,
            pages,
            games,
            last_game: self.entry(table, last_game, None)?,
            pack_choices: self.pack_choices(table.mode)?,
        })
    }

    pub fn whole_table(&self, table: &RankingTable) -> Result<Vec<RankingEntry>, RecordsError> {
        Ok(self.entries(table, "", 0, i64::MAX)?)
    }

    /// The place of a finished game, and the number of games in its table.
    pub fn standing(&self, game: &Game) -> Result<Option<(i64, i64)>, RecordsError> {
        let table = RankingTable::of(game);
        let entry = self.entry(&table, "game = ?3", Some(&game.setup().id))?;
        Ok(entry
            .and_then(|entry| entry.place)
            .zip(Some(self.count(&table, "")?)))
    }

    /// The table of the last game played.
    pub fn last_table(&self) -> Result<Option<RankingTable>, RecordsError> {
        let sql =
            "SELECT mode, packs FROM results WHERE mode NOT IN (?, ?) ORDER BY id DESC LIMIT 1";
        let row = self
            .connection
            .query_row(sql, [PRACTICE, CHALLENGE], |row| {
                <(String, _)>::try_from(row)
            });
        Ok(row.optional()?.and_then(|(id, packs)| {
            let mode = Mode::ALL.into_iter().find(|mode| mode.id() == id)?;
            Some(RankingTable { mode, packs })
        }))
    }

    fn count(&self, table: &RankingTable, search: &str) -> rusqlite::Result<i64> {
        let (condition, mode) = (table.condition(), table.mode.id());
        if search.is_empty() {
            let sql = format!("SELECT coalesce(sum(games), 0) FROM tallies WHERE {condition}");
            self.number(&sql, (mode, &table.packs))
        } else {
            let sql =
                format!("SELECT count(*) FROM results WHERE {condition} AND {MATCHES_SEARCH}");
            self.number(&sql, (mode, &table.packs, search))
        }
    }

    fn entries(
        &self,
        table: &RankingTable,
        search: &str,
        skip: i64,
        take: i64,
    ) -> rusqlite::Result<Vec<RankingEntry>> {
        let is_ranked = table.mode.is_ranked();
        // Unranked games all have the same merit, so the index read backwards is newest first.
        let order = if is_ranked {
            "merit DESC, id"
        } else {
            "merit, id DESC"
        };
        let sql = format!(
            "{ENTRIES} WHERE {} AND (?3 = '' OR {MATCHES_SEARCH}) ORDER BY {order} LIMIT ?4 OFFSET ?5",
            table.condition()
        );
        let mut statement = self.connection.prepare(&sql)?;
        let rows = statement.query_map(
            (table.mode.id(), &table.packs, search, take, skip),
            read_entry,
        )?;
        let placed = rows.zip(skip + 1..).map(|(entry, position)| match search {
            "" => Ok(RankingEntry {
                place: is_ranked.then_some(position),
                ..entry?
            }),
            _ => self.with_place(table, entry?),
        });
        placed.collect()
    }

    /// The entry of a table that meets `which`, a condition on `?3`.
    fn entry(
        &self,
        table: &RankingTable,
        which: &str,
        value: Option<&str>,
    ) -> rusqlite::Result<Option<RankingEntry>> {
        let sql = format!("{ENTRIES} WHERE {} AND {which}", table.condition());
        let found =
            self.connection
                .query_row(&sql, (table.mode.id(), &table.packs, value), read_entry);
        found
            .optional()?
            .map(|entry| self.with_place(table, entry))
            .transpose()
    }

    /// All the games at least as good, less the equal ones that came later.
    fn with_place(
        &self,
        table: &RankingTable,
        entry: RankingEntry,
    ) -> rusqlite::Result<RankingEntry> {
        if !table.mode.is_ranked() {
            return Ok(entry);
        }
        let (condition, own) = (
            table.condition(),
            "(SELECT merit FROM results WHERE id = ?3)",
        );
        let sql = format!(
            "SELECT (SELECT sum(games) FROM tallies WHERE {condition} AND merit >= {own})
                  - (SELECT count(*) FROM results WHERE {condition} AND merit = {own} AND id > ?3)"
        );
        let place = self.number(&sql, (table.mode.id(), &table.packs, entry.id))?;
        Ok(RankingEntry {
            place: Some(place),
            ..entry
        })
    }

    fn pack_choices(&self, mode: Mode) -> rusqlite::Result<Vec<PackChoice>> {
        let mut statement = self.connection.prepare(include_str!("pack_choices.sql"))?;
        let choice = |row: &Row| {
            Ok(PackChoice {
                key: row.get(0)?,
                names: row.get(1)?,
            })
        };
        statement.query_map([mode.id()], choice)?.collect()
    }

    fn number(&self, sql: &str, parameters: impl Params) -> rusqlite::Result<i64> {
        self.connection.query_row(sql, parameters, |row| row.get(0))
    }
}

pub(super) fn read_entry(row: &Row) -> rusqlite::Result<RankingEntry> {
    Ok(RankingEntry {
        id: row.get("id")?,
        place: None,
        player: row.get("player")?,
        reached: row.get("reached")?,
        right_answers: row.get("right_answers")?,
        length: row.get("length")?,
        score: row.get("score")?,
        unit: row.get("unit")?,
        packs: row.get("pack_names")?,
        date: row.get("date")?,
    })
}
