//! Reading one GIFT question.

use packs::export::{KEEP_ORDER_TAG, LEVEL_TAG};
use packs::{Fault, TRUE_OR_FALSE, limits};

use super::{Block, unescaped};
use crate::ImportPlace;
use crate::read::entry::Entry;
use crate::read::fields::{Embedded, Field, Fields};
use crate::read::moodle::terms::{earns_credit, kind_name};
use crate::read::truth::truth;

const GAP: &str = "_____";

pub fn read(block: Block, embedded: &mut Embedded) -> Entry {
    let mut entry = Entry::new(ImportPlace::Line(block.line));
    entry.draft.category = block.category;
    entry.draft.keep_order = block.comments.contains(&format!("[tag:{KEEP_ORDER_TAG}]"));
    let level = block
        .comments
        .split_once(&format!("[tag:{LEVEL_TAG}"))
        .and_then(|(_, rest)| rest.split_once(']'));
    entry.level = level.map_or("", |(level, _)| level).to_owned();
    let mut fields = Fields::default();
    let mut field = |format: &str, source: &str| {
        // Only "\n" is a line break, unless the text lays itself out.
        let text = match format == "markdown" || source.contains("<pre") {
            true => unescape(source),
            false => unescape(&source.replace('\n', " ")),
        };
        Field::in_format(format, &text, embedded)
    };
    match take_fields(block.source.trim(), &mut fields, &mut field) {
        Ok(right) => entry.draft.right = right,
        Err(fault) => entry.rule_out(fault),
    }
    fields.fill(&mut entry);
    entry
}

/// Returns the right options. `field` reads a text in a format.
fn take_fields(
    source: &str,
    fields: &mut Fields,
    field: &mut impl FnMut(&str, &str) -> Field,
) -> Result<Vec<usize>, Fault> {
    let titled = source
        .strip_prefix("::")
        .and_then(|rest| split_at(rest, "::"));
    let (title, body) = titled.unwrap_or(("", source));
    let (format, body) = take_format(body, "");
    let (before, rest) =
        split_at(body, "{").map_or((body, None), |(before, rest)| (before, Some(rest)));
    fields.text = field(
        format,
        if before.trim().is_empty() {
            title
        } else {
            before
        },
    );

    let rest = rest.ok_or_else(|| other_type("description"))?;
    let (answers, after) = split_at(rest, "}").ok_or(Fault::Garbled(
        "Falta la llave «}» que cierra las respuestas.",
    ))?;
    if split_at(rest, "{").is_some() {
        return Err(Fault::Garbled(
            "Tiene más de un grupo de respuestas, o una llave «{» sin escapar.",
        ));
    }
    let after = after.trim_end();
    if !after.is_empty() && !after.trim_start().starts_with("//") {
        // "¿…? {…}." has a stray full stop, not a gap.
        let is_complete = before.trim_end().ends_with(['?', ':']) && after.trim() == ".";
        if !is_complete {
            fields.text = field(format, &format!("{before}{GAP}{after}"));
        }
    }

    let (answers, explanation) = split_at(answers, "####").unwrap_or((answers, ""));
    let (explanation_format, explanation) = take_format(explanation, format);
    fields.explanation = Some(field(explanation_format, explanation));

    let before_feedback = split_at(answers, "#").map_or(answers, |(word, _)| word);
    if before_feedback.trim().chars().all(char::is_alphabetic)
        && let Some(is_true) = truth(before_feedback.trim())
    {
        fields.options = TRUE_OR_FALSE.map(Field::literal).into();
        return Ok(vec![usize::from(!is_true)]);
    }
    let answers = split_answers(answers.trim())?;
    // Some programs end every answer in "#", with feedback or without.
    let always_has_feedback = answers.iter().all(|answer| split_at(answer, "#").is_some());
    let mut right = Vec::new();
    for (position, answer) in answers.into_iter().enumerate() {
        let (sign, answer) = answer.split_at(1);
        let (weight, answer) = take_weight(answer);
        if weight.map_or(sign == "=", earns_credit) {
            right.push(position);
            let feedback = split_at(answer, "#").map(|(_, feedback)| take_format(feedback, format));
            fields.explain_with(feedback.map(|(format, feedback)| field(format, feedback)));
        }
        let without_feedback = match split_at(answer, "#") {
            // "C#" and "Fa#", whose author forgot the "\".
            Some((text, feedback))
                if !always_has_feedback
                    && feedback.trim().is_empty()
                    && text.ends_with(char::is_alphabetic) =>
            {
                answer
            }
            Some((text, _)) => text,
            None => answer,
        };
        let (format, option) = take_format(without_feedback, format);
        fields.options.push(field(format, option));
    }
    Ok(right)
}

