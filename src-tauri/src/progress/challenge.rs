//! The challenge of the date that the system's clock gives.

use std::time::SystemTime;

use records::Challenge;
use rules::{Candidate, LEVELS, PlayerName, Purpose, Rules, Setup, deal_challenge};
use serde::Serialize;
use ts_rs::TS;

use super::quiz_setup;
use crate::error::{ErrorKind, Result};
use crate::host::Owners;

const BANK: &str = "general";

#[derive(Serialize, TS)]
pub struct TodaysChallenge {
    #[serde(flatten)]
    pub challenge: Challenge,
    /// The text to copy, once the player has a result.
    pub share: Option<String>,
}

impl TodaysChallenge {
    pub async fn of(owners: &Owners, name: String) -> Result<TodaysChallenge> {
        let read = owners.archive.run(move |keeper| {
            let records = &keeper.records;
            let today = records.day_of(SystemTime::now())?;
            Ok(records.challenge(&records.spellings(&name)?, today)?)
        });
        let challenge = read.await?;
        let share = challenge.to_share();
        Ok(TodaysChallenge { challenge, share })
    }
}

/// Hidden questions are dealt too, or this device's challenge would differ from the others'.
pub async fn challenge_setup(owners: &Owners, player: PlayerName) -> Result<Setup> {
    let today = TodaysChallenge::of(owners, player.as_str().to_owned()).await?;
    let Challenge { day, own, .. } = today.challenge;
    if own.is_some() {
        return Err(ErrorKind::Refused.because("Ya has jugado el reto de hoy. Mañana habrá otro."));
    }
    let setup = owners.catalogue.run(move |shelves| {
        let bank = shelves.library.load(BANK)?;
        let questions = bank.pack.questions.iter();
        let deck = deal_challenge(day, questions.map(|one| Candidate::unseen(BANK, one)))?;
        let (purpose, rules) = (Purpose::Challenge { day }, Rules::quiz(LEVELS.len()));
        Ok(quiz_setup(player, purpose, &[bank], deck, rules))
    });
    setup.await
}
