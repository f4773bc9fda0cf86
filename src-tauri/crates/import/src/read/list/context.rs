//! The text between questions: a title, a passage or a picture that the next ones are about, or
//! more of the last one's explanation.

use packs::{Fault, limits};

use super::blocks::Block;
use super::cues;
use super::line::{Kind, Line};
use crate::open::lines::Media;
use crate::read::illustrated::{self, Need};

/// No passage serves more questions.
const WIDEST_SCOPE: usize = 20;
/// A longer line that announces a passage also holds it.
const LONGEST_ANNOUNCEMENT: usize = 160;
const MAY_DEPEND: &str =
    "Puede depender del texto que la precede, que no se ha incluido. Compruébalo.";
const STRAY_PICTURE: &str =
    "Tiene cerca una imagen que no se ha incluido. Comprueba que no le hace falta.";

pub struct Question<'a> {
    pub block: Block<'a>,
    /// To be shown above its text.
    pub passage: &'a [Line<'a>],
    /// More of its explanation, or its picture.
    pub below: &'a [Line<'a>],
    pub doubt: Option<&'static str>,
    pub fault: Option<Fault>,
    /// The lines before it that are no question.
    loose: &'a [Line<'a>],
}

impl<'a> Question<'a> {
    fn new(block: Block<'a>, loose: &'a [Line<'a>]) -> Question<'a> {
        Question {
            block,
            passage: &[],
            below: &[],
            doubt: None,
            fault: None,
            loose,
        }
    }

    fn points_at_something(&self) -> bool {
        self.block
            .text
            .iter()
            .take(3)
            .any(cues::points_at_something)
    }

    fn lacks_its_picture(&self) -> bool {
        let mut text = self.block.text.iter();
        !has_picture(self.block.text) && text.any(|line| illustrated::need(line.whole).is_some())
    }
}

/// With those that have no options, so that they can be listed. Stops one past the limit.
pub fn questions<'a>(lines: &'a [Line<'a>]) -> Vec<Question<'a>> {
    let mut questions = Vec::new();
    let (mut rest, mut start, mut is_announced) = (lines, 0, false);
    while !rest.is_empty() && questions.len() <= limits::QUESTIONS {
        let at = lines.len() - rest.len();
        let mut block = Block::take(&mut rest);
        let mut end = lines.len() - rest.len();
        if block.answers.is_empty() {
            let first = block.first();
            let is_numbered = block.number().is_some() && !cues::is_title(first);
            let announcement = block
                .text
                .iter()
                .position(|line| cues::announces(line.whole));
            let is_question = is_numbered || !is_announced && block.text.iter().any(Line::asks);
            is_announced |= announcement.is_some();
            match announcement {
                _ if !is_question => continue,
                Some(0) => continue,
                Some(own) => (block.text, end) = (&block.text[..own], at + own),
                None => is_announced = false,
            }
        } else {
            is_announced = false;
        }
        questions.push(Question::new(block, &lines[start..at]));
        start = end;
    }
    for at in 0..questions.len() {
        let (before, after) = questions.split_at_mut(at);
        let loose = after[0].loose;
        if !loose.is_empty() {
            let unshared = share_passage(loose, after);
            settle(unshared, before.last_mut(), after.first_mut());
        }
    }
    settle(
        &lines[start..lines.len() - rest.len()],
        questions.last_mut(),
        None,
    );
    questions
}

fn has_picture(lines: &[Line]) -> bool {
    lines
        .iter()
        .flat_map(|line| line.media)
        .any(|(_, media)| *media != Media::Shape)
}

/// Neither a title nor a word about the exam itself.
fn is_content(line: &Line) -> bool {
    let is_sentence = line.whole.len() > 80
        || line.whole.ends_with(['.', '!', '»', '”', '…', ':'])
        || line.whole.contains('=');
    let is_shown = line.is_exhibit() && !line.is_picture() && line.origin.cell.is_none();
    is_shown || is_sentence && !cues::is_title(line) && !cues::is_instruction(line.whole)
}

/// Gives a passage to the questions that are about it, and returns the lines that are not one.
fn share_passage<'a>(loose: &'a [Line<'a>], following: &mut [Question<'a>]) -> &'a [Line<'a>] {
    let announcement = loose.iter().position(|line| cues::announces(line.whole));
    let range = announcement.and_then(|at| cues::range(loose[at].whole));
    let is_in_scope =
        |(index, question): &(usize, &Question)| match (range, question.block.number()) {
            (Some((_, last)), Some(number)) if number > last => false,
            _ => *index == 0 || question.loose.is_empty(),
        };
    let scope = following
        .iter()
        .enumerate()
        .take(WIDEST_SCOPE)
        .take_while(is_in_scope)
        .count();
    let scope = &mut following[..scope];
    let last_to_point = scope.iter().rposition(Question::points_at_something);

    let (unshared, passage) = match announcement {
        Some(at) => {
            let line = &loose[at];
            let quotes = line
                .whole
                .split_once(':')
                .is_some_and(|(_, after)| after.len() > 20);
            let holds_it =
                quotes || line.whole.len() > LONGEST_ANNOUNCEMENT || !line.media.is_empty();
            match &loose[at + usize::from(!holds_it)..] {
                // "Responde según el texto anterior" comes after it.
                [] => (&[][..], from_content(&loose[..at])),
                passage => (&loose[..at], passage),
            }
        }
        None if last_to_point.is_some() => {
            let passage = from_content(loose);
            let is_logo = !passage.iter().any(is_content) && !scope[0].lacks_its_picture();
            if passage.is_empty() || is_logo {
                return loose;
            }
            (&[][..], passage)
        }
        None => return loose,
    };
    if passage.is_empty() {
        let lost = announcement.and_then(|at| illustrated::need(loose[at].whole));
        match lost {
            Some(Need::Plain) => scope[0].fault = Some(Fault::NeedsMedia),
            _ => scope[0].doubt = Some(MAY_DEPEND),
        }
        return unshared;
    }
    let last = last_to_point
        .filter(|_| range.is_none())
        .unwrap_or(WIDEST_SCOPE);
    let first = range.map_or(0, |(first, _)| first);
    for (index, question) in scope.iter_mut().enumerate() {
        match question.block.number() {
            Some(number) if number < first => {}
            _ if index <= last => question.passage = passage,
            _ => question.doubt = Some(MAY_DEPEND),
        }
    }
    unshared
}

fn from_content<'a>(lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    let is_shown = |line: &Line| has_picture(std::slice::from_ref(line));
    let first = lines
        .iter()
        .position(is_content)
        .or_else(|| lines.iter().rposition(is_shown));
    let first = first.map(|at| at - usize::from(lines[..at].last().is_some_and(Line::is_picture)));
    &lines[first.unwrap_or(lines.len())..]
}

