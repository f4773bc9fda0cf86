//! What can be done in a game, and why it may be refused.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Letter, Lifeline};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Action {
    /// The question is being announced or read aloud, so its clock waits for `Shown`. Refused
    /// where the clock is that of a ranked mode.
    Presenting,
    /// The question and its answers are on screen, so the clock starts.
    Shown,
    /// Final at once, unless the rules ask for confirmation.
    Answer {
        letter: Letter,
    },
    /// Yes to "¿Respuesta definitiva?".
    Confirm,
    /// No to "¿Respuesta definitiva?".
    Reconsider,
    Lifeline {
        lifeline: Lifeline,
    },
    Continue,
    WalkAway,
    /// Walks away where that is allowed, and otherwise pays as a miss.
    Abandon,
    /// Accepted only once the deadline has passed.
    TimeOut,
}

/// A refused action changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("La partida ya ha terminado.")]
    GameOver,
    #[error("Esa pregunta ya no está en juego.")]
    OtherQuestion,
    #[error("Esta pregunta ya tiene respuesta.")]
    AlreadyAnswered,
    #[error("Responde a la pregunta antes de continuar.")]
    NotAnswered,
    #[error("Se acabó el tiempo para esta pregunta.")]
    TimeIsUp,
    #[error("El tiempo no se ha agotado.")]
    TimeIsNotUp,
    #[error("Esa respuesta está eliminada. Elige otra.")]
    AnswerRemoved,
    #[error("Esta pregunta no tiene esa respuesta.")]
    NoSuchAnswer,
    #[error("Elige una respuesta primero.")]
    NothingChosen,
    #[error("Este modo no tiene ese comodín.")]
    NoSuchLifeline,
    #[error("Ya has usado ese comodín.")]
    LifelineUsed,
    #[error("No quedan preguntas para hacer el cambio.")]
    NoSpareQuestion,
    #[error("Esta pregunta solo tiene dos respuestas.")]
    OnlyTwoAnswers,
    #[error("No hay ninguna espera que saltar.")]
    NothingToSkip,
    #[error("Ahora no puedes plantarte.")]
    CannotWalkAway,
    #[error("La partida está en pausa.")]
    Paused,
    #[error("Este modo no tiene pausa.")]
    NoPause,
    #[error("Eso no se puede hacer en este momento de la partida.")]
    NotNow,
    #[error("Ese jugador no está en la partida.")]
    NoSuchSeat,
    #[error("Hacen falta al menos dos jugadores. Puedes terminar la partida.")]
    TooFewSeats,
    #[error("Las tarjetas se anotan cuando se para el reloj.")]
    ClockIsRunning,
    #[error("Ese jugador responde desde su dispositivo.")]
    HasDevice,
    #[error("Ya no se admiten respuestas a esta pregunta.")]
    TooLate,
    #[error("No hay nadie más en la sala a quien preguntar.")]
    NobodyToAsk,
    #[error("Ya te has sentado en la silla: vuelves a competir cuando lo hayan hecho todos.")]
    HasSat,
    #[error("Ordena las cuatro respuestas, cada una una sola vez.")]
    NotAnOrder,
    #[error("No quedan preguntas para otro concursante. Puedes terminar el programa.")]
    OutOfQuestions,
}

pub(crate) fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}
