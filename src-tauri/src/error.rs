//! The one form in which errors reach the page, and every conversion to it.

use import::ImportError;
use packs::PackError;
use packs::pictures::PictureError;
use records::RecordsError;
use room::RoomError;
use rules::{NameFault, Refusal, TooFewQuestions};
use serde::Serialize;
use tokio::sync::oneshot::error::RecvError;
use ts_rs::TS;

pub type Result<T> = std::result::Result<T, CommandError>;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct CommandError {
    pub kind: ErrorKind,
    /// In Spanish, for the player.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ErrorKind {
    /// The game does not allow it now, and nothing changed.
    Refused,
    Name,
    /// A mode, packs, rules or a setting that cannot be used.
    Choice,
    Pack,
    /// A file or pasted text that cannot be read as questions.
    Import,
    /// The room cannot listen.
    Room,
    /// It needs the PIN, and was not begun.
    Locked,
    /// A PIN that is wrong, malformed or tried too soon.
    Pin,
    Storage,
    Internal,
}

impl ErrorKind {
    pub fn because(self, message: impl ToString) -> CommandError {
        CommandError {
            kind: self,
            message: message.to_string(),
        }
    }
}

impl From<Refusal> for CommandError {
    fn from(refusal: Refusal) -> CommandError {
        ErrorKind::Refused.because(refusal)
    }
}

impl From<NameFault> for CommandError {
    fn from(fault: NameFault) -> CommandError {
        ErrorKind::Name.because(fault)
    }
}

impl From<TooFewQuestions> for CommandError {
    fn from(shortage: TooFewQuestions) -> CommandError {
        ErrorKind::Choice.because(shortage)
    }
}

impl From<PackError> for CommandError {
    fn from(error: PackError) -> CommandError {
        ErrorKind::Pack.because(error)
    }
}

impl From<PictureError> for CommandError {
    fn from(error: PictureError) -> CommandError {
        ErrorKind::Pack.because(error)
    }
}

impl From<ImportError> for CommandError {
    fn from(error: ImportError) -> CommandError {
        match error {
            ImportError::Cancelled => ErrorKind::Refused.because(error),
            _ => ErrorKind::Import.because(error),
        }
    }
}

impl From<RoomError> for CommandError {
    fn from(error: RoomError) -> CommandError {
        match error {
            RoomError::Name(fault) => fault.into(),
            RoomError::NoSuchGuest | RoomError::NoClaim | RoomError::Full => {
                ErrorKind::Refused.because(error)
            }
            _ => ErrorKind::Room.because(error),
        }
    }
}

impl From<RecordsError> for CommandError {
    fn from(error: RecordsError) -> CommandError {
        match error {
            RecordsError::TwoPeople => ErrorKind::Name.because(error),
            _ => ErrorKind::Storage.because(error),
        }
    }
}

impl From<tauri::Error> for CommandError {
    fn from(error: tauri::Error) -> CommandError {
        internal(&error)
    }
}

impl From<RecvError> for CommandError {
    fn from(error: RecvError) -> CommandError {
        internal(&error)
    }
}

fn internal(error: &dyn std::error::Error) -> CommandError {
    log::error!("{error}");
    ErrorKind::Internal.because("Algo ha fallado en el juego. Ciérralo y vuelve a abrirlo.")
}
