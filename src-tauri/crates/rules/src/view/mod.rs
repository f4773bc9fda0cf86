//! All that a screen may know of a game. The right answer is in it only once it is revealed.

mod board;
mod ladder;
mod outcome;
mod trees;

use markup::Markup;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::board::{AnswerState, AnswerView, BoardView};
pub(crate) use self::ladder::rungs_around;
pub use self::ladder::{RungState, RungView};
use self::outcome::Outcome;
pub use self::outcome::Reviewed;
pub use self::trees::QuestionMarkup;
use crate::{
    Advice, ClockView, Game, Letter, Lifeline, Mode, Moment, Pace, Purpose, Question, Refusal,
    Reply, Staging,
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct GameView {
    /// With `turn`, what an action must name.
    pub id: String,
    pub turn: usize,
    pub player: String,
    pub mode: Mode,
    pub purpose: Purpose,
    /// Of the mode, or of the purpose that takes its place.
    pub title: &'static str,
    pub pace: Pace,
    /// The question on screen, from 1.
    pub number: usize,
    pub length: usize,
    /// How far the stakes have risen, from 1 to 3, for the lights and the music.
    pub tension: u8,
    pub staging: Staging,
    /// Whether its entrance is still going on, which `shown` ends.
    pub entering: bool,
    /// Whether `presenting` would keep the clock from starting.
    pub clock_waits: bool,
    #[serde(flatten)]
    pub board: BoardView,
    pub clock: Option<ClockView>,
    pub lifelines: Vec<LifelineView>,
    pub lifeline_cost: i64,
    /// What the lifelines used so far have taken from the score.
    pub spent: i64,
    pub friend: Option<Advice>,
    /// A percentage for each answer.
    pub audience: Option<Vec<u8>>,
    pub score: i64,
    pub unit: String,
    pub ladder: Vec<RungView>,
    /// None once the game is over.
    pub outlook: Option<Outlook>,
    /// None while the question is open.
    pub reveal: Option<Reveal>,
    /// None until the game is over.
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LifelineView {
    pub lifeline: Lifeline,
    pub used: bool,
    pub usable: bool,
    /// Why it is of no use on this question, though it has not been spent.
    pub obstacle: Option<String>,
}

/// What the player would hold after each way of settling the open question, or the next one.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Outlook {
    pub if_right: i64,
    pub if_missed: i64,
    /// None when walking away is not allowed now.
    pub if_walking: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Reveal {
    pub verdict: Verdict,
    pub explanation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub explanation_markup: Option<Markup>,
    /// Whether this answer won a safety net.
    pub won_net: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Right,
    Wrong,
    TimedOut,
    Unanswered,
    /// Only in the review: the question that the swap lifeline took away.
    Swapped,
    /// By the host of a match.
    Annulled,
}

impl GameView {
    /// The answer that is lit, and has no verdict yet.
    pub(crate) fn chosen(&self) -> Option<Letter> {
        let mut answers = self.board.answers.iter();
        Some(answers.find(|one| one.state == AnswerState::Chosen)?.letter)
    }
}

impl LifelineView {
    /// From what would become of using it now.
    pub(crate) fn of(lifeline: Lifeline, check: Result<(), Refusal>) -> LifelineView {
        let obstacle = check.err().filter(|refusal| {
            matches!(
                refusal,
                Refusal::NoSpareQuestion | Refusal::OnlyTwoAnswers | Refusal::NobodyToAsk
            )
        });
        LifelineView {
            lifeline,
            used: check == Err(Refusal::LifelineUsed),
            usable: check.is_ok(),
            obstacle: obstacle.map(|refusal| refusal.to_string()),
        }
    }
}

impl Reveal {
    pub(crate) fn of(question: &Question, verdict: Verdict) -> Reveal {
        Reveal {
            verdict,
            explanation: question.explanation.clone(),
            explanation_markup: question.explanation_tree(),
            won_net: false,
        }
    }
}

impl From<Reply> for Verdict {
    fn from(reply: Reply) -> Verdict {
        match reply {
            Reply::Right => Verdict::Right,
            Reply::Wrong(_) => Verdict::Wrong,
            Reply::TimedOut => Verdict::TimedOut,
            Reply::Unanswered => Verdict::Unanswered,
            Reply::Annulled => Verdict::Annulled,
        }
    }
}

impl Game {
    pub fn view(&self, now: Moment) -> GameView {
        let (setup, progress, rules) = (self.setup(), self.progress(), self.rules());
        let question = &self.card().question;
        let lifelines = rules.lifelines.iter();
        let lifelines = lifelines.map(|&one| LifelineView::of(one, self.check_lifeline(one)));
        GameView {
            id: setup.id.clone(),
            turn: self.turn(),
            player: setup.player.as_str().to_owned(),
            mode: setup.mode,
            purpose: setup.purpose,
            title: setup.title(),
            pace: rules.pace,
            number: self.reached(),
            length: self.length(),
            tension: self.tension(),
            staging: self.staging(),
            entering: self.is_entering(),
            clock_waits: self.can_hold_clock(),
            board: BoardView::of(question, |letter| self.answer_state(letter)),
            clock: self.clock(now),
            lifelines: lifelines.collect(),
            lifeline_cost: rules.lifeline_cost,
            spent: self.spent(),
            friend: progress.help.friend.clone(),
            audience: progress.help.audience.clone(),
            score: self.score(),
            unit: rules.stakes.unit().to_owned(),
            ladder: self.ladder(),
            outlook: self.ending().is_none().then(|| Outlook {
                if_right: self.score_if_right(),
                if_missed: self.score_after_miss(),
                if_walking: self.can_walk_away().then(|| self.score()),
            }),
            reveal: self.reply().map(|reply| Reveal {
                won_net: reply == Reply::Right && rules.stakes.is_net(self.reached()),
                ..Reveal::of(question, reply.into())
            }),
            outcome: self.outcome(),
        }
    }

    fn answer_state(&self, letter: Letter) -> AnswerState {
        match self.reply() {
            // Its key may be what was wrong with it.
            Some(Reply::Annulled) => AnswerState::Open,
            Some(_) if letter == self.card().question.answer => AnswerState::Right,
            Some(Reply::Wrong(given)) if letter == given => AnswerState::Wrong,
            _ if self.progress().help.removed.contains(&letter) => AnswerState::Removed,
            _ if self.progress().chosen == Some(letter) => AnswerState::Chosen,
            _ => AnswerState::Open,
        }
    }
}
