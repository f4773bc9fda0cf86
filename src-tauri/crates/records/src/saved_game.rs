//! The game in progress, and its passage to the ranking.

use std::time::SystemTime;

use rules::{Game, Purpose};

use crate::answers::{self, Answerer};
use crate::progress::achievements;
use crate::snapshots::Snapshots;
use crate::{Records, RecordsError, marks, ranking};

const SAVED: Snapshots = Snapshots {
    setups: "saved_games",
    progresses: "saved_progress",
    version: 1,
};

impl Records {
    /// Stores a game after a step, with its answers. One that is over moves to the ranking in the
    /// same transaction, so no crash can lose it, count it twice or take back its last answer.
    pub fn save(&mut self, game: &Game, now: SystemTime) -> Result<(), RecordsError> {
        let who = Answerer {
            game: &game.setup().id,
            seat: 0,
            player: &game.setup().player,
        };
        self.claim(who.game);
        let transaction = self.connection.transaction()?;
        for answer in game.answers_after(answers::last_turn(&transaction, who.game)?) {
            answers::store(&transaction, &who, &answer, now)?;
        }
        achievements::award(&transaction, game, now)?;
        if game.setup().purpose != Purpose::Practice {
            marks::mark_shown(&transaction, game.card())?;
        }
        if game.ending().is_some() {
            ranking::insert(&transaction, game, now)?;
            SAVED.delete(&transaction, who.game)?;
        } else {
            SAVED.write(&transaction, who.game, game.setup(), game.progress())?;
        }
        transaction.commit()?;
        if game.ending().is_some() {
            self.claims.release(who.game);
        }
        Ok(())
    }

    /// The newest saved game that no other process is playing. If its clock was running it has
    /// timed out, and may be over: the caller saves it again.
    pub fn saved_game(&mut self) -> Result<Option<Game>, RecordsError> {
        SAVED.claim_newest(self, Game::resume)
    }
}
