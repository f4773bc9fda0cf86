//! What a column's header or a JSON key means. A header is read as a run of known words and then
//! a label, so "Opción A", "opcion_a" and "OPCIONA" are alike. To accept a new name, add its word.

use std::cmp::Reverse;

use packs::text::compact;

use crate::read::labels::letter_position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    Question,
    /// "Texto": the question, unless another column says so more clearly.
    Text,
    Option,
    Options,
    Wrong,
    /// A bare "Respuesta": the key, or an option if there are several.
    Answer,
    Right,
    /// "Número" or "Letra": which one, rather than its text.
    Index,
    /// What the question is about.
    Passage,
    /// A program, or else what the question is filed under.
    Code,
    Level,
    Category,
    Explanation,
    KeepOrder,
    Markup,
    Image,
    Id,
    Unknown,
}

pub const EXPLANATION_WORDS: &[&str] = &[
    "explicacion",
    "explanation",
    "feedback",
    "retroalimentacion",
    "justificacion",
];

const WORDS: &[(Sense, &[&str])] = &[
    (
        Sense::Question,
        &[
            "pregunta",
            "preguntas",
            "enunciado",
            "cuestion",
            "question",
            "questions",
            "prompt",
            "stem",
            "reactivo",
            "p",
            "q",
        ],
    ),
    (Sense::Text, &["texto", "text", "titulo", "title"]),
    (
        Sense::Option,
        &[
            "opcion",
            "option",
            "alternativa",
            "choice",
            "inciso",
            "opc",
            "opt",
            "op",
        ],
    ),
    (
        Sense::Options,
        &[
            "opciones",
            "options",
            "alternativas",
            "choices",
            "respuestas",
            "answers",
        ],
    ),
    (
        Sense::Wrong,
        &[
            "incorrecta",
            "incorrectas",
            "incorrecto",
            "incorrect",
            "falsa",
            "falsas",
            "erronea",
            "erroneas",
            "mala",
            "wrong",
            "distractor",
            "distractores",
            "distractors",
        ],
    ),
    (
        Sense::Answer,
        &["respuesta", "answer", "resp", "rta", "ans", "r"],
    ),
    (
        Sense::Right,
        &[
            "correcta",
            "correctas",
            "correcto",
            "correct",
            "solucion",
            "soluciones",
            "solution",
            "clave",
            "key",
            "verdadera",
            "buena",
            "right",
        ],
    ),
    (
        Sense::Index,
        &[
            "indice", "index", "idx", "numero", "number", "num", "nro", "nº", "n", "letra",
            "letter",
        ],
    ),
    (
        Sense::Level,
        &["nivel", "dificultad", "level", "difficulty"],
    ),
    (
        Sense::Category,
        &[
            "categoria",
            "category",
            "tema",
            "materia",
            "asignatura",
            "topic",
            "subject",
        ],
    ),
    (
        Sense::Passage,
        &[
            "pasaje",
            "passage",
            "contexto",
            "context",
            "lectura",
            "textobase",
            "caso",
            "escenario",
            "scenario",
            "stimulus",
        ],
    ),
    (Sense::Code, &["codigo", "code", "snippet"]),
    (
        Sense::Explanation,
        &["comentario", "comment", "rationale", "razon"],
    ),
    (Sense::Explanation, EXPLANATION_WORDS),
    (Sense::KeepOrder, &["ordenfijo", "keeporder"]),
    (Sense::Markup, &["conformato", "markup"]),
    (
        Sense::Image,
        &["imagen", "image", "img", "figura", "foto", "audio", "video"],
    ),
    (Sense::Id, &["id"]),
    // Words that change nothing.
    (
        Sense::Unknown,
        &[
            "de", "del", "la", "es", "is", "posible", "posibles", "possible", "link", "url",
        ],
    ),
];

#[derive(Clone, Debug)]
pub struct Heading {
    pub title: String,
    pub sense: Sense,
    pub label: Option<Label>,
}

/// What tells one option's header from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// From 0 for A.
    Letter(usize),
    Number(usize),
}

