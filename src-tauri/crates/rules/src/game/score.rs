//! What a game has won, and what it stands to.

use crate::{Ending, Game, Reply, Stakes};

impl Game {
    /// The points or prize held now, or taken home if the game is over.
    pub fn score(&self) -> i64 {
        match self.ending() {
            Some(Ending::Missed | Ending::TimedOut | Ending::Abandoned) => self.score_after_miss(),
            _ => self.less_spent(self.won()),
        }
    }

    /// After a right answer to the open question, or else to the next.
    pub(crate) fn score_if_right(&self) -> i64 {
        let prize = match &self.rules().stakes {
            Stakes::Rising => self.won() + Stakes::Rising.prize(self.settled() + 1),
            stakes => stakes.prize(self.right_answers() + 1),
        };
        self.less_spent(prize)
    }

    pub(crate) fn score_after_miss(&self) -> i64 {
        let prize = match self.rules().stakes {
            Stakes::Rising => self.won(),
            _ => self.rules().prize_after_miss(self.right_answers()),
        };
        self.less_spent(prize)
    }

    fn less_spent(&self, prize: i64) -> i64 {
        let left = prize - self.spent();
        if self.rules().no_debts {
            left.max(0)
        } else {
            left
        }
    }

    pub(crate) fn spent(&self) -> i64 {
        self.rules().lifeline_cost * self.progress.used.len() as i64
    }

    fn won(&self) -> i64 {
        let stakes = &self.rules().stakes;
        if *stakes != Stakes::Rising {
            return stakes.prize(self.right_answers());
        }
        let right = (1..)
            .zip(&self.progress.replies)
            .filter(|(_, reply)| **reply == Reply::Right);
        right.map(|(number, _)| stakes.prize(number)).sum()
    }
}
