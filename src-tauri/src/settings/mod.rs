//! The player's settings, and the last choices they made. `store` keeps them on disk.

mod preferences;
mod store;
mod together;

use rules::{CustomRules, Mode, PlayerName};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

pub use self::preferences::Preferences;
pub use self::store::{SETTINGS_FILE, Saved, SettingsStore};
pub use self::together::{MatchChoice, SeatChoice};

/// Some of the settings, by field name.
pub type Changes = Map<String, Value>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// Off silences everything, the video included.
    pub sound: bool,
    /// From 0 to 100.
    pub music_volume: u8,
    /// From 0 to 100.
    pub effects_volume: u8,
    pub fullscreen: bool,
    pub skip_intro: bool,
    pub presenter_lines: bool,
    /// For everyone. A seat in turns can have it for itself.
    pub read_aloud: bool,
    pub large_text: bool,
    /// Empty until one is given.
    pub player_name: String,
    pub mode: Mode,
    pub packs: Vec<String>,
    pub custom: CustomRules,
    /// Whether the last game was cut down to its packs.
    pub fitted: bool,
    /// The last match.
    pub together: MatchChoice,
    /// What each name last played a match with.
    pub known_seats: Vec<SeatChoice>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            sound: true,
            music_volume: 70,
            effects_volume: 90,
            fullscreen: false,
            skip_intro: false,
            presenter_lines: true,
            read_aloud: false,
            large_text: false,
            player_name: String::new(),
            mode: Mode::default(),
            packs: vec!["general".to_owned()],
            custom: CustomRules::default(),
            fitted: false,
            together: MatchChoice::default(),
            known_seats: Vec::new(),
        }
    }
}

impl Settings {
    /// Takes each stored field that is valid, and the default for the rest.
    fn recover(stored: &Changes) -> Settings {
        stored
            .iter()
            .fold(Settings::default(), |settings, (field, value)| {
                settings.with(field, value).unwrap_or(settings)
            })
    }

    /// None if there is no such field, or it cannot hold that value.
    fn with(&self, field: &str, value: &Value) -> Option<Settings> {
        let mut fields = serde_json::to_value(self).ok()?;
        fields[field] = value.clone();
        serde_json::from_value(fields)
            .ok()
            .filter(Settings::is_valid)
    }

    fn is_valid(&self) -> bool {
        self.music_volume.max(self.effects_volume) <= 100
            && (self.player_name.is_empty() || PlayerName::new(&self.player_name).is_ok())
    }
}
