//! The review of a game in the ranking, from the answers that it left.

use rules::{Answer, Card, Question, Reviewed, Verdict};

use crate::{Records, RecordsError};

impl Records {
    /// Empty for a game from before answers were kept, and none for one that is not there.
    pub fn review(&self, id: i64) -> Result<Option<Vec<Reviewed>>, RecordsError> {
        let game = "SELECT game FROM results WHERE id = ?";
        let Some(game) = self
            .select(game, [id], |row| row.get::<_, String>(0))?
            .pop()
        else {
            return Ok(None);
        };
        let sql = "SELECT pack, content, chosen, verdict FROM answers
                   JOIN questions ON fingerprint = question WHERE game = ? ORDER BY turn";
        let rows: Vec<(String, String, Option<String>, String)> =
            self.select(sql, [game], |row| row.try_into())?;
        let (mut review, mut number) = (Vec::new(), 1);
        for (turn, (pack, content, chosen, verdict)) in (1..).zip(rows) {
            let question: Question = serde_json::from_str(&content)?;
            let verdict = serde_json::from_value(verdict.into())?;
            let chosen = (question.letters())
                .find(|&letter| Some(question.option(letter)) == chosen.as_deref());
            review.push(Reviewed::of(Answer {
                number,
                turn,
                card: &Card { pack, question },
                chosen,
                verdict,
                milliseconds: None,
                lifelines: Vec::new(),
            }));
            number += usize::from(verdict != Verdict::Swapped);
        }
        Ok(Some(review))
    }
}
