//! Moodle XML. This file walks the quiz, and `question` gathers each of its questions.

mod question;
pub mod terms;

use crate::open::xml::{self, Step, Stop, attribute};
use crate::progress::Progress;
use crate::read::entry::{KeyHint, Reading};
use crate::{ImportError, ImportFormat, ImportPlace};
use question::Question;

pub fn read(text: &str, progress: &mut Progress) -> Result<Reading, ImportError> {
    // The text is decoded already, so the encoding that it declares must not be applied again.
    let start = text
        .find("<quiz")
        .ok_or(ImportError::Unsupported("un XML que no es de Moodle"))?;
    let mut lines = LineCounter {
        text: text.as_bytes(),
        offset: 0,
        line: 1,
    };
    let mut reading = Reading::new(ImportFormat::MoodleXml, KeyHint::Marked);
    reading.levels_out_of_ten = true;
    let (mut category, mut open) = (None, None);
    let walked = xml::walk(&text.as_bytes()[start..], |step, path, offset| {
        progress.step(offset, text.len())?;
        match (step, path, &mut open) {
            (Step::Open(tag), [_, name], _) if name == "question" => {
                let place = ImportPlace::Line(lines.at(start + offset));
                open = Some(Question::new(place, attribute(tag, "type")));
            }
            (Step::Close, [_, _], _) => {
                if let Some(entry) = open
                    .take()
                    .and_then(|question| question.finish(&mut category, &mut reading))
                {
                    reading.push(entry)?;
                }
            }
            (step, [_, _, inside @ ..], Some(question)) => {
                question.visit(step, inside, &mut reading.embedded)?
            }
            _ => {}
        }
        Ok(())
    });
    match walked {
        Ok(()) => Ok(reading),
        Err(Stop::Refused(error)) => Err(error),
        Err(Stop::Malformed { offset }) if start + offset < text.len() => {
            let line = lines.at(start + offset);
            Err(ImportError::Damaged(format!(
                "el XML tiene un error en la línea {line}"
            )))
        }
        Err(_) => Err(ImportError::Damaged(
            "el XML termina antes de tiempo".to_owned(),
        )),
    }
}

/// Turns rising offsets into line numbers, in one pass over the text.
struct LineCounter<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl LineCounter<'_> {
    fn at(&mut self, offset: usize) -> usize {
        let passed = self.text.get(self.offset..offset).unwrap_or_default();
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.offset += passed.len();
        self.line
    }
}
