//! Todos a la vez: every seat answers the same question, and each question is a [`Round`].

mod rules;
mod step;
mod view;

use std::sync::Arc;

use rand::Rng;
use serde::{Deserialize, Serialize};

pub use self::rules::{AllAtOnceRules, POINTS_AT_ONCE};
pub use self::view::RoundView;
use super::round::Round;
use super::standings::Tally;
use super::{Match, MatchBeat, MatchCue, MatchSetup, Play, Seat, Table};
use crate::countdown::Countdown;
use crate::{Answer, Candidate, Card, Moment, PackRef, PlayerName, Rules, TooFewQuestions, deal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct AllAtOnce {
    rules: AllAtOnceRules,
    /// Shared, so that a ballot does not copy every earlier one.
    closed: Vec<Arc<Round>>,
    phase: Phase,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    Open(Open),
    Revealed,
    Standings,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Open {
    round: Round,
    /// Cards are marked once there is none.
    countdown: Option<Countdown>,
    #[serde(default)]
    since: Moment,
}

impl Match {
    pub fn all_at_once(
        id: String,
        packs: Vec<PackRef>,
        rules: AllAtOnceRules,
        names: Vec<PlayerName>,
        candidates: Vec<Candidate>,
        rng: &mut impl Rng,
    ) -> Result<Match, TooFewQuestions> {
        let as_a_game = Rules {
            length: rules.length,
            order: rules.order,
            ..Rules::default()
        };
        let slots = deal(&as_a_game, candidates, rng)?.slots;
        let cards = slots.into_iter().map(|slot| slot.card).collect();
        let play = Play::AllAtOnce(AllAtOnce {
            phase: rules.open(0..names.len(), Moment::ZERO),
            closed: Vec::new(),
            rules,
        });
        let seats = names.into_iter().map(Seat::new);
        Ok(Match::new(MatchSetup::new(id, packs, cards), seats, play))
    }
}

impl AllAtOnce {
    pub fn fits(&self, table: Table) -> bool {
        let mut asked = self.closed.iter().flat_map(|round| round.asked());
        (1..=table.cards.len()).contains(&self.number())
            && asked.all(|seat| seat < table.seats.len())
    }

    /// Two for each question, so that a doubled "Continuar" cannot skip the standings.
    pub fn turn(&self) -> usize {
        2 * self.number() - usize::from(self.phase != Phase::Standings)
    }

    pub fn beat(&self, table: Table) -> MatchBeat {
        match &self.phase {
            Phase::Open(open) if open.countdown.is_none() && table.has_cards() => {
                MatchBeat::Marking
            }
            Phase::Open(_) => MatchBeat::Question,
            Phase::Revealed => MatchBeat::Verdict,
            Phase::Standings => MatchBeat::Standings,
            Phase::Over => MatchBeat::Over,
        }
    }

    pub fn card<'a>(&self, cards: &'a [Card]) -> Option<&'a Card> {
        (self.phase != Phase::Over).then(|| &cards[self.number() - 1])
    }

    pub fn next_card<'a>(&self, cards: &'a [Card]) -> Option<&'a Card> {
        self.card(cards).and(cards.get(self.number()))
    }

    pub fn tally(&self, seat: usize, cards: &[Card]) -> Tally {
        let rounds = self.closed.iter().zip(cards);
        Tally::of(rounds.map(|(round, card)| self.rules.points(round, seat, &card.question)))
    }

    pub fn answers_of<'a>(&self, seat: usize, cards: &'a [Card]) -> Vec<Answer<'a>> {
        let rounds = (1..).zip(self.closed.iter().zip(cards));
        rounds
            .filter_map(|(number, (round, card))| round.answer_of(seat, number, card))
            .collect()
    }

    pub fn answers_from<'a>(&self, turn: usize, cards: &'a [Card]) -> Vec<(usize, Answer<'a>)> {
        let rounds = (1..)
            .zip(self.closed.iter().zip(cards))
            .skip(turn.saturating_sub(1));
        rounds
            .flat_map(|(number, (round, card))| round.answers(number, card))
            .collect()
    }

    pub fn next_wake(&self, now: Moment) -> Option<Moment> {
        Some(self.countdown()?.next_tick(now))
    }

    pub fn due(&self, now: Moment) -> Option<MatchCue> {
        (now >= self.countdown()?.deadline()).then_some(MatchCue::StopClock)
    }

    pub fn shows_standings(&self) -> bool {
        self.rules.standings
    }

    /// That of the question on stage, open or closed.
    fn round(&self) -> &Round {
        static NONE: Round = Round::EMPTY;
        match &self.phase {
            Phase::Open(open) => &open.round,
            _ => self.closed.last().map_or(&NONE, Arc::as_ref),
        }
    }

    /// Of the question on stage, from 1.
    fn number(&self) -> usize {
        match self.phase {
            Phase::Open(_) => self.closed.len() + 1,
            Phase::Over => self.closed.len().max(1),
            _ => self.closed.len(),
        }
    }

    pub fn countdown(&self) -> Option<Countdown> {
        match &self.phase {
            Phase::Open(open) => open.countdown,
            _ => None,
        }
    }
}
