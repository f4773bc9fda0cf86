//! Every way of telling a phone no.

use rules::NameFault;

use crate::limits::{GUESTS, MESSAGE_BYTES};

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("Ese no es el código de la sala. Mira las cuatro cifras de la pantalla.")]
    WrongCode,
    #[error("Se han probado demasiados códigos. Espera unos segundos y vuelve a intentarlo.")]
    TooManyCodes,
    #[error(transparent)]
    Name(#[from] NameFault),
    #[error("Ese nombre no vale para salir en pantalla. Elige otro.")]
    RudeName,
    #[error(
        "Ese nombre ya está en la partida. Si eres tú, pide a quien presenta que te devuelva tu \
         sitio; si no, elige otro."
    )]
    Claimed,
    #[error("Ese sitio sigue siendo de otra persona. Elige otro nombre.")]
    Denied,
    #[error("La sala no admite a nadie más por ahora. Pide a quien presenta que te deje entrar.")]
    Locked,
    #[error("La sala está llena: caben {GUESTS} jugadores.")]
    Full,
    #[error("Esta sala no te conoce. Entra con el código de la pantalla.")]
    UnknownToken,
    #[error("La sala no ha entendido el mensaje. Vuelve a cargar la página.")]
    Malformed,
    #[error("Entra en la sala antes de jugar.")]
    NotJoined,
    #[error("Ya estás en la sala.")]
    AlreadyJoined,
    /// The match's own refusal.
    #[error("{0}")]
    Cue(String),
    #[error("Has entrado desde otra pestaña u otro dispositivo, y el juego sigue allí.")]
    Replaced,
    #[error("Quien presenta te ha sacado de la sala.")]
    Removed,
    #[error("No puedes entrar en esta sala hasta que quien presenta te readmita.")]
    Barred,
    #[error("La sala se ha vaciado. Para volver a entrar, usa el código nuevo.")]
    Dismissed,
    #[error("La sala se ha cerrado.")]
    Closed,
    #[error("Este dispositivo ha enviado demasiados mensajes seguidos.")]
    Flood,
    #[error("El mensaje es demasiado largo: la sala admite {MESSAGE_BYTES} bytes.")]
    TooBig,
    #[error("La sala tiene demasiadas conexiones. Vuelve a intentarlo.")]
    Busy,
}

impl Refusal {
    /// What the page goes by, since it never parses a message.
    pub fn reason(&self) -> &'static str {
        match self {
            Refusal::WrongCode => "code",
            Refusal::TooManyCodes => "slow",
            Refusal::Name(_) | Refusal::RudeName => "name",
            Refusal::Claimed => "claimed",
            Refusal::Denied => "denied",
            Refusal::Locked => "locked",
            Refusal::Full => "full",
            Refusal::UnknownToken => "token",
            Refusal::Malformed | Refusal::NotJoined | Refusal::AlreadyJoined => "message",
            Refusal::Cue(_) => "cue",
            Refusal::Replaced => "replaced",
            Refusal::Removed => "removed",
            Refusal::Barred => "barred",
            Refusal::Dismissed => "dismissed",
            Refusal::Closed => "closed",
            Refusal::Flood => "flood",
            Refusal::TooBig => "too_big",
            Refusal::Busy => "busy",
        }
    }
}
