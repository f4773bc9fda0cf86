//! Moodle's GIFT: `::title::text {=right ~wrong ####explanation}`. This file cuts the text into
//! questions, with or without blank lines between them; `question` reads each one.

mod question;

use packs::text::strip_prefix_ignoring_case;

use crate::progress::Progress;
use crate::read::entry::{KeyHint, Reading};
use crate::read::moodle::terms::category_name;
use crate::{ImportError, ImportFormat};

/// The text of one question, and what the lines above it said.
#[derive(Default)]
struct Block {
    line: usize,
    source: String,
    comments: String,
    category: Option<String>,
    braces: Braces,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Braces {
    #[default]
    Ahead,
    Open,
    Closed,
}

pub fn read(text: &str, progress: &mut Progress) -> Result<Reading, ImportError> {
    let lines: Vec<(usize, &str)> = (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty())
        .collect();
    let mut reading = Reading::new(ImportFormat::Gift, KeyHint::Marked);
    reading.levels_out_of_ten = true;
    let mut block = Block::default();
    let mut comments = String::new();
    let mut category = None;

    for (index, &(number, line)) in lines.iter().enumerate() {
        progress.step(index, lines.len())?;
        if line.starts_with("//") {
            comments.push_str(line);
        } else if let Some(path) = strip_prefix_ignoring_case(line, "$CATEGORY:") {
            category = category_name(path);
        } else {
            let after_blank = index > 0 && lines[index - 1].0 + 1 < number;
            if block.source.is_empty() || block.ends_before(&lines[index..], after_blank) {
                let comments = std::mem::take(&mut comments);
                let next = Block {
                    line: number,
                    comments,
                    category: category.clone(),
                    ..Block::default()
                };
                std::mem::replace(&mut block, next).finish(&mut reading)?;
            }
            block.add(line);
        }
    }
    block.finish(&mut reading)?;
    Ok(reading)
}

/// How many `{…}` in the text open the way GIFT's answers do.
pub fn count_answer_blocks(text: &str) -> usize {
    let opens_answers = |inside: &str| {
        inside.starts_with(['=', '~', '#'])
            || ["T", "F", "TRUE", "FALSE"]
                .iter()
                .filter_map(|truth| inside.strip_prefix(truth))
                .any(|rest| rest.starts_with(['}', '#']))
    };
    unescaped(text)
        .filter(|&(at, sign)| sign == '{' && opens_answers(text[at + 1..].trim_start()))
        .count()
}

impl Block {
    /// Whether the first of these lines starts another question.
    fn ends_before(&self, lines: &[(usize, &str)], after_blank: bool) -> bool {
        let line = lines[0].1;
        match self.braces {
            _ if line.starts_with("::") && line.len() > 2 => true,
            Braces::Ahead => after_blank && !line.starts_with('{'),
            Braces::Open => {
                !line.starts_with(['=', '~', '#', '}']) && (after_blank || has_brace(line))
            }
            Braces::Closed => after_blank || leads_to_answers(lines),
        }
    }

    fn add(&mut self, line: &str) {
        for (_, sign) in unescaped(line) {
            match sign {
                '{' => self.braces = Braces::Open,
                '}' if self.braces == Braces::Open => self.braces = Braces::Closed,
                _ => {}
            }
        }
        self.source.push_str(line);
        self.source.push('\n');
    }

    fn finish(self, reading: &mut Reading) -> Result<(), ImportError> {
        if self.source.is_empty() {
            Ok(())
        } else {
            let entry = question::read(self, &mut reading.embedded);
            reading.push(entry)
        }
    }
}

/// Lines right after a "}" finish that question's sentence, unless they have answers of their own.
fn leads_to_answers(lines: &[(usize, &str)]) -> bool {
    const LONGEST_QUESTION: usize = 12;
    let adjoining = (lines[0].0..)
        .zip(lines)
        .take_while(|(expected, (number, _))| expected == number);
    let mut paragraph = adjoining.map(|(_, (_, line))| *line).take(LONGEST_QUESTION);
    let decisive =
        paragraph.find(|line| has_brace(line) || line.starts_with("::") || line.starts_with("//"));
    decisive.is_some_and(|line| !line.starts_with("::") && !line.starts_with("//"))
}

fn has_brace(line: &str) -> bool {
    unescaped(line).any(|(_, sign)| sign == '{')
}

/// The characters that no backslash escapes, with their offsets.
fn unescaped(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut escaped = false;
    text.char_indices().filter(move |&(_, letter)| {
        let is_plain = !escaped;
        escaped = is_plain && letter == '\\';
        is_plain
    })
}
