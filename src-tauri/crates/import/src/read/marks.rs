//! Right options marked in their own text, as in "Perú *".

use std::collections::BTreeSet;
use std::sync::LazyLock;

use packs::Fault;
use packs::text::excerpt;

use crate::KeyChoice;
use crate::read::entry::Entry;
use crate::read::key;

/// What goes before and after a marked option. A longer mark comes before one that it contains.
const MARKS: &[(&str, &str)] = &[
    ("**", "**"),
    ("*", "*"),
    ("+++", ""),
    ("", "+++"),
    ("**", ""),
    ("", "**"),
    ("*", ""),
    ("", "*"),
    ("(*)", ""),
    ("", "(*)"),
    ("[x]", ""),
    ("[*]", ""),
    ("(x)", ""),
    ("☒", ""),
    ("☑", ""),
    ("", "<--"),
    ("", "←"),
    ("", "(x)"),
    ("", "(correcta)"),
    ("", "(correcto)"),
    ("", "(respuesta correcta)"),
    ("✓", ""),
    ("", "✓"),
    ("✔\u{fe0f}", ""),
    ("", "✔\u{fe0f}"),
    ("✔", ""),
    ("", "✔"),
    ("✅", ""),
    ("", "✅"),
    ("", " +"),
    ("+", ""),
    ("", "+"),
];

/// The first character of each mark.
static MARK_INITIALS: LazyLock<Vec<char>> = LazyLock::new(|| {
    let initial = |&(before, after): &Mark| [before, after].concat().trim().chars().next();
    let initials: BTreeSet<char> = MARKS.iter().filter_map(initial).collect();
    initials.into_iter().collect()
});

/// What the wrong options bear, in a file that marks every option.
const WRONG_MARKS: &[Mark] = &[
    ("[ ]", ""),
    ("[]", ""),
    ("( )", ""),
    ("", "( )"),
    ("☐", ""),
    ("❌", ""),
    ("", "❌"),
    ("", "(incorrecta)"),
];

pub const CONTRADICTION: Fault = Fault::Garbled(
    "La respuesta señala una opción y la marca otra, y no puede haber varias correctas.",
);

const SAMPLE_ENTRIES: usize = 200;

type Mark = (&'static str, &'static str);

/// Finds the marks and takes them off, since one left in would give the answer away. An option
/// may be "Na+" or "2*" in its own right, so a mark is trusted when it runs through the file.
pub fn apply(entries: &mut [Entry]) {
    take_in_place_of_keys(entries);
    take_beside_keys(entries);
    entries.iter_mut().for_each(weigh_lone_mark);
}

fn take_in_place_of_keys(entries: &mut [Entry]) {
    let mut open: Vec<&mut Entry> = entries
        .iter_mut()
        .filter(|entry| entry.key.is_empty() && entry.draft.right.is_empty())
        .collect();
    let uses = |mark: Mark| {
        let counts = open.iter().map(|entry| marked(entry, mark).len());
        counts
            .filter(|&count| count == 1 || count > 1 && !is_sign(mark))
            .count()
    };
    let mut marks: Vec<(Mark, usize)> = MARKS.iter().map(|&mark| (mark, uses(mark))).collect();
    marks.sort_by_key(|&(_, uses)| std::cmp::Reverse(uses));
    let usual = marks[0];
    // A plus sign is a mark only as the file's usual one.
    marks.retain(|&(mark, uses)| !is_sign(mark) || mark == usual.0 && uses * 2 > open.len());
    if marks.iter().map(|(_, uses)| uses).sum::<usize>() * 4 < open.len() {
        return;
    }

    for entry in &mut open {
        if let Some(&(mark, _)) = marks
            .iter()
            .find(|&&(mark, _)| !marked(entry, mark).is_empty())
        {
            take_mark(entry, mark);
        }
    }
}

/// A file may mark the right options and give their keys too, if the two mostly agree.
fn take_beside_keys(entries: &mut [Entry]) {
    let agrees = |entry: &Entry, mark: Mark| {
        let right = marked(entry, mark);
        let points_there =
            |choice| key::read(&entry.key, &entry.draft.options, choice).as_ref() == Some(&right);
        right.len() == 1
            && [KeyChoice::Letter, KeyChoice::From1, KeyChoice::From0]
                .into_iter()
                .any(points_there)
    };
    let sample = &entries[..entries.len().min(SAMPLE_ENTRIES)];
    let is_usual = |&mark: &Mark| {
        let uses = sample.iter().filter(|entry| agrees(entry, mark)).count();
        !is_sign(mark) && uses > 1 && uses * 2 > sample.len()
    };
    let Some(mark) = MARKS.iter().copied().find(is_usual) else {
        return;
    };
    for entry in entries.iter_mut().filter(|entry| !entry.key.is_empty()) {
        take_mark(entry, mark);
    }
}

