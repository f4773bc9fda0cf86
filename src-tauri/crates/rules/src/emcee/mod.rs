//! The show's presenter, who is only words. He is given the views that the room is given and
//! nothing else, so no line of his can tell of an answer that is not yet revealed.
//!
//! `alone` and `together` choose what there is to say, and `lines` has the ways of saying it.

mod alone;
mod lines;
mod remark;
mod together;

use std::collections::HashMap;

use rand::Rng;
use rand::seq::IteratorRandom;

use self::remark::Remark;
use crate::{Beat, GameView, Lifeline, MatchView};

/// A line is as good as new once so many others have been said, which is about an evening's worth.
const FORGOTTEN_AFTER: usize = 300;

#[derive(Debug, Default)]
pub struct Emcee {
    /// Each line that has been said, and how many had been said before it.
    said: HashMap<&'static str, usize>,
    count: usize,
    /// Asked again about the same moment, he repeats himself.
    last: Option<(Occasion, Option<String>)>,
}

/// What tells one moment from another.
#[derive(Debug, PartialEq)]
struct Occasion {
    /// The game, and the place in it.
    question: String,
    step: String,
    used: Vec<Lifeline>,
}

/// What has come since he last looked.
#[derive(Clone, Copy, PartialEq)]
enum News {
    Question,
    Help(Lifeline),
    Nothing,
}

impl Emcee {
    /// None where he has nothing to say.
    pub fn on_game(&mut self, game: &GameView, beat: Beat, rng: &mut impl Rng) -> Option<String> {
        let occasion = Occasion::of(game.id.clone(), format!("{beat:?}"), Some(game));
        let news = self.news_at(&occasion);
        self.answer(occasion, alone::remark(game, beat, news), rng)
    }

    pub fn on_match(&mut self, view: &MatchView, rng: &mut impl Rng) -> Option<String> {
        let step = format!("{} {:?}", view.turn, view.beat);
        let occasion = Occasion::of(view.id.clone(), step, view.game());
        let news = self.news_at(&occasion);
        self.answer(occasion, together::remark(view, news), rng)
    }

    fn news_at(&self, occasion: &Occasion) -> News {
        match &self.last {
            Some((before, _)) if before.question == occasion.question => {
                let mut new = occasion
                    .used
                    .iter()
                    .filter(|one| !before.used.contains(one));
                new.next().map_or(News::Nothing, |&one| News::Help(one))
            }
            _ => News::Question,
        }
    }

    fn answer(&mut self, occasion: Occasion, remark: Remark, rng: &mut impl Rng) -> Option<String> {
        if let Some((_, line)) = self.last.as_ref().filter(|(last, _)| *last == occasion) {
            return line.clone();
        }
        let line = self.choose(&remark, rng).map(|line| remark.worded(line));
        self.last = Some((occasion, line.clone()));
        line
    }

    /// A new line from the most telling group that has one. With none, he keeps quiet rather than
    /// repeat himself, unless the moment calls for words.
    fn choose(&mut self, remark: &Remark, rng: &mut impl Rng) -> Option<&'static str> {
        let is_new = |line: &&str| {
            let when = self.said.get(line);
            when.is_none_or(|when| self.count - when > FORGOTTEN_AFTER)
        };
        let groups = || remark.groups.iter().map(|lines| lines.iter().copied());
        let new = groups().find_map(|lines| lines.filter(is_new).choose(rng));
        let oldest = || groups().flatten().min_by_key(|line| self.said.get(line));
        let line = new.or_else(|| oldest().filter(|_| remark.is_owed))?;
        self.said.insert(line, self.count);
        self.count += 1;
        Some(line)
    }
}

impl Occasion {
    fn of(id: String, step: String, game: Option<&GameView>) -> Occasion {
        let lifelines = game.iter().flat_map(|game| &game.lifelines);
        let place = game.map(|game| (&game.id, game.number));
        let state = game.map(|game| (game.chosen(), game.reveal.as_ref().map(|one| one.verdict)));
        Occasion {
            question: format!("{id} {place:?}"),
            step: format!("{step} {state:?}"),
            used: lifelines
                .filter(|one| one.used)
                .map(|one| one.lifeline)
                .collect(),
        }
    }
}
