//! Several lines as one text. A break stays where it means something: in code, in a list, in
//! verse. One that was made only to fit the page becomes a space.

use super::label::Label;
use super::line::Line;
use crate::open::lines::{Lines, Source};
use crate::open::styled::{Kind, Style, Styled};

/// `opening` stands for the first line, which may have lost its label.
pub fn join(document: &Lines, opening: &str, lines: &[Line]) -> Styled {
    let mut joined = document.text.part(opening);
    let code = typed_code(document, lines);
    let mut is_quoting = false;
    for (at, pair) in (1..).zip(lines.windows(2)) {
        let (above, line) = (&pair[0], &pair[1]);
        let is_code = |at: usize| code.contains(&at) || lines[at].is_code();
        is_quoting |= above.text.ends_with([':', '?']);
        let is_wrapped = !line.after_blank
            && !is_quoting
            && line.label == Label::None
            && !line.is_exhibit()
            && !above.is_exhibit()
            && !above.whole.ends_with(['.', '!', '»', '”'])
            && document.source.is_typed()
            && !above.is_heading();
        match () {
            () if joined.as_str().is_empty() || line.is_picture() => {}
            () if is_code(at - 1) && is_code(at) => {
                joined.push(
                    if line.after_blank { "\n\n" } else { "\n" },
                    Style::of(Kind::Code),
                );
            }
            () if line.is_beside(above) => joined.push(" | ", Style::default()),
            () if is_wrapped && !is_code(at) && !is_code(at - 1) => {
                joined.push(" ", Style::default())
            }
            () => joined.push("\n", Style::default()),
        }
        if code.contains(&at) {
            joined.push(
                document.text_of(line.origin).trim_end(),
                Style::of(Kind::Code),
            );
            continue;
        }
        // A label and its text may have had a cell each.
        for (index, cell) in line.whole.split('\n').enumerate() {
            joined.push(if index > 0 { " | " } else { "" }, Style::default());
            joined.append(&document.text.part(cell));
        }
    }
    joined
}

/// Where a program lies among these lines, if nothing but its signs tells it from prose.
fn typed_code(document: &Lines, lines: &[Line]) -> std::ops::Range<usize> {
    let is_program = |line: &Line| {
        let text = line.whole;
        let is_call = text.split_once('(').is_some_and(|(name, _)| {
            name.ends_with(|last: char| last.is_ascii_alphabetic())
                && name.len() > 2
                && text.starts_with(|first: char| first.is_ascii_lowercase())
        });
        let opens_block = text.ends_with(':')
            && ["for ", "if ", "while ", "def ", "class "]
                .iter()
                .any(|word| text.starts_with(word));
        let is_statement =
            text.ends_with(';') && text.contains(['=', '(']) || text.ends_with(['{', '}']);
        line.label == Label::None
            && !line.asks()
            && (is_statement || opens_block || is_call && text.ends_with([')', ':']))
            && document
                .text
                .runs_of(text)
                .all(|(_, style)| style.kind != Kind::Formula)
            && !text.contains(['$', '\\'])
    };
    let is_part = |line: &&Line| {
        is_program(line)
            || line.whole.contains('=') && !line.asks()
            || line.indent > lines[0].indent && line.label == Label::None
    };
    if document.source == Source::Markdown || lines.iter().any(Line::is_code) {
        return 0..0;
    }
    let rest = lines.get(1..).unwrap_or_default();
    let Some((first, last)) = rest
        .iter()
        .position(is_program)
        .zip(rest.iter().rposition(is_program))
    else {
        return 0..0;
    };
    let before = rest[..first].iter().rev().take_while(is_part).count();
    let after = rest[last + 1..].iter().take_while(is_part).count();
    first + 1 - before..last + 2 + after
}
