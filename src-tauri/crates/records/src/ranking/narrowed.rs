//! A table cut down to each player's best game, or to the Personalizada games of the same rules.

use std::collections::HashSet;

use rules::{Mode, Rules, fold, name_key};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::read::{ENTRIES, PAGE_SIZE, read_entry};
use crate::{RankingEntry, RankingPage, RankingTable, Records, RecordsError};

/// The most recently played are kept.
const MOST_RULES: i64 = 30;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Narrowing {
    pub best_only: bool,
    /// A [`RulesChoice::key`].
    pub rules: Option<String>,
}

/// Rules with which Personalizada has been played.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RulesChoice {
    pub key: String,
    pub summary: String,
    pub sentences: Vec<String>,
    pub games: i64,
}

impl Narrowing {
    /// What applies to a mode. Games with different rules have no best.
    pub fn within(self, mode: Mode) -> Narrowing {
        let rules = self.rules.filter(|_| !mode.is_ranked());
        let best_only = self.best_only && (mode.is_ranked() || rules.is_some());
        Narrowing { best_only, rules }
    }
}

impl Records {
    /// As [`Records::ranking`], with places among the games that are left.
    pub fn narrowed_ranking(
        &self,
        table: &RankingTable,
        narrowing: &Narrowing,
        search: &str,
        page: i64,
    ) -> Result<RankingPage, RecordsError> {
        let whole = self.ranking(table, search, page)?;
        if *narrowing == Narrowing::default() {
            return Ok(whole);
        }
        let sql = format!(
            "SELECT id, player_folded FROM results WHERE {} AND (?3 IS NULL OR rules = ?3)
             ORDER BY score DESC, right_answers DESC, reached DESC, id",
            table.condition()
        );
        let parameters = (table.mode.id(), &table.packs, &narrowing.rules);
        let mut games: Vec<(i64, String)> = self.select(&sql, parameters, |row| row.try_into())?;
        if narrowing.best_only {
            let mut names = HashSet::new();
            games.retain(|(_, name)| names.insert(name_key(name)));
        }
        let (placed, search) = ((1..).zip(&games), fold(search.trim()));
        let found: Vec<_> = placed
            .clone()
            .filter(|(_, (_, name))| name.contains(&search))
            .collect();
        let pages = found.len().div_ceil(PAGE_SIZE as usize).max(1) as i64;
        let page = page.clamp(0, pages - 1);
        let on_page = found
            .iter()
            .skip((page * PAGE_SIZE) as usize)
            .take(PAGE_SIZE as usize);
        let last_id = whole.last_game.map(|last| last.id);
        let last_game = placed.into_iter().find(|(_, (id, _))| Some(*id) == last_id);
        Ok(RankingPage {
            entries: on_page
                .map(|(place, (id, _))| self.placed(*id, *place))
                .collect::<Result<_, _>>()?,
            page,
            pages,
            games: found.len() as i64,
            last_game: last_game
                .map(|(place, (id, _))| self.placed(*id, place))
                .transpose()?,
            pack_choices: whole.pack_choices,
        })
    }

    /// None in a mode with rules of its own.
    pub fn rules_choices(&self, table: &RankingTable) -> Result<Vec<RulesChoice>, RecordsError> {
        if table.mode.is_ranked() {
            return Ok(Vec::new());
        }
        let sql = format!(
            "SELECT rules, count(*) FROM results WHERE rules NOT NULL AND (?1 IS NULL OR packs = ?1)
             GROUP BY rules ORDER BY max(id) DESC LIMIT {MOST_RULES}"
        );
        let played: Vec<(String, i64)> = self.select(&sql, [&table.packs], |row| row.try_into())?;
        let choices = played.into_iter().map(|(key, games)| {
            let rules: Rules = serde_json::from_str(&key)?;
            Ok(RulesChoice {
                key,
                summary: rules.summary(),
                sentences: rules.sentences(),
                games,
            })
        });
        choices.collect()
    }

    fn placed(&self, id: i64, place: i64) -> rusqlite::Result<RankingEntry> {
        let entry =
            self.connection
                .query_row(&format!("{ENTRIES} WHERE id = ?"), [id], read_entry)?;
        Ok(RankingEntry {
            place: Some(place),
            ..entry
        })
    }
}
