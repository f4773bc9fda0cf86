//! The user's last word on a question of the preview. It names the question by its place and its
//! text, so that it still holds after the file is read again with other choices.

use packs::number_repeated_ids;
use packs::text::excerpt;
use rules::{Letter, Question};

use crate::{ImportPlace, ImportPreview};

#[derive(Clone, Debug)]
pub struct Amendment {
    place: ImportPlace,
    text: String,
    change: Change,
}

#[derive(Clone, Debug)]
enum Change {
    /// The text of the right option.
    Answer(String),
    Mended(Box<Question>),
}

impl ImportPreview {
    /// Makes another option of one of `questions` the right one. `None` if there is no such.
    pub fn correction(&self, question: usize, answer: Letter) -> Option<Amendment> {
        let Question { text, options, .. } = self.questions.get(question)?;
        Some(Amendment {
            place: *self.places.get(question)?,
            text: excerpt(text),
            change: Change::Answer(options.get(answer.index())?.clone()),
        })
    }

    /// Takes one of `skipped` in, as `question`.
    pub fn mending(&self, skipped: usize, question: Question) -> Option<Amendment> {
        self.skipped.get(skipped).map(|skipped| Amendment {
            place: skipped.place,
            text: skipped.text.clone(),
            change: Change::Mended(Box::new(question)),
        })
    }

    /// Does nothing if the preview no longer has the question.
    pub fn amend(
        &mut self,
        Amendment {
            place,
            text,
            change,
        }: &Amendment,
    ) {
        let mut imported = self.questions.iter().zip(&self.places);
        let imported = imported.position(|(one, own)| own == place && excerpt(&one.text) == *text);
        let skipped =
            (self.skipped.iter()).position(|one| one.place == *place && one.text == *text);
        match (change, imported, skipped) {
            (Change::Answer(answer), Some(at), _) => {
                let question = &mut self.questions[at];
                let right = question.options.iter().position(|option| option == answer);
                question.answer = right
                    .and_then(Letter::from_index)
                    .unwrap_or(question.answer);
            }
            (Change::Mended(question), _, Some(skipped)) => {
                self.skipped.remove(skipped);
                let at = self.places.partition_point(|own| own <= place);
                self.places.insert(at, *place);
                self.questions.insert(at, (**question).clone());
                number_repeated_ids(&mut self.questions);
            }
            (Change::Mended(question), Some(at), None) => {
                self.questions[at] = (**question).clone();
                number_repeated_ids(&mut self.questions);
            }
            _ => {}
        }
    }
}
