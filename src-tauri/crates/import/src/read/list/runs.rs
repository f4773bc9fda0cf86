//! Finding each question's options: a run of lines with one kind of label. Every run is judged
//! where it stands, so that one odd question costs no other.

use std::ops::Range;

use super::label::Label;
use super::line::{Kind, Line};
use crate::open::lines::Role;
use crate::read::marks;
use crate::read::truth::truth;

/// Of code or of feedback, between two options.
const LONGEST_GAP: usize = 40;
/// Further lines are not taken for options of the same question.
const LONGEST_RUN: usize = 30;

/// The positions of a run's options.
type Run = Vec<usize>;

pub fn mark(lines: &mut [Line]) {
    mark_starred_questions(lines);
    // Letters and boxes are surely options, unless they are what other options speak of.
    let sure = find(lines, lettered_or_boxed);
    let starts: Vec<usize> = sure.iter().map(|run| run[0]).collect();
    let is_spoken_of = |lines: &[Line], run: &Run| {
        let next = span(run).end;
        let has_own_text = lines
            .get(next)
            .is_some_and(|line| line.label != lines[run[0]].label);
        starts.binary_search(&next).is_ok() && has_own_text
    };
    let mut taken = 0;
    for run in &sure {
        if !is_spoken_of(lines, run) {
            taken += usize::from(take(lines, run));
        }
    }
    // Numbers, bullets and bare lines may be a list within a question, or a poem.
    for finder in [numbered, bulleted, bare] {
        let mut runs = find(lines, finder);
        runs.retain(|run| {
            lines
                .get(span(run).end)
                .is_none_or(|next| next.kind != Kind::FirstOption)
        });
        let is_habit = runs.iter().filter(|run| is_led_into(lines, run)).count() > taken;
        for run in &runs {
            if is_habit || is_vouched_for(lines, run) {
                taken += usize::from(take(lines, run));
            }
        }
    }
}

fn span(run: &Run) -> Range<usize> {
    run[0]..run[run.len() - 1] + 1
}

fn find(lines: &[Line], run_at: fn(&[Line], usize) -> Option<Run>) -> Vec<Run> {
    let (mut runs, mut at) = (Vec::new(), 0);
    while at < lines.len() {
        let is_free = lines[at].kind == Kind::Text && !lines[at].is_code();
        match is_free
            .then(|| run_at(lines, at))
            .flatten()
            .filter(|run| run.len() > 1)
        {
            Some(run) => {
                at = span(&run).end;
                runs.push(run);
            }
            None => at += 1,
        }
    }
    runs
}

/// Returns whether they are options, and not an explanation that goes through them one by one.
fn take(lines: &mut [Line], run: &Run) -> bool {
    if let Some(above) = run[0].checked_sub(1) {
        let (line, before) = (lines[above], lines[..above].last());
        let follows_question = before.is_some_and(Line::is_text);
        let follows_answers = !line.after_blank && before.is_some_and(|before| !before.is_text());
        match line.kind {
            Kind::Key if follows_question && line.text.len() <= 2 => {}
            Kind::Key | Kind::Explanation
                if !line.asks()
                    && (follows_answers
                        || line.text.is_empty()
                        || lines[run[0]].position().is_none()) =>
            {
                lines[span(run)]
                    .iter_mut()
                    .for_each(|line| line.kind = Kind::More);
                if line.kind == Kind::Key {
                    lines[run[0]] = Line {
                        kind: Kind::Explanation,
                        text: lines[run[0]].whole,
                        ..lines[run[0]]
                    };
                }
                return false;
            }
            // "Respuesta: ¿cuál?" was the question.
            Kind::Key | Kind::Explanation | Kind::Feedback => lines[above] = line.with(line.whole),
            _ => {}
        }
    }
    for line in &mut lines[span(run)] {
        line.kind = match line.kind {
            Kind::Text
                if line.origin.role == Role::Quote || matches!(line.label, Label::Bullet(_)) =>
            {
                Kind::Feedback
            }
            Kind::Text => Kind::More,
            _ => Kind::Feedback,
        };
    }
    run.iter().for_each(|&at| lines[at].kind = Kind::Option);
    lines[run[0]].kind = Kind::FirstOption;
    true
}

fn is_led_into(lines: &[Line], run: &Run) -> bool {
    let above = lines[..run[0]].last();
    above.is_some_and(|above| {
        above.leads_in()
            || above.number().is_some()
            || above.is_exhibit()
            || above.kind == Kind::Question
    }) || is_vouched_for(lines, run)
}

