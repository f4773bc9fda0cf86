//! How the host's cues and the room's ballots move a match in which all answer at once.

use std::sync::Arc;

use rand::Rng;

use super::{AllAtOnce, Phase};
use crate::action::require;
use crate::together::round::Ballot;
use crate::together::{MatchCue, PhoneAction, Table};
use crate::{Action, Letter, Lifeline, Refusal};

impl AllAtOnce {
    pub fn step(&mut self, cue: &MatchCue, table: Table) -> Result<(), Refusal> {
        let question = &table.cards[self.number() - 1].question;
        match (cue, &mut self.phase) {
            (MatchCue::End, _) => self.phase = Phase::Over,
            (&MatchCue::Remove { seat }, _) => self.do_without(seat),
            (MatchCue::Play(Action::Presenting), Phase::Open(open)) => {
                if let Some(countdown) = &mut open.countdown {
                    countdown.wait_for_presentation(table.now);
                }
            }
            (MatchCue::Play(Action::Shown), Phase::Open(open)) => {
                if let Some(countdown) = &mut open.countdown {
                    countdown.start(table.now);
                }
            }
            (MatchCue::StopClock, Phase::Open(open)) if table.has_cards() => open.countdown = None,
            (&MatchCue::Mark { seat, letter }, Phase::Open(open)) => {
                require(open.countdown.is_none(), Refusal::ClockIsRunning)?;
                require(!table.has_device(seat), Refusal::HasDevice)?;
                let ballot = letter.map(|letter| Ballot {
                    letter,
                    milliseconds: None,
                });
                open.round.cast(seat, ballot, question)?;
            }
            (MatchCue::StopClock | MatchCue::Reveal | MatchCue::Annul, Phase::Open(open)) => {
                open.round.annulled = *cue == MatchCue::Annul;
                self.close();
            }
            (MatchCue::Annul, Phase::Revealed | Phase::Standings) => {
                let last = self.closed.last_mut().filter(|round| !round.annulled);
                Arc::make_mut(last.ok_or(Refusal::NotNow)?).annulled = true;
            }
            (MatchCue::Play(Action::Continue), Phase::Revealed | Phase::Standings) => {
                self.go_on(table)
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    pub fn hear(
        &mut self,
        seat: usize,
        action: &PhoneAction,
        table: Table,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        let question = &table.cards[self.number() - 1].question;
        let (is_in_time, fifty) = (self.takes_ballots(table), self.check_fifty(seat, table));
        match (action, &mut self.phase) {
            (&PhoneAction::Answer { letter }, Phase::Open(open)) if is_in_time => {
                let since = open.countdown.map_or(open.since, |clock| clock.starts());
                let taken = table.now.saturating_sub(since);
                open.round.cast_once(seat, letter, taken, question)?;
                self.close_if_all_answered(table);
                Ok(())
            }
            // A double tap on the ballot that closed the question.
            (&PhoneAction::Answer { letter }, _) => require(
                self.round().letter_of(seat) == Some(letter),
                Refusal::TooLate,
            ),
            (&PhoneAction::Lifeline { lifeline }, Phase::Open(open)) => {
                require(lifeline == Lifeline::Fifty, Refusal::NoSuchLifeline)?;
                fifty.map(|()| open.round.leave_two(seat, question, rng))
            }
            _ => Err(Refusal::NotNow),
        }
    }

    pub fn admit(&mut self, seat: usize) {
        if let Phase::Open(open) = &mut self.phase {
            open.round.admit(seat);
        }
    }

    pub fn do_without(&mut self, seat: usize) {
        if let Phase::Open(open) = &mut self.phase {
            open.round.excuse(seat);
        }
    }

    /// Where there are cards, it is the host who closes.
    pub fn close_if_all_answered(&mut self, table: Table) {
        if let Phase::Open(open) = &self.phase
            && open.round.is_complete(|seat| table.is_connected(seat))
            && !table.has_cards()
        {
            self.close();
        }
    }

    /// Phones that return after a restart get the whole time again, since ballots that came after
    /// the last save are lost.
    pub fn restart_clock(&mut self, table: Table) {
        if let Phase::Open(open) = &mut self.phase
            && open.countdown.is_some()
        {
            open.countdown = self.rules.countdown(table.now);
        }
    }

    pub(super) fn takes_ballots(&self, table: Table) -> bool {
        match &self.phase {
            Phase::Open(open) => match open.countdown {
                Some(countdown) => table.now < countdown.deadline(),
                None => self.rules.seconds.is_none(),
            },
            _ => false,
        }
    }

    /// One spent on a question that was annulled is given back.
    pub(super) fn check_fifty(&self, seat: usize, table: Table) -> Result<(), Refusal> {
        let mut rounds = self.closed.iter().map(Arc::as_ref).chain([self.round()]);
        let is_used = rounds.any(|round| !round.annulled && round.was_halved_by(seat));
        require(!is_used, Refusal::LifelineUsed)?;
        require(self.takes_ballots(table), Refusal::TooLate)?;
        let is_unanswered = self.round().letter_of(seat).is_none();
        require(is_unanswered, Refusal::AlreadyAnswered)?;
        let question = &table.cards[self.number() - 1].question;
        require(question.has(Letter::C), Refusal::OnlyTwoAnswers)
    }

    fn close(&mut self) {
        if let Phase::Open(open) = std::mem::replace(&mut self.phase, Phase::Revealed) {
            self.closed.push(Arc::new(open.round));
        }
    }

    fn go_on(&mut self, table: Table) {
        self.phase = if self.closed.len() == table.cards.len() {
            Phase::Over
        } else if self.rules.standings && self.phase == Phase::Revealed {
            Phase::Standings
        } else {
            self.rules.open(table.present(), table.now)
        };
    }
}
