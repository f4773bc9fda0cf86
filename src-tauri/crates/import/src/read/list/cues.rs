//! What the wording of a line says about its part in an exam.

use packs::text::words;
use rules::fold;

use super::label::digits;
use super::line::Line;
use crate::read::illustrated;

// Each list holds folded words, parted by spaces.
const TITLES: &str = "examen test prueba cuestionario evaluacion control repaso quiz tema unidad \
    parte bloque seccion modulo capitulo nombre apellidos alumno alumna fecha curso grupo \
    asignatura instrucciones";
const ABOUT_THE_EXAM: &str = "correcta correctas respuesta respuestas pregunta preguntas opcion \
    opciones puntos minutos examen cuestionario test suerte answer answers question questions quiz";
const TEXTS: &str = "texto fragmento poema parrafo lectura caso situacion supuesto relato noticia \
    dialogo informacion datos tabla codigo text passage";
const PICTURES: &str = "imagen figura foto fotografia mapa grafico grafica esquema dibujo diagrama";
const ORDERS: &str = "lee lea leed lean leer observa observe mira analiza analice considera \
    considere partir base segun acuerdo responde responda contesta conteste utiliza usa read \
    refieren basan";
const REFERENCES: &[&str] = &[
    "el texto",
    "este texto",
    "del fragmento",
    "el fragmento",
    "el poema",
    "la lectura",
    "el parrafo",
    "el relato",
    "el autor",
    "la autora",
    "el narrador",
    "la tabla",
    "el codigo",
    "caso anterior",
    "situacion anterior",
    "the text",
    "the passage",
];
/// Of these, a question cannot be about any other.
const SURE_REFERENCES: &[&str] = &[
    "según el texto",
    "egún la lectura",
    "texto anterior",
    "pregunta anterior",
    "Según el texto",
];
const LONGEST_TITLE: usize = 100;

fn is(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Enough of a line to tell what it is.
fn opening(line: &str) -> String {
    fold(&line[..line.floor_char_boundary(200)])
}

/// A heading, "Examen de Historia", "SEGUNDA PARTE" or "Nombre: ______".
pub fn is_title(line: &Line) -> bool {
    let text = line.whole;
    if line.asks() || line.is_code() || line.is_picture() {
        return false;
    }
    let folded = opening(text);
    let words = words(&folded);
    let is_named = words.iter().take(2).any(|word| is(word, TITLES));
    let is_form = is_named
        && [":_", ": _", ": ..", ":..", ": …", "____"]
            .iter()
            .any(|gap| text.contains(gap));
    let is_shouted = words.len() > 1
        && !text.contains(|sign: char| sign.is_lowercase() || "=+<>".contains(sign));
    let is_phrase = text.len() <= LONGEST_TITLE
        && !text.ends_with(['.', ',', '…'])
        && (!text.ends_with(':') || words.len() == 1);
    is_form || is_phrase && (line.is_heading() || is_named || is_shouted)
}

/// "Marca la respuesta correcta."
pub fn is_instruction(line: &str) -> bool {
    words(&opening(line))
        .iter()
        .any(|word| is(word, ABOUT_THE_EXAM))
}

/// "Lee el texto y responde", "Observa el mapa", "Texto 2".
pub fn announces(line: &str) -> bool {
    let folded = opening(line.split([':', '¿']).next().unwrap_or_default());
    let words = words(&folded);
    let Some(at) = words
        .iter()
        .position(|word| is(word, TEXTS) || is(word, PICTURES))
    else {
        return false;
    };
    let is_ordered = words[..at].iter().take(10).any(|word| is(word, ORDERS));
    let is_name = at == 0 && is(words[0], TEXTS) && words.len() <= 3;
    !line.ends_with('?') && (is_ordered || is_name || range(line).is_some())
}

/// The first and the last of "las preguntas 3 a 5" or "las preguntas 3, 4 y 5".
pub fn range(line: &str) -> Option<(u32, u32)> {
    let folded = opening(line);
    let (_, after) = folded
        .split_once("preguntas")
        .or_else(|| folded.split_once("questions"))?;
    let words = words(after);
    let links = "de del la el las a al y hasta desde numero numeros to and";
    let named = words.iter().filter(|word| !is(word, links));
    let numbers: Vec<u32> = named.map_while(|word| Some(digits(word)?.0)).collect();
    Some((*numbers.first()?, *numbers.last()?)).filter(|(first, last)| first < last)
}

/// "¿Qué dice el texto…?", "¿Qué muestra la figura?".
pub fn points_at_something(line: &Line) -> bool {
    let folded = opening(line.whole);
    REFERENCES.iter().any(|words| folded.contains(words)) || illustrated::need(line.whole).is_some()
}

pub fn needs_a_text(question: &str) -> bool {
    let quotes_it = question.len() > 200 || question.contains(['«', '"', '“', '\n']);
    !quotes_it && SURE_REFERENCES.iter().any(|words| question.contains(words))
}
