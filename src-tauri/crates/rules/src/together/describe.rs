//! A match's rules put into Spanish.

use super::all_at_once::POINTS_AT_ONCE;
use super::programme::RACE_SECONDS;
use super::{AllAtOnceRules, TurnsRules};
use crate::stakes::POINTS_PER_ANSWER;
use crate::{MissRule, Rules, Stakes};

impl TurnsRules {
    pub fn sentences(&self) -> Vec<String> {
        let mut sentences = match (&self.game.stakes, self.game.length) {
            (Stakes::Rising, Some(rounds)) => vec![
                format!(
                    "{rounds} rondas, con una pregunta para cada jugador{}.",
                    clock(self.game.seconds)
                ),
                format!(
                    "Acertar vale {POINTS_PER_ANSWER} puntos en la primera ronda y {} en la última. \
                     Nadie queda eliminado.",
                    Stakes::Rising.prize(rounds)
                ),
                "Cada jugador tiene sus propios comodines, y son gratis.".to_owned(),
            ],
            _ => own_games(&self.game),
        };
        let extras = [
            (
                self.rebounds,
                "Tras un fallo, el siguiente puede probar por la mitad de los puntos, sin riesgo.",
            ),
            (
                self.show_of_hands,
                "El comodín del público se vota a mano alzada.",
            ),
            (
                true,
                "Un empate en cabeza se decide a muerte súbita, en tres rondas como mucho.",
            ),
        ];
        sentences.extend(
            extras
                .iter()
                .filter(|(holds, _)| *holds)
                .map(|&(_, words)| words.to_owned()),
        );
        sentences
    }
}

impl AllAtOnceRules {
    pub fn sentences(&self, has_phones: bool, has_cards: bool) -> Vec<String> {
        let how = match (has_phones, has_cards) {
            (false, _) => "Cada equipo levanta su tarjeta, y quien presenta anota las letras.",
            (true, false) => "Cada cual responde en su móvil, y vale la primera respuesta.",
            (true, true) => "Unos responden en su móvil, y otros levantan una tarjeta.",
        };
        let worth = if self.by_speed {
            let slowest = POINTS_AT_ONCE / 2;
            format!("Cada acierto suma de {slowest} a {POINTS_AT_ONCE} puntos, según la rapidez.")
        } else {
            format!("Cada acierto suma {POINTS_PER_ANSWER} puntos.")
        };
        let length = self
            .length
            .map_or("Todas las".to_owned(), |length| length.to_string());
        let mut sentences = vec![
            format!(
                "{length} preguntas, las mismas para todos{}.",
                clock(self.seconds)
            ),
            how.to_owned(),
            worth,
            "Si la respuesta más votada es la correcta, el grupo entero sube un peldaño."
                .to_owned(),
        ];
        if has_phones {
            sentences.push("Cada móvil tiene un 50 %, que deja el acierto en la mitad.".to_owned());
        }
        if self.standings {
            sentences.push("Entre preguntas se ven los cinco primeros, y nadie más.".to_owned());
        }
        sentences
    }
}

pub fn programme_sentences() -> Vec<String> {
    vec![
        format!(
            "El dedo más rápido: quien antes ordene bien cuatro respuestas, en {RACE_SECONDS} \
             segundos, se sienta en la silla."
        ),
        "Allí juega por el millón, como en la tele.".to_owned(),
        format!("Los demás responden en su móvil, y cada acierto suma {POINTS_PER_ANSWER} puntos."),
        "El público es la sala, y la llamada es a uno de los presentes.".to_owned(),
    ]
}

fn own_games(rules: &Rules) -> Vec<String> {
    let first = match rules.miss {
        MissRule::PlayOn => "Cada jugador lleva su propia partida, de pregunta en pregunta.",
        _ => "Cada jugador lleva su propia partida, y queda fuera cuando esta termina.",
    };
    [vec![first.to_owned()], rules.sentences()].concat()
}

fn clock(seconds: Option<u32>) -> String {
    seconds.map_or(", sin reloj".to_owned(), |seconds| {
        format!(" y {seconds} segundos para responder")
    })
}
