//! True or false, on one line: "El Sol es una estrella. (V)", "___F___ La Luna…", "… V / F".

use rules::fold;

use super::label::Label;
use super::line::{Kind, Line};
use crate::read::truth::truth;

/// A "V" may be a volt or a king, so a statement must be a sentence.
const FEWEST_WORDS: usize = 3;
const AROUND: &[char] = &[
    ' ', '\t', '(', ')', '[', ']', '_', '.', ':', '-', '–', '→', '=', '…',
];

struct Statement<'a> {
    text: &'a str,
    key: &'a str,
    /// Its key is set so far apart that it can be nothing else.
    is_plain: bool,
}

/// Gives the key, or the two choices, lines of their own.
pub fn split(lines: Vec<Line>) -> Vec<Line> {
    let mut split: Vec<Line> = Vec::with_capacity(lines.len());
    let mut is_announced = false;
    for (at, &line) in lines.iter().enumerate() {
        let next = lines.get(at + 1);
        let opens_list = |next: &Line| match next.label {
            Label::Letter { position: 0, .. } => true,
            Label::Box | Label::Bullet(_) => next.label != line.label,
            _ => false,
        };
        if line.kind != Kind::Text || line.is_code() {
            split.push(line);
        } else if let Some((text, choices)) =
            choices(&line, split.last(), next).filter(|_| !next.is_some_and(opens_list))
        {
            split.extend((!text.is_empty()).then(|| as_question(&line, text)));
            split.extend(choices);
        } else if let Some(found) = statement(line.text).filter(|found| {
            let stands_alone = matches!(line.label, Label::None | Label::Number { .. })
                && !split
                    .last()
                    .is_some_and(|above| above.is_text() && above.asks());
            (is_announced || found.is_plain && stands_alone) && !next.is_some_and(opens_list)
        }) {
            split.pop_if(|above| above.kind == Kind::Text && announces(above.whole));
            split.extend([
                as_question(&line, found.text),
                line.followed_by(Kind::Key, found.key),
            ]);
        } else {
            is_announced = announces(line.whole) || is_announced && line.position().is_none();
            split.push(line);
        }
    }
    split
}

fn as_question<'a>(line: &Line<'a>, text: &'a str) -> Line<'a> {
    let is_own = line.label != Label::None
        || line.after_blank
        || !line.whole.starts_with(char::is_lowercase);
    Line {
        whole: text,
        text,
        is_marked: false,
        label: if line.number().is_some() {
            line.label
        } else {
            Label::None
        },
        kind: if is_own { Kind::Question } else { Kind::Text },
        ..*line
    }
}

/// "Escribe V o F", "Verdadero o falso".
fn announces(line: &str) -> bool {
    if line.len() > 200
        || !["als", "ALS", "V o F", "V/F", "(F)"]
            .iter()
            .any(|sign| line.contains(sign))
    {
        return false;
    }
    let folded = fold(line);
    let has = |word| folded.contains(word);
    has("verdader") && has("fals") || has("v o f") || has("v/f") || has("true") && has("false")
}

/// "Verdadero" or "V" as typed, and not the "t" or the "v" of a formula.
fn truth_word(word: &str) -> Option<bool> {
    let is_word =
        word.starts_with(['V', 'F']) || word.len() > 3 && word.starts_with(['v', 'f', 'T']);
    (is_word && word.chars().all(char::is_alphabetic)).then(|| truth(word))?
}

fn is_sentence(text: &str) -> bool {
    text.split(' ').nth(FEWEST_WORDS - 1).is_some()
}

fn statement(line: &str) -> Option<Statement<'_>> {
    let ahead = || {
        let inside = line
            .strip_prefix(['(', '[', '_'])?
            .trim_start_matches(AROUND);
        let (key, rest) = inside.split_at(inside.find([')', ']', '_', ' '])?);
        truth_word(key)?;
        let text = rest.trim_start_matches(AROUND);
        let is_closed = rest[..rest.len() - text.len()].contains([')', ']', '_']);
        is_closed.then_some(Statement {
            text,
            key,
            is_plain: true,
        })
    };
    let after = || {
        let (rest, key) = last_word(line.trim_end_matches(AROUND));
        truth_word(key)?;
        let bare = rest.trim_end_matches(AROUND);
        let gap = &rest[bare.len()..];
        let has_stop = gap.starts_with('.') && !gap.starts_with("..");
        let text = &line[..bare.len() + usize::from(has_stop)];
        let is_plain = gap.contains(['.', '\t', '_', '→', '…']) && gap.len() > 1
            || gap.starts_with('\t')
            || key.len() > 1 && gap.contains(['(', '[']);
        let is_apart = is_plain
            || gap.contains(['(', '[', ':', '–'])
            || gap.contains("  ")
            || gap.contains(" - ");
        (is_apart && !gap.contains(')')).then_some(Statement {
            text,
            key,
            is_plain,
        })
    };
    ahead()
        .or_else(after)
        .filter(|found| is_sentence(found.text))
}

fn last_word(text: &str) -> (&str, &str) {
    text.split_at(text.trim_end_matches(char::is_alphabetic).len())
}

/// The statement, which may be on the line above, and the "V" and the "F" after it as options.
fn choices<'a>(
    line: &Line<'a>,
    above: Option<&Line>,
    next: Option<&Line>,
) -> Option<(&'a str, [Line<'a>; 2])> {
    let without_signs = |text: &'a str| {
        let text = text.trim_end_matches(|sign: char| !sign.is_alphanumeric());
        match last_word(text) {
            (rest, "x" | "X" | "o") => rest.trim_end_matches(|sign: char| !sign.is_alphanumeric()),
            _ => text,
        }
    };
    let text = line.text;
    let (to_no, no) = last_word(without_signs(text));
    let (to_yes, yes) = last_word(without_signs(to_no));
    if truth_word(no)? || !truth_word(yes)? {
        return None;
    }
    let (between, after) = (
        &to_no[to_yes.len() + yes.len()..],
        &text[to_no.len() + no.len()..],
    );
    let is_ticked = |signs: &str| signs.contains(['x', 'X', '☒', '☑', '✓', '✔', '*']);
    let has_box = |signs: &str| signs.contains(['(', '[', '☐', '□', '_']) || is_ticked(signs);
    let boxes_follow = has_box(after)
        || !to_yes
            .trim_end()
            .ends_with([')', ']', '☐', '□', '☒', '☑', '_', '*'])
            && !between.ends_with('*');
    let bare = match boxes_follow {
        true => to_yes.trim_end_matches(|sign: char| !sign.is_alphanumeric() && sign != ')'),
        false => without_signs(to_yes),
    };
    let before = &to_yes[bare.len()..];
    let statement = &text[..bare.len() + usize::from(before.starts_with(['.', '?']))];
    let has_statement = match statement.is_empty() {
        true => {
            above.is_some_and(|above| above.is_text() && above.position().is_none())
                && !line.is_heading()
        }
        false => is_sentence(statement) && before != " ",
    };
    // With no key under it, "Verdadero o falso" is the title of a part.
    if !has_statement || between.contains('o') && next.is_none_or(|next| next.kind != Kind::Key) {
        return None;
    }
    let marks = if boxes_follow {
        [between, after]
    } else {
        [before, between]
    };
    let choice = |position: u8, word| Line {
        label: Label::Letter {
            position,
            is_capital: false,
            closer: ')',
        },
        is_marked: is_ticked(marks[usize::from(position)]) || position == 0 && line.is_marked,
        ..line.followed_by(Kind::Text, word)
    };
    Some((statement, [choice(0, yes), choice(1, no)]))
}
