//! Why the database failed, in words that a player can act on.

use rusqlite::ErrorCode;

#[derive(Debug, thiserror::Error)]
pub enum RecordsError {
    #[error("El disco está lleno: libera espacio.")]
    DiskFull,
    #[error("No se puede escribir en la carpeta de datos: revisa sus permisos y el espacio libre.")]
    NotWritable,
    #[error("Otro programa está usando los datos del juego: ciérralo e inténtalo de nuevo.")]
    Busy,
    #[error("La base de datos está dañada: vuelve a abrir el juego para apartarla.")]
    Damaged,
    #[error("La partida guardada está dañada y no se puede continuar.")]
    DamagedGame,
    #[error(
        "Esos dos nombres han jugado en la misma partida, así que no pueden unirse. Añade una inicial."
    )]
    TwoPeople,
    #[error("Esa partida no está guardada, así que no tiene informe.")]
    NoSuchMatch,
    #[error("No se pudo crear la hoja de cálculo ({0}).")]
    Workbook(#[from] rust_xlsxwriter::XlsxError),
    #[error("La base de datos ha fallado ({0}).")]
    Other(String),
}

impl From<rusqlite::Error> for RecordsError {
    fn from(error: rusqlite::Error) -> RecordsError {
        log::warn!("database: {error}");
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => RecordsError::DiskFull,
            Some(
                ErrorCode::ReadOnly
                | ErrorCode::CannotOpen
                | ErrorCode::PermissionDenied
                | ErrorCode::SystemIoFailure,
            ) => RecordsError::NotWritable,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => RecordsError::Busy,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => RecordsError::Damaged,
            _ => RecordsError::Other(error.to_string()),
        }
    }
}

impl From<rusqlite_migration::Error> for RecordsError {
    fn from(error: rusqlite_migration::Error) -> RecordsError {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => RecordsError::Other(other.to_string()),
        }
    }
}

impl From<serde_json::Error> for RecordsError {
    fn from(error: serde_json::Error) -> RecordsError {
        RecordsError::Other(error.to_string())
    }
}
