//! How El programa begins, and how each contestant's game is dealt.

use std::collections::BTreeSet;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::{Log, OrderingQuestion, Phase, Programme, Shuffled};
use crate::deck::Slot;
use crate::draw::{Queues, shuffled};
use crate::together::reserve::{Reserve, Spare};
use crate::together::{Match, MatchSetup, Play, Seat, Table};
use crate::{
    Candidate, Deck, Difficulty, Game, Mode, Order, PackRef, PlayerName, Purpose, Refusal, Setup,
    TooFewQuestions, distinct,
};

/// Questions are set aside for so many whole games. Few last that long, so they serve many more.
const WHOLE_GAMES: usize = 20;
/// After so many races, their questions come round again.
const RACES: usize = 80;

impl Match {
    /// `names` are those of the seats with no device, which can be given the chair.
    pub fn programme(
        id: String,
        packs: Vec<PackRef>,
        names: Vec<PlayerName>,
        candidates: Vec<Candidate>,
        orderings: &[OrderingQuestion],
        rng: &mut impl Rng,
    ) -> Result<Match, TooFewQuestions> {
        let (rules, candidates) = (Mode::Tele.rules().unwrap_or_default(), distinct(candidates));
        let length = rules.length_over(candidates.len())?;
        let mut queues = Queues::longest_unseen(candidates, rng);
        let wanted = (0..WHOLE_GAMES).flat_map(|_| levels(length));
        let (mut cards, mut spares) = (Vec::new(), Vec::new());
        for (wanted, candidate) in wanted.map_while(|level| Some((level, queues.take(level)?))) {
            spares.push(Spare {
                card: cards.len(),
                pool: 0,
                level: candidate.question.level.unwrap_or(wanted),
            });
            cards.push(shuffled(candidate, rng));
        }
        let drawn: Vec<_> = orderings.sample(rng, RACES).collect();
        let races = drawn.into_iter().map(|one| Shuffled::of(one, rng));
        let setup = MatchSetup {
            races: races.collect(),
            ..MatchSetup::new(id, packs, cards)
        };
        let programme = Programme {
            rules,
            reserve: Reserve {
                pools: Vec::new(),
                spares,
            },
            races: 0,
            sat: BTreeSet::new(),
            log: Log::default(),
            serial: 0,
            phase: Phase::Interval,
        };
        Ok(Match::new(
            setup,
            names.into_iter().map(Seat::new),
            Play::Programme(Box::new(programme)),
        ))
    }
}

impl Programme {
    pub(super) fn can_seat_another(&self) -> bool {
        self.reserve.spares.len() >= self.length()
    }

    /// Its cards are only a forecast: each is taken from the reserve when it is reached, so that
    /// those of a game that ends early are left for the next.
    pub(super) fn game_for(&self, seat: usize, table: Table) -> Result<Game, Refusal> {
        let mut forecast = self.reserve.clone();
        let slots = levels(self.length()).map(|level| {
            Some(Slot {
                level,
                card: table.cards[forecast.take(seat, level)?].clone(),
                spare: None,
            })
        });
        let slots = slots.collect::<Option<_>>();
        let setup = Setup {
            id: String::new(),
            player: table.seats[seat].name.clone(),
            mode: Mode::Tele,
            purpose: Purpose::Contest,
            rules: self.rules.clone(),
            packs: Vec::new(),
            deck: Deck {
                order: Order::AsInPack,
                slots: slots.ok_or(Refusal::OutOfQuestions)?,
            },
        };
        Ok(Game::new(setup, table.now))
    }

    fn length(&self) -> usize {
        self.rules.length.unwrap_or(1)
    }
}

fn levels(length: usize) -> impl Iterator<Item = u8> {
    (0..length).map(move |index| Difficulty::Normal.level(index, length))
}