/// By a key under it, a mark, or the number of the next question.
fn is_vouched_for(lines: &[Line], run: &Run) -> bool {
    let options = || run.iter().map(|&at| &lines[at]);
    let marked = options()
        .filter(|line| line.is_marked || marks::is_marked(line.text))
        .count();
    let next = lines.get(span(run).end);
    let is_labelled = lines[run[0]].label != Label::None;
    let is_closed = next.is_none_or(|next| next.number().is_some() || next.is_heading());
    next.is_some_and(|next| next.kind == Kind::Key)
        || marked == 1 && next.is_none_or(|next| next.after_blank || is_closed)
        || is_closed
            && lines[..run[0]].last().is_some_and(if is_labelled {
                Line::leads_in
            } else {
                Line::asks
            })
        || options().all(|line| truth(line.text).is_some())
}

/// The options from `first` on. `follows` is given the run so far and a line, and `may_pass` a
/// line that lies between two options.
fn grow(
    lines: &[Line],
    first: usize,
    follows: impl Fn(&Run, usize) -> bool,
    may_pass: impl Fn(&Line) -> bool,
) -> Run {
    let mut run = vec![first];
    for (at, line) in lines.iter().enumerate().skip(first + 1) {
        if line.kind == Kind::Text && !line.is_code() && follows(&run, at) {
            run.push(at);
            continue;
        }
        let is_aside = matches!(line.kind, Kind::Feedback | Kind::Explanation);
        let passes = is_aside || line.kind == Kind::Text && (line.is_code() || may_pass(line));
        if !passes || at - span(&run).end > LONGEST_GAP || run.len() == LONGEST_RUN {
            break;
        }
    }
    run
}

fn lettered_or_boxed(lines: &[Line], first: usize) -> Option<Run> {
    match lines[first].label {
        Label::Letter { .. } => lettered(lines, first),
        Label::Box => {
            let may_pass = |line: &Line| line.is_picture() || is_under(line, &lines[first]);
            // After a blank line and an explanation comes another question's first box.
            let follows = |_: &Run, at: usize| lines[at].label == Label::Box;
            Some(grow(lines, first, follows, may_pass))
        }
        _ => None,
    }
}

/// Whether a line goes with the option above it, in a list that has no letters to tell.
fn is_under(line: &Line, option: &Line) -> bool {
    let is_within = line.indent > option.indent || line.origin.role == Role::Quote;
    let is_wrapped = !line.after_blank && line.whole.starts_with(char::is_lowercase);
    (is_within || is_wrapped) && !line.leads_in() && line.number().is_none()
}

/// "J. K. Rowling creó…" and "A. Machado escribió…" only look like options.
fn lettered(lines: &[Line], first: usize) -> Option<Run> {
    let start = lines[first].position()?;
    let follows = |run: &Run, at: usize| {
        let (line, last) = (&lines[at], &lines[run[run.len() - 1]]);
        let Some((position, latest)) = line.position().zip(last.position()) else {
            return false;
        };
        let is_alike = |one: Label, other: Label| match (one, other) {
            (
                Label::Letter {
                    is_capital, closer, ..
                },
                Label::Letter {
                    is_capital: case,
                    closer: sign,
                    ..
                },
            ) => (is_capital, closer) == (case, sign),
            _ => false,
        };
        let is_next = position == latest + 1;
        let is_over_options = lines.get(at + 1).and_then(Line::position) == Some(0)
            && lines.get(at + 2).and_then(Line::position) == Some(1);
        let is_question =
            is_over_options && (line.leads_in() || !is_next || !is_alike(line.label, last.label));
        let is_near = span(run).end == at && !line.after_blank;
        position > 0
            && !is_question
            && (is_next || is_near || is_alike(line.label, last.label) && position < 5)
    };
    let may_pass = |line: &Line| {
        line.position() != Some(0)
            && !line.is_heading()
            && !(line.number().is_some()
                && line.indent <= lines[first].indent
                && (line.after_blank || line.leads_in()))
    };
    let run = grow(lines, first, follows, may_pass);
    let is_sure = matches!(lines[first].label, Label::Letter { closer: ')', .. });
    (start == 0 || is_sure).then_some(run)
}

