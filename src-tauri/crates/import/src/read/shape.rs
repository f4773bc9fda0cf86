//! Telling which shape of quiz a text holds.

use packs::limits;

use crate::ImportError;
use crate::open::lines::Lines;
use crate::open::markdown;
use crate::read::gift;
use crate::read::list;
use crate::read::table::Dialect;

/// How much text is enough to tell its shape.
const SAMPLE_BYTES: usize = 64 * 1024;

pub enum TextShape {
    Json,
    MoodleXml,
    Gift,
    List,
    Table(Dialect),
}

/// Text copied from a chat comes between "```" lines. Their line ends stay, and so do line numbers.
pub fn without_code_fence(text: &str) -> &str {
    let inside = text
        .trim_end()
        .strip_suffix("```")
        .and_then(|text| text.strip_prefix("```"));
    inside
        .filter(|inside| !inside.contains("\n```"))
        .and_then(|inside| inside.find('\n').map(|at| &inside[at..]))
        .unwrap_or(text)
}

/// The data of a script that holds nothing else: "const preguntas = […];".
pub fn without_declaration(text: &str) -> &str {
    let mut code = text.trim_start();
    while let Some((_, below)) = code
        .strip_prefix("//")
        .and_then(|rest| rest.split_once('\n'))
    {
        code = below.trim_start();
    }
    let is_declaration = ["const ", "let ", "var ", "export const "]
        .iter()
        .any(|word| code.starts_with(word));
    let value = is_declaration.then(|| code.split_once('=')).flatten();
    value
        .filter(|(name, _)| !name.contains('\n'))
        .map(|(_, value)| value.trim_end().trim_end_matches(';'))
        .filter(|data| data.ends_with([']', '}']) && opens_json(data))
        .unwrap_or(text)
}

/// The surest signs go first: a question may well be about commas, braces or HTML.
pub fn text_shape(text: &str) -> Result<TextShape, ImportError> {
    let start = text.trim_start();
    let sample = &start[..start.floor_char_boundary(SAMPLE_BYTES)];
    let lines = as_lines(sample);
    let list = lines
        .as_ref()
        .map(list::Signs::in_document)
        .unwrap_or_default();
    let is_markup = sample.starts_with('<');
    // A whole typed question may also sit inside one field of a format that closes, or in a cell.
    let is_aiken = list.is_aiken && !text.trim_end().ends_with([']', '}', '>']);

    if sample.starts_with("<?xml") || sample.starts_with("<quiz") && !is_aiken {
        return Ok(TextShape::MoodleXml);
    }
    if opens_json(sample) && !is_aiken {
        return Ok(TextShape::Json);
    }
    if text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .nth(limits::LINES)
        .is_some()
    {
        return Err(ImportError::TooMuchData);
    }
    let dialect = Dialect::of(sample);
    let gift_questions = gift::count_answer_blocks(sample);
    // An exam may end in a table of its keys. Options within a table's cell come between quotes.
    let is_table_of_keys = list.options > dialect.wide_rows * 2 + 1
        && !sample.contains(&format!("\"{}", dialect.separator))
        && !sample.contains("\"\n");
    if is_aiken && !(dialect.has_header() && dialect.is_regular()) {
        Ok(TextShape::List)
    } else if is_markup && sample.contains("<quiz") {
        Ok(TextShape::MoodleXml)
    } else if gift_questions > 0
        && ["::", "//", "$CATEGORY"]
            .iter()
            .any(|sign| sample.starts_with(sign))
    {
        Ok(TextShape::Gift)
    } else if dialect.separator == '|' && markdown::has_table(sample) {
        Ok(TextShape::List)
    } else if dialect.has_header() && !is_table_of_keys {
        Ok(TextShape::Table(dialect))
    } else if gift_questions > 0 && gift_questions * 8 >= list.options.max(dialect.wide_rows) {
        Ok(TextShape::Gift)
    } else if list.is_list() && !dialect.is_regular() {
        Ok(TextShape::List)
    } else if dialect.is_plausible() {
        Ok(TextShape::Table(dialect))
    } else {
        lines.and(Err(ImportError::UnknownFormat))
    }
}

/// Aiken to the letter is literal, whatever signs its questions have.
pub fn as_lines(text: &str) -> Result<Lines, ImportError> {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let is_aiken = |question: &str| {
        let lines: Vec<&str> = question.trim().lines().collect();
        let is_option =
            |line: &&str| matches!(line.as_bytes(), [b'A'..=b'Z', b'.' | b')', b' ', ..]);
        matches!(&lines[..], [_, options @ .., key] if key.starts_with("ANSWER: ") && options.iter().all(is_option))
    };
    match markdown::is_markdown(sample) && !sample.split("\n\n").take(1).all(is_aiken) {
        true => markdown::open(text),
        false => Ok(Lines::of_text(text)),
    }
}

/// Whether a text is itself the source of its questions, which any colours on it only highlight.
pub fn is_source(text: &str) -> bool {
    match text_shape(without_declaration(without_code_fence(text))) {
        Ok(TextShape::Json | TextShape::MoodleXml | TextShape::Gift) => true,
        Ok(TextShape::Table(dialect)) => dialect.separator != '\t' && dialect.is_regular(),
        Ok(TextShape::List) => markdown::is_markdown(text),
        Err(_) => false,
    }
}

/// GIFT may also open with "//", "[html]" or "{=".
fn opens_json(sample: &str) -> bool {
    let lines = sample
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    let mut opening = lines
        .flat_map(str::chars)
        .filter(|letter| !letter.is_whitespace());
    match (opening.next(), opening.next()) {
        (Some('['), None | Some('{' | '[' | ']' | '"' | '0'..='9'))
        | (Some('{'), None | Some('"' | '\'' | '}'))
        | (Some('/'), Some('*')) => true,
        // A key with no quotes, as scripts have.
        (Some('{'), Some('a'..='z')) => opening.find(|&sign| !sign.is_alphanumeric()) == Some(':'),
        _ => false,
    }
}
