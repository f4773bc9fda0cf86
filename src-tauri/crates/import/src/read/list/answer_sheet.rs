//! The keys of an exam, given together after its questions: "Soluciones: 1-b, 2-d…".

use std::collections::{HashMap, VecDeque};

use packs::Fault;
use packs::text::{compact, words};
use rules::fold;

use super::keywords::keyword;
use super::label::{Label, digits};
use super::line::{Kind, Line};
use crate::read::entry::Entry;
use crate::read::labels::letter_position;

const TITLES: &str = "soluciones solucion solucionario respuestas clave claves plantilla correccion \
    answers answer solutions";
const LONGEST_TITLE: usize = 50;
/// Of subtitles, headers or explanation, between two keys.
const LONGEST_GAP: usize = 4;

/// Each question's number with its key.
#[derive(Default)]
pub struct AnswerSheet(Vec<(u32, String)>);

impl AnswerSheet {
    /// The lines before the first sheet, the sheet, and the lines after it.
    pub fn split<'a, 'b>(lines: &'a [Line<'b>]) -> (&'a [Line<'b>], AnswerSheet, &'a [Line<'b>]) {
        let mut start = 1;
        while start < lines.len() {
            let above = &lines[start - 1];
            let is_asked = above.is_text()
                && above.position().is_none()
                && (above.asks() || above.number().is_some() || above.whole.ends_with(':'));
            let title = after_title(&lines[start]);
            let opens = title.is_some() || lines[start].whole.starts_with('1');
            // Under a question, "1. a" is an option and "Respuestas:" is over its options.
            if !opens
                || lines[start].is_code()
                || is_asked && (title.is_none() || !lines[start].after_blank)
            {
                start += 1;
                continue;
            }
            let (sheet, length) = AnswerSheet::take(&lines[start..], title);
            let is_within_question = title.is_none()
                && lines.get(start + length).is_some_and(|next| {
                    next.position().is_some() || next.asks() && next.number().is_none()
                });
            if sheet.0.len() > 1 && !is_within_question {
                return (&lines[..start], sheet, &lines[start + length..]);
            }
            start += length.max(1);
        }
        (lines, AnswerSheet::default(), &[])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// With no title, only numbers with letters make a sheet.
    fn take(lines: &[Line], after_title: Option<&str>) -> (AnswerSheet, usize) {
        let mut reader = Pairs::default();
        let mut length = 0;
        if let Some(inline) = after_title {
            if !reader.take(inline) && !inline.is_empty() {
                return (AnswerSheet::default(), 0);
            }
            length = 1;
        }
        for (at, line) in lines.iter().enumerate().skip(length) {
            let has_options = lines.get(at + 1).is_some_and(|next| {
                next.position() == Some(0)
                    && next.whole.len() > 3
                    && !next.is_beside(line)
                    && line.origin.cell.is_none()
                    || next.label == Label::Box
            });
            if line.asks() || has_options {
                break;
            }
            if reader.take(line.whole) {
                length = at + 1;
            } else if let Some(number) = line.number().filter(|_| after_title.is_some()) {
                let key = keyword(line.text).map_or(line.text, |(_, key)| key);
                let key_below = lines.get(at + 1).filter(|next| next.kind == Kind::Key);
                reader
                    .pairs
                    .push((number, key_below.map_or(key, |next| next.text).to_owned()));
                length = at + 1 + usize::from(key_below.is_some());
            } else if after_title.is_none() || at >= length + LONGEST_GAP {
                break;
            }
        }
        (AnswerSheet(reader.pairs), length)
    }

    /// `numbers` has that of each entry. One that two questions or two keys share settles nothing,
    /// unless the sheet repeats them all in order.
    pub fn give_keys(&self, entries: &mut [Entry], numbers: &[Option<u32>]) {
        let own = || self.0.iter().map(|&(number, _)| Some(number));
        let is_uncounted = numbers.windows(2).all(|pair| pair[0] == pair[1])
            && own().eq((1..).map(Some).take(numbers.len()));
        if is_uncounted || own().eq(numbers.iter().copied()) {
            return entries
                .iter_mut()
                .zip(&self.0)
                .for_each(|(entry, (_, key))| give(entry, key));
        }
        let mut by_number: HashMap<u32, (Vec<&str>, Vec<&mut Entry>)> = HashMap::new();
        for (number, key) in &self.0 {
            by_number.entry(*number).or_default().0.push(key);
        }
        let has_extra_keys = by_number.len() > numbers.len();
        for (entry, number) in entries.iter_mut().zip(numbers) {
            if let Some((_, sharing)) = number.and_then(|number| by_number.get_mut(&number)) {
                sharing.push(entry);
            }
        }
        for (keys, sharing) in by_number.into_values() {
            let is_clear = keys.len() == 1 && sharing.len() == 1;
            for entry in sharing {
                match is_clear {
                    true => give(entry, keys[0]),
                    false => entry.rule_out(Fault::Garbled(
                        "Su número está repetido, y no se sabe qué solución le corresponde.",
                    )),
                }
                if has_extra_keys {
                    let doubt =
                        "Hay más soluciones que preguntas. Comprueba que la suya es la correcta.";
                    entry.doubts.push(doubt.to_owned());
                }
            }
        }
    }
}

