//! The questions of an H5P activity, wherever it nests them: a set, a video, a book.

use packs::{Fault, TRUE_OR_FALSE};
use rules::Picture;

use super::entry::{Entry, KeyHint, Reading};
use super::fields::{Field, Fields};
use crate::open::h5p::Activity;
use crate::open::lines::Media;
use crate::open::tree::Node;
use crate::progress::Progress;
use crate::{ImportError, ImportFormat, ImportPlace};

/// The kinds of exercise that are not played, and the field that has their wording.
const OTHER_KINDS: &[(&str, &str, &str)] = &[
    ("H5P.Blanks", "rellenar huecos", "text"),
    ("H5P.DragText", "arrastrar palabras", "taskDescription"),
    ("H5P.DragQuestion", "arrastrar y soltar", ""),
    ("H5P.MarkTheWords", "marcar palabras", "taskDescription"),
    ("H5P.Essay", "ensayo", "taskDescription"),
    ("H5P.MultiMediaChoice", "elegir imágenes", "question"),
    ("H5P.Summary", "resumen", "intro"),
];

pub fn read(activity: Activity, progress: &mut Progress) -> Result<Reading, ImportError> {
    let mut reading = Reading::new(ImportFormat::H5p, KeyHint::Marked);
    reading.name = activity.title;
    exercise(&activity.library, &activity.content, &mut reading, progress)?;
    Ok(reading)
}

fn exercise(
    library: &str,
    content: &Node,
    reading: &mut Reading,
    progress: &mut Progress,
) -> Result<(), ImportError> {
    progress.step(0, 1)?;
    // Its version follows its name.
    match library.split(' ').next().unwrap_or_default() {
        "H5P.MultiChoice" => multiple_choice(content, reading),
        "H5P.TrueFalse" => true_or_false(content, reading),
        "H5P.SingleChoiceSet" => items(content, "choices")
            .iter()
            .try_for_each(|choice| first_is_right(choice, reading)),
        name => match OTHER_KINDS.iter().find(|(other, ..)| *other == name) {
            Some(&(_, kind, wording)) => {
                let fields = Fields {
                    text: html(content.get(wording), reading),
                    ..Fields::default()
                };
                let mut entry = entry(fields, reading);
                entry.fault = Some(Fault::OtherType {
                    kind: kind.to_owned(),
                });
                reading.push(entry)
            }
            None => {
                let values = content.fields().iter().map(|(_, value)| value);
                values.chain(content.items()).try_for_each(|inner| {
                    match text(inner, "library").zip(inner.get("params")) {
                        Some((library, content)) => exercise(library, content, reading, progress),
                        None => exercise("", inner, reading, progress),
                    }
                })
            }
        },
    }
}

fn multiple_choice(content: &Node, reading: &mut Reading) -> Result<(), ImportError> {
    let answers = items(content, "answers");
    let is_right = |answer: &&Node| text(answer, "correct") == Some("true");
    let feedback = answers
        .iter()
        .find(is_right)
        .and_then(|right| right.get("tipsAndFeedback")?.get("chosenFeedback"));
    let mut fields = Fields {
        text: question(content, reading),
        options: answers
            .iter()
            .map(|answer| html(answer.get("text"), reading))
            .collect(),
        explanation: None,
    };
    fields.explain_with(Some(html(feedback, reading)));
    let mut entry = entry(fields, reading);
    entry.draft.right = (0..answers.len())
        .filter(|&at| is_right(&&answers[at]))
        .collect();
    entry.draft.keep_order = content
        .get("behaviour")
        .and_then(|behaviour| text(behaviour, "randomAnswers"))
        == Some("false");
    reading.push(entry)
}

fn true_or_false(content: &Node, reading: &mut Reading) -> Result<(), ImportError> {
    let fields = Fields {
        text: question(content, reading),
        options: TRUE_OR_FALSE.map(Field::literal).into(),
        explanation: None,
    };
    let mut entry = entry(fields, reading);
    entry.draft.right.extend(
        ["true", "false"]
            .iter()
            .position(|&word| text(content, "correct") == Some(word)),
    );
    reading.push(entry)
}

fn first_is_right(choice: &Node, reading: &mut Reading) -> Result<(), ImportError> {
    let fields = Fields {
        text: question(choice, reading),
        options: items(choice, "answers")
            .iter()
            .map(|answer| html(Some(answer), reading))
            .collect(),
        explanation: None,
    };
    let mut entry = entry(fields, reading);
    entry.draft.right = vec![0];
    reading.push(entry)
}

fn entry(fields: Fields, reading: &Reading) -> Entry {
    let mut entry = Entry::new(ImportPlace::Question(reading.entries.len() + 1));
    fields.fill(&mut entry);
    entry
}

/// With the picture, the sound or the video above it.
fn question(content: &Node, reading: &mut Reading) -> Field {
    let mut field = html(content.get("question"), reading);
    let media = content
        .get("media")
        .map(|media| media.get("type").unwrap_or(media));
    if let Some(shown) = media.and_then(|media| media.get("params")) {
        let picture = shown
            .get("file")
            .and_then(|file| text(file, "path"))
            .map(|file| Picture {
                file: file.to_owned(),
                alt: text(shown, "alt").map(str::to_owned),
            });
        let plays = ["sources", "files"]
            .iter()
            .any(|list| !items(shown, list).is_empty());
        field.media.extend(
            picture
                .map(Media::Picture)
                .or(plays.then_some(Media::Unreadable)),
        );
    }
    field
}

fn html(node: Option<&Node>, reading: &mut Reading) -> Field {
    Field::in_format(
        "html",
        node.and_then(Node::text).unwrap_or_default(),
        &mut reading.embedded,
    )
}

fn text<'a>(node: &'a Node, name: &str) -> Option<&'a str> {
    node.get(name)?.text()
}

fn items<'a>(node: &'a Node, name: &str) -> &'a [Node] {
    node.get(name).map_or(&[], Node::items)
}
