//! A pack and its JSON file, which `docs/pack-format.md` describes. Reading here is strict; the
//! forgiving reader is the importer's.

use std::collections::{HashMap, HashSet};

use rules::{Letter, OPTIONS, Question};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::draft::Draft;
use crate::error::{PackError, json_cause};
use crate::fault::Fault;
use crate::format::Format;
use crate::limits;
use crate::text::{shorten, tidy};

pub(crate) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    pub name: String,
    pub questions: Vec<Question>,
}

/// Read first and alone, since a newer format may have changed everything else.
#[derive(Deserialize)]
struct Version {
    format: Option<u64>,
}

#[derive(Deserialize)]
struct PackFile {
    #[serde(default)]
    name: String,
    questions: Vec<Entry>,
}

#[derive(Deserialize)]
pub(crate) struct Entry {
    id: Option<String>,
    level: Option<u8>,
    category: Option<String>,
    text: String,
    /// These two are unknown fields to format 1, where they may hold anything.
    markup: Option<Value>,
    picture: Option<Value>,
    options: Vec<String>,
    answer: Letter,
    explanation: Option<String>,
    #[serde(default)]
    keep_order: bool,
}

impl Pack {
    /// Makes any name fit, and numbers repeated ids.
    pub fn new(name: &str, mut questions: Vec<Question>) -> Pack {
        number_repeated_ids(&mut questions);
        let name = match tidy(name) {
            name if name.is_empty() => "Sin nombre".to_owned(),
            name => shorten(&name, limits::NAME_CHARS),
        };
        Pack { name, questions }
    }

    /// One unplayable question refuses the whole file: were it dropped, the next edit would
    /// erase it for good.
    pub fn from_json(bytes: &[u8]) -> Result<Pack, PackError> {
        let bytes = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
        let damaged = |error| PackError::Damaged(json_cause(&error));
        let version: Version = serde_json::from_slice(bytes).map_err(damaged)?;
        let format = Format::try_from(version.format.unwrap_or(1))?;
        let file: PackFile = serde_json::from_slice(bytes).map_err(damaged)?;
        if file.questions.len() > limits::QUESTIONS {
            return Err(PackError::TooManyQuestions);
        }
        let questions = (1..).zip(file.questions).map(|(number, entry)| {
            let checked = entry.into_draft(format).and_then(|draft| draft.check());
            checked.map_err(|fault| PackError::DamagedQuestion { number, fault })
        });
        Ok(Pack::new(&file.name, questions.collect::<Result<_, _>>()?))
    }

    /// The oldest format that holds all its questions.
    pub fn format(&self) -> Format {
        let needed = self.questions.iter().map(Format::needed_by);
        needed.max().unwrap_or_default()
    }

    /// One question a line, so that the file is easy to read and to compare.
    pub fn to_json(&self) -> String {
        let (format, name) = (json(&self.format()), json(&self.name));
        let mut file =
            format!("{{\n  \"format\": {format},\n  \"name\": {name},\n  \"questions\": [");
        for (index, question) in self.questions.iter().enumerate() {
            file.push_str(if index == 0 { "\n    " } else { ",\n    " });
            file.push_str(&json(question));
        }
        file + "\n  ]\n}\n"
    }
}

impl Entry {
    pub(crate) fn into_draft(self, format: Format) -> Result<Draft, Fault> {
        if self.options.len() > *OPTIONS.end() {
            return Err(Fault::Garbled("Tiene más de cuatro opciones."));
        }
        let known = |field: Option<Value>| field.filter(|_| format >= Format::Two);
        let markup = known(self.markup).map(serde_json::from_value).transpose();
        let picture = known(self.picture).map(serde_json::from_value).transpose();
        Ok(Draft {
            format,
            id: self.id,
            text: self.text,
            markup: markup
                .map_err(|_| Fault::Garbled("«markup» debe ser true o false."))?
                .unwrap_or(false),
            picture: picture
                .map_err(|_| Fault::Garbled("«picture» debe ser un objeto con «file»."))?,
            options: self.options,
            right: vec![self.answer.index()],
            level: self.level,
            category: self.category,
            explanation: self.explanation,
            keep_order: self.keep_order,
        })
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("texts and numbers always serialize")
}

/// The first holder of an id keeps it; the next get "id-2", "id-3"…
pub fn number_repeated_ids(questions: &mut [Question]) {
    let mut taken: HashSet<String> = questions
        .iter()
        .map(|question| question.id.clone())
        .collect();
    if taken.len() == questions.len() {
        return;
    }
    let mut copies: HashMap<String, usize> = HashMap::new();
    for question in questions {
        let copy = copies.entry(question.id.clone()).or_default();
        *copy += 1;
        if *copy > 1 {
            while !taken.insert(format!("{}-{copy}", question.id)) {
                *copy += 1;
            }
            question.id = format!("{}-{copy}", question.id);
        }
    }
}
