//! Laying JSON questions out as a table: a row each, and a column for each key or listed option.

use std::collections::HashMap;

use packs::limits;
use packs::text::{compact, is_yes};

use crate::ImportError;
use crate::open::grid::{Grid, Unread};
use crate::open::tree::Node;
use crate::read::labels::{MOST_OPTIONS, letter_at, letter_position};
use crate::read::table::{Heading, Label, Sense, Table};

/// The column made for options that say of themselves whether they are right.
const MARKED_KEY: &str = "correcta (letra)";

const LABEL_KEYS: [&str; 5] = ["id", "key", "letra", "letter", "clave"];

#[derive(Default)]
pub struct Flattener {
    /// The same few keys come in every question, so each is understood once.
    senses: HashMap<String, Sense>,
    columns: HashMap<String, usize>,
    headings: Vec<Heading>,
    grid: Grid,
    row: usize,
}

impl Flattener {
    pub fn sense(&mut self, key: &str) -> Sense {
        if let Some(&sense) = self.senses.get(key) {
            return sense;
        }
        let sense = Heading::new(key).sense;
        if self.senses.len() < 10 * limits::COLUMNS {
            self.senses.insert(key.to_owned(), sense);
        }
        sense
    }

    pub fn add(&mut self, question: &Node) -> Result<(), ImportError> {
        self.row += 1;
        self.add_fields(question)
    }

    pub fn finish(mut self) -> (Table, Unread) {
        let (headings, rows) = (self.headings, self.grid.take_rows());
        (Table { headings, rows }, self.grid.unread)
    }

