//! Which achievements a step of a game has earned.

use std::collections::HashSet;

use crate::lifeline::EXTRA_TIME;
use crate::{
    Achievement, Answer, Difficulty, Ending, Game, LEVELS, Lifeline, Mode, Purpose, Verdict,
};

const QUICK_ANSWERS: usize = 5;
const QUICK_MILLISECONDS: u32 = 4000;
const LAST_MILLISECONDS: u32 = 2000;
const CATEGORIES: usize = 8;
const DARING_LOSS: i64 = 30_000;
const TIMELY_PRIZE: i64 = 50_000;
const LESSON_LENGTH: usize = 5;
const HARD_LENGTH: usize = 10;

impl Game {
    /// Ask after every step: the advice that a question was given is gone with the next one.
    pub fn achievements(&self) -> impl Iterator<Item = Achievement> {
        let hit = self.answers_after(self.turn() - 1).find(is_right);
        let is_earned = move |&one: &Achievement| {
            hit.as_ref().is_some_and(|hit| self.hit_earns(hit, one))
                || self.ending().is_some_and(|end| self.end_earns(end, one))
        };
        Achievement::ALL.into_iter().filter(is_earned)
    }

    fn hit_earns(&self, hit: &Answer, achievement: Achievement) -> bool {
        let (rules, is_unaided) = (self.rules(), hit.lifelines.is_empty());
        // A ladder that the player wrote proves nothing.
        let is_ranked = self.setup().mode.is_ranked();
        match achievement {
            Achievement::SafetyNet => is_ranked && rules.stakes.is_net(hit.number),
            Achievement::Lightning => {
                let latest = self.answers_after(hit.turn.saturating_sub(QUICK_ANSWERS));
                let is_quick = |one: &Answer| {
                    one.milliseconds
                        .is_some_and(|taken| taken < QUICK_MILLISECONDS)
                };
                latest.filter(is_right).filter(is_quick).count() == QUICK_ANSWERS
            }
            Achievement::LastSecond => self
                .milliseconds_to_spare(hit)
                .is_some_and(|spare| spare <= LAST_MILLISECONDS),
            Achievement::OwnMind => self.was_misadvised(),
            Achievement::TopLevel => is_unaided && hit.card.question.level == Some(*LEVELS.end()),
            Achievement::AllOrNothing => {
                let before = hit.number - 1;
                let at_stake = rules.stakes.prize(before) - rules.prize_after_miss(before);
                is_ranked && is_unaided && at_stake >= DARING_LOSS
            }
            _ => false,
        }
    }

    fn end_earns(&self, ending: Ending, achievement: Achievement) -> bool {
        let (setup, is_won) = (self.setup(), ending == Ending::Won);
        match achievement {
            Achievement::AllRounder => {
                let hits = self.answers().filter(is_right);
                let categories = hits.filter_map(|hit| hit.card.question.category.as_ref());
                categories.collect::<HashSet<_>>().len() >= CATEGORIES
            }
            Achievement::TimelyExit => {
                ending == Ending::WalkedAway
                    && setup.mode.is_ranked()
                    && self.score() >= TIMELY_PRIZE
            }
            _ if !is_won => false,
            Achievement::Lesson => {
                setup.purpose == Purpose::Practice && self.length() >= LESSON_LENGTH
            }
            Achievement::PerfectDay => matches!(setup.purpose, Purpose::Challenge { .. }),
            Achievement::HardWay => {
                setup.rules.difficulty == Difficulty::Hard && self.length() >= HARD_LENGTH
            }
            Achievement::Thousand => setup.mode == Mode::Contrarreloj && self.spent() == 0,
            Achievement::Escalera => setup.mode == Mode::Escalera,
            Achievement::Tele => setup.mode == Mode::Tele,
            Achievement::Millon => setup.mode == Mode::Millon,
            _ => false,
        }
    }

    fn milliseconds_to_spare(&self, hit: &Answer) -> Option<u32> {
        let is_extended = hit.lifelines.contains(&Lifeline::Time);
        let extra = if is_extended {
            EXTRA_TIME.as_millis() as u32
        } else {
            0
        };
        Some((self.rules().seconds? * 1000 + extra).saturating_sub(hit.milliseconds?))
    }

    /// Whether the friend or the audience pointed to a wrong answer that could still be picked.
    fn was_misadvised(&self) -> bool {
        let (help, question) = (&self.progress().help, &self.card().question);
        help.wrong_answers(question).into_iter().any(|wrong| {
            let (friend, audience) = (help.friend.as_ref(), help.audience.as_ref());
            friend.is_some_and(|advice| advice.suggestion == wrong)
                || audience.is_some_and(|shares| {
                    shares.get(wrong.index()) > shares.get(question.answer.index())
                })
        })
    }
}

fn is_right(answer: &Answer) -> bool {
    answer.verdict == Verdict::Right
}
