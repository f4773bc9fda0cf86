//! El programa on each phone: what that seat may do, and what it sees.

use rand::Rng;

use super::chair::{Chair, ChairPhase};
use super::log::audience_points;
use super::race::Race;
use super::{Phase, Programme};
use crate::action::require;
use crate::together::phone::SeatName;
use crate::together::{MatchCue, PhoneAction, PhonePart, PhoneView, Table};
use crate::view::Reveal;
use crate::{Action, Lifeline, Refusal, Verdict};

impl Programme {
    pub fn hear(
        &mut self,
        seat: usize,
        action: &PhoneAction,
        table: Table,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        let competes = self.competes(seat, table);
        match (action, &mut self.phase) {
            (_, Phase::Chair(chair)) if chair.seat == seat => {
                return self.step(&from_the_chair(action)?, table, rng);
            }
            (PhoneAction::Order { order }, Phase::Race(race)) => {
                require(competes, Refusal::HasSat)?;
                race.enter(seat, order, table.now)?;
            }
            (&PhoneAction::Answer { letter }, Phase::Chair(chair)) => {
                chair.cast(seat, letter, table.now)?;
            }
            (&PhoneAction::Advise { letter, confidence }, Phase::Chair(chair)) => {
                chair.advise(seat, (letter, confidence), table, rng)?;
            }
            _ => return Err(Refusal::NotNow),
        }
        self.close_if_all_answered(table);
        Ok(())
    }

    pub fn fill_phone(&self, view: &mut PhoneView, seat: usize, table: Table) {
        view.score = self.log.in_the_audience(seat).score;
        view.part = Some(match &self.phase {
            Phase::Interval | Phase::Over => PhonePart::Resting {
                prize: self
                    .log
                    .has_sat(seat)
                    .then(|| self.log.in_the_chair(seat).score),
                unit: self.unit().to_owned(),
            },
            Phase::Race(race) => race.fill_phone(view, seat, self.competes(seat, table), table),
            Phase::Chair(chair) => {
                (view.number, view.length) = (chair.game.reached(), chair.game.length());
                view.entering = chair.phase == ChairPhase::Asking && chair.game.is_entering();
                if chair.seat == seat {
                    chair.fill_contestants_phone(view, table)
                } else {
                    chair.fill_audiences_phone(view, seat, table)
                }
            }
        });
    }
}

/// The pace stays with the host: a phone can neither skip the suspense nor go on.
fn from_the_chair(action: &PhoneAction) -> Result<MatchCue, Refusal> {
    Ok(MatchCue::Play(match *action {
        PhoneAction::Answer { letter } => Action::Answer { letter },
        PhoneAction::Lifeline { lifeline } => Action::Lifeline { lifeline },
        PhoneAction::Confirm => Action::Confirm,
        PhoneAction::Reconsider => Action::Reconsider,
        PhoneAction::WalkAway => Action::WalkAway,
        PhoneAction::Call { seat } => return Ok(MatchCue::Call { seat }),
        PhoneAction::Order { .. } | PhoneAction::Advise { .. } => return Err(Refusal::NotNow),
    }))
}

impl Race {
    fn fill_phone(
        &self,
        view: &mut PhoneView,
        seat: usize,
        competes: bool,
        table: Table,
    ) -> PhonePart {
        let (shuffled, entry) = (self.question(table), self.entry_of(seat));
        let order = entry.map(|entry| entry.order.clone());
        view.show(shuffled.board());
        if self.countdown.is_some() {
            view.can_answer = competes && entry.is_none();
            return PhonePart::Racing { competes, order };
        }
        let verdict = match &order {
            None => Verdict::Unanswered,
            Some(order) if *order == shuffled.right_order => Verdict::Right,
            Some(_) => Verdict::Wrong,
        };
        view.reveal(Reveal::of(&shuffled.question, verdict), 0);
        let winner = self.winner(table);
        PhonePart::Raced {
            right_order: shuffled.right_order.clone(),
            order,
            milliseconds: entry.map(|entry| entry.milliseconds),
            winner: winner.map(|winner| table.name(winner).to_owned()),
            has_won: winner == Some(seat),
        }
    }
}

impl Chair {
    fn fill_contestants_phone(&self, view: &mut PhoneView, table: Table) -> PhonePart {
        let game = self.game_view(table);
        view.chosen = self.game.given().or(game.chosen());
        view.show(game.board);
        view.can_answer = self.phase == ChairPhase::Asking;
        view.lifelines = game.lifelines;
        if let Some(reveal) = game.reveal {
            view.reveal(reveal, 0);
        }
        let friends = self.round.asked().map(|seat| SeatName {
            seat,
            name: table.name(seat).to_owned(),
        });
        PhonePart::Contestant {
            prize: game.score,
            unit: game.unit,
            outlook: game.outlook,
            friends: (self.phase == ChairPhase::Dialling).then(|| friends.collect()),
            awaiting: match self.phase {
                ChairPhase::Poll(_) => Some(Lifeline::Audience),
                ChairPhase::Call { .. } => Some(Lifeline::Friend),
                _ => None,
            },
            advice: game.friend,
            audience: game.audience,
            given_back: self.given_back,
        }
    }

    /// It has every answer even after the contestant's 50 %, which would tell of the right one.
    fn fill_audiences_phone(&self, view: &mut PhoneView, seat: usize, table: Table) -> PhonePart {
        let (round, question) = (&self.round, &self.game.card().question);
        let is_revealed = self.phase == ChairPhase::Verdict;
        view.show(round.board_for(seat, question, is_revealed));
        view.chosen = round.letter_of(seat);
        view.can_answer = view.chosen.is_none() && self.takes_ballots();
        if is_revealed {
            let reveal = Reveal::of(question, round.verdict(seat, question));
            view.reveal(reveal, audience_points(round, seat, question));
        }
        PhonePart::Audience {
            contestant: table.name(self.seat).to_owned(),
            is_polled: matches!(self.phase, ChairPhase::Poll(_)),
            is_called: self.friend() == Some(seat),
        }
    }
}
