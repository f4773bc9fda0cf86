//! What an import takes and gives: the types that the preview screen sees.

use std::fmt;

use packs::export::LoosePictures;
use packs::pictures::Pictures;
use packs::{Draft, Format};
use rules::Question;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The user's answers to a preview. What is left out is worked out from the file.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(default)]
#[ts(optional_fields = nullable)]
pub struct ImportOptions {
    pub key: Option<KeyChoice>,
    /// The `key` chosen before `columns` changed. It holds only if it still fits.
    pub earlier_key: Option<KeyChoice>,
    /// A role for each of [`ImportPreview::columns`].
    pub columns: Option<Vec<ColumnRole>>,
    /// A position in [`ImportPreview::sheets`].
    pub sheet: Option<usize>,
    /// The pack format that the questions must fit. By default a pack's own, and otherwise 1.
    #[ts(optional, type = "1 | 2")]
    pub format: Option<Format>,
    /// Where to look for a picture that the file names and does not hold.
    #[serde(skip)]
    pub stored: Option<Pictures>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ImportPreview {
    pub format: ImportFormat,
    /// A name to suggest for the pack.
    pub name: Option<String>,
    /// Empty, like `skipped`, while [`ImportPreview::needs_key`].
    pub questions: Vec<Question>,
    /// Where each of them is in the file.
    #[serde(skip)]
    pub places: Vec<ImportPlace>,
    /// Those that came with the questions, imported or not.
    #[serde(skip)]
    pub pictures: LoosePictures,
    pub skipped: Vec<SkippedQuestion>,
    /// Warnings first.
    pub notes: Vec<ImportNote>,
    /// How the key was read. `None` when the file marks its right options, or the user must say.
    pub key: Option<KeyChoice>,
    /// Empty unless the key is ambiguous. They stay after one is chosen, so it can be changed.
    pub key_candidates: Vec<KeyCandidate>,
    /// Empty unless the file is a table or JSON.
    pub columns: Vec<ImportColumn>,
    /// A workbook's sheets that hold anything, and which of them was read.
    pub sheets: Vec<String>,
    pub sheet: Option<usize>,
}

impl ImportPreview {
    /// Whether to import again with one of `key_candidates`.
    pub fn needs_key(&self) -> bool {
        self.key.is_none() && !self.key_candidates.is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ImportFormat {
    Pack,
    Csv,
    Tsv,
    Xlsx,
    Xls,
    Ods,
    Aiken,
    MarkedList,
    Gift,
    MoodleXml,
    OpenTrivia,
    Json,
    Docx,
    Odt,
    Html,
    H5p,
}

impl ImportFormat {
    /// For someone who has never heard of Aiken or of tabs.
    pub fn in_plain_words(self) -> String {
        match self {
            ImportFormat::Aiken => "lista de preguntas con sus respuestas".to_owned(),
            ImportFormat::MarkedList => "lista de preguntas con la correcta marcada".to_owned(),
            ImportFormat::Tsv => "tabla".to_owned(),
            ImportFormat::Gift => "preguntas de Moodle (GIFT)".to_owned(),
            named => named.to_string(),
        }
    }
}

impl fmt::Display for ImportFormat {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            ImportFormat::Pack => "paquete de Millonario",
            ImportFormat::Csv => "CSV",
            ImportFormat::Tsv => "tabla con tabuladores",
            ImportFormat::Xlsx => "Excel (XLSX)",
            ImportFormat::Xls => "Excel (XLS)",
            ImportFormat::Ods => "hoja de cálculo ODS",
            ImportFormat::Aiken => "Aiken",
            ImportFormat::MarkedList => "lista de preguntas",
            ImportFormat::Gift => "GIFT",
            ImportFormat::MoodleXml => "Moodle XML",
            ImportFormat::OpenTrivia => "Open Trivia DB",
            ImportFormat::Json => "JSON",
            ImportFormat::Docx => "documento de Word",
            ImportFormat::Odt => "documento ODT",
            ImportFormat::Html => "texto con formato",
            ImportFormat::H5p => "actividad H5P",
        })
    }
}

/// Where a question is in its file, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(tag = "unit", content = "number", rename_all = "snake_case")]
pub enum ImportPlace {
    Row(usize),
    Line(usize),
    /// In JSON, which may be all one line.
    Question(usize),
}

impl fmt::Display for ImportPlace {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ImportPlace::Row(number) => write!(formatter, "fila {number}"),
            ImportPlace::Line(number) => write!(formatter, "línea {number}"),
            ImportPlace::Question(number) => write!(formatter, "pregunta {number}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct SkippedQuestion {
    pub place: ImportPlace,
    /// The start of its text, which may be empty.
    pub text: String,
    pub reason: String,
    /// What was understood of it, to be mended.
    #[serde(skip)]
    pub draft: Draft,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ImportNote {
    /// A warning asks the user to check something; a plain note tells what was done.
    pub warning: bool,
    /// `None` when it is about the whole file.
    pub place: Option<ImportPlace>,
    pub message: String,
}

impl ImportNote {
    pub(crate) fn plain(message: impl Into<String>) -> ImportNote {
        ImportNote {
            warning: false,
            place: None,
            message: message.into(),
        }
    }

    pub(crate) fn warning(message: impl Into<String>) -> ImportNote {
        ImportNote {
            warning: true,
            ..ImportNote::plain(message)
        }
    }

    pub(crate) fn at(self, place: ImportPlace) -> ImportNote {
        ImportNote {
            place: Some(place),
            ..self
        }
    }
}

/// A way to read the key: what a file gives to tell which option is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum KeyChoice {
    Letter,
    #[serde(rename = "from_0")]
    #[value(name = "from-0")]
    From0,
    #[serde(rename = "from_1")]
    #[value(name = "from-1")]
    From1,
    Text,
    First,
}

impl fmt::Display for KeyChoice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            KeyChoice::Letter => "Es la letra de la opción",
            KeyChoice::From0 => "Es un número, y la primera opción es la 0",
            KeyChoice::From1 => "Es un número, y la primera opción es la 1",
            KeyChoice::Text => "Es el texto de la opción",
            KeyChoice::First => "La correcta es siempre la primera opción",
        })
    }
}

/// One reading of an ambiguous key, and its effect.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct KeyCandidate {
    pub key: KeyChoice,
    pub label: String,
    /// How many questions it would import.
    pub playable: usize,
    /// A few of them, from among those on which the candidates disagree.
    pub examples: Vec<Question>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ImportColumn {
    /// "Columna C" when the file gives none.
    pub header: String,
    /// Its first value.
    pub sample: String,
    pub role: ColumnRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ColumnRole {
    Ignored,
    Question,
    /// A text to show above the question.
    Passage,
    /// A program to show below it.
    Code,
    Option,
    /// Several options in one cell.
    Options,
    /// Points at the right option: by letter, by number or by repeating its text.
    Key,
    /// The right option itself, beside the wrong ones.
    RightOption,
    /// A yes or a no for one option: the first such column for the first option, and so on.
    Mark,
    Level,
    Category,
    Explanation,
    KeepOrder,
    /// A yes where the question's texts are markup.
    Markup,
    /// Names the question's picture. With anything else here, the question is left out.
    Image,
    Id,
}
