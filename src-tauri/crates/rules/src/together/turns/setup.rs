//! The rules of a match in turns, and how it begins.

use rand::Rng;

use super::dealer::{Dealer, Entrant, SeatShortage};
use super::{Log, Turns};
use crate::together::reserve::Reserve;
use crate::together::{Match, MatchSetup, Play, Seat};
use crate::{
    Candidate, Deck, Game, Lifeline, MissRule, Mode, Moment, Order, Pace, PackRef, Rules, Setup,
    Stakes,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnsRules {
    /// Those of each seat's game.
    pub game: Rules,
    /// Meant for rising rounds, where each question has a worth of its own.
    pub rebounds: bool,
    pub show_of_hands: bool,
}

impl Rules {
    /// A match's own rules: rounds that are worth more and more, and put nobody out.
    pub fn rising(rounds: usize) -> Rules {
        Rules {
            length: Some(rounds),
            seconds: None,
            stakes: Stakes::Rising,
            lifelines: vec![Lifeline::Fifty, Lifeline::Friend, Lifeline::Swap],
            lifeline_cost: 0,
            miss: MissRule::PlayOn,
            pace: Pace::Explained,
            ..Rules::default()
        }
    }
}

impl TurnsRules {
    fn for_seat(&self, seconds: Option<u32>) -> Rules {
        let mut rules = Rules {
            seconds,
            // The room wants to talk about each answer.
            pace: Pace::Explained,
            ..self.game.clone()
        };
        rules.lifelines = Lifeline::ALL
            .into_iter()
            .filter(|lifeline| match lifeline {
                Lifeline::Audience if self.show_of_hands => true,
                Lifeline::Time if seconds.is_none() => false,
                _ => self.game.lifelines.contains(lifeline),
            })
            .collect();
        rules
    }
}

impl Match {
    pub fn in_turns(
        id: String,
        packs: Vec<PackRef>,
        rules: &TurnsRules,
        entrants: Vec<Entrant>,
        pools: Vec<Vec<Candidate>>,
        rng: &mut impl Rng,
    ) -> Result<Match, SeatShortage> {
        let mut dealer = Dealer::new(&entrants, pools, rules.game.order);
        let hands = dealer.deal(
            rules.game.length.unwrap_or_else(|| dealer.most_rounds()),
            rng,
        )?;
        let (cards, spares) = dealer.set_aside(rng);
        let games = entrants.iter().zip(hands).map(|(entrant, slots)| {
            let setup = Setup {
                id: id.clone(),
                player: entrant.name.clone(),
                mode: Mode::Personalizada,
                purpose: Default::default(),
                rules: rules.for_seat(entrant.seconds),
                packs: Vec::new(),
                // A swap brings in its slot's spare, which the match chooses at each turn.
                deck: Deck {
                    order: Order::AsInPack,
                    slots,
                },
            };
            Game::new(setup, Moment::ZERO)
        });
        let mut turns = Turns {
            rebounds: rules.rebounds,
            show_of_hands: rules.show_of_hands,
            games: games.collect(),
            bonuses: vec![0; entrants.len()],
            reserve: Reserve {
                pools: entrants.iter().map(|entrant| entrant.pool).collect(),
                spares,
            },
            sudden_death: None,
            current: None,
            serial: 0,
            log: Log::default(),
        };
        if let Some(first) = turns.games.first() {
            turns.seat_for(0, first.clone());
        }
        let seats = entrants.into_iter().map(|entrant| Seat {
            read_aloud: entrant.read_aloud,
            ..Seat::new(entrant.name)
        });
        Ok(Match::new(
            MatchSetup::new(id, packs, cards),
            seats,
            Play::Turns(Box::new(turns)),
        ))
    }
}
