//! The achievements, as the player reads them. `feats` says when each is won.

use serde::Serialize;
use ts_rs::TS;

use self::Achievement::*;

/// Stored by these names, so none is ever renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Achievement {
    SafetyNet,
    Lightning,
    LastSecond,
    OwnMind,
    AllRounder,
    TopLevel,
    AllOrNothing,
    TimelyExit,
    Lesson,
    PerfectDay,
    HardWay,
    Thousand,
    Escalera,
    Tele,
    Millon,
}

impl Achievement {
    /// Roughly the easiest first.
    pub const ALL: [Achievement; 15] = [
        SafetyNet,
        Lightning,
        LastSecond,
        OwnMind,
        AllRounder,
        TopLevel,
        AllOrNothing,
        TimelyExit,
        Lesson,
        PerfectDay,
        HardWay,
        Thousand,
        Escalera,
        Tele,
        Millon,
    ];

    /// Its title, and how it is won.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            SafetyNet => (
                "A salvo",
                "Llega a un seguro en El millón o en Como en la tele.",
            ),
            Lightning => (
                "Relámpago",
                "Acierta cinco seguidas, cada una en menos de 4 segundos.",
            ),
            LastSecond => (
                "Sangre fría",
                "Acierta en los dos últimos segundos del reloj.",
            ),
            OwnMind => (
                "Criterio propio",
                "Lleva la contraria al público o a tu amigo, y acierta.",
            ),
            AllRounder => (
                "De todo un poco",
                "Acierta preguntas de ocho categorías en una partida.",
            ),
            TopLevel => (
                "Palabras mayores",
                "Acierta una pregunta de nivel 10 sin comodines.",
            ),
            AllOrNothing => (
                "Todo o nada",
                "Acierta sin comodines cuando fallar te costaría 30\u{a0}000 o más.",
            ),
            TimelyExit => (
                "Retirada a tiempo",
                "Plántate con 50\u{a0}000 o más en El millón o en Como en la tele.",
            ),
            Lesson => (
                "Lección aprendida",
                "Acierta todo un repaso de cinco fallos o más.",
            ),
            PerfectDay => ("Día redondo", "Acierta las diez del reto del día."),
            HardWay => (
                "Cuesta arriba",
                "Gana sin fallos una Personalizada difícil de diez preguntas o más.",
            ),
            Thousand => ("Mil de mil", "Gana Contrarreloj sin usar comodines."),
            Escalera => ("En lo más alto", "Sube La escalera hasta el final."),
            Tele => ("Estrella de la tele", "Gana Como en la tele."),
            Millon => ("El gran premio", "Gana El millón, donde nadie te ayuda."),
        }
    }
}