/// A mark that is not the file's habit is taken if it can be nothing else, and is otherwise left
/// in with a warning.
fn weigh_lone_mark(entry: &mut Entry) {
    let options = &entry.draft.options;
    // Most questions hold no sign of any mark, and a long file is spared the search.
    if !options
        .iter()
        .any(|option| option.contains(MARK_INITIALS.as_slice()))
    {
        return;
    }
    let found = MARKS.iter().filter(|&&mark| !is_sign(mark));
    let Some((mark, positions)) = found
        .map(|&mark| (mark, marked(entry, mark)))
        .find(|(_, positions)| !positions.is_empty())
    else {
        return;
    };
    let sign = [mark.0, mark.1].concat();
    let has_sign = |text: &&String| text.contains(sign.trim());
    // The sign is the question's subject, or the key repeats it.
    if positions.len() > 2
        || options.iter().filter(has_sign).count() > positions.len()
        || has_sign(&&entry.key)
    {
        return;
    }
    let option = &options[positions[0]];
    let is_plain = match mark {
        ("*", "") | ("", "*") => unmarked(option, mark).is_some_and(is_prose),
        ("*", "*") | ("**", "") | ("", "**") | ("", " +") => false,
        _ => true,
    };
    // With no key, taking one mark would leave all the other questions without an answer.
    if is_plain && !(entry.key.is_empty() && entry.draft.right.is_empty()) {
        take_mark(entry, mark);
    } else {
        entry.doubts.push(format!(
            "La opción «{}» parece llevar una marca, que se ha dejado como parte de su texto. \
             Comprueba cuál es la correcta.",
            excerpt(option)
        ));
    }
}

/// "Lima" or "1535", unlike what a star goes with in "SELECT *", "*p" and "Sagitario A*".
fn is_prose(text: &str) -> bool {
    let text = text.trim();
    let is_capitalised = text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase);
    let ends_in_initial = text.rsplit(' ').next().is_some_and(|last| last.len() == 1);
    is_capitalised && !ends_in_initial || text.starts_with(|digit: char| digit.is_ascii_digit())
}

pub fn is_marked(option: &str) -> bool {
    MARKS.iter().any(|&mark| unmarked(option, mark).is_some())
}

fn is_sign(mark: Mark) -> bool {
    matches!(mark, ("+", "") | ("", "+"))
}

fn take_mark(entry: &mut Entry, mark: Mark) {
    let positions = marked(entry, mark);
    if positions.is_empty() {
        return;
    }
    for option in &mut entry.draft.options {
        let mut marks = [&mark].into_iter().chain(WRONG_MARKS);
        if let Some(text) = marks.find_map(|&mark| unmarked(option, mark)) {
            *option = text.to_owned();
        }
    }
    if entry.draft.right.is_empty() {
        entry.draft.right = positions;
    } else if positions.iter().any(|at| !entry.draft.right.contains(at)) {
        entry.rule_out(CONTRADICTION);
    }
}

fn marked(entry: &Entry, mark: Mark) -> Vec<usize> {
    let options = &entry.draft.options;
    // Beside "-1" or "Cl-", the plus of "+1" or "Na+" is a sign too.
    let has_minus = |option: &String| match mark {
        ("+", "") => option
            .strip_prefix(['-', '−'])
            .is_some_and(|number| number.starts_with(|digit: char| digit.is_ascii_digit())),
        ("", "+") => option.ends_with(['-', '−']),
        _ => false,
    };
    let styles = entry.styles.as_ref();
    // So it is where a style already sets an option apart.
    let is_styled = is_sign(mark) && styles.is_some_and(|styles| !styles.options_look_alike());
    if is_styled || options.iter().any(has_minus) {
        return Vec::new();
    }
    options
        .iter()
        .enumerate()
        .filter(|(_, option)| unmarked(option, mark).is_some())
        .filter(|&(at, _)| !styles.is_some_and(|styles| styles.is_verbatim(at)))
        .map(|(position, _)| position)
        .collect()
}

fn unmarked(option: &str, (before, after): Mark) -> Option<&str> {
    let (start, rest) = option.split_at_checked(before.len())?;
    let (text, end) = rest.split_at_checked(rest.len().checked_sub(after.len())?)?;
    let is_marked = start.eq_ignore_ascii_case(before) && end.eq_ignore_ascii_case(after);
    let is_cpp = after == "+" && text.ends_with('+');
    (is_marked && !is_cpp && !text.trim().is_empty()).then_some(text)
}
