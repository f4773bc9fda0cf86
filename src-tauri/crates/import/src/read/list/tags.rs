//! Lines such as "Tema: Ríos" and "Dificultad: fácil", which file a question but are no part of it.

use packs::limits;

use super::line::{Kind, Line};
use crate::read::entry::Entry;
use crate::read::levels;
use crate::read::table::{Heading, Sense};

const LONGEST_NAME: usize = 30;

pub struct Tag<'a> {
    line: u32,
    sense: Sense,
    value: &'a str,
    place: Place,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// Over the questions that follow, until the next of its sense.
    Above,
    /// Between a question's first line and its options.
    Within,
    /// After a question's options.
    Below,
    /// As near to the question before it as to the one after.
    Between,
}

/// Takes the tags out of `lines`.
pub fn take<'a>(lines: &mut Vec<Line<'a>>) -> Vec<Tag<'a>> {
    let mut tags = find(lines);
    let first_options = lines.iter().filter(|line| line.kind == Kind::FirstOption);
    let first_options: Vec<u32> = first_options.map(|line| line.order).collect();

    // "Materia: lo que ocupa espacio" may be what a question asks about, unless most have the like.
    let within = tags.iter().filter(|tag| tag.place == Place::Within).count();
    if within < 2 || within * 2 <= first_options.len() {
        tags.retain(|tag| tag.place != Place::Within);
    }
    for sense in [Sense::Category, Sense::Level] {
        // The first one shows the file's habit: they go below if the first question has one there.
        let first = tags.iter().find(|tag| tag.sense == sense);
        let questions_above = first.map(|tag| first_options.partition_point(|&at| at < tag.line));
        let habit = match questions_above {
            Some(1) => Place::Below,
            _ => Place::Above,
        };
        for tag in &mut tags {
            if tag.sense == sense && tag.place == Place::Between {
                tag.place = habit;
            }
        }
    }

    let mut waiting = tags.iter().peekable();
    let mut leaves_gap = false;
    lines.retain_mut(|line| {
        line.after_blank |= leaves_gap;
        let tag = waiting.next_if(|tag| tag.line == line.order);
        leaves_gap = tag.is_some_and(|tag| tag.place != Place::Within);
        tag.is_none()
    });
    tags
}

/// `starts` has the first line of each entry. All are in the order of the file.
pub fn give(tags: &[Tag], entries: &mut [Entry], starts: &[u32]) {
    let mut waiting = tags.iter().peekable();
    let mut headings: Vec<&Tag> = Vec::new();
    for (entry, &start) in entries.iter_mut().zip(starts) {
        while let Some(tag) = waiting.next_if(|tag| tag.line <= start) {
            if tag.place == Place::Above {
                headings.retain(|earlier| earlier.sense != tag.sense);
                headings.push(tag);
            }
        }
        headings.iter().for_each(|tag| tag.file(entry));
    }
    for tag in tags.iter().filter(|tag| tag.place != Place::Above) {
        let before = starts.partition_point(|&start| start < tag.line);
        if let Some(entry) = entries[..before].last_mut() {
            tag.file(entry);
        }
    }
}

impl Tag<'_> {
    fn file(&self, entry: &mut Entry) {
        match self.sense {
            Sense::Level => entry.level = self.value.to_owned(),
            _ => entry.draft.category = Some(self.value.to_owned()),
        }
    }
}

fn find<'a>(lines: &[Line<'a>]) -> Vec<Tag<'a>> {
    let mut tags = Vec::new();
    let mut start = 0;
    while start < lines.len() {
        let run: Vec<_> = (0..)
            .zip(&lines[start..])
            .map_while(|(offset, line)| {
                let is_attached = offset == 0 || !line.after_blank;
                Some((line.order, parse(line).filter(|_| is_attached)?))
            })
            .collect();
        let end = start + run.len().max(1);
        if let Some(place) = place_of(&lines[start], lines[..start].last(), lines.get(end)) {
            tags.extend(run.into_iter().map(|(line, (sense, value))| Tag {
                line,
                sense,
                value,
                place,
            }));
        }
        start = end;
    }
    tags
}

/// Of the tags that begin at `first`. None if they are all the text that a question has.
fn place_of(first: &Line, before: Option<&Line>, after: Option<&Line>) -> Option<Place> {
    let follows_text = before.is_some_and(Line::is_text);
    if after.is_some_and(Line::is_option) {
        return follows_text.then_some(Place::Within);
    }
    let joined_after = after.filter(|line| !line.after_blank);
    Some(match (!first.after_blank, joined_after) {
        (_, Some(line)) if matches!(line.kind, Kind::Key | Kind::Explanation) => Place::Below,
        (true, Some(line)) if follows_text && line.number().is_none() => Place::Within,
        (true, None) if !follows_text => Place::Below,
        (false, Some(_)) => Place::Above,
        _ => Place::Between,
    })
}

/// "Tema 3: Ríos" and "Nivel: 2", but not "Nivel: secundaria" or "Tema: ¿de qué trata?".
fn parse<'a>(line: &Line<'a>) -> Option<(Sense, &'a str)> {
    let (name, value) = line.whole.split_once(':')?;
    if line.kind != Kind::Text
        || line.is_code()
        || line.number().is_some()
        || name.len() > LONGEST_NAME
        || value.contains(['¿', '?'])
    {
        return None;
    }
    let value = value.trim();
    let unnumbered = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let is_tag = match Heading::new(unnumbered).sense {
        Sense::Level => levels::is_level(value).then_some(Sense::Level),
        Sense::Category => {
            let fits = (1..=limits::CATEGORY_CHARS).contains(&value.chars().count());
            fits.then_some(Sense::Category)
        }
        _ => None,
    };
    Some((is_tag?, value))
}
