//! What a match may do to a seat's game, which a player alone never can.

use std::sync::Arc;
use std::time::Duration;

use crate::deck::Slot;
use crate::lifeline::Help;
use crate::{Advice, Card, Deck, Game, Letter, Moment, Order, Reply, Rules, Setup, audience};

impl Game {
    /// How many of its questions have been settled.
    pub(crate) fn settled(&self) -> usize {
        self.progress.replies.len()
    }

    /// The level that the question on screen has, or else that its place asks for.
    pub(crate) fn level(&self) -> u8 {
        let slot = &self.setup.deck.slots[self.progress.index];
        self.card().question.level.unwrap_or(slot.level)
    }

    /// The level that a place in the game asks for.
    pub(crate) fn level_at(&self, index: usize) -> Option<u8> {
        Some(self.setup.deck.slots.get(index)?.level)
    }

    pub(crate) fn last_level(&self) -> u8 {
        self.setup.deck.slots.last().map_or(1, |slot| slot.level)
    }

    /// The card dealt for a place, unless the game is over.
    pub(crate) fn card_dealt_at(&self, index: usize) -> Option<&Card> {
        let slot = self.setup.deck.slots.get(index);
        slot.filter(|_| self.ending().is_none())
            .map(|slot| &slot.card)
    }

    pub(crate) fn letters_left(&self) -> impl Iterator<Item = Letter> {
        let letters = self.card().question.letters();
        letters.filter(|letter| !self.progress.help.removed.contains(letter))
    }

    /// At its first unsettled question, which waits for [`Game::ask`].
    pub(crate) fn moved_on(mut self) -> Game {
        (self.progress.index, self.progress.help) = (self.settled(), Help::default());
        self
    }

    /// Opens the question, with the card that a swap would bring.
    pub(crate) fn ask(&mut self, spare: Option<&Card>, now: Moment) {
        self.slot().spare = spare.cloned();
        self.open_question(now);
    }

    pub(crate) fn with_card(mut self, card: Card) -> Game {
        self.slot().card = card;
        self
    }

    /// A game of that one question, with this one's clock and no lifelines.
    pub(crate) fn tie_break(&self, card: Card) -> Game {
        let setup = Setup {
            rules: Rules {
                seconds: self.rules().seconds,
                lifelines: Vec::new(),
                ..Rules::rising(1)
            },
            deck: Deck {
                order: Order::AsInPack,
                slots: vec![Slot {
                    level: self.last_level(),
                    card,
                    spare: None,
                }],
            },
            ..Setup::clone(&self.setup)
        };
        Game::new(setup, Moment::ZERO)
    }

    /// Takes back whatever was answered: the question neither scores nor ends the game.
    pub(crate) fn annul(&mut self) {
        self.progress.replies.truncate(self.progress.index);
        self.settle(Reply::Annulled, None);
    }

    /// Gives back time during which the clock stood still.
    pub(crate) fn postpone(&mut self, lost: Duration) {
        if let Some(countdown) = &mut self.progress.countdown {
            countdown.postpone(lost);
        }
        for moment in [&mut self.drawn_at, &mut self.shown_at]
            .into_iter()
            .flatten()
        {
            *moment += lost;
        }
    }

    /// Puts a real vote in place of the audience's, if anyone voted.
    pub(crate) fn count_hands(&mut self, counts: &[u16]) {
        let left: Vec<_> = self.letters_left().collect();
        let votes = self.card().question.letters().map(|letter| {
            let count = counts
                .get(letter.index())
                .filter(|_| left.contains(&letter));
            count.map_or(0.0, |&count| f64::from(count))
        });
        let votes: Vec<_> = votes.collect();
        if votes.iter().any(|&vote| vote > 0.0) {
            self.progress.help.audience = Some(audience::percentages(&votes));
        }
    }

    /// Puts a real friend's words in place of the made-up one's.
    pub(crate) fn take_advice(&mut self, advice: Advice) {
        self.progress.help.friend = Some(advice);
    }

    fn slot(&mut self) -> &mut Slot {
        &mut Arc::make_mut(&mut self.setup).deck.slots[self.progress.index]
    }
}
