//! A player's misses, as their packs have them today. One that has since been corrected, removed
//! or hidden is not practised.

use std::collections::{BTreeSet, HashMap};
use std::time::SystemTime;

use packs::Shelved;
use rules::{Candidate, PlayerName, Purpose, Rules, Setup, deal, distinct};
use serde::Serialize;
use ts_rs::TS;

use super::quiz_setup;
use crate::error::{ErrorKind, Result};
use crate::host::Owners;
use crate::lobby::candidates;

const MOST_QUESTIONS: usize = 10;

#[derive(Default, Serialize, TS)]
pub struct Practice {
    pub due: usize,
    /// Those that are not due yet, and the days until the first of them is.
    pub waiting: usize,
    pub next_in_days: Option<i64>,
}

impl Practice {
    pub async fn of(owners: &Owners, name: &str) -> Result<Practice> {
        with_misses(owners, name, |misses, _| {
            let due = misses.partition_point(|&(days_left, _)| days_left <= 0);
            Ok(Practice {
                due,
                waiting: misses.len() - due,
                next_in_days: misses.get(due).map(|&(days_left, _)| days_left),
            })
        })
        .await
    }
}

pub async fn practice_setup(owners: &Owners, player: PlayerName) -> Result<Setup> {
    let name = player.as_str().to_owned();
    with_misses(owners, &name, |misses, packs| {
        let due = misses.iter().take_while(|&&(days_left, _)| days_left <= 0);
        let mut due: Vec<_> = due.take(MOST_QUESTIONS).map(|&(_, one)| one).collect();
        if due.is_empty() {
            return Err(ErrorKind::Refused.because("Hoy no tienes fallos que repasar."));
        }
        due.sort_by_key(|one| one.question.level);
        let rules = Rules::quiz(due.len());
        let deck = deal(&rules, due, &mut rand::rng())?;
        Ok(quiz_setup(player, Purpose::Practice, packs, deck, rules))
    })
    .await
}

/// Runs a job on each miss with its days left, the most overdue first, and on their packs.
async fn with_misses<T: Send + 'static>(
    owners: &Owners,
    name: &str,
    job: impl FnOnce(&[(i64, Candidate)], &[Shelved]) -> Result<T> + Send + 'static,
) -> Result<T> {
    let name = name.to_owned();
    let read = owners.archive.run(move |keeper| {
        let records = &keeper.records;
        let today = records.day_of(SystemTime::now())?;
        let (mut days_left, mut packs) = (HashMap::new(), BTreeSet::new());
        for miss in records.misses(&records.spellings(&name)?)? {
            days_left.insert(miss.question, miss.revision.days_left(today));
            packs.extend(miss.packs);
        }
        let packs = Vec::from_iter(packs);
        Ok((days_left, records.hidden_marks(&packs)?, packs))
    });
    let (days_left, marks, packs) = read.await?;
    let done = owners.catalogue.run(move |shelves| {
        let packs = packs.iter().filter_map(|id| shelves.library.load(id).ok());
        let packs: Vec<_> = packs.collect();
        let mut missed = candidates(shelves, &packs, &marks);
        missed.retain(|one| days_left.contains_key(&one.fingerprint));
        let missed = distinct(missed).into_iter();
        let mut misses: Vec<_> = missed
            .map(|one| (days_left[&one.fingerprint], one))
            .collect();
        misses.sort_by_key(|&(days_left, one)| (days_left, one.fingerprint));
        job(&misses, &packs)
    });
    done.await
}
