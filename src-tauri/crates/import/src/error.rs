//! Why a whole file cannot be imported. One question's trouble is a [`packs::Fault`] instead.

use packs::{PackError, limits};
use thiserror::Error;

#[derive(Debug, Error)]
pub enum ImportError {
    #[error("Se ha cancelado la importación.")]
    Cancelled,
    #[error("El archivo está vacío. Comprueba que se guardó con las preguntas dentro.")]
    Empty,
    #[error(
        "El archivo es binario, o un texto con una codificación que no se reconoce. \
         Guarda las preguntas como DOCX, XLSX o texto UTF-8."
    )]
    Binary,
    #[error(
        "Un PDF no se puede importar. Ábrelo, copia las preguntas y pégalas aquí, \
         o importa el documento de Word del que salió."
    )]
    Pdf,
    #[error(
        "Un documento {0} no se puede importar. Ábrelo en Word o LibreOffice y guárdalo \
         como .docx, o copia las preguntas y pégalas aquí."
    )]
    OldDocument(&'static str),
    #[error(
        "El archivo es {0}, y no se puede importar. \
         Copia las preguntas y pégalas, o guárdalas como DOCX, XLSX, CSV o texto."
    )]
    Unsupported(&'static str),
    #[error(
        "No se reconoce el formato. Se admiten preguntas con sus opciones debajo (Word, ODT, \
         Markdown o texto), tablas (XLSX, XLS, ODS, CSV), GIFT, Moodle XML, H5P y JSON."
    )]
    UnknownFormat,
    #[error(
        "El archivo no contiene ninguna pregunta con opciones. Escribe bajo cada una las suyas, \
         como «a) …» y «b) …». Si es un documento escaneado, su texto no se puede leer."
    )]
    NoOptions,
    #[error("El archivo no contiene ninguna pregunta. Comprueba que es el que querías.")]
    NoQuestions,
    #[error("Solo se leen {0}, y ahí no hay preguntas. Cópialas a un archivo nuevo.")]
    NoQuestionsWithin(String),
    #[error(
        "El libro tiene más de {} hojas, que es el máximo. Copia las preguntas a uno nuevo.",
        limits::SHEETS
    )]
    TooManySheets,
    #[error(
        "El archivo está cortado o dañado: {0}. Corrígelo, o vuelve a guardarlo o descargarlo."
    )]
    Damaged(String),
    #[error("El archivo tiene contraseña. Ábrelo y guarda una copia sin ella.")]
    Password,
    #[error("El libro no tiene esa hoja. Elige una de estas: {0}.")]
    NoSuchSheet(String),
    #[error(
        "Descomprimido, el archivo pasa de {} MB, que es el máximo. \
         Copia las preguntas a uno nuevo.",
        limits::UNPACKED_BYTES / limits::MEGABYTE
    )]
    UnpacksTooBig,
    #[error(
        "Descomprimidos, el paquete y sus imágenes pasan de {} MB, que es el máximo. \
         Reparte las preguntas en varios.",
        limits::SHARED_BYTES / limits::MEGABYTE
    )]
    SharedTooBig,
    #[error(
        "El archivo contiene rutas que apuntan fuera de él, y no se abre por seguridad. \
         Pide que lo exporten de nuevo desde Millonario."
    )]
    EscapingPath,
    #[error(
        "El archivo tiene demasiadas celdas, líneas o datos. \
         Copia a uno nuevo solo las preguntas, hasta 100.000."
    )]
    TooMuchData,
    #[error(
        "El archivo anida sus datos más de {} niveles, y ninguno de preguntas lo hace. \
         Comprueba que es el que querías.",
        limits::NESTING
    )]
    TooDeep,
    #[error(transparent)]
    Pack(#[from] PackError),
}

impl ImportError {
    pub(crate) fn damaged_workbook() -> ImportError {
        ImportError::Damaged("no se puede abrir como hoja de cálculo".to_owned())
    }
}
