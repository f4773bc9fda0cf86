//! Dealing a game's deck from the chosen packs.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::deck::Slot;
use crate::{Card, Deck, Fingerprint, LEVELS, Letter, Question, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// At random within each level, easiest level first.
    ByLevel,
    /// As the pack lists them, so that two classes get the same quiz.
    AsInPack,
}

/// A question that may be drawn.
#[derive(Clone, Copy, Debug)]
pub struct Candidate<'a> {
    pub pack: &'a str,
    pub question: &'a Question,
    pub fingerprint: Fingerprint,
    /// Larger is more recent; none if it has never been shown.
    pub last_shown: Option<i64>,
}

impl<'a> Candidate<'a> {
    pub fn unseen(pack: &'a str, question: &'a Question) -> Candidate<'a> {
        Candidate {
            pack,
            question,
            fingerprint: question.fingerprint(),
            last_shown: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_words())]
pub struct TooFewQuestions {
    pub available: usize,
    pub needed: usize,
}

impl TooFewQuestions {
    fn in_words(&self) -> String {
        let needed = self.needed;
        match self.available {
            0 => "No hay preguntas que jugar. Elige otro paquete u otras categorías.".to_owned(),
            1 => format!("Solo hay una pregunta y este modo necesita {needed}."),
            count => format!("Solo hay {count} preguntas y este modo necesita {needed}."),
        }
    }
}

impl Rules {
    /// The length of a game over so many questions.
    pub fn length_over(&self, available: usize) -> Result<usize, TooFewQuestions> {
        let needed = self.length.unwrap_or(available).max(1);
        if available < needed {
            return Err(TooFewQuestions { available, needed });
        }
        Ok(needed)
    }
}

/// Keeps the first of each question, since a pack may be played beside its own copy.
pub fn distinct<'a>(candidates: impl IntoIterator<Item = Candidate<'a>>) -> Vec<Candidate<'a>> {
    let mut kept: Vec<Candidate> = Vec::new();
    let mut places = HashMap::new();
    for candidate in candidates {
        match places.entry(candidate.fingerprint) {
            Entry::Vacant(place) => {
                place.insert(kept.len());
                kept.push(candidate);
            }
            Entry::Occupied(place) => {
                let first = &mut kept[*place.get()];
                first.last_shown = first.last_shown.max(candidate.last_shown);
            }
        }
    }
    kept
}

pub fn deal<'a>(
    rules: &Rules,
    candidates: impl IntoIterator<Item = Candidate<'a>>,
    rng: &mut impl Rng,
) -> Result<Deck, TooFewQuestions> {
    let mut candidates = distinct(candidates);
    let length = rules.length_over(candidates.len())?;
    let levels = (0..length).map(|index| rules.difficulty.level(index, length));

    let (dealt, left): (Vec<_>, _) = match rules.order {
        Order::AsInPack => {
            let left = Queues::new(candidates.split_off(length));
            (levels.zip(candidates).collect(), left)
        }
        Order::ByLevel => {
            let mut queues = Queues::longest_unseen(candidates, rng);
            let dealt = levels.filter_map(|level| Some((level, queues.take(level)?)));
            (dealt.collect(), queues)
        }
    };

    let slots = dealt.into_iter().map(|(level, candidate)| Slot {
        level,
        card: shuffled(candidate, rng),
        spare: left
            .peek(candidate.question.level.unwrap_or(level))
            .map(|spare| shuffled(spare, rng)),
    });
    Ok(Deck {
        order: rules.order,
        slots: slots.collect(),
    })
}

pub(crate) fn shuffled(candidate: Candidate, rng: &mut impl Rng) -> Card {
    let mut sources: Vec<Letter> = candidate.question.letters().collect();
    if !candidate.question.keep_order {
        sources.shuffle(rng);
    }
    arranged(candidate, sources)
}

/// With its options in the order of `sources`, unless they must keep their own.
pub(crate) fn arranged(candidate: Candidate, mut sources: Vec<Letter>) -> Card {
    let original = candidate.question;
    if original.keep_order {
        sources.sort_unstable();
    }
    let answer = original
        .letters()
        .find(|letter| sources[letter.index()] == original.answer);
    Card {
        pack: candidate.pack.to_owned(),
        question: Question {
            options: sources
                .iter()
                .map(|&source| original.option(source).to_owned())
                .collect(),
            answer: answer.unwrap_or(original.answer),
            ..original.clone()
        },
    }
}

/// The candidates of each level, or of none, each with its place in the order of preference.
pub(crate) struct Queues<'a>(HashMap<Option<u8>, VecDeque<(usize, Candidate<'a>)>>);

impl<'a> Queues<'a> {
    /// Never shown first, at random; then whichever has waited longest.
    pub fn longest_unseen(mut candidates: Vec<Candidate<'a>>, rng: &mut impl Rng) -> Queues<'a> {
        candidates.shuffle(rng);
        candidates.sort_by_key(|candidate| candidate.last_shown);
        Queues::new(candidates)
    }

    fn new(preferred_first: Vec<Candidate<'a>>) -> Queues<'a> {
        let mut queues: HashMap<_, VecDeque<_>> = HashMap::new();
        for (place, candidate) in preferred_first.into_iter().enumerate() {
            let level = candidate
                .question
                .level
                .filter(|level| LEVELS.contains(level));
            queues
                .entry(level)
                .or_default()
                .push_back((place, candidate));
        }
        Queues(queues)
    }

    /// The nearest level that has a question left, the easier on a tie. Questions with no
    /// level count as being of the level wanted.
    fn nearest(&self, wanted: u8) -> Option<Option<u8>> {
        let fronts = self.0.iter().filter_map(|(&queue, waiting)| {
            let level = queue.unwrap_or(wanted);
            Some(((level.abs_diff(wanted), level, waiting.front()?.0), queue))
        });
        fronts.min().map(|(_, queue)| queue)
    }

    fn peek(&self, wanted: u8) -> Option<Candidate<'a>> {
        Some(self.0.get(&self.nearest(wanted)?)?.front()?.1)
    }

    pub fn take(&mut self, wanted: u8) -> Option<Candidate<'a>> {
        let queue = self.nearest(wanted)?;
        Some(self.0.get_mut(&queue)?.pop_front()?.1)
    }
}