fn give(entry: &mut Entry, key: &str) {
    if entry.key.is_empty() {
        entry.key = key.to_owned();
    } else if !compact(&entry.key).starts_with(&compact(key)) {
        entry.rule_out(Fault::SeveralRightAnswers);
    }
}

/// What follows "Soluciones:" or "Hoja de respuestas" on its line, if the line is such a title.
fn after_title<'a>(line: &Line<'a>) -> Option<&'a str> {
    let (title, inline) = line.whole.split_once(':').unwrap_or((line.whole, ""));
    let may_be = [
        "oluci",
        "OLUCI",
        "espuestas",
        "ESPUESTAS",
        "lave",
        "LAVE",
        "nswer",
        "NSWER ",
        "NSWERS",
        "lantilla",
        "LANTILLA",
        "orrecci",
        "ORRECCI",
        "olutions",
    ];
    if title.len() > LONGEST_TITLE
        || line.label != Label::None
        || line.asks()
        || !may_be.iter().any(|part| title.contains(part))
    {
        return None;
    }
    let folded = fold(title);
    let words = words(&folded);
    let is_title = words
        .iter()
        .take(3)
        .any(|word| TITLES.split(' ').any(|title| title == *word));
    is_title.then_some(inline.trim())
}

/// Numbers, each with one letter: after it, or under it in the next row of a table.
#[derive(Default)]
struct Pairs {
    pairs: Vec<(u32, String)>,
    waiting: VecDeque<u32>,
    /// The pairs of a row, which count only if every number gets its letter.
    row: Vec<(u32, String)>,
}

enum Token {
    Number(u32),
    Letter(char),
}

impl Pairs {
    /// Returns whether the text holds only numbers and letters.
    fn take(&mut self, text: &str) -> bool {
        let Some(tokens) = tokens(text).filter(|tokens| !tokens.is_empty()) else {
            return false;
        };
        // In "1-, 2-b" the first has no key, and must not take the second's.
        let is_mixed = tokens.iter().any(|token| matches!(token, Token::Letter(_)))
            && tokens.iter().any(|token| matches!(token, Token::Number(_)));
        for token in tokens {
            match token {
                Token::Number(number) => {
                    if is_mixed || !self.row.is_empty() {
                        self.waiting.clear();
                        self.row.clear();
                    }
                    self.waiting.push_back(number);
                }
                Token::Letter(letter) => match (self.waiting.pop_front(), self.pairs.last_mut()) {
                    (Some(number), _) => self.row.push((number, letter.to_string())),
                    (None, Some((_, key))) => key.extend([',', letter]),
                    (None, None) => return false,
                },
            }
            if self.waiting.is_empty() {
                self.pairs.append(&mut self.row);
            }
        }
        true
    }
}

fn tokens(text: &str) -> Option<Vec<Token>> {
    let is_filler = |sign: char| !sign.is_alphanumeric() || "ºª".contains(sign);
    let mut tokens = Vec::new();
    let mut rest = text.trim_start_matches(is_filler);
    while let Some(letter) = rest.chars().next() {
        let after = match digits(rest) {
            Some((number, after)) => {
                tokens.push(Token::Number(number));
                after
            }
            None => {
                let after = &rest[letter.len_utf8()..];
                let is_key = letter_position(letter).is_some() || "Vv".contains(letter);
                tokens.extend(is_key.then_some(Token::Letter(letter)));
                Some(after).filter(|after| {
                    (is_key || letter == 'y') && !after.starts_with(char::is_alphabetic)
                })?
            }
        };
        rest = after.trim_start_matches(is_filler);
    }
    Some(tokens)
}
