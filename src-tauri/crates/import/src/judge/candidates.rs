//! Showing the user what each reading of an ambiguous key would import.

use super::verdict::Judge;
use crate::progress::Progress;
use crate::read::entry::Entry;
use crate::{ImportError, KeyCandidate, KeyChoice};

const EXAMPLES: usize = 3;

/// Empty when no choice would import anything, since then there is nothing to ask.
pub fn candidates(
    entries: &[Entry],
    choices: &[KeyChoice],
    judge: Judge,
    progress: &mut Progress,
) -> Result<Vec<KeyCandidate>, ImportError> {
    let blank = |&key: &KeyChoice| KeyCandidate {
        key,
        label: key.to_string(),
        playable: 0,
        examples: Vec::new(),
    };
    let mut candidates: Vec<KeyCandidate> = choices.iter().map(blank).collect();
    for (done, entry) in entries.iter().enumerate() {
        progress.step(done, entries.len())?;
        let outcomes: Vec<_> = choices
            .iter()
            .map(|&choice| {
                Judge {
                    choice: Some(choice),
                    ..judge
                }
                .question(entry)
                .ok()
            })
            .collect();
        let is_telling =
            outcomes.len() == 1 || outcomes.iter().any(|outcome| *outcome != outcomes[0]);
        for (candidate, outcome) in candidates.iter_mut().zip(outcomes) {
            candidate.playable += usize::from(outcome.is_some());
            if is_telling && candidate.examples.len() < EXAMPLES {
                candidate.examples.extend(outcome);
            }
        }
    }
    candidates.retain(|candidate| candidate.playable > 0);
    Ok(candidates)
}
