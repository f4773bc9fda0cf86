//! The questions set aside for what cannot be foreseen: swaps, annulled turns, sudden death and the
//! next contestant. Seats that play with the same packs share them, and none is given out twice.

use serde::{Deserialize, Serialize};

use super::Table;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Reserve {
    /// By seat. One that is not listed plays with the first.
    pub pools: Vec<usize>,
    /// Those that are left, longest unseen first.
    pub spares: Vec<Spare>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Spare {
    /// Its place among the match's cards.
    pub card: usize,
    pub pool: usize,
    pub level: u8,
}

impl Reserve {
    pub fn fits(&self, table: Table) -> bool {
        let mut spares = self.spares.iter();
        spares.all(|spare| spare.card < table.cards.len())
    }

    /// The card that a seat would be given: of the nearest level, the easier on a tie.
    pub fn peek(&self, seat: usize, level: u8) -> Option<usize> {
        let pool = self.pools.get(seat).copied().unwrap_or_default();
        let own = self.spares.iter().filter(|spare| spare.pool == pool);
        Some(
            own.min_by_key(|spare| (spare.level.abs_diff(level), spare.level))?
                .card,
        )
    }

    pub fn take(&mut self, seat: usize, level: u8) -> Option<usize> {
        let card = self.peek(seat, level)?;
        self.spares.retain(|spare| spare.card != card);
        Some(card)
    }

    pub fn has_one_each(&self, seats: &[usize]) -> bool {
        let mut trial = self.clone();
        seats.iter().all(|&seat| trial.take(seat, 1).is_some())
    }
}
