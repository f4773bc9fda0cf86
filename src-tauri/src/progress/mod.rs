//! What "Mi progreso" shows, and the two games that grow out of it: practice and the challenge.

mod challenge;
mod practice;

use packs::{Library, Shelved};
use records::{Badge, Records, Summary};
use rules::{Deck, Mode, PackRef, PlayerName, Purpose, Question, Rules, Setup, name_key};
use serde::Serialize;
use ts_rs::TS;

pub use self::challenge::{TodaysChallenge, challenge_setup};
pub use self::practice::{Practice, practice_setup};
use crate::error::Result;
use crate::host::Owners;
use crate::lobby::fresh_game_id;

#[derive(Serialize, TS)]
pub struct PlayerProgress {
    /// Everyone who has played on this device.
    pub players: Vec<String>,
    /// Whose progress this is. Empty on a device with no name yet.
    pub player: String,
    #[serde(flatten)]
    pub summary: Summary,
    /// Of each built-in pack.
    pub seen: Vec<SeenOfPack>,
    pub badges: Vec<Badge>,
    pub practice: Practice,
}

#[derive(Serialize, TS)]
pub struct SeenOfPack {
    pub name: String,
    pub seen: i64,
    pub questions: usize,
}

impl PlayerProgress {
    /// With no name, of the first that has played.
    pub async fn of(owners: &Owners, name: String) -> Result<PlayerProgress> {
        let read = owners
            .archive
            .run(move |keeper| PlayerProgress::read(&keeper.records, &name));
        let progress = read.await?;
        let practice = Practice::of(owners, &progress.player).await?;
        Ok(PlayerProgress {
            practice,
            ..progress
        })
    }

    fn read(records: &Records, name: &str) -> Result<PlayerProgress> {
        let (players, key) = (records.players()?, name_key(name));
        let known = (players.iter()).find(|one| key.is_empty() || name_key(one) == key);
        let player = known.map_or(name.trim(), String::as_str).to_owned();
        let spellings = records.spellings(&player)?;
        let seen = Library::built_in().map(|Shelved { pack, .. }| {
            let questions: Vec<_> = pack.questions.iter().map(Question::fingerprint).collect();
            Ok(SeenOfPack {
                name: pack.name.clone(),
                seen: records.seen_among(&spellings, &questions)?,
                questions: questions.len(),
            })
        });
        Ok(PlayerProgress {
            players,
            player,
            summary: records.summary(&spellings)?,
            seen: seen.collect::<Result<_>>()?,
            badges: records.badges(&spellings)?,
            practice: Practice::default(),
        })
    }
}

fn quiz_setup(
    player: PlayerName,
    purpose: Purpose,
    packs: &[Shelved],
    deck: Deck,
    rules: Rules,
) -> Setup {
    let packs = packs.iter().map(|shelved| PackRef {
        id: shelved.id.clone(),
        name: shelved.pack.name.clone(),
    });
    Setup {
        id: fresh_game_id(),
        player,
        mode: Mode::Personalizada,
        purpose,
        rules,
        packs: packs.collect(),
        deck,
    }
}
