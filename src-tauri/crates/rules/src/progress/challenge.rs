//! The questions of the daily challenge. Every device must draw the same ones, whatever its
//! version, so nothing here uses `rand`, and how it is worked out never changes.

use std::hash::Hasher;

use fnv::FnvHasher;

use crate::deck::Slot;
use crate::draw::arranged;
use crate::{Candidate, Day, Deck, LEVELS, Order, TooFewQuestions, distinct};

/// One question of each level, whatever the order of the bank and whatever has been shown.
pub fn deal_challenge<'a>(
    day: Day,
    bank: impl IntoIterator<Item = Candidate<'a>>,
) -> Result<Deck, TooFewQuestions> {
    let bank = distinct(bank);
    let slots = LEVELS.filter_map(|level| {
        let of_level = bank.iter().filter(|one| one.question.level == Some(level));
        let candidate = pick(day, of_level.collect())?;
        let mut letters: Vec<_> = candidate.question.letters().collect();
        letters.sort_by_key(|&letter| hash([letter as i64, day.0, candidate.fingerprint.0]));
        Some(Slot {
            level,
            card: arranged(candidate, letters),
            spare: None,
        })
    });
    let slots: Vec<_> = slots.collect();
    let (available, needed) = (slots.len(), LEVELS.len());
    if available < needed {
        return Err(TooFewQuestions { available, needed });
    }
    Ok(Deck {
        order: Order::AsInPack,
        slots,
    })
}

/// The days go once through all the questions, and then again in another order.
fn pick<'a>(day: Day, mut questions: Vec<&Candidate<'a>>) -> Option<Candidate<'a>> {
    let count = questions.len() as i64;
    let lap = day.0.checked_div_euclid(count)?;
    questions.sort_by_key(|one| hash([lap, one.fingerprint.0]));
    Some(*questions[day.0.rem_euclid(count) as usize])
}

/// FNV-1a. It hardly mixes its last bytes, so the numbers that differ by little go first.
fn hash<const N: usize>(numbers: [i64; N]) -> u64 {
    let mut hasher = FnvHasher::default();
    for number in numbers {
        hasher.write(&number.to_le_bytes());
    }
    hasher.finish()
}