impl Heading {
    pub fn new(title: &str) -> Heading {
        // The whole title, or else what precedes a remark: "Answer 1 - max 75 characters".
        let remarks = ["(", "（", "[", " - ", " – ", "\n", ":", ",", "/"];
        let stem = remarks
            .iter()
            .filter_map(|remark| title.find(remark))
            .min()
            .map(|end| &title[..end]);
        let (sense, label) = parse(title)
            .or_else(|| parse_with_remark(title, stem?))
            .unwrap_or((Sense::Unknown, None));
        Heading {
            title: title.to_owned(),
            sense,
            label,
        }
    }

    pub fn is_option(&self) -> bool {
        matches!(self.sense, Sense::Option | Sense::Options | Sense::Wrong)
    }

    pub fn is_key(&self) -> bool {
        matches!(self.sense, Sense::Right | Sense::Answer)
    }

    /// "Respuestas", which may be the options or the key.
    pub fn names_answers(&self) -> bool {
        self.sense == Sense::Options && matches!(&*compact(&self.title), "respuestas" | "answers")
    }

    /// Whether the title spells out a range, as "Nivel (1-10)" does.
    pub fn mentions_range(&self, first: &str, last: &str) -> bool {
        let numbers = self.title.split(|letter: char| !letter.is_ascii_digit());
        numbers
            .filter(|number| !number.is_empty())
            .eq([first, last])
    }
}

/// The remark is passed over, unless it is that of "Opción A (correcta)".
fn parse_with_remark(title: &str, stem: &str) -> Option<(Sense, Option<Label>)> {
    let (sense, label) = parse(stem)?;
    let says_right =
        || parse(&title[stem.len()..]) == Some((Sense::Right, None)) && !title.contains('?');
    if sense == Sense::Option && label.is_some() && says_right() {
        return Some((Sense::Right, label));
    }
    Some((sense, label))
}

fn parse(title: &str) -> Option<(Sense, Option<Label>)> {
    if title.len() > 60 {
        return None;
    }
    let mut senses = Vec::new();
    let label = split_words(&compact(title), &mut senses)?;
    if title.contains('#') && label.is_none() {
        senses.push(Sense::Index);
    }
    Some((combine(&senses, label.is_some()), label))
}

/// Gathers the senses of the words that make up `name`, and returns the label after them, if any.
/// The longest word is not always the right one: "correctanswer" does not start with "correcta".
fn split_words(name: &str, senses: &mut Vec<Sense>) -> Option<Option<Label>> {
    const MOST_WORDS: usize = 5;
    let all = WORDS
        .iter()
        .flat_map(|&(sense, words)| words.iter().map(move |&word| (sense, word)));
    let mut fitting: Vec<_> = all
        .filter(|(_, word)| senses.len() < MOST_WORDS && name.starts_with(word))
        .collect();
    fitting.sort_by_key(|(_, word)| Reverse(word.len()));
    for (sense, word) in fitting {
        senses.push(sense);
        if let Some(label) = split_words(&name[word.len()..], senses) {
            return Some(label);
        }
        senses.pop();
    }
    match *name.as_bytes() {
        [] => Some(None),
        [digit @ b'0'..=b'9'] => Some(Some(Label::Number(usize::from(digit - b'0')))),
        [letter] => Some(Some(Label::Letter(letter_position(char::from(letter))?))),
        _ => None,
    }
}

/// The sense of several words together: "explicación de la respuesta" is an explanation.
fn combine(senses: &[Sense], is_labelled: bool) -> Sense {
    use Sense::*;
    let has = |sense| senses.contains(&sense);
    let names_an_option = has(Option) || has(Options) || has(Answer);
    let counts = has(Index) || has(Id);
    let extra = [
        Explanation,
        Image,
        Level,
        Category,
        KeepOrder,
        Markup,
        Passage,
    ]
    .into_iter()
    .find(|&extra| has(extra));
    match extra {
        Some(_) if is_labelled || has(Id) => Unknown,
        Some(extra) => extra,
        None if has(Wrong) => Wrong,
        None if has(Right) => Right,
        None if is_labelled && (names_an_option || senses.is_empty()) => Option,
        None if is_labelled => Unknown,
        None if counts && has(Answer) => Right,
        None if senses == [Id] => Id,
        None if counts => Unknown,
        None => [Options, Option, Answer, Code, Question, Text]
            .into_iter()
            .find(|&sense| has(sense))
            .unwrap_or(Unknown),
    }
}
