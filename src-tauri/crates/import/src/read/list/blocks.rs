//! Gathering lines into blocks: a question's text, with the options and the key under it if any.

use super::cues;
use super::label::Label;
use super::line::{Kind, Line};

/// How far to look for the number of the next question.
const LOOK_AHEAD: usize = 60;

#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub text: &'a [Line<'a>],
    /// The options, the key and the explanation.
    pub answers: &'a [Line<'a>],
}

impl<'a> Block<'a> {
    /// Takes at least one line.
    pub fn take(lines: &mut &'a [Line<'a>]) -> Block<'a> {
        let (text, rest) = lines.split_at(text_length(lines));
        let mut has_options = false;
        let answers = rest.iter().take_while(|line| match line.kind {
            Kind::FirstOption => !std::mem::replace(&mut has_options, true),
            _ => !line.is_text(),
        });
        let (answers, rest) = rest.split_at(answers.count());
        *lines = rest;
        Block { text, answers }
    }

    pub fn first(&self) -> &'a Line<'a> {
        self.text.first().unwrap_or_else(|| &self.answers[0])
    }

    pub fn number(&self) -> Option<u32> {
        self.text.first()?.number()
    }
}

fn text_length(lines: &[Line]) -> usize {
    let Some(first) = lines.first().filter(|first| first.is_text()) else {
        return 0;
    };
    // With a number or a heading, it is clear where the next question starts.
    let is_delimited = first.number().is_some() || first.is_heading();
    let (mut has_asked, mut has_led_in) = (false, false);
    let mut at = 1;
    while let Some(line) = lines.get(at).filter(|line| line.kind == Kind::Text) {
        let above = &lines[at - 1];
        has_asked |= above.whole.ends_with('?') && !above.is_code();
        has_led_in |= above.whole.ends_with(':');
        if line.number().is_some() {
            let items = list_length(&lines[at..], first.number())
                .filter(|_| is_delimited || has_led_in || has_asked);
            let Some(items) = items else { break };
            at += items;
            continue;
        }
        let is_item = |line: &Line| line.label != Label::None;
        let goes_on = if line.is_heading() {
            at == 1 && first.number().is_some() && first.text.is_empty()
        } else if line.is_code() {
            true
        } else if at == 1 && first.number().is_none() && is_over(first, line) {
            false
        } else if is_delimited {
            true
        } else if has_asked && line.whole.starts_with('¿') {
            false
        } else {
            !line.after_blank
                || above.whole.ends_with(':')
                || line.is_exhibit()
                || is_item(line) && line.position().is_none()
                || !(has_asked && line.leads_in())
                    && (above.is_exhibit() || has_led_in && is_item(above))
        };
        if !goes_on {
            break;
        }
        at += 1;
    }
    at
}

/// Whether `title` is one, and no first line of what follows.
fn is_over(title: &Line, line: &Line) -> bool {
    let is_alike = !title.is_heading() && !line.whole.contains(char::is_lowercase) && !line.asks();
    !line.whole.starts_with(char::is_lowercase)
        && !is_alike
        && !line.is_picture()
        && cues::is_title(title)
}

/// How many of these lines are a numbered list within the question that has the number `own`.
fn list_length(lines: &[Line], own: Option<u32>) -> Option<usize> {
    let is_item = |&(count, line): &(u32, &Line)| {
        line.kind == Kind::Text && line.number() == Some(count) && !line.asks()
    };
    let items = (1..).zip(lines).take_while(is_item).count() as u32;
    let later = lines[items as usize..].iter().take(LOOK_AHEAD);
    let next = later.filter(|line| line.is_text()).find_map(Line::number);
    let are_questions = next == Some(items + 1) && own != Some(items);
    (items > 1 && !are_questions).then_some(items as usize)
}
