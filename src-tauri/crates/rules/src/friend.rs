//! Phoning a friend.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Letter;
use crate::dilemma::Dilemma;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Confidence {
    Sure,
    Likely,
    /// Hesitates between two answers, and names both.
    Torn,
    Guessing,
}

/// What the friend says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Advice {
    pub friend: String,
    pub suggestion: Letter,
    pub confidence: Confidence,
    pub words: String,
}

const FRIENDS: [&str; 10] = [
    "La abuela Inés",
    "El tío Ramiro",
    "Tu prima Valentina",
    "El profesor Salazar",
    "Tu vecina Amparo",
    "Tu amigo Mateo",
    "La doctora Quispe",
    "Tu cuñado Fermín",
    "Tu amiga Ximena",
    "Don Evaristo",
];

pub(crate) fn call(dilemma: &Dilemma, rng: &mut impl Rng) -> Advice {
    let is_right = rng.random_bool(dilemma.accuracy(0.95, 0.50));
    let (suggestion, second) = dilemma.two_choices(is_right, rng);
    let confidence = Confidence::draw(is_right, dilemma.hardness(), rng);
    let mut one_of = |texts: &[&'static str]| texts.choose(rng).copied().unwrap_or_default();
    Advice {
        friend: one_of(&FRIENDS).to_owned(),
        suggestion,
        confidence,
        words: one_of(confidence.lines())
            // No-break spaces, so that a letter is never left alone on a line.
            .replace(" {1}", &format!("\u{a0}{suggestion}"))
            .replace(" {2}", &format!("\u{a0}{second}")),
    }
}

impl Advice {
    /// From a real friend, who chose only the letter and how sure they are.
    pub(crate) fn from_player(friend: &str, letter: Letter, confidence: Confidence) -> Advice {
        let words = match confidence {
            Confidence::Sure => format!("Es la\u{a0}{letter}, sin ninguna duda."),
            Confidence::Likely => format!("Creo que es la\u{a0}{letter}."),
            Confidence::Torn => format!("Tengo mis dudas, pero diría que la\u{a0}{letter}."),
            Confidence::Guessing => format!("No lo sé. Por decir algo, la\u{a0}{letter}."),
        };
        Advice {
            friend: friend.to_owned(),
            suggestion: letter,
            confidence,
            words,
        }
    }
}

impl Confidence {
    /// Knowing the answer raises confidence and a hard question lowers it, but every tone stays
    /// possible: a sure friend can be wrong and a guess can be right.
    fn draw(is_right: bool, hardness: f64, rng: &mut impl Rng) -> Confidence {
        let boldness = if is_right {
            3.0 - 1.7 * hardness
        } else {
            0.7 - 0.25 * hardness
        };
        match rng.random::<f64>().powf(1.0 / boldness) {
            0.75.. => Confidence::Sure,
            0.5.. => Confidence::Likely,
            0.2.. => Confidence::Torn,
            _ => Confidence::Guessing,
        }
    }

    /// `{1}` stands for the suggestion and `{2}` for the second choice.
    fn lines(self) -> &'static [&'static str] {
        match self {
            Confidence::Sure => &[
                "¡Esta me la sé! Es la {1}, sin ninguna duda.",
                "La {1}. Márcala y luego me lo agradeces.",
                "Justo lo leí la semana pasada: es la {1}.",
                "Menos mal que me llamas a mí. Es la {1}, seguro.",
                "No hace falta que sigas leyendo: la {1}.",
                "Pongo la mano en el fuego por la {1}.",
            ],
            Confidence::Likely => &[
                "Yo diría que es la {1}. Me sorprendería que no.",
                "Si la memoria no me falla, es la {1}.",
                "Me suena mucho la {1}. No lo juraría, pero casi.",
                "Déjame pensar… Sí, creo que es la {1}.",
                "Esto lo vimos en la escuela. Me parece que era la {1}.",
                "En tu lugar, yo marcaría la {1}.",
            ],
            Confidence::Torn => &[
                "Dudo entre la {1} y la {2}… Me quedo con la {1}.",
                "Ay, puede ser la {2}… No, espera: mejor la {1}.",
                "O la {1} o la {2}. Si me obligas a elegir, la {1}.",
                "La cabeza me dice la {2} y el corazón, la {1}. Sigue al corazón.",
                "Iba a decirte la {2}, pero me inclino por la {1}.",
                "Entre la {1} y la {2} anda la cosa. Por poco, la {1}.",
            ],
            Confidence::Guessing => &[
                "Uf, ni idea. Por decir algo, la {1}.",
                "¿Y no tenías a nadie más a quien llamar? Prueba con la {1}.",
                "Estaba durmiendo la siesta… ¿La {1}, tal vez?",
                "No lo sé, de verdad. La {1}, pero no me eches la culpa.",
                "Acabo de lanzar una moneda y ha salido la {1}.",
                "Ese día falté a clase. Puede que sea la {1}.",
            ],
        }
    }
}
