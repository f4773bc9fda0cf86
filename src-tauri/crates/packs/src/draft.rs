//! The one place that decides what is playable. The editor and every reader of files make a
//! [`Draft`], and only [`Draft::check`] makes a question of it.

use rules::{LEVELS, Letter, Picture, Question};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::fault::Fault;
use crate::format::Format;
use crate::keep_order::refers_to_others;
use crate::limits;
use crate::text::{excerpt, tidy, tidy_lines};

const OPTIONS: usize = Letter::ALL.len();
pub const TRUE_OR_FALSE: [&str; 2] = ["Verdadero", "Falso"];

/// A question as someone wrote it, with nothing checked yet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "QuestionDraft", optional_fields = nullable)]
pub struct Draft {
    /// What it must fit. Format 1, the default, takes a blank option for a mistake; markup or a
    /// picture implies format 2.
    #[ts(optional, type = "1 | 2")]
    pub format: Format,
    pub id: Option<String>,
    pub text: String,
    #[ts(optional, as = "Option<bool>")]
    pub markup: bool,
    pub picture: Option<Picture>,
    /// Blank options keep their place, so that `right` can count them.
    pub options: Vec<String>,
    /// The positions, from 0, of the options marked as right.
    pub right: Vec<usize>,
    pub level: Option<u8>,
    pub category: Option<String>,
    pub explanation: Option<String>,
    /// Forces the order. It is also kept whenever an option refers to others.
    pub keep_order: bool,
}

impl Draft {
    /// Tidies the texts and checks them. Of more than four options, the right one and the first
    /// three others stay.
    pub fn check(&self) -> Result<Question, Fault> {
        self.check_as(if self.markup || self.picture.is_some() {
            Format::Two
        } else {
            self.format
        })
    }

    /// With the counts and lengths of `format`, whatever the draft asks for.
    pub fn check_as(&self, format: Format) -> Result<Question, Fault> {
        let text = self.tidy(&self.text);
        let limit = format.text_chars();
        match text.chars().count() {
            0 => return Err(Fault::NoText),
            length if length > limit => return Err(Fault::TextTooLong { length, limit }),
            _ => {}
        }
        let (options, answer, keep_order) = self.playable_options(format)?;
        if self.level.is_some_and(|level| !LEVELS.contains(&level)) {
            return Err(Fault::LevelOutOfRange);
        }
        let category = filled(&self.category);
        if is_longer(&category, limits::CATEGORY_CHARS) {
            return Err(Fault::CategoryTooLong);
        }
        let explanation = self.explanation.as_deref().map(|text| self.tidy(text));
        let explanation = explanation.filter(|text| !text.is_empty());
        if is_longer(&explanation, limits::EXPLANATION_CHARS) {
            return Err(Fault::ExplanationTooLong);
        }
        let picture = self.picture.as_ref().map(checked_picture).transpose()?;
        Ok(Question {
            id: filled(&self.id).unwrap_or_else(|| id_from_content(&text, &options, &picture)),
            level: self.level,
            category,
            text,
            markup: self.markup,
            picture,
            options,
            answer,
            explanation,
            keep_order,
        })
    }

    fn tidy(&self, text: &str) -> String {
        if self.markup {
            tidy_lines(text)
        } else {
            tidy(text)
        }
    }

    /// The options to play with, the right one's letter, and whether their order matters.
    fn playable_options(&self, format: Format) -> Result<(Vec<String>, Letter, bool), Fault> {
        let mut all: Vec<String> = self.options.iter().map(|text| self.tidy(text)).collect();
        let mut kept: Vec<usize> = (0..all.len()).filter(|&at| !all[at].is_empty()).collect();
        let found = kept.len();
        let needed = *format.options().start();
        if found < needed {
            let first_missing = all.iter().position(String::is_empty).unwrap_or(found);
            return Err(Fault::TooFewOptions {
                found,
                needed,
                first_missing,
            });
        }
        let right = match self.right[..] {
            [] => return Err(Fault::NoRightAnswer),
            [right] if kept.contains(&right) => right,
            [_] => return Err(Fault::RightAnswerMissing),
            _ => return Err(Fault::SeveralRightAnswers),
        };
        let is_true_or_false = kept.iter().map(|&at| &all[at]).eq(TRUE_OR_FALSE);
        let keep_order = self.keep_order
            || is_true_or_false
            || all.iter().any(|option| refers_to_others(option));
        if keep_order && found > OPTIONS {
            return Err(Fault::TooManyOptions { found });
        }
        kept.truncate(OPTIONS);
        if !kept.contains(&right) {
            kept[OPTIONS - 1] = right;
        }

        for (place, &option) in kept.iter().enumerate() {
            let text = &all[option];
            let (length, limit) = (text.chars().count(), format.option_chars());
            if length > limit {
                return Err(Fault::OptionTooLong {
                    option,
                    length,
                    limit,
                });
            }
            // Case and accents count: a spelling question may differ in nothing else.
            if kept[..place].iter().any(|&earlier| all[earlier] == *text) {
                return Err(Fault::RepeatedOption {
                    option,
                    text: text.clone(),
                });
            }
        }
        let answer = kept
            .iter()
            .position(|&option| option == right)
            .and_then(Letter::from_index);
        let options = kept.iter().map(|&at| std::mem::take(&mut all[at]));
        Ok((
            options.collect(),
            answer.ok_or(Fault::RightAnswerMissing)?,
            keep_order,
        ))
    }
}

impl From<Question> for Draft {
    fn from(question: Question) -> Draft {
        Draft {
            format: Format::needed_by(&question),
            id: Some(question.id),
            text: question.text,
            markup: question.markup,
            picture: question.picture,
            options: question.options,
            right: vec![question.answer.index()],
            level: question.level,
            category: question.category,
            explanation: question.explanation,
            keep_order: question.keep_order,
        }
    }
}

/// Whether it is a hash and the extension of a picture, and so cannot name a path or a device.
pub fn is_picture_name(file: &str) -> bool {
    file.split_once('.').is_some_and(|(hash, extension)| {
        (1..=64).contains(&hash.len())
            && hash.bytes().all(|digit| digit.is_ascii_hexdigit())
            && matches!(extension, "png" | "jpg" | "jpeg" | "webp" | "gif")
    })
}

fn checked_picture(picture: &Picture) -> Result<Picture, Fault> {
    if !is_picture_name(&picture.file) {
        let file = excerpt(&picture.file);
        return Err(Fault::BadPictureName { file });
    }
    let alt = filled(&picture.alt);
    if is_longer(&alt, limits::ALT_CHARS) {
        return Err(Fault::AltTooLong);
    }
    let file = picture.file.clone();
    Ok(Picture { file, alt })
}

fn filled(text: &Option<String>) -> Option<String> {
    text.as_deref().map(tidy).filter(|text| !text.is_empty())
}

fn is_longer(text: &Option<String>, limit: usize) -> bool {
    text.as_ref()
        .is_some_and(|text| text.chars().count() > limit)
}

/// An id that survives reordering the file. FNV-1a, since the standard library's hash may change
/// between releases.
fn id_from_content(text: &str, options: &[String], picture: &Option<Picture>) -> String {
    let bytes = text
        .bytes()
        .chain(options.iter().flat_map(|option| option.bytes()))
        .chain(picture.iter().flat_map(|picture| picture.file.bytes()));
    let hash = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    format!("{hash:016x}")
}
