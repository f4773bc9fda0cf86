//! Questions written one under another, in plain text, Markdown, HTML, Word or ODT.
//!
//! `split`, `cells` and `statements` put one thing on each line. `answer_sheet` and `tags` take
//! out what is not part of a question. `runs` finds the options and `trailing` what goes on below
//! them, `blocks` and `context` tell what belongs to which question, and `compose` makes its entry.

mod answer_sheet;
mod blocks;
mod cells;
mod compose;
mod context;
mod cues;
mod joining;
mod keywords;
mod label;
mod line;
mod runs;
mod signs;
mod split;
mod statements;
mod tags;
mod trailing;

use packs::Fault;

use crate::open::lines::{Lines, Source};
use crate::progress::Progress;
use crate::read::entry::{Entry, KeyHint, Reading};
use crate::read::marks;
use crate::{ImportError, ImportFormat, ImportPlace, KeyChoice};
use answer_sheet::AnswerSheet;
use compose::{Composer, label_look};
use label::Label;
use line::{Kind, Line};
pub use signs::Signs;
use tags::Tag;

/// The questions above an answer sheet, or all of them.
struct Section<'a> {
    lines: Vec<Line<'a>>,
    tags: Vec<Tag<'a>>,
    sheet: AnswerSheet,
}

pub fn read(document: &Lines, progress: &mut Progress) -> Result<Reading, ImportError> {
    let sections = sections(document)?;
    let lines = || sections.iter().flat_map(|section| &section.lines);
    let first_options = || lines().filter(|line| line.kind == Kind::FirstOption);
    let mostly = |is: fn(&Line) -> bool| {
        first_options().filter(|line| is(line)).count() * 2 > first_options().count()
    };
    let numbers_options = mostly(|line| line.number().is_some());
    let key_hint = match () {
        () if numbers_options => KeyHint::Stated(KeyChoice::From1),
        () if mostly(|line| line.position().is_some()) => KeyHint::Stated(KeyChoice::Letter),
        () => KeyHint::None,
    };
    let numbered = lines()
        .filter(|line| line.is_text() && line.number().is_some())
        .count();
    let composer = Composer {
        document,
        numbers_questions: numbered * 2 >= first_options().count(),
        numbers_options,
        styles_labels: styles_labels(document, &sections),
    };
    let has_keys = lines().any(|line| line.kind == Kind::Key);
    let mut reading = Reading::new(format_of(document.source, has_keys), key_hint);
    let total = lines().next_back().map_or(0, |line| line.order as usize);
    for section in &sections {
        let first = reading.entries.len();
        let (mut starts, mut numbers) = (Vec::new(), Vec::new());
        for question in context::questions(&section.lines) {
            let (line, number) = (question.block.first(), question.block.number());
            progress.step(line.order as usize, total)?;
            let place = match document.source.is_typed() {
                true => ImportPlace::Line(line.origin.number),
                false => ImportPlace::Question(
                    number.map_or(reading.entries.len() + 1, |own| own as usize),
                ),
            };
            starts.push(line.order);
            numbers.push(number);
            reading.push(composer.entry(question, place))?;
        }
        let entries = &mut reading.entries[first..];
        distrust_leading_keys(entries);
        section.sheet.give_keys(entries, &numbers);
        tags::give(&section.tags, entries, &starts);
    }
    marks::apply(&mut reading.entries);
    Ok(reading)
}

/// Every line with its kind.
fn sections(document: &Lines) -> Result<Vec<Section<'_>>, ImportError> {
    let all = split::lines(document)?;
    let (mut sections, mut rest) = (Vec::new(), &all[..]);
    while !rest.is_empty() {
        let (lines, sheet, after) = AnswerSheet::split(rest);
        let mut lines = cells::join(document, lines.to_vec());
        keywords::join_values(&mut lines);
        let mut lines = statements::split(lines);
        runs::mark(&mut lines);
        let tags = tags::take(&mut lines);
        trailing::mark(&mut lines, document.source.is_typed());
        sections.push(Section { lines, tags, sheet });
        rest = after;
    }
    Ok(sections)
}

pub fn format_of(source: Source, has_keys: bool) -> ImportFormat {
    match source {
        Source::Text | Source::Markdown if has_keys => ImportFormat::Aiken,
        Source::Text | Source::Markdown => ImportFormat::MarkedList,
        Source::Html => ImportFormat::Html,
        Source::Word => ImportFormat::Docx,
        Source::Odt => ImportFormat::Odt,
    }
}

/// Whether more options differ from the one above in their label's look than in their text's.
fn styles_labels(document: &Lines, sections: &[Section]) -> bool {
    if document.text.is_plain() {
        return false;
    }
    let pairs = sections.iter().flat_map(|section| section.lines.windows(2));
    let pairs = pairs.filter(|pair| {
        pair[0].is_option() && pair[1].kind == Kind::Option && pair[1].label != Label::None
    });
    let text_look = |line: &Line| document.text.part(line.text).usual_style();
    let votes = pairs.map(|pair| match text_look(&pair[0]) == text_look(&pair[1]) {
        true => isize::from(label_look(document, &pair[0]) != label_look(document, &pair[1])),
        false => -1,
    });
    votes.sum::<isize>() > 0
}

/// With a key above the first question and none under the last, each has taken the next one's.
fn distrust_leading_keys(entries: &mut [Entry]) {
    let [first, .., last] = entries else {
        return;
    };
    let is_stray = first.draft.options.is_empty()
        && first.draft.text.split(' ').nth(2).is_none()
        && !first.draft.text.contains('?');
    if is_stray && !first.key.is_empty() && last.key.is_empty() && !last.draft.options.is_empty() {
        for entry in entries {
            entry.rule_out(Fault::Garbled(
                "Las respuestas parecen ir antes de su pregunta. Pon cada una tras sus opciones.",
            ));
        }
    }
}
