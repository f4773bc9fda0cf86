//! Named set-ups, as the player reads of them.

mod ready;

use packs::PackInfo;
use rules::name_key;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::GameChoice;
use crate::settings::MatchChoice;

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SetupKind {
    Game,
    Match,
}

/// It is stored as it is: a new field of either choice needs a default.
#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(tag = "kind", content = "choice", rename_all = "snake_case")]
pub enum SetupChoice {
    Game(Box<GameChoice>),
    Match(Box<MatchChoice>),
}

#[derive(Serialize, TS)]
pub struct NamedSetup {
    pub name: String,
    pub summary: String,
    /// It comes with the game, and cannot be replaced or deleted.
    pub ready: bool,
    /// Some of its packs have been deleted.
    pub lacks_packs: bool,
    pub setup: SetupChoice,
}

impl SetupKind {
    pub fn id(self) -> &'static str {
        match self {
            SetupKind::Game => "game",
            SetupKind::Match => "match",
        }
    }
}

impl SetupChoice {
    pub fn kind(&self) -> SetupKind {
        match self {
            SetupChoice::Game(_) => SetupKind::Game,
            SetupChoice::Match(_) => SetupKind::Match,
        }
    }

    fn packs(&self) -> Vec<String> {
        match self {
            SetupChoice::Game(choice) => choice.packs.clone(),
            SetupChoice::Match(choice) => choice.all_packs(),
        }
    }

    fn packs_among<'a>(&self, all: &'a [PackInfo]) -> Vec<&'a PackInfo> {
        let ids = self.packs();
        all.iter().filter(|pack| ids.contains(&pack.id)).collect()
    }

    fn summary(&self, packs: &[&PackInfo]) -> String {
        let (title, group, seats) = match self {
            SetupChoice::Game(choice) => (choice.mode.title(), "", 0),
            SetupChoice::Match(choice) => (
                choice.format.title(),
                choice.group.trim(),
                choice.seats.len(),
            ),
        };
        let seats = match seats {
            0 => String::new(),
            1 => "1 jugador".to_owned(),
            several => format!("{several} jugadores"),
        };
        let packs: Vec<_> = packs.iter().map(|pack| pack.name.as_str()).collect();
        let packs = packs.join(" + ");
        let mut parts = vec![title, group, &seats, &packs];
        parts.retain(|part| !part.is_empty());
        parts.join(" · ")
    }
}

impl NamedSetup {
    pub fn list(
        current: &SetupChoice,
        saved: Vec<(String, SetupChoice)>,
        packs: &[PackInfo],
    ) -> Vec<NamedSetup> {
        let chosen = current.packs_among(packs);
        let questions = chosen.iter().map(|pack| pack.questions).sum();
        let saved = saved.into_iter().map(|(name, setup)| {
            let found = setup.packs_among(packs);
            NamedSetup {
                name,
                summary: setup.summary(&found),
                ready: false,
                lacks_packs: found.len() < setup.packs().len(),
                setup,
            }
        });
        ready::all(current, questions)
            .into_iter()
            .chain(saved)
            .collect()
    }

    pub fn is_ready(name: &str) -> bool {
        ready::NAMES.map(name_key).contains(&name_key(name))
    }
}
