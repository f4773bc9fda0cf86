//! Telling from a question's words whether it needs a picture. "¿Qué muestra la figura?" does;
//! "¿Qué figura tiene tres lados?" only uses the word.

use std::collections::HashSet;
use std::sync::LazyLock;

use packs::limits;
use packs::text::{shorten, words};
use rules::fold;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Possible,
    Plain,
}

// Each list holds folded words, parted by spaces.
const PICTURES: &str = "imagen imagenes foto figura figuras lamina image picture photo";
/// These also name an art, or a thing known by heart: "¿Qué país parece una bota en el mapa?".
const OTHER_MEDIA: &str = "fotografia dibujo ilustracion grafico grafica mapa esquema diagrama \
    video audio map diagram figure";
/// These need a picture only when pointed at, and the text may describe them instead.
const SIGHTS: &str = "bandera cuadro pintura logo logotipo senal escudo monumento flag";
const DEPICTED: &str = "animal ave planta personaje persona hombre mujer edificio monumento \
    objeto instrumento bandera cuadro obra triangulo circuito";
/// These show pictures of their own.
const DEVICES: &str = "dispositivo periferico";
const ARTICLES: &str = "el la las al del the";
const POINTERS: &str = "este esta estas siguiente this following";
const PLACES: &str = "siguiente anterior adjunta adjunto mostrada abajo arriba below above";
const LOOK: &str = "observa observe observad observen observando mira mire mirad fijate analiza \
    examina escucha vease look";
const CONSULT: &str = "segun acuerdo partir base ver see";
const SHOW: &str = "muestra muestran representa indica senala aparece aparecen ve ves ven vemos \
    observa aprecia corresponde senalado senalada shows";
const LINKS: &str = "de en a con se ahora atentamente bien at in";

/// Spares nearly every word of a long file the closer look.
static NOUNS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    [PICTURES, OTHER_MEDIA, SIGHTS]
        .iter()
        .flat_map(|list| list.split(' '))
        .collect()
});

/// "mapa.png", or a path or an address that ends so.
pub fn is_picture_file(text: &str) -> bool {
    const ENDINGS: [&str; 7] = ["png", "jpg", "jpeg", "gif", "webp", "svg", "bmp"];
    text.rsplit_once('.').is_some_and(|(name, ending)| {
        !name.is_empty()
            && ENDINGS
                .iter()
                .any(|known| ending.eq_ignore_ascii_case(known))
    })
}

pub fn need(text: &str) -> Option<Need> {
    // A text over the limit is left out anyway, and may be huge.
    let text = shorten(text, limits::FORMAT_1_TEXT_CHARS);
    // With its capital it is the Enlightenment.
    let folded = fold(&text.replace("Ilustración", "época"));
    if has_placeholder(&folded) {
        return Some(Need::Plain);
    }
    let clauses = folded.split(['.', ',', ';', ':', '¿', '?', '(', ')', '…']);
    let need = clauses.map(|clause| in_clause(&words(clause))).max()??;
    Some(if may_hold_it(&folded) {
        Need::Possible
    } else {
        need
    })
}

/// Whether the text may give in words what it points at: "el siguiente esquema: ABBA", or "Tiene
/// tres lados. ¿Qué es esta figura?".
fn may_hold_it(folded: &str) -> bool {
    let quotes_it = folded
        .split_once(':')
        .is_some_and(|(_, after)| after.trim_start().starts_with(|sign| sign != '¿'));
    let describes_it = folded
        .split_once(". ¿")
        .is_some_and(|(_, after)| after.contains("esta figura"));
    (quotes_it || describes_it) && !words(folded).iter().any(|word| is(word, LOOK))
}

/// What an image leaves behind in plain text, unless the question is about that very markup.
fn has_placeholder(folded: &str) -> bool {
    let has = |signs: &[&str]| signs.iter().any(|sign| folded.contains(sign));
    let has_image = has(&["<img src=", "[imagen", "[foto]"]) || has(&["!["]) && has(&["]("]);
    has_image && !has(&["html", "markdown", "etiqueta", "atributo", "codigo"])
}

fn in_clause(words: &[&str]) -> Option<Need> {
    let nouns = (1..words.len()).filter(|&at| NOUNS.contains(words[at]));
    let mentions = nouns.filter_map(|at| {
        let mention = Mention {
            before: &words[..at - 1],
            determiner: words[at - 1],
            noun: words[at],
            after: &words[at + 1..],
        };
        mention.need()
    });
    mentions.max()
}

/// A noun within its clause.
struct Mention<'a> {
    before: &'a [&'a str],
    determiner: &'a str,
    noun: &'a str,
    after: &'a [&'a str],
}

impl Mention<'_> {
    fn need(&self) -> Option<Need> {
        let has_determiner = [ARTICLES, POINTERS, CONSULT]
            .iter()
            .any(|list| is(self.determiner, list));
        if !has_determiner {
            return None;
        }
        let ends_clause = self.after.is_empty();
        if is(self.noun, SIGHTS) {
            let is_shown = ends_clause && is(self.determiner, POINTERS);
            return is_shown.then_some(Need::Possible);
        }
        if self.is_ordered()
            || if ends_clause {
                self.is_led_up_to()
            } else {
                self.is_located()
            }
        {
            return Some(Need::Plain);
        }
        let is_possible = ends_clause && is(self.noun, PICTURES) && self.before.ends_with(&["de"])
            || self.determiner == "siguiente" && self.noun != "figura";
        is_possible.then_some(Need::Possible)
    }

    /// "Observa el mapa de España", but not "Observa la figura retórica".
    fn is_ordered(&self) -> bool {
        let verb = self.previous();
        let is_rhetoric = self.noun.starts_with("figura") && !matches!(self.after, [] | ["y", ..]);
        is(verb, LOOK) && first_content(self.before.iter()) == verb && !is_rhetoric
    }

    /// With nothing after the noun to say which one is meant, the words before it decide.
    fn is_led_up_to(&self) -> bool {
        let (previous, last) = (self.previous(), self.before.last().unwrap_or(&""));
        // "¿Dónde se ve la imagen?" asks about optics, and "¿qué aparece en el mapa?" about any.
        let is_general = (*last, self.noun) == ("en", "mapa")
            || self.before.ends_with(&["se", last])
            || self.before.iter().any(|word| is(word, DEVICES));
        let opening = first_content(self.before.iter().chain([&self.determiner]));
        is(self.determiner, POINTERS) // "esta imagen"
            || is(opening, CONSULT) && (previous == opening || previous.is_empty()) // "según el mapa"
            || is(previous, SHOW) && !is_general // "qué muestra la figura"
            || is(self.noun, PICTURES) && is(last, "en in") // "qué pasa en la imagen"
            || is(previous, DEPICTED) && *last == "de" // "el ave de la foto"
    }

    /// Other words after the noun make it one to be known by heart: "la figura de Sancho".
    fn is_located(&self) -> bool {
        let next = first_content(self.after.iter());
        let is_subject = self.previous().is_empty() || is(self.determiner, POINTERS);
        matches!(self.after, [number] if number.parse::<u8>().is_ok()) // "la figura 2"
            || is(next, PLACES) && self.after.len() <= 2 // "la figura de abajo"
            || is_subject && is(next, SHOW) // "la imagen muestra"
    }

    fn previous(&self) -> &str {
        first_content(self.before.iter().rev())
    }
}

/// Empty if there are only links and articles.
fn first_content<'a>(mut words: impl Iterator<Item = &'a &'a str>) -> &'a str {
    words
        .find(|word| !is(word, LINKS) && !is(word, ARTICLES))
        .unwrap_or(&"")
}

fn is(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
