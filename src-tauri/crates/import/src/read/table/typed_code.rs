//! Code in a cell.

use crate::open::styled::{Kind, Style, Styled};

/// With or without a fence around it.
pub fn add_program(question: &mut Styled, code: &str) {
    if !code.is_empty() {
        question.push("\n", Style::default());
        let code = fenced(code).map_or(code, |(code, _)| code);
        question.push(code, Style::of(Kind::Code));
    }
}

/// Code between backticks, as a chat writes it. One that is an accent, as in "l`eau", stays.
pub fn with_typed_code(text: &Styled) -> Styled {
    let mut found = Styled::default();
    let mut rest = text.as_str();
    while let Some(at) = rest.find('`') {
        let (before, from) = rest.split_at(at);
        let opens_word = !before.ends_with(char::is_alphanumeric);
        let Some((code, after)) = fenced(from).or_else(|| quoted(from).filter(|_| opens_word))
        else {
            break;
        };
        found.append(&text.part(before));
        found.push(code, Style::of(Kind::Code));
        rest = after;
    }
    found.append(&text.part(rest));
    found
}

/// The code that `text` starts with, and what follows it.
fn fenced(text: &str) -> Option<(&str, &str)> {
    let (code, after) = text.strip_prefix("```")?.split_once("```")?;
    let is_language = |name: &str| {
        name.chars()
            .all(|sign| sign.is_alphanumeric() || "+#".contains(sign))
    };
    let below = code
        .split_once('\n')
        .filter(|(first, _)| is_language(first.trim()));
    Some((below.map_or(code, |(_, code)| code).trim_end(), after))
}

fn quoted(text: &str) -> Option<(&str, &str)> {
    let (code, after) = text.strip_prefix('`')?.split_once('`')?;
    let is_code = !code.is_empty() && code.trim() == code && !code.contains('\n');
    is_code.then_some((code, after))
}
