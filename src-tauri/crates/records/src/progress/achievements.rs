//! The achievements that each name holds.

use std::time::SystemTime;

use rules::{Achievement, Game};
use rusqlite::{Connection, params};
use serde::Serialize;
use ts_rs::TS;

use super::{IS_THEIRS, Spellings, local_date};
use crate::{Records, RecordsError, unix_seconds};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Badge {
    pub id: Achievement,
    pub title: &'static str,
    pub how: &'static str,
    /// The date on which it was first won, if it has been.
    pub won: Option<String>,
}

impl Records {
    /// All of them, won or not.
    pub fn badges(&self, player: &Spellings) -> Result<Vec<Badge>, RecordsError> {
        let badges = Achievement::ALL.map(|id| Ok(self.badge(player, id)?.0));
        badges.into_iter().collect()
    }

    /// Those that the player holds thanks to this game alone.
    pub fn new_badges(&self, game: &Game) -> Result<Vec<Badge>, RecordsError> {
        let (setup, mut badges) = (game.setup(), Vec::new());
        let player = self.spellings(setup.player.as_str())?;
        for id in Achievement::ALL {
            let (badge, games) = self.badge(&player, id)?;
            badges.extend((games == [setup.id.as_str()]).then_some(badge));
        }
        Ok(badges)
    }

    /// With the first two games that earned it.
    fn badge(
        &self,
        player: &Spellings,
        id: Achievement,
    ) -> Result<(Badge, Vec<String>), RecordsError> {
        let sql = format!(
            "SELECT {}, game FROM achievements WHERE {IS_THEIRS} AND achievement = ?2
             ORDER BY won_at LIMIT 2",
            local_date("won_at")
        );
        let name = serde_json::to_value(id)?;
        let wins = self.select(&sql, (player.json(), name.as_str()), |row| {
            <(String, String)>::try_from(row)
        })?;
        let (dates, games): (Vec<_>, _) = wins.into_iter().unzip();
        let ((title, how), won) = (id.words(), dates.into_iter().next());
        Ok((
            Badge {
                id,
                title,
                how,
                won,
            },
            games,
        ))
    }
}

/// Stores what the game's latest step has earned.
pub(crate) fn award(
    connection: &Connection,
    game: &Game,
    now: SystemTime,
) -> Result<(), RecordsError> {
    let (setup, now) = (game.setup(), unix_seconds(now));
    for achievement in game.achievements() {
        let name = serde_json::to_value(achievement)?;
        connection.execute(
            "INSERT OR IGNORE INTO achievements VALUES (?, ?, ?, ?)",
            params![setup.id, name.as_str(), setup.player.as_str(), now],
        )?;
    }
    Ok(())
}
