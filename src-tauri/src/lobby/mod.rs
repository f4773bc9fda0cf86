//! What the screens around a game show.

mod choice;
mod review;
mod setups;
mod together;

use rules::{Lifeline, MatchFormat, Mode, Purpose, Rules, RungView, WalkAway};
use serde::Serialize;
use ts_rs::TS;

pub use self::choice::{ChoiceCheck, GameChoice};
pub(crate) use self::choice::{candidates, fresh_game_id};
pub use self::review::Review;
pub use self::setups::{NamedSetup, SetupChoice, SetupKind};
pub use self::together::{FormatInfo, MatchCheck};
use crate::error::Result;
use crate::host::Owners;
use crate::settings::Settings;

#[derive(Serialize, TS)]
pub struct Lobby {
    #[serde(flatten)]
    pub overview: Overview,
    pub packs: Vec<packs::PackInfo>,
}

/// All that can be told without waiting for the packs.
#[derive(Serialize, TS)]
pub struct Overview {
    pub settings: Settings,
    pub modes: Vec<ModeInfo>,
    pub formats: Vec<FormatInfo>,
    pub unfinished: Option<UnfinishedGame>,
    pub unfinished_match: Option<UnfinishedMatch>,
    pub room_is_open: bool,
    pub version: &'static str,
    pub data_folder: String,
}

#[derive(Serialize, TS)]
pub struct ModeInfo {
    pub id: Mode,
    pub title: &'static str,
    /// None where the player writes the rules.
    pub rules: Option<RulesInfo>,
}

/// Rules as the player reads them.
#[derive(Serialize, TS)]
pub struct RulesInfo {
    pub tagline: String,
    /// What sets them apart, in a few words each.
    pub traits: [String; 2],
    pub sentences: Vec<String>,
    pub lifelines: Vec<Lifeline>,
    pub ladder: Vec<RungView>,
    pub unit: String,
    pub walk_away: WalkAway,
}

#[derive(Serialize, TS)]
pub struct UnfinishedGame {
    pub player: String,
    pub mode_title: &'static str,
    pub purpose: Purpose,
    pub number: usize,
}

#[derive(Serialize, TS)]
pub struct UnfinishedMatch {
    pub id: String,
    pub title: &'static str,
    pub players: Vec<String>,
    /// It goes on once its room is open.
    pub has_phones: bool,
}

impl From<Rules> for RulesInfo {
    fn from(rules: Rules) -> RulesInfo {
        RulesInfo {
            tagline: rules.tagline(),
            traits: rules.traits(),
            sentences: rules.sentences(),
            ladder: rules.ladder(),
            unit: rules.stakes.unit().to_owned(),
            walk_away: rules.walk_away,
            lifelines: rules.lifelines,
        }
    }
}

impl Lobby {
    pub async fn of(owners: &Owners) -> Result<Lobby> {
        let packs = owners
            .catalogue
            .run(|shelves| Ok(shelves.listing().packs))
            .await?;
        let overview = Overview::of(owners).await?;
        Ok(Lobby { overview, packs })
    }
}

impl Overview {
    pub async fn of(owners: &Owners) -> Result<Overview> {
        let modes = Mode::ALL.map(|id| ModeInfo {
            id,
            title: id.title(),
            rules: id.rules().map(RulesInfo::from),
        });
        Ok(Overview {
            settings: owners.preferences.current().await?,
            modes: modes.into(),
            unfinished: owners.solo.unfinished().map(|game| UnfinishedGame {
                player: game.setup().player.as_str().to_owned(),
                mode_title: game.setup().title(),
                purpose: game.setup().purpose,
                number: game.reached(),
            }),
            formats: MatchFormat::ALL.map(FormatInfo::from).into(),
            unfinished_match: owners.together.unfinished().map(|played| UnfinishedMatch {
                id: played.setup().id.clone(),
                title: played.format().title(),
                has_phones: played.has_phones(),
                players: played
                    .names()
                    .map(|name| name.as_str().to_owned())
                    .collect(),
            }),
            room_is_open: owners.venue.view().await.is_some(),
            version: env!("CARGO_PKG_VERSION"),
            data_folder: owners.folder.display().to_string(),
        })
    }
}
