//! The end of a game, and the review of its questions.

use markup::Markup;
use serde::Serialize;
use ts_rs::TS;

use crate::{Answer, Cheque, Ending, Game, Picture, Purpose, Stakes, Verdict};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Outcome {
    pub ending: Ending,
    pub right_answers: usize,
    pub review: Vec<Reviewed>,
    pub cheque: Option<Cheque>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Reviewed {
    pub number: usize,
    /// With `id`, what "No volver a mostrar" names.
    pub pack: String,
    pub id: String,
    pub question: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub picture: Option<Picture>,
    pub right_answer: String,
    /// What the player answered instead.
    pub wrong_answer: Option<String>,
    pub explanation: Option<String>,
    pub verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub markup: Option<ReviewedMarkup>,
}

/// The trees of the texts of the same names.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ReviewedMarkup {
    pub question: Markup,
    pub right_answer: Markup,
    pub wrong_answer: Option<Markup>,
    pub explanation: Option<Markup>,
}

impl Game {
    pub(super) fn outcome(&self) -> Option<Outcome> {
        Some(Outcome {
            ending: self.ending()?,
            right_answers: self.right_answers(),
            review: self.answers().map(Reviewed::of).collect(),
            cheque: self.cheque(),
        })
    }

    /// For any prize of a ladder. Points get one only when every answer was right.
    fn cheque(&self) -> Option<Cheque> {
        let (setup, stakes) = (self.setup(), &self.rules().stakes);
        let is_earned = match self.ending()? {
            Ending::Won => true,
            _ => matches!(stakes, Stakes::Ladder { .. }),
        };
        let cheque = Cheque::new(
            setup.player.as_str(),
            self.score(),
            stakes.unit(),
            setup.title(),
        );
        cheque.filter(|_| is_earned && setup.purpose == Purpose::Contest)
    }
}

impl Reviewed {
    pub fn of(answer: Answer) -> Reviewed {
        let question = &answer.card.question;
        let mistake = answer.chosen.filter(|&letter| letter != question.answer);
        Reviewed {
            number: answer.number,
            pack: answer.card.pack.clone(),
            id: question.id.clone(),
            question: question.text.clone(),
            picture: question.picture.clone(),
            right_answer: question.right_option().to_owned(),
            wrong_answer: mistake.map(|letter| question.option(letter).to_owned()),
            explanation: question.explanation.clone(),
            verdict: answer.verdict,
            markup: question.markup.then(|| ReviewedMarkup {
                question: markup::parse(&question.text),
                right_answer: markup::parse(question.right_option()),
                wrong_answer: mistake.map(|letter| markup::parse(question.option(letter))),
                explanation: question.explanation_tree(),
            }),
        }
    }
}