    fn add_fields(&mut self, object: &Node) -> Result<(), ImportError> {
        self.grid.unread.fields |= object.fields().len() > limits::COLUMNS;
        for (key, value) in object.fields().iter().take(limits::COLUMNS) {
            match (in_spanish(value), self.sense(key)) {
                (Node::Text(id), Sense::Right) if names_an_id(key) => {
                    let letter = self.letter_with_id(object, id);
                    self.set(key, letter.as_ref().unwrap_or(id), || Heading::new(key))?
                }
                (Node::Text(text), _) => self.set(key, text, || Heading::new(key))?,
                (Node::List(items), Sense::Wrong) => self.add_options(key, items, Sense::Wrong)?,
                (Node::List(items), Sense::Options | Sense::Option | Sense::Text) => {
                    self.add_options(key, items, Sense::Option)?
                }
                (Node::List(items), Sense::Answer)
                    if items.len() > 2 && !items.iter().all(is_flag) =>
                {
                    self.add_options(key, items, Sense::Option)?
                }
                (Node::List(items), Sense::Right | Sense::Answer | Sense::Image) => {
                    let texts: Vec<&str> = items.iter().filter_map(Node::text).collect();
                    self.set(key, &texts.join(", "), || Heading::new(key))?;
                }
                (Node::List(lines), Sense::Code | Sense::Passage | Sense::Explanation) => {
                    let lines: Vec<&str> = lines.iter().filter_map(Node::text).collect();
                    self.set(key, &lines.join("\n"), || Heading::new(key))?;
                }
                (Node::Object(fields), Sense::Image) => {
                    let texts = fields.iter().filter_map(|(_, value)| value.text());
                    self.set(key, &texts.collect::<String>(), || Heading::new(key))?;
                }
                // `{"A": …}` and `{"correcta": …, "incorrectas": […]}` name their own columns.
                (
                    inner @ Node::Object(_),
                    Sense::Options | Sense::Answer | Sense::Question | Sense::Right | Sense::Code,
                ) => self.add_fields(inner)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// The letter of the question's option that has this id, which need not be its place.
    fn letter_with_id(&mut self, question: &Node, id: &str) -> Option<String> {
        let items = question
            .fields()
            .iter()
            .find_map(|(key, value)| match value {
                Node::List(items) if matches!(self.sense(key), Sense::Options | Sense::Option) => {
                    Some(items)
                }
                _ => None,
            })?;
        let has_it = |item: &Node| item.get("id").and_then(Node::text) == Some(id);
        let index = items.iter().position(has_it)?;
        let position = own_letter("id", id).or_else(|| Some(own_numbers(items)?[index]));
        Some(letter_at(position.unwrap_or(index)).to_string())
    }

    /// Each item is a text, or an object such as `{"texto": "Perú", "correcta": true}`.
    fn add_options(&mut self, key: &str, items: &[Node], sense: Sense) -> Result<(), ImportError> {
        let mut right = String::new();
        let numbered = own_numbers(items);
        for (index, item) in items.iter().enumerate().take(limits::COLUMNS) {
            let mut text = in_spanish(item).text();
            let mut position = numbered
                .as_ref()
                .map_or(index, |positions| positions[index]);
            for (name, value) in item.fields() {
                let value = in_spanish(value).text().unwrap_or_default();
                match (self.sense(name), own_letter(name, value)) {
                    (_, Some(letter)) => position = letter,
                    (Sense::Text | Sense::Option | Sense::Answer, _) => text = Some(value),
                    _ if [
                        "value",
                        "valor",
                        "label",
                        "contenido",
                        "content",
                        "body",
                        "code",
                    ]
                    .contains(&name.as_str()) =>
                    {
                        text = text.or(Some(value))
                    }
                    _ => {}
                }
            }
            let is_right = |(name, value): &(String, Node)| {
                self.sense(name) == Sense::Right && value.text().is_some_and(is_yes)
            };
            if item.fields().iter().any(is_right) {
                right.extend([letter_at(position), ' ']);
            }
            // A letter, because a list's place says nothing of whether its key counts from 0 or 1.
            let title = format!("{key} [{}]", letter_at(position));
            let heading = || Heading {
                title: title.clone(),
                sense,
                label: Some(Label::Letter(position)),
            };
            self.set(&title, text.unwrap_or_default(), heading)?;
        }
        if right.is_empty() {
            Ok(())
        } else {
            self.set(MARKED_KEY, &right, || Heading::new(MARKED_KEY))
        }
    }

    fn set(
        &mut self,
        key: &str,
        text: &str,
        heading: impl FnOnce() -> Heading,
    ) -> Result<(), ImportError> {
        let column = match self.columns.get(key) {
            Some(&column) => column,
            None if self.columns.len() == limits::COLUMNS => {
                self.grid.unread.fields = true;
                return Ok(());
            }
            None => {
                // "Pregunta" in one question and "pregunta" in the next are one column.
                let name = compact(key);
                let same = self
                    .headings
                    .iter()
                    .position(|heading| compact(&heading.title) == name);
                let column = same.unwrap_or(self.headings.len());
                self.headings.extend(same.is_none().then(heading));
                self.columns.insert(key.to_owned(), column);
                column
            }
        };
        self.grid.set(self.row, column, text)
    }
}

/// Of `{"es": …, "en": …}`.
fn in_spanish(node: &Node) -> &Node {
    node.get("es").unwrap_or(node)
}

fn is_flag(node: &Node) -> bool {
    matches!(node.text(), Some("0" | "1" | "true" | "false"))
}

/// "respuesta_id" or "idCorrecta".
fn names_an_id(key: &str) -> bool {
    let name = compact(key);
    name.ends_with("id") || name.starts_with("id") && !name.starts_with("idx")
}

/// The positions that options claim with `"id": 3`, if their ids are consecutive in some order.
fn own_numbers(items: &[Node]) -> Option<Vec<usize>> {
    let id = |item: &Node| {
        LABEL_KEYS
            .iter()
            .find_map(|key| item.get(key)?.text()?.parse().ok())
    };
    let ids: Vec<usize> = items.iter().map(id).collect::<Option<_>>()?;
    let first = *ids.iter().min()?;
    let positions: Vec<usize> = ids.iter().map(|id| id - first).collect();
    let is_complete = items.len() <= MOST_OPTIONS
        && (0..items.len()).all(|position| positions.contains(&position));
    is_complete.then_some(positions)
}

/// The position that an option claims with `"id": "b"`.
fn own_letter(name: &str, value: &str) -> Option<usize> {
    let is_label = LABEL_KEYS.contains(&name);
    letter_position(value.parse().ok().filter(|_| is_label)?)
}
