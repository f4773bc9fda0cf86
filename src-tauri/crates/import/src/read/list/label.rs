//! What opens a line: "b)", "12.-", "- [x]", "•". Only its neighbours tell what that makes it.

use packs::text::strip_prefix_ignoring_case;

use crate::read::labels::lettered;

const BULLETS: &[char] = &['-', '–', '—', '•', '·', '▪', '◦', '‣', '➢', '►', '*', '+'];
const TICKS: &[char] = &['*', '+', '✓', '✔', '✅', '→', '=', '\u{fe0f}'];
const EMPTY_BOXES: &[&str] = &["[ ]", "[]", "( )", "(  )", "(   )", "☐", "□", "◻", "○", "◯"];
const TICKED_BOXES: &[&str] = &[
    "[x]", "[ x ]", "[*]", "[✓]", "[✔]", "(x)", "( x )", "(*)", "☒", "☑", "◉",
];
const NAMES: &[&str] = &[
    "pregunta",
    "question",
    "cuestión",
    "ejercicio",
    "reactivo",
    "ítem",
    "item",
    "p",
    "q",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    None,
    Letter {
        position: u8,
        is_capital: bool,
        closer: char,
    },
    /// `closer` is ':' after a name, as in "Pregunta 3".
    Number {
        value: u32,
        closer: char,
    },
    Box,
    Bullet(char),
}

pub struct Head<'a> {
    pub label: Label,
    /// By a tick, a star or a plus.
    pub is_marked: bool,
    pub text: &'a str,
}

pub fn head(line: &str) -> Head<'_> {
    let rest = line.trim_start_matches(|sign: char| {
        BULLETS.contains(&sign) || TICKS.contains(&sign) || sign.is_whitespace()
    });
    let has_tick = line[..line.len() - rest.len()].contains(TICKS);
    let numbered = number(rest);
    // Some programs number their boxes, but "1. ( ) El Sol…" is a gap to write in.
    let after_number = numbered
        .map(|(_, text)| text)
        .filter(|text| text.starts_with('['));

    let (label, is_marked, text) = if let Some((is_ticked, text)) =
        boxed(after_number.unwrap_or(rest))
    {
        match letter(text).filter(|(label, _)| matches!(label, Label::Letter { closer: ')', .. })) {
            Some((label, text)) => (label, is_ticked, text),
            None => (Label::Box, is_ticked, text),
        }
    } else if let Some((label, text)) = letter(rest) {
        (label, has_tick, text)
    } else if let Some((label, text)) = numbered.filter(|_| has_tick || rest.len() == line.len()) {
        (label, has_tick, text)
    } else if let Some(sign) = line.chars().next().filter(|sign| BULLETS.contains(sign)) {
        let text = line.strip_prefix("+++").unwrap_or(&line[sign.len_utf8()..]);
        (
            Label::Bullet(sign),
            TICKS.contains(&sign),
            text.trim_start(),
        )
    } else {
        (Label::None, false, line)
    };
    Head {
        label,
        is_marked,
        text,
    }
}

/// Whether the box that `text` opens with is ticked, and what follows it.
fn boxed(text: &str) -> Option<(bool, &str)> {
    if text.starts_with(char::is_alphanumeric) {
        return None;
    }
    let after = |boxes: &[&str]| {
        let rest = boxes
            .iter()
            .find_map(|sign| strip_prefix_ignoring_case(text, sign))?;
        // "(x)(y)" and "[][]" are no boxes.
        (!rest.starts_with(['(', '[', '=', '²'])).then(|| rest.trim_start())
    };
    let ticked = after(TICKED_BOXES).map(|rest| (true, rest));
    ticked.or_else(|| Some((false, after(EMPTY_BOXES)?)))
}

fn letter(text: &str) -> Option<(Label, &str)> {
    let found = lettered(text)?;
    let label = Label::Letter {
        position: found.value as u8,
        is_capital: text
            .trim_start_matches(['(', '['])
            .starts_with(char::is_uppercase),
        closer: found.closer,
    };
    Some((label, found.text))
}

/// "3.", "3.-", "3º)", "(3)", "2.3.", "P3:" and "Pregunta 3", but not "3.000 metros" or "3 - 1".
fn number(text: &str) -> Option<(Label, &str)> {
    let name = NAMES.iter().find_map(|name| {
        let rest = strip_prefix_ignoring_case(text, name)?;
        Some((name.len() > 1, rest))
    });
    let (is_named, start) = match name {
        Some((true, rest)) => (
            true,
            rest.trim_start_matches([' ', 'n', 'N', 'º', '°', '.', '#']),
        ),
        Some((false, rest)) => (false, rest),
        None => (false, text.strip_prefix('(').unwrap_or(text)),
    };
    let (mut value, mut rest) = digits(start)?;
    if let Some((part, after)) = rest.strip_prefix('.').and_then(digits) {
        let is_outline = after.starts_with(" ¿")
            || after.get(1..).is_some_and(|text| {
                after.starts_with(['.', ')']) && text.starts_with([' ', '\t', '-'])
            });
        (value, rest) = Some((part, after)).filter(|_| is_outline && part < 100)?;
    }
    let rest = rest
        .strip_prefix(".º")
        .or(rest.strip_prefix(['º', 'ª', '°']))
        .unwrap_or(rest);
    let opens_sentence = |text: &str| {
        text.trim_start()
            .starts_with(|first: char| first == '¿' || first.is_uppercase())
    };
    let (closer, after) = match rest.chars().next() {
        Some(')') => (')', &rest[1..]),
        Some(closer @ ('.' | '-')) if digits(&rest[1..]).is_none() => (closer, &rest[1..]),
        Some(':') if name.is_some() || rest.starts_with(": ¿") => (':', &rest[1..]),
        Some('\t') if opens_sentence(rest) => ('.', rest),
        _ => match rest.trim_start().strip_prefix(['-', '–', '—']) {
            Some(after) if is_named || opens_sentence(after) => ('-', after),
            _ if is_named
                && (rest.is_empty() || rest.starts_with(" (") || opens_sentence(rest)) =>
            {
                (':', rest)
            }
            _ if rest.starts_with(" ¿") => ('.', rest),
            _ => return None,
        },
    };
    // In "1.-5" the dash may be a minus sign.
    let doubled = after
        .strip_prefix(['-', ')'])
        .filter(|text| digits(text).is_none());
    let closer = if name.is_some() { ':' } else { closer };
    Some((
        Label::Number { value, closer },
        doubled.unwrap_or(after).trim_start(),
    ))
}

pub fn digits(text: &str) -> Option<(u32, &str)> {
    let rest = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}
