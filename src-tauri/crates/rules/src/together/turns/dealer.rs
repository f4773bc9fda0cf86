//! Dealing every seat its questions, and the reserve, with no question twice.

use std::collections::HashSet;

use rand::Rng;

use crate::deck::Slot;
use crate::draw::{Queues, shuffled};
use crate::together::reserve::Spare;
use crate::{Candidate, Card, Difficulty, Fingerprint, LEVELS, Order, PlayerName, distinct};

/// A match over a whole pack stops here: with two seats, it is already a hundred questions.
const MOST_ROUNDS: usize = 50;
/// Set aside at each level, for each seat.
const SPARES: usize = 2;

/// A seat, and what makes the match fair to it.
#[derive(Clone, Debug)]
pub struct Entrant {
    pub name: PlayerName,
    pub difficulty: Difficulty,
    pub seconds: Option<u32>,
    pub read_aloud: bool,
    /// Which of the pools of questions it plays with.
    pub pool: usize,
}

/// A pool that cannot give each of its seats a question in every round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatShortage {
    pub pool: usize,
    pub available: usize,
    pub needed: usize,
}

pub(super) struct Dealer<'a, 'q> {
    entrants: &'a [Entrant],
    /// Each with its number. The smallest goes first, so that a larger one that shares its
    /// questions does not leave it short.
    pools: Vec<(usize, Vec<Candidate<'q>>)>,
    order: Order,
    taken: HashSet<Fingerprint>,
}

impl<'a, 'q> Dealer<'a, 'q> {
    pub fn new(entrants: &'a [Entrant], pools: Vec<Vec<Candidate<'q>>>, order: Order) -> Self {
        let mut pools: Vec<_> = pools.into_iter().map(distinct).enumerate().collect();
        pools.retain(|(pool, _)| entrants.iter().any(|entrant| entrant.pool == *pool));
        pools.sort_by_key(|(_, candidates)| candidates.len());
        Dealer {
            entrants,
            pools,
            order,
            taken: HashSet::new(),
        }
    }

    fn seats_of(&self, pool: usize) -> Vec<usize> {
        (0..self.entrants.len())
            .filter(|&seat| self.entrants[seat].pool == pool)
            .collect()
    }

    /// As many as every seat can be given, even where pools overlap.
    pub fn most_rounds(&self) -> usize {
        let (mut earlier, mut most): (Vec<(HashSet<_>, usize)>, _) = (Vec::new(), MOST_ROUNDS);
        for (pool, candidates) in &self.pools {
            let own: HashSet<_> = candidates.iter().map(|one| one.fingerprint).collect();
            let rivals = earlier
                .iter()
                .filter(|(theirs, _)| !own.is_disjoint(theirs));
            let seats = self.seats_of(*pool).len();
            most = most.min(own.len() / (seats + rivals.map(|(_, seats)| seats).sum::<usize>()));
            earlier.push((own, seats));
        }
        most.max(1)
    }

    /// The questions of each seat. Seats that share a pool take theirs round by round, so that
    /// they fare alike when it runs short of a level.
    pub fn deal(
        &mut self,
        rounds: usize,
        rng: &mut impl Rng,
    ) -> Result<Vec<Vec<Slot>>, SeatShortage> {
        let mut hands = vec![Vec::new(); self.entrants.len()];
        for index in 0..self.pools.len() {
            let (pool, left) = (self.pools[index].0, self.left_in(index));
            let seats = self.seats_of(pool);
            let shortage = SeatShortage {
                pool,
                available: left.len(),
                needed: rounds * seats.len(),
            };
            let (mut queues, mut listed) =
                (Queues::longest_unseen(left.clone(), rng), left.into_iter());
            for round in 0..rounds {
                for &seat in &seats {
                    let level = self.entrants[seat].difficulty.level(round, rounds);
                    let candidate = match self.order {
                        Order::ByLevel => queues.take(level),
                        Order::AsInPack => listed.next(),
                    };
                    let candidate = candidate.ok_or(shortage)?;
                    self.taken.insert(candidate.fingerprint);
                    hands[seat].push(Slot {
                        level,
                        card: shuffled(candidate, rng),
                        spare: None,
                    });
                }
            }
        }
        Ok(hands)
    }

    pub fn set_aside(&mut self, rng: &mut impl Rng) -> (Vec<Card>, Vec<Spare>) {
        let (mut cards, mut spares) = (Vec::new(), Vec::new());
        for index in 0..self.pools.len() {
            let pool = self.pools[index].0;
            let mut queues = Queues::longest_unseen(self.left_in(index), rng);
            let wanted = (0..SPARES * self.seats_of(pool).len()).flat_map(|_| LEVELS);
            for (wanted, candidate) in wanted.map_while(|level| Some((level, queues.take(level)?)))
            {
                let level = candidate.question.level.unwrap_or(wanted);
                spares.push(Spare {
                    card: cards.len(),
                    pool,
                    level,
                });
                cards.push(shuffled(candidate, rng));
                self.taken.insert(candidate.fingerprint);
            }
        }
        (cards, spares)
    }

    fn left_in(&self, index: usize) -> Vec<Candidate<'q>> {
        let candidates = self.pools[index].1.iter().copied();
        candidates
            .filter(|one| !self.taken.contains(&one.fingerprint))
            .collect()
    }
}
