//! How an action turns one state of a game into the next.

use std::time::Duration;

use rand::Rng;

use crate::action::require;
use crate::countdown::{Countdown, GRACE, PRESENTATION};
use crate::dilemma::Dilemma;
use crate::lifeline::{EXTRA_TIME, Help};
use crate::{
    Action, Ending, Game, Letter, Lifeline, MissRule, Moment, Refusal, Reply, WalkAway, audience,
    friend,
};

impl Game {
    /// The game after `action`, which was meant for [`Game::turn`] `turn`.
    pub fn step(
        &self,
        turn: usize,
        action: Action,
        now: Moment,
        rng: &mut impl Rng,
    ) -> Result<Game, Refusal> {
        let countdown = self.progress.countdown;
        let time_is_up = countdown.is_some_and(|countdown| now >= countdown.deadline());
        require(self.ending().is_none(), Refusal::GameOver)?;
        require(turn == self.turn(), Refusal::OtherQuestion)?;
        require(!time_is_up || action == Action::TimeOut, Refusal::TimeIsUp)?;

        let mut next = self.clone();
        match action {
            Action::Presenting => next.hold_clock(now)?,
            Action::Shown => next.start_clock(now)?,
            Action::Answer { letter } => next.choose(letter, now)?,
            Action::Confirm => {
                let letter = next.take_chosen()?;
                next.answer(letter, now);
            }
            Action::Reconsider => _ = next.take_chosen()?,
            Action::Lifeline { lifeline } => next.use_lifeline(lifeline, now, rng)?,
            Action::Continue => {
                require(self.reply().is_some(), Refusal::NotAnswered)?;
                next.progress.index += 1;
                next.open_question(now);
            }
            Action::WalkAway | Action::Abandon if self.can_walk_away() => {
                next.leave(Ending::WalkedAway, now);
            }
            Action::WalkAway => return Err(Refusal::CannotWalkAway),
            Action::Abandon => next.leave(Ending::Abandoned, now),
            Action::TimeOut => {
                require(time_is_up, Refusal::TimeIsNotUp)?;
                next.time_out();
            }
        }
        Ok(next)
    }

    pub fn can_walk_away(&self) -> bool {
        self.ending().is_none()
            && match self.rules().walk_away {
                WalkAway::Never => false,
                WalkAway::AfterRightAnswer => self.reply() == Some(Reply::Right),
                WalkAway::AnyTime => true,
            }
    }

