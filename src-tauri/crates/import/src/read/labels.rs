//! The letters and numbers that people put before options and questions: "b)", "(B)", "12.-".

use packs::text::strip_prefix_ignoring_case;

/// More options than this are not told apart by a label.
pub const MOST_OPTIONS: usize = 10;

pub struct Labelled<'a> {
    /// From 0 for a letter; as written for a number.
    pub value: usize,
    /// What closes the label. A ")" is surely one; a "." may end an initial.
    pub closer: char,
    pub text: &'a str,
}

/// 0 for "a" or "A".
pub fn letter_position(letter: char) -> Option<usize> {
    let position = (letter.to_ascii_lowercase() as usize).checked_sub('a' as usize)?;
    (position < MOST_OPTIONS).then_some(position)
}

pub fn letter_at(position: usize) -> char {
    ('a'..='z').nth(position).unwrap_or('?')
}

pub fn lettered(line: &str) -> Option<Labelled<'_>> {
    let mut rest = line.strip_prefix(['(', '[']).unwrap_or(line).chars();
    let value = letter_position(rest.next()?)?;
    let rest = rest.as_str();
    closed(
        value,
        if rest.starts_with(" )") {
            &rest[1..]
        } else {
            rest
        },
        &[')', ']', '.', '-', ':'],
    )
}

/// "3. ¿Cuál…?" and "Pregunta 3: ¿Cuál…?", but not "3.000 metros…" or "3-1 es…".
pub fn numbered(line: &str) -> Option<Labelled<'_>> {
    let named = strip_prefix_ignoring_case(line, "pregunta ");
    let line = named.unwrap_or(line);
    let rest = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let value = line[..line.len() - rest.len()].parse().ok()?;
    if named.is_some() && (rest.is_empty() || rest.starts_with(" ¿")) {
        return Some(Labelled {
            value,
            closer: ':',
            text: rest.trim_start(),
        });
    }
    if rest
        .chars()
        .nth(1)
        .is_some_and(|next| next.is_ascii_digit())
        && !rest.starts_with(')')
    {
        return None;
    }
    closed(
        value,
        rest,
        if named.is_some() {
            &[')', '.', '-', ':']
        } else {
            &[')', '.', '-']
        },
    )
}

fn closed<'a>(value: usize, rest: &'a str, closers: &[char]) -> Option<Labelled<'a>> {
    let closer = rest
        .chars()
        .next()
        .filter(|closer| closers.contains(closer))?;
    // ".-" and ".)" close a label too, but in "a.-5" the dash may be a minus sign.
    let is_double = rest.starts_with(".)")
        || rest
            .strip_prefix(".-")
            .is_some_and(|text| !text.starts_with(|next: char| next.is_ascii_digit()));
    Some(Labelled {
        value,
        closer,
        text: rest[if is_double { 2 } else { 1 }..].trim(),
    })
}

/// Splits "a) Uno b) Dos" before each next label, and after the question if one leads the
/// line. Any other line comes back whole.
pub fn split_inline(line: &str) -> Vec<&str> {
    if let Some(end) = line.find("? ").filter(|_| lettered(line).is_none()) {
        let (question, rest) = (&line[..=end], line[end + 1..].trim_start());
        let options = split_options(rest);
        if options.len() > 2 && lettered(rest).is_some_and(|label| label.value == 0) {
            return [vec![question], options].concat();
        }
    }
    split_options(line)
}

fn split_options(line: &str) -> Vec<&str> {
    let Some(first) = lettered(line).filter(|first| matches!(first.closer, ')' | '.')) else {
        return vec![line];
    };
    let mut parts = Vec::new();
    let mut start = 0;
    for (at, space) in line.match_indices(char::is_whitespace) {
        let next = at + space.len();
        // In two columns, "c)" stands beside "a)", a tab or several spaces away.
        let is_column = parts.is_empty() && (space == "\t" || line[..at].ends_with(' '));
        let follows = |label: Labelled| {
            let is_next = label.value == first.value + parts.len() + 1;
            label.closer == first.closer && (is_next || is_column && label.value == first.value + 2)
        };
        // Only the label matters here, and a long line must not be trimmed again at every space.
        let ahead = &line[next..line.floor_char_boundary(next + 4)];
        if lettered(ahead).is_some_and(follows) {
            parts.push(line[start..at].trim_end());
            start = next;
        }
    }
    parts.push(&line[start..]);
    // "A. Juan B. Justo" and "A. B. C. Whipple" hold initials.
    let has_text = |part: &&str| lettered(part).is_some_and(|label| !label.text.is_empty());
    let is_laid_out = line.contains('\t') || line.contains("   ") || line.contains(".- ");
    let are_options =
        first.closer == ')' || (parts.len() > 3 || is_laid_out) && parts.iter().all(has_text);
    if are_options { parts } else { vec![line] }
}