/// Unlike numbered questions, "1)", "2)"… come one under another, below a question.
fn numbered(lines: &[Line], first: usize) -> Option<Run> {
    let Label::Number { value: 1, closer } = lines[first].label else {
        return None;
    };
    let above = lines[..first].last().filter(|above| above.is_text())?;
    let follows = |run: &Run, at: usize| {
        let (line, next) = (&lines[at], lines.get(at + 1));
        let value = run.len() as u32 + 1;
        // Markdown counts for whoever numbers every item "1.".
        let is_uncounted = line.label == lines[first].label && line.origin.depth > 1;
        let is_question = line.asks()
            || next.is_some_and(|next| {
                next.kind == Kind::FirstOption
                    || next.number() == Some(1)
                        && !is_uncounted
                        && next.indent >= line.indent
                        && !next.leads_in()
                        && above.number().is_some()
            });
        (line.label == Label::Number { value, closer } || is_uncounted)
            && line.indent / 16 == lines[first].indent / 16
            && !is_question
    };
    let run = grow(lines, first, follows, |line| {
        is_under(line, &lines[first]) && line.label == Label::None
    });
    let next = lines.get(span(&run).end).and_then(Line::number);
    let goes_on = next == Some(run.len() as u32 + 1) && above.number() != Some(run.len() as u32);
    (closer != ':' && !lines[first].asks() && !goes_on).then_some(run)
}

fn bulleted(lines: &[Line], first: usize) -> Option<Run> {
    let is_item = |at: usize| {
        let line = &lines[at];
        let has_options = lines
            .get(at + 1)
            .is_some_and(|next| next.kind == Kind::FirstOption)
            || lines.get(at + 1..at + 3).is_some_and(|below| {
                below.iter().all(|next| {
                    matches!(next.label, Label::Bullet(_)) && next.indent > line.indent + 1
                })
            });
        matches!(line.label, Label::Bullet(_))
            && line.indent.abs_diff(lines[first].indent) < 2
            && !has_options
    };
    if !is_item(first) {
        return None;
    }
    let run = grow(
        lines,
        first,
        |_, at| is_item(at),
        |line| is_under(line, &lines[first]),
    );
    // Among lines such as "7", the dash of "-3" is a minus sign.
    let is_number = |line: &Line| {
        line.whole
            .trim_matches(['*', ' '])
            .replace(',', ".")
            .parse::<f64>()
            .is_ok()
    };
    let neighbours = [lines[..first].last(), lines.get(span(&run).end)];
    let are_signs = run.iter().all(|&at| is_number(&lines[at]))
        && neighbours.into_iter().flatten().any(is_number);
    (!are_signs).then_some(run)
}

/// With no labels at all, the options are the lines under the one that asks.
fn bare(lines: &[Line], first: usize) -> Option<Run> {
    let above = lines[..first].last().filter(|above| above.is_text())?;
    let is_option = |at: usize| {
        let (line, next) = (&lines[at], lines.get(at + 1));
        line.number().is_none()
            && !line.whole.ends_with(['?', ':'])
            && !line.is_heading()
            && !line.is_picture()
            && next.is_none_or(|next| {
                next.kind != Kind::FirstOption || at > first + 1 && line.label != Label::None
            })
    };
    let opens = above.after_blank || lines[..first - 1].last().is_none_or(|line| !line.is_text());
    let is_asked = above.leads_in() || above.number().is_some() || above.is_picture();
    if !is_option(first) || !(is_asked || opens && !lines[first].after_blank) {
        return None;
    }
    let run = grow(
        lines,
        first,
        |run, at| span(run).end == at && is_option(at) && !lines[at].after_blank,
        |_| false,
    );
    let rest = lines.get(span(&run).end);
    // A question may take several lines, and so may a statement that is true or false.
    let is_question = rest.is_some_and(|next| {
        next.is_text()
            && !next.after_blank
            && lines
                .get(span(&run).end + 1)
                .is_some_and(|below| below.kind == Kind::FirstOption)
            && next.number().is_none()
            || next.kind == Kind::Key
                && truth(next.text).is_some()
                && run.iter().all(|&at| truth(lines[at].text).is_none())
    });
    (!is_question).then_some(run)
}

/// With "-" for a wrong option and "+" for the right one, a "*" starts the question.
fn mark_starred_questions(lines: &mut [Line]) {
    let count = |sign| {
        lines
            .iter()
            .filter(|line| line.label == Label::Bullet(sign))
            .count()
    };
    if count('-') > 0 && count('+') * 2 > count('*') {
        for line in lines
            .iter_mut()
            .filter(|line| line.label == Label::Bullet('*'))
        {
            line.kind = Kind::Question;
        }
    }
}