/// Lines that no later question points at.
fn settle<'a>(
    loose: &'a [Line<'a>],
    previous: Option<&mut Question<'a>>,
    next: Option<&mut Question<'a>>,
) {
    let mut rest = loose;
    let mut doubt = None;
    if let Some(previous) = previous {
        let is_explained = previous
            .block
            .answers
            .iter()
            .any(|line| line.kind == Kind::Explanation);
        let is_delimited = next
            .as_ref()
            .is_none_or(|next| next.block.number().is_some() || next.block.first().is_heading());
        let own = if loose.first().is_some_and(Line::is_picture) && previous.lacks_its_picture() {
            1
        } else if is_explained && is_delimited {
            loose
                .iter()
                .take_while(|line| !cues::is_title(line) && !line.is_picture())
                .count()
        } else {
            0
        };
        (previous.below, rest) = loose.split_at(own);
        doubt = has_picture(rest).then_some(STRAY_PICTURE);
        previous.doubt = previous.doubt.or(doubt);
    }
    if let Some(next) = next.filter(|next| next.passage.is_empty()) {
        let after_title = rest.rsplit(cues::is_title).next().unwrap_or_default();
        // Above a question with no number, even a few words may be its first.
        let is_own = |line: &Line| {
            next.block.number().is_none()
                && !next.block.first().is_heading()
                && line.whole.contains(char::is_numeric)
        };
        let may_depend = after_title
            .iter()
            .any(|line| is_content(line) || is_own(line) && !cues::is_instruction(line.whole));
        next.doubt = next.doubt.or(doubt).or(may_depend.then_some(MAY_DEPEND));
    }
}
