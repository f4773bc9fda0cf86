//! JSON: our own packs, Open Trivia DB and other games' lists. The questions are found wherever
//! they sit and laid out as a table, so that names and keys mean here what they mean there.

mod flatten;
mod open_trivia;

use packs::Format;
use rules::Picture;

use crate::open::grid::{Grid, Unread};
use crate::open::tree::Node;
use crate::progress::Progress;
use crate::read::entry::Reading;
use crate::read::table::{Sense, Table};
use crate::{ImportError, ImportFormat, ImportOptions, ImportPlace};
use flatten::Flattener;

const NAME_KEYS: [&str; 5] = ["name", "nombre", "titulo", "title", "tema"];

pub fn read(
    root: Node,
    options: &ImportOptions,
    progress: &mut Progress,
) -> Result<Reading, ImportError> {
    let version = root
        .get("format")
        .and_then(Node::text)
        .and_then(|format| format.parse::<u64>().ok());
    let declared = version.map(Format::try_from).transpose()?;

    let mut flattener = Flattener::default();
    let mut questions = Vec::new();
    find_questions(&root, &mut flattener, &mut questions);
    for (done, question) in questions.iter().enumerate() {
        progress.step(done, questions.len())?;
        flattener.add(question)?;
    }
    let (mut table, unread) = if questions.is_empty() {
        list_of_rows(&root)?
    } else {
        flattener.finish()
    };

    let format = if version.is_some() {
        ImportFormat::Pack
    } else if questions
        .iter()
        .any(|question| question.get("incorrect_answers").is_some())
    {
        open_trivia::decode(&mut table.rows);
        ImportFormat::OpenTrivia
    } else {
        ImportFormat::Json
    };
    let name = NAME_KEYS
        .iter()
        .find_map(|key| root.get(key)?.text())
        .map(str::to_owned);
    let mut pictures: Vec<_> = questions.iter().map(|question| picture(question)).collect();
    drop(root);
    let mut reading = unread.tell(table.read(format, options))?;
    // To format 1 these two are unknown fields.
    let has_extras = declared.or(options.format) == Some(Format::Two);
    for entry in &mut reading.entries {
        entry.draft.markup &= has_extras || format != ImportFormat::Pack;
        if let ImportPlace::Question(number) = entry.place
            && let Some(picture) = pictures.get_mut(number - 1).and_then(Option::take)
            && has_extras
        {
            entry.draft.picture = Some(picture);
        }
    }
    Ok(Reading {
        name,
        declared: declared.unwrap_or_default(),
        ..reading
    })
}

/// One that names no file is reported as missing.
fn picture(question: &Node) -> Option<Picture> {
    let picture = question.get("picture")?;
    let field = |key| picture.get(key).and_then(Node::text);
    (picture.text() != Some("")).then(|| Picture {
        file: field("file").or(picture.text()).unwrap_or("").to_owned(),
        alt: field("alt").map(str::to_owned),
    })
}

/// In the order of the file, whether at the top, under "preguntas" or grouped by topic.
fn find_questions<'a>(node: &'a Node, names: &mut Flattener, found: &mut Vec<&'a Node>) {
    match node {
        // The whole list, so that an item with a key missing is reported and not overlooked.
        Node::List(items) if items.iter().any(|item| is_question(item, names)) => {
            found.extend(items)
        }
        Node::List(items) => items
            .iter()
            .for_each(|item| find_questions(item, names, found)),
        Node::Object(_) if is_question(node, names) => found.push(node),
        Node::Object(fields) => fields
            .iter()
            .for_each(|(_, value)| find_questions(value, names, found)),
        Node::Text(_) => {}
    }
}

fn is_question(node: &Node, names: &mut Flattener) -> bool {
    let (mut asks, mut answers) = (false, false);
    for (key, value) in node.fields() {
        match (names.sense(key), value) {
            // A quiz with a title, settings called "opciones" and its list of questions.
            (Sense::Question, Node::List(_)) => return false,
            (Sense::Question | Sense::Text, _) => asks = true,
            (Sense::Option | Sense::Options | Sense::Wrong | Sense::Answer | Sense::Right, _) => {
                answers = true
            }
            _ => {}
        }
    }
    asks && answers
}

/// `[["¿…?", "Uno", "Dos", …], …]`: a table already, with or without its header.
fn list_of_rows(root: &Node) -> Result<(Table, Unread), ImportError> {
    let mut grid = Grid::default();
    let mut lists = std::iter::once(root).chain(root.fields().iter().map(|(_, value)| value));
    if let Some(Node::List(rows)) = lists.find(|node| matches!(node, Node::List(_))) {
        for (number, row) in (1..).zip(rows) {
            let Node::List(cells) = row else { continue };
            let spread = cells.iter().flat_map(|cell| match cell {
                Node::List(options) => options.as_slice(),
                single => std::slice::from_ref(single),
            });
            for (column, cell) in spread.enumerate() {
                grid.set(number, column, cell.text().unwrap_or_default())?;
            }
        }
    }
    Ok((Table::from_rows(grid.take_rows()), grid.unread))
}
