//! The rules put into Spanish, so that "Cómo se juega" cannot drift from what is played.

use crate::stakes::POINTS_PER_ANSWER;
use crate::{Difficulty, MissRule, Rules, Stakes, WalkAway};

impl Rules {
    /// The length, and the clock or else the currency.
    pub fn tagline(&self) -> String {
        let length = self.length_in_words();
        match self.seconds {
            Some(seconds) => format!("{length} · {seconds} s"),
            None => format!("{length} · {}", self.stakes.unit()),
        }
    }

    /// What sets these rules apart at a glance: the help there is, and what a miss costs.
    pub fn traits(&self) -> [String; 2] {
        let help = match self.lifelines.len() {
            0 => "Sin comodines".to_owned(),
            1 => "1 comodín".to_owned(),
            several => format!("{several} comodines"),
        };
        let risk = match (self.miss, self.nets_in_words()) {
            (MissRule::PlayOn, _) => "Fallar no elimina",
            (MissRule::KeepPrize, _) => "Fallar no resta",
            (MissRule::KeepHalf, _) => "Fallar resta la mitad",
            (MissRule::KeepNet, Some(_)) => "Fallar baja al seguro",
            (MissRule::KeepNet, None) => "Fallar lo resta todo",
        };
        [help, risk.to_owned()]
    }

    /// One sentence for each rule.
    pub fn sentences(&self) -> Vec<String> {
        let length = self.length_in_words();
        let mut sentences = vec![
            match self.seconds {
                Some(seconds) => format!("{length}, con {seconds} segundos para cada una."),
                None => format!("{length}, sin límite de tiempo."),
            },
            match self.stakes {
                Stakes::Points => format!("Cada acierto suma {POINTS_PER_ANSWER} puntos."),
                Stakes::Rising => format!(
                    "Acertar vale {POINTS_PER_ANSWER} puntos en la primera ronda, y \
                     {POINTS_PER_ANSWER} más en cada una de las siguientes."
                ),
                Stakes::Ladder { .. } => "Cada acierto sube un peldaño de premios.".to_owned(),
            },
        ];
        sentences.extend(self.difficulty_in_words().map(|word| {
            let (first, last) = (self.difficulty.level(0, 10), self.difficulty.level(9, 10));
            format!("{word}: preguntas de los niveles {first} a {last}.")
        }));
        if self.lifeline_cost > 0 && !self.lifelines.is_empty() {
            let (cost, unit) = (self.lifeline_cost, self.stakes.unit());
            let floor = if self.no_debts {
                ", sin bajar de 0"
            } else {
                ""
            };
            sentences.push(format!("Cada comodín que uses resta {cost} {unit}{floor}."));
        }
        let nets = self.nets_in_words();
        sentences.push(self.miss_in_words(nets.is_some()).to_owned());
        sentences.extend(nets);
        sentences.extend(self.walk_away_in_words().map(str::to_owned));
        if self.confirm_answers {
            sentences.push("Una respuesta no cuenta hasta que la das por definitiva.".to_owned());
        }
        sentences
    }

    /// Enough to tell one Personalizada from another in a list.
    pub fn summary(&self) -> String {
        let mut parts = vec![self.tagline()];
        parts.extend(self.difficulty_in_words().map(str::to_owned));
        parts.extend(self.traits());
        parts.join(" · ")
    }

    fn difficulty_in_words(&self) -> Option<&'static str> {
        match self.difficulty {
            Difficulty::Easy => Some("Fácil"),
            Difficulty::Normal => None,
            Difficulty::Hard => Some("Difícil"),
        }
    }

    fn length_in_words(&self) -> String {
        match self.length {
            Some(length) => format!("{length} preguntas"),
            None => "Todas las preguntas".to_owned(),
        }
    }

    fn miss_in_words(&self, has_nets: bool) -> &'static str {
        match (self.miss, has_nets) {
            (MissRule::PlayOn, _) => "Si fallas, sigues jugando hasta la última pregunta.",
            (MissRule::KeepPrize, _) => "Si fallas, la partida termina y conservas lo ganado.",
            (MissRule::KeepHalf, true) => {
                "Si fallas, te llevas la mitad de lo ganado, y nunca menos que el último seguro."
            }
            (MissRule::KeepHalf, false) => "Si fallas, te llevas la mitad de lo ganado.",
            (MissRule::KeepNet, true) => "Si fallas, te llevas el último seguro, o nada.",
            (MissRule::KeepNet, false) => "Si fallas, lo pierdes todo.",
        }
    }

    fn nets_in_words(&self) -> Option<String> {
        let numbered = (1..).zip(self.stakes.rungs());
        let nets: Vec<String> = numbered
            .filter(|(_, rung)| rung.net)
            .map(|(number, _): (usize, _)| number.to_string())
            .collect();
        Some(match nets.split_last()? {
            (only, []) => format!("Hay un seguro en la pregunta {only}."),
            (last, others) => format!(
                "Hay seguros en las preguntas {} y {last}.",
                others.join(", ")
            ),
        })
    }

    fn walk_away_in_words(&self) -> Option<&'static str> {
        match self.walk_away {
            WalkAway::Never => None,
            WalkAway::AfterRightAnswer => {
                Some("Tras cada acierto eliges: seguir, o plantarte con lo ganado.")
            }
            WalkAway::AnyTime => Some("Puedes plantarte con lo ganado en cualquier momento."),
        }
    }
}
