//! What goes on below a question's last option, or below its explanation.

use super::cues;
use super::label::Label;
use super::line::{Kind, Line};
use crate::open::lines::Role;

pub fn mark(lines: &mut [Line], is_typed: bool) {
    // What the latest line that was not `More` is, and whether its options have code under them.
    let (mut open, mut has_code) = (Kind::Text, false);
    let mut feedback = 0;
    for at in 0..lines.len() {
        let (line, above) = (lines[at], lines[..at].last());
        let rest = &lines[at + 1..];
        if let (Kind::Text, Some(above)) = (line.kind, above) {
            let is_attached = !line.after_blank && line.number().is_none() && !line.is_heading();
            lines[at].kind = match open {
                Kind::Text | Kind::Question => Kind::Text,
                _ if line.origin.role == Role::Quote && is_remark(&line, rest) => match open {
                    Kind::Key => Kind::Explanation,
                    Kind::Option => Kind::Feedback,
                    _ => Kind::More,
                },
                Kind::Option if line.is_code() && has_code => Kind::More,
                Kind::Option if line.is_picture() && above.text.is_empty() => Kind::More,
                Kind::Option
                    if is_attached
                        && matches!(line.label, Label::Bullet(_))
                        && line.indent > above.indent =>
                {
                    Kind::Feedback
                }
                Kind::Explanation if above.text.is_empty() && line.number().is_none() => Kind::More,
                Kind::Option if above.text.is_empty() && is_attached && !line.leads_in() => {
                    Kind::More
                }
                Kind::Key if is_attached && is_wrapped(&line, rest, true) => Kind::Explanation,
                Kind::Option
                    if is_attached
                        && above.label != Label::None
                        && is_wrapped(&line, rest, is_typed) =>
                {
                    Kind::More
                }
                Kind::Explanation | Kind::Feedback
                    if is_attached && is_wrapped(&line, rest, true) =>
                {
                    Kind::More
                }
                _ => Kind::Text,
            };
            if lines[at].kind == Kind::Explanation {
                lines[at].text = line.whole;
            }
        }
        match lines[at].kind {
            Kind::More => has_code |= line.is_code() && open != Kind::Feedback,
            Kind::FirstOption => (open, has_code, feedback) = (Kind::FirstOption, false, 0),
            // Where the other options have one each, it is the last one's.
            Kind::Explanation if feedback > 0 && open == Kind::Option => {
                (lines[at].kind, open) = (Kind::Feedback, Kind::Feedback)
            }
            // "... y se fue" goes on from a question's first line.
            Kind::Feedback if matches!(open, Kind::Text | Kind::Question) => {
                lines[at] = line.with(line.whole)
            }
            kind => {
                feedback += usize::from(kind == Kind::Feedback);
                open = kind;
            }
        }
    }
}

/// Whether a quotation is about the question above, and not the start of the next.
fn is_remark(line: &Line, rest: &[Line]) -> bool {
    let next = rest
        .iter()
        .take(20)
        .find(|next| next.origin.role != Role::Quote);
    let is_closed = next.is_none_or(|next| {
        next.number().is_some() || next.is_heading() || !next.is_text() && !next.is_option()
    });
    !line.after_blank || is_closed || !next.is_some_and(cues::points_at_something)
}

/// Whether a line is the rest of the one above, rather than the start of what comes next. Only
/// where lines are `broken` to fit does a capital go on a sentence.
fn is_wrapped(line: &Line, rest: &[Line], broken: bool) -> bool {
    let is_mid_sentence = line.whole.starts_with(char::is_lowercase) && line.label == Label::None;
    if line.asks() || line.is_exhibit() && !is_mid_sentence || cues::announces(line.whole) {
        return false;
    }
    let Some(next) = rest.first() else {
        return is_mid_sentence
            || broken && !cues::is_title(line) && !cues::is_instruction(line.whole);
    };
    match next.kind {
        Kind::FirstOption => false,
        Kind::Text | Kind::Question => {
            let ends_paragraph = next.after_blank
                || next.number().is_some()
                || next.is_heading()
                || next.kind == Kind::Question;
            is_mid_sentence || broken && ends_paragraph && !cues::is_title(line) && !line.leads_in()
        }
        // It may be a statement, with a key of its own.
        Kind::Key => {
            is_mid_sentence
                || line.whole.split(' ').nth(3).is_none()
                || next.text.len() == 1 && !next.text.starts_with(['V', 'F', 'v', 'f'])
        }
        _ => true,
    }
}