/// Each answer with its sign, if the question is of multiple choice.
fn split_answers(answers: &str) -> Result<Vec<&str>, Fault> {
    match answers.chars().next() {
        Some('=' | '~') => {}
        Some('#') => return Err(other_type("numerical")),
        Some(_) => {
            return Err(Fault::Garbled(
                "Cada respuesta debe empezar por «=» o por «~».",
            ));
        }
        None => return Err(other_type("essay")),
    }
    let signs = || unescaped(answers).filter(|(_, sign)| matches!(sign, '=' | '~'));
    if signs().all(|(_, sign)| sign == '=') {
        return Err(other_type(if answers.contains("->") {
            "matching"
        } else {
            "shortanswer"
        }));
    }
    // With one answer a line, an "=" inside one is part of it, though its author forgot the "\".
    let starts_line = |at: usize| at == 0 || answers[..at].ends_with('\n');
    let one_a_line = signs().all(|(at, sign)| sign == '=' || starts_line(at))
        && signs().any(|(at, sign)| sign == '=' && starts_line(at));
    // So is the "=" of "~V=IR", where the answers are set apart by spaces.
    let is_apart = |at: usize| at == 0 || answers[..at].ends_with([' ', '\t', '\n', '~']);
    let is_spaced = signs().all(|(at, sign)| sign == '=' || is_apart(at));
    let starts = signs().map(|(at, _)| at).filter(|&at| {
        if one_a_line {
            starts_line(at)
        } else {
            !is_spaced || is_apart(at)
        }
    });
    let mut bounds: Vec<usize> = starts.take(limits::COLUMNS).collect();
    if bounds.len() == limits::COLUMNS {
        return Err(Fault::Garbled("Tiene demasiadas respuestas."));
    }
    bounds.push(answers.len());
    Ok(bounds
        .windows(2)
        .map(|pair| &answers[pair[0]..pair[1]])
        .collect())
}

fn other_type(kind: &str) -> Fault {
    Fault::OtherType {
        kind: kind_name(kind),
    }
}

/// Takes "[html]" off the front. A text with no prefix has the format that it inherits.
fn take_format<'a>(text: &'a str, inherited: &'a str) -> (&'a str, &'a str) {
    let prefixed = text
        .trim_start()
        .strip_prefix('[')
        .and_then(|rest| rest.split_once(']'));
    let known =
        prefixed.filter(|(format, _)| ["html", "markdown", "plain", "moodle"].contains(format));
    known.unwrap_or((inherited, text))
}

/// Takes "%-25%" off the front.
fn take_weight(answer: &str) -> (Option<&str>, &str) {
    let weighted = answer
        .trim_start()
        .strip_prefix('%')
        .and_then(|rest| rest.split_once('%'));
    match weighted.filter(|(weight, _)| weight.replace(',', ".").parse::<f64>().is_ok()) {
        Some((weight, rest)) => (Some(weight), rest),
        None => (None, answer),
    }
}

/// Splits around the first `mark` that is not escaped.
fn split_at<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let (at, _) = unescaped(text).find(|&(at, _)| text[at..].starts_with(mark))?;
    Some((&text[..at], &text[at + mark.len()..]))
}

fn unescape(source: &str) -> String {
    let mut text = String::with_capacity(source.len());
    let mut letters = source.chars().peekable();
    while let Some(letter) = letters.next() {
        let escaped = letters.next_if(|&next| letter == '\\' && ":#={}~n\\".contains(next));
        text.push(match escaped {
            Some('n') => '\n',
            Some(sign) => sign,
            None => letter,
        });
    }
    text
}
