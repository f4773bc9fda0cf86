//! The lines that say what they are: "Respuesta: b", "Explicación: …", "Seleccione una:".

use packs::text::{compact, strip_prefix_ignoring_case};

use super::label::Label;
use super::line::{Kind, Line};
use crate::read::table::EXPLANATION_WORDS;

/// As `compact` leaves them.
const KEY_WORDS: &str = "answer ans correctanswer correct rightanswer thecorrectansweris \
    theansweris solution respuesta respuestas respuestacorrecta respuestascorrectas \
    larespuestacorrectaes larespuestacorrectaesla larespuestaes larespuestaesla lacorrectaes \
    lacorrectaesla laopcioncorrectaes laopcioncorrectaesla opcioncorrecta alternativacorrecta \
    correcta solucion clave resp rta rpta r verrespuesta mostrarrespuesta versolucion";
const REASON_WORDS: &str = "comentario razon argumentacion fundamento retroalimentaciongeneral";
/// What forms, and Moodle's pages, put around a question.
const FILLERS: &[&str] = &[
    "opciones:",
    "alternativas:",
    "options:",
    "seleccione una:",
    "selecciona una:",
    "select one:",
    "seleccione una o más de una:",
    "marcar pregunta",
    "enunciado de la pregunta",
    "texto de la pregunta",
    "sin responder aún",
    "marca solo un óvalo.",
    "correcta",
    "incorrecta",
    "finalizado",
    "1 punto",
];
const SCORES: &[&str] = &["Puntúa ", "Se puntúa "];
const LONGEST_KEYWORD: usize = 40;

pub fn is_filler(line: &str) -> bool {
    let is_score = |word: &&str| line.starts_with(word) && line.ends_with('0');
    line.len() < LONGEST_KEYWORD
        && (FILLERS
            .iter()
            .any(|filler| line.eq_ignore_ascii_case(filler))
            || SCORES.iter().any(is_score))
}

/// Gives a line its kind, if it opens with a keyword.
pub fn recognise(line: &mut Line) {
    let found = match line.label {
        Label::None | Label::Bullet(_) => keyword(line.text),
        _ => None,
    };
    if let Some((kind, text)) = found {
        (line.kind, line.text, line.label, line.is_marked) = (kind, text, Label::None, false);
    }
}

/// "ANSWER: B", "Respuesta correcta → b)", "R/ b", "Explicación: …", or the bare word.
pub fn keyword(line: &str) -> Option<(Kind, &str)> {
    if let Some(feedback) = line.strip_prefix("... ") {
        return Some((Kind::Feedback, feedback));
    }
    if let Some(key) = ["R/ ", "R/. ", "R// ", "R.- "]
        .iter()
        .find_map(|sign| line.strip_prefix(sign))
    {
        return Some((Kind::Key, key.trim()));
    }
    if line.contains('¿') && !line.contains(':') {
        return None;
    }
    let line = line
        .strip_prefix('(')
        .and_then(|line| line.strip_suffix(')'))
        .unwrap_or(line);
    let opening = &line[..line.floor_char_boundary(LONGEST_KEYWORD)];
    let signed = opening.find([':', '=', '→']).map(|at| {
        let value = line[at..].trim_start_matches([':', '=', '→']);
        (&line[..at], value)
    });
    let spoken = || {
        let at = opening.find(" es ")?;
        let value = &line[at + 4..];
        Some((
            &line[..at + 3],
            value
                .strip_prefix("la ")
                .filter(|key| is_letter(key))
                .unwrap_or(value),
        ))
    };
    let lone_letter = || {
        line.rsplit_once(' ')
            .filter(|(word, value)| word.len() > 4 && is_letter(value))
    };
    let bare = || Some((line, "")).filter(|_| line.len() > 7 && !line.ends_with('?'));
    let readings = signed
        .into_iter()
        .chain(spoken())
        .chain(lone_letter())
        .chain(bare());
    let mut readings =
        readings.filter(|(word, _)| word.len() <= LONGEST_KEYWORD && may_be_keyword(word));
    readings.find_map(|(word, value)| {
        let value = value
            .trim()
            .trim_start_matches("___")
            .trim_start_matches("__")
            .trim();
        Some((kind(word, value)?, value))
    })
}

/// Spares most lines of a long file the closer look.
fn may_be_keyword(word: &str) -> bool {
    let letters = word.trim_start_matches(|sign: char| !sign.is_alphanumeric());
    let starts = [
        "ans", "alt", "arg", "cor", "com", "cla", "exp", "fee", "fun", "jus", "la r", "la c",
        "la o", "mos", "opc", "r", "sol", "the ", "ver",
    ];
    !word.starts_with(['~', '#', ':', '"'])
        && starts
            .iter()
            .any(|start| strip_prefix_ignoring_case(letters, start).is_some())
}

fn kind(word: &str, value: &str) -> Option<Kind> {
    let name = compact(word);
    let is_among = |list: &str| list.split(' ').any(|listed| listed == name);
    match name.as_str() {
        // "Sol: una estrella" and "R = 5 Ω" are no keys.
        "sol" => (value.len() <= 2).then_some(Kind::Key),
        "r" if word.ends_with(' ') && !is_letter(value) => None,
        _ if is_among(KEY_WORDS) => Some(Kind::Key),
        name if EXPLANATION_WORDS.contains(&name) => Some(Kind::Explanation),
        _ => (is_among(REASON_WORDS) && !value.is_empty()).then_some(Kind::Explanation),
    }
}

/// "b", "b)" or "b, porque…".
fn is_letter(value: &str) -> bool {
    let mut signs = value.chars();
    signs
        .next()
        .is_some_and(|first| first.is_ascii_alphanumeric())
        && signs.next().is_none_or(|next| ").,".contains(next))
}

/// Settles the keywords that have no value: each takes the next line for one, or is dropped.
pub fn join_values(lines: &mut Vec<Line>) {
    let mut kept = 0;
    let mut at = 0;
    while let Some(&(mut line)) = lines.get(at) {
        at += 1;
        if line.kind == Kind::Key && line.text.is_empty() {
            let above = lines[..kept].last().filter(|above| above.is_text());
            let is_bare_option = above
                .is_some_and(|above| above.label == Label::None && !above.leads_in())
                && !line.after_blank
                && !line.whole.contains([':', ' '])
                && lines
                    .get(at)
                    .is_some_and(|next| next.is_text() && next.position().is_none());
            let is_over_options = above.is_some_and(Line::leads_in)
                && lines.get(at + 1).is_some_and(|next| {
                    next.label != Label::None && next.indent == lines[at].indent && !next.asks()
                });
            match lines.get(at) {
                _ if is_bare_option => line = line.with(line.whole),
                Some(next)
                    if next.is_text()
                        && next.number().is_none()
                        && !next.asks()
                        && !next.is_heading()
                        && !is_over_options
                        && !line.whole.contains('_')
                        && !is_first_of_several(&lines[at..]) =>
                {
                    line.text = next.whole;
                    at += 1;
                }
                _ => continue,
            }
        }
        lines[kept] = line;
        kept += 1;
    }
    lines.truncate(kept);
}

/// Whether these lines open a list of options, or the question over one.
fn is_first_of_several(lines: &[Line]) -> bool {
    let position = |at: usize| lines.get(at).and_then(Line::position);
    position(1).is_some_and(|second| second <= 1)
}
