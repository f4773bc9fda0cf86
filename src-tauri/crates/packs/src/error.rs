//! What can go wrong with a pack or its file, with the cause and what to do.

use std::io::{self, ErrorKind};

use thiserror::Error;

use crate::fault::Fault;
use crate::limits;

#[derive(Debug, Error)]
pub enum PackError {
    #[error("Ese paquete ya no existe. Elige otro de la lista.")]
    NoSuchPack,
    #[error("Esa pregunta ya no está en el paquete.")]
    NoSuchQuestion,
    #[error("Los paquetes del juego no se pueden cambiar. Haz una copia y edítala.")]
    BuiltIn,
    #[error(
        "Escribe un nombre de 1 a {} caracteres para el paquete.",
        limits::NAME_CHARS
    )]
    BadName,
    #[error(transparent)]
    Unplayable(#[from] Fault),
    #[error("Hay más de 100.000 preguntas, que es el máximo. Repártelas en varias partes.")]
    TooManyQuestions,
    #[error(
        "El archivo pasa de {} MB, que es el máximo. Reparte las preguntas en varios.",
        limits::FILE_BYTES / limits::MEGABYTE
    )]
    TooBig,
    #[error(
        "El archivo ocuparía {} MB, y el juego solo abre los de hasta {} MB. \
         Reparte las preguntas en varios.",
        .bytes.div_ceil(limits::MEGABYTE),
        limits::FILE_BYTES / limits::MEGABYTE
    )]
    WouldBeTooBig { bytes: u64 },
    #[error(
        "Las imágenes pasan de {} MB, y el juego no abre archivos mayores. \
         Reparte las preguntas en varios paquetes.",
        limits::FILE_BYTES / limits::MEGABYTE
    )]
    TooManyPictures,
    #[error("Ese formato dejaría fuera todas las preguntas. Elige otro.")]
    NothingToExport,
    #[error(transparent)]
    Picture(#[from] crate::pictures::PictureError),
    #[error(
        "El paquete es de una versión más nueva de Millonario (formato {0}). \
         Actualiza el juego para abrirlo."
    )]
    NewerFormat(u64),
    #[error("El archivo está dañado o no es un paquete: {0}. Corrígelo, o prueba a importarlo.")]
    Damaged(String),
    #[error("Pregunta {number}: {fault} Corrígela, o importa el archivo para recuperar las demás.")]
    DamagedQuestion { number: usize, fault: Fault },
    #[error("No se pudo leer el archivo: {}.", io_cause(.0))]
    Read(#[source] io::Error),
    #[error("No se pudo guardar el cambio: {}.", io_cause(.0))]
    Write(#[source] io::Error),
}

pub(crate) fn io_cause(error: &io::Error) -> String {
    let cause = match error.kind() {
        ErrorKind::NotFound => "no existe esa ruta. Comprueba el nombre y la carpeta",
        ErrorKind::PermissionDenied => {
            "falta permiso, u otro programa lo tiene abierto. Ciérralo o revisa los permisos"
        }
        ErrorKind::ReadOnlyFilesystem => "el disco es de solo lectura. Desbloquéalo o usa otro",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            "no queda espacio en el disco. Libera un poco y vuelve a intentarlo"
        }
        ErrorKind::IsADirectory => "es una carpeta. Elige un archivo",
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            "hay un archivo donde debería estar la carpeta. Muévelo o elige otro lugar"
        }
        _ => return format!("el sistema respondió «{error}». Vuelve a intentarlo"),
    };
    cause.to_owned()
}

/// The cause of a JSON error, as a clause that follows a colon.
pub fn json_cause(error: &serde_json::Error) -> String {
    let (line, column) = (error.line(), error.column());
    if error.is_eof() {
        "termina antes de tiempo".to_owned()
    } else if error.is_data() {
        format!("falta un dato o es de otro tipo (línea {line}, columna {column})")
    } else {
        format!("el JSON tiene un error de sintaxis (línea {line}, columna {column})")
    }
}
