//! From a document's lines to an exam's, with one thing on each: people put a question, its
//! options and even its key on one line.

use super::keywords;
use super::label::{self, Label};
use super::line::{Kind, Line};
use crate::ImportError;
use crate::open::lines::{Lines, Role};
use crate::read::labels::{letter_position, split_inline};

const INLINE_KEYS: &[&str] = &[
    "Respuesta:",
    "Respuesta correcta:",
    "Solución:",
    "Rpta:",
    "Rta:",
];

pub fn lines(document: &Lines) -> Result<Vec<Line<'_>>, ImportError> {
    let mut lines = Vec::with_capacity(document.lines.len());
    let mut after_blank = true;
    for (at, origin) in document.lines.iter().enumerate() {
        let typed = document.text_of(origin);
        let whole = typed.trim_matches(|sign: char| sign.is_whitespace() || sign == '\u{feff}');
        let spaces = typed.len() - typed.trim_start().len();
        let mut line = Line {
            origin,
            media: document.media_in(at..at + 1),
            order: 0,
            after_blank: after_blank || origin.after_blank,
            indent: origin
                .depth
                .saturating_mul(16)
                .saturating_add(spaces.min(15) as u8),
            whole,
            label: Label::None,
            is_marked: false,
            text: whole,
            kind: Kind::Text,
        };
        after_blank = false;
        if origin.role == Role::Code {
            lines.push(Line {
                whole: typed.trim_end(),
                text: typed.trim_end(),
                ..line
            });
        } else if is_rule(whole) && line.media.is_empty() {
            after_blank = true;
        } else if keywords::is_filler(whole) && !is_in_question(&lines, whole) {
            after_blank = line.after_blank && lines.last().is_none_or(|above| !above.is_text());
        } else {
            line = line.with(whole);
            let below = document
                .lines
                .get(at + 1)
                .map(|below| document.text_of(below));
            push_parts(&mut lines, line, below.unwrap_or_default().trim_start());
        }
        if lines.len() > packs::limits::LINES {
            return Err(ImportError::TooMuchData);
        }
    }
    (0..)
        .zip(&mut lines)
        .for_each(|(order, line)| line.order = order);
    Ok(lines)
}

/// "-----", or a line to write an answer on.
fn is_rule(line: &str) -> bool {
    line.len() > 2 && line.trim_start_matches(['-', '_', '=']).is_empty()
}

/// "Correcta" is a filler under Moodle's "Pregunta 3", and anywhere else may be an option.
fn is_in_question(above: &[Line], filler: &str) -> bool {
    let is_under_number = above
        .last()
        .is_some_and(|line| line.number().is_some() && line.text.is_empty());
    !filler.contains([' ', ':']) && !is_under_number
}

fn push_parts<'a>(lines: &mut Vec<Line<'a>>, line: Line<'a>, below: &str) {
    let (whole, key) = inline_key(&line);
    let mut parts = split_inline(whole);
    if let [only] = parts[..]
        && let Some((question, options)) = first_option_within(&line, only, below)
    {
        parts = [vec![question], split_inline(options)].concat();
    } else if line.label == Label::Box {
        parts = boxes(whole);
    }
    for (index, part) in parts.into_iter().enumerate() {
        let mut part = match index {
            0 if part.len() == line.whole.len() => line,
            0 => line.with(part),
            _ => line.followed_by(Kind::Text, part).with(part),
        };
        keywords::recognise(&mut part);
        lines.push(part);
    }
    lines.extend(key.map(|key| line.followed_by(Kind::Key, key)));
}

/// "La capital es: a) Quito", with "b)" further on or on the next line.
fn first_option_within<'a>(line: &Line, text: &'a str, below: &str) -> Option<(&'a str, &'a str)> {
    if line.position().is_some() || !text.contains(')') {
        return None;
    }
    let at = text.rfind("a) ").or_else(|| text.rfind("A) "))?;
    let (question, options) = (
        text[..at].strip_suffix([' ', '\t'])?.trim_end(),
        &text[at..],
    );
    let goes_on = split_inline(options).len() > 2
        || matches!(label::head(below).label, Label::Letter { position: 1, .. });
    (goes_on && question.ends_with(['?', ':', '.', '…'])).then_some((question, options))
}

/// "☐ Quito ☒ Lima".
fn boxes(line: &str) -> Vec<&str> {
    let starts = line.match_indices(['☐', '☒', '☑', '□']).map(|(at, _)| at);
    let starts = starts.filter(|&at| at > 4).take(packs::limits::COLUMNS);
    let bounds: Vec<usize> = [0].into_iter().chain(starts).chain([line.len()]).collect();
    bounds
        .windows(2)
        .map(|pair| line[pair[0]..pair[1]].trim())
        .collect()
}

/// The line without its key, and the key: "d) Sucre  Respuesta: b", "¿…? ( b )", "( b ) 3. ¿…?".
fn inline_key<'a>(line: &Line<'a>) -> (&'a str, Option<&'a str>) {
    let whole = line.whole;
    let named = || {
        let at = INLINE_KEYS.iter().find_map(|word| whole.find(word))?;
        let before = whole[..at].strip_suffix([' ', '\t'])?.trim_end();
        let is_whole = before.contains('?') || before.ends_with('.') || line.position().is_some();
        let key = whole[at..].split_once(':')?.1.trim();
        (is_whole && before.len() > 4).then_some((before, Some(key)))
    };
    let after = || {
        let (before, inside) = whole.strip_suffix(')')?.rsplit_once('(')?;
        let before = before.trim_end_matches([' ', '\t', '_']);
        let is_gap = inside.starts_with(' ') && line.number().is_some() && !before.contains('(');
        Some((before, bracketed(inside)?)).filter(|_| before.ends_with('?') || is_gap)
    };
    let ahead = || {
        let (inside, rest) = whole.strip_prefix('(')?.split_once(')')?;
        let rest = line.with(rest.trim_start());
        let is_question = rest.number().is_some() && (rest.leads_in() || inside.starts_with(' '));
        Some((rest.whole, bracketed(inside)?)).filter(|_| is_question)
    };
    let found = whole.contains(':').then(named).flatten();
    found.or_else(after).or_else(ahead).unwrap_or((whole, None))
}

/// What a gap for the key holds, if it is one.
fn bracketed(inside: &str) -> Option<Option<&str>> {
    match inside.trim() {
        "" if inside.is_empty() => None,
        "" => Some(None),
        key @ ("V" | "v") => Some(Some(key)),
        key => letter_position(key.parse().ok()?).map(|_| Some(key)),
    }
}