    pub(crate) fn check_lifeline(&self, lifeline: Lifeline) -> Result<(), Refusal> {
        let has_spare = self.setup.deck.slots[self.progress.index].spare.is_some();
        require(
            self.rules().lifelines.contains(&lifeline),
            Refusal::NoSuchLifeline,
        )?;
        require(
            !self.progress.used.contains(&lifeline),
            Refusal::LifelineUsed,
        )?;
        self.require_open()?;
        match lifeline {
            Lifeline::Swap => require(has_spare, Refusal::NoSpareQuestion),
            Lifeline::Fifty => {
                require(self.card().question.has(Letter::C), Refusal::OnlyTwoAnswers)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn open_question(&mut self, now: Moment) {
        let seconds = self.rules().seconds;
        self.progress.help = Help::default();
        self.progress.countdown = seconds.map(|seconds| Countdown::drawn_at(now, seconds));
        (self.drawn_at, self.shown_at) = (Some(now), None);
    }

    pub(super) fn time_out(&mut self) {
        let allowed = self.progress.countdown.map(Countdown::allowed);
        self.settle(Reply::TimedOut, allowed);
    }

    fn time_taken(&self, now: Moment) -> Option<Duration> {
        now.checked_sub(self.shown_at.or(self.drawn_at)?)
    }

    /// Closes the open question, and with it the game if the reply ends it.
    pub(super) fn settle(&mut self, reply: Reply, taken: Option<Duration>) {
        let times = &mut self.progress.times;
        times.resize(self.progress.replies.len(), None);
        times.push(taken.and_then(|taken| taken.as_millis().try_into().ok()));
        self.progress.replies.push(reply);
        self.progress.chosen = None;
        self.progress.countdown = None;
        let miss_ends_game = self.rules().miss != MissRule::PlayOn;
        self.progress.ending = match reply {
            Reply::Wrong(_) if miss_ends_game => Some(Ending::Missed),
            Reply::TimedOut if miss_ends_game => Some(Ending::TimedOut),
            _ if self.right_answers() == self.length() => Some(Ending::Won),
            _ if self.reached() == self.length() => Some(Ending::Completed),
            _ => None,
        };
    }

    fn hold_clock(&mut self, now: Moment) -> Result<(), Refusal> {
        self.require_open()?;
        require(self.can_hold_clock(), Refusal::NoPause)?;
        if let Some(countdown) = &mut self.progress.countdown {
            countdown.wait_for_presentation(now);
        }
        // Nor does the presentation count in the time that an answer took.
        if let Some(drawn) = self.drawn_at.as_mut().filter(|drawn| **drawn <= now) {
            *drawn += PRESENTATION;
        }
        Ok(())
    }

    fn start_clock(&mut self, now: Moment) -> Result<(), Refusal> {
        self.require_open()?;
        if let Some(countdown) = &mut self.progress.countdown {
            countdown.start(now);
        }
        let latest = self.drawn_at.map(|drawn| drawn + GRACE);
        self.shown_at = self.shown_at.or(latest.map(|latest| latest.min(now)));
        Ok(())
    }

    fn choose(&mut self, letter: Letter, now: Moment) -> Result<(), Refusal> {
        self.require_open()?;
        require(self.card().question.has(letter), Refusal::NoSuchAnswer)?;
        require(
            !self.progress.help.removed.contains(&letter),
            Refusal::AnswerRemoved,
        )?;
        if self.rules().confirm_answers {
            self.progress.chosen = Some(letter);
        } else {
            self.answer(letter, now);
        }
        Ok(())
    }

    fn take_chosen(&mut self) -> Result<Letter, Refusal> {
        self.progress.chosen.take().ok_or(Refusal::NothingChosen)
    }

    fn answer(&mut self, letter: Letter, now: Moment) {
        let is_right = letter == self.card().question.answer;
        let reply = if is_right {
            Reply::Right
        } else {
            Reply::Wrong(letter)
        };
        self.settle(reply, self.time_taken(now));
    }

    fn leave(&mut self, ending: Ending, now: Moment) {
        if self.reply().is_none() {
            self.settle(Reply::Unanswered, self.time_taken(now));
        }
        self.progress.ending = Some(ending);
    }

    fn use_lifeline(
        &mut self,
        lifeline: Lifeline,
        now: Moment,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        self.check_lifeline(lifeline)?;
        let (dilemma, turn) = (self.dilemma(), self.turn());
        let progress = &mut self.progress;
        let card = self.setup.deck.card(progress.index, progress.swapped_at);
        progress.used.push(lifeline);
        progress.helped.push((turn, lifeline));
        // Asking for help takes back an answer that was not yet final.
        progress.chosen = None;
        match lifeline {
            Lifeline::Fifty => progress.help.leave_two(&card.question, rng),
            Lifeline::Friend => progress.help.friend = Some(friend::call(&dilemma, rng)),
            Lifeline::Audience => progress.help.audience = Some(audience::poll(&dilemma, rng)),
            Lifeline::Time => {
                let countdown = progress.countdown.as_mut();
                countdown.ok_or(Refusal::NoSuchLifeline)?.extend(EXTRA_TIME);
            }
            Lifeline::Swap => {
                progress.swapped_at = Some(progress.index);
                self.open_question(now);
            }
        }
        Ok(())
    }

    fn dilemma(&self) -> Dilemma {
        let question = &self.card().question;
        Dilemma {
            level: self.level(),
            right: question.answer,
            wrong: self.progress.help.wrong_answers(question),
            options: question.options.len(),
        }
    }

    fn require_open(&self) -> Result<(), Refusal> {
        require(self.reply().is_none(), Refusal::AlreadyAnswered)
    }
}
